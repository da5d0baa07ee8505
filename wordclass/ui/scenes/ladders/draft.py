"""The word in the box, as the child changes it."""

from __future__ import annotations

from typing import NamedTuple

MOST_UNDOS = 20  # so that a held key uses no more memory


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
