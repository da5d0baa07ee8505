"""Reads a PowerPoint file (.pptx): a list for each slide."""

from wordclass.engine.errors import UserError
from wordclass.importers.archive import Archive
from wordclass.importers.builder import MARGINS, Builder
from wordclass.importers.characters import is_capitalised
from wordclass.importers.document import Document, Kind, Line
from wordclass.importers.markup import Attributes, elements, parse, refuse_if_too_many
from wordclass.importers.office_text import OfficeText, read_linked
from wordclass.importers.refusals import DAMAGED

TITLES = ("title", "ctrTitle")
FOOTERS = ("dt", "ftr", "hdr", "sldNum")


def document_of(archive: Archive, main: str) -> Document:
    links = archive.links(main)
    builder = Builder()
    # A section lists its slides again, by numbers that are not links.
    ids = [slide.get("id", "") for slide in elements(archive.read(main), "sldId")]
    if any(name not in links and not name.isdecimal() for name in ids):
        raise UserError(DAMAGED)
    for number, part in enumerate((links[name].part for name in ids if name in links), 1):
        slide = archive.read(part)
        refuse_if_too_many(slide, b"</a:t></a:r></a:p>")
        builder.start_part(f"slide {number}", f"Slide {number}")
        parse(slide, _Slide(builder))
        read_linked(archive, archive.links(part).values(), builder)
    return builder.document()


class _Slide(OfficeText):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder, {})
        self._placeholder = ""
        self._top = self._shape_start = len(builder.blocks)

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "sp":
            self._shape_start = len(self.builder.blocks)
        elif name == "ph":
            self._placeholder = attributes.get("type", "")
            self.usual_kind = Kind.HEADING if self._placeholder in TITLES else Kind.TEXT
        super().start(name, attributes)

    def end(self, name: str) -> None:
        super().end(name)
        if name in ("sp", "pic", "nvGraphicFramePr"):
            if name == "sp":
                self._place_shape()
            self._placeholder, self.usual_kind = "", Kind.TEXT

    def _place_shape(self) -> None:
        blocks = self.builder.blocks
        shape = blocks[self._shape_start :]
        if self._placeholder in FOOTERS and shape:
            del blocks[self._shape_start :]
            self.builder.note(MARGINS)
        elif self._placeholder in TITLES:  # shapes are stored back to front, not top to bottom
            del blocks[self._shape_start :]
            blocks[self._top : self._top] = shape
            self._top += len(shape)
        elif self._placeholder == "subTitle" and len(shape) == 1:
            line = shape[0]
            if isinstance(line, Line) and is_capitalised(line.text) and "," not in line.text:
                blocks[-1] = line._replace(kind=Kind.HEADING)
        self._shape_start = len(blocks)
