"""The computer player, and hints."""

from random import Random

import pytest

from benchmarks.frustration_opponent import QUICK, SLOW, TYPICAL, share_won, winners
from tests.support.frustration import CHILD_WORDS, GRID, new_match, play, small_board
from wordclass.engine.frustration.hints import Hint, hint
from wordclass.engine.frustration.opponent import Opponent
from wordclass.engine.frustration.rules import Book
from wordclass.engine.settings import Settings


def two_computers(*listed, strength=2, **options):
    match = new_match(*listed, **options)
    board = small_board(match.rules.vocabulary)
    for player in (0, 1):
        match.seat(Opponent(player, board, match.rules, Random(player), strength))
    return match


def test_either_player_can_be_the_computer_which_keeps_to_the_tier_and_takes_its_time():
    match = two_computers()
    match.advance(10**7)
    times_ms = [0, *(at_ms for at_ms, _ in match.log)]
    assert len(match.state.used) == 20
    assert match.state.used <= set(CHILD_WORDS)
    assert all(2000 < times_ms[turn + 1] - times_ms[turn] < 9000 for turn in range(20))


def test_at_level_one_the_computer_leaves_list_words_to_the_child():
    match = two_computers("stone", "play", "fish")
    match.advance(10**7)
    assert match.state.used.isdisjoint({"stone", "play", "fish"})


def test_with_the_list_alone_the_computer_plays_list_words_and_then_passes():
    match = two_computers("stone", "paris", book=Book.LIST_ALONE, level=2)
    match.advance(10**7)
    assert (match.state.used, match.state.passes_in_a_row) == ({"stone", "paris"}, 2)


def test_the_frame_rate_does_not_change_the_computers_game():
    at_once, by_frames = two_computers(), two_computers()
    at_once.advance(200_000)
    for clock_ms in range(0, 200_001, 250):
        by_frames.advance(clock_ms)
    assert at_once.log == by_frames.log


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_gentlest_computer_loses_most_games_and_the_toughest_wins_most(level):
    settings = Settings(level=level, computer_adapts=False)
    assert winners(TYPICAL, settings, 30).count(0) > 15
    assert winners(TYPICAL, settings._replace(computer_strength=3), 10).count(1) > 5


@pytest.mark.parametrize("child", [SLOW, QUICK], ids=lambda child: child.name)
def test_the_pace_adapts_until_a_child_wins_about_two_games_in_three(child):
    assert 0.58 < share_won(winners(child, Settings(), 120)[30:]) < 0.75


def hint_for(match, chosen=""):
    board = small_board(match.rules.vocabulary)
    return hint(board, match.state, match.rules, GRID.trace(chosen) or ())


def test_a_hint_offers_a_list_word_first_and_then_a_familiar_one():
    match = new_match("stone")
    assert hint_for(match) == Hint("stone", GRID.trace("stone"), 0)
    play(match, "stone")
    assert hint_for(match).word == "fish"


def test_a_hint_goes_on_from_the_squares_chosen():
    assert hint_for(new_match("stone"), "pl") == Hint("play", GRID.trace("play"), 2)


def test_a_hint_starts_afresh_from_a_dead_end():
    assert hint_for(new_match("stone"), "cz") == Hint("stone", GRID.trace("stone"), 0)


def test_there_is_no_hint_once_the_list_alone_is_used_up():
    match = new_match("stone", book=Book.LIST_ALONE)
    play(match, "stone")
    assert hint_for(match) is None
