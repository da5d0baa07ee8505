"""Builds a document from the paragraphs, rows and cells that a file's reader meets."""

from dataclasses import dataclass, field

from wordclass.importers.characters import cleaned
from wordclass.importers.document import Block, Document, Kind, Line, Row, Table
from wordclass.importers.imported import Skipped
from wordclass.importers.limits import MOST_CHARACTERS, MOST_COLUMNS, Tally, too_many_words

PICTURE = "a picture, whose words I can't read"
DELETION = "a tracked deletion"
MARGINS = "a page header or footer"
COMMENTS = "a comment or footnote"
HIDDEN_TEXT = "hidden text"
HIDDEN_SHEET = "a hidden sheet"
SPEAKER_NOTES = "speaker notes"


@dataclass
class _OpenTable:
    rows: list[Row] = field(default_factory=list)
    cells: dict[int, str] = field(default_factory=dict)
    paragraphs: list[str] = field(default_factory=list)
    column: int = 0
    row_number: int = 1
    after_gap: bool = False


class Builder:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._tally = Tally()
        self._part = ""
        self._text: list[str] = []
        self._uncounted = 0
        self._tables: list[_OpenTable] = []
        self._paragraph_number = self._table_number = 0
        self._after_gap = False
        self._notes: dict[Skipped, None] = {}

    def document(self) -> Document:
        """The notes come last, so that they part no heading from its words."""
        has_picture = any(note.reason == PICTURE for note in self._notes)
        return Document([*self.blocks, *self._notes], has_picture=has_picture)

    def note(self, reason: str, text: str = "") -> None:
        """Something that gives no words. Each kind is mentioned once a sheet or slide."""
        self._notes[Skipped(self._part or "document", cleaned(text), reason)] = None

    def start_part(self, where: str, name: str) -> None:
        if self._part:
            self._tally.count(name)  # or there would be no limit to the number of sheets
        self._part = where
        self._paragraph_number = 0
        self._after_gap = False
        self.blocks.append(Line(where, cleaned(name), Kind.PART))

    def add(self, text: str) -> None:
        self._text.append(text)
        self._hold(len(text))

    def end_paragraph(self, kind: Kind = Kind.TEXT) -> None:
        written = "".join(self._text).splitlines()
        self._text.clear()
        if self._tables:
            self._tables[-1].paragraphs += written
            return
        self._paragraph_number += 1
        self._uncounted = 0
        lines = [line for line in map(cleaned, written) if line]
        indent = len(written[0]) - len(written[0].lstrip()) if len(written) == 1 else 0
        for line in [" ".join(lines)] if lines and kind is Kind.HEADING else lines:
            self._tally.count(line)
            where = self._where(f"paragraph {self._paragraph_number}")
            self.blocks.append(Line(where, line, kind, "", self._after_gap, indent))
            self._after_gap = False
        self._after_gap = not lines

    def interrupt_paragraph(self, kind: Kind) -> None:
        """A text box or a table begins in the middle of one."""
        if self._text:
            self.end_paragraph(kind)

    def start_table(self) -> None:
        if self._tables:  # the outer one only lays out the page
            self._flush(self._tables[-1])
        self._table_number += 1
        self._tables.append(_OpenTable())

    def move_to(self, column: int | None = None, row_number: int | None = None) -> None:
        for table in self._tables[-1:]:
            if column is not None:
                table.column = column
            if row_number is not None:
                table.after_gap |= row_number > table.row_number
                table.row_number = row_number

    def end_cell(self, span: int = 1, repeats: int = 1) -> None:
        if not self._tables:
            return
        self.interrupt_paragraph(Kind.TEXT)
        table = self._tables[-1]
        if text := table.paragraphs and cleaned("\n".join(table.paragraphs)):
            self._hold(len(text) * (repeats - 1))
            if len(table.cells) + repeats > MOST_COLUMNS:
                raise too_many_words()
            for column in range(table.column, table.column + repeats):
                table.cells[column] = text
        table.paragraphs.clear()
        table.column += span * repeats

    def end_row(self, repeats: int = 1) -> None:
        if not self._tables:
            return
        self.end_cell()
        table = self._tables[-1]
        if table.cells and repeats:
            self._tally.count("\t".join(table.cells.values()), repeats)
            prefix = self._part or f"table {self._table_number}"
            for number in range(table.row_number, table.row_number + repeats):
                table.rows.append(Row(f"{prefix}, row {number}", table.cells, table.after_gap))
        table.after_gap = not table.cells and bool(table.rows)
        table.cells, table.column = {}, 0
        table.row_number += repeats
        self._uncounted = 0

    def end_table(self) -> None:
        if self._tables:
            self._flush(self._tables[-1])
            self._tables.pop()

    def _flush(self, table: _OpenTable) -> None:
        self.end_row()
        if table.rows:
            self.blocks.append(Table(table.rows))
            table.rows = []

    def _hold(self, characters: int) -> None:
        self._uncounted += characters
        if self._uncounted > MOST_CHARACTERS:
            raise too_many_words()

    def _where(self, place: str) -> str:
        return f"{self._part}, {place}" if self._part else place
