"""What the one button of the path leads to, and what follows it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.app.journey import Journey
from tutor.app.pages import Emphasis
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Course, Kind, Link, Outline
from tutor.play.characters import CHARACTERS, next_opponent
from tutor.practice.standing import EXAM
from tutor.text import Listed, Words, msg, nmsg, pmsg

CHALLENGE = pmsg("a unit's check", "Challenge")
_TODAY = msg("Today")


class Plan(NamedTuple):
    link: Link
    lead: Words
    line: Words
    label: Words
    parts: tuple[bool, ...] = ()
    part: int = 0


class Aside(NamedTuple):
    link: Link
    label: Words
    icon: str
    emphasis: Emphasis = "known"


def plan(course: Course, journey: Journey) -> tuple[Plan, list[Aside]]:
    learner, lessons = journey.learner, course.lessons
    due = [lessons[rule].title for rule in learner.due() if rule in lessons]
    first, asides = next(_plans(course, journey, due)), []
    if due and first.link.kind is not Kind.REVIEW:
        one = msg("Then review: {lesson}", lesson=due[0])
        many = nmsg("Then review one rule", "Then review {n} rules", len(due))
        asides.append(Aside(Link(Kind.REVIEW), many if len(due) > 1 else one, "restart"))
    elif journey.has_passed and first.link.kind in (Kind.REVIEW, Kind.MIXED) and not _has_beaten_all(journey):
        asides.append(Aside(_opponent(journey).link, msg("Then play a game"), "flag"))
    if not (learner.has_begun or journey.has_passed or any(it in lessons for it in learner.today)):
        asides.append(Aside(Link(Kind.PLACEMENT), msg("I know some chess"), "ask", "plain"))
    return first, asides


def _plans(course: Course, journey: Journey, due: list[Words]) -> Iterator[Plan]:
    """The most pressing first."""
    learner = journey.learner
    for it in course.lessons.values():
        if it.id in learner.today and it.left(learner.done(it.id)):
            label = msg("Continue") if learner.done(it.id) else msg("Start")
            yield _part(it, journey)._replace(lead=msg("Your lesson for today"), line=it.title, label=label)
    lesson = learner.next_lesson(course)
    is_halfway = lesson is not None and learner.resume(lesson) > 0
    if journey.has_passed:
        if lesson is not None and is_halfway and lesson.id not in learner.known:
            yield _part(lesson, journey)
    else:
        for unit in journey.units:
            # Only until it has been tried, so that it never bars the way.
            if not is_halfway and journey.check(unit) is None and journey.waits_for_check(unit):
                yield Plan(Link(Kind.UNIT_CHECK, unit.lessons[-1].id), _under(unit.title), CHALLENGE, msg("Start"))
        if lesson is not None:
            yield _part(lesson, journey)
    if due:
        lead = nmsg("One rule to review today", "{n} rules to review today", len(due))
        yield Plan(Link(Kind.REVIEW), lead, msg("Review") if len(due) > 1 else due[0], pmsg("button", "Review"))
    if not journey.has_passed:
        label = msg("Start") if learner.game(EXAM) is None else msg("Open")
        yield Plan(Link(Kind.EXAM), msg("You have finished every lesson."), msg("Exam"), label)
    if not learner.has_practised_today or _has_beaten_all(journey):
        yield Plan(Link(Kind.MIXED), _TODAY, msg("Mixed practice"), msg("Start"))
    yield _opponent(journey)


def _part(lesson: Outline, journey: Journey) -> Plan:
    learner = journey.learner
    part, link = lesson.part_at(learner.resume(lesson)), Link(Kind.LESSON, lesson.id)
    label, done = msg("Continue") if learner.has_begun else msg("Start"), lesson.parts_done(learner.done(lesson.id))
    if (name := lesson.parts[part].title) is None:
        return Plan(link, _TODAY, lesson.title, label)
    return Plan(link, _under(lesson.title), name, label, done, part)


def _under(title: Words) -> Words:
    return Listed((_TODAY, title))


def _has_beaten_all(journey: Journey) -> bool:
    return all(journey.learner.games.wins(FULL_GAME, level) for level in CHARACTERS)


def _opponent(journey: Journey) -> Plan:
    level = next_opponent(journey.learner.games)
    return Plan(Link(Kind.OPPONENT, str(level)), _TODAY, CHARACTERS[level].against, pmsg("tab", "Play"))
