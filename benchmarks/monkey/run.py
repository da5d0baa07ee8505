"""Runs lesson after lesson, and says what broke and which screens were reached."""

from __future__ import annotations

import pkgutil
import traceback
from dataclasses import dataclass, field
from importlib import import_module

import wordclass.ui
from benchmarks.monkey.lesson import EVENTS, Lesson
from wordclass.ui.scene import Scene

MOST_FAILURES = 10


@dataclass
class Tally:
    events: int = 0
    moves: int = 0
    lessons: int = 0
    reached: set[type] = field(default_factory=set)
    failures: list[str] = field(default_factory=list)


def run(first_seed: int, events: int, lesson_events: int = EVENTS) -> Tally:
    """Each lesson has the next seed, and so can be replayed alone."""
    tally = Tally()
    while tally.events < events and len(tally.failures) < MOST_FAILURES:
        lesson = Lesson(seed := first_seed + tally.lessons)
        try:
            lesson.run(lesson_events)
        except (Exception, KeyboardInterrupt) as error:
            replay = f"python -m benchmarks.monkey --seed {seed} --events 1"
            story = "\n".join([*lesson.log, traceback.format_exc(), f"To replay: {replay}"])
            tally.failures.append(f"Seed {seed} ({lesson.kind}) failed after:\n{story}")
            if isinstance(error, KeyboardInterrupt):
                break
        finally:
            tally.lessons += 1
            tally.events += lesson.room.events
            tally.moves += lesson.moves
            tally.reached |= {base for kind in lesson.room.opened for base in kind.__mro__}
    return tally


def every_scene() -> set[type]:
    for module in pkgutil.walk_packages(wordclass.ui.__path__, "wordclass.ui."):
        import_module(module.name)
    found: set[type] = set()
    waiting: list[type] = [Scene]
    while waiting:
        kinds: list[type] = waiting.pop().__subclasses__()
        found.update(kinds)
        waiting += kinds
    return {kind for kind in found if kind.__module__.startswith("wordclass.")}
