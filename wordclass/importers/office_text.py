"""Reads the paragraphs and tables that Word and PowerPoint write in the same way."""

from collections.abc import Iterable, Mapping

from wordclass.importers.archive import Archive, Link
from wordclass.importers.builder import (
    COMMENTS,
    DELETION,
    HIDDEN_TEXT,
    MARGINS,
    PICTURE,
    SPEAKER_NOTES,
    Builder,
)
from wordclass.importers.document import Kind
from wordclass.importers.markup import Attributes, Reader, parse, unprefixed, whole_number

BODY_TEXT_LEVEL = "9"
OFF = ("0", "false", "off")
_CHARACTERS = {
    "tab": "\t",
    "ptab": "\t",
    "br": "\n",
    "cr": "\n",
    "noBreakHyphen": "-",
    "sym": "•",
}
_NOTES = {"del": DELETION, "blip": PICTURE, "imagedata": PICTURE, "footnoteReference": COMMENTS}
_LINKED_NOTES = {
    "header": MARGINS,
    "footer": MARGINS,
    "comments": COMMENTS,
    "notesSlide": SPEAKER_NOTES,
    "aFChunk": "a document inside this one: open the file and save it again to read it",
    "package": "a document inside this one: open it, and copy and paste its words",
    "oleObject": "a document inside this one: open it, and copy and paste its words",
}


class OfficeText(Reader):
    # Fallback repeats a text box for old versions of Word; the rest hold no visible text.
    ignored = frozenset(
        ("del", "moveFrom", "Fallback", "tabs", "tabLst", "rt", "pPrChange", "rPrChange")
    )

    def __init__(self, builder: Builder, styles: Mapping[str, Kind]) -> None:
        self.builder = builder
        self.usual_kind = self._kind = Kind.TEXT
        self._styles = styles
        self._in_text = self._hidden = False
        self._span = 1

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "t":
            self._in_text = True
        elif name == "r":
            self._hidden = False
        elif name == "p":
            self.builder.interrupt_paragraph(self._kind)
            self._kind = self.usual_kind
        elif name in _CHARACTERS:
            self.builder.add(_CHARACTERS[name])
        elif name in _NOTES:
            self.builder.note(_NOTES[name])
        elif name == "tbl":
            self.builder.start_table()
        elif name in ("pStyle", "outlineLvl", "numId", "vanish", "gridSpan", "gridBefore"):
            self._set(name, unprefixed(attributes).get("val", ""))

    def _set(self, name: str, value: str) -> None:
        if name == "pStyle":
            self._kind = self._styles.get(value, style_kind(value))
        elif name == "outlineLvl" and value != BODY_TEXT_LEVEL:
            self._kind = Kind.HEADING
        elif name == "numId" and value != "0" and self._kind is Kind.TEXT:
            self._kind = Kind.ITEM
        elif name == "vanish":
            self._hidden = value not in OFF
        elif name == "gridSpan":
            self._span = whole_number(value) or 1
        elif name == "gridBefore":
            self.builder.move_to(column=whole_number(value, 0))

    def text(self, text: str) -> None:
        if self._in_text and self._hidden:
            self.builder.note(HIDDEN_TEXT)
        elif self._in_text:
            self.builder.add(text)

    def end(self, name: str) -> None:
        if name == "t":
            self._in_text = False
        elif name == "p":
            self.builder.end_paragraph(self._kind)
            self._kind = self.usual_kind
        elif name == "tc":
            self.builder.end_cell(self._span)
            self._span = 1
        elif name == "tr":
            self.builder.end_row()
        elif name == "tbl":
            self.builder.end_table()


def style_kind(style_name: str) -> Kind:
    name = style_name.lower().replace(" ", "")
    if name.startswith(("heading", "title", "subtitle")):
        return Kind.HEADING
    return Kind.ITEM if name.startswith(("listbullet", "listnumber")) else Kind.TEXT


def read_linked(archive: Archive, links: Iterable[Link], builder: Builder) -> None:
    """SmartArt keeps its words in a part of its own. Other parts are only mentioned."""
    for link in links:
        if link.kind == "diagramData":
            parse(archive.read(link.part), OfficeText(builder, {}))
        elif link.kind in _LINKED_NOTES:
            builder.note(_LINKED_NOTES[link.kind])
