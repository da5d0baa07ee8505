"""Finds every word of a dictionary that can be traced on a grid.

The search narrows a range of the sorted array by bisect, a letter at a time. Ranges that it has
split once are remembered, each with the letters that can come next, so that a later search
steps onto a square only if one of those letters lies beside it.
"""

from __future__ import annotations

from collections.abc import Iterable

from wordclass.engine.dictionary import Dictionary
from wordclass.engine.frustration.grid import Grid
from wordclass.engine.frustration.prefixes import LETTER_BITS, Prefix, empty_prefix

MOST_STEPS_A_SQUARE = 4_000  # random letters take about 50


class _TooManyStepsError(Exception):
    pass


def solve(
    grid: Grid, dictionary: Dictionary, shortest: int = 1, longest: int | None = None
) -> list[str]:
    """The words that can be traced, sorted."""
    longest = len(grid.text) if longest is None else longest
    try:
        return sorted(word for word in _walk(grid, dictionary) if shortest <= len(word) <= longest)
    except (_TooManyStepsError, RecursionError):
        # One letter all over a grid gives countless paths, so trace each word once instead.
        return [
            word for word in dictionary if shortest <= len(word) <= longest and grid.trace(word)
        ]


def _walk(grid: Grid, dictionary: Dictionary) -> set[str]:
    words, text, neighbours = dictionary.words, grid.text, grid.neighbours
    bits = [0 if letter.isspace() else LETTER_BITS[letter] for letter in text]  # 0 while in use
    beside: list[dict[int, list[int]]] = [{} for _ in text]  # a letter's bit -> its squares
    for square, bit in enumerate(bits):
        if bit:
            for other in neighbours[square]:
                beside[other].setdefault(bit, []).append(square)
    letters_beside = list(map(sum, beside))
    found: set[str] = set()
    steps_left = MOST_STEPS_A_SQUARE * len(text)

    def step(prefix: Prefix, squares: Iterable[int], wanted: int) -> None:
        nonlocal steps_left
        if (steps_left := steps_left - 1) < 0:
            raise _TooManyStepsError
        onward = prefix.onward
        for square in squares:
            if bit := bits[square] & wanted:
                try:
                    longer = onward[text[square]]
                except KeyError:  # letters beyond a to z share their bits
                    continue
                if isinstance(longer, range):
                    longer = prefix.split(words, text[square], longer)
                if longer.word:
                    found.add(longer.word)
                if near := longer.next_letters & letters_beside[square]:
                    bits[square] = 0
                    step(longer, beside[square].get(near) or neighbours[square], near)
                    bits[square] = bit

    start = empty_prefix(dictionary)
    step(start, range(len(text)), start.next_letters)
    return found
