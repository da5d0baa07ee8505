"""Finds the lines that are headings by their own wording, wherever they stand."""

import re

from wordclass.importers.characters import DASHES, QUOTES, has_digit, is_capitalised
from wordclass.importers.cue_words import (
    ABOUT_LISTS,
    DATE_WORDS,
    GRAPHEMES,
    LABELS,
    LINKS,
    OPENING_SECTIONS,
    WEEKDAYS,
    words_of,
)
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.imported import Skipped
from wordclass.importers.numbering import unnumbered
from wordclass.importers.punctuation import (
    BRACKETS,
    CLUE_MARK,
    FIRST_BREAK,
    LONGEST_PHRASE,
    cut,
    cut_once,
    word_count,
)
from wordclass.importers.sentences import SENTENCE, STOP, is_aside, is_sentence, reads_as_prose

LONGEST_HEADING = 12  # words
LONGEST_LEAD_IN = 6  # words before a colon that still make a name for a list
FEWEST_LISTED = 3

_COUNT = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_SPELLED_LABEL = re.compile(rf"([A-Z]\w+) (?:(?i:{_COUNT})|[A-H]|[IVX]{{1,4}})$")
_ORDINAL_LABEL = re.compile(r"(?:First|Second|Third|Fourth|Fifth|Sixth) (?:Grade|Term|Week)$")
_CODE = re.compile(r"\b(?:[YPWT]|KS|CE|CM) ?\d|\b(?i:w/[cbe])\b")
_LEADING_LABEL = re.compile(rf"[^\W\d_]+ \d+[{DASHES}\s,;|.)]+")
_AFFIX = re.compile(
    rf"(?:^|\s)(?:[{DASHES}][a-z]+|[a-z]+[{DASHES}](?:\s|$)|/\w+/|['‘]\w{{1,4}}['’])"
)
_SOUND = re.compile(r"(?:Short|Long|Silent|Soft|Hard|Magic|Double) ['‘]?[a-zA-Z]\b(?!\w| \w+$)")
_SOUND_IN_SLASHES = re.compile(r"(?:^| )/\w{1,4}/ (?:sounds?|spelt|spelled)\b")
_METHOD = re.compile(r"(?i)look\W+(?:say\W+)?(?:and )?cover\W+(?:and )?write\W+(?:and )?check")
_DASH = re.compile(rf" [{DASHES}] ")
_FIRST_NUMBER = re.compile(r"\s(?=1[.)] ?[^\W\d_][^\d]{0,40}\s2[.)])")
_COLON = re.compile(r":(?!//|\d\d)")
_LEAD_IN = re.compile(
    r"(?i)([^,:]{0,80}\b(?:words|spellings)\b[^,:.]{0,40} (?:are|will be)) (?=(?:[\w'’-]+, ){2})"
)


def is_label(text: str) -> bool:
    """A label with a number or a date: Week 3, Year 4 spellings, Group B, 14 March."""
    if spelled := _SPELLED_LABEL.match(text):
        return spelled[1].lower() in LABELS
    if _ORDINAL_LABEL.match(text):
        return True
    if not has_digit(text) or "@" in text or "www." in text or "://" in text:
        return False
    words = words_of(text)
    if not is_capitalised(text):
        words = words[:LONGEST_PHRASE]
    cued = any(word in LABELS or word in ABOUT_LISTS or word in DATE_WORDS for word in words)
    return cued or bool(_CODE.search(text))


def is_heading(text: str) -> bool:
    """Judged by what comes before the first comma or clue mark."""
    if _METHOD.match(text):
        return True
    first, _, rest = cut_once(text.strip(QUOTES), FIRST_BREAK)
    first = BRACKETS.sub("", first) if word_count(first) == 1 and first.islower() else first
    words = words_of(BRACKETS.sub("", first))
    if len(words) > LONGEST_HEADING or _is_more_sentence_than_heading(text, words):
        return False
    if is_label(first) or _SOUND_IN_SLASHES.search(first):
        return True
    if not is_capitalised(first):
        return len(words) == 1 and bool(_AFFIX.fullmatch(first)) and first[0] not in "'‘"
    if len(words) == 1:
        return is_capitalised(rest) and bool(_LEADING_LABEL.match(rest + " ")) and is_label(rest)
    plain = BRACKETS.sub("", first)
    return not ABOUT_LISTS.isdisjoint(words) or bool(_AFFIX.search(plain) or _SOUND.match(plain))


def _is_more_sentence_than_heading(text: str, first_words: list[str]) -> bool:
    return len(first_words) > 2 and is_sentence(text) and not LINKS.isdisjoint(first_words)


def with_headings(passage: Passage) -> Passage:
    """Mark each heading, and give the words that follow one on its line a line of their own."""
    marked: Passage = []
    words_below = False
    for line in reversed(passage):
        if isinstance(line, Skipped) or line.text.isalpha() or not _may_head(line):
            marked.append(line)
        else:
            marked += reversed(_divided(line, words_below))
        if isinstance(marked[-1], Line) and not _is_remark(marked[-1]):
            words_below = has_text_to_read(marked[-1])
    return marked[::-1]


