"""What is offered at the end of a lesson, of its check and of a unit's check. The last offer is the obvious one."""

from collections.abc import Collection, Iterator

from tutor.authoring.games import read_games
from tutor.course.activity import Offer
from tutor.course.outline import Course, Kind, Link
from tutor.practice.standing import TOPICS
from tutor.text import msg, pmsg


def after_lesson(course: Course, lesson: str, known: Collection[str]) -> Iterator[Offer]:
    if lesson not in TOPICS or lesson in known:
        yield from after_check(course, lesson)
    else:
        yield after_unit(course, lesson)
        yield Offer("check", msg("Check yourself"), "exam", Link(Kind.CHECK, lesson))


def after_check(course: Course, lesson: str) -> Iterator[Offer]:
    if lesson in TOPICS:
        yield Offer("practise", pmsg("tab", "Practise"), "target", Link(Kind.PRACTICE, lesson))
    for mini in read_games().values():
        if mini.lesson == lesson:
            yield Offer(mini.id, mini.title, "replay", Link(Kind.GAME, mini.id))
    if course.unit_of(lesson).lessons[-1].id == lesson:
        yield Offer("onward", msg("Check the whole unit"), "exam", Link(Kind.UNIT_CHECK, lesson))
    else:
        yield after_unit(course, lesson)


def after_unit(course: Course, lesson: str) -> Offer:
    if following := course.following(lesson):
        return Offer("onward", msg("Next lesson"), "next", Link(Kind.LESSON, following.id))
    return Offer("onward", msg("Exam"), "next", Link(Kind.EXAM))
