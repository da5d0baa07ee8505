"""A private X display, for a command: python -m tools.virtual_display COMMAND...

As a pytest plugin, it gives one to each process that runs tests.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest


@contextmanager
def virtual_display(width: int = 1920, height: int = 1080) -> Iterator[str]:
    """Start Xvfb on a free number, and give the value for DISPLAY once it is ready."""
    screen = ["-screen", "0", f"{width}x{height}x24", "-dpi", "96"]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def pytest_configure(config: pytest.Config) -> None:
    only_hands_out_tests = config.getoption("numprocesses", 0) and not hasattr(
        config, "workerinput"
    )
    if only_hands_out_tests or not shutil.which("Xvfb"):
        return
    running = ExitStack()
    config.add_cleanup(running.close)
    os.environ["DISPLAY"] = running.enter_context(virtual_display())


if __name__ == "__main__":
    with virtual_display() as display:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DISPLAY": display}))
