"""`solve grid`."""

import pytest

from wordclass.cli.main import main
from wordclass.shipped.words import word_set

WORDS = "at cat cats act tact café playgrounds playgroundsx"


@pytest.fixture
def solve_grid(capsys, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text(WORDS.replace(" ", "\n"), encoding="utf-8")

    def run(*arguments, dictionary=("--dictionary", str(file))):
        status = main(["--data", str(tmp_path), "solve", "grid", *arguments, *dictionary])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("ca/st", ["act", "cat", "cats"]),
        ("CA/ST/", ["act", "cat", "cats"]),
        ("c/a/t", ["cat"]),
        ("ca/éf", ["café"]),
        ("x", []),
        ("playgroundsx", ["playgrounds"]),
        ("playgroundsx --min-length 12", ["playgroundsx"]),
        ("ca/st --min-length 2 --max-length 3", ["act", "at", "cat"]),
        ("ca/st --max-length 2", ["at"]),
    ],
)
def test_it_prints_the_words_of_a_grid_of_any_size_sorted(solve_grid, arguments, words):
    assert solve_grid(*arguments.split()) == (0, words, "")


def test_without_a_file_it_uses_the_accepted_words(solve_grid):
    words = set(solve_grid("cla/xss", dictionary=())[1])
    assert "class" in words
    assert words.isdisjoint(word_set("blocked"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["cat/do"], "row 2 has 2"),
        (["cat//dog"], "row 2 has 0"),
        ([""], "no letters"),
        (["12/34"], "no letters"),
        (["cat", "--min-length", "0"], "1 or more"),
        (["cat", "--min-length", "5", "--max-length", "4"], "is more than"),
    ],
)
def test_bad_arguments_get_one_plain_message(solve_grid, arguments, said):
    status, words, message = solve_grid(*arguments)
    assert (status, words) == (2, [])
    assert said in message
