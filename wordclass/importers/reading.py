"""The way in: a file, its bytes or pasted text becomes named lists."""

import os
from collections.abc import Callable

from wordclass.engine.errors import UserError
from wordclass.importers import opening
from wordclass.importers.characters import cleaned
from wordclass.importers.collecting import Collector, sections_of
from wordclass.importers.document import Document, Passage, Table
from wordclass.importers.entries import fault_in, trimmed
from wordclass.importers.imported import Imported, OnlyBlockedWordsError, Skipped
from wordclass.importers.lines import WordCutter
from wordclass.importers.refusals import NO_WORDS, PICTURE
from wordclass.importers.separators import separator_of, with_lined_up_tables
from wordclass.importers.tables import lines_of

__all__ = ["Imported", "Skipped", "read_bytes", "read_entry", "read_file", "read_text"]

UNNAMED = "Word list"


def read_file(
    path: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    """`split_on_spaces` is the preview's switch; None leaves it to the rules."""
    return read_bytes(opening.bytes_of(path), os.path.basename(path), is_blocked, split_on_spaces)


def read_bytes(
    data: bytes, name: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    """`name` is the file's name, with its ending."""
    document = opening.open_bytes(data, name, separator_of)
    return _imported(document, os.path.splitext(name)[0], is_blocked, split_on_spaces)


def read_text(
    text: str, name: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None = None
) -> Imported:
    """`name` names a list that has no heading."""
    return _imported(opening.open_text(text, separator_of), name, is_blocked, split_on_spaces)


def read_entry(text: str) -> str:
    """One word or short phrase that a teacher typed, tidied as it would be in a file."""
    word = trimmed(cleaned(text))
    if fault := fault_in(word) if word else "empty":
        raise UserError(f"I can't use that ({fault}). Type one word, or a phrase of two or three.")
    return word


def _imported(
    document: Document, name: str, is_blocked: Callable[[str], bool], split_on_spaces: bool | None
) -> Imported:
    def first_fit(*names: str) -> str:
        return next((name for name in names if name.strip() and not is_blocked(name)), UNNAMED)

    if document.exported and split_on_spaces is None:
        split_on_spaces = False
    cutter = WordCutter(_passage_of(document), split_on_spaces)
    title, sections = sections_of(cutter)
    if not any(section.words for section in sections):
        raise UserError(PICTURE if document.has_picture else NO_WORDS)
    collector = Collector(is_blocked, keep_capitals=document.exported)
    name = first_fit(document.title, name)
    for section in sections:
        collector.add(section, name)
    lists = tuple(collector.lists)
    whole = lists[0].name if len(lists) == 1 else first_fit(title, name)
    imported = Imported(whole, lists, tuple(collector.skipped), cutter.has_split_on_spaces)
    if not lists:
        raise OnlyBlockedWordsError(imported)
    return imported


def _passage_of(document: Document) -> Passage:
    passage: Passage = []
    for block in with_lined_up_tables(document.blocks):
        passage += lines_of(block) if isinstance(block, Table) else [block]
    return passage
