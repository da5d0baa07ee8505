"""Which of a great many rows are in view, and which one is chosen."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Literal

from wordclass.ui.desk.parts.kit import WHEEL, Kit

ROWS_A_NOTCH = 3
WHEEL_UP_BUTTON = 4


class Scroller:
    def __init__(self) -> None:
        self.count = 0
        self.room = 1
        self.first = 0
        self.place = 0

    @property
    def in_view(self) -> range:
        return range(self.first, min(self.count, self.first + self.room))

    def fit(self, count: int, room: int) -> None:
        resized = max(1, room) != self.room
        self.count, self.room = count, max(1, room)
        self.place = max(0, min(self.place, count - 1))
        if resized:
            self.first = 0
            self.go_to(self.place)
        self.scroll(0)

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, self.count - 1))
        self.first = max(min(self.first, self.place), self.place - self.room + 1)

    def step(self, rows: int) -> None:
        self.go_to(self.place + rows)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self.count - self.room))

    def add_bar(
        self, kit: Kit, parent: tk.Misc, way: Literal["vertical", "horizontal"]
    ) -> ttk.Scrollbar:
        bar = ttk.Scrollbar(parent, orient=way, style=f"Desk.{way.title()}.TScrollbar")
        bar.configure(command=lambda *how: kit.act(lambda: self._follow_bar(*how)))
        kit.put(bar, "right" if way == "vertical" else "bottom")
        return bar

    def show_on(self, bar: ttk.Scrollbar) -> None:
        whole = max(1, self.count)
        bar.set(self.first / whole, (self.first + self.room) / whole)

    def take_keys(self, kit: Kit, widget: tk.Misc) -> None:
        """Those that move up and down, and the wheel."""
        for key in "Up", "Down", "Prior", "Next", "Home", "End":
            kit.on(widget, f"<{key}>", self._follow_key)
        for sequence in WHEEL:
            kit.on(widget, sequence, self._follow_wheel)

    def _follow_key(self, event: tk.Event[tk.Misc]) -> None:
        steps = {"Down": 1, "Next": self.room, "End": self.count}
        steps |= {"Up": -1, "Prior": -self.room, "Home": -self.count}
        self.step(steps[event.keysym])

    def _follow_wheel(self, event: tk.Event[tk.Misc]) -> None:
        up = event.num == WHEEL_UP_BUTTON or event.delta > 0
        self.scroll(-ROWS_A_NOTCH if up else ROWS_A_NOTCH)

    def _follow_bar(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self.scroll(round(float(amount) * self.count) - self.first)
        else:
            self.scroll(round(float(amount)) * (self.room if unit == "pages" else 1))
