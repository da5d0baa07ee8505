from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from wordclass.engine.errors import UserError
from wordclass.shipped import files


def test_the_one_file_build_reads_its_words_from_an_archive(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "wordlists.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("words/child.txt", "cat\n")
    monkeypatch.setattr(files, "ARCHIVE", str(tmp_path / "wordlists.zip"))
    assert files.read_text("words/child.txt") == "cat\n"
    with pytest.raises(UserError, match=r"words/expert\.txt is missing or damaged"):
        files.read_text("words/expert.txt")
