"""A short run of games leaks nothing, and the PC's clock has no hold on a timer."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.endurance import GAMES_BETWEEN_DESKS, endure, growing

# Runs the real command line, and moves the PC's clock by way of libfaketime's own file.
CLOCK_CHANGER = """
import os, sys, threading, time, tkinter
from wordclass.cli.main import main

def change_the_clock(app):
    rest = threading.Event().wait
    while "pause" not in app.stage.hotspots.by_name:
        rest(0.05)
    match = app.top.running
    for offset in "+1d", "-1d":
        left_ms, wall_s, steady_s = match.time_left_ms, time.time(), time.monotonic()
        with open(os.environ["FAKETIME_TIMESTAMP_FILE"], "r+") as file:
            file.write(offset)
        while left_ms - match.time_left_ms < 2000 and time.monotonic() < steady_s + 20:
            rest(0.05)
        days, passed_ms = (time.time() - wall_s) / 86400, (time.monotonic() - steady_s) * 1000
        print(round(days), left_ms - match.time_left_ms, round(passed_ms), flush=True)
    os._exit(0)

def mainloop(root, real=tkinter.Misc.mainloop):
    threading.Thread(target=change_the_clock, args=[sys._getframe(1).f_locals["app"]]).start()
    real(root)

tkinter.Misc.mainloop = mainloop
main(["play", "ladders", "--seed", "1"])
"""


def test_nothing_piles_up_over_games_and_visits_to_the_desk():
    samples = endure(3 * GAMES_BETWEEN_DESKS)[1:]  # the first fills the caches
    assert not set(growing(samples)) - {"Images", "Fonts"}, samples  # those fill for longer
    leaked = samples[0] | {"Tcl commands": samples[0]["Tcl commands"] + 1}
    assert growing([samples[0], leaked]) == ["Tcl commands"]


@pytest.mark.skipif(not shutil.which("faketime"), reason="needs libfaketime")
def test_a_timer_runs_on_evenly_when_the_clock_is_put_forward_and_back(tmp_path):
    (tmp_path / "offset").write_text("+0", encoding="utf-8")
    faking = {"FAKETIME_TIMESTAMP_FILE": str(tmp_path / "offset"), "FAKETIME_NO_CACHE": "1"}
    faking |= {"FAKETIME_DONT_FAKE_MONOTONIC": "1"}
    # The variable that `faketime` sets would outrank the file.
    command = ["faketime", "-m", "-f", "+0", "env", "-u", "FAKETIME", sys.executable, "-c"]
    lines = subprocess.check_output(
        [*command, CLOCK_CHANGER],
        env=os.environ | faking,
        cwd=Path(__file__).parents[2],
        encoding="utf-8",
        timeout=60,
    ).splitlines()
    changes = [tuple(map(int, line.split())) for line in lines]
    assert [days for days, _, _ in changes] == [1, -2]
    for _, counted_ms, passed_ms in changes:
        assert 2000 <= counted_ms < passed_ms + 5000, lines
