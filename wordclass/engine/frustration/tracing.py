"""How a click, a drag or a typed letter changes the squares chosen so far."""

from __future__ import annotations

from wordclass.engine.frustration.grid import Grid, Path


def after_click(grid: Grid, chosen: Path, square: int) -> Path | None:
    """None if the square does not touch the last. Choosing a square again clears the word."""
    if square in chosen:
        return ()
    return (*chosen, square) if not chosen or grid.touch(chosen[-1], square) else None


def after_drag(grid: Grid, chosen: Path, square: int) -> Path:
    """Sliding back onto the square before lets go of the last; other slips change nothing."""
    if chosen[-2:-1] == (square,):
        return chosen[:-1]
    return after_click(grid, chosen, square) or chosen


def after_typing(grid: Grid, chosen: Path, letter: str) -> Path | None:
    """The word one letter longer, moved elsewhere on the grid if it cannot go on where it is."""
    word = grid.spelled(chosen) + letter
    return grid.trace(word, chosen) or grid.trace(word)
