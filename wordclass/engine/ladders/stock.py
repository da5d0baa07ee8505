"""The built-in ladders, which `tools/build_ladders.py` works out ahead."""

from wordclass.engine.game import Precomputed

ONE_SHORTCUT_IN = 3  # puzzles, from par 6


def stock_file(shelf: str, width: int) -> str:
    """A line is a par, then its ladders' ends: `5 sand-time head-tail ...`."""
    return f"ladders/{shelf}-{width}.txt"


def read_stock(precomputed: Precomputed, shelf: str, width: int, par: int) -> list[str]:
    for line in precomputed(stock_file(shelf, width)).splitlines():
        if line.startswith(f"{par} "):
            return line.split()[1:]
    return []


def ends_of(entry: str) -> tuple[str, str]:
    start, _, end = entry.partition("-")
    return start, end
