"""A rectangle of letters, and the paths that spell words on it."""

from __future__ import annotations

from collections.abc import Sequence

EMPTY = " "  # no word holds a space, so nothing is ever traced through one
MOST_TRACING_STEPS = 100_000

# A square is its place in the rows joined by newlines. The newlines fence the rows apart, so a
# set of squares can be one integer, with a bit for each, and a step in any direction is a shift.
Path = tuple[int, ...]


class Grid:
    __slots__ = ("holding", "stride", "text")

    def __init__(self, rows: Sequence[str]) -> None:
        self.text = "\n".join(rows)
        self.stride = len(rows[0]) + 1
        self.holding: dict[str, int] = {}  # letter -> the squares that hold it
        for square, letter in enumerate(self.text):
            if letter not in "\n ":
                self.holding[letter] = self.holding.get(letter, 0) | 1 << square

    @property
    def squares(self) -> list[int]:
        return [square for square, letter in enumerate(self.text) if letter != "\n"]

    def place(self, square: int) -> tuple[int, int]:
        """Its row and column."""
        return divmod(square, self.stride)

    def square_at(self, row: int, column: int) -> int:
        return row * self.stride + column

    def touch(self, one: int, other: int) -> bool:
        """True of two squares that share an edge or a corner."""
        return abs(one - other) in (1, self.stride - 1, self.stride, self.stride + 1)

    def around(self, squares: int) -> int:
        """Every square that touches one of a set. Bits beyond the edges may be set too."""
        beside = squares << 1 | squares >> 1
        row = beside | squares
        return beside | row << self.stride | row >> self.stride

    def is_path(self, path: Sequence[int]) -> bool:
        """True of squares on the grid, each used once and each touching the one before."""
        return (
            all(0 <= square < len(self.text) and self.text[square] != "\n" for square in path)
            and len(set(path)) == len(path)
            and all(map(self.touch, path, path[1:]))
        )

    def spelled(self, path: Sequence[int]) -> str:
        return "".join(self.text[square] for square in path)

    def reach(self, word: str, start: Path = ()) -> list[int]:
        """For each letter, the squares that it could lie on if squares could serve twice."""
        reached: list[int] = []
        near = -1
        for place, letter in enumerate(word):
            if place < len(start):
                near &= 1 << start[place]
            reached.append(near & self.holding.get(letter, 0))
            near = self.around(reached[-1])
        return reached

    def trace(self, word: str, start: Path = ()) -> Path | None:
        """One path that spells the word, beginning with the squares of `start`."""
        if not word or len(start) > len(word):
            return None
        reached = self.reach(word, start)
        # Backwards, because every square reached has a way back to a first letter.
        path: list[int] = []
        untried = [reached[-1]]
        used = 0
        for _ in range(MOST_TRACING_STEPS):
            if choice := untried[-1] & -untried[-1]:
                untried[-1] ^= choice
                path.append(choice)
                if len(path) == len(word):
                    return tuple(bit.bit_length() - 1 for bit in reversed(path))
                used |= choice
                untried.append(self.around(choice) & reached[-1 - len(path)] & ~used)
            elif path:
                untried.pop()
                used ^= path.pop()
            else:
                break
        return None
