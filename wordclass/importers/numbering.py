"""Takes the numbers and bullets off a list's lines."""

import re

from wordclass.importers.characters import DASHES, has_letter, is_capitalised
from wordclass.importers.cue_words import ABOUT_LISTS, DATE_WORDS, LABELS, words_of
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.punctuation import CLUE_MARK, SYMBOLS, cut
from wordclass.importers.surroundings import NUMBER

SAMPLE = 200

_SUFFIX = (
    r"(?:s|es|ed|d|er|est|ing|ly|ally|y|ey|le|el|al|il|ful|less|ness|ment|[ai]bl[ey]|[ae]n[ct][ey]?"
    r"|[a-z]{0,2}[ts]ion|cian|[ct]ial|[ct]?[ie]?ous|[st]ure|ough|d?ge|tch|ck|fer|ies|ied|gue|que)\b"
)
_NUMBER = r"\(\d{1,6}\)|\[\d{1,6}\]|\d{1,6} ?(?:\.\)|\.-|[.):])(?!\d)"
_LETTER = r"\(?(?:[a-zA-Z]|[ivx]{2,5})\)(?!\w\b)|(?:[a-zA-Z]|[ivx]{2,5})\.(?=\s)"
# Word's hollow, square, arrow and tick bullets paste as a letter and a tab.
_BULLET = rf"[{SYMBOLS}·*+>§]|\[[ x]?\]|[oØüv](?=\t)|[{DASHES}](?!{_SUFFIX})"
_MARKERS = re.compile(
    rf"(?:(?:{_NUMBER}|\d{{1,6}} ?[{DASHES}](?=\s)|{_LETTER}|{_BULLET})\s*){{1,6}}"
)
_BARE_NUMBER = re.compile(r"\d{1,6}\s+(?=[^\W\d_]|[\"“'‘])")
_LEADING_NUMBER = re.compile(r"\(?(\d{1,6})")
_LATER_MARKER = re.compile(rf"\s(?:{_NUMBER}|\(?[a-z]\))\s*(?=[^\W\d_])")
_LATER_BARE_NUMBER = re.compile(r"\s\d{1,6} (?=[^\W\d_])")
_LATER_DASH = re.compile(rf"\s[{DASHES}]\s")
_FRAMED = re.compile(rf"([{SYMBOLS}])+ *\w[^{SYMBOLS}]*\1+")
_SCORE = re.compile(r"\d+ (?:points|marks)")
_COUNTED = re.compile(r"([^\W\d_]+) \d[\d/.]*")


def without_marker(piece: str) -> str:
    marker = _MARKERS.match(piece)
    return piece[marker.end() :] if marker else piece


def unnumbered(text: str) -> str:
    """The text without its markers; those after the first become tabs."""
    if bare := _BARE_NUMBER.match(text):
        rest = text[bare.end() :]
        return rest if CLUE_MARK.search(rest) else _LATER_BARE_NUMBER.sub("\t", rest)
    rest = without_marker(text)
    if rest == text:
        return text
    if text[0] in DASHES:
        items = cut(rest, _LATER_DASH)
        if len(items) > 2 and all(item.count(" ") <= 1 for item in items):
            return "\t".join(items)
    return rest if CLUE_MARK.search(rest) else _LATER_MARKER.sub("\t", rest)


def remove_numbering(passage: Passage) -> None:
    counted = _words_have_counts(passage)
    numbers = [_number_of(line) for line in passage]
    for place, line in enumerate(passage):
        if not isinstance(line, Line) or line.text.isalpha() or not has_text_to_read(line):
            continue
        if counted and _COUNTED.fullmatch(line.text):
            passage[place] = line._replace(text=line.text.replace(" ", "\t"))
            continue
        if _BARE_NUMBER.match(line.text) and _is_date_or_amount(line.text):
            nearby = numbers[max(0, place - 1) : place + 2]
            if numbers[place] - 1 not in nearby and numbers[place] + 1 not in nearby:
                if _SCORE.fullmatch(line.text):
                    passage[place] = line.skipped(NUMBER)
                continue
        text = unnumbered(line.text)
        if _FRAMED.fullmatch(line.text) and is_capitalised(text):  # ★ Spellings ★ is no bullet
            passage[place] = line._replace(text=text.rstrip(f" {line.text[0]}"))
        elif text != line.text and has_letter(text):
            passage[place] = line._replace(text=text, kind=Kind.ITEM)


def _number_of(line: object) -> int:
    number = _LEADING_NUMBER.match(line.text) if isinstance(line, Line) else None
    return int(number[1]) if number else -2


def _is_date_or_amount(text: str) -> bool:
    """ "3 March" and "100 Sight Words" keep their number, unless it is one of a sequence."""
    if _LATER_BARE_NUMBER.search(text):
        return False
    if _SCORE.fullmatch(text):
        return True
    words = words_of(text)
    return bool(words) and (words[0] in DATE_WORDS or words[-1] in ABOUT_LISTS)


def _words_have_counts(passage: Passage) -> bool:
    """In "the 812", "year 97"... each number is a count or a mark, and makes no heading."""
    lines = [line.text for line in passage[:SAMPLE] if isinstance(line, Line)]
    counted = {match[1] for match in map(_COUNTED.fullmatch, lines) if match}
    ordinary = [word for word in counted if word.lower() not in LABELS | ABOUT_LISTS | DATE_WORDS]
    return bool(ordinary) and 2 * len(counted) > max(2, len(lines))
