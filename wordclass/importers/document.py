"""What every kind of file is turned into before any rule is applied: lines and tables."""

from enum import Enum, auto
from typing import NamedTuple

from wordclass.importers.imported import Skipped


class Kind(Enum):
    """What the file's own layout says about a line."""

    TEXT = auto()
    ROW = auto()  # the only cell in its row
    TITLE = auto()  # stands above a table's header
    ITEM = auto()  # numbered, bulleted, or one cell among several
    WORD = auto()  # known to be a word, however much it looks like a heading
    HEADING = auto()
    PART = auto()  # starts a sheet or a slide; the text is its name


class Line(NamedTuple):
    where: str
    text: str
    kind: Kind = Kind.TEXT
    clue: str = ""
    after_gap: bool = False
    indent: int = 0  # how many tabs or spaces began the paragraph

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.where, self.text, reason)


class Row(NamedTuple):
    where: str
    cells: dict[int, str]  # by column, left to right; empty cells are left out
    after_gap: bool = False

    @property
    def first_cell(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.where, self.text, reason)


class Table(NamedTuple):
    rows: list[Row]


Block = Line | Table | Skipped
Passage = list[Line | Skipped]


class Document(NamedTuple):
    blocks: list[Block]
    title: str = ""
    exported: bool = False  # written by Wordclass, so its capitals and phrases are meant
    has_picture: bool = False


def has_text_to_read(block: Block | None) -> bool:
    """True of a line that no rule has yet taken for a heading or skipped."""
    return isinstance(block, Line) and block.kind not in (Kind.HEADING, Kind.PART)
