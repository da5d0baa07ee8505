"""Keeps a run inside one temporary folder, and its calls inside this process."""

from __future__ import annotations

import errno
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tkinter import filedialog
from unittest.mock import patch
from weakref import WeakSet

from wordclass.lan import address
from wordclass.system import paths, viewer
from wordclass.ui import scene

DOCUMENTS = {
    "week.txt": b"Week 1\nsaid\nthey\nfreind\nice cream\n\nWeek 2\ncat - The cat sat.\ndog\n",
    "register.csv": "Name,Group\nAmy Lee,Red\nZoë O'Neil,Blue\nAmy Lee,Red\n".encode(),
    "wide.txt": "café\nnaïve\nStraße\n".encode("utf-16"),
    "empty.txt": b"",
    "damaged.docx": b"PK\x03\x04 and no more",
    "picture.pdf": b"%PDF-1.4\n\x00\xff",
}


@contextmanager
def sandbox(rng: Random) -> Iterator[Path]:
    """The class folder is `class` within it, as if it had been chosen at the desk."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, ExitStack() as stack:
        place = Path(name)
        stack.enter_context(patch.dict(os.environ, WORDCLASS_LOCAL=str(place / "pc-0")))
        os.environ.pop("WORDCLASS_DATA", None)
        paths.remember_class_folder(str(place / "class"))
        dialogs, calls = _Dialogs(place, rng), OwnCallsOnly()
        for owner, attribute, stand_in in (
            (filedialog, "askopenfilename", dialogs.to_open),
            (filedialog, "asksaveasfilename", dialogs.to_save),
            (filedialog, "askdirectory", dialogs.folder),
            (viewer, "_open", os.stat),
            (scene, "play", str),
            (address, "own_addresses", list),  # which leaves 127.0.0.1 to offer
            (socket.socket, "bind", lambda handle, to: calls.bind(handle, to)),
            (socket.socket, "connect", lambda handle, to: calls.connect(handle, to)),
        ):
            stack.enter_context(patch.object(owner, attribute, stand_in))
        yield place


class OwnCallsOnly:
    """A random join code may name any address, so only our own listeners are ever called."""

    def __init__(self) -> None:
        self._bind, self._connect = socket.socket.bind, socket.socket.connect
        self._listeners: WeakSet[socket.socket] = WeakSet()

    def bind(self, handle: socket.socket, to: tuple[str, int]) -> None:
        if to[0] != address.LOOPBACK:
            raise OSError(errno.EADDRNOTAVAIL, "not loopback")
        self._bind(handle, to)
        self._listeners.add(handle)

    def connect(self, handle: socket.socket, to: tuple[str, int]) -> None:
        if to not in [each.getsockname() for each in self._listeners if each.fileno() >= 0]:
            raise ConnectionRefusedError(errno.ECONNREFUSED, "not one of ours")
        self._connect(handle, to)


class _Dialogs:
    """Each sometimes cancels, and sometimes gives a place that is not there."""

    def __init__(self, place: Path, rng: Random) -> None:
        self._place, self._rng, self._documents = place, rng, place / "documents"
        self._documents.mkdir()
        for name, data in DOCUMENTS.items():
            (self._documents / name).write_bytes(data)

    def to_open(self, **_options: object) -> str:
        files = sorted(self._documents.iterdir())
        likely = [file for file in files if file.name == "week.txt" or file.suffix == ".zip"]
        return str(self._rng.choice([*files, *likely * 3, self._documents / "gone.txt", ""]))

    def to_save(self, initialfile: str, **_options: object) -> str:
        saved = self._documents / initialfile
        return str(self._rng.choice([saved, saved, saved, self._place / "gone" / initialfile, ""]))

    def folder(self, **_options: object) -> str:
        names = "class", "other class", "documents/week.txt"
        return str(self._rng.choice([*(self._place / name for name in names), ""]))
