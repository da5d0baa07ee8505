"""Finding the class folder and this PC's own."""

import sys

import pytest

from wordclass.engine.errors import UserError
from wordclass.system import paths
from wordclass.system.paths import Location, Source


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    """The folder that a frozen executable stands in."""
    folder = tmp_path / "Program Files"
    folder.mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(folder / "wordclass.exe"))
    monkeypatch.setenv("WORDCLASS_LOCAL", str(tmp_path / "pc"))
    monkeypatch.delenv("WORDCLASS_DATA", raising=False)
    return folder


def test_each_way_of_naming_the_folder_beats_the_ones_after_it(tmp_path, program, monkeypatch):
    assert paths.class_folder() == Location(str(tmp_path / "pc" / "class"), Source.DEFAULT)
    paths.remember_class_folder(str(tmp_path / "desk"))
    assert paths.class_folder() == Location(str(tmp_path / "desk"), Source.DESK)
    assert paths.class_folder().desk_may_change
    (program / "wordclass.ini").write_bytes(b"class_folder = ini")
    assert paths.class_folder() == Location(str(program / "ini"), Source.INI)
    assert not paths.class_folder().desk_may_change
    monkeypatch.setenv("WORDCLASS_DATA", str(tmp_path / "variable"))
    assert paths.class_folder() == Location(str(tmp_path / "variable"), Source.VARIABLE)
    monkeypatch.chdir(tmp_path)
    assert paths.class_folder("option") == Location(str(tmp_path / "option"), Source.OPTION)


def test_naming_the_folder_does_not_touch_it(tmp_path):
    paths.class_folder(str(tmp_path / "share"))
    assert not (tmp_path / "share").exists()


def test_the_desk_can_go_back_to_the_default(tmp_path):
    paths.remember_class_folder(str(tmp_path / "desk"))
    paths.remember_class_folder(None)
    assert paths.class_folder().source is Source.DEFAULT


@pytest.mark.parametrize("name", ["Siân's class; 3", "a=b", "100%WORDCLASS_LOCAL%", "“Owls”"])
def test_the_desks_choice_comes_back_exactly(tmp_path, name):
    paths.remember_class_folder(str(tmp_path / name))
    assert paths.class_folder().path == str(tmp_path / name)


@pytest.mark.parametrize("damage", [b"", b"\0\0\0", b"\xff\xfe\xfd"])
def test_a_damaged_choice_does_not_stop_the_app_from_starting(tmp_path, damage):
    paths.remember_class_folder(str(tmp_path / "desk"))
    (tmp_path / "pc" / "chosen-folder.txt").write_bytes(damage)
    assert paths.class_folder().source is Source.DEFAULT


def test_the_txt_that_notepad_adds_to_the_name_is_forgiven(program):
    (program / "wordclass.ini.txt").write_bytes(b"class_folder = here")
    assert paths.class_folder().path == str(program / "here")


def test_a_checkout_keeps_its_ini_at_the_top(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", False)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "wordclass" / "__main__.py")])
    assert paths.program_folder() == str(tmp_path)


def test_the_local_folder_is_made_and_left_empty(tmp_path):
    assert paths.local_folder() == str(tmp_path / "pc" / "local")
    assert not list((tmp_path / "pc" / "local").iterdir())


def test_with_nowhere_writable_there_is_no_local_folder_and_no_remembering(tmp_path):
    (tmp_path / "pc").write_bytes(b"a file in the way")
    assert paths.local_folder() is None
    assert paths.class_folder().source is Source.DEFAULT
    with pytest.raises(UserError, match=r"wordclass\.ini"):
        paths.remember_class_folder(str(tmp_path))


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' profile folders")
def test_windows_keeps_local_files_out_of_the_roaming_profile_if_it_can(tmp_path, monkeypatch):
    monkeypatch.delenv("WORDCLASS_LOCAL")
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    assert paths.local_folder() == str(tmp_path / "Local" / "Wordclass")
    (tmp_path / "locked").write_bytes(b"")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "locked"))
    assert paths.local_folder() == str(tmp_path / "Roaming" / "Wordclass" / "local")
