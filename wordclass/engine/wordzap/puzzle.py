"""The two variants of the game, and one dealt round of either."""

from typing import NamedTuple

from wordclass.engine.wordzap.board import Board


class Variant(NamedTuple):
    side: int
    any_order: bool
    plenty: int  # words of the tier at which the dealer stops improving a board
    most_planted: int
    shared_tiles: int  # the most that several list words may take between them

    @property
    def tiles(self) -> int:
        return self.side * self.side - 1


EASYZAP = Variant(side=3, any_order=True, plenty=28, most_planted=2, shared_tiles=7)
WORDZAP = Variant(side=4, any_order=False, plenty=36, most_planted=3, shared_tiles=11)


class Puzzle(NamedTuple):
    board: Board
    words: tuple[str, ...]  # those of the level's tier that the board can spell, sorted
    featured: tuple[str, ...] = ()
    spell: tuple[str, ...] = ()

    def describe(self) -> dict[str, object]:
        return {"rows": self.board.rows}
