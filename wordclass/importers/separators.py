"""Decides whether a text of words is a table, and at which separator."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from wordclass.importers.cue_words import CALENDAR
from wordclass.importers.delimited import ALIGNED, SEPARATORS, rows_of
from wordclass.importers.document import Block, Kind, Line, Row, Table
from wordclass.importers.limits import MOST_COLUMNS, too_many_words
from wordclass.importers.plain_text import SAMPLE_CHARACTERS
from wordclass.importers.punctuation import CLUE_MARK
from wordclass.importers.tables import headers_in, is_prose_column

SAMPLE_ROWS = 80

_TABS = re.compile(r"\t+")


def separator_of(sample: str) -> str:
    scores = {"": 0} | {mark: _score(sample, mark) for mark in SEPARATORS if mark in sample}
    return max(scores, key=scores.__getitem__)


def with_lined_up_tables(blocks: Iterable[Block]) -> Iterator[Block]:
    """Paragraphs lined up with tabs or spaces are a table, as they would be if pasted."""
    for is_text, group in groupby(blocks, lambda b: isinstance(b, Line) and b.kind is Kind.TEXT):
        run = list(group)
        rows = _lined_up([line for line in run if isinstance(line, Line)]) if is_text else []
        yield from [Table(rows)] if rows else run


def _lined_up(lines: list[Line]) -> list[Row]:
    sample = _TABS.sub("\t", "\n".join(line.text for line in lines[:SAMPLE_ROWS]))
    has_gaps = "\t" in sample or ALIGNED in sample
    separator = separator_of(sample[:SAMPLE_CHARACTERS]) if has_gaps and len(lines) > 1 else ""
    if separator == ALIGNED:
        text = "\n".join(" " * line.indent + line.text for line in lines)
        cells = [row.cells for row in rows_of(text, ALIGNED)]
    elif separator == "\t":
        cells = _tabbed_cells(lines)
    else:
        return []
    return [Row(line.where, row, line.after_gap) for line, row in zip(lines, cells, strict=True)]


def _tabbed_cells(lines: list[Line]) -> list[dict[int, str]]:
    """It may take several tabs to reach a column. A short row that starts with one moves right."""
    rows = [list(filter(None, map(str.strip, line.text.split("\t")))) for line in lines]
    width = max(map(len, rows))
    margin = next(line.indent for line, row in zip(lines, rows, strict=True) if len(row) == width)
    if width > MOST_COLUMNS:
        raise too_many_words()
    return [
        dict(enumerate(row, max(0, min(line.indent - margin, width - len(row)))))
        for line, row in zip(lines, rows, strict=True)
    ]


def _score(sample: str, separator: str) -> int:
    """How surely the text is a table with this separator: 0 if it is not one."""
    rows = list(islice(rows_of(sample, separator), SAMPLE_ROWS))
    wide = [row for row in rows if len(row.cells) > 1]
    if _is_typed_list(sample, rows, separator):
        return 0
    if any(len(rows[place].cells) > 1 for place, _ in headers_in(rows)):
        return SAMPLE_ROWS + len(wide)
    if separator == ALIGNED or len(wide) < 2 or 2 * len(wide) <= len(rows):
        return 0
    firsts = [row.first_cell for row in wide]
    if any(first.count("(") > first.count(")") for first in firsts):
        return 0
    with_clues = sum(bool(CLUE_MARK.search(first)) for first in firsts)
    return 0 if 2 * with_clues >= len(wide) else len(wide)


def _is_typed_list(sample: str, rows: list[Row], separator: str) -> bool:
    """People put a space after a comma, and their lines need not be rows."""
    if separator not in ",;" or 2 * sample.count(separator + " ") <= sample.count(separator):
        return False
    if f'"{separator}' in sample or f'{separator}"' in sample:
        return False
    for place, layout in headers_in(rows):
        if layout.clues or layout.unwanted or layout.grouping is not None:
            return False
        others = list(rows[place].cells.values())[1:]
        is_even = len({len(row.cells) for row in rows[place : place + 3]}) == 1
        if any(cell.lower() in CALENDAR for cell in others) and not layout.words:
            continue
        if is_even and others and not any(cell.isalpha() and cell.islower() for cell in others):
            return False
    seconds = [row.cells[1] for row in rows if 1 in row.cells]
    firsts = [row.cells[0] for row in rows if 0 in row.cells]
    return not is_prose_column(seconds) or 2 * sum(" " in first for first in firsts) > len(firsts)
