"""Works out a text file's encoding."""

import codecs
import re

from wordclass.engine.errors import UserError
from wordclass.importers.refusals import PASTE, UNKNOWN

SAMPLE = 20_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel also offers "CSV (Macintosh)" and "CSV (MS-DOS)". The first that looks right is taken.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_STRAY_BYTES = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(128, 256)}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_GARBLED = re.compile(
    r"[a-z][À-ÖØ-ÞŒŠŽŸ]|[a-zA-Z][‚„†‡ˆ‰‹›˜¤¦¨¯¸×][a-z]|[a-z][‚ˆ˜]|[ƒ\ufffd─-▓]|[Žž‚][a-z]"
)
_ACCENTED_RUN = re.compile(r"[À-ÿ]{4,}")


def decode(data: bytes) -> str:
    text = _decoded(data).rstrip("\0\x1a")
    sample = text[:SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) // 50 or (data[:1] == b"\0" and not text):
        raise UserError(UNKNOWN)
    return text.removeprefix("\ufeff")


def _decoded(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    sample = data[:SAMPLE].decode("utf-8", "replace")
    stray = sample.count("\ufffd")
    if sum(not letter.isascii() for letter in sample) >= 2 * stray or sample[0] == "\ufeff":
        # UTF-8 to which somebody added a line in an older editor.
        return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    return data.decode(_old_encoding(data[:SAMPLE]), "replace")


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 20 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _old_encoding(sample: bytes) -> str:
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _OLD_ENCODINGS}
    western = readings["cp1252"]
    if b"\r\n" in sample:
        del readings["mac_roman"]
    if 3 * sum(map(len, _ACCENTED_RUN.findall(western))) > len(western):
        raise UserError(
            f"I can't tell which alphabet this file uses. Save it as UTF-8, or open it, {PASTE}."
        )
    return next((name for name, text in readings.items() if not _GARBLED.search(text)), "cp1252")
