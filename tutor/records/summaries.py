"""The tables that are derived from the events, so that start-up and reports need not read the attempts."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from tutor.course.attempt import Attempt, Result
from tutor.practice.standing import Standing, updated
from tutor.records.database import DEAD, PROFILES, SUMMARIES, insert, purge
from tutor.records.events import Checked, Event, read_attempt
from tutor.text import msg

JOINS = "SELECT learner, name FROM events WHERE kind = 'joined'"
_TABLES = (*SUMMARIES, "checksums")
_BATCH = 2000
_KNOWN = "SELECT log.id FROM json_each(?) AS asked JOIN log ON log.id = asked.value"
_SINCE = "FROM events WHERE kind = 'attempt' AND {} AND name = '' AND counter >= ?"
_MISTAKE = "INSERT INTO mistakes VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + excluded.times"


class Achieved(NamedTuple):
    best: Mapping[str, Mapping[str, int]]
    """The most stars by lesson and step."""
    standings: Mapping[str, Standing]

    def after(self, attempt: Attempt, when: float) -> "Achieved":
        best = self.best
        if attempt.result is not Result.LEFT and not attempt.level:
            done = best.get(attempt.lesson, {})
            best = {**best, attempt.lesson: {**done, attempt.step: max(attempt.stars, done.get(attempt.step, 0))}}
        return Achieved(best, {**self.standings, **updated(self.standings, attempt, when)})


def read(db: sqlite3.Connection, pupil: str) -> Achieved:
    best: dict[str, dict[str, int]] = {}
    for lesson, step, stars in db.execute("SELECT lesson, step, stars FROM best WHERE learner = ?", (pupil,)):
        best.setdefault(lesson, {})[step] = stars
    rows = db.execute("SELECT rule, body FROM standings WHERE learner = ?", (pupil,))
    return Achieved(best, {rule: Standing(*json.loads(body)) for rule, body in rows})


def owners(joins: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each profile that is part of a join, the pupil whom it belongs to.

    Joins made on different computers may chain, fork or go round. The answer does not depend on their order.
    """
    families: dict[str, set[str]] = {}
    absorbed = set()
    for one, other in joins:
        joined = families.get(one, {one}) | families.get(other, {other})
        families |= dict.fromkeys(joined, joined)
        absorbed.add(one)
    return {profile: min(joined - absorbed or joined) for profile, joined in families.items()}


def family(db: sqlite3.Connection, learner: str) -> tuple[str, ...]:
    """The pupil whom a profile belongs to, and then the other profiles joined to them."""
    found = owners(db.execute(JOINS))
    pupil = found.get(learner, learner)
    return pupil, *sorted(it for it, owner in found.items() if owner == pupil and it != pupil)


def add(db: sqlite3.Connection, pupil: str, attempts: list[tuple[Attempt, float]]) -> None:
    """Takes in attempts that come after all the pupil's others."""
    old = new = read(db, pupil)
    for attempt, when in attempts:
        new = new.after(attempt, when)
    for lesson, done in new.best.items():
        for step, stars in done.items() - old.best.get(lesson, {}).items():
            db.execute("REPLACE INTO best VALUES (?, ?, ?, ?)", (pupil, lesson, step, stars))
    for rule, standing in new.standings.items():
        if standing != old.standings.get(rule):
            db.execute("REPLACE INTO standings VALUES (?, ?, ?)", (pupil, rule, json.dumps(standing)))
    # Once for each attempt, or one child's stubborn tapping would outweigh the class.
    made = Counter(
        key for it, _ in attempts for key in {(rule or it.lesson, str(reason)) for reason, rule in it.mistakes}
    )
    db.executemany(_MISTAKE, ((pupil, *key, times) for key, times in made.items()))
    if attempts:
        db.execute("REPLACE INTO checksums VALUES (?, ?)", (pupil, _checksum(db, pupil)))


def replay(db: sqlite3.Connection, learners: Iterable[str] | None = None) -> None:
    """Makes the summaries of these learners, or of all, again."""
    from tutor.headway import counted  # Not needed to start.

    learners = [learner for learner, _ in db.execute(PROFILES)] if learners is None else learners
    for profiles in counted(_drop(db, learners), msg("Adding up the pupils' work…")):
        add(db, profiles[0], _attempts(db, profiles))


