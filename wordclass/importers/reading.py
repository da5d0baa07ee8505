"""The way in: a file, its bytes or pasted text becomes named lists."""

import os
import re
from collections.abc import Callable

from wordclass.engine.errors import UserError
from wordclass.engine.wordlist import Entry, WordList
from wordclass.importers.imported import Imported, Skipped

__all__ = ["Imported", "Skipped", "read_bytes", "read_file", "read_text"]


def read_file(
    path: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise UserError(f"Could not open {path}. Check its name and try again.") from error
    return read_bytes(data, os.path.basename(path), is_blocked, split_on_spaces)


def read_bytes(
    data: bytes, name: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    """`name` is the file's name, with its ending."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return read_text(text, os.path.splitext(name)[0], is_blocked, split_on_spaces)


def read_text(
    text: str, name: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    """`name` names a list that has no heading."""
    entries: dict[str, Entry] = {}
    skipped = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith(("#", "//")):
            continue
        head, _, clue = line.partition(" - ")
        for cell in re.split(r"[,;\t| ]" if split_on_spaces else r"[,;\t|]", head):
            word = cell.strip()
            if is_blocked(word):
                where = f"line {number}"
                skipped.append(Skipped(where, word, "a blocked word", True, name, len(entries)))
            elif word:
                entries.setdefault(word.lower(), Entry(word, clue))
    if not entries:
        raise UserError("I found no words in this file.")
    lists = (WordList(name, tuple(entries.values())),)
    return Imported(name, lists, tuple(skipped), bool(split_on_spaces))
