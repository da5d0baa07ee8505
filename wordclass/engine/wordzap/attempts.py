"""What a round shows of a pupil's list words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from wordclass.engine.results import Attempt, Evidence
from wordclass.engine.vocabulary import Vocabulary
from wordclass.engine.wordzap.state import Event, Round, Verdict

SPELLED = (Verdict.KEPT, Verdict.ZAPPED)


def attempts_by(
    player: int, state: Round, events: Iterable[Event], vocabulary: Vocabulary, game: str
) -> Iterator[Attempt]:
    """Each list word as it is spelled, zapped or not, and at the end those left unfound."""
    listed = vocabulary.list_words
    for event in events:
        if event.verdict is Verdict.ROUND_OVER:
            for word in state.planted:
                if word in listed and word not in state.spelled_by(player):
                    yield Attempt(listed[word], game, Evidence.UNFOUND, correct=False)
        elif event.verdict in SPELLED and event.player == player and event.word in listed:
            helped = event.word in state.sides[player].helped
            yield Attempt(listed[event.word], game, Evidence.FOUND, correct=True, helped=helped)
