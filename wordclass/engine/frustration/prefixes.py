"""Ranges of a dictionary's sorted array, split by bisect when a search first reaches them.

A prefix is a plain tuple, since making and reading objects would cost a search a fifth more:

    (UNSPLIT, first, last, size)   words[first:last] share their first `size` letters
    (marks, onward, word)          once split

`onward` gives the longer prefix for each next letter, and `marks` has those letters' bits, with
IS_WORD if the prefix is `word` itself. A search puts each split prefix in its range's place.
"""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from typing import Any

from wordclass.engine.dictionary import Dictionary

Prefix = tuple[Any, ...]
Onward = dict[str, Prefix]

# Under 30 bits, which Python handles fastest.
LETTER_BITS = {letter: 1 << place for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
OTHER_LETTER, IS_WORD, UNSPLIT = 1 << 26, 1 << 27, 1 << 28

# Equal marks share one integer, which then stays in the processor's cache.
_shared_marks: dict[int, int] = {}


def split(words: list[str], unsplit: Prefix) -> Prefix:
    _, first, last, size = unsplit
    word, marks = words[first], 0
    if len(word) == size:
        first, marks = first + 1, IS_WORD
        if first == last:
            return marks, None, word
    onward, stem, longer = {}, word[:size], size + 1
    letter, last_letter = words[first][size], words[last - 1][size]
    while letter != last_letter:
        end = first + 1
        if words[end][size] == letter:
            end = bisect_left(words, stem + chr(ord(letter) + 1), end + 1, last)
        onward[letter] = UNSPLIT, first, end, longer
        marks |= LETTER_BITS.get(letter, OTHER_LETTER)
        first, letter = end, words[end][size]
    onward[letter] = UNSPLIT, first, last, longer
    marks |= LETTER_BITS.get(letter, OTHER_LETTER)
    return _shared_marks.setdefault(marks, marks), onward, word


@lru_cache(maxsize=6)
def first_letters(dictionary: Dictionary) -> Onward:
    """Where every search starts. Whatever the searches split is remembered here."""
    if not dictionary:
        return {}
    return split(dictionary.words, (UNSPLIT, 0, len(dictionary), 0))[1] or {}
