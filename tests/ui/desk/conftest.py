"""A teacher at the test's window, and file dialogs that answer without opening."""

import pytest

from tests.support.desk import Teacher


@pytest.fixture
def teacher(window):
    window.app.player.has_said_who = True
    return Teacher(window)


@pytest.fixture
def pick_file(monkeypatch):
    def pick(path):
        for dialog in "askopenfilename", "asksaveasfilename", "askdirectory":
            monkeypatch.setattr(f"tkinter.filedialog.{dialog}", lambda **_: str(path))
        return path

    return pick
