"""Turns one piece of a line into the words that it stands for."""

import re
from collections.abc import Iterator

from wordclass.importers.characters import (
    DASHES,
    QUOTES,
    has_digit,
    has_letter,
    is_capitalised,
    is_letters,
    one_line,
    with_plain_apostrophes,
)
from wordclass.importers.headings import is_label
from wordclass.importers.imported import Skipped
from wordclass.importers.numbering import unnumbered
from wordclass.importers.punctuation import BRACKETS, LONGEST_PHRASE, cut
from wordclass.importers.surroundings import NUMBER

LONGEST_WORD = 1000
LONGEST_STEM = 60
MOST_BRACKETS = 4

ADDRESS = re.compile(r"\w@\w|://|\bwww\.|\w\.(?:com|org|net|edu|gov|sch|co|uk|io)\b")
_BETWEEN_CHOICES = re.compile("/| & | OR ")
_SOUND = re.compile(r"/\w+/|[aeiou][-_]e")
_TRAILING_NUMBER = re.compile(r"\s\d[\d/.%:-]*$")
_ENDINGS = re.compile(r"[,;/ ]")
_JOINERS = re.compile(r"[-' ]|(?<=\b\w)\.|(?<=\b[A-Z]\w)\.|(?<=\bMrs)\.")
_PARTS_OF_SPEECH = ("noun", "verb", "adj", "adjective", "adverb", "plural")


def entries_in(piece: str, where: str) -> Iterator[str | Skipped]:
    """The words, and whatever else the piece held."""
    piece = unnumbered(piece.lstrip(QUOTES + "#") or piece) or piece
    if ADDRESS.search(piece):
        yield Skipped(where, piece, "a web or e-mail address")
    elif not has_letter(piece):
        if has_digit(piece):
            yield Skipped(where, piece, NUMBER)
    elif is_capitalised(piece) and _TRAILING_NUMBER.search(piece) and is_label(piece):
        yield Skipped(where, piece, NUMBER)
    elif _SOUND.fullmatch(piece):
        yield Skipped(where, piece, "a sound, not a word")
    else:
        if number := _TRAILING_NUMBER.search(piece):
            yield Skipped(where, number[0].strip(), NUMBER)
            piece = piece[: number.start()]
        for choice in [piece] if has_digit(piece) else cut(piece, _BETWEEN_CHOICES):
            yield from _expanded(choice, where)


def _expanded(text: str, where: str) -> Iterator[str | Skipped]:
    """accident(ally) and equip (-ped, -ment) give each form; other brackets are notes."""
    brackets = list(BRACKETS.finditer(text))
    bare = BRACKETS.sub("", text)
    forms = [bare] if has_letter(bare) else []
    for bracket in brackets:
        endings = []
        if len(brackets) <= MOST_BRACKETS and 0 < len(bare) <= LONGEST_STEM:
            endings = _endings(bracket, text)
        if endings:
            before = BRACKETS.sub("", text[: bracket.start()])
            forms += [before + ending + bare[len(before) :] for ending in endings]
        else:
            yield Skipped(where, bracket[0].strip(), "a note in brackets")
    for form in forms:
        word = trimmed(form)
        fault = fault_in(word)
        yield Skipped(where, form.strip(), fault) if fault else word


def _endings(bracket: re.Match[str], text: str) -> list[str]:
    inside = bracket[0].strip()[1:-1].strip()
    endings = [ending.lstrip(DASHES) for ending in _ENDINGS.split(inside) if ending.strip(DASHES)]
    if bracket.start():
        attached = bracket[0][0] == "(" and " " not in inside.replace(", ", ",")
        meant = inside.startswith(tuple(DASHES)) or (attached and inside not in _PARTS_OF_SPEECH)
    else:
        meant = text[bracket.end() : bracket.end() + 1].isalpha()  # (un)happy
    letters = all(is_letters(ending.lstrip("'’")) for ending in endings)
    return endings if meant and letters else []


def trimmed(text: str) -> str:
    word = with_plain_apostrophes(one_line(text))
    word = word.lstrip(f" *¿¡{QUOTES}").rstrip(f" *.?!†{QUOTES}")
    if len(word) > 2 and word[0] == word[-1] == "'":
        return word[1:-1].strip(" .")
    return word


def fault_in(word: str) -> str:
    """Why this cannot be an entry, or nothing if it can."""
    if len(word) > LONGEST_WORD:
        return "too long to be a word"
    if word.count(" ") >= LONGEST_PHRASE:
        return "more than three words"
    if has_digit(word):
        return "has a number in it"
    if "\ufffd" in word:
        return "has a letter that was lost when the file was saved"
    if not is_letters(_JOINERS.sub("", word)):
        return "has a symbol in it"
    if any(part[0] == "-" or part[-1] == "-" for part in word.split()):
        return "part of a word"
    return ""
