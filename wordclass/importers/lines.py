"""Applies the rules for lines in order, then cuts what is left into words."""

import re
from collections.abc import Iterator

from wordclass.importers.document import Kind, Line, Passage, has_text_to_read
from wordclass.importers.entries import ADDRESS, LONGEST_WORD, entries_in
from wordclass.importers.headings import with_headings
from wordclass.importers.imported import Skipped
from wordclass.importers.numbering import remove_numbering
from wordclass.importers.punctuation import LONGEST_PHRASE, SEPARATOR, SPACE, cut, word_count
from wordclass.importers.sentences import STOP, separate_clues_and_sentences, with_clues_from_below
from wordclass.importers.surroundings import skip_surroundings, without_message_marks
from wordclass.importers.titles import habits_of, mark_titles

_BETWEEN_WORDS = re.compile(rf"{SEPARATOR.pattern}|(?:{STOP.pattern})(?=\s)")
_LIST_PUNCTUATION = re.compile(r"[,;|\t]\s*\w")
_LAST_TWO = re.compile(r"(?:(\S+) )?(and|&|et|und|y) (\S+)")


class WordCutter:
    """Gives headings, skipped text and a line for each word. `split_on_spaces` is the switch."""

    def __init__(self, passage: Passage, split_on_spaces: bool | None) -> None:
        passage = without_message_marks(passage)
        skip_surroundings(passage)
        remove_numbering(passage)
        self._passage = with_clues_from_below(with_headings(passage))
        separate_clues_and_sentences(self._passage)
        mark_titles(self._passage)
        self._switch = split_on_spaces
        self._several_a_line = habits_of(self._passage).several_a_line
        self.has_split_on_spaces = False

    def __iter__(self) -> Iterator[Line | Skipped]:
        for line in self._passage:
            if isinstance(line, Skipped) or not has_text_to_read(line) or _is_one_word(line.text):
                yield line
            else:
                yield from _or_else_skipped(line, self._words_in(line))

    def _words_in(self, line: Line) -> Iterator[Line | Skipped]:
        pieces = self._pieces(line)
        if joined := _closing_pair(line, pieces):
            pieces[-1:] = filter(None, (joined[1], joined[3]))
            yield Skipped(line.where, joined[2], "it only joins the last two words")
        for piece in pieces:
            for entry in [piece] if _is_one_word(piece) else entries_in(piece, line.where):
                yield Line(line.where, entry, clue=line.clue) if isinstance(entry, str) else entry

    def _pieces(self, line: Line) -> list[str]:
        pieces = cut(line.text, _BETWEEN_WORDS)
        if " " not in line.text or not self._spaces_separate(line, pieces):
            return pieces
        words = [word for piece in pieces for word in cut(piece, SPACE)]
        self.has_split_on_spaces |= len(words) > len(pieces)
        return words

    def _spaces_separate(self, line: Line, pieces: list[str]) -> bool:
        if self._switch is not None:
            return self._switch
        if line.clue or ADDRESS.search(line.text):
            return False
        counts = [word_count(piece) for piece in pieces]
        if len(pieces) > 1 and _LIST_PUNCTUATION.search(line.text):
            return min(counts) > LONGEST_PHRASE
        if max(counts, default=0) > LONGEST_PHRASE:
            return True
        quoted = line.text[0] in '"“'
        return self._several_a_line and line.kind is Kind.TEXT and len(pieces) == 1 and not quoted


def _closing_pair(line: Line, pieces: list[str]) -> re.Match[str] | None:
    """The end of "knee, knock, knit and know". Among phrases, "fish and chips" is one more."""
    if len(pieces) < 3 or ", " not in line.text or any(" " in piece for piece in pieces[:-1]):
        return None
    return _LAST_TWO.fullmatch(pieces[-1])


def _or_else_skipped(line: Line, found: Iterator[Line | Skipped]) -> Iterator[Line | Skipped]:
    """What the line gave, or else the line itself as skipped: none may vanish."""
    first = next(found, None)
    yield first or line.skipped("has no word in it")
    yield from found


def _is_one_word(text: str) -> bool:
    return text.isalpha() and len(text) <= LONGEST_WORD and "ʼ" not in text
