"""Reads a table's cells in the right order, as lines with their clues."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby

from wordclass.importers.characters import has_letter, is_capitalised, one_line
from wordclass.importers.cue_words import words_of
from wordclass.importers.document import Kind, Line, Row, Table
from wordclass.importers.headers import (
    ROWS_TO_JUDGE_BY,
    Layout,
    describes_lists,
    layout_under,
    might_be_header,
)
from wordclass.importers.headings import is_heading, is_label
from wordclass.importers.imported import Skipped
from wordclass.importers.numbering import without_marker
from wordclass.importers.sentences import reads_as_prose
from wordclass.importers.surroundings import COMMENT
from wordclass.importers.titles import HEADER

MOST_TITLE_ROWS = 8
MARKS = frozenset(("x", "y", "n", "yes", "no", "true", "false"))
TOTALS = ("Total", "Totals", "TOTAL", "Average", "Score")
DEFINITION_OPENERS = ("a", "an", "the", "to")

_NUMBER_OR_ERROR = re.compile(r"#\d*|#N/A|#[A-Z/0]+[!?]")  # as in #REF!

Columns = dict[int, list[str]]
Lines = Iterator[Line | Skipped]


def lines_of(table: Table) -> Lines:
    rows = table.rows
    headers = list(headers_in(rows))
    top = rows[: headers[0][0]] if headers else rows
    if headers and len(top) <= MOST_TITLE_ROWS:
        for row in top:
            yield from _cell_lines(row, row.text, Kind.TITLE)
    elif top:
        yield from _body_lines(None, top, Layout())
    ends = [place for place, _ in headers[1:]] + [len(rows)]
    labels = None
    for (place, layout), end in zip(headers, ends, strict=False):
        header = rows[place]
        if layout.column_lists and end == place + 1:
            labels = header
            continue
        if labels:
            yield labels.skipped(HEADER)
            header, layout = _under_labels(labels, header, layout)
            labels = None
        yield from _body_lines(header, rows[place + 1 : end], layout)


def _under_labels(labels: Row, header: Row, layout: Layout) -> tuple[Row, Layout]:
    """A header of two rows: Week 1 may span a Word column and a Sentence column."""
    starts = list(labels.cells)
    names = dict(header.cells)
    for column in layout.words or header.cells:
        if column < starts[0] and layout.column_lists:
            continue
        label = labels.cells[starts[max(0, bisect(starts, column) - 1)]]
        names[column] = f"{label}, {names[column]}" if layout.column_lists else label
    return header._replace(cells=names), layout._replace(column_lists=True)


def headers_in(rows: Sequence[Row]) -> Iterator[tuple[int, Layout]]:
    """Each header's place. A sheet may hold several tables, one under another."""
    wide_rows = 0
    found = False
    for place, row in enumerate(rows):
        if _is_comment(row):
            continue
        is_first = not found and place <= MOST_TITLE_ROWS + 2 * ROWS_TO_JUDGE_BY and not wide_rows
        if is_first or might_be_header(row):
            below = rows[place + 1 : place + 1 + ROWS_TO_JUDGE_BY]
            if layout := layout_under(row, below, is_first):
                found = True
                yield place, layout
            elif is_first and len(row.cells) > 1 and not _is_title_row(row, below):
                wide_rows += 1


def _is_title_row(row: Row, below: Sequence[Row]) -> bool:
    first = row.first_cell
    narrower = bool(below) and len(row.cells) < len(below[0].cells)
    titled = is_heading(first) and not any(cell.islower() for cell in row.cells.values())
    return titled or first.endswith(":") or (narrower and is_capitalised(first))


def _is_comment(row: Row) -> bool:
    first = row.first_cell
    return first.startswith(("#", "//", "```")) and not _NUMBER_OR_ERROR.fullmatch(first)


def _body_lines(header: Row | None, rows: list[Row], layout: Layout) -> Lines:
    names = header.cells if header else {}
    where = (header or rows[0]).where
    if layout.column_lists:
        about = [row for row in rows[:MOST_TITLE_ROWS] if _is_about_the_lists(row, names)]
        yield from (row.skipped(HEADER) for row in about)
        rows = [row for row in rows if row not in about]
    columns = _columns(rows)
    if not layout.words:
        layout = _completed(layout, _columns([r for r in rows if len(r.cells) > 1]), columns)
    by_column = layout.column_lists and len(layout.words) > 1
    if header:
        yield header.skipped(HEADER)
    used = {*layout.words, *layout.clues, layout.grouping}
    for column in sorted(columns.keys() - used):
        # The cells may be pupils' names and marks, so not even the preview is given them.
        reason = f"column {column + 1} is not a column of words"
        yield Skipped(where, names.get(column, ""), reason)
    if by_column:
        yield from _column_by_column(where, names, rows, layout)
    else:
        yield from _row_by_row(names, rows, layout)


def _is_about_the_lists(row: Row, names: dict[int, str]) -> bool:
    column, label = next(iter(row.cells.items()))
    return describes_lists(label) and not is_heading(names.get(column, ""))


def _columns(rows: list[Row]) -> Columns:
    columns: Columns = {}
    for row in rows:
        if not _is_comment(row):
            for column, cell in row.cells.items():
                columns.setdefault(column, []).append(cell)
    return columns


