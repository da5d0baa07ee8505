"""A class register from typed or pasted text, or from a file: names and groups, nothing else."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordclass.engine.errors import UserError
from wordclass.importers import opening
from wordclass.importers.characters import has_letter, is_letters, one_line, with_plain_apostrophes
from wordclass.importers.delimited import SEPARATORS, rows_of
from wordclass.importers.document import Document, Kind, Line, Row, Table
from wordclass.importers.imported import Skipped
from wordclass.importers.numbering import unnumbered
from wordclass.importers.punctuation import BRACKETS, cut
from wordclass.importers.register_columns import (
    ROWS_TO_HEADER,
    NameColumns,
    columns_headed,
    columns_without_header,
    is_group_name,
    is_title,
)

LONGEST_NAME = 60
MOST_NAME_PARTS = 6
NO_NAMES = "I found no names. Type or paste them, one on each line."

_BETWEEN_NAMES = re.compile(r"[,;|\t•]")
_NAME_JOINERS = re.compile(r"[-' .]")


class Child(NamedTuple):
    name: str
    group: str = ""


class Register(NamedTuple):
    children: tuple[Child, ...]  # at least one, in order; two may share a name
    skipped: tuple[Skipped, ...]


Found = Iterator[Child | Skipped]


def read_register_file(path: str) -> Register:
    data = opening.bytes_of(path)
    return _register(opening.open_bytes(data, os.path.basename(path), _separator_of))


def read_register_text(text: str) -> Register:
    return _register(opening.open_text(text, _separator_of))


def _separator_of(sample: str) -> str:
    """The one that gives a header, or else the one that most lines have."""
    scores = {"": 0.0}
    for separator in filter(sample.__contains__, SEPARATORS):
        rows = list(islice(rows_of(sample, separator), 2 * ROWS_TO_HEADER))
        wide = [row for row in rows if len(row.cells) > 1]
        if any(map(columns_headed, wide)):
            return separator
        typed = separator in ",;" and 2 * sample.count(separator + " ") > sample.count(separator)
        if not typed and separator.strip(" ") and len(wide) > 1 and 2 * len(wide) > len(rows):
            scores[separator] = len(wide) / len(rows)
    return max(scores, key=scores.__getitem__)


def _register(document: Document) -> Register:
    found: list[Child | Skipped] = []
    lines: list[Line] = []
    for block in document.blocks:
        if isinstance(block, Skipped):
            found.append(block)
        elif isinstance(block, Line):
            lines += [block] if block.kind is not Kind.PART else []
        elif table := list(_from_table(block)):
            found += [*_from_lines(lines), *table]
            lines = []
        else:
            lines += [Line(row.where, one_line(*row.cells.values())) for row in block.rows]
    found += _from_lines(lines)
    children = tuple(child for child in found if isinstance(child, Child))
    if not children:
        raise UserError(NO_NAMES)
    return Register(children, tuple(skip for skip in found if isinstance(skip, Skipped)))


def _from_table(table: Table) -> Found:
    """Nothing if it has only one cell a row, and so is just lines."""
    rows = table.rows
    if all(len(row.cells) == 1 for row in rows):
        return
    for place, row in enumerate(rows[:ROWS_TO_HEADER]):
        if columns := columns_headed(row):
            yield from (Skipped(above.where, "", "a heading") for above in rows[: place + 1])
            yield from _from_rows(rows[place + 1 :], columns)
            return
    yield from _from_rows(rows, columns_without_header(rows))


def _from_rows(rows: Sequence[Row], columns: NameColumns) -> Found:
    read = {*columns.names, columns.group, columns.preferred}
    unread = {column for row in rows for column in row.cells} - read
    for column in sorted(unread):
        yield Skipped(f"column {column + 1}", "", "not headed as a name or a group, so not copied")
    for row in rows:
        first = columns.preferred if columns.preferred in row.cells else columns.names[0]
        parts = [row.cells[c] for c in (first, *columns.names[1:]) if c in row.cells]
        if not parts:
            yield Skipped(row.where, "", "this row has no name")
        elif columns_headed(row):
            yield Skipped(row.where, "", "a heading")
        else:
            group = "" if columns.group is None else row.cells.get(columns.group, "")
            yield from _child(row.where, _first_name_first(" ".join(parts)), group)


def _first_name_first(name: str) -> str:
    surname, _, first = name.partition(",")
    return f"{first} {surname}"


def _from_lines(lines: Sequence[Line]) -> Found:
    rows = [cut(_unnumbered(line.text.rpartition(":")[2]), _BETWEEN_NAMES) for line in lines]
    pairs = [row for line, row in zip(lines, rows, strict=True) if _is_pair(line, row)]
    if any(len(row) > 2 and all(map(_is_name, row)) for row in rows):
        pairs = []  # names typed along the lines
    seconds = [second for _, second in pairs]
    grouped = bool(pairs) and all(map(is_group_name, seconds))
    surnames_first = bool(pairs) and len(lines) > 1
    group = ""
    for line, row in zip(lines, rows, strict=True):
        label, colon, _ = line.text.rpartition(":")
        if line.text.startswith(("#", "//")) or not has_letter(line.text):
            yield line.skipped("not a name")
        elif colon and re.search(r"(?i)teacher|date|assistant|school|room", label):
            yield line.skipped("a heading")
        elif not colon and _is_heading(line):
            group = one_line(line.text) if re.search(r"(?i)group|table|team", line.text) else ""
            yield line.skipped("a heading")
        elif _is_pair(line, row) and grouped:
            yield from _child(line.where, *row)
        elif _is_pair(line, row) and surnames_first:
            yield from _child(line.where, f"{row[1]} {row[0]}", group)
        else:
            if colon:
                group = label if is_group_name(label) or not is_title(label) else ""
                yield Skipped(line.where, label, "a heading")
            for name in row:
                yield from _child(line.where, name, group)


def _unnumbered(text: str) -> str:
    """The J of J. Smith is an initial."""
    text = text.strip(' "')
    return text if text[:1].isupper() and text[1:2] == "." else unnumbered(text)


def _is_pair(line: Line, row: list[str]) -> bool:
    return len(row) == 2 and ":" not in line.text and not _is_heading(line)


def _is_heading(line: Line) -> bool:
    first = _BETWEEN_NAMES.split(unnumbered(line.text), maxsplit=1)[0]
    return line.kind is Kind.HEADING or is_title(first)


def _is_name(name: str) -> bool:
    fits = len(name) <= LONGEST_NAME and len(name.split()) <= MOST_NAME_PARTS
    return fits and is_letters(_NAME_JOINERS.sub("", with_plain_apostrophes(name)))


def _child(where: str, written: str, group: str) -> Found:
    """A remark in brackets or after a dash may be private, so it is not even quoted."""
    name = one_line(_unnumbered(written))
    bare = BRACKETS.sub("", name).partition(" - ")[0].partition(" – ")[0]
    if bare != name:
        yield Skipped(where, "", "a remark after the name is not copied")
    name = with_plain_apostrophes(bare).strip(' "*')
    # Two children called Sam may be entered as Sam 1 and Sam 2.
    if is_title(name) or not _is_name(re.sub(r" \d$", "", name)):
        yield Skipped(where, name[:LONGEST_NAME], "not a name")
    else:
        yield Child(name, one_line(group)[:LONGEST_NAME])
