"""A private X display; as a pytest plugin, one for each process that runs tests."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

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
