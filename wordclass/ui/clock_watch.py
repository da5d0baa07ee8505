"""Wakes the window when the PC's clock is put back.

Tcl's timers go by that clock, so the next one would be late by as much as it was put back.
"""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

LOOK_EVERY_S = 0.5
LEAST_STEP_S = 0.1


class ClockWatch:
    """For use round `mainloop`, in which tkinter passes another thread's call to the window's."""

    def __init__(self, root: tk.Tk, wake: Callable[[], object]) -> None:
        self._root, self._command = root, root.register(wake)
        self._over = Event()
        self._thread = Thread(target=self._watch, name="clock watch", daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *exception: object) -> None:
        self._over.set()
        self._thread.join(LOOK_EVERY_S)  # Tcl aborts if that thread is the last to let go of it

    def _watch(self) -> None:
        lead_s = time.time() - time.monotonic()
        while not self._over.wait(LOOK_EVERY_S):
            before_s, lead_s = lead_s, time.time() - time.monotonic()
            if lead_s < before_s - LEAST_STEP_S:
                with suppress(RuntimeError, tk.TclError):  # the window has just closed
                    self._root.tk.call(self._command)
