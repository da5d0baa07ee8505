"""Makes the desk's controls, and keeps each one in step with the function that describes it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import Literal, TypeVar

from wordclass.ui.desk.parts.button import Button
from wordclass.ui.desk.parts.look import BASE_LETTERS, Look, shortened
from wordclass.ui.hotspots import Action
from wordclass.ui.icons import GLYPHS

Value = TypeVar("Value")
Words = str | Callable[[], str]
Side = Literal["left", "right", "top", "bottom"]
Listener = Callable[["tk.Event[tk.Misc]"], object]

GAP = 6
TITLE, SMALL = 23, 14
ARROWS = {"<Left>": -1, "<Up>": -1, "<Right>": 1, "<Down>": 1}
WHEEL = "<MouseWheel>", "<Button-4>", "<Button-5>"


class Kit:
    """One screen's controls. Each is packed as it is made, and has a name that outlives it."""

    def __init__(self, act: Callable[[Action], None], go_back: Action) -> None:
        self.act = act
        self.go_back = go_back
        self.look = Look("paper", BASE_LETTERS)
        self.named: dict[str, tk.Widget] = {}
        self.wanted_focus = ""
        self._watchers: list[tuple[tk.Misc, Action]] = []
        self._typed: dict[str, str] = {}

    # Keeping in step

    def watch(
        self, widget: tk.Misc, read: Callable[[], Value], show: Callable[[Value], object]
    ) -> None:
        """Call `show` now, and again whenever `read` gives something new."""
        shown: list[Value] = []

        def update() -> None:
            value = read()
            if not shown or shown[0] != value:
                shown[:] = [value]
                show(value)

        self._watchers.append((widget, update))
        update()

    def refresh(self) -> None:
        for widget, update in list(self._watchers):
            if widget.winfo_exists():
                update()

    def clear(self, frame: tk.Misc) -> None:
        """What was typed in it is kept for the next field of the same name."""
        inside = f"{frame}."
        for name in [name for name, each in self.named.items() if str(each).startswith(inside)]:
            if type(self.named[name]) in (ttk.Entry, tk.Text):
                self._typed[name] = self.typed(name)
            del self.named[name]
        self._watchers = [pair for pair in self._watchers if not str(pair[0]).startswith(inside)]
        for child in list(frame.children.values()):
            child.destroy()

    def on(self, widget: tk.Misc, sequence: str, listener: Listener) -> None:
        """Bind an event that is the teacher's doing, instead of whatever Tk would do."""

        def fire(event: tk.Event[tk.Misc]) -> str:
            self.act(partial(listener, event))
            return "break"

        widget.bind(sequence, fire)

    def on_return(self, widget: tk.Misc, action: Action) -> None:
        for sequence in "<Return>", "<KP_Enter>":
            self.on(widget, sequence, lambda _event: action())

    def adopt(self, name: str, widget: tk.Widget) -> None:
        self.named[name] = widget
        self.on(widget, "<Escape>", lambda _event: self.go_back())

    # Arranging

    def frame(
        self, parent: tk.Misc, side: Side = "top", grow: bool = False, gap: int = 0
    ) -> ttk.Frame:
        """A strip along one side of its parent, or with `grow` all the room that is left."""
        frame = ttk.Frame(parent, style="Desk.TFrame")
        self.put(frame, side, grow, gap)
        return frame

    def put(self, widget: tk.Widget, side: Side, grow: bool = False, gap: int = 0) -> None:
        """The gap is on the side that faces whatever is packed next."""
        space = (0, self.look.px(gap)) if side in ("top", "left") else (self.look.px(gap), 0)
        if side in ("top", "bottom"):
            widget.pack(side=side, fill="both", expand=grow, pady=space)
        else:
            widget.pack(side=side, fill="both", expand=grow, padx=space)

    def column(self, parent: tk.Misc, width: int, side: Side = "left") -> ttk.Frame:
        frame = self.frame(parent, side, gap=2 * GAP)
        frame.configure(width=self.look.px(width))
        frame.pack_propagate(False)
        return frame

    def region(
        self, frame: ttk.Frame, shape: Callable[[], object], build: Callable[[ttk.Frame], object]
    ) -> None:
        """Fill the frame afresh whenever `shape` changes."""

        def rebuild(_shape: object) -> None:
            self.clear(frame)
            if frame.pack_propagate():
                frame.configure(width=1, height=1)  # an emptied frame would keep its size
            build(frame)

        self.watch(frame, shape, rebuild)

    # Writing

    def label(
        self,
        parent: tk.Misc,
        words: Words,
        ink: str = "ink",
        side: Side = "left",
        bold: bool = False,
    ) -> ttk.Label:
        """As wide as its words. `ink` names a colour of the theme."""
        label = ttk.Label(parent, style="Desk.TLabel", font=self.look.font(bold=bold))
        label.configure(foreground=getattr(self.look.theme, ink))
        self.put(label, side, gap=GAP if side in ("left", "right") else 0)
        self.watch(label, _reader(words), lambda text: label.configure(text=text))
        return label

    def paragraph(
        self, parent: tk.Misc, words: Words, ink: str = "soft", side: Side = "top"
    ) -> ttk.Label:
        """Wrapped to the width that it is given."""
        label = self.label(parent, words, ink, side)
        label.configure(width=1)
        label.pack_configure(expand=side == "left")
        label.bind("<Configure>", lambda event: label.configure(wraplength=event.width - 2))
        return label

    def line(
        self,
        parent: tk.Misc,
        words: Words,
        size: int = TITLE,
        side: Side = "left",
        ink: str = "ink",
    ) -> None:
        """A bold line that ends in an ellipsis if it must, for names of any length."""
        font, read = self.look.font(size, bold=True), _reader(words)
        label = ttk.Label(parent, style="Desk.TLabel", font=font, width=1)
        label.configure(foreground=getattr(self.look.theme, ink))
        self.put(label, side, grow=side == "left")

        def show(_cause: object) -> None:
            label.configure(text=shortened(label, font, read(), label.winfo_width() - 4))

        label.bind("<Configure>", show)
        self.watch(label, read, show)

    def icon(
        self, parent: tk.Misc, name: str, size: int = 19, ink: str = "accent", side: Side = "left"
    ) -> None:
        label = self.label(parent, GLYPHS[name], ink, side)
        label.configure(font=self.look.icon_font(size), anchor="center")

    # Controls

    def button(
        self,
        parent: tk.Misc,
        name: str,
        words: Words,
        action: Action,
        icon: str = "",
        kind: Words = "plain",
        *,
        side: Side = "left",
        when: Callable[[], object] = lambda: True,
        size: str = "",
    ) -> Button:
        """`kind` is one of `styles.button_paints`. It is greyed out unless `when` holds."""
        button = Button(parent, self.look, icon, size, partial(self.act, action))
        button.pack(side=side, fill="x" if side in ("top", "bottom") else "none")
        self._pressable(name, button)
        read_words, read_kind = _reader(words), _reader(kind)
        self.watch(button, lambda: (read_words(), read_kind() if when() else "faded"), button.show)
        return button

    def choices(
        self,
        parent: tk.Misc,
        name: str,
        options: Mapping[Value, Words],
        current: Callable[[], Value],
        choose: Callable[[Value], object],
    ) -> None:
        """A row of buttons, of which the current one is filled in."""

        def kind_of(value: Value) -> str:
            return "accent" if current() == value else "plain"

        for value, words in options.items():
            kind, action = partial(kind_of, value), partial(choose, value)
            self.button(parent, f"{name}-{value}", words, action, kind=kind, size="Small")

    def tick(
        self,
        parent: tk.Misc,
        name: str,
        words: str,
        is_on: Callable[[], bool],
        switch: Callable[[bool], object],
        side: Side = "left",
    ) -> None:
        def show(on: bool) -> None:
            box.state(["!alternate", "selected" if on else "!selected"])

        def flip() -> None:
            show(is_on())  # Tk has already flipped it, but the change may yet be refused
            self.act(lambda: switch(not is_on()))

        box = ttk.Checkbutton(parent, text=words, style="Desk.TCheckbutton", command=flip)
        box.tk.call(box, "configure", "-variable", "")
        box.pack(side=side, anchor="w")
        self._pressable(name, box)
        self.watch(box, is_on, show)

    def dropdown(
        self,
        parent: tk.Misc,
        name: str,
        options: Callable[[], Mapping[Value, str]],
        current: Callable[[], Value],
        choose: Callable[[Value], object],
        width: int = 20,
        side: Side = "left",
    ) -> None:
        theme, font = self.look.theme, self.look.font()
        box = ttk.Combobox(parent, style="Desk.TCombobox", state="readonly", font=font)
        box.configure(width=width, height=12, exportselection=False)
        box.pack(side=side, fill="x", padx=self.look.px(3), pady=self.look.px(2))
        self.adopt(name, box)
        listbox = f"{box.tk.call('ttk::combobox::PopdownWindow', box)}.f.l"
        colours = "-background", theme.panel, "-foreground", theme.ink
        chosen = "-selectbackground", theme.accent, "-selectforeground", theme.on_accent
        box.tk.call(listbox, "configure", "-font", font, "-activestyle", "none", *colours, *chosen)
        values: list[Value] = []

        def show(state: tuple[list[tuple[Value, str]], Value]) -> None:
            pairs, value = state
            values[:] = [each for each, _ in pairs]
            box.tk.call(box, "configure", "-values", tuple(words for _, words in pairs))
            box.current(values.index(value)) if value in values else box.set("")

        self.on(box, "<<ComboboxSelected>>", lambda _event: choose(values[box.current()]))
        self.on_return(box, partial(box.tk.call, "ttk::combobox::Post", box))
        self.on(box, "<space>", lambda _event: box.tk.call("ttk::combobox::Post", box))
        for sequence in WHEEL:  # scrolling past it must not change anything
            box.bind(sequence, lambda _event: "break")
        self.watch(box, lambda: (list(options().items()), current()), show)

    def field(
        self, parent: tk.Misc, name: str, submit: Action, text: str = "", side: Side = "top"
    ) -> ttk.Entry:
        entry = ttk.Entry(parent, style="Desk.TEntry", font=self.look.font(), width=8)
        entry.insert(0, self._typed.pop(name, text))
        entry.select_range(0, "end")
        entry.pack(side=side, fill="x", expand=side == "left", padx=self.look.px(3))
        self.adopt(name, entry)
        self.on_return(entry, submit)
        return entry

    def text_box(self, parent: tk.Misc, name: str, text: str = "") -> tk.Text:
        theme, outline = self.look.theme, self.outline(parent)
        box = tk.Text(outline, font=self.look.font(), width=1, height=1, wrap="word", undo=True)
        box.configure(background=theme.panel, foreground=theme.ink, insertbackground=theme.ink)
        box.configure(selectbackground=self.look.highlight, selectforeground=theme.ink)
        box.configure(borderwidth=0, highlightthickness=0, padx=self.look.px(GAP))
        box.insert("1.0", self._typed.pop(name, text))
        bar = ttk.Scrollbar(outline, style="Desk.Vertical.TScrollbar", command=box.yview)
        box.configure(yscrollcommand=bar.set)
        self.put(bar, "right")
        self.put(box, "left", grow=True)
        self.adopt(name, box)
        self.light_up(outline, box)
        self.on(box, "<Tab>", lambda _event: _move_focus(box, 1))
        return box

    def canvas(self, parent: tk.Misc, name: str) -> tk.Canvas:
        outline = self.outline(parent)
        canvas = tk.Canvas(outline, width=1, height=1, highlightthickness=0, takefocus=True)
        canvas.configure(background=self.look.theme.panel)
        self.put(canvas, "top", grow=True)
        self.adopt(name, canvas)
        self.light_up(outline, canvas)
        return canvas

    def drawing(self, canvas: tk.Canvas, read: Callable[[], object], draw: Action) -> None:
        """Draw afresh when the canvas's size changes, or what `read` gives."""

        def redraw(_cause: object) -> None:
            canvas.delete("all")
            draw()

        canvas.bind("<Configure>", redraw)
        self.watch(canvas, read, redraw)

    def typed(self, name: str) -> str:
        widget = self.named.get(name)
        if isinstance(widget, tk.Text):
            return widget.get("1.0", "end-1c")
        return widget.get() if isinstance(widget, ttk.Entry) else self._typed.get(name, "")

    def erase(self, name: str) -> None:
        if isinstance(entry := self.named.get(name), ttk.Entry):
            entry.delete(0, "end")

    def outline(self, parent: tk.Misc) -> ttk.Frame:
        frame = ttk.Frame(parent, style="Outline.TFrame", padding=self.look.px(5))
        frame.pack(fill="both", expand=True, padx=self.look.px(3), pady=self.look.px(3))
        return frame

    def light_up(self, outline: ttk.Frame, widget: tk.Widget) -> None:
        """The outline shows when the widget has the keyboard."""
        widget.bind("<FocusIn>", lambda _event: outline.state(["focus"]))
        widget.bind("<FocusOut>", lambda _event: outline.state(["!focus"]))

    def _pressable(self, name: str, widget: ttk.Button | ttk.Checkbutton) -> None:
        def press(_event: tk.Event[tk.Misc]) -> str:
            widget.invoke()
            return "break"

        self.adopt(name, widget)
        for sequence in "<Return>", "<KP_Enter>", "<space>":
            widget.bind(sequence, press)
        for sequence, step in ARROWS.items():
            widget.bind(sequence, partial(_move_focus, widget, step))


def _reader(words: Words) -> Callable[[], str]:
    return words if callable(words) else lambda: words


def _move_focus(widget: tk.Misc, step: int, _event: object = None) -> None:
    following = widget.tk.call("tk_focusNext" if step > 0 else "tk_focusPrev", widget)
    widget.tk.call("focus", following)
