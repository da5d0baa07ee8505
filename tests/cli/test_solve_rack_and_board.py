"""`solve rack` and `solve board`."""

import pytest

from wordclass.cli.main import main
from wordclass.shipped.words import word_set


@pytest.fixture
def solve(capsys, tmp_path):
    def run(*arguments, words=None):
        if words:
            path = tmp_path / "words.txt"
            path.write_text("\n".join(words.split()), encoding="utf-8")
            arguments += ("--dictionary", str(path))
        status = main(["--data", str(tmp_path / "class"), "solve", *arguments])
        printed = capsys.readouterr()
        return status, printed.out.split(), printed.err

    return run


@pytest.mark.parametrize("letters", ["tearsnod", "TEARSNOD", "tea/r.s/nod"])
def test_a_rack_gives_its_words_of_three_to_five_letters_sorted(solve, letters):
    words = "tea at stone tree reason cat ants"
    assert solve("rack", letters, words=words) == (0, ["ants", "stone", "tea"], "")


def test_a_board_gives_only_the_words_in_reach(solve):
    assert solve("board", "cxxx/txxx/xxxa/xxx.", words="act cat tac")[1] == ["cat", "tac"]


def test_a_board_may_have_any_size_and_any_number_of_gaps(solve):
    assert solve("board", "c.a.t", words="act cat")[1] == ["act", "cat"]
    assert solve("board", "cat", words="act cat tca")[1] == ["act", "cat"]


def test_without_a_file_the_accepted_words_are_used_and_no_blocked_one(solve):
    words = set(solve("rack", "thisclas")[1])
    assert {"this", "hits", "class"} <= words
    assert words.isdisjoint(word_set("blocked"))


@pytest.mark.parametrize(
    ("kind", "tiles", "cause"),
    [
        ("board", "tea/rs/nod", "same length"),
        ("board", "tea//nod", "same length"),
        ("board", "../..", "no letters"),
        ("rack", "", "no letters"),
        ("rack", "t,e,a", "no tile ','"),
    ],
)
def test_bad_tiles_are_refused_with_the_cause(solve, kind, tiles, cause):
    status, words, message = solve(kind, tiles)
    assert (status, words) == (2, [])
    assert cause in message
