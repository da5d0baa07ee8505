"""`solve ladder`, as typed."""

import pytest

from wordclass.cli.main import main
from wordclass.engine.ladders.solver import one_letter_apart
from wordclass.shipped.words import word_set


@pytest.fixture
def solve(capsys):
    def solve(*arguments):
        code = main(["solve", "ladder", *map(str, arguments)])
        printed = capsys.readouterr()
        return code, printed.out.split(), printed.err

    return solve


@pytest.fixture
def own_words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cats\ncots\ndots\ndogs\nzebra\nquiz\n", encoding="utf-8")
    return "--dictionary", path


def test_a_shortest_ladder_is_printed_one_word_a_line_whatever_the_capitals(solve):
    code, rungs, notes = solve("Sand", "TIME")
    assert (code, rungs[0], rungs[-1], len(rungs), notes) == (0, "sand", "time", 5, "")
    assert all(map(one_letter_apart, rungs, rungs[1:]))


def test_a_word_is_its_own_ladder(solve):
    assert solve("cat", "cat")[:2] == (0, ["cat"])


def test_a_plural_is_no_end_for_a_ladder(solve):
    code, rungs, notes = solve("sand", "cats")
    assert (code, rungs) == (1, [])
    assert "second word is a plural" in notes


def test_a_blocked_word_is_answered_as_an_unknown_one_is(solve):
    blocked = word_set("blocked").of_length(4).words[0]
    unknown = (1, [], "The first word is not in the dictionary.\n")
    assert solve(blocked, "time") == solve("zzzz", "time") == unknown


def test_a_dictionary_file_replaces_the_words_and_has_no_plural_rule(solve, own_words):
    assert solve("cats", "dogs", *own_words)[:2] == (0, ["cats", "cots", "dots", "dogs"])
    assert solve("sand", "time", *own_words)[0] == 1


def test_no_ladder_is_the_answer_no(solve, own_words):
    assert solve("cats", "quiz", *own_words) == (1, [], "There is no ladder from cats to quiz.\n")


@pytest.mark.parametrize("ends", [("cat", "house"), ("", "")])
def test_words_of_different_lengths_or_none_are_refused(solve, ends):
    code, rungs, notes = solve(*ends)
    assert (code, rungs) == (2, [])
    assert "same length" in notes


def test_a_missing_dictionary_is_refused(solve, tmp_path):
    code, _, notes = solve("cat", "dog", "--dictionary", tmp_path / "gone.txt")
    assert code == 2 and "gone.txt" in notes
