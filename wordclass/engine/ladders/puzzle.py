"""A dealt ladder."""

from typing import NamedTuple

from wordclass.engine.settings import PARS

LOWEST_PAR, HIGHEST_PAR = min(PARS), max(PARS)
LOWEST_SHORTCUT_PAR = 6


class LadderPuzzle(NamedTuple):
    solution: tuple[str, ...]  # top word to bottom word, within the level's tier
    featured: tuple[str, ...] = ()
    spell: tuple[str, ...] = ()

    @property
    def start(self) -> str:
        return self.solution[0]

    @property
    def end(self) -> str:
        return self.solution[-1]

    @property
    def par(self) -> int:
        return len(self.solution)

    @property
    def width(self) -> int:
        return len(self.start)

    def describe(self) -> dict[str, object]:
        return {"start": self.start, "end": self.end, "par": self.par, "solution": [*self.solution]}
