"""Reads a progress file or a class file from end to end, to tell whether it is sound and what can be had from it."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path

from tutor.digests import sha256
from tutor.records import summaries
from tutor.records.database import FORMAT, READ_ERRORS, SCHEMA, connect, is_damage, read_header
from tutor.records.events import Event, is_intact, makes_sense
from tutor.records.salvage import carve

CLASS_FORMAT = 1
_SAMPLE = 2**20


class State(Enum):
    MISSING = auto()
    SOUND = auto()
    """A progress file of today's format."""
    OLD = auto()
    """A progress file of format 1, in which nothing wrong shows."""
    SEALED = auto()
    """A sound class file."""
    DAMAGED = auto()
    FOREIGN = auto()
    NEWER = auto()


def examine(path: Path) -> State:
    """Raises OSError or `sqlite3.Error` only for a file that is held or out of reach."""
    if not path.exists():
        return State.MISSING
    try:
        if journal_of(path).exists():  # A write was cut off, and SQLite undoes it at the first read.
            with closing(connect(path)) as db:
                db.execute("PRAGMA user_version")
        header = read_header(path)
        if not header.is_ours:
            with path.open("rb") as file:
                return State.DAMAGED if any(carve(file.read(_SAMPLE))) else State.FOREIGN
        if header.format > FORMAT:
            return State.NEWER
        if not header.is_whole:
            return State.DAMAGED
        with closing(connect(path)) as db:
            db.execute("BEGIN")
            return _state_of(db, header.format)
    except READ_ERRORS as error:
        if not is_damage(error):
            raise
        return State.DAMAGED


def _state_of(db: sqlite3.Connection, version: int) -> State:
    if not version or db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        return State.DAMAGED
    schema = dict(db.execute("SELECT name, sql FROM sqlite_master"))
    if "standings" not in schema:
        if version > CLASS_FORMAT and "seal" in schema:
            return State.NEWER
        state = State.SEALED
        holds = all(map(makes_sense, db.execute("SELECT * FROM events")))
        holds = holds and db.execute("SELECT digest FROM seal").fetchall() == [(digest(db),)]
    elif version < FORMAT:
        state = State.OLD
        holds = "log" not in schema and all(map(makes_sense, db.execute("SELECT * FROM events")))
    else:
        state = State.SOUND
        holds = _spaced(SCHEMA) <= _spaced(schema.values()) and summaries.are_sound(db)
        holds = holds and all(map(is_intact, db.execute("SELECT * FROM log")))
    return state if holds else State.DAMAGED


def digest(db: sqlite3.Connection) -> str:
    """A class file's seal."""
    return sha256(json.dumps(event).encode() for event in db.execute("SELECT * FROM events ORDER BY id"))


def readable_events(path: Path, state: State) -> tuple[list[Event], list[Event]]:
    """Those that are proved to be as they were written, and those that only make sense. Raises OSError."""
    if state is State.MISSING:
        return [], []
    if state in (State.SOUND, State.SEALED, State.OLD):
        with closing(connect(path)) as db:
            events = db.execute("SELECT * FROM events").fetchall()
        return ([], events) if state is State.OLD else (events, [])
    return carve(path.read_bytes())


def proved_events(db: sqlite3.Connection) -> list[Event]:
    """Whatever an open file still gives, though it may be damaged or have been deleted."""
    found = []
    with suppress(*READ_ERRORS):
        for row in db.execute("SELECT * FROM log"):
            if is_intact(row):
                found.append(row[:-1])
    return found


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _spaced(statements: Iterable[object]) -> set[str]:
    return {" ".join(str(it).split()) for it in statements}
