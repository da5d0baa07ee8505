"""`--dictionary FILE`: exactly the words of a plain file, one a line."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from itertools import islice
from operator import lt

from wordclass.engine.dictionary import Dictionary
from wordclass.engine.errors import UserError
from wordclass.engine.wordlist import tiles_of

_REMEDY = "Give a plain text file with one word a line."


def read_dictionary(path: str) -> Dictionary:
    try:
        with open(path, "rb") as file:
            text = _decoded(file.read())
    except OSError as error:
        raise UserError(f"Could not open {path}: {error.strerror}. {_REMEDY}") from error
    if "\0" in text:
        raise UserError(f"{path} is not a text file. {_REMEDY}")
    if text.isascii() and " " not in text and "\t" not in text:
        words = text.lower().split()
    else:
        words = [tiles for line in text.splitlines() if (tiles := tiles_of(line))]
    if not words:
        raise UserError(f"There are no words in {path}. {_REMEDY}")
    in_order = all(map(lt, words, islice(words, 1, None)))
    return Dictionary.presorted(words) if in_order else Dictionary(words)


def _decoded(data: bytes) -> str:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
