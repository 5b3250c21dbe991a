"""An event, and how to tell that it is the one that was written. docs/records.md describes them."""

import json
import os
import zlib
from typing import Any

from tutor.course.attempt import Attempt, Mistake, Result

HOST = "host"
"""Stands for the teacher, and for a shared computer until a pupil has said who they are."""
ROOM, LESSON = "room/", "lesson/"
"""They begin the names of the host's settings that travel in class files, as does "today"."""
TRAVELS = f"(learner != '{HOST}' OR name = 'today' OR name GLOB '{ROOM}*' OR name GLOB '{LESSON}*')"
"""In SQL, whether an event may go into a class file. A computer's own settings stay on it."""
SUFFIX = ".xadrez"
MERGED_SUFFIXES = (SUFFIX, ".sqlite3")
"""Of a class file, and of a computer's own records."""
EVENT_KINDS = ("learner", "setting", "attempt", "exam", "joined", "deleted")
LAST_TIME = 32_500_000_000
"""The year 3000, beyond which Windows has no dates."""

Event = tuple[str, str, str, str, int, float, str]
"""Its id, learner, kind, name, counter, time and body."""
Checked = tuple[str, str, str, str, int, float, str, int]
"""An event, and then its checksum."""
_TYPES = (str, str, str, str, int, float, str)


def new_id() -> str:
    return os.urandom(16).hex()


def checksum(event: tuple[Any, ...]) -> int:
    return zlib.crc32("\0".join(map(str, event)).encode())


def is_intact(row: Checked) -> bool:
    return checksum(row[:-1]) == row[-1]


def attempt_body(attempt: Attempt) -> dict[str, object]:
    """With no key that the first release lacks, since it would refuse a class file that had one."""
    return {key: value for key, value in attempt._asdict().items() if key not in ("fits", "refutes")}


def read_attempt(body: str) -> Attempt:
    fields = json.loads(body)
    mistakes = tuple(Mistake(*it) for it in fields["mistakes"])
    return Attempt(**fields | {"result": Result(fields["result"]), "mistakes": mistakes})


def makes_sense(event: tuple[Any, ...]) -> bool:
    """Whether the tutor could have written it. Without a checksum, that is all that can be known of it."""
    if tuple(map(type, event)) != _TYPES:
        return False
    _, _, kind, _, counter, when, body = event
    if kind not in EVENT_KINDS or not 0 <= counter < 2**62 or not 0 <= when < LAST_TIME:
        return False
    try:
        if kind != "attempt":
            value = json.loads(body)
            return kind != "exam" or list(map(type, value)) == [int, int]
        it = read_attempt(body)
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
    words = (it.lesson, it.step, *(word for reason, rule in it.mistakes for word in (reason, rule or "")))
    numbers = (it.stars, it.hints, it.level)
    return {*map(type, words)} == {str} and {*map(type, numbers)} == {int} and it.stars in range(4)
