"""The course together with a teacher's own lessons, which may come and change while the tutor runs."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.course.outline import Course
from tutor.text import Text

LESSON_SUFFIXES = (".yaml", ".yml")

Stamps = dict[Path, tuple[int, int]]


class Library:
    """``home`` is the data folder's lessons folder, where new lessons are put."""

    def __init__(self, built_in: Course, home: Path, others: Sequence[Path] = ()) -> None:
        self.course, self.home = built_in, home
        self._built_in, self._folders = built_in, (*others, home)
        self._stamps: Stamps = {}

    def _look(self) -> Stamps:
        stamps = {}
        for folder in self._folders:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in sorted(entries, key=lambda entry: entry.name.lower()):
                    # Editors keep their drafts under names that start with a dot or a tilde.
                    if entry.name.lower().endswith(LESSON_SUFFIXES) and entry.name[0] not in ".~":
                        with suppress(OSError):
                            stamps[Path(entry.path)] = entry.stat().st_mtime_ns, entry.stat().st_size
        return stamps

    @property
    def is_stale(self) -> bool:
        return self._look() != self._stamps

    def refresh(self) -> list[Text]:
        """Reads the teacher's lessons if any has changed, and gives the first fault of each changed file."""
        stamps = self._look()
        if stamps == self._stamps:
            return []
        from tutor.menus.own_lessons import own_unit  # A learner with no such lessons never needs the reader to start.

        changed, self._stamps = {path for path in stamps if stamps[path] != self._stamps.get(path)}, stamps
        unit, faults = own_unit(list(stamps))
        self.course = Course(self._built_in.units + ((unit,) if unit.lessons else ()))
        return [fault.text for fault in faults if fault.path in changed]
