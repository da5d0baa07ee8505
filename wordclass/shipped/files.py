"""Finds the data files, in a checkout, an installed package or the executable."""

import os

from wordclass.engine.errors import UserError

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSIDE = os.path.join(_PACKAGE, "wordlists")

# Installed, the folder is inside the package; in a checkout it is one folder up.
WORDLISTS = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(_PACKAGE, os.pardir, "wordlists")
ASSETS = os.path.join(_PACKAGE, "assets")
# The one-file build unpacks them as one archive, since each file costs time at every launch.
ARCHIVE = os.path.join(_PACKAGE, "wordlists.zip")


def damaged(name: str) -> UserError:
    return UserError(
        f"Wordclass's own file {name} is missing or damaged. Your lists and results are safe. "
        "Put a fresh copy of Wordclass on this PC."
    )


def read_bytes(name: str) -> bytes:
    """A file under `wordlists/`, named with forward slashes."""
    if os.path.exists(ARCHIVE):
        return _read_from_archive(name)
    try:
        with open(os.path.join(WORDLISTS, *name.split("/")), "rb") as file:
            return file.read()
    except OSError as error:
        raise damaged(name) from error


def read_text(name: str) -> str:
    try:
        return read_bytes(name).decode()
    except UnicodeDecodeError as error:
        raise damaged(name) from error


def _read_from_archive(name: str) -> bytes:
    import zlib
    from zipimport import ZipImportError, zipimporter  # far lighter to import than zipfile

    try:
        return zipimporter(ARCHIVE).get_data(name)
    except (OSError, EOFError, ZipImportError, zlib.error) as error:
        raise damaged(name) from error
