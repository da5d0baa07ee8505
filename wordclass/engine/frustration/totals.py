"""The totals of the games played in a row."""

from __future__ import annotations

from wordclass.engine.frustration.rules import State


class Totals:
    def __init__(self) -> None:
        self.games: list[tuple[int, int]] = []

    @property
    def next_to_start(self) -> int:
        """Player one starts the first game, and then they take turns."""
        return len(self.games) % 2

    @property
    def points(self) -> tuple[int, int]:
        return sum(game[0] for game in self.games), sum(game[1] for game in self.games)

    @property
    def wins(self) -> tuple[int, int]:
        return (
            sum(first > second for first, second in self.games),
            sum(second > first for first, second in self.games),
        )

    def add(self, finished: State) -> None:
        self.games.append(finished.totals)

    def amend(self, struck: State) -> None:
        """Follow a strike in the latest game."""
        self.games[-1] = struck.totals
