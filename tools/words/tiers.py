"""Works out the ten word sets."""

from tools.words import patterns, rulings
from tools.words.forms import ADJECTIVE, NOUN, VERB, plural, regular_forms, s_forms, usual_forms
from tools.words.public import Public

# SCOWL's sizes run from 10, the commonest words, to 95.
EVERYDAY_SIZE = 35
EXPERT_SIZE = 55
ACCEPTED_SIZE = 60
BLOCKED_SIZE = 80
# Its other kinds are second-choice spellings: accepted, but never asked for.
PREFERRED_KINDS = ("english", "british", "american")
LONGEST_YOUNGEST_FORM = 6


def build(public: Public) -> dict[str, set[str]]:
    blocked = patterns.expand(rulings.entries_of("blocked"), public.scowl(BLOCKED_SIZE))
    ours = _listed("child") | _listed("youngest")
    added = patterns.expand(rulings.entries_of("accepted"), (), patterns.VERB_ENDINGS)
    dictionary = {word for word in public.scowl(ACCEPTED_SIZE) if len(word) > 2}
    accepted = (dictionary | added | ours) - _listed("removed") - blocked
    hidden = patterns.expand(rulings.entries_of("hidden"), accepted) & accepted

    showable = accepted - hidden - patterns.expand(rulings.entries_of("unshown"), accepted)
    child = _child(public, ours, showable)
    too_hard = patterns.expand(rulings.entries_of("not-everyday"), ())
    everyday = child | ((public.scowl(EVERYDAY_SIZE, *PREFERRED_KINDS) & showable) - too_hard)
    expert = everyday | (public.scowl(EXPERT_SIZE, *PREFERRED_KINDS) & showable)
    british, american = _sides(public)
    return {
        "youngest": _youngest(public, child),
        "child": child,
        "everyday": everyday,
        "expert": expert,
        "accepted": accepted,
        "plurals": _plurals(public, accepted),
        # These two only thin out the shown tiers, and launch reads one, so they hold no more.
        "british": british & expert,
        "american": american & expert,
        "blocked": blocked,
        "hidden": hidden,
    }


def _listed(name: str) -> set[str]:
    return set(rulings.entries_of(name))


def _child(public: Public, ours: set[str], showable: set[str]) -> set[str]:
    """AGID inflects any word every way ("babiest"), so we name the verbs and adjectives."""
    suitable = showable - _listed("not-child")
    headwords = (public.dale_chall | public.spache | ours) & suitable
    verbs = headwords & _listed("child-verbs")
    adjectives = headwords & _listed("child-adjectives")
    unknown_to_agid = headwords - {headword for headword, _ in public.inflections}
    forms = (
        usual_forms(headwords - adjectives, NOUN, public.inflections)
        | usual_forms(verbs, VERB, public.inflections)
        | usual_forms(adjectives, ADJECTIVE, public.inflections)
        | {plural(word) for word in unknown_to_agid & ours}
    )
    return headwords | (forms & suitable)


def _youngest(public: Public, child: set[str]) -> set[str]:
    suitable = child - _listed("not-youngest")
    headwords = (public.spache | _listed("youngest")) & suitable
    forms = {
        form
        for word in headwords
        for form in regular_forms(word)
        if len(form) <= LONGEST_YOUNGEST_FORM
    }
    # The rule alone would make "seed" of "see"; AGID knows which forms are the word's own.
    own = usual_forms(headwords, NOUN, public.inflections)
    own |= usual_forms(headwords, VERB, public.inflections)
    return headwords | (forms & own & suitable)


def _plurals(public: Public, accepted: set[str]) -> set[str]:
    return (s_forms(accepted, public.inflections) | _marked("plurals")) - _spared("plurals")


def _sides(public: Public) -> tuple[set[str], set[str]]:
    """The words that are right in Britain alone, and in America alone."""
    both = public.scowl(ACCEPTED_SIZE, "english")
    british = public.scowl(ACCEPTED_SIZE, "british")
    american = public.scowl(ACCEPTED_SIZE, "american")
    return (
        ((british - american - both) | _marked("british")) - _spared("british"),
        ((american - british - both) | _marked("american")) - _spared("american"),
    )


def _marked(name: str) -> set[str]:
    return {entry for entry in rulings.entries_of(name) if not entry.startswith("!")}


def _spared(name: str) -> set[str]:
    return {entry[1:] for entry in rulings.entries_of(name) if entry.startswith("!")}
