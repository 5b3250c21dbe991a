"""Who has done a lesson, and when. Only the attempts know when, so this is read on request and not with the report."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from tutor.course.attempt import Result
from tutor.course.outline import EDITION, Outline
from tutor.records.pupils import Pupil, groups, lessons_for
from tutor.records.report import counted
from tutor.records.store import Store
from tutor.text import Listed, Text, Words, msg

# The steps are those that the summaries count as done.
_FIRST_DONE = f"""SELECT learner, json_extract(body, '$.lesson') AS lesson, json_extract(body, '$.step'), min(time)
    FROM events WHERE kind = 'attempt' AND learner IN (SELECT value FROM json_each(?))
    AND lesson IN (SELECT value FROM json_each(?))
    AND json_extract(body, '$.result') != '{Result.LEFT.value}' AND NOT coalesce(json_extract(body, '$.level'), 0)
    GROUP BY 1, 2, 3 ORDER BY 4"""


class Doing(NamedTuple):
    """How far a pupil has got with a lesson."""

    solved: int
    asked: int
    day: date | None
    """When they first finished it, if they have."""


class Assignment(NamedTuple):
    group: str
    lesson: Outline
    pupils: list[tuple[Pupil, Doing | None]]
    """None for a pupil who has not begun."""

    def sentences(self) -> list[Text]:
        done = sum(bool(doing and doing.day) for _, doing in self.pupils)
        return [done_by(done, len(self.pupils)), *_told([(pupil.label, doing) for pupil, doing in self.pupils])]


def done_by(some: int, count: int) -> Text:
    return msg("Done by {some} of {count}.", some=some, count=count)


def doings(store: Store, pupil_ids: Sequence[str], lessons: Mapping[str, Outline]) -> dict[tuple[str, str], Doing]:
    """By pupil and lesson, for those that have been begun."""
    owners = store.profiles_of(pupil_ids)
    steps: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for who, lesson, step, when in store.rows(_FIRST_DONE, json.dumps(list(owners)), json.dumps(list(lessons))):
        steps[owners[who], lesson].setdefault(step, when)
    return {key: _doing(lessons[key[1]], times) for key, times in steps.items() if times.keys() - {EDITION}}


def _doing(lesson: Outline, times: Mapping[str, float]) -> Doing:
    done = {EDITION: 0} if EDITION in times else {}
    for step, when in times.items():
        done[step] = 0
        if step != EDITION and not lesson.left(done):
            return Doing(len(lesson.exercises), len(lesson.exercises), date.fromtimestamp(when))
    solved = sum(step in done for step in lesson.exercises)
    return Doing(solved, solved + lesson.left(done), None)


def assignments(store: Store, among: Sequence[Pupil], lessons: Mapping[str, Outline]) -> list[Assignment]:
    """Each of the day's lessons of each class that those pupils are in."""
    found = []
    for group in (*groups(among), ""):
        given = {it: lessons[it] for it in lessons_for(store, group) if it in lessons}
        if given and (members := [it for it in among if it.is_in(group)]):
            done = doings(store, [it.id for it in members], given)
            for lesson in given.values():
                found.append(Assignment(group, lesson, [(it, done.get((it.id, lesson.id))) for it in members]))
    return found


def diary(store: Store, pupil: Pupil, lessons: Mapping[str, Outline]) -> list[Text]:
    """Every lesson that a pupil has begun or been given."""
    done, given = doings(store, [pupil.id], lessons), lessons_for(store, pupil.group)
    met = (it for it in lessons.values() if it.id in given or (pupil.id, it.id) in done)
    return _told([(it.title, done.get((pupil.id, it.id))) for it in met])


def _told(named: Sequence[tuple[Words, Doing | None]]) -> list[Text]:
    """Of pupils or of lessons: those done, day by day, then those begun, then the rest."""
    told = [
        msg(
            "**Done on {day}:** {names}",
            day=day.strftime("%d/%m/%Y"),
            names=Listed(tuple(name for name, it in named if it and it.day == day)),
        )
        for day in sorted({it.day for _, it in named if it and it.day})
    ]
    if begun := tuple(counted(name, it.solved, it.asked) for name, it in named if it and not it.day):
        told.append(msg("**Begun:** {names}", names=Listed(begun)))
    if waiting := tuple(name for name, it in named if it is None):
        told.append(msg("**Not begun:** {names}", names=Listed(waiting)))
    return told
