"""English endings: making regular forms, and telling "bats" from "boss"."""

import re
from collections.abc import Iterable

# (headword, part of speech) -> each of its forms, as a list of spellings with the best first
Inflections = dict[tuple[str, str], list[list[str]]]
NOUN, VERB, ADJECTIVE = "NVA"

DOUBLES_ITS_LAST_LETTER = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


def plural(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and not word.endswith(("ay", "ey", "oy", "uy")):
        return word[:-1] + "ies"
    return word + "s"


def with_ending(word: str, ending: str) -> str:
    """Add an ending that starts with a vowel or y: hop, hopped; hope, hoped."""
    stem = word + word[-1] if DOUBLES_ITS_LAST_LETTER.fullmatch(word) else word.removesuffix("e")
    return stem + ending


def regular_forms(word: str) -> set[str]:
    return {plural(word), with_ending(word, "ed"), with_ending(word, "ing")}


def usual_forms(words: Iterable[str], part_of_speech: str, inflections: Inflections) -> set[str]:
    """AGID's first choice for each form, and Britain's "travelled" beside its "traveled"."""
    return {
        spelling
        for word in words
        for spellings in inflections.get((word, part_of_speech), ())
        for spelling in spellings
        if spelling == spellings[0] or (word.endswith("l") and spelling.startswith(word + "l"))
    }


def s_forms(words: set[str], inflections: Inflections) -> set[str]:
    """The words that are another of the words with -s or -es."""
    listed = {
        spelling
        for (headword, _), forms in inflections.items()
        for spellings in forms
        for spelling in spellings
        if spelling != headword and headword in words
    }
    # AGID is older than "selfies", and has no plural for many a rare noun.
    headwords = {headword for headword, _ in inflections}
    regular = {plural(word) for word in words if len(word) > 2} - headwords
    return {word for word in words & (listed | regular) if word[-1] == "s" and word[-2:] != "ss"}
