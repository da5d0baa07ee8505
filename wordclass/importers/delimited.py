"""Cuts text into lines, or into rows and cells at a separator and with Excel's quoting."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordclass.importers.characters import cleaned
from wordclass.importers.document import Line, Row
from wordclass.importers.limits import MOST_COLUMNS, too_many_words

ALIGNED = "  "  # columns lined up with spaces
SEPARATORS = ("\t", ";", ",", "|", ALIGNED)

_CONTENT = re.compile(r"\S")
_ALIGNED_CELL = re.compile(r"\S+(?: \S+){0,200}")
_RUNS_ON = re.compile(r" (?:[^\W\dA-Z]|I )")
_QUOTED = r' {0,3}"([^"]*(?:""[^"]*){0,200})" {0,3}'


def lines_of_text(text: str) -> Iterator[Line]:
    last_number = 0
    for number, start, end in _numbered_lines(text):
        if line := cleaned(text[start:end]):
            yield Line(f"line {number}", line, after_gap=number > last_number + 1 > 1)
            last_number = number


def _numbered_lines(text: str) -> Iterator[tuple[int, int, int]]:
    """The number, start and end of each line that is not blank."""
    number, end = 1, 0
    while content := _CONTENT.search(text, end):
        number += text.count("\n", end, content.start())
        start = text.rfind("\n", 0, content.start()) + 1
        end = _line_end(text, start)
        yield number, start, end


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def rows_of(text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    field = re.compile(rf"(?:{_QUOTED}|([^\n{mark}]*))(?:{mark}|(\n|\Z))")
    resume = last_number = 0
    starts: list[int] = []
    for number, start, end in _numbered_lines(text):
        if start < resume:
            last_number = number
            continue
        line = text[start:end].rstrip(separator)
        if line.count(separator) > MOST_COLUMNS:
            raise too_many_words()
        if separator == ALIGNED:
            cells, starts = _aligned_cells(line, starts)
        else:
            fields, resume = (
                _fields(text, start, field) if '"' in line else (line.split(separator), 0)
            )
            if separator != "\t" and separator + " " in line:
                fields = _with_sentences_whole(fields, separator)
            cells = {column: cleaned(cell) for column, cell in enumerate(fields) if cell}
        if cells := {column: cell for column, cell in cells.items() if cell}:
            yield Row(f"line {number}", cells, after_gap=number > last_number + 1 > 1)
            last_number = number


def _with_sentences_whole(fields: list[str], separator: str) -> list[str]:
    """In "cat,The cat sat, then ran." the last comma belongs to a sentence with no quotes."""
    joined = [fields[:1]]
    in_sentence = fields[0].strip().count(" ") > 1
    for before, field in pairwise(fields):
        if in_sentence and _RUNS_ON.match(field) and not before.endswith((".", "!", "?", " ")):
            joined[-1].append(field)
        else:
            joined.append([field])
            in_sentence = field[:1].isupper() or field.strip().count(" ") > 1
    return [separator.join(parts) for parts in joined]


def _fields(text: str, start: int, field: re.Pattern[str]) -> tuple[list[str], int]:
    """A row's fields and where it ends. A quote that is never closed is ordinary text."""
    fields = []
    for match in field.finditer(text, start):
        quoted, bare, end = match.groups()
        # The space at its end keeps a quoted field from being joined to the next.
        fields.append(bare if quoted is None else quoted.replace('""', '"').lstrip() + " ")
        if end is not None or len(fields) > 2 * MOST_COLUMNS:
            break
    if end is None:
        raise too_many_words()
    return fields, match.end()


def _aligned_cells(line: str, starts: list[int]) -> tuple[dict[int, str], list[int]]:
    """A short row's cells go under the nearest cells of the last full row."""
    found = list(_ALIGNED_CELL.finditer(line))
    if len(found) >= len(starts):
        return {n: cleaned(cell[0]) for n, cell in enumerate(found)}, [c.start() for c in found]
    cells: dict[int, str] = {}
    column = -1
    for cell in found:
        column += 1
        while column + 1 < len(starts) and 2 * cell.start() > starts[column] + starts[column + 1]:
            column += 1
        cells[column] = cleaned(cell[0])
    return cells, starts