def _is_remark(line: Line) -> bool:
    """A sentence, or an aside with no full stop: "PE kits needed on Tuesday"."""
    if line.kind is Kind.TEXT and is_capitalised(line.text) and not FIRST_BREAK.search(line.text):
        return is_sentence(line.text) or is_aside(line.text)
    return is_sentence(line.text)


def _may_head(line: Line) -> bool:
    return has_text_to_read(line) and line.kind is not Kind.WORD


def _divided(line: Line, words_below: bool) -> Passage:
    text = line.text.rstrip(f",;| \t*{QUOTES}").lstrip(QUOTES)
    if not words_below and (lead_in := _LEAD_IN.match(text)):  # The words are knee, knock, knit
        opening = line._replace(text=lead_in[1]).skipped(SENTENCE)
        return [opening, *_line_of(text[lead_in.end() :], line)]
    if (first := _FIRST_NUMBER.search(text)) and is_heading(label := text[: first.start()]):
        heading = line._replace(text=label, kind=Kind.HEADING)  # Lesson 5 1. next 2. end
        return [heading, *_line_of(text[first.end() :], line)]
    label, colon, rest = cut_once(text, _COLON)
    if not colon:  # These are for Friday - knee, knock, knit
        label, rest = _label_and_words(text)
        if rest and word_count(label) > LONGEST_PHRASE and not is_heading(label):
            return [line._replace(text=label).skipped(SENTENCE), *_line_of(rest, line)]
    if colon and (not rest or _introduces(label, rest, line.kind)):
        if rest and _is_subtitle(label, rest, words_below):
            label, rest = text, ""
        elif len(label.split()) > LONGEST_LEAD_IN and not is_label(label):
            return [line._replace(text=label).skipped(SENTENCE), *_line_of(rest, line)]
    elif is_heading(text) and not _is_listed_phrase(line):
        label, rest = (text, "") if words_below else _label_and_words(text)
    else:
        return [line]
    return [line._replace(text=label, kind=Kind.HEADING), *_line_of(rest, line)]


def _line_of(words: str, heading: Line) -> Passage:
    return [Line(heading.where, unnumbered(words), Kind.TEXT)] if words else []


def _is_listed_phrase(line: Line) -> bool:
    """ "4. Spelling Bee" and "Blood group - ..." are entries, though their words would head."""
    first, mark, rest = cut_once(line.text, CLUE_MARK)
    words = words_of(first)
    if has_digit(first) or not 2 <= len(words) <= LONGEST_PHRASE or _AFFIX.search(first):
        return False
    if words[0] == "words" or words[-1] in ("words", "spellings", "list") or is_label(first):
        return False
    defined = bool(mark) and reads_as_prose(rest) and not has_digit(rest)
    return defined or (line.kind is Kind.ITEM and (words[-1] != "group" or bool(line.clue)))


def _introduces(label: str, rest: str, kind: Kind) -> bool:
    """Whether "label: rest" is a heading and its words, or else a word and its clue."""
    if is_heading(label):
        return is_label(label) or not reads_as_prose(rest) or " " not in label or _names(label)
    if CLUE_MARK.search(label):
        return False
    pieces = cut(unnumbered(rest))
    singles = sum(word_count(piece) == 1 for piece in pieces)
    listed = singles > 1 and 2 * singles > len(pieces)
    if listed and label in GRAPHEMES:
        return all(re.search(label.replace("-", ".+"), piece.lower()) for piece in pieces)
    if word_count(label) > LONGEST_PHRASE:
        return listed or _names(label)
    if _names(label) or (is_capitalised(label) and label.lower() in OPENING_SECTIONS | WEEKDAYS):
        spaced = LINKS.isdisjoint(words_of(rest)) and not STOP.search(rest)
        return listed or (spaced and is_capitalised(label))
    return listed and singles >= FEWEST_LISTED and is_capitalised(label) and kind is not Kind.ITEM


def _names(label: str) -> bool:
    """True of "Challenge words", "This week's spellings are" and "Next week": words follow."""
    last_two = words_of(label)[-2:]
    if is_capitalised(label) and " ".join(last_two) in ("this week", "last week", "next week"):
        return True
    return not {"word", "words", "spellings", "mots", "wörter"}.isdisjoint(last_two)


def _is_subtitle(label: str, rest: str, words_below: bool) -> bool:
    """ "Week 3: silent letters", above its words, is all heading."""
    if is_heading(rest) or (words_below and GRAPHEMES.issuperset(cut(rest)) and is_heading(label)):
        return True
    if not words_below or len(cut(unnumbered(rest))) > 1 or STOP.search(rest):
        return False
    if word_count(rest) > LONGEST_PHRASE or _names(label):
        return not (ABOUT_LISTS.isdisjoint(words_of(rest)) and is_capitalised(rest) is False)
    return is_heading(label)


def _label_and_words(text: str) -> tuple[str, str]:
    """Split "Week 3 - knee, knock, knit", whose words count only if it has none beneath it."""
    label, _, rest = cut_once(text, _DASH)
    if not rest and (numbered := _LEADING_LABEL.match(text)):
        label, rest = numbered[0].rstrip(f" \t,;|.){DASHES}"), text[numbered.end() :]
    words = [piece for piece in cut(rest) if len(piece) > 2 and piece.isalpha() and piece.islower()]
    return (label, rest) if len(words) >= FEWEST_LISTED and not is_heading(rest) else (text, "")
