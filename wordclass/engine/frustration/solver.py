"""Finds every word of a dictionary that can be traced on a grid.

The search narrows a range of the sorted array by bisect, a letter at a time. Ranges that it has
split once are remembered, each with the letters that can come next, so that a later search
steps onto a square only if one of those letters lies beside it.
"""

from __future__ import annotations

from collections.abc import Iterable

from wordclass.engine.dictionary import Dictionary
from wordclass.engine.frustration.grid import EMPTY, Grid
from wordclass.engine.frustration.prefixes import (
    IS_WORD,
    LETTER_BITS,
    OTHER_LETTER,
    UNSPLIT,
    Onward,
    first_letters,
    split,
)

MOST_STEPS_A_SQUARE = 4_000  # random letters take about 50


class _TooManyStepsError(Exception):
    pass


def solve(
    grid: Grid, dictionary: Dictionary, shortest: int = 1, longest: int | None = None
) -> list[str]:
    """The words that can be traced, sorted."""
    longest = len(grid.text) if longest is None else longest
    try:
        return sorted(
            [word for word in _walk(grid, dictionary) if shortest <= len(word) <= longest]
        )
    except (_TooManyStepsError, RecursionError):
        # One letter all over a grid gives countless paths, so trace each word once instead.
        return [
            word for word in dictionary if shortest <= len(word) <= longest and grid.trace(word)
        ]


def _walk(grid: Grid, dictionary: Dictionary) -> set[str]:
    words, neighbours = dictionary.words, grid.neighbours
    letters = list(grid.text)  # a square is emptied while a path holds it
    beside: list[dict[int, list[int]]] = [{} for _ in letters]  # a letter's bit -> its squares
    for square, letter in enumerate(letters):
        bit = LETTER_BITS.get(letter, OTHER_LETTER)
        for other in neighbours[square]:
            beside[other].setdefault(bit, []).append(square)
    # One test then tells the commonest case, a dead end, from all that need a closer look.
    of_interest = [sum(bits) | IS_WORD | UNSPLIT for bits in beside]
    found: set[str] = set()
    steps_left = MOST_STEPS_A_SQUARE * len(letters)

    def step(onward: Onward, squares: Iterable[int]) -> None:
        nonlocal steps_left
        if (steps_left := steps_left - 1) < 0:
            raise _TooManyStepsError
        for square in squares:
            if (letter := letters[square]) in onward:
                prefix = onward[letter]
                if marks := prefix[0] & of_interest[square]:
                    if marks == UNSPLIT:
                        prefix = onward[letter] = split(words, prefix)
                        marks = prefix[0] & of_interest[square]
                    if marks >= IS_WORD:
                        found.add(prefix[2])
                        marks -= IS_WORD
                    if marks:
                        letters[square] = EMPTY
                        step(prefix[1], beside[square].get(marks) or neighbours[square])
                        letters[square] = letter

    step(first_letters(dictionary), grid.squares)
    return found
