"""Solves a grid in one pass through sorted arrays of words, remembering nothing.

Bisect narrows the array a letter at a time. Each prefix is met once, with all the paths that
spell it, and a prefix that has no path is skipped with every word that starts with it.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from wordclass.engine.frustration.grid import Grid

MOST_PATHS_A_SQUARE = 20  # of one prefix; random letters give fewer than one
LONGEST_PREFIX = 100  # well inside Python's stack

# Here a square is the character with its number, so that a path is a string: quick to extend
# and search, and of no interest to the garbage collector.
Beside = dict[str, str]  # a letter -> the squares that hold it
OpenPath = tuple[Beside, str]  # what lies beside the path's end, and the path


def sweep(grid: Grid, volumes: Iterable[list[str]], shortest: int, longest: int) -> list[str]:
    """The words that can be traced, sorted. Each volume is sorted, and may have repeats."""
    beside = {chr(square): _by_letter(grid, near) for square, near in enumerate(grid.neighbours)}
    most_paths = MOST_PATHS_A_SQUARE * len(grid.text)
    found: list[str] = []

    def narrow(words: list[str], first: int, last: int, size: int, paths: list[OpenPath]) -> None:
        """Search words[first:last], which all go on from the `size` letters that `paths` spell."""
        if len(paths) > most_paths or size > LONGEST_PREFIX:
            # One letter all over a grid gives countless paths, so trace each word once instead.
            fitting = (word for word in words[first:last] if shortest <= len(word) <= longest)
            found.extend(filter(grid.trace, set(fitting)))
            return
        last_letter, longer = words[last - 1][size], size + 1
        while first < last:
            word = words[first]
            if (letter := word[size]) == last_letter:
                end = last
            elif words[end := first + 1][size] == letter:
                end = bisect_left(words, word[:size] + chr(ord(letter) + 1), end + 1, last)
            onward = []
            for near, path in paths:
                if letter in near:
                    for square in near[letter]:
                        if square not in path:
                            onward.append((beside[square], path + square))
            if onward:
                if len(word) == longer:
                    if longer >= shortest:
                        found.append(word)
                    while first < end and words[first] == word:
                        first += 1
                if first < end and longer < longest:
                    narrow(words, first, end, longer, onward)
            first = end

    unstarted = [(_by_letter(grid, grid.squares), "")]
    for words in volumes:
        if (start := bisect_right(words, "")) < len(words):
            narrow(words, start, len(words), 0, unstarted)
    return sorted(dict.fromkeys(found))


def _by_letter(grid: Grid, squares: Iterable[int]) -> Beside:
    holding: Beside = {}
    for square in squares:
        letter = grid.text[square]
        holding[letter] = holding.get(letter, "") + chr(square)
    return holding
