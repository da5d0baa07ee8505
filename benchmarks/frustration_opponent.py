"""Simulated children against Frustration's computer player."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from wordclass.engine.frustration.deal import Board, deal
from wordclass.engine.frustration.grid import Grid
from wordclass.engine.frustration.opponent import Opponent
from wordclass.engine.frustration.rules import Confirm, Move, Rules, State
from wordclass.engine.match import Match
from wordclass.engine.pace import NORMAL_PACE, adapt_pace
from wordclass.engine.series import Series
from wordclass.engine.settings import LEVELS, STRENGTHS, Settings
from wordclass.shipped.files import read_text
from wordclass.shipped.words import vocabulary_for

BOARDS = 20
SETTLING_GAMES = 30
AN_HOUR_MS = 3_600_000


class Ability(NamedTuple):
    """A model, not a measurement. The wait for a word is exponential about its mean."""

    name: str
    seconds_a_word: float
    length_odds: dict[int, int]


SLOW = Ability("slow", 60, {2: 25, 3: 60, 4: 15})
TYPICAL = Ability("typical", 20, {3: 60, 4: 32, 5: 8})
QUICK = Ability("quick", 8, {4: 30, 5: 45, 6: 25})


class Child:
    """Plays as player 0."""

    def __init__(self, ability: Ability, board: Board, shortest: int, rng: Random) -> None:
        self._ability, self._board, self._shortest, self._rng = ability, board, shortest, rng
        self._grid = Grid(board.rows)

    def plan(self, state: State, now_ms: int) -> tuple[int, Move] | None:
        if state.over or state.turn != 0:
            return None
        odds, used = self._ability.length_odds, state.used
        length = max(self._shortest, *self._rng.choices([*odds], [*odds.values()]))
        unused = (word for word in self._board.answers if word not in used)
        word = min(unused, key=lambda word: abs(len(word) - length))
        wait_ms = round(1000 * self._rng.expovariate(1 / self._ability.seconds_a_word))
        return now_ms + wait_ms, Confirm(0, self._grid.trace(word) or ())


def winners(ability: Ability, settings: Settings, games: int) -> list[int | None]:
    """Who won each game in a row: 0 is the child."""
    series = Series(vocabulary_for(settings), settings, read_text, seed=1)
    rules, rng, pace = Rules(series.vocabulary, settings), series.rng("play"), NORMAL_PACE
    for _ in range(min(BOARDS, games // 10)):
        series.dealt.append(deal(series.request()))
    boards = [board for board in series.dealt if isinstance(board, Board)]
    results = []
    for number, board in enumerate(islice(cycle(boards), games)):
        child = Child(ability, board, rules.shortest, rng)
        computer = Opponent(1, board, rules, rng, settings.computer_strength, pace)
        match = Match(rules, State(board.rows, turn=number % 2), 0, [child, computer])
        match.advance(AN_HOUR_MS)
        results.append(winner := match.state.leader)
        if settings.computer_adapts:
            pace = adapt_pace(pace, None if winner is None else winner == 0)
    return results


def share_won(results: Sequence[int | None]) -> float:
    """Of the games that were not drawn."""
    return results.count(0) / (results.count(0) + results.count(1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    games = max(2 * SETTLING_GAMES, parser.parse_args().games)
    holds = True
    print("Games won by a child who finds a word every 20 seconds, at strengths 1, 2 and 3:")
    for level in LEVELS:
        fixed = Settings(level=level, computer_adapts=False)
        shares = [
            winners(TYPICAL, fixed._replace(computer_strength=strength), games).count(0) / games
            for strength in STRENGTHS
        ]
        holds &= shares[0] > 1 / 2
        print(f"  level {level}: " + ", ".join(f"{share:.0%}" for share in shares))
    print(f"Decided games won once the pace adapts (after the first {SETTLING_GAMES}):")
    for level in LEVELS:
        adapted = {
            ability.name: share_won(winners(ability, Settings(level=level), games)[SETTLING_GAMES:])
            for ability in (SLOW, TYPICAL, QUICK)
        }
        holds &= all(0.6 < share < 0.73 for share in adapted.values())
        print(
            f"  level {level}: " + ", ".join(f"{name} {won:.0%}" for name, won in adapted.items())
        )
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
