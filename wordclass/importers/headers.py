"""Recognises a table's header row, and says what each column under it holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordclass.importers.characters import has_digit, has_letter, is_capitalised, one_line
from wordclass.importers.cue_words import CALENDAR, SHORT_WEEKDAYS, WEEKDAYS, words_of
from wordclass.importers.document import Row
from wordclass.importers.headings import is_heading, is_label
from wordclass.importers.punctuation import CLUE_MARK
from wordclass.importers.sentences import reads_as_prose
from wordclass.importers.surroundings import FIELD

LONGEST_HEADER = 60
ROWS_TO_JUDGE_BY = 30

# Best first: beside "Word", a column headed "Term" is the school term.
_WORD_HEADERS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?:words?|mots?|wort|wörter|palabras?)(?: ?\d+)?",
        r"spellings?(?: ?\d+)?",
        r"(?:spelling|target|sight|key|my|new|the|vocabulary|this week['’]s) ?(?:words?|spellings)"
        r"|(?:words?|spellings?) ?(?:list|to \w+)|vocab(?:ulary)?|headword|lernwörter",
        r"terms?|front",
    )
)
_CLUE = re.compile(
    r"\b(?:sentences?|examples?|definitions?|meanings?|clues?|hints?)\b"
    r"|^(?:phrases?|exemple|définition|\w*satz|beispiel|bedeutung|frase|oración|ejemplo|definición"
    r"|significado|back|description|context|dictation)$"
)
_GROUPING = re.compile(
    r"(?:week|wk|set|list|group|lesson|unit|level|category|topic|semaine|woche|semana)"
    r"(?: (?:no|number|name))?"
)
_PUPILS = re.compile(
    r"(?:(?:first|last|full|pupil|student|child)(?:['’]s)? ?)?names?|pupils?|students?"
    r"|child(?:ren)?|surname|forename|teacher|nom|prénom|élève|nombre"
)
_OTHER = re.compile(
    r"#|n[°º]|no|nr|num|number|id|index|rank|score|marks?|result|total|correct|date|notes?|year"
    r"|comments?|remarks?|status|class|grade|frequency|count|length|difficulty|type|pos|tags?"
    r"|part of speech"
    r"|translation|image|picture|audio|syllables|(?:spelling )?(?:rule|pattern|focus)"
)
_ABOUT_A_WEEK = re.compile(
    r"(?:spelling |phonics? |test )?(?:rule|pattern|focus|sound|objective|theme|topic|date)s?"
    r"|w/[cbe]|week (?:beginning|commencing|ending|of)"
)
_PRACTICE = re.compile(
    r"(?:look|say|cover|write|check|trace|copy|read|spell|try|attempt|practi[cs]e)\b"
    r"|(?:\d\w\w|first|second|third) (?:try|attempt|go)"
)
_CUE = re.compile(
    r"(?i)word|spelling|term|mot|wort|palabra|look|write|try|mon|group|week|list|^-"
    r"|[a-z] ?\d|\d [a-z]|\d/\d+/"
)


class Layout(NamedTuple):
    """What a header says. With no `words`, the cells themselves must show which give words."""

    words: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()
    grouping: int | None = None  # its cells name the list that each row belongs to
    unwanted: frozenset[int] = frozenset()
    column_lists: bool = False


def plain(header: str) -> str:
    """Lower case, without brackets or stops: "Word(s):" is "word"."""
    text = header[: LONGEST_HEADER + 1].lower().replace("_", " ").partition("(")[0]
    return one_line(text).strip(' .:*"')


def describes_lists(label: str) -> bool:
    """True of "Rule" or "Test date", at the start of a row that runs across the weeks."""
    return is_capitalised(label) and bool(_ABOUT_A_WEEK.fullmatch(plain(label)))


def might_be_header(row: Row) -> bool:
    """A quick test that spares most rows of a long table the full one."""
    cells = row.cells.values()
    if len(cells) < 2 or any(cell.isalpha() and cell.islower() for cell in cells):
        return False
    return any(len(cell) <= LONGEST_HEADER and _CUE.search(cell) for cell in cells)


def layout_under(row: Row, below: Sequence[Row], is_first: bool) -> Layout | None:
    """None unless `row` is a header. After the first, only an unmistakable one counts."""
    if len(row.cells) == 1 and list(row.cells.values()) != ["Word"]:
        return None
    names = {column: plain(cell) for column, cell in row.cells.items()}
    if FIELD.match(row.cells[min(row.cells)]) and not _word_columns(names):
        return None  # "Name: ____" at the top of a worksheet heads no column of pupils
    clues = tuple(column for column, name in names.items() if _is_clue_header(name))
    unwanted = frozenset(c for c, n in names.items() if _PUPILS.fullmatch(n) or _OTHER.fullmatch(n))
    grouping = next((c for c, name in names.items() if _GROUPING.fullmatch(name)), None)
    layout = Layout(_word_columns(names), clues, grouping, unwanted)
    known = len({*layout.words, *clues, *unwanted, grouping} - {None})
    if not below:  # a sheet not yet filled in, or one line of words
        blank_sheet = layout.words and known > 1 and all(map(is_capitalised, row.cells.values()))
        return layout if blank_sheet else None
    if len(unwanted) == len(names) and _is_plain_list(below):
        return Layout()  # "Name    Date" above the words, with no line to write on
    groups = tuple(column for column, name in names.items() if name.endswith(" words"))
    if len(groups) > 1 and set(layout.words) < set(groups) and _names_lists(row, below):
        return layout._replace(words=groups, column_lists=True)  # Spelling words, Sight words
    practice = _is_practice_sheet(row, names, below)
    if layout.words:
        unmistakable = practice or _is_plainly_headed(row, layout.words[0], known, below)
        if unmistakable or (is_first and _heads_words(row, layout.words[0], known, below)):
            if names[layout.words[0]] == "term" and _names_lists(row, below):  # a school term
                return Layout(unwanted=frozenset(layout.words), column_lists=True)
            return layout
    if practice:
        return _practice_layout(row, names, below)
    if grouping is not None and _is_corner(grouping, names) and _names_lists(row, below):
        return Layout((), clues, None, unwanted | {grouping}, column_lists=True)
    if _names_lists(row, below) or (is_first and _differs_from_below(row, known, below)):
        return Layout((), clues, grouping, unwanted, column_lists=grouping is None)
    return None


def _is_plain_list(rows: Sequence[Row]) -> bool:
    """One cell a row, mostly in lower case, as pupils' names are not."""
    cells = [cell for row in rows for cell in row.cells.values()]
    return len(cells) == len(rows) and 2 * sum(map(str.islower, cells)) > len(cells)


