"""Reads and writes our own rulings, the files in wordlists/sources/."""

import os
import zlib
from pathlib import Path

WORDLISTS = Path(__file__).resolve().parents[2] / "wordlists"
SOURCES = WORDLISTS / "sources"
# Children browse school drives, so these are compressed rather than readable.
UNREADABLE = ("blocked", "hidden", "removed", "unshown", "not-child")


def path_of(name: str) -> Path:
    return SOURCES / (f"{name}.bin" if name in UNREADABLE else f"{name}.txt")


def text_of(name: str) -> str:
    data = path_of(name).read_bytes()
    return (zlib.decompress(data) if name in UNREADABLE else data).decode()


def entries_in(text: str) -> list[str]:
    """Entries are separated by white space, and # starts a comment."""
    return [entry for line in text.splitlines() for entry in line.partition("#")[0].split()]


def entries_of(name: str) -> list[str]:
    return entries_in(text_of(name))


def save(path: Path, text: str) -> None:
    """Replace a file in one step, compressing it if it is a .bin."""
    data = text.encode()
    draft = path.with_suffix(".draft")
    draft.write_bytes(zlib.compress(data, 9) if path.suffix == ".bin" else data)
    os.replace(draft, path)
