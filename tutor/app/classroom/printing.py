"""Choosing what to print."""

import random
from functools import partial

from tutor.app.classroom.room import Room, short
from tutor.app.pages import Button
from tutor.app.saving import save_diploma, save_pdf
from tutor.app.session import Showing, sheet
from tutor.course.outline import Kind, Link
from tutor.language.language import Language
from tutor.practice.standing import PIECES
from tutor.records.report import Row
from tutor.text import InputError, Text, msg, pmsg


class Order:
    """The worksheets that are being asked for."""

    def __init__(self, room: Room) -> None:
        lessons = room.session.library.course.lessons
        self.source = Link(Kind.LESSON, next((it for it in room.store.today() if it in lessons), PIECES[0]))
        self.count, self.sheets = 6, "blank"


def printing(room: Room, order: Order) -> Showing:
    session = room.session
    group, button = session.group, session.button

    def option(name: str, value: int | str, label: Text) -> Button:
        chosen, deed = getattr(order, name) == value, partial(setattr, order, name, value)
        return session.option(f"{name}-{value}", label, "yes" if chosen else None, deed, chosen=chosen)

    title = session.library.course.lessons[order.source.target].title
    source = msg("Lesson: {lesson}", lesson=title)
    if order.source.kind is Kind.PRACTICE:
        source = msg("Puzzles: {lesson}", lesson=title)
    kinds = {"blank": msg("One to photocopy")}
    if room.pupils:
        kinds |= {"same": msg("With each name"), "different": msg("Different for each pupil")}
    diplomas = [
        button(
            f"diploma-{row.pupil.id}",
            short(session.language.plain(row.pupil.label)),
            "print",
            partial(print_diploma, room, row),
        )
        for row in room.report.rows
        if row.exam is not None and row.exam.passed
    ]
    make = button("worksheets", msg("Make the worksheets"), "print", partial(_worksheets, room, order), "primary")
    groups = (
        group(msg("Worksheets"), button("source", source, "book", lambda: session.show(sources, room, order))),
        group(msg("On each sheet"), *(option("count", it, msg("{count} exercises", count=it)) for it in (6, 12))),
        group(msg("Sheets"), *(option("sheets", *it) for it in kinds.items())),
        group(msg("With an answer key"), make),
        group(msg("The rules"), button("summary", msg("Make the two-page summary"), "print", partial(_summary, room))),
        group(msg("Diplomas"), *diplomas, notes=[] if diplomas else [msg("Nobody has passed the exam yet.")]),
    )
    return sheet(msg("Print"), groups)._replace(obvious=make.id)


def sources(room: Room, order: Order) -> Showing:
    session, course = room.session, room.session.library.course

    def button(kind: Kind, lesson: str) -> Button:
        def choose() -> None:
            order.source = Link(kind, lesson)
            session.back()

        title = short(session.language.plain(course.lessons[lesson].title))
        return session.option(f"{kind.value}-{lesson}", title, None, choose, chosen=(kind, lesson) == order.source)

    groups = [
        session.group(unit.title, *(button(Kind.LESSON, it.id) for it in unit.lessons if it.exercises))
        for unit in course.units
    ]
    groups.append(session.group(msg("Puzzles for one piece"), *(button(Kind.PRACTICE, it) for it in PIECES)))
    return sheet(msg("Worksheets"), groups)


def print_diploma(room: Room, row: Row) -> None:
    if not row.pupil.name:
        raise InputError(msg("Give this pupil a name first."))
    assert row.exam is not None
    save_diploma(room.session, row.pupil.name, row.exam.day)


def _worksheets(room: Room, order: Order) -> None:
    course = room.session.library.course
    names = [] if order.sheets == "blank" else [room.session.language.plain(it.label) for it in room.pupils]

    def make(language: Language) -> bytes:
        from tutor.paper.worksheets import worksheets

        seed, different = random.randrange(10_000), order.sheets == "different"
        return worksheets(
            order.source, course, language, count=order.count, pupils=names, different=different, seed=seed
        )

    name = pmsg("file name", "worksheets {lesson}", lesson=course.lessons[order.source.target].title)
    save_pdf(room.session, name, names, make)


def _summary(room: Room) -> None:
    def make(language: Language) -> bytes:
        from tutor.paper.summary import rules_summary

        return rules_summary(room.session.library.course.built_in, language)

    save_pdf(room.session, pmsg("file name", "rules of chess"), [], make)
