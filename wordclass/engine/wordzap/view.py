"""What one player may know of a round: all that their screen, or their PC, is given."""

from __future__ import annotations

from collections.abc import Iterable

from wordclass.engine.wordzap.state import Event, Round, Verdict

COVERED = ""  # stands for a word that is not to be seen, and does not even tell its length
SEEN_BY_BOTH = (Verdict.ZAPPED, Verdict.STUCK, Verdict.ROUND_OVER)


def round_seen_by(player: int, state: Round) -> Round:
    if state.ending:
        return state
    if not state.terms.planted_shown:
        known = state.spelled_by(player)
        if state.terms.open_trays:
            known += state.spelled_by(1 - player)
        state = state._replace(planted=tuple(w if w in known else COVERED for w in state.planted))
    if state.terms.open_trays:
        return state
    other = state.sides[1 - player]
    covered = other._replace(tray=(COVERED,) * len(other.tray), hint=None, helped=())
    return state.with_side(1 - player, covered)


def events_seen_by(player: int, state: Round, events: Iterable[Event]) -> list[Event]:
    """The other's new words are covered; their slips and hints are left out."""
    seen = []
    for event in events:
        if state.terms.open_trays or event.player == player or event.verdict in SEEN_BY_BOTH:
            seen.append(event)
        elif event.verdict is Verdict.KEPT:
            seen.append(event._replace(word=COVERED))
    return seen
