"""One puzzle in play: its state, its clock and its log of moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
Seen_contra = TypeVar("Seen_contra", contravariant=True)
Played_contra = TypeVar("Played_contra", contravariant=True)
Planned_co = TypeVar("Planned_co", covariant=True)
Event_co = TypeVar("Event_co", covariant=True)


class Rules(Protocol[State, Played_contra, Event_co]):
    """A pure state machine. Its times are match times: they start at 0 and skip pauses."""

    def apply(
        self, state: State, move: Played_contra, now_ms: int
    ) -> tuple[State, Sequence[Event_co]]: ...

    def deadline_ms(self, state: State) -> int | None:
        """When time runs out; None with the timer off or once the puzzle is over."""

    def time_out(self, state: State, now_ms: int) -> tuple[State, Sequence[Event_co]]: ...


class Computer(Protocol[Seen_contra, Planned_co]):
    def plan(self, state: Seen_contra, now_ms: int) -> tuple[int, Planned_co] | None:
        """Its next move and when it will play it. Asked again after every move and timeout."""


class Running(Protocol[Event_co]):
    """A `Match`, or a stand-in for one on another PC."""

    @property
    def paused(self) -> bool: ...
    @property
    def time_left_ms(self) -> int | None: ...
    @property
    def next_change_in_ms(self) -> int | None: ...
    def advance(self, clock_ms: int) -> Sequence[Event_co]: ...
    def pause(self) -> None: ...
    def resume(self, clock_ms: int) -> None: ...


class Match(Generic[State, Move, Event]):
    """Driven alike by the window, the other PC and the tests, which hand it their clock.

    Timeouts and computer moves apply at their scheduled time, so how often `advance` is
    called cannot change a result.
    """

    def __init__(
        self,
        rules: Rules[State, Move, Event],
        state: State,
        clock_ms: int,
        computers: Sequence[Computer[State, Move]] = (),
    ) -> None:
        self.rules = rules
        self.state = state
        self.now_ms = 0
        self.log: list[tuple[int, Move]] = []
        self.paused = False
        self._started_ms = clock_ms
        self._computers = list(computers)
        self._replan()

    @property
    def time_left_ms(self) -> int | None:
        deadline_ms = self.rules.deadline_ms(self.state)
        return None if deadline_ms is None else max(0, deadline_ms - self.now_ms)

    @property
    def next_change_in_ms(self) -> int | None:
        """How long until something happens by itself."""
        waits = [at_ms - self.now_ms for at_ms, _ in self._plans]
        if self.time_left_ms is not None:
            waits.append(self.time_left_ms)
        return None if self.paused else min(waits, default=None)

    def advance(self, clock_ms: int) -> list[Event]:
        """Run the clock on, applying whatever falls due."""
        events: list[Event] = []
        if self.paused:
            return events
        target_ms = max(self.now_ms, clock_ms - self._started_ms)
        while (wait_ms := self.next_change_in_ms) is not None:
            if self.now_ms + wait_ms > target_ms:
                break
            self.now_ms += wait_ms
            if self.time_left_ms == 0:
                events += self._become(*self.rules.time_out(self.state, self.now_ms))
            else:
                events += self._apply(min(self._plans, key=lambda plan: plan[0])[1])
        self.now_ms = target_ms
        return events

    def play(self, move: Move, clock_ms: int) -> list[Event]:
        """What fell due before the move, then what the move did. Ignored while paused."""
        return [] if self.paused else self.advance(clock_ms) + self._apply(move)

    def pause(self) -> None:
        """Stop at the time last seen, so that a sleeping PC's lost hours are not counted."""
        self.paused = True

    def resume(self, clock_ms: int) -> None:
        if self.paused:
            self.paused = False
            self._started_ms = clock_ms - self.now_ms

    def seat(self, computer: Computer[State, Move]) -> None:
        """Let a computer player join, as when a friend has gone."""
        self._computers.append(computer)
        self._replan()

    def _apply(self, move: Move) -> list[Event]:
        self.log.append((self.now_ms, move))
        return self._become(*self.rules.apply(self.state, move, self.now_ms))

    def _become(self, state: State, events: Sequence[Event]) -> list[Event]:
        self.state = state
        self._replan()
        return list(events)

    def _replan(self) -> None:
        plans = (computer.plan(self.state, self.now_ms) for computer in self._computers)
        self._plans = [(max(plan[0], self.now_ms), plan[1]) for plan in plans if plan]
