"""Runs slow jobs off the window's thread, and hands their results back to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


class Worker:
    """A thread for each job, so that a file on a dead share holds up nothing else."""

    def __init__(self) -> None:
        self.busy = 0
        self._finished: deque[Callable[[], object]] = deque()

    @property
    def has_results(self) -> bool:
        return bool(self._finished)

    def start(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object],
    ) -> None:
        def work() -> None:
            try:
                self._finished.append(partial(done, job()))
            except Exception as error:
                self._finished.append(partial(failed, error))

        self.busy += 1
        Thread(target=work, daemon=True).start()

    def deliver(self) -> None:
        while self._finished:
            self.busy -= 1
            self._finished.popleft()()
