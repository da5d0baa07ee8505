"""Decides whether a text of words is a table, and at which separator."""

from itertools import islice

from wordclass.importers.cue_words import CALENDAR
from wordclass.importers.delimited import ALIGNED, SEPARATORS, rows_of
from wordclass.importers.document import Row
from wordclass.importers.punctuation import CLUE_MARK
from wordclass.importers.tables import headers_in, is_prose_column

SAMPLE_ROWS = 80


def separator_of(sample: str) -> str:
    scores = {"": 0} | {mark: _score(sample, mark) for mark in SEPARATORS if mark in sample}
    return max(scores, key=scores.__getitem__)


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
    firsts = [next(iter(row.cells.values())) for row in wide]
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
