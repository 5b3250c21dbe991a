"""What the progress file holds: events that are only ever appended.

Every event has a random id, so merging two files is a set union. docs/records.md describes the format.
"""

import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tutor.course.attempt import Attempt
from tutor.language.locales import match
from tutor.records import summaries
from tutor.records.connection import Connection
from tutor.records.database import COPY_NAME, FILE_NAME, PROFILES, READ_ERRORS, connect, insert
from tutor.records.events import HOST, LAST_TIME, attempt_body, new_id, read_attempt
from tutor.records.preferences import Preferences
from tutor.records.summaries import JOINS, Achieved
from tutor.text import InputError

_PROFILE = "SELECT value, {}, {}, {} FROM json_each(?) AS asked".format(
    *(
        f"""(SELECT iif(json_valid(body), json_extract(body, '$'), NULL) FROM events WHERE kind = 'setting'
        AND learner = asked.value AND name = '{name}' ORDER BY counter DESC, id DESC LIMIT 1)"""
        for name in ("name", "class", "picture")
    )
)
_COUNTER = "SELECT coalesce(max(counter), 0) FROM events WHERE kind = ? AND learner = ? AND name = ?"
_SETTING = "SELECT body FROM events WHERE kind = 'setting' AND learner = ? AND name = ? ORDER BY counter DESC, id DESC"
_SETTINGS = """SELECT learner, name, body FROM events WHERE kind = 'setting' AND name >= ? AND name < ?
    AND learner IN (SELECT value FROM json_each(?)) AND json_valid(body) ORDER BY counter, id"""
_ATTEMPTS = "SELECT body, time FROM events WHERE kind = 'attempt' AND learner = ? AND name = '' AND counter >= ?"


def remembered_language(folder: Path) -> str | None:
    """The language to start in, read without waiting and without creating or changing anything."""
    for name in (FILE_NAME, COPY_NAME):
        with suppress(*READ_ERRORS, OSError, TypeError), closing(connect(folder / name, 0.1, mode="ro")) as db:
            profiles = db.execute(PROFILES).fetchall()
            oldest = profiles[0][0] if profiles else None
            for learner in filter(None, (_starter(profiles, db.execute(JOINS).fetchall()), HOST, oldest)):
                if latest := db.execute(_SETTING, (learner, "language")).fetchone():
                    return match(str(json.loads(latest[0])))
    return None


