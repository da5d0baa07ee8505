"""A class register from typed or pasted text, or from a file: names and groups, nothing else."""

from typing import NamedTuple

from wordclass.engine.errors import UserError
from wordclass.importers.imported import Skipped


class Child(NamedTuple):
    name: str
    group: str = ""


class Register(NamedTuple):
    children: tuple[Child, ...]  # at least one, in order; two may share a name
    skipped: tuple[Skipped, ...]


def read_register_file(path: str) -> Register:
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return read_register_text(file.read())
    except OSError as error:
        raise UserError(f"Could not open {path}. Check its name and try again.") from error


def read_register_text(text: str) -> Register:
    children = tuple(Child(line.strip()) for line in text.splitlines() if line.strip())
    if not children:
        raise UserError("I found no names. Type or paste them, one on each line.")
    return Register(children, ())