def _is_corner(column: int, names: dict[int, str]) -> bool:
    """In "Week, Week 1, Week 2" the first cell names its own row."""
    return names.get(column + 1, "").startswith(f"{names[column]} ")


def _is_clue_header(name: str) -> bool:
    return name.count(" ") < 6 and bool(_CLUE.search(name))


def _is_prose(cell: str) -> bool:
    """ "Use it in a sentence" is as long as a clue, but heads a column of them."""
    return reads_as_prose(cell) and not _is_clue_header(plain(cell))


def _word_columns(names: dict[int, str]) -> tuple[int, ...]:
    for pattern in _WORD_HEADERS:
        if found := [column for column, name in names.items() if pattern.fullmatch(name)]:
            first = words_of(names[found[0]])
            return tuple(column for column in found if words_of(names[column]) == first)
    return ()


def _is_plainly_headed(row: Row, column: int, known: int, below: Sequence[Row]) -> bool:
    if not is_capitalised(row.cells[column]):
        return False
    lower_case_below = below[0].cells.get(column, "")[:1].islower()
    return known > 1 or (lower_case_below and not any(map(str.islower, row.cells.values())))


def _heads_words(row: Row, column: int, known: int, below: Sequence[Row]) -> bool:
    """In a grid of lower-case words, "word" and "term" may be two of them."""
    header = row.cells[column]
    if len(row.cells) == 1:
        return True
    if any(map(_is_prose, row.cells.values())):
        return header.lower() != "term" and is_capitalised(header) and known > 1
    if header in ("term", "terms", "front", "Front"):
        return any(_is_clue_header(plain(cell)) for cell in row.cells.values())
    if is_capitalised(header) or known > 1 or any(map(has_digit, row.cells.values())):
        return True
    return column == min(row.cells) or _has_words_over_figures(row, below)


