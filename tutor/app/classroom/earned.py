"""What pupils have earned, as their own path shows it, for certificates and reports to families."""

from collections.abc import Iterable
from datetime import date

from tutor.app.journey import Journey
from tutor.course.outline import Course
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.report import Row
from tutor.records.store import Store


def finished_units(store: Store, course: Course, row: Row) -> list[int]:
    """Their numbers, from 1."""
    journey = Journey(course, Learner(store, who=row.pupil.id))
    return [number for number, is_finished in enumerate(journey.finished, 1) if is_finished]


def reports(store: Store, course: Course, rows: Iterable[Row], language: Language, paper: str) -> bytes:
    from tutor.paper.family import Achievements, family_reports

    pupils = [Achievements(it, it.finished | Learner(store, who=it.pupil.id).once_known) for it in rows]
    return family_reports(pupils, course, date.today(), language, paper)
