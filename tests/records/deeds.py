"""What can happen to a class, and to its files."""

import sqlite3
from contextlib import closing
from pathlib import Path

from hypothesis import strategies as st

from tests.support import english
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.records.database import FORMAT, SUMMARIES
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, add, choose_lessons, delete, edit, join, pupils

ROSTER = [Entry("Inês Sá"), Entry("Rui Peña"), Entry("Inês Sá")]
RIGHT = Attempt("rook", "a", Result.SOLVED, 3)
WRONG = Attempt("castling", "a", Result.LEFT, mistakes=(Mistake("castle-in-check", "castling"),) * 2)


def names(store):
    return [english(pupil.label) for pupil in pupils(store)]


def state(store):
    tables = [sorted(store.rows(f"SELECT * FROM {table}")) for table in ("events", *SUMMARIES)]
    return tables, pupils(store), store.today()


def act(store, deed, one, other):
    found = [it.id for it in pupils(store)]
    who, whom = (found[number % len(found)] if found else None for number in (one, other))
    if deed == "add" or who is None:
        add(store, "Eva", one)
    elif deed in ("right", "wrong"):  # On clocks that disagree, and go back.
        Learner(store, lambda: 1e9 + other * 86400, who=who).record(
            RIGHT._replace(level=1) if deed == "right" else WRONG
        )
    elif deed == "rename":
        edit(store, who, f"Name {other}", other)
    elif deed == "join" and who != whom:
        join(store, who, whom)
    elif deed == "delete":
        delete(store, who)
    elif deed == "today":
        choose_lessons(store, [str(one)])


DEED = st.sampled_from(["add", "right", "wrong", "wrong", "rename", "join", "join", "delete", "today"])


def changed(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(statement)

    return change


def rewritten(how):
    return lambda path: path.write_bytes(how(path.read_bytes()))


# As a progress file of format 1, which has neither a seal nor checksums.
UNSEALED = """CREATE TABLE standings (x); CREATE TABLE old AS SELECT * FROM events; DROP VIEW events; DROP TABLE log;
    ALTER TABLE old RENAME TO events; UPDATE events SET"""
BAD = {
    "missing": (Path.unlink, "cannot be opened"),
    "empty": (rewritten(lambda data: b""), "is empty"),
    "text": (rewritten(lambda data: b"Nome;Turma\n" * 50), "is not a class file"),
    "another program's": (changed("DROP TABLE log; VACUUM; PRAGMA application_id = 1"), "is not a class file"),
    "newer": (changed(f"PRAGMA user_version = {FORMAT + 1}"), "comes from a newer version"),
    "cut short": (rewritten(lambda data: data[:-3000]), "is damaged"),
    "bad pages": (rewritten(lambda data: data[:4096] + b"\xff" * (len(data) - 4096)), "is damaged"),
    "one letter": (rewritten(lambda data: data.replace(b"Rui", b"Rua")), "is damaged"),
    "no events": (changed("DROP TABLE log"), "is damaged"),
    "a senseless attempt": (changed(f"{UNSEALED} body = '[]' WHERE kind = 'attempt'"), "is damaged"),
    "a senseless time": (changed(f"{UNSEALED} time = 1e30"), "is damaged"),
}
