"""Opens a file, and hands it to the reader that its content calls for."""

import os
import re

from wordclass.engine.errors import UserError
from wordclass.importers import plain_text
from wordclass.importers.decoding import decode
from wordclass.importers.document import Document
from wordclass.importers.limits import MOST_BYTES, too_big
from wordclass.importers.plain_text import SeparatorFinder
from wordclass.importers.refusals import (
    ENTITIES,
    PASSWORD,
    PICTURE,
    UNKNOWN,
    WEB_PAGE,
    ZIP_FOLDER,
    refuse_unreadable,
)

START = 4000
RICH_TEXT = "{\\rtf"
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|!--|kvtml|html|svg)", re.IGNORECASE)


def bytes_of(path: str) -> bytes:
    name = os.path.basename(path) or path
    if os.path.isdir(path):
        raise UserError(f"{name} is a folder. Choose a file inside it.")
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, ValueError) as error:
        raise UserError(f"Could not find {path}. Check its name and try again.") from error
    except OSError as error:
        raise UserError(
            f"Could not open {name}. Nothing has changed. "
            "If the file is open in Excel or Word, close it. If not, check that you may read it."
        ) from error


def open_bytes(data: bytes, name: str, separator_of: SeparatorFinder) -> Document:
    """The readers of zip, XML and RTF are imported late, since most lists are text."""
    if len(data) > MOST_BYTES:
        raise too_big()
    refuse_unreadable(data, name)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return _open_archive(data)
    if data[:START].lstrip().startswith(RICH_TEXT.encode()):
        from wordclass.importers import rtf

        return rtf.document_of(data.decode("latin-1"))
    text = decode(data[:START])
    if text.lstrip().startswith(RICH_TEXT):  # saved again in Notepad, with a byte-order mark
        return open_text(decode(data), separator_of)
    if _MARKUP.match(text):
        return _open_markup(data, text)
    return plain_text.document_of(decode(data), separator_of)


def open_text(text: str, separator_of: SeparatorFinder) -> Document:
    if len(text) > MOST_BYTES:
        raise too_big()
    if text[:START].lstrip().startswith(RICH_TEXT):
        return open_bytes(text.lstrip().encode("cp1252", "replace"), "", separator_of)
    if _MARKUP.match(text[:START]):
        undeclared = re.sub(r"\A\s*<\?xml[^>]*>", "", text)
        return open_bytes(undeclared.encode("utf-8", "replace"), "", separator_of)
    return plain_text.document_of(text, separator_of)


def _open_archive(data: bytes) -> Document:
    from wordclass.importers import excel, opendocument, powerpoint, word
    from wordclass.importers.archive import Archive

    archive = Archive(data)
    if "content.xml" in archive:
        manifest = "META-INF/manifest.xml"
        if manifest in archive and b"encryption-data" in archive.read(manifest):
            raise UserError(PASSWORD)
        return opendocument.document_of(archive.read("content.xml"))
    if "encrypted-package" in archive:
        raise UserError(PASSWORD)
    main = archive.main_part()
    readers = {"word": word.document_of, "xl": excel.document_of, "ppt": powerpoint.document_of}
    if main.endswith(".xml") and (reader := readers.get(main.partition("/")[0])):
        return reader(archive, main)
    raise UserError(ZIP_FOLDER)


def _open_markup(data: bytes, start: str) -> Document:
    from wordclass.importers import kvtml, opendocument

    if "<!ENTITY" in start or b"<!ENTITY" in data:
        raise UserError(ENTITIES)
    if "<kvtml" in start:
        return kvtml.document_of(data)
    if "<office:document" in start:
        return opendocument.document_of(data)
    if "<svg" in start:
        raise UserError(PICTURE)
    raise UserError(WEB_PAGE if "<html" in start.lower() else UNKNOWN)
