"""What both PCs' ends of one puzzle share, and what they ask of a game."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Protocol

from wordclass.engine.match import Event, Match, Move, Played_contra, Rules, State
from wordclass.lan.link import Link, Standing
from wordclass.lan.messages import Finish, Hold, Play, Trouble, Update

HOST, GUEST = 0, 1
LOOK_AGAIN_MS = 100  # at zero on the guest's clock, until the host says that time is up

Post = deque[Play | Hold | Finish | Update]


class Referee(Protocol[State, Played_contra, Event]):
    """What a game adds to its rules when its players are at two PCs."""

    state_shape: Any
    move_shape: Any
    events_shape: Any

    @property
    def rules(self) -> Rules[State, Played_contra, Event]: ...

    def is_over(self, state: State) -> bool: ...

    def allows(self, player: int, state: State, move: Played_contra) -> bool:
        """Whether this player may put the move to the rules at all."""

    def seen_by(
        self, player: int, state: State, events: Sequence[Event]
    ) -> tuple[State, list[Event]]:
        """All that the player's PC is told."""

    def vetted(
        self, before: State | None, view: State, events: Sequence[Event]
    ) -> tuple[State, list[Event]]:
        """What the guest may be shown of an update. Raises `GarbledError` if it cannot be so."""

    def refused_here(self, view: State, move: Played_contra) -> list[Event]:
        """The answer to a word that the guest's own PC blocks, which is then never sent."""

    def carried_on(self, player: int, state: State) -> State:
        """For a new `Match`, whose clock starts at 0, with the computer in the friend's place."""


class Table(Generic[State, Move, Event]):
    """Stands in for a `Match`. A pause by either child, or a drop, stops it for both."""

    player: int
    view: State

    def __init__(
        self, link: Link, post: Post, puzzle: int, referee: Referee[State, Move, Event]
    ) -> None:
        self.puzzle = puzzle
        self.held_there = False
        self._held_here = False
        self._link, self._post, self._referee = link, post, referee

    @property
    def state(self) -> State:
        return self.view

    @property
    def is_over(self) -> bool:
        return self._referee.is_over(self.view)

    @property
    def paused(self) -> bool:
        stopped = self._held_here or self.held_there or self._link.standing is not Standing.JOINED
        return stopped and not self.is_over

    @property
    def time_left_ms(self) -> int | None:
        raise NotImplementedError

    @property
    def next_change_in_ms(self) -> int | None:
        left_ms = self.time_left_ms
        return None if self.paused or left_ms is None else left_ms or LOOK_AGAIN_MS

    def advance(self, clock_ms: int) -> list[Event]:
        """Take in the other PC's letters, and run the clock on."""
        raise NotImplementedError

    def play(self, move: Move, clock_ms: int) -> list[Event]:
        raise NotImplementedError

    def pause(self) -> None:
        self._hold(True)

    def resume(self, clock_ms: int) -> None:
        self._hold(False)

    def carry_on_alone(self, clock_ms: int) -> Match[State, Move, Event]:
        """A match on this PC from where this one stands, with the friend's seat empty."""
        state = self._referee.carried_on(self.player, self._all_that_is_known)
        return Match(self._referee.rules, state, clock_ms)

    @property
    def _all_that_is_known(self) -> State:
        return self.view

    def _hold(self, held: bool) -> None:
        raise NotImplementedError

    def _letters(self) -> Iterator[Play | Hold | Finish | Update]:
        """Those about this puzzle. A move that crossed with the end of the last one is dropped."""
        while self._post and self._post[0].puzzle <= self.puzzle:
            if (letter := self._post.popleft()).puzzle == self.puzzle:
                yield letter

    def _give_up(self) -> None:
        self._post.clear()
        self._link.end(Trouble.GARBLED)
