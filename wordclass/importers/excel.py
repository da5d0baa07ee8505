"""Reads an Excel workbook (.xlsx): a table for each sheet that is not hidden."""

import re
from datetime import date, timedelta

from wordclass.engine.errors import UserError
from wordclass.importers.archive import Archive
from wordclass.importers.builder import COMMENTS, HIDDEN_SHEET, PICTURE, Builder
from wordclass.importers.document import Document
from wordclass.importers.limits import MOST_BYTES, MOST_WORDS, too_many_words
from wordclass.importers.markup import (
    Attributes,
    Gathered,
    Reader,
    elements,
    parse,
    refuse_if_too_many,
    whole_number,
)
from wordclass.importers.refusals import DAMAGED

MOST_STRINGS = 3 * MOST_WORDS
DAY_ZERO = date(1899, 12, 30)
BUILT_IN_DATE_FORMATS = ("14", "15", "16", "17")
UNSAVED_FORMULA = "a formula with no saved result: open the file and save it again"

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DATE_FORMAT = re.compile(r"d.{0,4}m|m.{0,4}d", re.IGNORECASE)


def document_of(archive: Archive, main: str) -> Document:
    links = archive.links(main)
    parts = {link.kind: link.part for link in links.values() if link.part in archive}
    strings = _Strings()
    if "sharedStrings" in parts:
        data = archive.read(parts["sharedStrings"])
        refuse_if_too_many(data, b"</t></si>")
        parse(data, strings)
    dates = _date_styles(archive.read(parts["styles"])) if "styles" in parts else set()
    builder = Builder()
    for number, sheet in enumerate(elements(archive.read(main), "sheet"), 1):
        name = sheet.get("name", "")
        builder.start_part(f"sheet {number}", sheet_name(name))
        if sheet.get("state", "visible") != "visible":
            builder.note(HIDDEN_SHEET, name)
        elif link := links.get(sheet.get("id", "")):
            _read_sheet(archive, link.part, _Sheet(builder, strings.strings, dates))
        else:
            raise UserError(DAMAGED)
    return builder.document()


def sheet_name(name: str) -> str:
    """Nothing for a name that the program chose, since the file's own name says more."""
    return "" if re.fullmatch(r"(?:Sheet|Feuill?e?|Tabelle|Hoja) ?\d*", name) else name


def _read_sheet(archive: Archive, part: str, sheet: "_Sheet") -> None:
    data = archive.read(part)
    refuse_if_too_many(data, b"</t></is>")
    if data.count(b"</v></c></row>") > MOST_WORDS:
        raise too_many_words()
    sheet.builder.start_table()
    parse(data, sheet)
    sheet.builder.end_table()


def _date_styles(styles: bytes) -> set[str]:
    """The numbers of the cell styles that show a number as a date."""
    formats = set(BUILT_IN_DATE_FORMATS)
    cell_formats: list[str] = []
    for element in elements(styles, "numFmt", "cellXfs", "xf"):
        if element[""] == "cellXfs":
            cell_formats.clear()
        elif element[""] == "xf":
            cell_formats.append(element.get("numFmtId", ""))
        elif _DATE_FORMAT.search(element.get("formatCode", "")):
            formats.add(element.get("numFmtId", ""))
    return {str(style) for style, used in enumerate(cell_formats) if used in formats}


class _Values(Reader):
    """Gathers the text of t and v elements."""

    ignored = frozenset(("rPh", "extLst"))  # Japanese readings, and features with no cells

    def __init__(self) -> None:
        self._value = Gathered()
        self._in_value = False

    def start(self, name: str, attributes: Attributes) -> None:
        self._in_value = name in ("t", "v")

    def text(self, text: str) -> None:
        if self._in_value:
            self._value.add(text)

    def end(self, name: str) -> None:
        self._in_value = False

    def take(self) -> str:
        text = self._value.take()
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


class _Strings(_Values):
    def __init__(self) -> None:
        super().__init__()
        self.strings: list[str] = []
        self._characters = 0

    def end(self, name: str) -> None:
        super().end(name)
        if name == "si":
            self.strings.append(self.take())
            self._characters += len(self.strings[-1])
            if len(self.strings) > MOST_STRINGS or self._characters > MOST_BYTES:
                raise too_many_words()


class _Sheet(_Values):
    def __init__(self, builder: Builder, strings: list[str], date_styles: set[str]) -> None:
        super().__init__()
        self.builder = builder
        self._strings = strings
        self._date_styles = date_styles
        self._cell: Attributes = {}
        self._has_formula = False

    def start(self, name: str, attributes: Attributes) -> None:
        super().start(name, attributes)
        if name == "c":
            self._cell, self._has_formula = attributes, False
        elif name == "row" and "r" in attributes:
            self.builder.move_to(row_number=whole_number(attributes["r"]))
        elif name == "f":
            self._has_formula = True
        elif name == "drawing":
            self.builder.note(PICTURE)
        elif name == "legacyDrawing":
            self.builder.note(COMMENTS)

    def end(self, name: str) -> None:
        super().end(name)
        if name == "c":
            if value := self.take():
                self.builder.move_to(column=_column_of(self._cell.get("r", "")))
                self.builder.add(self._shown(value))
            elif self._has_formula and self._cell.get("t") != "str":
                self.builder.note(UNSAVED_FORMULA)
            self.builder.end_cell()
        elif name == "row":
            self.builder.end_row()

    def _shown(self, value: str) -> str:
        kind = self._cell.get("t", "n")
        if kind == "s":
            place = whole_number(value.strip(), len(self._strings))
            if place >= len(self._strings):
                raise UserError(DAMAGED)
            return self._strings[place]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "n" and self._cell.get("s") in self._date_styles and len(value) == 5:
            return f"{DAY_ZERO + timedelta(whole_number(value)):%d/%m/%Y}"
        return value


def _column_of(reference: str) -> int | None:
    """B7 is in column 1."""
    column = 0
    for letter in reference[:3].upper():
        if "A" <= letter <= "Z":
            column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1 if column else None
