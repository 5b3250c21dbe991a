"""Class files, which carry events from one computer to another. docs/records.md describes them."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tutor.records.database import APPLICATION_ID, EVENTS_SCHEMA, FORMAT, cannot_write
from tutor.records.pupils import KINDS, forget_summaries, purge
from tutor.records.store import HOST, PROFILES, Store, new_id, read_attempt
from tutor.text import InputError, Text, msg

SUFFIX = ".xadrez"

_Event = tuple[str, str, str, str, int, float, str]
_TYPES = (str, str, str, str, int, float, str)
_INSERT = "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"
# A computer's own settings stay on it, and so does a profile that nobody has named or used.
_TRAVELLING = f"""SELECT * FROM events WHERE (learner != '{HOST}' OR name = 'today')
    AND learner NOT IN (SELECT learner FROM ({PROFILES}) WHERE NOT used) ORDER BY id"""
# Up to the year 3000, beyond which Windows has no dates.
_LAST_TIME = 32_500_000_000


class BadFileError(InputError):
    """A file that is damaged, or not ours."""


class Merged(NamedTuple):
    pupils: int
    attempts: int

    def sentence(self) -> Text:
        return msg(
            "Merged. New pupils: {pupils}. New attempts: {attempts}.", pupils=self.pupils, attempts=self.attempts
        )


def export(store: Store, path: Path) -> None:
    """Writes a class file, or adds to the one that is there. Any other file is left alone, with `BadFileError`."""
    draft = path.parent / f".{new_id()}.tmp"
    try:
        if path.exists() and path.samefile(store.path):
            raise BadFileError(msg("{file} is the progress file itself. Choose another name.", file=str(path)))
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(";".join(("PRAGMA journal_mode = OFF", *EVENTS_SCHEMA, "CREATE TABLE seal (digest TEXT)")))
            if path.exists() and path.stat().st_size:
                db.executemany(_INSERT, _events(path))
            with store.transaction() as ours:
                events = ours.execute(_TRAVELLING).fetchall()
            db.executemany(_INSERT, events)
            purged = purge(db)
            db.execute("INSERT INTO seal VALUES (?)", (_digest(db.execute("SELECT * FROM events ORDER BY id")),))
            db.commit()
            if purged:
                db.execute("VACUUM")
        # In one step, so that a stick that is pulled out keeps the old file or the new one.
        draft.replace(path)
    except (OSError, sqlite3.Error):
        raise cannot_write(path.parent) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def merge(store: Store, paths: Sequence[Path]) -> Merged:
    """Takes in class files or progress files: all of them or, if one is refused, none."""
    with store.transaction() as db:
        before, owners = set(store.pupils()), store.owners()
        dead = {learner for (learner,) in db.execute("SELECT learner FROM events WHERE kind = 'deleted'")}
        attempts = Counter[str]()
        for path in paths:
            if path.exists() and path.samefile(store.path):
                continue
            for event in _events(path):
                _, learner, kind, *_ = event
                if (learner not in dead or kind == "deleted") and db.execute(_INSERT, event).rowcount:
                    attempts[learner] += kind == "attempt"
        purged = purge(db)
        forget_summaries(db)
        dead = {learner for (learner,) in db.execute("SELECT learner FROM events WHERE kind = 'deleted'")}
        rejoined = {*owners, *store.owners()} if owners != store.owners() else set()
        store.replay({*+attempts, *rejoined} - dead)
        merged = Merged(len(set(store.pupils()) - before), sum(n for who, n in attempts.items() if who not in dead))
    if purged:
        store.rows("VACUUM")
    return merged


def _events(path: Path) -> Iterator[_Event]:
    """Raises `BadFileError`, perhaps after some events."""
    file = str(path)
    try:
        with path.open("rb") as stream:
            header = stream.read(72)
    except OSError:
        raise BadFileError(msg("{file} cannot be opened. Check its name and its place.", file=file)) from None
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:]) != APPLICATION_ID:
        raise BadFileError(msg("{file} is not a class file of this tutor. Nothing was changed.", file=file))
    if int.from_bytes(header[60:64]) > FORMAT:
        raise BadFileError(msg("{file} comes from a newer version of the tutor. Nothing was changed.", file=file))
    try:
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA query_only = ON")
            db.execute("BEGIN")
            _require(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
            # SQLite does not notice a changed letter. A progress file, known by its summaries, has no seal.
            if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'standings'").fetchone():
                digest = _digest(db.execute("SELECT * FROM events ORDER BY id"))
                _require(db.execute("SELECT digest FROM seal").fetchall() == [(digest,)])
            yield from map(_checked, db.execute(_TRAVELLING))
    except (sqlite3.Error, ValueError, TypeError, KeyError):
        raise BadFileError(msg("{file} is damaged. Nothing was changed.", file=file)) from None


def _digest(events: Iterable[_Event]) -> str:
    digest = hashlib.sha256()
    for event in events:
        digest.update(json.dumps(event).encode())
    return digest.hexdigest()


def _checked(event: _Event) -> _Event:
    _, _, kind, _, counter, when, body = event
    _require(tuple(map(type, event)) == _TYPES and kind in KINDS and 0 <= counter < 2**62 and 0 <= when < _LAST_TIME)
    if kind == "attempt":
        it = read_attempt(body)
        words = (it.lesson, it.step, *(word for reason, rule in it.mistakes for word in (reason, rule or "")))
        _require(all(type(word) is str for word in words) and it.stars in range(4))
        _require(all(type(number) is int for number in (it.stars, it.hints, it.level)))
    elif kind == "exam":
        _require(list(map(type, json.loads(body))) == [int, int])
    return event


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
