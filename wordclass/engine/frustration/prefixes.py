"""Ranges of a dictionary's sorted array, split by bisect when a search first reaches them."""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache

from wordclass.engine.dictionary import LAST_CHARACTER, Dictionary


class Prefix:
    """The words that start alike, split by their next letter."""

    __slots__ = ("next_letters", "onward", "size", "word")

    def __init__(self, words: list[str], first: int, last: int, size: int) -> None:
        self.size = size
        self.word = ""
        if first < last and len(words[first]) == size:
            self.word = words[first]
            first += 1
        onward: dict[str, range | Prefix] = {}
        next_letters = 0
        while first < last:
            word = words[first]
            letter = word[size]
            end = first + 1
            if words[last - 1][size] == letter:
                end = last
            elif words[end][size] == letter:
                end = bisect_left(words, word[: size + 1] + LAST_CHARACTER, end, last)
            onward[letter] = range(first, end)
            next_letters |= LETTER_BITS[letter]
            first = end
        self.onward = onward
        self.next_letters = next_letters

    def split(self, words: list[str], letter: str, span: range) -> Prefix:
        """Split one of the ranges in `onward`, and remember the result in its place."""
        longer = self.onward[letter] = Prefix(words, span.start, span.stop, self.size + 1)
        return longer


class _LetterBits(dict[str, int]):
    """A bit for each letter, so that a set of letters is one small integer."""

    def __missing__(self, letter: str) -> int:
        code = ord(letter)
        bit = self[letter] = 1 << (code - ord("a") if "a" <= letter <= "z" else 26 + code % 4)
        return bit


LETTER_BITS = _LetterBits()


@lru_cache(maxsize=6)
def empty_prefix(dictionary: Dictionary) -> Prefix:
    return Prefix(dictionary.words, 0, len(dictionary), 0)
