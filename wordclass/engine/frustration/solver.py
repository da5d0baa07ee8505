"""Finds every word of a dictionary that can be traced on a grid."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache

from wordclass.engine.dictionary import LAST_CHARACTER, Dictionary
from wordclass.engine.frustration.grid import Grid


class _Range:
    __slots__ = ("first", "forks", "last", "letter", "size", "word")

    def __init__(self, letter: str, first: int, last: int, size: int) -> None:
        self.letter, self.first, self.last, self.size = letter, first, last, size
        self.word = ""
        self.forks: list[_Range] | None = None

    def split(self, words: list[str]) -> list[_Range]:
        first, last, size = self.first, self.last, self.size
        forks = []
        if first < last and len(words[first]) == size:
            self.word = words[first]
            first += 1
        while first < last:
            prefix = words[first][: size + 1]
            end = bisect_left(words, prefix + LAST_CHARACTER, first + 1, last)
            forks.append(_Range(prefix[size], first, end, size + 1))
            first = end
        self.forks = forks
        return forks


@lru_cache(maxsize=8)
def _whole(dictionary: Dictionary) -> _Range:
    return _Range("", 0, len(dictionary), 0)


def solve(grid: Grid, dictionary: Dictionary, shortest: int = 1, longest: int = 1000) -> list[str]:
    words, stride = dictionary.words, grid.stride
    holding = defaultdict(int, grid.holding)
    found = []
    root = _whole(dictionary)
    stack = [
        (fork, holding[fork.letter], 0, 0, False)
        for fork in root.forks or root.split(words)
        if holding[fork.letter]
    ]
    while stack:
        span, ends, taken, maybe, doubt = stack.pop()
        forks = span.forks
        if forks is None:
            forks = span.split(words)
        if ends & maybe:
            doubt = True
        word = span.word
        if word and shortest <= len(word) <= longest and (not doubt or grid.trace(word)):
            found.append(word)
        if forks:
            if ends & ends - 1:
                maybe |= ends
            else:
                taken |= ends
            beside = ends << 1 | ends >> 1
            row = beside | ends
            near = (beside | row << stride | row >> stride) & ~taken
            for fork in forks:
                if ends := near & holding[fork.letter]:
                    stack.append((fork, ends, taken, maybe, doubt))
    found.reverse()
    return found
