"""Tells a sentence from a list of words, and a word from its clue."""

import re

from wordclass.importers.characters import has_letter, is_capitalised, is_letters, one_line
from wordclass.importers.cue_words import LINKS, SENTENCE_OPENERS, WEEKDAYS, words_of
from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.imported import Skipped
from wordclass.importers.punctuation import (
    CLUE_MARK,
    FIRST_BREAK,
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
SHORTEST_WRAPPED_CLUE = 20
FEWEST_IN_LONG_SENTENCE = 8
FEWEST_IN_PHRASE_LIST = 5
FEWEST_CARDS = 3
LONGEST_SIGHT_WORD = 6

STOP = re.compile(
    r"(?<![.\d])(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\.\w)\.[\"”’']?(?=\s|$)"
    r"|(?<=\w \d)\.$|(?<=\d\d)\.$|[!?]"
)
_BREAK = re.compile(f"{SEPARATOR.pattern}|{STOP.pattern}")
_WORD_THEN_EXAMPLE = re.compile(r"([\w'’-]+)(\.?) +([\w\"“]\S* .+[.!?])(?: +\1\.?)?")
_WORD_THEN_DEFINITION = re.compile(
    r"([\w'’-]+ \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)) +(\w[^()]* [^()]+)"
)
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


def with_clues_from_below(passage: Passage) -> Passage:
    """Flash cards copied from a web page come as a word, then its meaning on the next line."""
    joined: Passage = []
    place = 0
    while place < len(passage):
        end = place
        while end + 1 < len(passage) and _is_card(passage[end], passage[end + 1]):
            end += 2
        fronts, backs = passage[place:end:2], passage[place + 1 : end : 2]
        prose = sum(map(_explains, fronts, backs))
        if len(backs) >= FEWEST_CARDS and 2 * prose > len(backs):
            for front, back in zip(fronts, backs, strict=True):
                joined.append(Line(front.where, front.text, Kind.ITEM, one_line(back.text)))
        else:
            end = max(end, place + 1)
            joined += passage[place:end]
        place = end
    return joined


def _explains(front: Line | Skipped, back: Line | Skipped) -> bool:
    """Under a name such as "Red", a run of short words is a row of sight words."""
    words = words_of(back.text)
    may_define = len(words) > LONGEST_PHRASE and not LINKS.isdisjoint(words)
    is_row = is_capitalised(front.text) and all(len(word) <= LONGEST_SIGHT_WORD for word in words)
    return is_sentence(back.text) or (may_define and not is_row)


def _is_card(front: Line | Skipped, back: Line | Skipped) -> bool:
    if " " not in back.text or not isinstance(front, Line) or not isinstance(back, Line):
        return False
    if (
        not has_text_to_read(front)
        or front.clue
        or back.clue
        or back.kind not in (Kind.TEXT, Kind.ROW)
    ):
        return False
    is_word = is_letters(re.sub("['’-]", "", front.text)) and front.text.lower() not in WEEKDAYS
    return is_word and " " in cut_once(back.text, FIRST_BREAK)[0]


def separate_clues_and_sentences(passage: Passage) -> None:
    unfinished = False
    for place, line in enumerate(passage):
        runs_on, unfinished = unfinished, False
        if not isinstance(line, Line) or line.text.isalpha() or not has_text_to_read(line):
            continue
        above = passage[place - 1]
        if place and isinstance(above, Line) and _ends_the_clue(above, line):
            passage[place - 1] = above._replace(clue=f"{above.clue} {one_line(line.text)}")
            passage[place] = line.skipped("the rest of the clue above")
            continue
        if not (runs_on and _continues(line)):
            if with_clue := _with_clue(line):
                passage[place] = with_clue
                continue
            if not is_sentence(line.text) or _is_phrase_with_a_stop(line):
                continue
        passage[place] = line.skipped(SENTENCE)
        unfinished = len(line.text) >= SHORTEST_WRAPPED_LINE and not line.text.endswith(_ENDS)


def _ends_the_clue(above: Line, line: Line) -> bool:
    """A PDF breaks a long meaning across lines, and only the first has a number."""
    is_cut_off = len(above.clue) >= SHORTEST_WRAPPED_CLUE and not above.clue.endswith(_ENDS)
    if not is_cut_off or (above.kind, line.kind) != (Kind.ITEM, Kind.TEXT) or line.after_gap:
        return False
    if is_capitalised(line.text) or " " not in line.text or _with_clue(line):
        return False
    return above.clue.endswith((" a", " an", " the", " of")) or is_aside(line.text)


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
    if example := _WORD_THEN_EXAMPLE.fullmatch(line.text):  # caught. I caught the ball.
        word, stop, sentence = example.groups()
        set_apart = stop or (word.islower() and is_capitalised(sentence))
        if set_apart and word.lower() in words_of(sentence) and is_sentence(sentence):
            return line._replace(text=word, clue=one_line(sentence))
    if defined := _WORD_THEN_DEFINITION.fullmatch(line.text):  # arid (adj.) very dry
        return line._replace(text=defined[1], clue=one_line(defined[2]))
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
