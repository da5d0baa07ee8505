"""The computer player: how long it thinks, and how long a word it finds."""

from __future__ import annotations

from math import log
from random import Random

from wordclass.engine.frustration.deal import Board
from wordclass.engine.frustration.grid import Grid
from wordclass.engine.frustration.rules import Book, Confirm, Move, Pass, Rules, State
from wordclass.engine.pace import NORMAL_PACE

# Points aimed at in a turn, by strength and then by level. Everyone finds a word in the time
# allowed, so a game turns on their lengths. An aim below the shortest word means passing.
USUAL_POINTS = {
    1: {1: 2.9, 2: 2.7, 3: 2.2},
    2: {1: 3.6, 2: 3.4, 3: 3.5},
    3: {1: 5.2, 2: 5.5, 3: 5.8},
}
POINTS_FOR_PACE = 1.7  # more each turn when the pace is e times higher
SPREAD = 1.1  # letters either side of the aim
THINKING_MS = (2_500, 5_000)
THINKING_MS_A_LETTER = 250


class Opponent:
    def __init__(
        self,
        player: int,
        board: Board,
        rules: Rules,
        rng: Random,
        strength: int = 1,
        pace: float = NORMAL_PACE,
    ) -> None:
        self.player = player
        self._grid = Grid(board.rows)
        self._words = _words_open_to_it(board, rules)
        self._aim = USUAL_POINTS[strength][rules.level] + POINTS_FOR_PACE * log(pace)
        self._shortest = max(2, rules.shortest)
        self._seed = rng.getrandbits(64)

    def plan(self, state: State, now_ms: int) -> tuple[int, Move] | None:
        if state.over or state.turn != self.player:
            return None
        # A stream for each turn, so that being asked again cannot change its mind.
        rng = Random(self._seed + len(state.cards[self.player]))
        word = self._choose(state, rng)
        thinking_ms = rng.randint(*THINKING_MS) + THINKING_MS_A_LETTER * len(word)
        path = self._grid.trace(word)
        move = Confirm(self.player, path) if path else Pass(self.player)
        return state.turn_began_ms + thinking_ms, move

    def _choose(self, state: State, rng: Random) -> str:
        """A word of about the length aimed at, or none."""
        used = state.used
        unused = [word for word in self._words if word not in used]
        if not unused or rng.random() * self._shortest > self._aim:
            return ""
        spread = min(SPREAD, max(0.0, self._aim - self._shortest))
        wanted = max(self._shortest, self._aim) + rng.uniform(-spread, spread)
        length = int(wanted + rng.random())
        nearest = min(abs(len(word) - length) for word in unused)
        return rng.choice([word for word in unused if abs(len(word) - length) == nearest])


def _words_open_to_it(board: Board, rules: Rules) -> list[str]:
    """The level's tier, less the list at level one: those words are left to the child."""
    listed = rules.vocabulary.list_words
    words = board.featured if rules.book is Book.LIST_ALONE else board.answers
    return [word for word in words if rules.level > 1 or word not in listed]
