"""A log of unexpected errors on this PC, which never grows past a fixed size."""

import os
import sys
import time

from wordclass import __version__
from wordclass.system import paths

MOST_BYTES = 200_000  # the log before this one is kept too, and no other

_NAME = "errors.log"
_HEADING = "Wordclass error log, format 1\n"


def record(error: BaseException) -> str | None:
    """Add an error, and return the log's path, or None if it could not be written."""
    import traceback

    folder = paths.local_folder()
    if folder is None:
        return None
    when = time.strftime("%Y-%m-%d %H:%M:%S")
    python = ".".join(map(str, sys.version_info[:3]))
    story = "".join(traceback.format_exception(error)).encode(errors="replace")
    entry = f"\n{when}  Wordclass {__version__}, Python {python}, {sys.platform}\n".encode()
    entry += story[-MOST_BYTES // 10 :]
    path = os.path.join(folder, _NAME)
    try:
        if os.path.exists(path) and os.path.getsize(path) + len(entry) > MOST_BYTES:
            os.replace(path, os.path.join(folder, f"older-{_NAME}"))
        with open(path, "ab") as log:
            log.write(entry if log.tell() else _HEADING.encode() + entry)
    except OSError:
        return None
    return path
