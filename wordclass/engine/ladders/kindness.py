"""Keeps two harmless words from making an unkind pair at a ladder's ends, such as girl and cow."""

_PEOPLE = """
    boy girl man men woman women lad lass lady kid child baby son dad mum mom mummy mommy daddy nan
    gran nana aunt uncle wife sir miss she her him you they black white brown deaf blind
"""
_SLIGHTS = """
    pig hog cow rat dog ape sow toad slug worm whale seal mad bad dim odd hot wet big rot pest lump
    dull lazy slow weak mean nasty dirt dirty smell stink trash slime witch slant
"""

# They may be rungs, but the game never chooses one as an end.
PEOPLE = frozenset(_PEOPLE.split())
SLIGHTS = frozenset(_SLIGHTS.split())


def unfit_starts(end: str) -> frozenset[str]:
    """A teacher's list may put a word for a person at the bottom."""
    return PEOPLE | SLIGHTS if end in PEOPLE else PEOPLE
