"""Reads the vocabulary files of KHangMan, Kanagram and Parley (.kvtml, versions 1 and 2)."""

from wordclass.importers.anki import without_html
from wordclass.importers.characters import one_line
from wordclass.importers.document import Block, Document, Kind, Line
from wordclass.importers.imported import Skipped
from wordclass.importers.limits import Tally
from wordclass.importers.markup import Attributes, Gathered, Reader, parse, refuse_if_too_many

_ENTRIES = (("entries", "entry"), ("kvtml", "e"))
_FIELDS = (("translation", "text"), ("e", "o"), ("e", "t"))
_COMMENTS = (("translation", "comment"), ("translation", "example"))
_TITLE = ("information", "title")
_KEPT = frozenset((*_FIELDS, *_COMMENTS, _TITLE))


def document_of(data: bytes) -> Document:
    refuse_if_too_many(data, b"</text>")
    reader = _Vocabulary()
    parse(data, reader)
    return Document(reader.blocks, one_line(reader.title))


class _Vocabulary(Reader):
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.title = ""
        self._tally = Tally()
        self._path = ["", ""]
        self._value = Gathered()
        self._fields: list[str] = []
        self._comment = ""

    def start(self, name: str, attributes: Attributes) -> None:
        self._path.append(name)
        if name == "kvtml":
            self.title = without_html(attributes.get("title", ""))
        elif name == "translation" and len(self._fields) < 3:
            self._fields.append("")
        elif name == "o":
            self._comment = attributes.get("r", "")

    def text(self, text: str) -> None:
        if (self._path[-2], self._path[-1]) in _KEPT:
            self._value.add(text)

    def end(self, name: str) -> None:
        place = (self._path[-2], self._path.pop())
        if place in _ENTRIES:
            self._end_entry()
        elif place in _KEPT:
            text = self._value.take()
            if place == _TITLE:
                self.title = without_html(text)
            elif place in _COMMENTS:
                self._comment = self._comment or text
            elif name == "text":
                self._fields[-1:] = [text]
            elif len(self._fields) < 3:
                self._fields.append(text)

    def _end_entry(self) -> None:
        front, back, *_ = [*self._fields, "", ""]
        self._tally.count(front)
        where = f"entry {len(self.blocks) + 1}"
        if word := one_line(without_html(front)):
            clue = one_line(without_html(back or self._comment))
            self.blocks.append(Line(where, word, Kind.WORD, clue))
        else:
            self.blocks.append(Skipped(where, "", "this entry has no word"))
        self._fields, self._comment = [], ""
