"""The tables of progress files and class files, and what SQLite's errors mean. docs/records.md describes the format."""

import errno
import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tutor.records.events import EVENT_KINDS, HOST, Checked, Event, checksum

FILE_NAME, COPY_NAME = "progress.sqlite3", "progress-copy.sqlite3"
FORMAT = 2
"""Of a progress file."""
APPLICATION_ID = 0x58414452  # "XADR"
PAGE = 4096
LOCK_PATIENCE = 5.0
"""Seconds to wait for a database that another copy of the tutor holds."""

# Readers go by the name `events`, which was the table itself before each event had a checksum.
EVENTS_SCHEMA = (
    """CREATE TABLE log (
        id TEXT PRIMARY KEY, learner TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
        counter INTEGER NOT NULL, time REAL NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX events_by_name ON log (kind, learner, name, counter)",
    "CREATE VIEW events AS SELECT id, learner, kind, name, counter, time, body FROM log",
)
SUMMARIES = ("best", "standings", "mistakes")
SCHEMA = (
    *EVENTS_SCHEMA,
    """CREATE TABLE best (
        learner TEXT NOT NULL, lesson TEXT NOT NULL, step TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (learner, lesson, step)
    ) WITHOUT ROWID""",
    """CREATE TABLE standings (
        learner TEXT NOT NULL, rule TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (learner, rule)
    ) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        learner TEXT NOT NULL, rule TEXT NOT NULL, reason TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (learner, rule, reason)
    ) WITHOUT ROWID""",
    "CREATE TABLE checksums (learner TEXT PRIMARY KEY, checksum INTEGER NOT NULL) WITHOUT ROWID",
)

PROFILES = """SELECT learner,
    EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'name')
    OR NOT EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'tryout') AND (
        EXISTS (SELECT 1 FROM events WHERE kind = 'attempt' AND learner = made.learner)
        OR EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name GLOB 'played/*')
    ) AS used
    FROM events AS made WHERE kind = 'learner' GROUP BY learner ORDER BY min(time), learner"""
DEAD = "SELECT learner FROM events WHERE kind = 'deleted'"

READ_ERRORS = (sqlite3.Error, ValueError, MemoryError)
"""What reading a damaged file may raise: a length or a letter can be anything."""
_CAUSES = {"BUSY": errno.EBUSY, "LOCKED": errno.EBUSY, "FULL": errno.ENOSPC, "READONLY": errno.EACCES}
_NOT_THE_FILES_FAULT = (*_CAUSES, "PERM", "CANTOPEN", "IOERR", "PROTOCOL")


class NewerFormatError(Exception):
    pass


class FileHeader(NamedTuple):
    is_ours: bool
    format: int
    is_whole: bool
    """The bytes that are the same in every file of ours are right, and the file ends with a whole page."""
    writes: int
    """SQLite's count of its changes to the file."""


def read_header(path: Path) -> FileHeader:
    """Raises OSError. Closing a file frees this process's locks on it, so no transaction may be open."""
    with path.open("rb") as file:
        data, size = file.read(100), file.seek(0, os.SEEK_END)

    def number(at: int) -> int:
        return int.from_bytes(data[at : at + 4])

    is_ours = data.startswith(b"SQLite format 3\0") and number(68) == APPLICATION_ID
    fixed = data[16:24] in (b"\x10\0\1\1\0@  ", b"\x10\0\2\2\0@  ") and list(map(number, (44, 52, 56))) == [4, 0, 1]
    return FileHeader(is_ours, number(60), is_ours and fixed and size % PAGE == 0, number(24))


def connect(path: Path, patience: float | None = None, *, mode: str = "rw") -> sqlite3.Connection:
    """It never makes the file, which would hide that one has been lost."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # A Windows network share, whose server SQLite wants as part of the path.
        uri = uri.replace("file://", "file:////", 1)
    timeout = LOCK_PATIENCE if patience is None else patience
    return sqlite3.connect(f"{uri}?mode={mode}", timeout, uri=True, check_same_thread=False)


def create(draft: Path | None, schema: Iterable[str] = SCHEMA, version: int = FORMAT) -> sqlite3.Connection:
    """New tables in an empty draft, which needs no journal, or else in memory."""
    db = sqlite3.connect(":memory:", check_same_thread=False) if draft is None else connect(draft)
    marks = f"page_size = {PAGE}", f"application_id = {APPLICATION_ID}", f"user_version = {version}"
    pragmas = (f"PRAGMA {it}" for it in ("journal_mode = MEMORY", "synchronous = OFF", *marks))
    try:
        db.executescript(";".join((*pragmas, "BEGIN", *schema, "COMMIT")))
    except BaseException:
        db.close()
        raise
    return db


def insert(db: sqlite3.Connection, events: Iterable[Event | Checked]) -> int:
    """Adds those that are not there, and says how many."""
    rows = (it if len(it) == 8 else (*it, checksum(it)) for it in events)
    return db.executemany("INSERT OR IGNORE INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows).rowcount


def purge(db: sqlite3.Connection) -> int:
    """Removes the events of deleted profiles, and says how many there were."""
    kinds = tuple(it for it in EVENT_KINDS if it != "deleted")  # Named one by one, so that the index is used.
    own = db.execute(f"DELETE FROM log WHERE kind IN {kinds} AND learner IN ({DEAD})").rowcount
    return own + db.execute(f"DELETE FROM log WHERE kind = 'joined' AND name IN ({DEAD})").rowcount


def restore_profiles(db: sqlite3.Connection, *, are_proved: bool) -> None:
    """After damage, makes again the event that says a profile exists, or the rest of its events would not be seen.

    Without checksums, a lone event of an unknown profile is likelier to have a damaged id.
    """
    orphans = db.execute(
        """SELECT learner, min(time) FROM events WHERE learner != ? GROUP BY learner
        HAVING count(*) > ? AND NOT max(kind IN ('learner', 'deleted'))""",
        (HOST, 0 if are_proved else 1),
    ).fetchall()
    insert(db, ((learner, learner, "learner", "", 0, when, "null") for learner, when in orphans))


def is_damage(error: Exception) -> bool:
    """As against a file that is held, read-only or out of reach. A file that is replaced while open counts too."""
    if getattr(error, "sqlite_errorname", "") in ("SQLITE_READONLY_DBMOVED", "SQLITE_IOERR_DELETE_NOENT"):
        return True
    return not isinstance(error, OSError) and _code(error) not in _NOT_THE_FILES_FAULT


def system_error(error: Exception, path: Path) -> OSError:
    """SQLite keeps the system's own cause to itself, so where it is vague the same is tried without it."""
    if isinstance(error, OSError):
        return error
    if _code(error) in _CAUSES:
        return OSError(_CAUSES[_code(error)], str(error))
    import tempfile

    try:
        if path.exists():
            path.open("r+b").close()
        with tempfile.TemporaryFile(dir=path.parent) as trial:
            trial.write(bytes(PAGE))
            trial.flush()
    except OSError as found:
        return found
    return OSError(errno.EIO if _code(error) == "IOERR" else 0, str(error))


def _code(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
