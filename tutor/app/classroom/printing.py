"""Choosing what to print."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tutor.app.classroom.earned import finished_units, reports
from tutor.app.classroom.room import Room, short
from tutor.app.pages import Button, Group
from tutor.app.saving import (
    choose_paper,
    numbered,
    paper_size,
    save,
    save_certificates,
    save_diploma,
    save_paper,
    save_pdf,
    write_document,
)
from tutor.app.session import Showing, sheet
from tutor.course.outline import Kind, Link
from tutor.files import write_new
from tutor.headway import counted
from tutor.language.language import Language
from tutor.paper.difficulty import Difficulty
from tutor.paper.sizes import A4, LETTER
from tutor.practice.standing import PIECES
from tutor.records.report import Row
from tutor.text import InputError, Listed, Text, msg, nmsg, pmsg

_PRINT, _CERTIFICATES, _REPORT = msg("Print"), msg("Certificates"), msg("Report for the family")
_DIFFICULTIES = {
    Difficulty.EASY: pmsg("worksheet", "Easy"),
    Difficulty.MEDIUM: pmsg("worksheet", "Medium"),
    Difficulty.HARD: pmsg("worksheet", "Hard"),
}


class Order:
    """The lesson and the worksheets that are being asked for."""

    def __init__(self, room: Room) -> None:
        lessons = room.session.library.course.lessons
        self.source = Link(Kind.LESSON, next((it for it in room.lessons() if it in lessons), PIECES[0]))
        self.count, self.sheets, self.difficulty = 6, "blank", Difficulty.MEDIUM
        self.key: tuple[str, bytes] | None = None
        """Of the last sheets that were made, with its file's name."""


def printing(room: Room, order: Order) -> Showing:
    session = room.session
    group, button = session.group, session.button
    if order.source.target not in session.library.course.lessons:  # Its file has gone meanwhile.
        order.source = Link(Kind.LESSON, PIECES[0])
    title = session.library.course.lessons[order.source.target].title
    source = msg("Lesson: {lesson}", lesson=title)
    if order.source.kind is Kind.PRACTICE:
        source = msg("Puzzles: {lesson}", lesson=title)
    chosen = paper_size(session)
    sizes = (
        session.option(
            f"paper-{size}",
            label,
            "yes" if size == chosen else None,
            partial(choose_paper, session, size),
            chosen=size == chosen,
        )
        for size, label in ((A4, "A4"), (LETTER, pmsg("paper", "Letter")))
    )
    groups = (
        group(msg("For which lesson?"), button("source", source, "book", lambda: session.show(sources, room, order))),
        group(
            msg("Lesson plans"),
            button("plan", msg("Plan for this lesson"), "print", partial(_plan, room, order.source.target)),
            button("year", msg("Plans for the whole year"), "print", partial(_year, room)),
            notes=[msg("One page for each lesson. You need not know how to play.")],
        ),
        *_worksheet_groups(room, order),
        group(
            msg("The rules, on two pages"),
            button("rules", msg("For children, in large type"), "print", partial(_rules, room)),
            button("summary", msg("Summary of every lesson"), "print", partial(_summary, room)),
        ),
        *_pupils_groups(room),
        group(msg("Size of the paper"), *sizes),
    )
    return sheet(_PRINT, groups)._replace(obvious="worksheets")


def _worksheet_groups(room: Room, order: Order) -> Iterator[Group]:
    session = room.session
    group, button = session.group, session.button

    def option(name: str, value: int | str | Difficulty, label: Text) -> Button:
        chosen, deed = getattr(order, name) == value, partial(setattr, order, name, value)
        word = value.name.lower() if isinstance(value, Difficulty) else value
        return session.option(f"{name}-{word}", label, "yes" if chosen else None, deed, chosen=chosen)

    kinds = {"blank": msg("One to photocopy")}
    if room.pupils:
        kinds |= {"same": msg("With each name"), "different": msg("Different for each pupil")}
    yield group(msg("Worksheets"), *(option("sheets", *it) for it in kinds.items()))
    yield group(msg("On each sheet"), *(option("count", it, msg("{count} exercises", count=it)) for it in (6, 12)))
    yield group(msg("Difficulty"), *(option("difficulty", *it) for it in _DIFFICULTIES.items()))
    buttons = [button("worksheets", msg("Make the worksheets"), "print", partial(_worksheets, room, order), "primary")]
    note = msg("The answer key is saved beside the sheets, in a file of its own.")
    # A browser may refuse two downloads for one press.
    if session.desk is None:
        note = msg("Make the sheets first, and then save their answer key.")
        deed = order.key and partial(save, session, partial(_write_key, *order.key))
        buttons.append(button("key", msg("Save the answer key"), "save", deed))
    yield group(msg("With an answer key"), *buttons, notes=[note])


def _pupils_groups(room: Room) -> Iterator[Group]:
    session, rows = room.session, room.report.rows
    group, button = session.group, session.button
    if named := [it for it in rows if it.pupil.name]:
        label = nmsg("Make the report", "Make the {n} reports", len(named))
        make = button("families", label, "print", partial(_reports, room, named, room.in_view))
        yield group(_REPORT, make, notes=[msg("One page for each pupil. For just one, open that pupil's page.")])
    names = [session.language.plain(it.pupil.label) for it in rows]
    diplomas = [
        button(f"diploma-{row.pupil.id}", short(name, names), "print", partial(print_diploma, room, row))
        for row, name in zip(rows, names, strict=True)
        if row.exam is not None and row.exam.passed
    ]

    def see() -> None:
        course, pupils = session.library.course, counted(named, msg("Adding up the pupils' work…"))
        session.show(certifying, room, [(it, finished_units(room.store, course, it)) for it in pupils])

    yield group(_CERTIFICATES, button("certificates", msg("See who has finished each unit"), "trophy", see))
    yield group(msg("Diplomas"), *diplomas, notes=[] if diplomas else [msg("Nobody has passed the exam yet.")])


