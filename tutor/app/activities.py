"""The activity behind each link. It is imported on use, since home itself needs no goal or solver."""

import os
import random
from collections.abc import Callable
from functools import partial

from tutor.app.library import Library
from tutor.app.onward import after_check, after_lesson, after_unit
from tutor.app.playing import Playing
from tutor.app.session import Session
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Activity
from tutor.course.lesson import Lesson, Step
from tutor.course.outline import PART_SIGN, Course, Kind, Link, unit_record
from tutor.course.rule_book import RuleBook
from tutor.course.run import LessonRun
from tutor.course.tasks.base import Task
from tutor.practice.standing import TOPICS
from tutor.records.learner import Learner
from tutor.records.nobody import Nobody
from tutor.text import InputError, msg


def visit(session: Session, link: Link) -> None:
    if link.kind in (Kind.TO_WORK_ON, Kind.DIPLOMA):
        from tutor.app.own_record import ask_for_diploma, to_work_on

        if link.kind is Kind.DIPLOMA:
            ask_for_diploma(session)
        else:
            session.show(to_work_on, session, partial(visit, session))
    elif link.kind in (Kind.GAME, Kind.OPPONENT, Kind.PLAYED):
        from tutor.app import games

        games.visit(session, link, partial(visit, session), new_seed())
    else:
        begin(session, partial(open_link, link, session.library, session.learner))


def begin(session: Session, make: Callable[[], Activity], *, scripted: bool = False) -> None:
    """Shows the activity over the screen in view, or else the fault of its file.

    Where the answers are ``scripted``, that fault is raised, and nobody is asked who plays.
    """
    try:
        if (activity := make()).has_players:
            from tutor.app.seating import Seating  # A lesson needs nothing of a game.

            Seating(session, activity, partial(visit, session), asks=not scripted).start()
        else:
            Playing(session, activity, partial(visit, session)).start()
    except InputError as error:
        if scripted:
            raise
        session.tell(error.text, kind="trouble")


def try_out(session: Session, make: Callable[[Learner], Activity], screen: type[Playing] = Playing) -> None:
    """As `begin`, for a learner who leaves no record, here or wherever the activity leads."""

    def follow(link: Link) -> None:
        try_out(session, partial(open_link, link, session.library), screen)

    try:
        screen(session, make(Nobody(session.learner)), follow, guides=False).start()
    except InputError as error:
        session.tell(error.text, kind="trouble")


def open_link(link: Link, library: Library, learner: Learner) -> Activity:
    """Raises `InputError` if a file that it needs is faulty."""
    (kind, target), course = link, library.course.built_in
    if kind is Kind.LESSON:
        return _lesson(target, library, learner)
    if kind in (Kind.RULE, Kind.RULE_ASIDE):
        return RuleBook(list(course.lessons), _load, target, aside=kind is Kind.RULE_ASIDE)
    if kind is Kind.FREE_BOARD:
        from tutor.play.free_board import FreeBoard  # A link to a lesson, in a browser, would wait for it.

        return FreeBoard()
    return _generated(link, course, learner, new_seed())


def _lesson(target: str, library: Library, learner: Learner) -> Activity:
    lessons = library.course.lessons
    name, _, number = (target, "", "") if target in lessons else target.rpartition(PART_SIGN)
    if (outline := lessons.get(name)) is None:
        raise InputError(msg("That lesson is no longer here."))
    while outline.path is not None and library.read_next(outline.path):
        outline = library.course.lessons.get(name, outline)
    parts = {str(at): outline.steps.index(it.steps[0]) for at, it in enumerate(outline.parts, 1) if it.steps}
    first = parts.get(number, learner.resume(outline))
    if outline.path is not None:
        from tutor.app.own_lessons import OwnLesson

        return OwnLesson(outline, outline.path, learner, first)
    onward = () if isinstance(learner, Nobody) else tuple(after_lesson(library.course.built_in, name, learner))
    return LessonRun(_load(name), learner, first, onward, another=partial(_another, name), added=outline.added)


def _generated(link: Link, course: Course, learner: Learner, seed: int) -> Activity:
    # A lesson or a game needs none of the generators.
    from tutor.practice.checks import Checkup
    from tutor.practice.exam import Exam
    from tutor.practice.placement import Placement
    from tutor.practice.rounds import MixedPractice, Practice, Review

    (kind, target), titles = link, {lesson.id: lesson.title for lesson in course.lessons.values()}
    if kind is Kind.PRACTICE:
        return Practice(target, titles, learner, seed)
    if kind is Kind.CHECK:
        title = msg("{lesson}: check yourself", lesson=titles[target])
        return Checkup(title, [target], tuple(after_check(course, target, learner)), titles, learner, seed)
    if kind is Kind.UNIT_CHECK:
        unit = course.unit_of(target)
        drilled = [it.id for it in unit.lessons if it.id in TOPICS]
        # The unit on playing a game has one rule of its own, and draws on all.
        title, lessons = msg("Challenge: {unit}", unit=unit.title), drilled if len(drilled) > 1 else TOPICS
        last = unit.lessons[-1].id
        return Checkup(title, lessons, (after_unit(course, last),), titles, learner, seed, unit_record(last))
    if kind in (Kind.REVIEW, Kind.MIXED):
        return (Review if kind is Kind.REVIEW else MixedPractice)(titles, learner, seed)
    return (Placement if kind is Kind.PLACEMENT else Exam)(titles, learner, seed)


def _another(lesson: str, step: Step) -> Callable[[], Task] | None:
    from tutor.practice.fresh import another

    return another(random.Random(new_seed()), lesson, step)


def new_seed() -> int:
    return int.from_bytes(os.urandom(8))


def _load(lesson: str) -> Lesson:
    return load_lesson(lesson_path(lesson))
