"""What is offered at the end of a lesson, of its check and of a unit's check. The last offer is the obvious one."""

from collections.abc import Iterator

from tutor.app.today import CHALLENGE
from tutor.authoring.course import mini_games
from tutor.course.activity import Offer
from tutor.course.outline import Course, Kind, Link
from tutor.practice.standing import TOPICS
from tutor.records.learner import Learner
from tutor.text import msg, pmsg


def after_lesson(course: Course, lesson: str, learner: Learner) -> Iterator[Offer]:
    if lesson not in TOPICS or lesson in learner.known:
        yield from after_check(course, lesson, learner)
    else:
        yield from _games(lesson) or [after_unit(course, lesson)]
        yield Offer("check", msg("Check yourself"), "exam", Link(Kind.CHECK, lesson))


def after_check(course: Course, lesson: str, learner: Learner) -> Iterator[Offer]:
    """The lesson's mini-game is the obvious way on, until it has been won."""
    if lesson in TOPICS:
        yield Offer("practise", pmsg("tab", "Practise"), "target", Link(Kind.PRACTICE, lesson))
    yield from (it for it in _games(lesson) if learner.games.wins(it.id))
    if course.unit_of(lesson).lessons[-1].id == lesson:
        yield Offer("onward", CHALLENGE, "exam", Link(Kind.UNIT_CHECK, lesson))
    else:
        yield after_unit(course, lesson)
    yield from (it for it in _games(lesson) if not learner.games.wins(it.id))


def after_unit(course: Course, lesson: str) -> Offer:
    if following := course.following(lesson):
        return Offer("onward", msg("Next lesson"), "next", Link(Kind.LESSON, following.id))
    return Offer("onward", msg("Exam"), "next", Link(Kind.EXAM))


def _games(lesson: str) -> list[Offer]:
    return [Offer(it.id, it.title, "flag", Link(Kind.GAME, it.id)) for it in mini_games() if it.lesson == lesson]
