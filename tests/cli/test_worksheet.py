"""The `worksheet` command."""

import re

import pytest

from tests.support.printed import needs_pdf_readers, pages_of
from wordclass.classroom.folder import ClassFolder
from wordclass.cli.main import main


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def worksheet(*arguments):
    return main(["--data", "class", "worksheet", *arguments])


@needs_pdf_readers
@pytest.mark.parametrize("kind", ["ladders", "grid", "scramble", "spelling"])
def test_a_teachers_file_becomes_sheets_and_then_keys(kind, tmp_path, capsys):
    (tmp_path / "week.txt").write_text("sand\ncafé\nnecessary\n", encoding="utf-8")
    options = ["--out", "Week.PDF", "--copies", "3", "--paper", "Letter"]
    assert worksheet(kind, "--list", "week.txt", *options) == 0
    pages = pages_of((tmp_path / "Week.PDF").read_bytes())
    assert [page.text.startswith("Answer key") for page in pages[:4]] == [False] * 3 + [True]
    assert all(page.width == 612 and "café" in page.text for page in pages)
    assert capsys.readouterr().out == ""


@needs_pdf_readers
def test_the_set_number_on_a_sheet_prints_it_again(tmp_path):
    worksheet("grid", "--list", "Animals", "--out", "first.pdf")
    first = (tmp_path / "first.pdf").read_bytes()
    seed = re.search(r"set (\d+)", pages_of(first)[0].text)[1]
    worksheet("grid", "--list", "Animals", "--out", "again.pdf", "--seed", seed)
    assert (tmp_path / "again.pdf").read_bytes() == first


@needs_pdf_readers
def test_named_sheets_follow_the_register_and_the_schools_blocks(tmp_path, capsys):
    with ClassFolder.open("class", wait=True) as folder:
        folder.teacher.add_pupils(folder.class_id, ["Jo", "Zoë", "Jo"])
        folder.teacher.block("tiger")
    assert worksheet("spelling", "--list", "Animals", "--out", "named.pdf", "--named") == 0
    text = "\n".join(page.text for page in pages_of((tmp_path / "named.pdf").read_bytes()))
    assert re.findall("Name (.*) Date", text) == ["Jo", "Zoë", "Jo (2)"]
    assert "tiger" not in text
    assert "Blocked words were left out" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("crossword --list Animals --out a.pdf", "KIND"),
        ("grid --list Nothing --out a.pdf", "no file or list"),
        ("grid --list Animals --out a.docx", "must end in .pdf"),
        ("grid --list Animals --out nowhere/a.pdf", "was not found"),
        ("grid --list Animals --out a.pdf --copies 0", "from 1 to 500"),
        ("grid --list Animals --out a.pdf --copies 99999999999", "from 1 to 500"),
        ("grid --list Animals --out a.pdf --paper a3", "--paper"),
        ("grid --list Animals --out a.pdf --named", "no pupils"),
        ("grid --list Animals --out a.pdf --class Owls", "no class called"),
    ],
)
def test_a_bad_request_gets_one_message_and_writes_nothing(arguments, message, tmp_path, capsys):
    assert worksheet(*arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert [path for path in tmp_path.iterdir() if path.is_file()] == []
