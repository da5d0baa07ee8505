"""Reads a Word document (.docx)."""

from wordclass.importers.archive import Archive
from wordclass.importers.builder import Builder
from wordclass.importers.document import Document, Kind
from wordclass.importers.markup import elements, parse, refuse_if_too_many
from wordclass.importers.office_text import BODY_TEXT_LEVEL, OfficeText, read_linked, style_kind


def document_of(archive: Archive, main: str) -> Document:
    body = archive.read(main)
    refuse_if_too_many(body, b"</w:t></w:r></w:p>")
    links = archive.links(main).values()
    styles = next((link.part for link in links if link.kind == "styles"), "")
    builder = Builder()
    parse(body, OfficeText(builder, _kinds(archive.read(styles)) if styles in archive else {}))
    read_linked(archive, links, builder)
    return builder.document()


def _kinds(styles: bytes) -> dict[str, Kind]:
    """By style id. The id is translated with Word itself, but the name stays in English."""
    kinds: dict[str, Kind] = {}
    style = ""
    for element in elements(styles, "style", "name", "basedOn", "outlineLvl"):
        name, value = element[""], element.get("val", "")
        if name == "style":
            style = element.get("styleId", "")
        elif name == "name":
            kinds[style] = style_kind(value)
        elif name == "outlineLvl":
            kinds[style] = Kind.TEXT if value == BODY_TEXT_LEVEL else Kind.HEADING
        elif kinds.get(style) is Kind.TEXT:
            kinds[style] = kinds.get(value, Kind.TEXT)
    return kinds
