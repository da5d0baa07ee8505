"""Something slow to work out, which a page shows as soon as it has it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from wordclass.ui.app import App

Value = TypeVar("Value")

LOOK_AGAIN_MS = 15_000  # results arrive from other PCs without the folder's revision changing


class Fetched(Generic[Value]):
    """One job runs at a time, however quickly the teacher asks for something else."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._asked: object = None
        self._busy = False
        self._latest: tuple[object, Value] | None = None

    def value(self, subject: object) -> Value | None:
        """The latest about this subject, even while a newer one is on its way."""
        return self._latest[1] if self._latest and self._latest[0] == subject else None

    def want(self, subject: object, version: object, job: Callable[[], Value]) -> None:
        if self._busy or self._asked == (subject, version):
            return

        def done(value: Value) -> None:
            self._busy, self._latest = False, (subject, value)

        def failed(error: Exception) -> None:
            self._busy = False
            self._app.explain(error)

        self._asked, self._busy = (subject, version), True
        self._app.work(job, done, failed)
