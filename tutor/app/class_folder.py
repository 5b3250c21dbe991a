"""This computer's class folder while the tutor runs: where it is, when it is due, and how it went last time."""

import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.app.device import Desk, Folder
from tutor.records.database import read_header
from tutor.records.events import HOST, SUFFIX
from tutor.records.store import Store
from tutor.text import InputError, Text, msg

if TYPE_CHECKING:  # A lone learner never needs it.
    from tutor.records.folder import SharedFolder

_EVERY, _RETRY, _THOROUGHLY = 20, 3, 600
"""Seconds."""
_MOST_ENTRIES = 200


class ClassFolder:
    def __init__(self, store: Store, desk: Desk) -> None:
        self._store, self._desk, self.clock = store, desk, time.monotonic
        chosen = store.setting(HOST, "folder")
        self.path = Path(chosen) if isinstance(chosen, str) else None
        self.is_wanted = chosen is None
        """Whether to offer one that is found. Not once a teacher has stopped using one."""
        self.trouble: Text | None = None
        self.saved_at: float | None = None
        self.has_arrived = False
        """Whether the last sync has reached a folder that the one before could not."""
        self._shared: SharedFolder | None = None
        self._due, self._thorough_at = float("-inf"), float("inf")
        self._searched: set[Path] = set()

    @property
    def shared(self) -> "SharedFolder":
        from tutor.records.folder import SharedFolder

        assert self.path is not None
        if self._shared is None or self._shared.path != self.path:
            self._shared = SharedFolder(self._store, self.path)
        return self._shared

    @property
    def is_due(self) -> bool:
        return self.clock() >= self._due

    @property
    def is_unsaved(self) -> bool:
        return self.path is not None and self.trouble is not None and self.shared.lacks_something()

    def choose(self, path: Path, *, writing: bool) -> None:
        """Takes in what is there. Raises `InputError`, and then the choice is as it was."""
        from tutor.records.tryouts import set_aside

        before, self.path = self.path, path
        try:
            self.shared.take_in()
            if writing:
                self.shared.give(thorough=False)
        except InputError:
            self.path = before
            raise
        set_aside(self._store)
        self._store.set(HOST, "folder", str(path))
        self.is_wanted, self.trouble, self._due = False, None, self.clock() + _EVERY

    def go_without(self) -> None:
        self.path, self.is_wanted, self.trouble = None, False, None
        self._store.set(HOST, "folder", value=False)

    def sync(self, *, thorough: bool = False) -> None:
        """It leaves in `trouble` why it could not."""
        if self.path is None:
            return
        began, had_trouble = self.clock(), self.trouble is not None
        thorough |= began >= self._thorough_at
        try:
            self._find_again(self.path)
            self.shared.sync(thorough=thorough)
            self.trouble, self.saved_at = None, time.time()
        except InputError as error:
            self.trouble = error.text
        self.has_arrived = had_trouble and self.trouble is None
        now = self.clock()
        self._thorough_at = now + _THOROUGHLY if thorough else min(self._thorough_at, now + _THOROUGHLY)
        # A share that is slow to answer, or to fail, must not take much of the pupil's time.
        self._due = now + max(_EVERY if self.trouble is None else _RETRY, 20 * (now - began))

    def newly_found(self) -> list[Folder]:
        """As `found`, in the places that have come since it last looked."""
        self._due = self.clock() + _RETRY
        places, searched = self._desk.shared_places(), self._searched
        self._searched = {it.path for it in places}
        return _classes([it for it in places if it.path not in searched])

    def found(self) -> list[Folder]:
        """The folders with class files on sticks, on shares and beside the program, the latest used first."""
        return _classes(self._desk.shared_places())

    def _find_again(self, path: Path) -> None:
        """What is left where a stick was may be an empty folder, and the stick may come back under another name."""
        if _class_files(path):
            self._searched = set()
            return
        moved = next((it.path for it in self.newly_found() if self.shared.is_known_in(it.path)), None)
        if moved is None:
            why = msg(
                "The class folder {folder} is out of reach. Plug in the USB stick, or check the network.",
                folder=str(path),
            )
            raise InputError(why)
        self.path = moved
        self._store.set(HOST, "folder", str(moved))


def _classes(places: list[Folder]) -> list[Folder]:
    found = {}
    for place in places:
        for path in (place.path, *_folders_in(place.path)):
            if files := list(filter(_is_ours, _class_files(path))):
                with suppress(OSError):
                    found[path] = max(it.stat().st_mtime for it in files), Folder(place.title, path, files)
    return [folder for _, folder in sorted(found.values(), key=lambda it: -it[0])]


def _is_ours(file: Path) -> bool:
    with suppress(OSError):
        return read_header(file).is_ours
    return False


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [it for it in islice(folder.iterdir(), _MOST_ENTRIES) if it.name[0] not in ".$"]
    return []


def _class_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [it for it in folder.iterdir() if it.suffix.lower() == SUFFIX and it.name[0] not in ".~"]
    return []