def _completed(layout: Layout, beside_others: Columns, columns: Columns) -> Layout:
    """Without a Word header, numbers, marks and sentences give no words, and the rest do."""
    words, clues, grouping = [], list(layout.clues), layout.grouping
    for column in sorted(columns.keys() - {*layout.unwanted, *layout.clues, grouping}):
        cells = beside_others.get(column, [])[: 10 * ROWS_TO_JUDGE_BY]
        if cells and _are_numbers_or_marks(cells):
            continue
        if cells and grouping is None and all(map(_is_only_a_label, cells)):
            grouping = column
        elif is_prose_column(cells):
            clues.append(column)
        else:
            words.append(column)
    if not words:  # so its "sentences" may be rows of words with spaces between them
        words, clues = clues[len(layout.clues) :], list(layout.clues)
    return layout._replace(words=tuple(words), clues=tuple(sorted(clues)), grouping=grouping)


def _is_only_a_label(cell: str) -> bool:
    return len(cell.split()) <= 4 and "\n" not in cell and ":" not in cell and is_label(cell)


def _are_numbers_or_marks(cells: list[str]) -> bool:
    worded = {cell.lower() for cell in cells if has_letter(without_marker(cell + "\t"))}
    return not worded or (len(cells) > 2 and len(worded) < len(cells) and worded <= MARKS)


def is_prose_column(cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell.count("\n") < 3 or reads_as_prose(cell.split("\n")[0])]
    spaced = [cell for cell in cells if " " in cell]
    prose = sum(
        any(map(reads_as_prose, cell.split("\n")))
        or (len(spaced) > 1 and cell != "a lot" and _opens_a_definition(cell))
        for cell in spaced
    )
    return prose > 0 and 3 * prose >= len(cells) and 2 * len(spaced) >= len(cells)


def _opens_a_definition(cell: str) -> bool:
    return next(iter(words_of(cell)), "") in DEFINITION_OPENERS


def _clue_columns(layout: Layout) -> dict[int, int]:
    """For each word column, the first clue column to its right, or the only one there is."""
    chosen = {}
    for clue in reversed(layout.clues):
        if place := bisect(layout.words, clue):
            chosen[layout.words[place - 1]] = clue
    if layout.clues and len(layout.words) == 1:
        chosen.setdefault(layout.words[0], layout.clues[0])
    return chosen


def _row_by_row(names: dict[int, str], rows: list[Row], layout: Layout) -> Lines:
    words, clues = set(layout.words), _clue_columns(layout)
    grouping = layout.grouping if _is_grouped(rows, layout.grouping) else None
    group = ""
    for row in rows:
        first = row.first_cell
        if _is_comment(row):
            yield row.skipped(COMMENT)
            continue
        if first in TOTALS and _is_footer(row, rows):
            yield Skipped(row.where, first, "a total")
            continue
        if grouping is not None and row.cells.get(grouping, group) != group:
            group = row.cells[grouping]
            name = group if has_letter(group) else f"{names.get(grouping, '')} {group}"
            yield Line(row.where, one_line(name), Kind.HEADING)
        wanted = [column for column in row.cells if column in words]
        for column in wanted:
            clue = one_line(row.cells.get(clues.get(column, -1), ""))
            kind = Kind.ITEM if len(row.cells) > 1 else Kind.ROW
            yield from _cell_lines(row, row.cells[column], kind, clue)
        if not wanted and not names and len(row.cells) == 1 and ":" in first:
            yield from _cell_lines(row, first, Kind.ROW)  # "Bonus: ..." under numbered rows
        elif not wanted and list(row.cells) != [grouping]:
            yield _without_a_word(row, first)


def _is_footer(row: Row, rows: list[Row]) -> bool:
    _, *figures = row.cells.values()
    stands_out = row.after_gap or any(map(str.islower, rows[0].cells.values()))
    return row is rows[-1] and bool(figures) and stands_out and not any(map(has_letter, figures))


def _without_a_word(row: Row, first: str) -> Line | Skipped:
    if len(row.cells) == 1 and is_heading(one_line(first)):
        return Line(row.where, one_line(first), Kind.HEADING)
    return Skipped(row.where, "", "this row has no word")


def _is_grouped(rows: list[Row], column: int | None) -> bool:
    """Only while each list's rows stay together, since the file's order must be kept."""
    runs = [name for name, _ in groupby(row.cells[column] for row in rows if column in row.cells)]
    return len(runs) == len(set(runs))


def _column_by_column(where: str, names: dict[int, str], rows: list[Row], layout: Layout) -> Lines:
    clues = _clue_columns(layout)
    lists: dict[int, list[Line]] = {column: [] for column in layout.words}
    after: list[Line | Skipped] = []
    for row in rows:
        first = row.first_cell
        if _is_comment(row):
            after.append(Skipped(row.where, first, COMMENT))
        elif len(row.cells) == 1 and (after or _is_prose_under_table(row, first)):
            after += _cell_lines(row, first, Kind.ROW)
        else:
            for column in row.cells.keys() & lists.keys():
                clue = one_line(row.cells.get(clues.get(column, -1), ""))
                lists[column] += _cell_lines(row, row.cells[column], Kind.ITEM, clue)
    for column, lines in lists.items():
        if column in names:
            yield Line(where, one_line(names[column]), Kind.HEADING)
        yield from lines
    yield from after


def _is_prose_under_table(row: Row, cell: str) -> bool:
    set_apart = row.after_gap and is_capitalised(cell) and " " in cell and not is_heading(cell)
    return set_apart or cell.endswith(",") or (reads_as_prose(cell) and not is_heading(cell))


def _cell_lines(row: Row, cell: str, kind: Kind, clue: str = "") -> Iterator[Line]:
    for place, text in enumerate(filter(None, map(str.strip, cell.split("\n")))):
        yield Line(row.where, text, kind, clue, row.after_gap and not place)
