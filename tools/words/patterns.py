"""Expands the patterns in which our rulings are written."""

import re
from collections.abc import Iterable

from tools.words.forms import plural, with_ending
from wordclass.engine.errors import UserError

PATTERN = re.compile(r"!?(=[a-z]+|[a-z]+\+|\*?[a-z]+\*?)")
VERB_ENDINGS = ("ed", "ing")
ALL_ENDINGS = (*VERB_ENDINGS, "er", "ers", "y", "ier", "iest")


def check(patterns: Iterable[str]) -> None:
    for pattern in patterns:
        if not PATTERN.fullmatch(pattern):
            raise UserError(
                f"Cannot read the pattern {pattern!r}. Write word, =word, word+, word*, *word "
                "or *word*, in lower case, with ! in front to spare it."
            )


def expand(
    patterns: list[str], dictionary: Iterable[str], endings: tuple[str, ...] = ALL_ENDINGS
) -> set[str]:
    """The words that the patterns name, less those that a ! pattern names.

    Only a * looks in the dictionary. Plurals and endings are made by rule, as slang is in none.
    """
    check(patterns)
    lines = "\n" + "\n".join(dictionary) + "\n"
    named: set[str] = set()
    spared: set[str] = set()
    for pattern in patterns:
        words = _words(pattern.removeprefix("!"), lines, endings)
        (spared if pattern.startswith("!") else named).update(words)
    return named - spared


def _words(pattern: str, lines: str, endings: tuple[str, ...]) -> set[str]:
    word = pattern.strip("=+*")
    if pattern.startswith("="):
        return {word}
    if pattern.endswith("+"):
        return {word, plural(word), *(with_ending(word, ending) for ending in endings)}
    if "*" in pattern:
        return _matching(pattern, lines)
    return {word, plural(word)}


def _matching(pattern: str, lines: str) -> set[str]:
    """Searching one long string is many times faster than trying each word in turn."""
    before = "" if pattern.startswith("*") else "\n"
    after = "" if pattern.endswith("*") else "(?=\n)"
    ends = (match.end() for match in re.finditer(before + pattern.strip("*") + after, lines))
    return {lines[lines.rfind("\n", 0, end) + 1 : lines.find("\n", end)] for end in ends}