def _drop(db: sqlite3.Connection, learners: Iterable[str]) -> set[tuple[str, ...]]:
    families = {family(db, learner) for learner in learners}
    for profiles in families:
        for table in _TABLES:
            db.execute(f"DELETE FROM {table} WHERE {_among(profiles)}", profiles)
    return families


def put_off(db: sqlite3.Connection, learners: Iterable[str]) -> list[str]:
    """Those of them whose summaries a lazy `take_in` has left to be made."""
    tried = "SELECT 1 FROM events WHERE kind = 'attempt' AND {} LIMIT 1"
    made = {learner for (learner,) in db.execute("SELECT learner FROM checksums")}
    families = (family(db, it) for it in learners if it not in made)
    return [it[0] for it in families if it[0] not in made and db.execute(tried.format(_among(it)), it).fetchone()]


def take_in(db: sqlite3.Connection, events: Iterable[Event | Checked], *, lazily: bool = False) -> tuple[int, int]:
    """Adds events from elsewhere. Says how many attempts were new, and how many events were of deleted profiles.

    ``lazily`` puts off each replay until its pupil is asked for, since a wiped computer needs one and not a class.
    """
    before, dead = owners(db.execute(JOINS)), {learner for (learner,) in db.execute(DEAD)}
    counters: dict[str, list[int]] = {}
    wanted = (it for it in events if it[1] not in dead or it[2] == "deleted")
    while batch := {it[0]: it for it in islice(wanted, _BATCH)}:
        for (known,) in db.execute(_KNOWN, (json.dumps(list(batch)),)):
            del batch[known]
        insert(db, batch.values())
        for event in batch.values():
            if event[2] == "attempt":
                counters.setdefault(event[1], []).append(event[4])
    purged = forget_the_deleted(db)
    after, dead = owners(db.execute(JOINS)), {learner for (learner,) in db.execute(DEAD)}
    stale = {*before, *after} - dead if before != after else set()
    for profiles in {family(db, learner) for learner in counters.keys() - dead - stale}:
        new = [counter for it in profiles for counter in counters.get(it, ())]
        # Attempts that come after all the others need no replay, which for a year's takes seconds in a browser.
        since = f"SELECT count(*) {_SINCE.format(_among(profiles))}"
        come_last = db.execute(since, (*profiles, min(new))).fetchone()[0] == len(new)
        if come_last and not put_off(db, profiles) and are_sound(db, profiles[0]):
            add(db, profiles[0], _attempts(db, profiles, min(new)))
        else:
            stale.add(profiles[0])
    (_drop if lazily else replay)(db, stale)
    return sum(len(its) for learner, its in counters.items() if learner not in dead), purged


def _among(profiles: tuple[str, ...]) -> str:
    return f"learner IN ({', '.join('?' * len(profiles))})"


def _attempts(db: sqlite3.Connection, profiles: tuple[str, ...], since: int = 0) -> list[tuple[Attempt, float]]:
    """In the order of play, from that counter on."""
    rows = db.execute(f"SELECT body, time {_SINCE.format(_among(profiles))} ORDER BY counter, id", (*profiles, since))
    return [(read_attempt(body), when) for body, when in rows]


def forget_the_deleted(db: sqlite3.Connection) -> int:
    """Removes their summaries and their events, and says how many events there were."""
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE learner IN ({DEAD})")
    return purge(db)


def are_sound(db: sqlite3.Connection, learner: str | None = None) -> bool:
    """Whether that learner's rows, or everyone's, are the ones that were written."""
    everyone = " UNION ".join(f"SELECT learner FROM {table}" for table in _TABLES)
    kept = "SELECT coalesce(max(checksum), 0) FROM checksums WHERE learner = ?"
    learners = [it for (it,) in db.execute(everyone)] if learner is None else [learner]
    return all(db.execute(kept, (it,)).fetchone()[0] == _checksum(db, it) for it in learners)


def verify(db: sqlite3.Connection, learner: str) -> None:
    if not are_sound(db, learner):
        raise sqlite3.DatabaseError("a summary has changed")


def _checksum(db: sqlite3.Connection, learner: str) -> int:
    tables = (db.execute(f"SELECT * FROM {table} WHERE learner = ? ORDER BY 2, 3", (learner,)) for table in SUMMARIES)
    rows = [row for table in tables for row in table]
    return zlib.crc32(json.dumps(rows, default=repr).encode()) if rows else 0
