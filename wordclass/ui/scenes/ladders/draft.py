"""The word in the box, as the child changes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

MOST_UNDOS = 20  # so that a held key uses no more memory
MOST_EXTRA_KEYS = 14  # any more, and the keys grow too small to touch


class Draft(NamedTuple):
    word: str
    chosen: int = 0
    earlier: tuple[tuple[str, int], ...] = ()

    def choose(self, place: int) -> Draft:
        return self._replace(chosen=place % len(self.word))

    def put(self, letter: str) -> Draft:
        """The choice moves on, so that a whole word can be typed."""
        word, chosen, earlier = self
        changed = word[:chosen] + letter + word[chosen + 1 :]
        earlier = (*earlier, (word, chosen))[-MOST_UNDOS:]
        return Draft(changed, min(chosen + 1, len(word) - 1), earlier)

    def undo(self) -> Draft:
        return Draft(*self.earlier[-1], self.earlier[:-1]) if self.earlier else self


def extra_keys(list_words: Iterable[str], width: int) -> str:
    """What the alphabet needs beyond a to z, for list words one change from an English word."""
    odd = ([c for c in word if not "a" <= c <= "z"] for word in list_words if len(word) == width)
    return "".join(sorted({letters[0] for letters in odd if len(letters) == 1})[:MOST_EXTRA_KEYS])
