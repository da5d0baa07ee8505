"""One measured ratio, and how a table of them is printed."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: float
    baseline_name: str
    baseline: float
    unit: str
    most: float  # the target: the highest allowed ratio of ours to the baseline

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline

    @property
    def holds(self) -> bool:
        return self.ratio <= self.most


def show(rows: Iterable[Row]) -> int:
    """Print a Markdown table, and return 1 if any target is missed."""
    print("| Work | Wordclass | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|")
    missed = False
    for row in rows:
        missed |= not row.holds
        print(
            f"| {row.work} | {row.ours:,.2f} {row.unit} "
            f"| {row.baseline_name}: {row.baseline:,.2f} {row.unit} "
            f"| {row.ratio:.3f} | {row.most:.3g} | {'holds' if row.holds else 'MISSED'} |",
            flush=True,
        )
    return int(missed)
