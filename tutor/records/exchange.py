"""Class files, which carry events from one computer to another. docs/records.md describes them."""

import json
import sqlite3
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tutor.failures import unreadable, unwritable
from tutor.files import replacing
from tutor.headway import counted
from tutor.records import intact, summaries
from tutor.records.checking import CLASS_FORMAT, State, digest, examine
from tutor.records.database import (
    EVENTS_SCHEMA,
    PROFILES,
    READ_ERRORS,
    connect,
    create,
    insert,
    is_damage,
    purge,
    restore_profiles,
    system_error,
)
from tutor.records.events import TRAVELS, Checked, Event
from tutor.records.kept_lessons import KeptLessons
from tutor.records.salvage import carve
from tutor.records.store import Store
from tutor.text import InputError, Text, msg

_SCHEMA = (*EVENTS_SCHEMA, "CREATE TABLE seal (digest TEXT)")
_MAY_TRAVEL = f"SELECT * FROM events WHERE {TRAVELS}"
# A profile that nobody has named or used stays behind too.
_TRAVELLING = f"{_MAY_TRAVEL} AND learner NOT IN (SELECT learner FROM ({PROFILES}) WHERE NOT used) ORDER BY id"
_THESE = "SELECT log.* FROM json_each(?) AS wanted JOIN log ON log.id = wanted.value"
_PROGRESS = (State.SOUND, State.OLD)


class BadFileError(InputError):
    """A file that is damaged, or not ours."""


class DamagedError(BadFileError):
    """A merge can still rescue what is sound in it."""

    def __init__(self, path: Path) -> None:
        super().__init__(msg("{file} is damaged. Nothing was changed.", file=str(path)))
        self.path = path


class Merged(NamedTuple):
    pupils: int
    attempts: int
    remarks: tuple[Text, ...] = ()
    """On the files that had to be rescued."""

    def sentence(self) -> Text:
        return msg(
            "Merged. New pupils: {pupils}. New attempts: {attempts}.", pupils=self.pupils, attempts=self.attempts
        )


def export(store: Store, path: Path, *, only: str | None = None) -> None:
    """Writes a class file, or adds to the one that is there. Any other file is left alone, with `BadFileError`.

    ``only`` is the one pupil whose events go into it.
    """
    store.check(thorough=True)  # So that no damage spreads to other computers.
    KeptLessons(store).reconcile()
    events = store.all_rows(_TRAVELLING)
    if only is not None:
        profiles = json.loads(store.joined(only))
        events = [it for it in events if it[1] in profiles]
    write_class_file(path, events)


def write_class_file(path: Path, events: Iterable[Event | Checked]) -> list[str]:
    """Adds to the file that is there, and gives the ids of all that it then has."""
    try:
        with replacing(path) as draft:
            with closing(create(draft, _SCHEMA, CLASS_FORMAT)) as db:
                if path.exists() and path.stat().st_size:
                    insert(db, read_class_file(path, is_to_be_kept=True)[1])
                insert(db, counted(events, msg("Saving the records…")))
                if purge(db):
                    db.commit()
                    db.execute("VACUUM")
                db.execute("INSERT INTO seal VALUES (?)", (digest(db),))
                intact.make_room(db)
                db.commit()
                ids = [it for (it,) in db.execute("SELECT id FROM log")]
            intact.mark(draft)
    except (OSError, sqlite3.Error) as error:
        raise unwritable(path, system_error(error, path)) from None
    return ids


def read_class_file(
    path: Path, known: Container[str] = (), *, is_to_be_kept: bool = False
) -> tuple[list[str], Sequence[Event | Checked]]:
    """The ids of its events, and those events that are not ``known``. A progress file will do, unless it is to be kept
    as a class file. Raises `BadFileError`, or `InputError` for a file that is out of reach."""
    try:
        db = intact.opened(path.read_bytes())
    except OSError as error:
        raise unreadable(path, error) from None
    if db is not None:
        with closing(db):
            ids = [it for (it,) in db.execute("SELECT id FROM log")]
            wanted = json.dumps([it for it in ids if it not in known])
            return ids, db.execute(_THESE, (wanted,)).fetchall()
    if (state := _state(path)) in _PROGRESS and is_to_be_kept:
        raise BadFileError(msg("{file} is a progress file. Choose another name.", file=str(path)))
    events = list(_events(path, state))
    return [it[0] for it in events], [it for it in events if it[0] not in known]


def merge(store: Store, paths: Sequence[Path], *, rescue: bool = False) -> Merged:
    """Takes in class files or progress files: all of them or, if one is refused, none.

    With ``rescue``, a damaged file is not refused, and gives the events in it that are sound.
    """
    sources, remarks = list[Iterator[Event]](), list[Text]()
    for path in paths:
        state = _state(path)
        if rescue and state in (State.DAMAGED, State.NEWER):
            sources.append(_rescued(path, remarks))
        elif not (store.path.exists() and path.samefile(store.path)):
            sources.append(_events(path, state))
    with store.transaction() as db:
        before = set(store.pupils())
        attempts, purged = summaries.take_in(db, counted(chain.from_iterable(sources), msg("Taking in the records…")))
        pupils = len(set(store.pupils()) - before)
    if purged:
        store.rows("VACUUM")
    KeptLessons(store).reconcile()
    return Merged(pupils, attempts, tuple(remarks))


def _state(path: Path) -> State:
    try:
        path.stat()
        return examine(path)
    except (OSError, sqlite3.Error) as error:
        raise unreadable(path, system_error(error, path)) from None


def _events(path: Path, state: State) -> Iterator[Event]:
    """Raises `BadFileError`, perhaps after some events."""
    file = str(path)
    if state is State.NEWER:
        raise BadFileError(msg("{file} comes from a newer version of the tutor. Nothing was changed.", file=file))
    if state is State.DAMAGED:
        raise DamagedError(path)
    if state is State.FOREIGN and not path.stat().st_size:
        raise BadFileError(msg("{file} is empty. Save the class again on the computers that it came from.", file=file))
    if state not in (State.SEALED, *_PROGRESS):
        raise BadFileError(msg("{file} is not a class file of this tutor. Nothing was changed.", file=file))
    try:
        with closing(connect(path)) as db:
            yield from db.execute(_TRAVELLING)
    except READ_ERRORS as error:
        raise DamagedError(path) if is_damage(error) else unreadable(path, system_error(error, path)) from None


def _rescued(path: Path, remarks: list[Text]) -> Iterator[Event]:
    try:
        proved, unproved = carve(path.read_bytes())
    except OSError as error:
        raise unreadable(path, error) from None
    if not proved and not unproved:
        text = msg("{file} is damaged, and nothing in it could be rescued.", file=str(path))
    elif unproved:
        text = msg("{file} is damaged, and too old to tell which parts are sound. Check the names.", file=str(path))
    else:
        text = msg("{file} is damaged. Only what is sound in it was merged.", file=str(path))
    remarks.append(text)
    with closing(create(None, EVENTS_SCHEMA)) as db:
        insert(db, proved + unproved)
        restore_profiles(db, are_proved=not unproved)
        yield from db.execute(_MAY_TRAVEL)


def travelling(events: Iterable[Event]) -> list[Event]:
    """Those of them that may go from one computer to another."""
    with closing(create(None, EVENTS_SCHEMA)) as db:
        insert(db, events)
        return db.execute(_MAY_TRAVEL).fetchall()
