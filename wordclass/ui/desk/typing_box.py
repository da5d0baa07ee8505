"""A big box to type or paste words or names into."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordclass.engine.errors import UserError
from wordclass.ui.desk.panel import Note, Panel
from wordclass.ui.desk.question import confirm_loss

if TYPE_CHECKING:
    from wordclass.ui.app import App

MOST_SHOWN = 20_000  # letters: Tk takes seconds to lay out one very long line
TYPING = "What you have typed"


def clipboard_of(widget: tk.Misc) -> str:
    try:
        return widget.clipboard_get()
    except tk.TclError:  # it is empty, or holds no text
        return ""


class TypingBox(Panel):
    first_focus = "text"

    def __init__(
        self,
        app: App,
        title: str,
        advice: str,
        label: str,
        submit: Callable[[str], object],
        text: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.advice, self.label, self.submit = title, advice, label, submit
        self.text = text

    def build(self, frame: ttk.Frame) -> None:
        kit, card = self.kit, self.card(frame)
        self.heading(card, self.title)
        kit.paragraph(card, self.advice)
        self.box = kit.text_box(card, "text", self.text)
        self.show_note(card, "top")
        row = kit.frame(card)
        kit.button(row, "paste", "Paste", self._paste, "clipboard-text", "tint")
        kit.button(row, "done", self.label, self._done, "check", "accent", side="right", size="Big")
        kit.on(self.box, "<<Paste>>", lambda _event: self._paste())
        kit.on(self.box, "<Control-Return>", lambda _event: self._done())

    def show_problem(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.note = Note(str(error).replace("in this file", "there"), is_problem=True)
        else:
            self.app.explain(error)

    def go_back(self) -> None:
        if self._may_leave(partial(self.app.close, self)):
            super().go_back()

    def may_quit(self) -> bool:
        return self._may_leave(self._quit)

    def _quit(self) -> None:
        self.app.close(self)
        self.app.ask_to_quit()

    def _may_leave(self, leave: Callable[[], object]) -> bool:
        typed = self.kit.typed("text").strip() != self.text.strip()
        if typed:
            confirm_loss(self.app, TYPING, leave)
        return not typed

    def _paste(self) -> None:
        text = clipboard_of(self.box)
        if not text:
            raise UserError("There is nothing to paste. Copy the words first.")
        if len(text) > MOST_SHOWN:
            self.submit(f"{self.kit.typed('text')}\n{text}")
            return
        if self.box.tag_ranges("sel"):
            self.box.delete("sel.first", "sel.last")
        self.box.insert("insert", text)
        self.kit.wanted_focus = "text"

    def _done(self) -> None:
        self.kit.wanted_focus = "text"
        self.submit(self.kit.typed("text"))
