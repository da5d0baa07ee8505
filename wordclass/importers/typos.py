"""Finds likely typos in a list, and the word that each was meant to be."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from wordclass.engine.vocabulary import TIERS, Vocabulary

SHORTEST_CHECKED = 3
SHORTEST_WITH_TWO_SLIPS = 6
MOST_CHECKED = 200  # unknown words: a list with more is not one that somebody mistyped
FEWEST_FOREIGN = 3

# What a slip costs. People double, swap and mishear letters more than they hit a wrong key.
LIKELY_SLIP = 6
SLIP = 10
RARER_TIER = 2
SOUND_ALIKE = ("aeiouy", "csz", "ckq", "gj")

# The word sets are in lower case, so they lack the names that spelling lists teach.
_NAMES = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May "
    "June July August September October November December Christmas Easter Diwali Halloween "
    "Hanukkah Ramadan Mr Mrs Ms English England Scotland Scottish Wales Welsh Ireland Irish "
    "Britain British London America American Africa Asia Europe Australia Antarctica Egypt "
    "Egyptian France French Spain Spanish Roman Romans Greek Viking Vikings Jupiter Saturn"
)
NAMES = {name.lower(): name for name in _NAMES.split()}


def suggestions(words: Sequence[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Each likely typo among `words`, with its suggestion."""
    unknown = [word for word in words if not all(_known(p, vocabulary) for p in word.split())]
    if len(unknown) > MOST_CHECKED:
        return {}
    meant = {word: _suggestion(word, vocabulary) for word in unknown}
    far_off = sum(
        not meant[word] or _cost(word.lower(), meant[word].lower()) >= SLIP for word in unknown
    )
    if far_off >= FEWEST_FOREIGN and 2 * far_off > len(words):
        return {}  # another language, or the nonsense words of a phonics check
    return {word: suggestion for word, suggestion in meant.items() if suggestion}


def _known(word: str, vocabulary: Vocabulary) -> bool:
    """The list's own words do not count, or no typo in it would ever be found."""
    lower = word.lower()
    if lower in NAMES or lower in vocabulary.school.allowed or lower in vocabulary.blocked:
        return True
    accepted = vocabulary.source("accepted")
    if lower in accepted or lower.replace("-", "") in accepted:
        return True
    parts = [part for part in lower.split("-") if part]
    return all(len(part) < SHORTEST_CHECKED or "'" in part or part in accepted for part in parts)


def _suggestion(entry: str, vocabulary: Vocabulary) -> str:
    words = [w if _known(w, vocabulary) else _nearest(w, vocabulary) for w in entry.split()]
    suggestion = " ".join(words)
    return suggestion if all(words) and not vocabulary.is_blocked(suggestion) else ""


def _nearest(word: str, vocabulary: Vocabulary) -> str:
    typed = word.lower()
    if not (typed.isascii() and typed.isalpha()):
        return ""
    other_side = vocabulary.source("american" if vocabulary.spelling == "british" else "british")
    ranked = [
        (cost + RARER_TIER * _tier_of(near, vocabulary) + (near in other_side), near)
        for near in set(_candidates(typed, vocabulary))
        if near not in vocabulary.hidden and not vocabulary.is_blocked(near)
        # A capital marks a name, which is left alone unless the slip is a likely one.
        if (cost := _cost(typed, near)) <= _most_cost(word, near)
    ]
    if not ranked:
        return ""
    best = min(ranked)[1]
    return NAMES.get(best, best.capitalize() if word[0].isupper() else best)


def _most_cost(word: str, near: str) -> int:
    if word[0].isupper() and near not in NAMES and len(word) < SHORTEST_WITH_TWO_SLIPS:
        return LIKELY_SLIP
    return SLIP + LIKELY_SLIP if len(word) >= SHORTEST_WITH_TWO_SLIPS else SLIP


def _tier_of(word: str, vocabulary: Vocabulary) -> int:
    return next((n for n, tier in enumerate(TIERS) if word in vocabulary.source(tier)), 0)


def _candidates(typed: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Words with much the same letters and the same start, or with only the start changed."""
    shown = vocabulary.source("expert")
    letters = set(typed)
    for word in (*shown.starting_with(typed[0]), *NAMES):
        if abs(len(word) - len(typed)) <= 2 and len(letters.symmetric_difference(word)) <= 3:
            yield word
    starts = [letter + typed[cut:] for letter in ascii_lowercase for cut in (0, 1)]
    starts += [typed[1:], typed[1::-1] + typed[2:]]
    yield from (word for word in starts if word in shown)


def _cost(typed: str, word: str) -> int:
    """An edit distance that counts a swap as one slip, and likely slips as less."""
    typed_extras, word_extras = _costs_of_leaving_out(typed), _costs_of_leaving_out(word)
    before: list[int] = []
    above = [SLIP * column for column in range(len(word) + 1)]
    for i, letter in enumerate(typed):
        row = [above[0] + SLIP]
        for j, other in enumerate(word):
            best = min(
                above[j] + _cost_of_change(letter, other),
                above[j + 1] + typed_extras[i],
                row[j] + word_extras[j],
            )
            if i and j and letter == word[j - 1] and other == typed[i - 1]:
                best = min(best, before[j - 1] + LIKELY_SLIP - 1)
            row.append(best)
        before, above = above, row
    return above[-1]


def _costs_of_leaving_out(word: str) -> list[int]:
    return [
        LIKELY_SLIP - 1 if word[place - 1 : place] == letter else SLIP - 1 if place else SLIP
        for place, letter in enumerate(word)
    ]


def _cost_of_change(letter: str, other: str) -> int:
    if letter == other:
        return 0
    return LIKELY_SLIP if any(letter in kind and other in kind for kind in SOUND_ALIKE) else SLIP
