"""`python -m benchmarks.monkey`: 200,000 events. It needs a display that nothing else uses."""

import argparse
import sys
import time

from benchmarks.monkey.run import every_scene, run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first lesson")
    parser.add_argument("--events", type=int, default=200_000, help="rounded up to whole lessons")
    args = parser.parse_args()
    tally, scenes = run(args.seed, args.events), every_scene()
    for failure in tally.failures:
        print(failure, end="\n\n")
    print(
        f"{tally.events:,} events in {tally.moves:,} moves and {tally.lessons} lessons, "
        f"{time.process_time():.0f} CPU-seconds: {len(tally.failures)} failures."
    )
    for title, kinds in ("Reached", scenes & tally.reached), ("Missed", scenes - tally.reached):
        names = ", ".join(sorted(kind.__name__ for kind in kinds))
        print(f"{title} {len(kinds)} of {len(scenes)} scene classes. {names}")
    return int(bool(tally.failures))


if __name__ == "__main__":
    sys.exit(main())
