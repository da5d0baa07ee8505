"""How often each letter is drawn for a grid."""

from bisect import bisect
from itertools import accumulate
from random import Random

# Roughly a thousand letters of English words. A q comes only inside a planted word.
VOWELS = {"a": 92, "e": 108, "i": 70, "o": 74, "u": 27}
CONSONANTS = {
    "b": 21, "c": 34, "d": 36, "f": 18, "g": 26, "h": 30, "j": 4, "k": 14, "l": 46, "m": 27,
    "n": 58, "p": 33, "r": 62, "s": 84, "t": 84, "v": 9, "w": 17, "x": 4, "y": 16, "z": 4,
}  # fmt: skip
# Letters that seldom complete a blocked word, so that cleaning a grid soon ends.
MILD = "eeeelllrrrrwwmhyiuv"
MILDEST = "vvvwwlzxj"

_LETTERS = [*VOWELS, *CONSONANTS]
_RUNNING_TOTALS = list(accumulate([*VOWELS.values(), *CONSONANTS.values()]))


def fair_handful(count: int, rng: Random) -> list[str]:
    """One letter from each of `count` equal parts of the bag, so that no handful is freakish."""
    marks = ((part + rng.random()) / count * _RUNNING_TOTALS[-1] for part in range(count))
    letters = [_LETTERS[bisect(_RUNNING_TOTALS, mark, hi=len(_LETTERS) - 1)] for mark in marks]
    rng.shuffle(letters)
    return letters


def a_vowel(rng: Random) -> str:
    return rng.choices([*VOWELS], [*VOWELS.values()])[0]
