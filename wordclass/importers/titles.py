"""Finds the lines that are headings only by their place, or by how the rest are written."""

from collections.abc import Sequence
from typing import NamedTuple

from wordclass.importers.characters import has_digit, is_all_capitals, is_capitalised
from wordclass.importers.cue_words import (
    ARTICLES,
    CALENDAR,
    GOOD_WISHES,
    LABELS,
    LINKS,
    OPENING_SECTIONS,
    REMARKS,
    SECTIONS,
    SENTENCE_OPENERS,
    WEEKDAYS,
    words_of,
)
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.headings import is_heading, is_label
from wordclass.importers.imported import Skipped
from wordclass.importers.punctuation import LONGEST_PHRASE, cut, word_count
from wordclass.importers.sentences import SENTENCE, is_aside
from wordclass.importers.surroundings import COMMENT, RULE, SIGNATURE

HEADER = "a column's header"
SAMPLE = 500
SHORTEST_SHOUTED_TITLE = 5  # letters: NASA and TRUE are words
ALWAYS_SECTIONS = ("review", "challenge")  # even with no words beneath them
FIRST_LINE_HEADERS = ("word", "words", "spellings")


class Habits(NamedTuple):
    """How most of the lines are written."""

    lower_case: bool
    all_capitals: bool
    with_clues: bool
    several_a_line: bool
    double_spaced: bool


def habits_of(passage: Passage) -> Habits:
    lines = [line for line in passage[:SAMPLE] if isinstance(line, Line) and has_text_to_read(line)]
    words = [
        piece
        for line in lines
        for piece in cut(line.text[:SAMPLE])
        if piece.lower() not in SECTIONS
    ]

    def most(answers: Sequence[bool]) -> bool:
        return 2 * sum(answers) > len(answers)

    return Habits(
        lower_case=bool(words) and not most([not word[0].islower() for word in words]),
        all_capitals=most([is_all_capitals(word) for word in words]),
        with_clues=most([bool(line.clue) for line in lines for _ in cut(line.text[:SAMPLE])]),
        several_a_line=most([_has_several(line) for line in lines]),
        double_spaced=most([line.after_gap for line in lines[2:]]),
    )


def _has_several(line: Line) -> bool:
    if line.kind is not Kind.TEXT or line.clue or " " not in line.text:
        return False
    first, _, rest = line.text.partition(" ")
    if first.lower() in ARTICLES and " " not in rest:
        return False  # le chat, der Hund
    pieces = cut(line.text)
    return len(pieces) == 1 and word_count(pieces[0]) > 1


def mark_titles(passage: Passage) -> None:
    habits = habits_of(passage)
    very_first = at_top = True
    for place, line in enumerate(passage):
        if isinstance(line, Skipped):
            very_first &= line.reason == COMMENT
            continue
        if line.kind is Kind.PART:
            very_first = at_top = True
            continue
        if has_text_to_read(line) and line.kind is not Kind.WORD:
            if very_first and _is_header(line):
                passage[place] = line.skipped(HEADER)
            elif line.kind is Kind.TITLE or is_capitalised(line.text):
                passage[place] = _judged(line, _Setting(passage, place, very_first, at_top), habits)
        very_first = False
        at_top &= not has_text_to_read(passage[place])


def _is_header(line: Line) -> bool:
    header = line.text.strip('",; ').lower()
    return line.kind is not Kind.ITEM and not line.clue and header in FIRST_LINE_HEADERS


class _Setting(NamedTuple):
    passage: Passage
    place: int
    very_first: bool
    at_top: bool  # no words come before it

    @property
    def under_heading(self) -> bool:
        above = self.passage[self.place - 1]
        return self.place > 0 and isinstance(above, Line) and above.kind is Kind.HEADING

    @property
    def under_sentence(self) -> bool:
        above = self.passage[self.place - 1]
        return self.place > 0 and isinstance(above, Skipped) and above.reason == SENTENCE

    def below(self, count: int = 1) -> Passage:
        return self.passage[self.place + 1 : self.place + 1 + count]


