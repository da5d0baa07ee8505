"""Reads the class folder from wordclass.ini, however Notepad saved it."""

import codecs
import os
import sys

from wordclass.engine.errors import UserError

_FOLDER_KEYS = ("classfolder", "folder", "data", "wordclassdata", "datafolder", "path")
_QUOTES = '"“”'
_MOST_BYTES = 65_536
_REMEDY = r"It needs one line such as: class_folder = \\server\share\Wordclass"


def read_folder(path: str) -> str | None:
    """The absolute folder that the file names, or None if it is absent or names none."""
    try:
        with open(path, "rb") as file:
            text = _decode(file.read(_MOST_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UserError(f"Could not read {path}. Let every user read it, or remove it.") from error
    folder = None
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line[0] in ";#[":
            continue
        key, folder = _setting(line)
        if key not in _FOLDER_KEYS or "\0" in folder or "\ufffd" in folder:
            # Skipping it would quietly send the class's results to a folder nobody looks in.
            raise UserError(f"Could not understand line {number} of {path}. {_REMEDY}")
    if not folder:
        return None
    folder = os.path.expanduser(_expand(folder).replace("\\", os.sep))
    return os.path.abspath(os.path.join(os.path.dirname(path), folder))


def _setting(line: str) -> tuple[str, str]:
    """A line's key, as bare lower-case letters, and its value."""
    line = line.partition(" ;")[0]
    for sign in "=:":
        name, signed, value = line.partition(sign)
        key = "".join(filter(str.isalpha, name.lower()))
        if signed and key in _FOLDER_KEYS:
            return key, value.strip().strip(_QUOTES)
    a_path_by_itself = "=" not in line and ("\\" in line or "/" in line)
    return "folder" if a_path_by_itself else "", line.strip().strip(_QUOTES)


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    try:
        return raw.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        return raw.decode("mbcs" if sys.platform == "win32" else "cp1252", "replace")


def _expand(folder: str) -> str:
    """Fill in %NAME% alone: `expandvars` mangles hidden shares (pupils$) and apostrophes."""
    before, _, rest = folder.partition("%")
    name, closed, after = rest.partition("%")
    if not closed:
        return folder
    if name and name in os.environ:
        return before + os.environ[name] + _expand(after)
    return f"{before}%{name}" + _expand(f"%{after}")
