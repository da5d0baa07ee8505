"""wordclass.ini as technicians really write it."""

import sys

import pytest

from wordclass.engine.errors import UserError
from wordclass.system.ini import read_folder


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "wordclass.ini").write_bytes(text.encode(encoding))
        return read_folder(str(tmp_path / "wordclass.ini"))

    return read


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "utf-8-sig"), ("", "utf-16"), ("\ufeff", "utf-16-be"), ("", "cp1252")],
)
def test_every_encoding_in_notepads_menu_is_read(read, tmp_path, mark, encoding):
    text = f"{mark}[wordclass]\r\nclass_folder = Année 3\r\n"
    assert read(text, encoding) == str(tmp_path / "Année 3")


@pytest.mark.parametrize(
    "text",
    [
        "class_folder=Year 3\\Owls",
        "; the share\n# is here\n\n  Class Folder  =  Year 3/Owls  \n",
        'folder = "Year 3\\Owls\\"',
        "data = “Year 3\\Owls”",
        "Year 3\\Owls",
        "class_folder: Year 3\\Owls",
        "class_folder = Year 3\\Owls  ; the share",
        "class_folder = .\\x\\..\\Year 3\\Owls",
    ],
)
def test_a_relative_folder_is_beside_the_file_however_it_is_typed(read, tmp_path, text):
    assert read(text) == str(tmp_path / "Year 3" / "Owls")


def test_an_absolute_folder_is_taken_as_it_is(read, tmp_path):
    assert read(f"class_folder = {tmp_path.parent}") == read(str(tmp_path.parent))
    assert read(str(tmp_path.parent)) == str(tmp_path.parent)


def test_variables_are_filled_in_and_other_signs_are_kept(read, tmp_path, monkeypatch):
    monkeypatch.setenv("ROOM", "Owls")
    expected = tmp_path / "St Mary's" / "pupils$" / "100%" / "Owls"
    assert read(r"folder = St Mary's\pupils$\100%\%ROOM%") == str(expected)


@pytest.mark.skipif(sys.platform != "win32", reason="UNC paths")
def test_a_hidden_share_is_named_without_being_visited(read):
    assert read(r"class_folder = \\server\pupils$\Wordclass") == r"\\server\pupils$\Wordclass"


@pytest.mark.parametrize("text", ["", "[wordclass]\n; class_folder = x", "class_folder ="])
def test_a_file_that_names_no_folder_leaves_the_choice_to_others(read, text):
    assert read(text) is None


@pytest.mark.parametrize("line", ["clas_folder = x", "hello", "folder = a\0b", "fodler = a\\b"])
def test_a_line_that_is_not_understood_is_refused_with_an_example(read, line):
    with pytest.raises(UserError, match=r"line 2 of .*wordclass\.ini.*class_folder = "):
        read(f"[wordclass]\n{line}")


def test_an_unreadable_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="Could not read"):
        read_folder(str(tmp_path))
