"""A table whose cells can be retyped where they stand."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from tkinter import ttk
from typing import Generic, NamedTuple, TypeVar

from wordclass.ui.desk.parts.kit import Kit
from wordclass.ui.desk.parts.live import focused_path
from wordclass.ui.desk.parts.table import Table

Row = TypeVar("Row")


class Cell(NamedTuple):
    """A cell that can be retyped. `save` may raise UserError, and the typing then stays."""

    text: str
    save: Callable[[str], object]
    leads_on: bool = False  # Return goes on to the row below, for typing one after another


@dataclass
class RetypedTable(Table[Row], Generic[Row]):
    cell_of: Callable[[Row, int], Cell | None] = lambda _row, _column: None
    _cell: Cell | None = None
    _column: int = 0

    @property
    def editor_name(self) -> str:
        return f"{self.name}-cell"

    def mount(self, kit: Kit, parent: tk.Misc) -> None:
        super().mount(kit, parent)
        self._entry = entry = ttk.Entry(self.tree, style="Cell.Desk.TEntry", font=kit.look.font())
        entry.insert(0, kit.typed(self.editor_name))
        kit.adopt(self.editor_name, entry)
        # These two must see the typing before `act` saves it.
        entry.bind("<Escape>", lambda _event: self._abandon())
        for sequence in "<Return>", "<KP_Enter>":
            entry.bind(sequence, lambda _event: self._enter())
        kit.on(entry, "<Tab>", lambda _event: self.retype(self._column + 1))
        kit.on(entry, "<Shift-Tab>", lambda _event: self.retype(0))
        entry.bind("<FocusOut>", lambda _event: self._focus_left())
        kit.on(entry, "<Down>", lambda _event: self.scroller.step(1))
        kit.on(entry, "<Up>", lambda _event: self.scroller.step(-1))
        kit.on(self.tree, "<F2>", lambda _event: self.retype(0))
        self.tree.bind("<Configure>", lambda _event: self._place_entry(), add=True)
        kit.watch(entry, lambda: (self._cell, self.scroller.first), lambda _: self._place_entry())

    def clicked(self, row: Row, column: int) -> None:
        super().clicked(row, column)
        if column >= 0:
            self.retype(column)

    def opened(self, row: Row) -> None:
        self.retype(0)

    def retype(self, column: int) -> None:
        row = self.chosen
        self._cell = None if row is None else self.cell_of(row, column)
        if self._cell:
            self._column = column
            self.go_to(self.scroller.place)
            self._entry.delete(0, "end")
            self._entry.insert(0, self._cell.text)
            self._entry.select_range(0, "end")
            self.kit.wanted_focus = self.editor_name

    def save(self) -> None:
        """Keep what is being typed, if anything is."""
        if cell := self._cell:
            if (typed := self.kit.typed(self.editor_name)) != cell.text:
                self.kit.wanted_focus = self.editor_name
                cell.save(typed)
            self._cell, self.kit.wanted_focus = None, self.name

    def _enter(self) -> None:
        if self._cell and self._cell.leads_on and self._entry.get().strip():
            self.kit.act(self._go_on)
        else:
            self.kit.catch_up()

    def _focus_left(self) -> None:
        if self._cell and focused_path(self.tree) != str(self._entry):
            self.kit.catch_up()

    def _go_on(self) -> None:
        self.go_to(len(self.rows()) - 1)
        self.retype(self._column)

    def _abandon(self) -> None:
        self._cell, self.kit.wanted_focus = None, self.name
        self.kit.catch_up()

    def _place_entry(self) -> None:
        item = str(self.scroller.place - self.scroller.first)
        box = self._cell and self.tree.exists(item) and self.tree.bbox(item, self._column)
        if box:
            self._entry.place(x=box[0], y=box[1], width=box[2], height=box[3])
        else:
            self._entry.place_forget()
