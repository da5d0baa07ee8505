"""The small file that gives a class folder its identity and its format."""

from __future__ import annotations

import os

from wordclass.classroom import disk, layout
from wordclass.classroom.journal import FORMAT

_START, _END = "wordclass-", ".json"


def ids_in(root: str) -> list[str]:
    """A folder has several if PCs made it at the same moment; any one identifies it.

    The id is in the file's name, where a cut or half-written file cannot lose it.
    """
    try:
        names = os.listdir(root)
    except FileNotFoundError:
        return []
    stems = (
        n[len(_START) : -len(_END)] for n in names if n.startswith(_START) and n.endswith(_END)
    )
    return sorted(filter(layout.is_id, stems))


def create(root: str) -> str:
    os.makedirs(root, exist_ok=True)
    folder_id = layout.new_id()
    disk.extend(_path(root, folder_id), b'{"format": %d}\n' % FORMAT, 0, flush=False)
    for folder in layout.FOLDERS:
        disk.make_below(root, folder)
    return folder_id


def is_newer(root: str, folder_ids: list[str]) -> bool:
    return any(_format_of(disk.read(_path(root, each))) > FORMAT for each in folder_ids)


def _format_of(data: bytes) -> int:
    if data == b'{"format": %d}\n' % FORMAT:
        return FORMAT  # the usual case, which spares a launch the import
    import json

    try:
        return int(json.loads(data)["format"])
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return FORMAT


def file_name(folder_id: str) -> str:
    return f"{_START}{folder_id}{_END}"


def _path(root: str, folder_id: str) -> str:
    return os.path.join(root, file_name(folder_id))
