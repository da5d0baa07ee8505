"""The font, the work area and dropped files, each in a real window of a fresh process."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from wordclass.system import fonts
from wordclass.system.drop import DropTarget

START = """
import tkinter
from wordclass.system import display, drop, fonts
display.become_dpi_aware()
loaded = fonts.load_fonts()
root = tkinter.Tk()
"""


def printed_by(script):
    command = [sys.executable, "-X", "utf8", "-c", START + dedent(script)]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[2], input=b"", capture_output=True, timeout=120
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done.stdout.decode().splitlines()


def test_tk_draws_in_the_bundled_font():
    assert printed_by("""
        print(loaded)
        print(root.tk.call("font", "actual", (fonts.FAMILY, -40, "bold"), "-family"))
    """) == ["True", "Andika"]


def test_missing_fonts_are_reported_and_not_raised(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "FOLDER", str(tmp_path / "gone"))
    assert not fonts.load_fonts()
    monkeypatch.setattr(fonts, "FOLDER", str(tmp_path))
    assert not fonts.load_fonts()


def test_a_window_as_large_as_the_work_area_is_wholly_on_the_screen():
    assert printed_by("""
        width, height = root.winfo_screenwidth(), root.winfo_screenheight()
        area = display.work_area(width, height)
        root.geometry(f"{area.width}x{area.height}+{area.left}+{area.top}")
        root.update()
        print(0.8 * width < root.winfo_rootx() + root.winfo_width() <= width)
        print(0.8 * height < root.winfo_rooty() + root.winfo_height() <= height)
    """) == ["True", "True"]


@pytest.mark.skipif(sys.platform != "win32", reason="Explorer's message")
def test_files_dropped_as_explorer_drops_them_arrive_once():
    assert printed_by(r"""
        import ctypes, struct
        from ctypes import c_void_p

        target = drop.DropTarget(root.winfo_id())
        names = "C:\\Si\u00e2n\\week 1.docx\0C:\\" + "x" * 300 + "\0\0"
        dropfiles = struct.pack("<5I", 20, 0, 0, 0, True) + names.encode("utf-16-le")
        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.GlobalAlloc.restype = c_void_p
        memory = c_void_p(kernel32.GlobalAlloc(0, len(dropfiles)))
        ctypes.memmove(memory, dropfiles, len(dropfiles))
        user32, window = ctypes.WinDLL("user32"), c_void_p(root.winfo_id())
        user32.PostMessageW(window, 0x233, memory, None)
        root.update()
        accepts_files = bool(user32.GetWindowLongW(window, -20) & 0x10)
        print(target.active, accepts_files, *target.take(), target.take(), sep="\n")
        root.destroy()
    """) == ["True", "True", "C:\\Siân\\week 1.docx", "C:\\" + "x" * 300, "[]"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does have drops")
def test_elsewhere_there_is_nothing_to_poll():
    target = DropTarget(1)
    assert (target.active, target.take()) == (False, [])
