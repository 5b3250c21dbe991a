"""The progress file: one SQLite database of events that are only ever appended.

Every event has a random id, so merging two files is a set union. Of the events that give one
setting, the highest counter wins, then the id. The ``best`` and ``standings`` tables only summarise
the events, and can be rebuilt from them.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from tutor.course.attempt import Attempt, Mistake, Result
from tutor.language.locales import match
from tutor.practice.standing import Standing, updated
from tutor.text import Text, msg

FORMAT = 1
FILE_NAME = "progress.sqlite3"
_APPLICATION_ID = 0x58414452  # "XADR"

_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS events (
        id TEXT PRIMARY KEY, learner TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
        counter INTEGER NOT NULL, time REAL NOT NULL, body TEXT NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX IF NOT EXISTS events_by_name ON events (kind, learner, name, counter)",
    """CREATE TABLE IF NOT EXISTS best (
        learner TEXT NOT NULL, lesson TEXT NOT NULL, step TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (learner, lesson, step)
    ) WITHOUT ROWID""",
    """CREATE TABLE IF NOT EXISTS standings (
        learner TEXT NOT NULL, rule TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (learner, rule)
    ) WITHOUT ROWID""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
_SUMMARISE = "INSERT INTO best VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"
_FIRST_LEARNER = "SELECT learner FROM events WHERE kind = 'learner' ORDER BY time, id LIMIT 1"
_SETTING = "SELECT body FROM events WHERE kind = 'setting' AND learner = ? AND name = ? ORDER BY counter DESC, id DESC"


class _NewerFormatError(Exception):
    pass


def default_folder() -> Path:
    from platformdirs import user_data_path  # Not needed with --data-dir.

    return user_data_path("aprende-xadrez", appauthor=False)


def remembered_language(folder: Path) -> str | None:
    """The learner's language, read without creating or changing anything."""
    path = (folder / FILE_NAME).absolute()
    unreadable = suppress(sqlite3.Error, OSError, ValueError, TypeError)
    with unreadable, closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        learner = db.execute(_FIRST_LEARNER).fetchone()[0]
        return match(str(json.loads(db.execute(_SETTING, (learner, "language")).fetchone()[0])))
    return None


class Store:
    """It never raises for a bad file or disk: it says so in `notice`, and goes on unsaved.

    A store may be used from any thread, by one at a time.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice: Text | None = None
        self._warned = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._open_or_replace()
            return
        except _NewerFormatError:
            self._warn(
                msg(
                    "{file} comes from a newer version of the tutor, and is left as it is. Until you update, your "
                    "progress will not be saved.",
                    file=str(self.path),
                )
            )
        except (OSError, sqlite3.Error):
            self._cannot_save()
        self._db = _open(":memory:")

    def close(self) -> None:
        self._db.close()

    def learner(self) -> str:
        """The id of the one who learns here, made on first use."""
        found = self._rows(_FIRST_LEARNER)
        if not found:
            self._append(_new_id(), "learner", "", {})
            # Another copy of the tutor may have got there first.
            found = self._rows(_FIRST_LEARNER)
        return str(found[0][0]) if found else _new_id()

    def setting(self, learner: str, name: str) -> object:
        rows = self._rows(f"{_SETTING} LIMIT 1", learner, name)
        try:
            return json.loads(rows[0][0]) if rows else None
        except ValueError:
            return None

    def set(self, learner: str, name: str, value: object) -> None:
        self._append(learner, "setting", name, value)

    def best(self, learner: str) -> dict[str, dict[str, int]]:
        """The best stars by lesson and step."""
        best: dict[str, dict[str, int]] = {}
        for lesson, step, stars in self._rows("SELECT lesson, step, stars FROM best WHERE learner = ?", learner):
            best.setdefault(lesson, {})[step] = stars
        return best

    def standings(self, learner: str) -> dict[str, Standing]:
        rows = self._rows("SELECT rule, body FROM standings WHERE learner = ?", learner)
        return {rule: Standing(*json.loads(body)) for rule, body in rows}

    def record(self, learner: str, attempt: Attempt, when: float) -> None:
        with self._writing():
            self._insert(learner, "attempt", attempt.lesson, attempt._asdict(), when)
            self._summarise(learner, attempt, when)

    def rebuild(self) -> None:
        """Makes the summaries again from the events."""
        with self._writing():
            self._db.execute("DELETE FROM best")
            self._db.execute("DELETE FROM standings")
            query = "SELECT learner, time, body FROM events WHERE kind = 'attempt' ORDER BY time, counter, id"
            for learner, when, body in self._rows(query):
                fields = json.loads(body)
                fields |= {
                    "result": Result(fields["result"]),
                    "mistakes": tuple(Mistake(*it) for it in fields["mistakes"]),
                }
                self._summarise(learner, Attempt(**fields), when)

    def _summarise(self, learner: str, attempt: Attempt, when: float) -> None:
        if attempt.result is not Result.LEFT and not attempt.level:
            self._db.execute(_SUMMARISE, (learner, attempt.lesson, attempt.step, attempt.stars))
        for rule, standing in updated(self.standings(learner), attempt, when).items():
            self._db.execute("REPLACE INTO standings VALUES (?, ?, ?)", (learner, rule, json.dumps(standing)))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                yield
        except sqlite3.Error:
            self._cannot_save()

    def _append(self, learner: str, kind: str, name: str, body: object) -> None:
        with self._writing():
            self._insert(learner, kind, name, body, time.time())

    def _insert(self, learner: str, kind: str, name: str, body: object, when: float) -> None:
        self._db.execute(
            """INSERT INTO events SELECT :id, :learner, :kind, :name, coalesce(max(counter), 0) + 1, :time, :body
            FROM events WHERE kind = :kind AND learner = :learner AND name = :name""",
            {
                "id": _new_id(),
                "learner": learner,
                "kind": kind,
                "name": name,
                "time": when,
                "body": json.dumps(body, separators=(",", ":")),
            },
        )

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error:
            self._cannot_save()
            return []

    def _open_or_replace(self) -> sqlite3.Connection:
        try:
            return _open(self.path)
        except sqlite3.OperationalError:  # Locked, read-only or unreachable, which is not damage.
            raise
        except sqlite3.DatabaseError:
            names = (self.path.with_name(f"progress-damaged-{number}.sqlite3") for number in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.notice = msg(
                "The progress file could not be read. It has been kept as {file}, and a new one was started.",
                file=str(aside),
            )
            return _open(self.path)

    def _cannot_save(self) -> None:
        self._warn(
            msg(
                "Your progress cannot be saved in {folder}: it may be full or read-only. You can go on without saving.",
                folder=str(self.path.parent),
            )
        )

    def _warn(self, text: Text) -> None:
        if not self._warned:
            self.notice, self._warned = text, True


def _open(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.execute("BEGIN")  # One snapshot, in case another copy is creating the file just now.
        version, application = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id")
        )
        tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
        db.rollback()
        if tables and application != _APPLICATION_ID:
            raise sqlite3.DatabaseError("another program's database")
        if version > FORMAT:
            raise _NewerFormatError
        # Damage behind a sound header would otherwise look like a full disk, at every start.
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("damaged pages")
        if not tables:
            db.executescript(";".join(("BEGIN IMMEDIATE", *_SCHEMA, "COMMIT")))
    except BaseException:
        db.close()
        raise
    return db


def _new_id() -> str:
    return os.urandom(16).hex()
