"""The benchmark that measures how many children's words are accepted."""

import pytest

from benchmarks.word_coverage import main


@pytest.mark.parametrize(
    ("text", "row", "refused", "status"),
    [
        ("Cat cat dirge # zzxq", "| child | 1 | 50.0% |", "none", 0),
        ("cat\ndog\nmum zzxq", "| accepted | 3 | 75.0% |", "zzxq", 1),
    ],
)
def test_a_list_is_counted_by_tier(tmp_path, capsys, text, row, refused, status):
    path = tmp_path / "words.txt"
    path.write_text(text, encoding="utf-8")
    assert main([str(path)]) == status
    assert {row, f"Refused: {refused}"} <= set(capsys.readouterr().out.splitlines())
