"""What build_exe.spec puts in and leaves out, without building it."""

import subprocess
import sys

import pytest

from tools.executable import contents, trimming
from tools.manifest import data_files
from wordclass.shipped import integrity


def test_the_manifest_is_current():
    with open(integrity.MANIFEST, "rb") as manifest:
        current = manifest.read() == integrity.manifest_of(data_files())
    assert current, "A data file has changed. Run: python -m tools.manifest"


def test_modules_that_are_imported_by_name_are_collected():
    by_name = {"cli.self_test", "engine.ladders.game", "ui.scenes.ladders.scene"}
    assert {f"wordclass.{name}" for name in by_name} <= set(contents.modules())


def test_no_module_needs_one_that_the_executable_leaves_out():
    ours = [name for name in contents.modules() if sys.platform == "win32" or "sapi" not in name]
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({trimming.UNUSED_MODULES}))\n"
        f"for name in {ours}: __import__(name)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=contents.ROOT, input=b"", capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("code_page", ["cp1250", "cp1252", "cp874", "cp932"])
def test_tcl_keeps_the_code_pages_that_it_starts_in(code_page):
    assert trimming.is_needed(f"_tcl_data/encoding/{code_page}.enc")
    assert not trimming.is_needed("_tcl_data/tzdata/Europe/London")


def test_the_licences_of_the_app_the_font_and_the_words_go_with_it():
    text = contents.licence_text()
    for phrase in ("MIT License", "SIL OPEN FONT LICENSE", "Kevin Atkinson"):
        assert phrase.lower() in text.lower()
