"""The progress file: one SQLite database of events that are only ever appended.

Every event has a random id, so merging two files is a set union. The other tables only summarise
the events, and can be rebuilt from them. docs/records.md describes the format.
"""

import json
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tutor.course.attempt import Attempt, Mistake, Result
from tutor.language.locales import match
from tutor.practice.standing import Standing, updated
from tutor.records.backup import COPY_NAME, is_due, keep_copy, replace_damaged
from tutor.records.database import SUMMARIES, NewerFormatError, open_database
from tutor.text import InputError, Text, msg

FILE_NAME = "progress.sqlite3"
HOST = "host"
"""Stands for the teacher, and for a shared computer until a pupil has said who they are."""

_BEST = "INSERT INTO best VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"
_MISTAKE = "INSERT INTO mistakes VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + excluded.times"
PROFILES = """SELECT learner,
    EXISTS (SELECT 1 FROM events WHERE kind = 'setting' AND learner = made.learner AND name = 'name')
    OR EXISTS (SELECT 1 FROM events WHERE kind = 'attempt' AND learner = made.learner) AS used
    FROM events AS made WHERE kind = 'learner' GROUP BY learner ORDER BY min(time), learner"""
_PROFILE = "SELECT value, {}, {}, {} FROM json_each(?) AS asked".format(
    *(
        f"""(SELECT iif(json_valid(body), json_extract(body, '$'), NULL) FROM events WHERE kind = 'setting'
        AND learner = asked.value AND name = '{name}' ORDER BY counter DESC, id DESC LIMIT 1)"""
        for name in ("name", "class", "picture")
    )
)
_JOINS = "SELECT learner, name FROM events WHERE kind = 'joined'"
_COUNTER = "SELECT coalesce(max(counter), 0) FROM events WHERE kind = ? AND learner = ? AND name = ?"
_SETTING = "SELECT body FROM events WHERE kind = 'setting' AND learner = ? AND name = ? ORDER BY counter DESC, id DESC"


def remembered_language(folder: Path) -> str | None:
    """The language to start in, read without creating or changing anything."""
    uri = (folder / FILE_NAME).absolute().as_uri()
    if not uri.startswith("file:///"):  # A Windows network share, whose server SQLite wants as part of the path.
        uri = uri.replace("file://", "file:////", 1)
    unreadable = suppress(sqlite3.Error, OSError, ValueError, TypeError)
    with unreadable, closing(sqlite3.connect(f"{uri}?mode=ro", uri=True)) as db:
        profiles = db.execute(PROFILES).fetchall()
        for learner in (_starter(profiles, db.execute(_JOINS).fetchall()), HOST, profiles and profiles[0][0]):
            for (body,) in db.execute(_SETTING, (learner or HOST, "language")):
                return match(str(json.loads(body)))
    return None


def read_attempt(body: str) -> Attempt:
    fields = json.loads(body)
    mistakes = tuple(Mistake(*it) for it in fields["mistakes"])
    return Attempt(**fields | {"result": Result(fields["result"]), "mistakes": mistakes})


