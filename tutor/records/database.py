"""The format of the progress file, and opening one. docs/records.md describes it."""

import sqlite3
from pathlib import Path

from tutor.text import InputError, msg

FORMAT = 1
APPLICATION_ID = 0x58414452  # "XADR"

EVENTS_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS events (
        id TEXT PRIMARY KEY, learner TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
        counter INTEGER NOT NULL, time REAL NOT NULL, body TEXT NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX IF NOT EXISTS events_by_name ON events (kind, learner, name, counter)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
SUMMARIES = ("best", "standings", "mistakes")
_SCHEMA = (
    *EVENTS_SCHEMA,
    """CREATE TABLE IF NOT EXISTS best (
        learner TEXT NOT NULL, lesson TEXT NOT NULL, step TEXT NOT NULL, stars INTEGER NOT NULL,
        PRIMARY KEY (learner, lesson, step)
    ) WITHOUT ROWID""",
    """CREATE TABLE IF NOT EXISTS standings (
        learner TEXT NOT NULL, rule TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (learner, rule)
    ) WITHOUT ROWID""",
    """CREATE TABLE IF NOT EXISTS mistakes (
        learner TEXT NOT NULL, rule TEXT NOT NULL, reason TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (learner, rule, reason)
    ) WITHOUT ROWID""",
)


class NewerFormatError(Exception):
    pass


def open_database(path: Path | str, *, thorough: bool = False) -> sqlite3.Connection:
    """Creates what is missing. Raises `sqlite3.DatabaseError` for damage that it sees, or another program's file."""
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.execute("BEGIN")  # One snapshot, in case another copy is creating the file just now.
        version, application = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id")
        )
        tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
        db.rollback()
        if tables and application != APPLICATION_ID:
            raise sqlite3.DatabaseError("another program's database")
        if version > FORMAT:
            raise NewerFormatError
        # Reading every page takes too long with a class in the file, so that waits until damage has been met in use.
        if thorough and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("damaged pages")
        if tables <= len(SUMMARIES) + 1:
            db.executescript(";".join(("BEGIN IMMEDIATE", *_SCHEMA, "COMMIT")))
        for table in ("events", *SUMMARIES):
            db.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
    except BaseException:
        db.close()
        raise
    return db


def cannot_write(folder: Path) -> InputError:
    return InputError(msg("Nothing can be written in {folder}: it may be full or read-only.", folder=str(folder)))
