"""One puzzle at the host, which keeps the `Match` and tells the guest what it may see."""

from __future__ import annotations

from collections import deque

from wordclass.engine.match import Event, Match, Move, State
from wordclass.lan.link import Link
from wordclass.lan.messages import Finish, Hold, Play, Update
from wordclass.lan.shapes import GarbledError, rebuild
from wordclass.lan.tables import GUEST, HOST, Post, Referee, Table

MOST_MOVES_WAITING = 16


class HostTable(Table[State, Move, Event]):
    """Plays both children's moves in the order in which they reach it, so none can cross."""

    player = HOST

    def __init__(
        self,
        link: Link,
        post: Post,
        puzzle: int,
        referee: Referee[State, Move, Event],
        state: State,
        clock_ms: int,
    ) -> None:
        super().__init__(link, post, puzzle, referee)
        self.match = Match(referee.rules, state, clock_ms)
        self._guests_moves: deque[Move] = deque()  # those that crossed with a pause wait for it
        self._settled = False
        self._told: tuple[State, tuple[bool, bool]] | None = None
        self._tell([], clock_ms)

    @property
    def time_left_ms(self) -> int | None:
        return self.match.time_left_ms

    def advance(self, clock_ms: int) -> list[Event]:
        try:
            self._read_post()
        except GarbledError:
            self._give_up()
        if self.paused:
            self.match.pause()
        else:
            self.match.resume(clock_ms)
        events = self.match.advance(clock_ms)
        while self._guests_moves and not self.paused:
            events += self._play_for(GUEST, self._guests_moves.popleft(), clock_ms)
        return self._tell(events, clock_ms)

    def play(self, move: Move, clock_ms: int) -> list[Event]:
        earlier = self.advance(clock_ms)
        return earlier + self._tell(self._play_for(HOST, move, clock_ms), clock_ms)

    @property
    def _all_that_is_known(self) -> State:
        return self.match.state

    def _hold(self, held: bool) -> None:
        self._held_here = held
        if self.paused:
            self.match.pause()

    def _read_post(self) -> None:
        for letter in self._letters():
            if isinstance(letter, Hold):
                self.held_there = letter.held
            elif isinstance(letter, Finish):
                self._settled = self.is_over
            elif isinstance(letter, Play) and len(self._guests_moves) < MOST_MOVES_WAITING:
                self._guests_moves.append(rebuild(self._referee.move_shape, letter.move))

    def _play_for(self, player: int, move: Move, clock_ms: int) -> list[Event]:
        if self._settled or not self._referee.allows(player, self.match.state, move):
            return []
        return self.match.play(move, clock_ms)

    def _tell(self, events: list[Event], clock_ms: int) -> list[Event]:
        """Send the guest whatever is new to it, and return the host's own share of the events."""
        state, clock = self.match.state, (not self.match.paused, self._held_here)
        if not events and self._told and self._told[1] == clock:
            return []
        view, theirs = self._referee.seen_by(GUEST, state, events)
        if theirs or (view, clock) != self._told:
            left_ms = self.time_left_ms
            self._link.send(Update(self.puzzle, view, tuple(theirs), clock_ms, left_ms, *clock))
        self._told = view, clock
        self.view, ours = self._referee.seen_by(HOST, state, events)
        return ours
