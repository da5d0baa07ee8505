"""One puzzle at the guest: a checked copy of what the host last sent."""

from __future__ import annotations

from wordclass.engine.match import Event, Move, State
from wordclass.lan.guest_link import GuestLink
from wordclass.lan.messages import Hold, Play, Update
from wordclass.lan.shapes import GarbledError, rebuild, require
from wordclass.lan.tables import GUEST, Post, Referee, Table


class GuestTable(Table[State, Move, Event]):
    """Decides nothing: it shows the host's last word, and counts the host's clock down."""

    player = GUEST

    def __init__(
        self,
        link: GuestLink,
        post: Post,
        first: Update,
        referee: Referee[State, Move, Event],
        clock_ms: int,
    ) -> None:
        """Raises `GarbledError` unless `first` holds a puzzle that can be played."""
        super().__init__(link, post, first.puzzle, referee)
        self._since_ms = link.since_ms
        self._now_ms = clock_ms
        self._take(first, None)
        require(not self.is_over)

    @property
    def time_left_ms(self) -> int | None:
        update = self._update
        if update.left_ms is None or not update.running:
            return update.left_ms
        passed_ms = self._since_ms(update.host_ms, self._now_ms) or self._now_ms - self._updated_ms
        return max(0, update.left_ms - passed_ms)

    def advance(self, clock_ms: int) -> list[Event]:
        self._now_ms = clock_ms
        events = []
        try:
            for letter in self._letters():
                if isinstance(letter, Update):
                    events += self._take(letter, self.view)
        except GarbledError:
            self._give_up()
        return events

    def play(self, move: Move, clock_ms: int) -> list[Event]:
        """The host's answer comes later, from `advance`."""
        refusal = self._referee.refused_here(self.view, move)
        if not (refusal or self.paused):
            self._link.send(Play(self.puzzle, move))
        return refusal

    def _hold(self, held: bool) -> None:
        if held != self._held_here:
            self._held_here = held
            self._link.send(Hold(self.puzzle, held))

    def _take(self, update: Update, before: State | None) -> list[Event]:
        referee = self._referee
        view = rebuild(referee.state_shape, update.view)
        require(before is None or referee.is_over(view) or not referee.is_over(before))
        events = rebuild(referee.events_shape, update.events)
        self.view, events = referee.vetted(before, view, events)
        self._update, self._updated_ms, self.held_there = update, self._now_ms, update.held
        return list(events)
