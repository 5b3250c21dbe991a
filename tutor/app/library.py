"""The course together with a teacher's own lessons, which may come and change while the tutor runs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

from tutor.app.outlines import FAULTY, OUTLINES, Outlines, Reading, contents, stand_in
from tutor.course.outline import LESSON_SUFFIXES, OWN, Course, Outline, Unit
from tutor.failures import unreadable, unwritable
from tutor.text import Text, msg

Stamps = dict[Path, tuple[int, int] | Text]
"""Each file's time and size, or why a file or a folder cannot be read."""
_AT_A_TIME = 4
"""Steps. Each may be a whole game, which takes about 15 ms."""


class Library:
    """``home`` is the data folder's lessons folder, where new lessons are put."""

    def __init__(self, built_in: Course, home: Path, others: Sequence[Path] = ()) -> None:
        self.course, self.home = built_in, home
        self._built_in, self._folders = built_in, (*others, home)
        self.own: tuple[Outline, ...] = ()
        """The teacher's lessons, with those that have no steps yet."""
        self._stamps: Stamps = {}
        self._remembered = Outlines(home / OUTLINES)
        self._outlines: dict[Path, Outline] = {}
        self._unread: dict[Path, tuple[int, Reading]] = {}
        self._faults: dict[Path, Text] = {}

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

    def glance(self) -> bool:
        """Sees which files there are, and says whether any has changed. It is quick, since it parses none.

        A file that has never been read has a stand-in until `read_next` or `refresh` reads it.
        """
        stamps = self._look()
        if stamps == self._stamps:
            return False
        changed, self._stamps = {path: it for path, it in stamps.items() if it != self._stamps.get(path)}, stamps
        self._unread = {path: it for path, it in self._unread.items() if path in stamps and path not in changed}
        self._faults = {path: it for path, it in self._faults.items() if path in stamps and path not in changed}
        for path, stamp in changed.items():
            if isinstance(stamp, Text):
                self._faults[path] = stamp
            elif outline := self._remembered.recall(path, data := contents(path)):
                self._outlines[path] = outline
            else:
                self._outlines[path], self._unread[path] = stand_in(path, data), (stamp[1], self._remembered.read(path))
        self._arrange()
        return True

    def read_next(self, only: Path | None = None) -> bool:
        """Reads a few more steps of the smallest file that has a stand-in, or of ``only`` that. False if none has."""
        path = only or min(self._unread, key=lambda it: self._unread[it][0], default=None)
        if path is None or path not in self._unread:
            return False
        if result := next(filter(None, islice(self._unread[path][1], _AT_A_TIME)), None):
            self._outlines[path], fault = result
            del self._unread[path]
            if fault is not None:
                self._faults[path] = fault
            self._arrange()
            if not self._unread:
                self._remembered.save()
        return True

    def refresh(self) -> None:
        """For whoever needs every lesson as it is now, and can wait."""
        from tutor.headway import counted  # Not needed to start.

        self.glance()
        for path in counted(list(self._unread), doing := msg("Reading the lessons…")):
            for _ in counted(iter(partial(self.read_next, path), False), doing):
                pass

    def take_faults(self) -> list[Text]:
        """The first fault of each file that has changed, once all have been read."""
        return [] if self._unread else [self._faults.pop(path) for path in self._stamps if path in self._faults]

    def remove(self, path: Path) -> None:
        """Deletes a teacher's lesson. Raises `InputError`."""
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise unwritable(path, error) from None
        self.glance()

    def _arrange(self) -> None:
        """A file with a fault keeps its card, which leads to the fault. One that has no steps yet has none."""
        own: dict[str, Outline] = {}
        for path in (path for path, stamp in self._stamps.items() if not isinstance(stamp, Text)):
            ids = chain([f"{OWN}{path.stem}".lower()], (f"{OWN}{path.stem}-{number}".lower() for number in count(2)))
            name = next(name for name in ids if name not in own)
            own[name] = self._outlines[path]._replace(id=name, path=path)
        self.own = tuple(own.values())
        lessons = tuple(it for it in self.own if it.steps or it.picture == FAULTY)
        self.course = Course(
            self._built_in.units + ((Unit(msg("Your teacher's lessons"), lessons),) if lessons else ())
        )


def _stamp(path: Path) -> tuple[int, int] | Text:
    try:
        found = path.stat()
    except FileNotFoundError:
        raise
    except OSError as error:
        return unreadable(path, error).text
    return found.st_mtime_ns, found.st_size
