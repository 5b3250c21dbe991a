"""What this computer knows of its class folder: each file as it was last read, and which events are in it.

It lies in the progress file, so that it cannot outlive the events that it says were taken in. Without it, every file
is read again.
"""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from tutor.records.events import HOST, TRAVELS, Checked
from tutor.records.store import Store

_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS folder_files (file INTEGER PRIMARY KEY, name TEXT UNIQUE, size, time, is_sound)",
    "CREATE TABLE IF NOT EXISTS folder_events (id TEXT, file INTEGER, PRIMARY KEY (id, file)) WITHOUT ROWID",
)
_FILES = "(SELECT file FROM folder_files WHERE name IN (SELECT value FROM json_each(?)))"
_NAMELESS = """SELECT learner FROM events AS made WHERE kind = 'learner'
    AND NOT EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'name')
    AND learner NOT IN (SELECT learner FROM events WHERE kind = 'joined')"""
_SHARED = f"SELECT * FROM log WHERE {TRAVELS} AND learner NOT IN ({_NAMELESS})"
_ROLL = f"""SELECT id FROM events WHERE kind IN ('learner', 'joined', 'deleted') UNION ALL SELECT id FROM events
    WHERE kind = 'setting' AND learner IN (SELECT learner FROM events WHERE kind = 'learner' AND learner != '{HOST}')
    AND name IN ('name', 'class', 'picture')"""


class Stamp(NamedTuple):
    size: int
    time: int
    """In nanoseconds."""


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def files(self) -> dict[str, tuple[Stamp, bool]]:
        """Each one's stamp, and whether it was sound."""
        rows = self._store.rows("SELECT name, size, time, is_sound FROM folder_files") if self._exists else []
        return {name: (Stamp(size, time), bool(is_sound)) for name, size, time, is_sound in rows}

    def missing(self) -> list[Checked]:
        """What belongs in the folder and is in none of its files. Someone with no name does not belong."""
        held = " AND id NOT IN (SELECT id FROM folder_events)" if self._exists else ""
        return self._store.rows(_SHARED + held)

    def roll(self) -> list[Checked]:
        """Who the pupils are. Every file has it, so that each makes sense alone."""
        return self._store.rows(f"{_SHARED} AND id IN ({_ROLL})")

    def held_in(self, names: list[str], *, alone: bool = False) -> list[Checked]:
        """The events of those files; with ``alone``, those that no other file has."""
        if not names:
            return []
        found = f"GROUP BY id HAVING count(*) = 1 AND file IN {_FILES}" if alone else f"WHERE file IN {_FILES}"
        return self._store.rows(f"{_SHARED} AND id IN (SELECT id FROM folder_events {found})", json.dumps(names))

    def outdated(self) -> set[str]:
        """The files that still have something of a deleted pupil."""
        if not (self._exists and self._store.rows("SELECT 1 FROM events WHERE kind = 'deleted' LIMIT 1")):
            return set()
        files = "SELECT file FROM folder_events WHERE id NOT IN (SELECT id FROM log)"
        return {name for (name,) in self._store.rows(f"SELECT name FROM folder_files WHERE file IN ({files})")}

    @property
    def _exists(self) -> bool:
        return bool(self._store.rows("SELECT 1 FROM sqlite_master WHERE name = 'folder_events'"))


def forget(db: sqlite3.Connection, names: Iterable[str]) -> None:
    """It makes the tables too, so it must come before `note`."""
    for statement in _SCHEMA:
        db.execute(statement)
    db.execute(f"DELETE FROM folder_events WHERE file IN {_FILES}", (listed := json.dumps(list(names)),))
    db.execute(f"DELETE FROM folder_files WHERE file IN {_FILES}", (listed,))


def note(db: sqlite3.Connection, name: str, stamp: Stamp, ids: list[str] | None) -> None:
    """``ids`` is None for a file that is not sound."""
    file = db.execute("INSERT INTO folder_files VALUES (NULL, ?, ?, ?, ?)", (name, *stamp, ids is not None)).lastrowid
    db.execute("INSERT OR IGNORE INTO folder_events SELECT value, ? FROM json_each(?)", (file, json.dumps(ids or [])))
