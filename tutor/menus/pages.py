"""The pages of the home screen, as plain values."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from tutor.course.activity import Kind, Link
from tutor.course.outline import Course, Outline, Unit
from tutor.language.labels import standing
from tutor.practice.standing import DRILLED, PIECES, Standing
from tutor.records.learner import Learner
from tutor.text import Listed, Words, msg, nmsg, pmsg


class Tab(Enum):
    LESSONS = "lessons"
    PRACTICE = "practice"
    PLAY = "play"
    RULES = "rules"


TABS = {
    Tab.LESSONS: pmsg("tab", "Lessons"),
    Tab.PRACTICE: pmsg("tab", "Practise"),
    Tab.PLAY: pmsg("tab", "Play"),
    Tab.RULES: pmsg("tab", "Rules"),
}


class Card(NamedTuple):
    link: Link
    title: Words
    picture: tuple[str, ...]
    stars: int | None = None
    share: float | None = None
    """How full its bar is, if it has one."""
    note: Words | None = None


class Section(NamedTuple):
    title: Words
    cards: tuple[Card, ...]


class Banner(NamedTuple):
    link: Link
    lead: Words
    line: Words
    picture: tuple[str, ...]
    label: Words


class Page(NamedTuple):
    banners: tuple[Banner, ...]
    """The first is the obvious thing to do."""
    sections: tuple[Section, ...]


def page(tab: Tab, course: Course, learner: Learner) -> Page:
    if tab is Tab.PRACTICE:
        return _practice(course, learner)
    if tab is Tab.PLAY:
        from tutor.menus.play_page import play_page  # It reads the mini-games, which no other page needs.

        return play_page(course, learner)
    if tab is Tab.RULES:
        course = course.built_in
        cards = [[Card(Link(Kind.RULE, it.id), it.title, it.picture) for it in unit.lessons] for unit in course.units]
        return Page((), tuple(Section(unit.title, tuple(row)) for unit, row in zip(course.units, cards, strict=True)))
    units = sorted(course.units, key=lambda unit: unit in course.built_in.units)  # A teacher's own come first.
    if today := _today(course, learner):
        rest = (Unit(unit.title, tuple(it for it in unit.lessons if it not in today)) for unit in units)
        units = [Unit(msg("Today's lessons"), today), *(unit for unit in rest if unit.lessons)]
    sections = (Section(unit.title, tuple(_lesson(it, learner) for it in unit.lessons)) for unit in units)
    return Page((_continue(course, learner), *_review(course, learner)), tuple(sections))


def _today(course: Course, learner: Learner) -> tuple[Outline, ...]:
    return tuple(lesson for lesson in course.lessons.values() if lesson.id in learner.today)


def _lesson(lesson: Outline, learner: Learner) -> Card:
    card, done = Card(Link(Kind.LESSON, lesson.id), lesson.title, lesson.picture), learner.done(lesson.id)
    if done and lesson.left(done):
        return card._replace(share=sum(step in done for step in lesson.steps) / len(lesson.steps))
    return card._replace(stars=lesson.stars(done))


def _continue(course: Course, learner: Learner) -> Banner:
    for chosen in _today(course, learner):
        if chosen.left(done := learner.done(chosen.id)):
            label = msg("Continue") if done else msg("Start")
            return Banner(
                Link(Kind.LESSON, chosen.id), msg("Your lesson for today"), chosen.title, chosen.picture, label
            )
    lesson = learner.next_lesson(course)
    if lesson is None:
        return _exam()._replace(lead=msg("You have finished every lesson."))
    link = Link(Kind.LESSON, lesson.id)
    if not learner.has_begun:
        return Banner(link, msg("Your first lesson"), lesson.title, lesson.picture, msg("Start"))
    line = standing(lesson.title, learner.resume(lesson), len(lesson.steps))
    return Banner(link, msg("Carry on where you left off"), line, lesson.picture, msg("Continue"))


def _review(course: Course, learner: Learner) -> Iterator[Banner]:
    lessons = course.lessons
    if titles := [lessons[rule].title for rule in learner.due() if rule in lessons]:
        lead = nmsg("One rule to review today", "{n} rules to review today", len(titles))
        line = Listed(tuple(titles[:3]), more=len(titles) > 3)
        yield Banner(Link(Kind.REVIEW), lead, line, ("restart",), pmsg("button", "Review"))


def _exam() -> Banner:
    lead = msg("Do you already know some chess? Find out which rules you know.")
    return Banner(Link(Kind.EXAM), lead, msg("Exam"), ("exam",), msg("Start"))


def _practice(course: Course, learner: Learner) -> Page:
    def cards(topics: tuple[str, ...]) -> Iterator[Card]:
        for lesson in course.lessons.values():
            if lesson.id in topics:
                now = learner.standings.get(lesson.id, Standing())
                note = msg("Level {level}", level=now.level)
                yield Card(Link(Kind.PRACTICE, lesson.id), lesson.title, lesson.picture, share=now.mastery, note=note)

    sections = (
        Section(msg("Practise a piece"), tuple(cards(PIECES))),
        Section(msg("Practise a rule"), tuple(cards(DRILLED))),
    )
    return Page((*_review(course, learner), _exam()), sections)
