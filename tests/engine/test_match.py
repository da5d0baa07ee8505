import pytest

from wordclass.engine.match import Match


class Countdown:
    """The state is the deadline, which any move puts back to ten seconds."""

    def apply(self, state, move, now_ms):
        return (None, []) if state is None else (now_ms + 10_000, [(move, now_ms)])

    def deadline_ms(self, state):
        return state

    def time_out(self, state, now_ms):
        return None, [("time", now_ms)]


class MovesAt:
    def __init__(self, *times_ms):
        self.times_ms = times_ms

    def plan(self, state, now_ms):
        return next(((at_ms, "computer") for at_ms in self.times_ms if at_ms > now_ms), None)


@pytest.mark.parametrize("frame_ms", [7, 1000, 60_000])
def test_the_frame_rate_cannot_change_a_result(frame_ms):
    match = Match(Countdown(), 10_000, 500, [MovesAt(3_001, 9_002)])
    events = [e for clock in range(500, 61_000, frame_ms) for e in match.advance(clock)]
    assert events == [("computer", 3_001), ("computer", 9_002), ("time", 19_002)]


def test_a_move_on_the_deadline_is_too_late():
    assert Match(Countdown(), 10_000, 0).play("child", 10_000) == [("time", 10_000)]


def test_a_pause_stops_the_clock_the_computer_and_the_player():
    match = Match(Countdown(), 10_000, 0, [MovesAt(5_000)])
    match.advance(4_000)
    match.pause()
    assert match.advance(90_000) == match.play("child", 90_000) == []
    match.resume(100_000)
    assert match.time_left_ms == 6_000
    assert match.advance(101_000) == [("computer", 5_000)]


def test_a_clock_that_runs_backwards_gives_no_time_back():
    match = Match(Countdown(), 10_000, 0)
    match.advance(4_000)
    match.advance(1_000)
    assert match.time_left_ms == 6_000
