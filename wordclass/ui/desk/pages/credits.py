"""The credits for the words and the fonts, as plain text."""

from tkinter import ttk

from wordclass.shipped.files import read_text
from wordclass.ui.desk.panel import Panel


class Credits(Panel):
    first_focus = "credits"

    def build(self, frame: ttk.Frame) -> None:
        card = self.card(frame)
        self.heading(card, "Credits")
        box = self.kit.text_box(card, "credits", _plain(read_text("CREDITS.md")))
        box.configure(state="disabled", takefocus=True)
        self.kit.on(box, "<Up>", lambda _event: box.yview_scroll(-1, "units"))
        self.kit.on(box, "<Down>", lambda _event: box.yview_scroll(1, "units"))


def _plain(markdown: str) -> str:
    """Each row of a table becomes a paragraph."""
    paragraphs = []
    for block in markdown.replace("`", "").replace("\r", "").split("\n\n")[1:]:
        if block.startswith("|"):
            rows = (line.strip("| ").split(" | ") for line in block.splitlines()[2:])
            paragraphs.append("\n".join("• " + ". ".join(cells) for cells in rows))
        elif block.startswith("#"):
            paragraphs.append(block.lstrip("# ").upper())
        else:
            paragraphs.append(" ".join(block.split()))
    return "\n\n".join(paragraphs)
