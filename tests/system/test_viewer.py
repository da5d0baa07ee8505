"""Opening a file in the PC's own viewer."""

import os
import sys

import pytest

from wordclass.engine.errors import UserError
from wordclass.system import programs
from wordclass.system.viewer import open_in_viewer

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own call")


def test_the_viewer_gets_a_whole_path_that_cannot_pass_for_an_option(tmp_path, monkeypatch):
    opened = []

    class Finished:
        wait = staticmethod(lambda: 0)

    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr(programs, "start", lambda command: opened.append(command[1]) or Finished)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-sheet.pdf").write_bytes(b"")
    open_in_viewer("-sheet.pdf")
    assert opened == [str(tmp_path / "-sheet.pdf")]


def test_a_missing_file_gets_a_plain_message(tmp_path):
    with pytest.raises(UserError, match="Could not find"):
        open_in_viewer(str(tmp_path / "gone.pdf"))


@not_on_windows
def test_with_no_viewer_the_message_says_where_the_file_is(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "sheet.pdf").write_bytes(b"")
    with pytest.raises(UserError, match=r"no program that opens sheet\.pdf") as refusal:
        open_in_viewer(str(tmp_path / "sheet.pdf"))
    assert str(tmp_path) in str(refusal.value)


@not_on_windows
def test_other_programs_do_not_inherit_the_executables_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    programs.start(["sh", "-c", 'printf "$LD_LIBRARY_PATH" > "$0"', tmp_path / "seen"]).wait()
    assert (tmp_path / "seen").read_bytes() == b"/theirs"