def _judged(line: Line, setting: _Setting, habits: Habits) -> Line | Skipped:
    if reason := _reason_it_is_an_aside(line, setting, habits):
        whole = f"{line.text}: {line.clue}" if line.clue else line.text
        return Skipped(line.where, whole, reason)
    if line.clue:
        whole = f"{line.text} - {line.clue}"
        numbered = is_label(whole) and (line.text.lower() in LABELS or is_heading(line.clue))
        named = (numbered or line.text.lower() in OPENING_SECTIONS) and not habits.with_clues
        if line.kind is not Kind.ITEM and (named or _is_above_capitals(line, setting)):
            return Line(line.where, whole, Kind.HEADING)
        return line
    if line.kind is not Kind.ITEM and _is_title(line, setting, habits):
        return line._replace(kind=Kind.HEADING)
    if is_aside(line.text) and not habits.several_a_line:
        return line.skipped(SENTENCE)
    return line


def _reason_it_is_an_aside(line: Line, setting: _Setting, habits: Habits) -> str:
    if line.kind is Kind.ITEM or not habits.lower_case:
        return ""
    if line.text.lower() in GOOD_WISHES:
        return "a remark"
    if SIGNATURE.match(line.text) and not line.clue and len(cut(line.text)) == 1:
        set_apart = line.after_gap or line.kind is Kind.TITLE or setting.under_sentence
        return "somebody's name" if set_apart else ""
    if line.clue and not habits.with_clues:
        remark = line.text.lower() in REMARKS or not line.text.split()[-1][0].isupper()
        return "a remark" if remark or _is_task_for_a_day(line) else ""
    return ""


def _is_task_for_a_day(line: Line) -> bool:
    """ "Monday: Write each word twice." sets homework. A sentence for the word would use it."""
    day, words = line.text.lower(), words_of(line.clue)
    return day in WEEKDAYS and day not in words and not SENTENCE_OPENERS.isdisjoint(words[:1])


def _is_title(line: Line, setting: _Setting, habits: Habits) -> bool:
    text = line.text.strip('",; ')
    pieces, words = cut(text), words_of(text)
    if line.kind is Kind.TITLE:
        return is_capitalised(text) or (len(pieces) == 1 and len(words) > 1)
    if _is_above_capitals(line, setting):
        return True
    if len(pieces) != 1 or CALENDAR.issuperset(words):
        return False
    unlike_the_rest = habits.lower_case or (habits.all_capitals and not is_all_capitals(text))
    if unlike_the_rest and text.lower() in (OPENING_SECTIONS if setting.at_top else SECTIONS):
        return bool(setting.below()) or text.lower() in ALWAYS_SECTIONS
    if has_digit(text):
        return " " in text and text[0].isalpha() and "/" not in text
    if habits.lower_case and setting.under_heading and _is_no_entry(text) and _is_title_case(text):
        return True
    if not (setting.at_top or (line.after_gap and not habits.double_spaced)):
        return False
    if habits.several_a_line and len(words) > 1 and not _is_title_case(text):
        return False
    return _stands_out(text, setting, habits)


def _stands_out(text: str, setting: _Setting, habits: Habits) -> bool:
    """For a capitalised line at the top of a list, or after a gap in it."""
    below = next(iter(setting.below()), None)
    if below is None:
        return False
    if not isinstance(below, Line):
        underlined = below.reason == RULE
        return underlined or (setting.at_top and habits.lower_case and " " in text)
    gap_below = below.after_gap and not habits.double_spaced
    if below.kind is Kind.ITEM or (below.kind is Kind.HEADING and setting.at_top):
        return True
    if not habits.lower_case:
        return setting.at_top and gap_below and not habits.several_a_line
    if word_count(text) > 1 and "/" not in text:
        return setting.very_first or gap_below or not setting.at_top or _is_no_entry(text)
    shouted = is_all_capitals(text) and len(text) >= SHORTEST_SHOUTED_TITLE and text != "FALSE"
    return shouted or (setting.at_top and gap_below)


def _is_no_entry(text: str) -> bool:
    """Unlike "New York", "At the Farm" could only be a title."""
    words = words_of(text)
    return len(words) > LONGEST_PHRASE or (len(words) > 1 and words[0] in LINKS)


def _is_title_case(text: str) -> bool:
    return all(is_capitalised(word) or word in LINKS for word in text.split())


def _is_above_capitals(line: Line, setting: _Setting) -> bool:
    """Tux Typing's lists are in capitals, under a title that is not."""
    if not setting.at_top or is_all_capitals(line.text):
        return False
    below = [other.text for other in setting.below(SAMPLE) if has_text_to_read(other)]
    below = [text for text in below if text.lower() not in SECTIONS or text.isupper()]
    return len("".join(below)) > 2 and all(map(is_all_capitals, below))
