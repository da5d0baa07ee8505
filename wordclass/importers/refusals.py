"""The files that cannot be read: how each is recognised, and what the teacher is told."""

import re

from wordclass.engine.errors import UserError

PASTE = "copy the words and paste them here"
PDF = f"This is a PDF. Open it, {PASTE}. If it is a scan, type them in."
PICTURE = "This is a picture, so I can't read its words. Please type them in."
NO_WORDS = "I found no words in this file. Choose another, or type or paste the words."
DAMAGED = f"This file is damaged. If it still opens, {PASTE}."
UNKNOWN = f"This file is damaged, or is not a kind that I can read. If it opens, {PASTE}."
PASSWORD = f"This file is password-protected. Open it with its password, {PASTE}."
ENTITIES = f"This file's XML declares entities, which I do not read. Open it, {PASTE}."
WEB_PAGE = f"This is a web page. Open it, {PASTE}."
ZIP_FOLDER = f"This is a zip folder, or a document that I can't read. Open it, {PASTE}."
LOCK_FILE = (
    "This is the lock file that Word or Excel keeps while a document is open. "
    f"Choose the file without ~$ in its name, or {PASTE}."
)
GOOGLE_SHORTCUT = f"This is a Google Docs shortcut, not the document itself. Open it, {PASTE}."
SHORTCUT = f"This is a shortcut, not the document itself. Open it, {PASTE}."

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP"
    rb"|....ftyp(?:hei|hev|mif|avif)",
    re.DOTALL,
)
_GOOGLE = re.compile(rb'\s*[{\[].*(?:"doc_id"|docs\.google\.com)', re.DOTALL)
_GOOGLE_ENDINGS = (".gdoc", ".gsheet", ".gslides")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_PROGRAMS = (
    ("WordDocument", "Word", ".doc"),
    ("PowerPoint Document", "PowerPoint", ".ppt"),
    ("Workbook", "Excel", ".xls"),
)
_LOCK_FILE_SIZES = (162, 165)
_LONGEST_OWNER = 54


def refuse_unreadable(data: bytes, name: str) -> None:
    """Raise UserError if the content is of a kind that is known but cannot be read."""
    start, name = data[:1024], name.lower()
    if start.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"%PDF-"):
        raise UserError(PDF)
    if _PICTURE.match(start):
        raise UserError(PICTURE)
    if start.startswith(_OLD_OFFICE):
        raise UserError(_about_old_office(data, name))
    if _is_lock_file(data, name):
        raise UserError(LOCK_FILE)
    if _GOOGLE.match(start) or (not data and name.endswith(_GOOGLE_ENDINGS)):
        raise UserError(GOOGLE_SHORTCUT)
    if start.startswith((b"[InternetShortcut]", b"L\0\0\0\x01\x14\x02\0")):
        raise UserError(SHORTCUT)


def _is_lock_file(data: bytes, name: str) -> bool:
    if name.startswith(("~$", ".~lock.")):
        return not data.startswith(b"PK")
    # Renamed, it still holds its owner's name twice: after its length, then in UTF-16.
    return (
        len(data) in _LOCK_FILE_SIZES
        and 0 < data[0] <= _LONGEST_OWNER
        and data[1 : 1 + data[0]].decode("latin-1").encode("utf-16-le") in data[_LONGEST_OWNER:]
    )


def _about_old_office(data: bytes, name: str) -> str:
    def holds(stream: str) -> bool:
        return stream.encode("utf-16-le") in data

    if holds("EncryptedPackage") or holds("EncryptionInfo"):
        return PASSWORD
    by_content = [(program, ending) for stream, program, ending in _OLD_PROGRAMS if holds(stream)]
    by_name = [(program, ending) for _, program, ending in _OLD_PROGRAMS if name.endswith(ending)]
    if known := by_content or by_name:
        program, newer = known[0][0], known[0][1] + "x"
    else:
        program, newer = "Office", ".docx (.xlsx)"
    return (
        f"This is an old {program} file. "
        f"Open it and use Save As to make a {newer}, or copy and paste the words."
    )
