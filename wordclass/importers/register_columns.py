"""Finds the name and group columns of a register, and the lines that are only its titles."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordclass.importers.characters import has_digit, has_letter
from wordclass.importers.document import Row
from wordclass.importers.headers import plain

ROWS_TO_HEADER = 20

_WHOSE = r"(?:(?:pupil|student|child|learner)(?:['’]?s)? ?)?"
_PREFERRED = re.compile(rf"{_WHOSE}(?:(?:preferred|chosen) ?(?:fore|first ?)?name|known as)")
_FIRST_NAME = re.compile(
    rf"{_WHOSE}(?:legal )?(?:(?:fore|first ?|given ?|christian )names?|first)|prénom|vorname"
)
_SURNAME = re.compile(
    rf"{_WHOSE}(?:legal |preferred )?(?:(?:sur|last ?|family ?|second )name|last)"
    r"|nom(?: de famille)?|nachname|apellidos?"
)
_WHOLE_NAME = re.compile(
    rf"{_WHOSE}(?:full ?)?names?|name of (?:pupil|student|child)|pupils?|students?|child(?:ren)?"
    r"|learners?|élèves?|nombre|alumnos?|schüler|(?:surname|last name),? (?:forename|first name)"
)
_GROUP = re.compile(
    r"(?:(?:spelling|reading|phonics|literacy|english|ability|table) )?(?:group|set|table|team)"
    r"(?: name)?|groupe|gruppe|grupo"
)
_TITLE = re.compile(
    r"\b(?:register|roster|class|year|grade|group|table|team|school|list|total|y\d|names?"
    r"|pupils|students|children)\b|^(?:boys|girls)$|^(?:mrs?|ms|miss) "
)
_GROUP_NAME = re.compile(
    r"\b(?:group|table|team|set)\b|^(?:red|blue|green|yellow|orange|purple|pink|gold|silver)s?$"
)


class NameColumns(NamedTuple):
    names: tuple[int, ...]  # the first name, then the surname if it is apart
    group: int | None = None
    preferred: int | None = None  # where it is filled in, it stands for the first name


def columns_headed(row: Row) -> NameColumns | None:
    """None unless the row is a header with a name column."""

    def column(pattern: re.Pattern[str]) -> int | None:
        return next((c for c, cell in row.cells.items() if pattern.fullmatch(plain(cell))), None)

    firsts = [column(_FIRST_NAME), column(_PREFERRED), column(_WHOLE_NAME)]
    first = next((found for found in firsts if found is not None), None)
    names = tuple(found for found in (first, column(_SURNAME)) if found is not None)
    return NameColumns(names, column(_GROUP), column(_PREFERRED)) if names else None


def columns_without_header(rows: Sequence[Row]) -> NameColumns:
    """The first column of words. Another is read only if it plainly holds groups."""
    wide = [row for row in rows if len(row.cells) > 1]
    worded = Counter(
        column
        for row in wide
        for column, cell in row.cells.items()
        if has_letter(cell) and not has_digit(cell)
    )
    names = min((column for column in worded if 2 * worded[column] > len(wide)), default=0)
    beside = [row.cells[names + 1] for row in wide if names + 1 in row.cells]
    grouped = bool(beside) and all(map(is_group_name, beside))
    return NameColumns((names,), names + 1 if grouped else None)


def is_group_name(text: str) -> bool:
    return bool(_GROUP_NAME.search(text.lower()))


def is_title(text: str) -> bool:
    """ "Year 3 register", "Red group", "Mrs Patel" or "First name", but no child's name."""
    return bool(_TITLE.search(text.lower()) or columns_headed(Row("", {0: text})))
