"""Tells a sentence from a list of words, and a word from its clue."""

import re

from wordclass.importers.characters import has_letter, is_capitalised, one_line
from wordclass.importers.cue_words import LINKS, SENTENCE_OPENERS, words_of
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.punctuation import (
    CLUE_MARK,
    LONGEST_PHRASE,
    SEPARATOR,
    cut,
    cut_once,
    longest_phrase,
    masked,
    word_count,
)

SENTENCE = "a sentence"
SHORTEST_WRAPPED_LINE = 40
FEWEST_IN_LONG_SENTENCE = 8
FEWEST_IN_PHRASE_LIST = 5

STOP = re.compile(
    r"(?<![.\d])(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\.\w)\.[\"”’']?(?=\s|$)"
    r"|(?<=\w \d)\.$|(?<=\d\d)\.$|[!?]"
)
_BREAK = re.compile(f"{SEPARATOR.pattern}|{STOP.pattern}")
_WORD_THEN_EXAMPLE = re.compile(r"([\w'’-]+)\. +(\S+ .+[.!?])")
_ENDS = (".", "!", "?", ":", '"', "”")


def is_sentence(text: str) -> bool:
    if " " not in text:
        return is_capitalised(text) and text.endswith("!")
    counts = [word_count(piece) for piece in cut(text, _BREAK)]
    longest, singles = max(counts, default=0), counts.count(1)
    if len(counts) > 2 and singles / len(counts) > (0.7 if longest > LONGEST_PHRASE else 0.5):
        return False
    if not STOP.search(masked(text)):
        if len(counts) >= FEWEST_IN_PHRASE_LIST:
            return False
        return longest > LONGEST_PHRASE and is_capitalised(text) and _opens_a_sentence(text)
    if longest <= 1:
        return is_capitalised(text) and text.endswith("!")
    exclaimed = text.endswith(("!", "?")) and len(counts) <= 2
    return longest > LONGEST_PHRASE or is_capitalised(text) or exclaimed


def is_aside(text: str) -> bool:
    """True of a run of words that has some small ones, but too few for a row of sight words."""
    words = words_of(text)
    if len(words) <= LONGEST_PHRASE or len(cut(text)) > 1 or words[0] == "i":
        return False
    return 0 < sum(word in LINKS for word in words) <= len(words) / 2


def reads_as_prose(text: str) -> bool:
    """True of a sentence, and of a definition that has no full stop."""
    return " " in text and (longest_phrase(text) > LONGEST_PHRASE or is_sentence(text))


def _opens_a_sentence(text: str) -> bool:
    """A row of sight words may start in the same way, but is nearly all small words."""
    words = words_of(text)
    links = sum(word in LINKS for word in words[1:])
    if not 0 < links <= 0.7 * len(words):
        return False
    long = (
        len(words) >= FEWEST_IN_LONG_SENTENCE and links > 1 and words[0] not in ("words", "adding")
    )
    return long or words[0] in SENTENCE_OPENERS


def separate_clues_and_sentences(passage: Passage) -> None:
    unfinished = False
    for place, line in enumerate(passage):
        runs_on, unfinished = unfinished, False
        if not isinstance(line, Line) or line.text.isalpha() or not has_text_to_read(line):
            continue
        if not (runs_on and _continues(line)):
            if with_clue := _with_clue(line):
                passage[place] = with_clue
                continue
            if not is_sentence(line.text) or _is_phrase_with_a_stop(line):
                continue
        passage[place] = line.skipped(SENTENCE)
        unfinished = len(line.text) >= SHORTEST_WRAPPED_LINE and not line.text.endswith(_ENDS)


def _continues(line: Line) -> bool:
    """E-mail and PDF break a sentence across lines."""
    if line.after_gap or line.kind is not Kind.TEXT:
        return False
    if longest_phrase(line.text) > LONGEST_PHRASE:
        return bool(STOP.search(line.text)) or not LINKS.isdisjoint(words_of(line.text))
    pieces = cut(line.text)
    return bool(STOP.search(line.text)) and sum(" " not in piece for piece in pieces) <= 2


def _is_phrase_with_a_stop(line: Line) -> bool:
    listed = line.kind in (Kind.ITEM, Kind.WORD)
    return listed and line.text.endswith(".") and line.text.count(" ") == 1


def _with_clue(line: Line) -> Line | None:
    example = _WORD_THEN_EXAMPLE.fullmatch(line.text)  # caught. I caught the ball.
    if example and example[1].lower() in words_of(example[2]) and is_sentence(example[2]):
        return line._replace(text=example[1], clue=one_line(example[2]))
    head, mark, clue = cut_once(line.text, CLUE_MARK)
    if mark == "=" and "+" in head and clue.isalpha():  # hop + ing = hopping
        return line._replace(text=clue, clue=line.clue or head)
    if not mark or reads_as_prose(head):
        if mark and not is_capitalised(head) and not STOP.search(line.text):
            return line._replace(text=head, clue=one_line(clue))
        head, mark, clue = cut_once(line.text, SEPARATOR)
        if not _is_example_after_separator(head, mark, clue):
            return None
    if not head:
        return None
    kept = one_line(clue) if has_letter(clue) or clue[:1].isdigit() else ""
    return line._replace(text=head, clue=" ".join(filter(None, (kept, line.clue))))


def _is_example_after_separator(head: str, mark: str, rest: str) -> bool:
    """ "because<TAB>I was late." is a word and its clue; "Also, bring a coat." is not."""
    if not rest or reads_as_prose(head) or not reads_as_prose(cut_once(rest, SEPARATOR)[0]):
        return False
    if mark in (",", ";"):
        return (is_capitalised(rest) and head.lower() in rest.lower()) or (
            not is_capitalised(head) and is_capitalised(rest)
        )
    return is_sentence(rest) or not LINKS.isdisjoint(words_of(rest))
