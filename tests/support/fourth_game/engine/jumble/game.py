"""Jumble's engine: put a word's letters back in order. The least that a game can be."""

from typing import NamedTuple

TIME_ALLOWED_MS = 30_000


class Jumbled(NamedTuple):
    letters: str
    featured: tuple[str, ...]
    spell: tuple[str, ...] = ()

    def describe(self):
        return {"letters": self.letters}


class Jumble:
    def deal(self, request):
        featured = request.waiting[:1]
        (word,) = featured or [request.rng.choice(request.vocabulary.tier.of_length(4).words)]
        return Jumbled("".join(sorted(word)), featured)

    def answers(self, puzzle, vocabulary):
        words = vocabulary.tier.plus(vocabulary.list_words).of_length(len(puzzle.letters))
        return [word for word in words if sorted(word) == list(puzzle.letters)]

    def refusal(self, tiles, vocabulary):
        return None if len(tiles) > 1 else "one letter cannot be jumbled"

    def could_feature(self, tiles, settings):
        return len(tiles) > 1


class Rules:
    """The state is None in play. Then it, like the one event, is the word found or ""."""

    def __init__(self, answers):
        self._answers = answers

    def apply(self, state, word, now_ms):
        return (word, [word]) if word in self._answers else (state, [])

    def deadline_ms(self, state):
        return TIME_ALLOWED_MS if state is None else None

    def time_out(self, state, now_ms):
        return "", [""]


GAMES = {"jumble": Jumble()}
