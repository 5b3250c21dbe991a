"""A class folder: each computer takes in the others' files, and writes only its own. docs/records.md describes it."""

import os
import re
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from tutor.failures import unreadable
from tutor.headway import counted
from tutor.records import ledger, summaries
from tutor.records.database import restore_profiles
from tutor.records.events import SUFFIX, Checked, Event, is_intact
from tutor.records.exchange import BadFileError, DamagedError, Merged, read_class_file, travelling, write_class_file
from tutor.records.kept_lessons import KeptLessons
from tutor.records.ledger import Ledger, Stamp
from tutor.records.salvage import carve
from tutor.records.store import Store
from tutor.text import InputError, Text, msg

_OWNED = re.compile(r"(pc-[0-9a-f]{8})-([0-9]{1,9})\.xadrez")
_FULL = 2**20
"""Bytes after which a computer begins another file, so that saving stays quick and puts little at risk."""
_DAY = 86_400 * 10**9
_OLD, _IDLE = 60 * _DAY, 7 * _DAY
"""Files that nobody has written for a week are gathered into one, once any of them is two months old."""
_TOO_MANY, _ENOUGH = 48, 32
"""With more files than the first, the oldest are gathered until no more than the second are left."""
_FAT_TICK = 2 * 10**9


class SharedFolder:
    """Its methods raise `InputError` if the folder cannot be read or written. A bad file in it stops nothing."""

    def __init__(self, store: Store, path: Path) -> None:
        self.path, self._store = path, store
        self._ledger, self._lessons = Ledger(store), KeptLessons(store)
        self._own = f"pc-{zlib.crc32(os.fsencode(_machine() + os.path.realpath(store.path))):08x}"
        self.changed: set[str] = set()
        """The learners of whom news has come. Whoever acts on it empties it."""

    def sync(self, *, thorough: bool = True) -> Merged:
        """Unless it is ``thorough``, it leaves out what can wait and may be slow."""
        merged = self.take_in()
        self.give(thorough=thorough)
        return merged

    def take_in(self) -> Merged:
        """Its remarks are on the files that could not be read whole."""
        before, attempts, faults = set(self._store.pupils()), 0, dict[str, Text]()
        # Another computer may meanwhile gather old files into a new one, so it looks again after each reading.
        for _ in range(3):
            files, known = _stamps(self.path), self._ledger.files()
            new = {name: it for name, it in files.items() if name not in known or known[name][0] != it}
            new, gone = {name: it for name, it in new.items() if name not in faults}, known.keys() - files.keys()
            if not (new or gone):
                break
            attempts += self._read(new, gone, faults)
        for name in self.unsound():
            faults.setdefault(name, msg("{file} could not be read, and was left as it is.", file=str(self.path / name)))
        return Merged(len(set(self._store.pupils()) - before), attempts, tuple(faults.values()))

    def give(self, *, thorough: bool) -> None:
        """Writes what the folder lacks. It must come after `take_in`."""
        self._lessons.gather()
        files = {name: stamp for name, (stamp, is_sound) in self._ledger.files().items() if is_sound}
        files = {name: stamp for name, stamp in files.items() if _OWNED.fullmatch(name)}
        name, old, events = self._file_to_write(files), list[str](), self._ledger.missing()
        is_due = bool(events) or all(_owner(it) != self._own for it in files)
        if thorough:
            outdated = self._ledger.outdated()
            old = [it for it in _worn_out(files, outdated) if it != name]
            old += [it for it in outdated - {name, *old} if _owner(it) == self._own]
            events += self._ledger.held_in(old) + self._ledger.held_in(self._neighbours(files), alone=True)
            is_due = is_due or bool(events or old) or name in outdated
        if not is_due:
            return
        ids = write_class_file(self.path / name, self._proved(events + self._ledger.roll()))
        stamp = _stamped(self.path / name, files.get(name))
        removed = [it for it in old if _remove(self.path / it, files[it])]
        with self._store.transaction() as db:
            ledger.forget(db, [name, *removed])
            ledger.note(db, name, stamp, ids)

    def lacks_something(self) -> bool:
        """As far as was known when it was last within reach."""
        return bool(self._ledger.missing()) or self._lessons.has_unrecorded()

    def unsound(self) -> list[str]:
        return [name for name, (_, is_sound) in self._ledger.files().items() if not is_sound]

    def is_known_in(self, folder: Path) -> bool:
        """Whether that is this folder, as on a stick that has come back under another letter."""
        return any((folder / name).exists() for name in self._ledger.files() if _OWNED.fullmatch(name))

    def _read(self, files: dict[str, Stamp], gone: Iterable[str], faults: dict[str, Text]) -> int:
        """Says how many attempts were new."""
        known = {it for (it,) in self._store.rows("SELECT id FROM log")} if files else set()
        new, held = list[Event | Checked](), dict[str, list[str] | None]()
        for name in counted(files, msg("Reading the class files…")):
            try:
                held[name] = _gather(self.path / name, known, new, faults)
            except InputError as error:  # Out of reach for now.
                if (self.path / name).exists():
                    faults[name] = error.text
        with self._store.transaction() as db, _roomy(db):
            events = counted(sorted(new), msg("Taking in the records…"))
            attempts, purged = summaries.take_in(db, events, lazily=True)
            if new and None in held.values():
                restore_profiles(db, are_proved=True)
            ledger.forget(db, [*gone, *held])
            for name, ids in held.items():
                # A file that no computer looks after may be taken away, so nothing is left to it.
                ledger.note(db, name, files[name], ids if ids is None or _OWNED.fullmatch(name) else [])
        if purged:
            self._store.rows("VACUUM")
        if new:
            self.changed |= {it[1] for it in new}
            self._lessons.reconcile()
        return attempts

    def _file_to_write(self, sound: dict[str, Stamp]) -> str:
        numbers = (int(it[2]) for it in map(_OWNED.fullmatch, self._ledger.files()) if it and it[1] == self._own)
        last = max(numbers, default=0)
        has_room = (name := f"{self._own}-{last}{SUFFIX}") in sound and sound[name].size < _FULL
        return name if has_room else f"{self._own}-{last + 1}{SUFFIX}"

    def _neighbours(self, files: Iterable[str]) -> list[str]:
        """The files of the computer before this one in a ring. Each keeps a second copy of its neighbour's events."""
        ring = sorted({*map(_owner, files), self._own})
        neighbour = ring[ring.index(self._own) - 1]
        return [] if neighbour == self._own else [it for it in files if _owner(it) == neighbour]

    def _proved(self, rows: list[Checked]) -> list[Checked]:
        """Raises `DamagedError` rather than let a damaged event spread to other computers."""
        if not all(map(is_intact, rows)):
            self._store.check(thorough=True)
            raise DamagedError(self._store.path)
        return rows


