"""The log of unexpected errors."""

from pathlib import Path

import pytest

from wordclass.system import errorlog


@pytest.fixture(autouse=True)
def _own_pc(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDCLASS_LOCAL", str(tmp_path / "pc"))


def test_an_error_is_logged_with_where_it_happened():
    with pytest.raises(ValueError, match="caf") as caught:
        raise ValueError("café \ud800")
    text = Path(errorlog.record(caught.value)).read_text(encoding="utf-8")
    assert text.startswith("Wordclass error log, format 1")
    assert "test_errorlog.py" in text
    assert "ValueError: café" in text


def test_the_log_keeps_the_newest_errors_within_its_size():
    for number in range(60):
        log = Path(errorlog.record(ValueError("x" * 1_000_000 + f" number {number}")))
    sizes = [path.stat().st_size for path in log.parent.iterdir()]
    assert len(sizes) == 2
    assert max(sizes) <= errorlog.MOST_BYTES
    assert log.read_bytes().endswith(b"number 59\n")


def test_with_nowhere_to_write_logging_is_not_a_second_error(tmp_path):
    (tmp_path / "pc").write_bytes(b"a file in the way")
    assert errorlog.record(ValueError()) is None
