"""Keeps every test away from this PC's own Wordclass folders, and opens real windows."""

import pytest


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("WORDCLASS_LOCAL", str(tmp_path_factory.mktemp("this-pc")))
    monkeypatch.delenv("WORDCLASS_DATA", raising=False)


@pytest.fixture
def open_window(tmp_path):
    """Opens another PC's window on the test's class folder. Any error in it fails the test."""
    from tests.support.window import Window

    windows = []

    def open_one(**options):
        local = tmp_path / f"pc-{len(windows)}"
        windows.append(Window(tmp_path / "class", local, **options))
        return windows[-1]

    yield open_one
    for window in windows:
        window.close()


@pytest.fixture
def window(open_window):
    return open_window()
