"""This PC's copy of a class folder. It answers at once, and never touches the share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from threading import RLock

from wordclass.classroom import disk, facts, journal, layout, list_files, stash
from wordclass.classroom.facts import Changes, Facts
from wordclass.classroom.interpret import snapshot_of
from wordclass.classroom.list_files import Reading
from wordclass.classroom.outbox import Outbox
from wordclass.engine.vocabulary import Vocabulary


class Replica:
    """Shared by the window's thread and the courier's. `lock` is never held over the share."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.totals_folder = os.path.join(home, "totals")
        self.lock = RLock()
        self.writer = layout.new_id()
        self.on_write: Callable[[], object] = lambda: None
        self._stash_path = os.path.join(home, "replica")
        self._sent_path = os.path.join(home, "sent")
        saved = stash.load(self._stash_path)
        self.folder_id: str = saved.get("folder_id", "")
        self.shared: Facts = saved.get("shared", {})  # from edits that are in the class folder
        self.signatures: dict[str, disk.Signature] = saved.get("signatures", {})  # of files merged
        self.newer_files: set[str] = saved.get("newer_files", set())
        self.readings = {name: Reading(*each) for name, each in saved.get("readings", {}).items()}
        self.read_only: bool = saved.get("read_only", False)
        self.newer_folder: bool = saved.get("newer_folder", False)
        self.outbox = Outbox(os.path.join(home, "outbox"), stash.load(self._sent_path))
        self.removed = facts.removed_pupils(self.shared)  # pupils whose data is to be erased
        self.revision = 0
        self._judge: Vocabulary | None = None
        self._counter = 0
        self.facts = self._with_waiting_edits()
        self.snapshot = snapshot_of(self.facts, self.readings)

    def edit(self, changes: Changes, folder: str = layout.TEACHER) -> None:
        """Keep a change on this PC and show it at once. It is one line for each pupil in it."""
        by_pupil: dict[str, Changes] = {}
        for key, value in changes.items():
            by_pupil.setdefault(facts.pupil_in(key), {})[key] = value
        with self.lock:
            self._counter += 1
            head = {
                "by": self.writer,
                "n": self._counter,
                "seen": facts.highest_counter(self.shared),
            }
            for pupil_id, part in by_pupil.items():
                name = layout.journal(folder, self.writer, pupil_id)
                self.outbox.append(name, {**head, "set": part})
            self.refresh()
        self.on_write()

    def count_on_from(self, others: Facts) -> None:
        """Make the edits that follow outrank these facts too."""
        with self.lock:
            self._counter = max(self._counter, facts.highest_counter(others))

    def add_result(self, folder: str, result: journal.Record) -> journal.Record:
        with self.lock:
            name = layout.journal(folder, self.writer)
            record = self.outbox.append(name, {"by": self.writer, **result})
        self.on_write()
        return record

    def take_in(self, name: str, edits: Iterable[journal.Record]) -> None:
        """Merge edits that are known to be in the class folder."""
        with self.lock:
            facts.merge(self.shared, edits, only_pictures=not name.startswith(layout.TEACHER))

    def refresh(self) -> None:
        """Make the snapshot again, and raise the revision if it differs."""
        with self.lock:
            facts.forget_removed(self.shared)
            self.removed = facts.removed_pupils(self.shared)
            self.facts = self._with_waiting_edits()
            snapshot = snapshot_of(self.facts, self.readings)
            if snapshot.school_words != self.snapshot.school_words:
                self.readings = list_files.outdated(self.readings)
            if snapshot != self.snapshot:
                self.snapshot = snapshot
                self.revision += 1

    def is_blocked(self, text: str) -> bool:
        return self.vocabulary().is_blocked(text)

    def vocabulary(self) -> Vocabulary:
        from wordclass.shipped.words import vocabulary_for

        school = self.snapshot.school_words
        if self._judge is None or self._judge.school != school:
            self._judge = vocabulary_for(school=school)
        return self._judge

    def follow(self, folder_ids: list[str]) -> None:
        """Follow the folder that is now at this path, setting aside a different one's files."""
        aside = os.path.join(self.home, "aside")
        with self.lock:
            changed = self.folder_id not in folder_ids
            if changed and self.folder_id:
                self.outbox.set_aside(os.path.join(aside, self.folder_id))
                self.shared, self.signatures, self.readings = {}, {}, {}
                self.newer_files, self.read_only = set(), False
                self.forget_totals(lambda pupil_id: True)
            if changed:
                self.folder_id = folder_ids[0]
            for folder_id in folder_ids:
                changed |= self.outbox.take_back(os.path.join(aside, folder_id))
            if changed:
                self.refresh()
                self.save()

    def forget_totals(self, unwanted: Callable[[str], bool]) -> None:
        for file in disk.files_in(self.totals_folder):
            if unwanted(file.partition(".")[0]):
                disk.remove(os.path.join(self.totals_folder, file))

    def save(self) -> None:
        with self.lock:
            values = {
                "folder_id": self.folder_id,
                "shared": self.shared,
                "signatures": self.signatures,
                "newer_files": self.newer_files,
                "readings": {name: tuple(each) for name, each in self.readings.items()},
                "read_only": self.read_only,
                "newer_folder": self.newer_folder,
            }
            stash.save(self._stash_path, values)
            self.save_sent()

    def save_sent(self) -> None:
        """Apart from the rest, which can be large, because it changes with every result."""
        with self.lock:
            stash.save(self._sent_path, self.outbox.sent)

    def _with_waiting_edits(self) -> Facts:
        merged = dict(self.shared)
        for name, data in self.outbox.waiting().items():
            folder = layout.folder_of(name)
            if folder in layout.EDIT_FOLDERS:
                edits = journal.decode(data).records
                self._counter = max([self._counter, *(edit["n"] for edit in edits)])
                stuck = self.read_only and folder == layout.TEACHER
                facts.merge(merged, map(facts.held_back, edits) if stuck else edits)
        self._counter = max(self._counter, facts.highest_counter(merged))
        return merged
