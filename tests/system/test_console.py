"""Printing from an executable that has no console, and taking down its picture."""

import sys
from pathlib import Path

from wordclass.system import console, splash


def test_streams_that_exist_are_left_alone():
    before = sys.stdout, sys.stderr
    assert console.connect()
    assert (sys.stdout, sys.stderr) == before


def test_after_a_double_click_printing_is_harmless_and_known_to_be_unread(monkeypatch):
    monkeypatch.setattr(console, "_attach_to_prompt", lambda: False)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert not console.connect()
    with sys.stdout, sys.stderr:
        assert sys.stdout.write("café") == sys.stderr.write("café") == 4


def test_the_picture_watches_for_the_file_that_the_app_makes(tmp_path, monkeypatch):
    (tmp_path / "_MEI123").mkdir()
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "_MEI123"), raising=False)
    splash.close()
    (signal,) = (tmp_path / "_MEI123").iterdir()
    script = Path(__file__).parents[2] / "tools" / "executable" / "splash.tcl"
    assert f" {signal.name}]" in script.read_text(encoding="utf-8")


def test_the_one_folder_build_writes_nothing_into_its_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    splash.close()
    assert not list(tmp_path.iterdir())