class Store:
    """It never raises for a bad file or disk: it says so in `notice`, and goes on unsaved.

    Only `transaction` raises. A store may be used from any thread, by one at a time.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice: Text | None = None
        self.trouble: Text | None = None
        """Why it has stopped saving, if it has."""
        self._was_managed = False
        self._suspect = folder / "progress.suspect"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._open_or_replace()
            return
        except NewerFormatError:
            self._warn(
                msg(
                    "{file} comes from a newer version of the tutor, and is left as it is. Until you update, your "
                    "progress will not be saved.",
                    file=str(self.path),
                )
            )
        except (OSError, sqlite3.Error) as error:
            self._warn(self._failed(error))
        self._db = open_database(":memory:")

    def close(self) -> None:
        """Renews the last good copy, if anything was saved."""
        # What a teacher has deleted must leave the copy too, however large the file.
        if self._db.total_changes and self.trouble is None and (self._was_managed or is_due(self.path)):
            keep_copy(self._db, self.path)
        self._db.close()

    def learner(self) -> str:
        """Whom the tutor starts as: the one who learns here, made on first use, or `HOST` if there are several."""
        if not (profiles := self.rows(PROFILES)):
            with self._writing():
                self.append(new_id(), "learner")
            profiles = self.rows(PROFILES)  # Another copy of the tutor may have got there first.
        return _starter(profiles, self.rows(_JOINS)) or new_id()

    def pupils(self) -> list[str]:
        """The ids of those who have a name or some progress, the oldest first."""
        return _pupils(self.rows(PROFILES), self.rows(_JOINS))

    def owners(self) -> dict[str, str]:
        """For each profile that is part of a join, the pupil whom it belongs to."""
        return _owners(self.rows(_JOINS))

    def setting(self, learner: str, name: str) -> object:
        rows = self.rows(f"{_SETTING} LIMIT 1", learner, name)
        try:
            return json.loads(rows[0][0]) if rows else None
        except ValueError:
            return None

    def profiles(self, learners: Sequence[str]) -> list[tuple[object, ...]]:
        """The name, class and picture of each, unchecked. One query, since a class waits for it at the start."""
        found = {learner: profile for learner, *profile in self.rows(_PROFILE, json.dumps(learners))}
        return [tuple(found.get(learner, (None,) * 3)) for learner in learners]

    def today(self) -> tuple[str, ...]:
        """The ids of the lessons that the teacher has chosen."""
        lessons = self.setting(HOST, "today")
        return tuple(map(str, lessons)) if isinstance(lessons, list) else ()

    def set(self, learner: str, name: str, value: object) -> None:
        with self._writing():
            self.append(learner, "setting", name, value)

    def best(self, learner: str) -> dict[str, dict[str, int]]:
        """The best stars by lesson and step."""
        best: dict[str, dict[str, int]] = {}
        for lesson, step, stars in self.rows("SELECT lesson, step, stars FROM best WHERE learner = ?", learner):
            best.setdefault(lesson, {})[step] = stars
        return best

    def standings(self, learner: str) -> dict[str, Standing]:
        rows = self.rows("SELECT rule, body FROM standings WHERE learner = ?", learner)
        return {rule: Standing(*json.loads(body)) for rule, body in rows}

    def record(self, learner: str, attempt: Attempt, when: float) -> None:
        with self._writing():
            pupil, *_ = profiles = self._family(learner)
            # Above all the pupil's others, whatever the clock says, so that a replay keeps the order of play.
            last = max(self._db.execute(_COUNTER, ("attempt", it, "")).fetchone()[0] for it in profiles)
            self.append(learner, "attempt", "", attempt._asdict(), when, max(last + 1, int(when)))
            self._summarise(pupil, [(attempt, when)])

    def record_exam(self, learner: str, known: int, asked: int, when: float) -> None:
        with self._writing():
            self.append(learner, "exam", "", [known, asked], when)

    def rebuild(self) -> None:
        """Makes the summaries again from the events."""
        with self._writing():
            self.replay(learner for learner, _ in self.rows(PROFILES))

    def replay(self, learners: Iterable[str]) -> None:
        """Within a transaction, makes the summaries of these learners again."""
        for profiles in {self._family(learner) for learner in learners}:
            among = f"learner IN ({', '.join('?' * len(profiles))})"
            for table in SUMMARIES:
                self._db.execute(f"DELETE FROM {table} WHERE {among}", profiles)
            query = f"SELECT body, time FROM events WHERE kind = 'attempt' AND {among} ORDER BY counter, id"
            rows = self._db.execute(query, profiles).fetchall()
            self._summarise(profiles[0], [(read_attempt(body), when) for body, when in rows])

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or else none of it and `InputError` says why."""
        try:
            if self.trouble is not None and not self._db.execute("PRAGMA database_list").fetchone()[2]:
                raise InputError(self.trouble)  # The file could not be opened, and this is only memory.
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                self._was_managed = True
                yield self._db
        except sqlite3.Error as error:
            raise InputError(self._failed(error)) from None

    def append(
        self,
        learner: str,
        kind: str,
        name: str = "",
        body: object = None,
        when: float | None = None,
        counter: int | None = None,
    ) -> None:
        """Within a transaction, adds an event. Its counter keeps up with the clock, so that what is chosen on a
        computer that has been wiped outranks what was chosen earlier elsewhere."""
        when = time.time() if when is None else when
        if counter is None:
            counter = max(self._db.execute(_COUNTER, (kind, learner, name)).fetchone()[0] + 1, int(when))
        event = new_id(), learner, kind, name, counter, when, json.dumps(body, separators=(",", ":"))
        self._db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", event)

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._warn(self._failed(error))
            return []

    def _family(self, learner: str) -> tuple[str, ...]:
        """The pupil whom a profile belongs to, and then the other profiles joined to them."""
        owners = self.owners()
        pupil = owners.get(learner, learner)
        return pupil, *sorted(it for it, owner in owners.items() if owner == pupil != it)

    def _summarise(self, pupil: str, attempts: list[tuple[Attempt, float]]) -> None:
        standings, changed = self.standings(pupil), set[str]()
        for attempt, when in attempts:
            if attempt.result is not Result.LEFT and not attempt.level:
                self._db.execute(_BEST, (pupil, attempt.lesson, attempt.step, attempt.stars))
            standings |= (news := updated(standings, attempt, when))
            changed.update(news)
        rows = ((pupil, rule, json.dumps(standings[rule])) for rule in changed)
        self._db.executemany("REPLACE INTO standings VALUES (?, ?, ?)", rows)
        # Once for each attempt, or one child's stubborn tapping would outweigh the class.
        made = Counter(
            key for it, _ in attempts for key in {(rule or it.lesson, str(reason)) for reason, rule in it.mistakes}
        )
        self._db.executemany(_MISTAKE, ((pupil, *key, times) for key, times in made.items()))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            self._warn(self._failed(error))

    def _open_or_replace(self) -> sqlite3.Connection:
        try:
            if self.path.exists() and not self.path.stat().st_size and self.path.with_name(COPY_NAME).exists():
                raise sqlite3.DatabaseError("emptied")  # SQLite would take it for a new file.
            db = open_database(self.path, thorough=self._suspect.exists())
        except sqlite3.OperationalError:  # Locked, read-only or unreachable, which is not damage.
            raise
        except sqlite3.DatabaseError:
            self.notice = replace_damaged(self.path)
            db = open_database(self.path)
        with suppress(OSError):
            self._suspect.unlink()
        return db

    def _failed(self, error: Exception) -> Text:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            with suppress(OSError):
                self._suspect.touch()
            return msg("{file} is damaged. Close the tutor and open it again.", file=str(self.path))
        return msg(
            "Your progress cannot be saved in {folder}: it may be full or read-only. You can go on without saving.",
            folder=str(self.path.parent),
        )

    def _warn(self, text: Text) -> None:
        if self.trouble is None:
            self.notice = self.trouble = text


def _owners(joins: list[tuple[str, str]]) -> dict[str, str]:
    """Joins made on different computers may chain, fork or go round. The answer does not depend on their order."""
    families: dict[str, set[str]] = {}
    for one, other in joins:
        family = families.get(one, {one}) | families.get(other, {other})
        families |= dict.fromkeys(family, family)
    absorbed = {one for one, _ in joins}
    return {profile: min(family - absorbed or family) for profile, family in families.items()}


def _pupils(profiles: list[tuple[str, bool]], joins: list[tuple[str, str]]) -> list[str]:
    owners = _owners(joins)
    return list(dict.fromkeys(owners.get(profile, profile) for profile, used in profiles if used))


def _starter(profiles: list[tuple[str, bool]], joins: list[tuple[str, str]]) -> str | None:
    pupils = _pupils(profiles, joins) or [profile for profile, _ in profiles[:1]]
    return HOST if len(pupils) > 1 else next(iter(pupils), None)


def new_id() -> str:
    return os.urandom(16).hex()
