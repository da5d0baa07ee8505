"""The tiles that one player at this screen has taken but not yet offered."""

from __future__ import annotations

from wordclass.engine.wordzap.board import Board, Path
from wordclass.engine.wordzap.solver import trace
from wordclass.engine.wordzap.state import Hint


class Hand:
    def __init__(self, player: int, board: Board) -> None:
        self.player = player
        self.board = board
        self.path: Path = ()
        self.taken_ms: list[int] = []  # when each tile set off from the board
        self.refused_ms: int | None = None

    @property
    def word(self) -> str:
        return self.board.word(self.path)

    def take(self, square: int, now_ms: int) -> bool:
        """False if the tile is out of reach."""
        if square not in self.board.within_reach(self.path):
            return False
        self._hold((*self.path, square), now_ms)
        return True

    def type(self, letter: str, now_ms: int) -> bool:
        """Swaps tiles already taken for equal ones, if that brings the letter within reach."""
        path = trace(self.board, self.word + letter, self.path)
        if path:
            self._hold(path, now_ms)
        return bool(path)

    def keep(self, count: int) -> None:
        """Put back all but the first few tiles."""
        self.path, self.taken_ms = self.path[:count], self.taken_ms[:count]

    def put_one_back(self) -> None:
        self.keep(-1)

    def follow(self, hint: Hint) -> None:
        """Keep the tiles, or their equals, only if the hinted word goes on from them."""
        if hint.word.startswith(self.word):
            self.path = (trace(self.board, hint.word, self.path) or ())[: len(self.path)]
        else:
            self.keep(0)

    def hinted_square(self, hint: Hint | None) -> int | None:
        """The tile to take next, as far as the hint tells."""
        held = len(self.path)
        if hint is None or held >= hint.given or not hint.word.startswith(self.word):
            return None
        path = trace(self.board, hint.word, self.path)
        return path[held] if path and path[:held] == self.path else None

    def _hold(self, path: Path, now_ms: int) -> None:
        self.path = path
        self.taken_ms.append(now_ms)
