"""Finds what must not be on a grid: blocked words on any path, hidden words in a straight line."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache

from wordclass.engine.dictionary import Dictionary
from wordclass.engine.frustration.grid import Grid, Path
from wordclass.engine.frustration.solver import solve
from wordclass.engine.vocabulary import Vocabulary

HEAD = 3  # letters by which a hidden word is looked up


def unsafe_paths(grid: Grid, vocabulary: Vocabulary, list_words: Collection[str]) -> list[Path]:
    """A path for each offending word, but for blocked ones that a list word's letters force."""
    traced = (
        grid.trace(word)
        for word in solve(grid, vocabulary.blocked)
        if not any(word in own or word[::-1] in own for own in list_words)
    )
    return [*filter(None, traced), *_straight_paths(grid, vocabulary.hidden)]


def _straight_paths(grid: Grid, words: Dictionary) -> Iterator[Path]:
    """Wherever one of the words reads in any of the eight directions."""
    steps = (1, grid.stride - 1, grid.stride, grid.stride + 1)
    lines = "\n".join(grid.text[offset::step] for step in steps for offset in range(step))
    heads = _by_head(words)
    present = {
        word
        for run in (lines + "\n" + lines[::-1]).split()
        for start in range(len(run) - HEAD + 1)
        if run[start : start + HEAD] in heads
        for word in heads[run[start : start + HEAD]]
        if word in run
    }
    for word in sorted(present):
        for step in steps:
            for start in range(len(grid.text)):
                squares = range(start, start + step * len(word), step)
                if grid.text[start : squares.stop : step] in (word, word[::-1]):
                    yield tuple(squares)


@lru_cache(maxsize=2)
def _by_head(words: Dictionary) -> dict[str, list[str]]:
    heads: dict[str, list[str]] = {}
    for word in words:
        heads.setdefault(word[:HEAD], []).append(word)
    return heads
