"""The activity behind each link. It is imported on use, since the menus themselves need no goal or solver."""

import os
from collections.abc import Iterator

from tutor.authoring.course import lesson_path
from tutor.authoring.games import read_games
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Activity, Kind, Link, Offer
from tutor.course.lesson import Lesson
from tutor.course.outline import Course
from tutor.course.rule_book import RuleBook
from tutor.course.run import LessonRun
from tutor.menus.library import Library
from tutor.menus.own_lessons import OwnLesson, Shelf
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.practice.standing import TOPICS
from tutor.records.learner import Learner
from tutor.text import InputError, msg, pmsg


def open_link(link: Link, library: Library, learner: Learner) -> Activity:
    """Raises `InputError` if a file that it needs is faulty."""
    (kind, target), course = link, library.course.built_in
    if kind is Kind.LESSON and target not in course.lessons:
        outline = library.course.lessons.get(target)
        if outline is None or outline.path is None:
            raise InputError(msg("That lesson is no longer here."))
        return OwnLesson(outline, outline.path, learner)
    if kind is Kind.LESSON:
        return LessonRun(_load(target), learner, learner.resume(course.lessons[target]), tuple(_onward(course, target)))
    if kind in (Kind.RULE, Kind.RULE_ASIDE):
        return RuleBook(list(course.lessons), _load, target, aside=kind is Kind.RULE_ASIDE)
    if kind is Kind.FREE_BOARD:
        return FreeBoard(shelf=Shelf(library, learner))
    seed = new_seed()
    if kind is Kind.GAME:
        return Game(learner, seed, read_games().get(target))
    # A lesson or a game needs none of the generators.
    from tutor.practice.exam import Exam
    from tutor.practice.rounds import Practice, Review

    titles = {lesson.id: lesson.title for lesson in course.lessons.values()}
    if kind is Kind.PRACTICE:
        return Practice(target, titles, learner, seed)
    return (Review if kind is Kind.REVIEW else Exam)(titles, learner, seed)


def new_seed() -> int:
    return int.from_bytes(os.urandom(8))


def _load(lesson: str) -> Lesson:
    return load_lesson(lesson_path(lesson))


def _onward(course: Course, lesson: str) -> Iterator[Offer]:
    if lesson in TOPICS:
        yield Offer("practise", pmsg("tab", "Practise"), "target", Link(Kind.PRACTICE, lesson))
    for mini in read_games().values():
        if mini.lesson == lesson:
            yield Offer(mini.id, mini.title, "replay", Link(Kind.GAME, mini.id))
    if following := course.following(lesson):
        yield Offer("onward", msg("Next lesson"), "next", Link(Kind.LESSON, following.id))
    else:
        yield Offer("onward", msg("Exam"), "next", Link(Kind.EXAM))