class Store(Connection):
    usual = Preferences()
    """What a learner gets who has not chosen."""

    @property
    def lessons(self) -> Path:
        """The folder of a teacher's own."""
        return self.path.parent / "lessons"

    def learner(self) -> str:
        """Whom the tutor starts as: the one who learns here, made on first use, or `HOST` if there are several."""
        who = new_id()
        if not self._is_checked and not self.rows(PROFILES):  # A large file has some, unless it is damaged.
            self.check()
        if not (profiles := self.rows(PROFILES)):
            self.write(lambda _: self.append(who, "learner", event=who))
            profiles = self.rows(PROFILES)  # Another copy of the tutor may have got there first.
        return _starter(profiles, self.rows(JOINS)) or who

    def pupils(self) -> list[str]:
        """The ids of those who have a name or some progress, the oldest first."""
        return _pupils(self.rows(PROFILES), self.rows(JOINS))

    def owners(self) -> dict[str, str]:
        """For each profile that is part of a join, the pupil whom it belongs to."""
        return summaries.owners(self.rows(JOINS))

    def profiles_of(self, pupils: Sequence[str]) -> dict[str, str]:
        """Their own profiles and those joined to them, each with the pupil whom it belongs to."""
        own = dict(zip(pupils, pupils, strict=True))
        return own | {it: owner for it, owner in self.owners().items() if owner in own}

    def joined(self, learner: str) -> str:
        """The learner's own profile and those joined to it, as a JSON list for a query."""
        return json.dumps([learner, *(it for it, owner in self.owners().items() if owner == learner)])

    def setting(self, learner: str, name: str) -> object:
        rows = self.rows(f"{_SETTING} LIMIT 1", learner, name)
        try:
            return json.loads(rows[0][0]) if rows else None
        except ValueError:
            return None

    def settings(self, pupils: Sequence[str], prefix: str) -> dict[str, dict[str, object]]:
        """Of each pupil, those whose names start so, by the rest of the name. Joined profiles count too."""
        found: dict[str, dict[str, object]] = {pupil: {} for pupil in pupils}
        owners = self.profiles_of(pupils)
        for learner, name, body in self.rows(_SETTINGS, prefix, f"{prefix}~", json.dumps(list(owners))):
            found[owners[learner]][name.removeprefix(prefix)] = json.loads(body)
        return found

    def attempts(self, learner: str, start: float, end: float) -> list[Attempt]:
        """Those made between two times. A counter is never behind its clock, so the older ones are not read."""
        return [read_attempt(body) for body, when in self.rows(_ATTEMPTS, learner, int(start)) if start <= when < end]

    def profiles(self, learners: Sequence[str]) -> list[tuple[object, ...]]:
        """The name, class and picture of each, unchecked. One query, since a class waits for it at the start."""
        found = {learner: profile for learner, *profile in self.rows(_PROFILE, json.dumps(learners))}
        return [tuple(found.get(learner, (None,) * 3)) for learner in learners]

    def today(self) -> tuple[str, ...]:
        """The ids of the lessons that the teacher has chosen."""
        lessons = self.setting(HOST, "today")
        return tuple(map(str, lessons)) if isinstance(lessons, list) else ()

    def set(self, learner: str, name: str, value: object) -> str:
        """Gives the event's id."""
        event = new_id()
        self.write(lambda _: self.append(learner, "setting", name, value, event=event))
        return event

    def summarise(self, learners: Sequence[str]) -> None:
        """Makes those of their summaries that were put off."""
        if waiting := self.read(lambda db: summaries.put_off(db, learners), list[str]()):
            self.write(lambda db: summaries.replay(db, waiting))

    def summary(self, learner: str) -> Achieved:
        def read(db: sqlite3.Connection) -> Achieved:
            if not self._is_checked:
                summaries.verify(db, learner)
            return summaries.read(db, learner)

        self.summarise([learner])
        return self.read(read, Achieved({}, {}))

    def record(self, learner: str, attempt: Attempt, when: float) -> None:
        event = new_id()

        def save(db: sqlite3.Connection) -> None:
            pupil, *_ = profiles = summaries.family(db, learner)
            summaries.replay(db, summaries.put_off(db, [pupil]))
            summaries.verify(db, pupil)
            # Above all the pupil's others, whatever the clock says, so that a replay keeps the order of play.
            last = max(db.execute(_COUNTER, ("attempt", it, "")).fetchone()[0] for it in profiles)
            if self.append(learner, "attempt", "", attempt_body(attempt), when, max(last + 1, int(when)), event):
                summaries.add(db, pupil, [(attempt, when)])

        self.write(save)

    def record_exam(self, learner: str, known: int, asked: int, when: float) -> None:
        event = new_id()
        self.write(lambda _: self.append(learner, "exam", "", [known, asked], when, event=event))

    def save_game(self, names: Iterable[str], pgn: bytes) -> str:
        """Writes a file beside the progress, under the first name that is free, and gives its path."""
        from tutor.files import write_new  # Not needed to start.

        return str(write_new((self.path.parent / "games" / name for name in names), pgn, make_folder=True))

    def append(
        self,
        learner: str,
        kind: str,
        name: str = "",
        body: object = None,
        when: float | None = None,
        counter: int | None = None,
        event: str | None = None,
    ) -> bool:
        """Within a transaction, adds an event unless its id is there. Its counter keeps up with the clock, so that
        what is chosen on a computer that has been wiped outranks what was chosen earlier elsewhere."""
        when = float(min(max(0, time.time() if when is None else when), LAST_TIME - 1))
        if counter is None:
            counter = max(self._db.execute(_COUNTER, (kind, learner, name)).fetchone()[0] + 1, int(when))
        text = json.dumps(body, separators=(",", ":"))
        return bool(insert(self._db, [(event or new_id(), learner, kind, name, counter, when, text)]))

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(query, values).fetchall(), [])

    def all_rows(self, query: str) -> list[Any]:
        """As `rows`, but raises `InputError` where those would not be all that the file has."""
        found: list[Any] | None = self.read(lambda db: db.execute(query).fetchall(), None)
        if self.trouble is not None and (found is None or self._in_memory is not None):
            raise InputError(self.trouble)
        return found or []


def _pupils(profiles: list[tuple[str, bool]], joins: list[tuple[str, str]]) -> list[str]:
    owners = summaries.owners(joins)
    return list(dict.fromkeys(owners.get(profile, profile) for profile, used in profiles if used))


def _starter(profiles: list[tuple[str, bool]], joins: list[tuple[str, str]]) -> str | None:
    pupils = _pupils(profiles, joins) or [profile for profile, _ in profiles[:1]]
    return HOST if len(pupils) > 1 else next(iter(pupils), None)
