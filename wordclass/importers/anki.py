"""Reads Anki's text export: the first field is the word, and the second its clue."""

import re

from wordclass.importers.characters import cleaned, one_line
from wordclass.importers.delimited import rows_of
from wordclass.importers.document import Block, Document, Kind, Line
from wordclass.importers.imported import Skipped
from wordclass.importers.surroundings import COMMENT

SAMPLE = 4000
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SETTING = re.compile(r"^#(separator|html|(?:guid|notetype|deck|tags) column):(.+)$", re.MULTILINE)
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
# Old exports have no settings lines, and are known by their HTML.
_HTML = re.compile(r"</(?:b|i|u|div|span|font)>|<br ?/?>|<img |&nbsp;|\[sound:")
_ENTITY = re.compile(r"&#?\w{1,10};")


def document_of(text: str) -> Document | None:
    """None if the text is not from Anki."""
    sample = text[:SAMPLE]
    settings = {name: value.strip(" ") for name, value in _SETTING.findall(sample)}
    if not settings and not ("\t" in sample and _HTML.search(sample)):
        return None
    declared = settings.get("separator", "tab")
    separator = _SEPARATORS.get(declared.lower(), declared if declared in (",", ";", "|") else "\t")
    not_fields = {value for name, value in settings.items() if name.endswith("column")}
    front, back, *_ = (column for column in range(6) if str(column + 1) not in not_fields)
    blocks: list[Block] = []
    for row in rows_of(text, separator):
        word = one_line(without_html(row.cells.get(front, "")).replace("\n", ", ")).strip(", ")
        if re.match(r"#[a-z ]+(?::|$)", row.cells.get(0, "")):
            blocks.append(Skipped(row.where, row.cells[0], COMMENT))
        elif word:
            clue = one_line(without_html(row.cells.get(back, "")))
            blocks.append(Line(row.where, word, Kind.WORD, clue))
        else:
            blocks.append(Skipped(row.where, "", "this card has no word on its front"))
    return Document(blocks)


def without_html(field: str) -> str:
    if "<" not in field and "&" not in field and "[" not in field:
        return cleaned(field)
    from html import unescape  # late: its table of entities is slow to load

    text = _TAG.sub("", _BREAK.sub("\n", field))
    return cleaned(_ENTITY.sub(lambda entity: unescape(entity[0]), text))