def sources(room: Room, order: Order) -> Showing:
    session, course = room.session, room.session.library.course
    titles = {name: session.language.plain(it.title) for name, it in course.lessons.items()}

    def button(kind: Kind, lesson: str) -> Button:
        def choose() -> None:
            order.source = Link(kind, lesson)
            session.back()

        title = short(titles[lesson], titles.values())
        return session.option(f"{kind.value}-{lesson}", title, None, choose, chosen=(kind, lesson) == order.source)

    groups = [session.group(unit.title, *(button(Kind.LESSON, it.id) for it in unit.lessons)) for unit in course.units]
    groups.append(session.group(msg("Puzzles for one piece"), *(button(Kind.PRACTICE, it) for it in PIECES)))
    return sheet(msg("For which lesson?"), groups)


def certifying(room: Room, finished: Sequence[tuple[Row, list[int]]]) -> Showing:
    session, groups = room.session, []
    for number, unit in enumerate(session.library.course.built_in.units, 1):
        pupils = [row.pupil for row, units in finished if number in units]
        blank = partial(save_certificates, session, [("", number)], unit.title)
        buttons = [session.button(f"blank-{number}", msg("One with no name"), "edit", blank)]
        if pupils:
            label = nmsg("Make the certificate", "Make the {n} certificates", len(pupils))
            make = partial(save_certificates, session, [(it.name, number) for it in pupils], unit.title)
            buttons.insert(0, session.button(f"certificates-{number}", label, "print", make))
        who = Listed(tuple(it.label for it in pupils)) if pupils else msg("Nobody has finished this unit yet.")
        groups.append(session.group(unit.title, *buttons, notes=[who]))
    return sheet(_CERTIFICATES, groups)


def pupil_papers(room: Room, row: Row) -> Group:
    """For the pupil's own page."""
    session = room.session
    buttons = [session.button("family", _REPORT, "print", lambda: _reports(room, [row], _name(row)))]
    if units := finished_units(room.store, session.library.course, row):

        def make() -> None:
            save_certificates(session, [(_name(row), it) for it in units], _name(row))

        buttons.append(session.button("certificates", _CERTIFICATES, "print", make))
    return session.group(_PRINT, *buttons)


def print_diploma(room: Room, row: Row) -> None:
    assert row.exam is not None
    save_diploma(room.session, _name(row), row.exam.day)


def _name(row: Row) -> str:
    if not row.pupil.name:
        raise InputError(msg("Give this pupil a name first."))
    return row.pupil.name


def _reports(room: Room, rows: Sequence[Row], of: str) -> None:
    make = partial(reports, room.store, room.session.library.course, rows)
    save_pdf(room.session, pmsg("file name", "family report {of}", of=of), [it.pupil.name for it in rows], make)


def _worksheets(room: Room, order: Order) -> None:
    session, course = room.session, room.session.library.course
    names = [] if order.sheets == "blank" else [session.language.plain(it.label) for it in room.pupils]

    def write(folder: Path) -> Path:
        from tutor.paper.worksheets import Worksheets

        language, seed = session.language, random.randrange(10_000)
        made = Worksheets(
            order.source,
            course,
            language,
            count=order.count,
            pupils=names,
            different=order.sheets == "different",
            seed=seed,
            level=order.difficulty,
            paper=paper_size(session),
        )
        # The set's number pairs the two files. It comes before the title, of which a long one is cut.
        of = f"{seed} {language.plain(course.lessons[order.source.target].title)}"
        sheets = made.sheets()
        order.key = language.plain(pmsg("file name", "answers {of}", of=of)), made.key()
        if session.desk is not None:
            session.tell(msg("The answer key is in {file}.", file=_write_key(*order.key, folder).name))
        return write_document(
            session, folder, language.plain(pmsg("file name", "worksheets {lesson}", lesson=of)), ".pdf", sheets
        )

    save_paper(session, names, write)


def _write_key(stem: str, key: bytes, folder: Path) -> Path:
    """It is not opened: two viewers that start at once get in each other's way, and the class may be watching."""
    return write_new(numbered(folder, stem, ".pdf"), key)


def _plan(room: Room, lesson: str) -> None:
    course = room.session.library.course

    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.plan import lesson_plan

        return lesson_plan(lesson, course, language, paper)

    save_pdf(room.session, msg("Lesson plan: {lesson}", lesson=course.lessons[lesson].title), [], make)


def _year(room: Room) -> None:
    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.plan import course_plan

        return course_plan(room.session.library.course, language, paper)

    save_pdf(room.session, msg("Lesson plans"), [], make)


def _rules(room: Room) -> None:
    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.primer import primer

        return primer(language, paper)

    save_pdf(room.session, pmsg("file name", "rules for children"), [], make)


def _summary(room: Room) -> None:
    def make(language: Language, paper: str) -> bytes:
        from tutor.paper.summary import rules_summary

        return rules_summary(room.session.library.course.built_in, language, paper)

    save_pdf(room.session, pmsg("file name", "rules of chess"), [], make)
