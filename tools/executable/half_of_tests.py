"""Runs every second test under Wine: python -m tools.executable.half_of_tests 0|1 [ARGUMENTS]

pytest-xdist's workers would share one desktop, and take the keyboard from each other.
"""

import ctypes
import sys

import pytest


class Half:
    def __init__(self, first: int) -> None:
        self.first = first

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = items[self.first :: 2] or items


if __name__ == "__main__":
    if sys.platform == "win32":
        # Left for a test's child process to start, Wine's desktop would hold its pipes open.
        ctypes.windll.user32.GetDesktopWindow()
    sys.exit(pytest.main(["-p", "no:cacheprovider", *sys.argv[2:]], [Half(int(sys.argv[1]))]))
