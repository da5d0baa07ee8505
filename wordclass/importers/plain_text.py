"""Reads text as lines, or as a table if it has a separator."""

import re
from collections.abc import Callable

from wordclass.importers import anki
from wordclass.importers.delimited import lines_of_text, rows_of
from wordclass.importers.document import Document, Table
from wordclass.importers.export import exported_document
from wordclass.importers.limits import MOST_COLUMNS, Tally

SAMPLE_CHARACTERS = MOST_COLUMNS

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t]*\n', re.IGNORECASE)
_LINE = re.compile(r"\S[^\n]*")

# Given the start of a text, names its separator, or nothing if it is not a table.
SeparatorFinder = Callable[[str], str]


def document_of(text: str, separator_of: SeparatorFinder) -> Document:
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = text.removeprefix("\ufeff")
    tally = Tally()
    for line in _LINE.finditer(text):
        tally.count(line[0].rstrip(" \t,;"))
    if declared := _DECLARED.match(text):
        text = "\n" + text[declared.end() :]
    if special := exported_document(text) or anki.document_of(text):
        return special
    if separator := declared[1] if declared else separator_of(text[:SAMPLE_CHARACTERS]):
        return Document([Table(list(rows_of(text, separator)))])
    return Document(list(lines_of_text(text)))