def _is_practice_sheet(row: Row, names: dict[int, str], below: Sequence[Row]) -> bool:
    days = WEEKDAYS | SHORT_WEEKDAYS
    steps = [c for c, name in names.items() if _PRACTICE.match(name) or name.split(" ")[0] in days]
    if len(steps) < 2 or len(steps) < len(names) - 2:
        return False
    if not all(row.cells[column][0].isupper() or has_digit(names[column]) for column in steps):
        return "cover" in names.values() and "check" in names.values()
    if not days.isdisjoint(names.values()):  # or else the days are the words to learn
        return not any(cell.lower() in CALENDAR for cell in below[0].cells.values())
    return len(steps) > 2 or len(names) <= 3


def _practice_layout(row: Row, names: dict[int, str], below: Sequence[Row]) -> Layout:
    rows = [list(other.cells.values()) for other in below]
    tries = [
        cell[0].lower() == first[0].lower()
        for first, *rest in rows
        for cell in rest
        if len(cell) > 1 and cell.isalpha()
    ]
    if names[min(names)] in WEEKDAYS and 2 * sum(tries) < len(tries):
        return Layout(column_lists=True)  # new words each day, not new tries at the same word
    firsts = [
        next(column for column, cell in other.cells.items() if has_letter(cell))
        for other in below
        if any(map(has_letter, other.cells.values()))
    ]
    return Layout(words=(min(firsts, default=min(row.cells)),))


def _names_lists(row: Row, below: Sequence[Row]) -> bool:
    """Week 1, Week 2... or Red group, Blue group..., with words under them."""
    labels = [
        column
        for column, cell in row.cells.items()
        if cell.count("\n") < 2 and len(cell) <= 2 * LONGEST_HEADER and _names_a_list(cell)
    ]
    if len(labels) < max(2, len(row.cells) - 1):
        return False
    return any(
        has_letter(cell := other.cells.get(column, "")) and not is_label(cell)
        for other in below[:3]
        for column in labels[:1]
    )


def _names_a_list(cell: str) -> bool:
    if cell.isalpha():
        return False
    is_date = not has_letter(cell) and (cell.count("/") == 2 or cell.count("-") == 2)
    return is_date or is_heading(one_line(cell))


def _differs_from_below(row: Row, known: int, below: Sequence[Row]) -> bool:
    """A header with names that we do not know still looks unlike what it heads."""
    cells = list(row.cells.values())
    if any("\n" in cell or len(cell) > LONGEST_HEADER or _is_prose(cell) for cell in cells):
        return False
    if any(cell in ("Word", "Words", "Spellings") for r in below[:8] for cell in r.cells.values()):
        return False  # the real header is still to come
    if not all(map(has_letter, cells)):
        return cells == [str(n + 1) for n in range(len(cells))] and len(below[0].cells) > 1
    if _has_words_over_figures(row, below):
        return True
    if any(cell[0].islower() for cell in cells) or any(map(CLUE_MARK.search, cells)):
        return known > 0 and any(_heads_prose(row, column, below) for column in row.cells)
    under = [cell for other in below for cell in other.cells.values() if has_letter(cell)]
    lower_case = sum(cell[0].islower() for cell in under)
    if known > 1 or (known and (lower_case or any(_heads_prose(row, c, below) for c in row.cells))):
        return True
    names_only = any(cell.lower() in CALENDAR or cell in ("I", "Mr", "Mrs") for cell in cells)
    return len(below) > 1 and lower_case > 0.7 * len(under) and not names_only


def _heads_prose(row: Row, column: int, below: Sequence[Row]) -> bool:
    return _is_clue_header(plain(row.cells[column])) and any(
        reads_as_prose(other.cells.get(column, "")) for other in below
    )


def _has_words_over_figures(row: Row, below: Sequence[Row]) -> bool:
    for column, header in row.cells.items():
        under = [other.cells[column] for other in below if column in other.cells]
        if len(under) > 1 and has_letter(header) and all(cell[0].isdigit() for cell in under):
            return not any(map(has_letter, under))
    return False