def is_looked_after(file: Path) -> bool:
    """Whether a computer has written it as its own."""
    return _OWNED.fullmatch(file.name) is not None


def refuse_if_one_level_up(path: Path) -> None:
    """A stick is easily named in place of the class folder on it, and the class would then be split in two."""

    def has_class(folder: Path) -> bool:
        with suppress(OSError):
            return any(map(is_looked_after, folder.iterdir()))
        return False

    with suppress(OSError):
        if not has_class(path) and (inner := next(filter(has_class, sorted(path.iterdir())), None)):
            raise InputError(
                msg(
                    "There is a class in {folder}. Choose that folder, or a new one for another class.",
                    folder=str(inner),
                )
            )


def _gather(path: Path, known: set[str], new: list[Event | Checked], faults: dict[str, Text]) -> list[str] | None:
    """Adds the file's events to ``new``, and gives their ids if it is sound."""
    try:
        ids, events = read_class_file(path, known)
    except DamagedError:
        faults[path.name] = msg("{file} is damaged. Only what is sound in it was merged.", file=str(path))
        try:
            ids, events = None, travelling(it for it in carve(path.read_bytes())[0] if it[0] not in known)
        except OSError as error:
            raise unreadable(path, error) from None
    except BadFileError as error:
        faults[path.name] = error.text
        return None
    known.update(it[0] for it in events)
    new += events
    return ids


@contextmanager
def _roomy(db: sqlite3.Connection) -> Iterator[None]:
    """A year's events go all over the file, whose pages would else be written again and again."""
    (usual,) = db.execute("PRAGMA cache_size").fetchone()
    db.execute("PRAGMA cache_size = -65536")
    try:
        yield
    finally:
        db.execute(f"PRAGMA cache_size = {usual}")


def _worn_out(files: dict[str, Stamp], outdated: set[str]) -> list[str]:
    """The files to gather into one. All idle ones go with the first that must, so that it is seldom done."""
    now, newest_first = time.time_ns(), sorted(files, key=lambda it: -files[it].time)
    idle = [it for it in newest_first if now - files[it].time > _IDLE]
    if len(files) > _TOO_MANY:
        return max(idle, newest_first[_ENOUGH:], key=len)
    return idle if any(now - files[it].time > _OLD or it in outdated for it in idle) else []


def _stamps(folder: Path) -> dict[str, Stamp]:
    stamps = {}
    try:
        for path in folder.iterdir():
            # A Mac leaves a hidden twin of each file on a stick.
            if path.suffix.lower() == SUFFIX and path.name[0] not in ".~" and path.name.isprintable():
                with suppress(FileNotFoundError):
                    stamps[path.name] = _stamp(path)
    except OSError as error:
        raise unreadable(folder, error) from None
    return stamps


def _stamp(path: Path) -> Stamp:
    found = path.stat()
    return Stamp(found.st_size, found.st_mtime_ns)


def _stamped(path: Path, before: Stamp | None) -> Stamp:
    """A stick's clock is so coarse that two writings could look like one."""
    with suppress(OSError):
        if before is not None and _stamp(path).time <= before.time:
            os.utime(path, ns=(before.time + _FAT_TICK,) * 2)
    try:
        return _stamp(path)
    except OSError as error:
        raise unreadable(path, error) from None


def _remove(path: Path, as_read: Stamp) -> bool:
    with suppress(OSError):
        if _stamp(path) == as_read:
            path.unlink()
            return True
    return False


def _owner(name: str) -> str:
    return name.rpartition("-")[0]


@cache
def _machine() -> str:
    """A name that outlasts a wiping, so that a computer goes on with yesterday's file.

    Cloned computers share a host name, but not a network card.
    """
    import platform
    import uuid

    card = uuid.getnode()
    is_made_up = card >> 40 & 1
    return f"{platform.node()} {0 if is_made_up else card} "
