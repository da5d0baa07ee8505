"""Builds a safe grid around given words, for the game and for printed sheets alike."""

from __future__ import annotations

from itertools import accumulate
from random import Random

from wordclass.engine.frustration.grid import EMPTY, Grid, Path
from wordclass.engine.frustration.safety import unsafe_paths
from wordclass.engine.vocabulary import Vocabulary

# Each way that a planted word may go, as (down, across), and how reluctantly it is taken.
Ways = dict[tuple[int, int], float]
READING_WAYS: Ways = {(0, 1): 0, (1, 0): 0.3, (1, 1): 0.7, (-1, 1): 0.9, (-1, 0): 2, (0, -1): 2}
ANY_WAY: Ways = {
    (down, across): 0 for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across
}

# Roughly the letters of a thousand in English words. A q comes only inside a planted word.
VOWELS = {"a": 78, "e": 130, "i": 66, "o": 68, "u": 28}
CONSONANTS = {
    "b": 20, "c": 32, "d": 42, "f": 17, "g": 24, "h": 32, "j": 4, "k": 13, "l": 56, "m": 28,
    "n": 60, "p": 30, "r": 74, "s": 68, "t": 70, "v": 11, "w": 19, "x": 4, "y": 18, "z": 4,
}  # fmt: skip
_LETTERS = [*VOWELS, *CONSONANTS]
_ODDS = list(accumulate([*VOWELS.values(), *CONSONANTS.values()]))

MOST_PLACINGS = 5  # tried for one word
MOST_STEPS = 120  # of the search for one placing
MOST_CLEANINGS = 60


class Plot:
    """A grid being made: `plant` words, then `fill` the rest, then read `rows` and `paths`."""

    def __init__(self, width: int, height: int, vocabulary: Vocabulary, rng: Random) -> None:
        self.paths: dict[str, Path] = {}
        self._vocabulary = vocabulary
        self._rng = rng
        self._stride = width + 1
        self._letters = list("\n".join([EMPTY * width] * height))

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple("".join(self._letters).split("\n"))

    @property
    def room(self) -> int:
        """How many squares are still empty."""
        return self._letters.count(EMPTY)

    def plant(self, word: str, ways: Ways = ANY_WAY) -> bool:
        """Lay the word's tiles along a path, if one is found that leaves the grid safe."""
        for placing in range(MOST_PLACINGS):
            # Sharing squares saves room, but a crowded spot is the likeliest to be unsafe.
            path = self._find_path(word, ways, sharing=placing < 2)
            if path is None:
                continue
            before = self._letters.copy()
            for square, letter in zip(path, word, strict=True):
                self._letters[square] = letter
            if self._give_each_q_a_u(path) and not self._unsafe(Grid(self.rows), word):
                self.paths[word] = path
                return True
            self._letters = before
        return False

    def fill(self) -> bool:
        """Draw a letter for each empty square, and redraw until all is safe. False if it never is."""
        free = [square for square, letter in enumerate(self._letters) if letter == EMPTY]
        for square, letter in zip(free, self._draw(len(free)), strict=True):
            self._letters[square] = letter
        for _ in range(MOST_CLEANINGS):
            self._spread_vowels(free)
            unsafe = self._unsafe(Grid(self.rows))
            if not unsafe:
                return True
            self._break_up([[square for square in path if square in free] for path in unsafe])
        return False

    def _unsafe(self, grid: Grid, *newcomers: str) -> list[Path]:
        listed = self._vocabulary.list_words
        own = [word for word in (*self.paths, *newcomers) if word in listed]
        return unsafe_paths(grid, self._vocabulary, own)

    def _find_path(self, word: str, ways: Ways, sharing: bool) -> Path | None:
        """A depth-first search that prefers the easy ways and squares that are already right."""
        letters, random = self._letters, self._rng.random
        steps = [(down * self._stride + across, cost) for (down, across), cost in ways.items()]
        starts = [square for square, letter in enumerate(letters) if letter == EMPTY]
        stack: list[Path] = [(square,) for square in self._rng.sample(starts, min(6, len(starts)))]
        if sharing:
            shared = [square for square, letter in enumerate(letters) if letter == word[0]]
            stack += [(square,) for square in self._rng.sample(shared, min(1, len(shared)))]
        for _ in range(MOST_STEPS):
            if not stack:
                break
            path = stack.pop()
            if len(path) == len(word):
                return path
            wanted = word[len(path)]
            onward = [
                (cost + random() - 1.5 * (sharing and letters[square] == wanted), square)
                for step, cost in steps
                if 0 <= (square := path[-1] + step) < len(letters)
                and letters[square] in (EMPTY, wanted)
                and square not in path
            ]
            stack += [(*path, square) for _, square in sorted(onward, reverse=True)]
        return None

    def _neighbours(self, square: int) -> list[int]:
        around = (square + down * self._stride + across for down, across in ANY_WAY)
        return [other for other in around if 0 <= other < len(self._letters)]

    def _give_each_q_a_u(self, path: Path) -> bool:
        """For words such as "Iraq"."""
        for square in path:
            if self._letters[square] == "q":
                beside = {self._letters[other]: other for other in self._neighbours(square)}
                if "u" not in beside and EMPTY not in beside:
                    return False
                self._letters[beside["u" if "u" in beside else EMPTY]] = "u"
        return True

    def _draw(self, count: int) -> list[str]:
        return self._rng.choices(_LETTERS, cum_weights=_ODDS, k=count)

    def _spread_vowels(self, free: list[int]) -> None:
        """Leave no drawn consonant without a vowel next to it."""
        grid = Grid(self.rows)
        vowels = sum(grid.holding.get(vowel, 0) for vowel in VOWELS)
        served = vowels | grid.around(vowels)
        for square in free:
            if not served >> square & 1:
                self._letters[square] = self._rng.choices([*VOWELS], [*VOWELS.values()])[0]
                served |= grid.around(1 << square)

    def _break_up(self, paths: list[list[int]]) -> None:
        """Redraw the square that lies on the most paths, and so on until each has lost one."""
        while squares := [square for path in paths for square in path]:
            self._rng.shuffle(squares)
            worst = max(squares, key=squares.count)
            self._letters[worst] = self._draw(1)[0]
            paths = [path for path in paths if worst not in path]
