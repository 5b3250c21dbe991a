"""The course together with a teacher's own lessons, which may come and change while the tutor runs."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from tutor.course.outline import LESSON_SUFFIXES, OWN, Course, Outline, Unit
from tutor.failures import unreadable
from tutor.text import Text, msg

Stamps = dict[Path, tuple[int, int] | Text]
"""Each file's time and size, or why a file or a folder cannot be read."""


class Library:
    """``home`` is the data folder's lessons folder, where new lessons are put."""

    can_be_edited = True
    """Whether an editor can reach that folder."""

    def __init__(self, built_in: Course, home: Path, others: Sequence[Path] = ()) -> None:
        self.course, self.home = built_in, home
        self._built_in, self._folders = built_in, (*others, home)
        self._stamps: Stamps = {}

    def _look(self) -> Stamps:
        stamps: Stamps = {}
        for folder in self._folders:
            try:
                entries = sorted(folder.iterdir(), key=lambda entry: entry.name.lower())
            except PermissionError as error:
                stamps[folder] = unreadable(folder, error).text
                continue
            except OSError:
                continue
            for entry in entries:
                # Editors keep their drafts under names that start with a dot or a tilde.
                if entry.name.lower().endswith(LESSON_SUFFIXES) and entry.name[0] not in ".~":
                    with suppress(FileNotFoundError):  # An editor is replacing it.
                        stamps[entry] = _stamp(entry)
        return stamps

    def refresh(self) -> list[Text] | None:
        """Reads the teacher's lessons if any has changed, and gives the first fault of each changed file; else None."""
        stamps = self._look()
        if stamps == self._stamps:
            return None
        changed, self._stamps = {path for path in stamps if stamps[path] != self._stamps.get(path)}, stamps
        unit, faults = _own_unit([path for path, it in stamps.items() if not isinstance(it, Text)])
        self.course = Course(self._built_in.units + ((unit,) if unit.lessons else ()))
        closed = [it for path, it in stamps.items() if isinstance(it, Text) and path in changed]
        return closed + [fault for path, fault in faults if path in changed]


def _own_unit(paths: Sequence[Path]) -> tuple[Unit, list[tuple[Path, Text]]]:
    """A file with a fault keeps its card, which leads to the fault."""
    from tutor.authoring.lessons import read_lesson  # A learner with no such lessons never needs it to start.

    outlines: dict[str, Outline] = {}
    faults: list[tuple[Path, Text]] = []
    for path in paths:
        file = read_lesson(path)
        faults += [(path, fault.text) for fault in file.faults[:1]]
        ids = chain([f"{OWN}{path.stem}".lower()], (f"{OWN}{path.stem}-{number}".lower() for number in count(2)))
        name = next(name for name in ids if name not in outlines)
        picture = ("miss",) if file.faults else ("edit",)
        outlines[name] = file.lesson.outline()._replace(id=name, picture=picture, path=path)
    return Unit(msg("Your teacher's lessons"), tuple(outlines.values())), faults


def _stamp(path: Path) -> tuple[int, int] | Text:
    try:
        found = path.stat()
    except FileNotFoundError:
        raise
    except OSError as error:
        return unreadable(path, error).text
    return found.st_mtime_ns, found.st_size
