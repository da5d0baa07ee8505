"""Hints in steps."""

from tests.support.wordzap import new_match, offer, verdicts
from wordclass.engine.game import HintStep
from wordclass.engine.wordzap.board import Board
from wordclass.engine.wordzap.state import Action, Hint, Move, Verdict


def hint(match, taken="", player=0):
    match.play(Move(player, Action.HINT, taken), 0)
    return match.state.sides[player].hint


def test_hints_go_from_where_to_a_letter_to_the_word_and_the_child_still_spells_it():
    match = new_match("reason")
    assert [hint(match) for _ in range(4)] == [
        Hint("reason", HintStep.WHERE, 1),
        Hint("reason", HintStep.LETTER, 2),
        Hint("reason", HintStep.SHOW_ME, 6),
        Hint("reason", HintStep.SHOW_ME, 6),
    ]
    assert match.state.sides[0].tray == ()
    offer(match, 0, "reason")
    assert hint(match) == Hint("red", HintStep.WHERE, 1)


def test_a_hint_goes_on_from_the_tiles_taken():
    assert hint(new_match("reason"), "st") == Hint("stone", HintStep.WHERE, 3)


def test_a_hint_starts_afresh_when_the_tiles_lead_nowhere():
    assert hint(new_match(), "dn") == Hint("red", HintStep.WHERE, 1)


def test_hints_stay_within_the_tier():
    assert hint(new_match(), "sn").word == "red"
    assert hint(new_match(level=2), "sn").word == "snore"


def test_a_hint_skips_spelled_words_but_says_nothing_of_the_other_tray():
    match = new_match()
    offer(match, 1, "red")
    assert hint(match).word == "red"
    offer(match, 0, "red")
    assert hint(match).word == "read"


def test_with_no_word_left_the_hint_says_so():
    match = new_match(board=Board("catx.xxxx", 3, any_order=True))
    offer(match, 0, "cat")
    assert verdicts(match.play(Move(0, Action.HINT), 0)) == [Verdict.NO_WORDS_LEFT]


def test_a_teacher_can_switch_hints_off():
    assert hint(new_match(hints=False)) is None


def test_a_hinted_word_stays_helped_after_a_hint_for_another():
    match = new_match("reason")
    hint(match)
    hint(match, "st")
    assert match.state.sides[0].helped == ("reason", "stone")
