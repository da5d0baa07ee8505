"""Reads and writes a file that names the class folder, however Notepad saved it."""

import codecs
import os
import sys

from wordclass.engine.errors import UserError

_FORMAT = "1"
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
        key, value = _setting(line)
        if key == "format":
            if value != _FORMAT:
                raise UserError(f"{path} is for a newer Wordclass. Put the newer one on this PC.")
        elif key in _FOLDER_KEYS and "\0" not in value and "\ufffd" not in value:
            folder = value
        else:
            # Skipping it would quietly send the class's results to a folder nobody looks in.
            raise UserError(f"Could not understand line {number} of {path}. {_REMEDY}")
    if not folder:
        return None
    folder = os.path.expanduser(_expand(folder).replace("\\", os.sep))
    return os.path.abspath(os.path.join(os.path.dirname(path), folder))


def write_folder(path: str, folder: str) -> None:
    draft = f"{path}.{os.getpid()}"
    with open(draft, "w", encoding="utf-8") as file:
        file.write(f'[wordclass]\nformat = {_FORMAT}\nclass_folder = "{folder}"\n')
    os.replace(draft, path)


def _setting(line: str) -> tuple[str, str]:
    key, equals, value = line.partition("=")
    if not equals and ("\\" in line or "/" in line):
        key, value = "folder", line  # a path pasted by itself
    elif not equals:
        return "", ""
    return "".join(filter(str.isalpha, key.lower())), value.strip().strip(_QUOTES)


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
