"""Cuts a line at its separators, spaces or clue mark, but never inside brackets."""

import re

from wordclass.importers.characters import DASHES

LONGEST_PHRASE = 3

# Arrows, boxes, ticks, stars, emoji, and the private letters that Word's bullets paste as.
SYMBOLS = "•‣⁃∙\u2190-\u21ff\u2500-\u27bf\u2b00-\u2bff\uf000-\uf8ff\U0001f000-\U0001faff"
BRACKETS = re.compile(r" {0,3}[(\[][^()\[\]]*[)\]]")
BLANK = r"_{2,}|\.{3,}|…"
SEPARATOR = re.compile(rf"[,;\t|{SYMBOLS}]| {{2,}}| [·*] | ?-?> |{BLANK}")
SPACE = re.compile(r"(?<![/ ]) (?![/ ])")
CLUE_MARK = re.compile(rf"\s[{DASHES}]{{1,2}}\s|[{DASHES}]\s(?=\w+ )|\s[–—]|—|:(?!//|\d\d)|=")
FIRST_BREAK = re.compile(f"{SEPARATOR.pattern}|{CLUE_MARK.pattern}")


def masked(text: str) -> str:
    """The text with each bracket blanked out, character for character."""
    if "(" not in text and "[" not in text:
        return text
    return BRACKETS.sub(lambda bracket: "\0" * len(bracket[0]), text)


def cut(text: str, at: re.Pattern[str] = SEPARATOR) -> list[str]:
    pieces, start = [], 0
    for mark in at.finditer(masked(text)):
        pieces.append(text[start : mark.start()])
        start = mark.end()
    pieces.append(text[start:])
    return list(filter(None, map(str.strip, pieces)))


def cut_once(text: str, at: re.Pattern[str]) -> tuple[str, str, str]:
    """Like `str.partition`, with every part trimmed."""
    mark = at.search(masked(text))
    if not mark:
        return text, "", ""
    return text[: mark.start()].strip(), mark[0].strip() or " ", text[mark.end() :].strip()


def word_count(piece: str) -> int:
    """A bracket or a slash belongs to the word before it, and a number is not a word."""
    if " " not in piece:
        return 1
    return sum(not word[0].isdigit() for word in cut(piece, SPACE))


def longest_phrase(text: str) -> int:
    return max(map(word_count, cut(text)), default=0)
