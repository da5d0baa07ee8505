"""The executable's first script."""

import os
import sys
import zlib
from zipimport import ZipImportError, zipimporter

from wordclass.shipped import files

# The one-file build unpacks wordlists/ as one archive, since each file costs time at every launch.
ARCHIVE = os.path.join(os.path.dirname(files.ASSETS), "wordlists.zip")


def read_from_archive(name: str) -> bytes:
    try:
        return zipimporter(ARCHIVE).get_data(name)  # far lighter to import than zipfile
    except (OSError, EOFError, ZipImportError, zlib.error) as error:
        raise files.damaged(name) from error


def start() -> int:
    if os.path.exists(ARCHIVE):
        files.read_bytes = read_from_archive  # before any module imports it by name
    from wordclass.cli.main import main

    return main()


sys.exit(start())
