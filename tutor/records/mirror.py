"""Records in memory, for a browser. Its own storage keeps a log of batches of events, which all its tabs share.

A checkpoint is the whole database at some point of that log. It only saves time: without one, the log is replayed.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutor.records import summaries
from tutor.records.database import FORMAT, READ_ERRORS, create, restore_profiles
from tutor.records.events import Event, makes_sense
from tutor.records.store import Store

_WATCH = """
    PRAGMA secure_delete = ON;
    CREATE TEMP TABLE fresh (id TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TEMP TABLE purged (id TEXT);
    CREATE TEMP TRIGGER adding AFTER INSERT ON log BEGIN INSERT OR IGNORE INTO fresh VALUES (new.id); END;
    CREATE TEMP TRIGGER purging AFTER DELETE ON log BEGIN INSERT INTO purged VALUES (old.id); END;
"""
_FRESH = "SELECT * FROM events WHERE id IN (SELECT id FROM fresh)"


class Batch(NamedTuple):
    events: str
    is_whole: bool
    """It has every event, as after a deletion, and takes the place of the batches that this tab has seen."""


class Mirror(Store):
    def __init__(self, folder: Path, checkpoint: bytes | None, batches: Sequence[str], first_learner: str) -> None:
        """``batches`` are those after the checkpoint. Raises `ValueError` for a checkpoint that it cannot use.

        ``first_learner`` is the id to use in an empty log. It is the same for all tabs, so that two make one learner.
        """
        self._checkpoint = checkpoint
        self.games: list[tuple[str, bytes]] = []
        """Saved games that have yet to be handed over, with their names."""
        self.since_checkpoint = 0
        """How many events a launch would have to take in."""
        super().__init__(folder)
        self.catch_up(batches)
        if checkpoint is None:
            with self.transaction() as db:
                restore_profiles(db, are_proved=True)  # The storage may have been emptied under an open tab.
                if not db.execute("SELECT 1 FROM log").fetchone():
                    self.append(first_learner, "learner", event=first_learner)

    @property
    def lessons(self) -> Path:
        return self.path.parent

    def catch_up(self, batches: Sequence[str]) -> None:
        """Takes in batches from the log. This tab's own changes must have been taken first."""
        events = [event for batch in batches for event in _events(batch)]
        if events:
            with self.transaction() as db:
                summaries.take_in(db, events)
                self.since_checkpoint += db.execute("DELETE FROM fresh").rowcount

    def take_changes(self, *, whole: bool = False) -> Batch | None:
        """What the log lacks, or else every event."""
        with self._db as db:
            is_whole = bool(db.execute("DELETE FROM purged").rowcount) or whole
            events = db.execute("SELECT * FROM events" if is_whole else _FRESH).fetchall()
            db.execute("DELETE FROM fresh")
        self.since_checkpoint += len(events)
        return Batch(json.dumps(events, separators=(",", ":")), is_whole) if events else None

    def checkpoint(self) -> bytes:
        self.since_checkpoint = 0
        return self._db.serialize()

    def save_game(self, names: Iterable[str], pgn: bytes) -> str:
        self.games.append((name := next(iter(names)), pgn))
        return name

    def check(self, *, thorough: bool = False) -> None:
        """There is no file to check."""

    def close(self) -> None:
        self._db.close()

    def _open_as_it_is(self) -> bool:
        self._db, self._is_checked = create(None), True
        if self._checkpoint is not None:
            try:
                self._db.deserialize(self._checkpoint)
                version = self._db.execute("PRAGMA user_version").fetchone()[0]
            except sqlite3.Error:
                version = None
            if version != FORMAT:
                raise ValueError("a checkpoint of another format")
        self._checkpoint = None
        self._db.executescript(_WATCH)
        return True

    def _reopen(self, *, keeping: bool = False) -> None:
        """Nor is there one to mend from, so the error stands."""


def _events(batch: str) -> list[Event]:
    """A batch or an event that makes no sense is passed over."""
    with suppress(*READ_ERRORS, TypeError):
        return list(filter(makes_sense, map(tuple, json.loads(batch))))
    return []
