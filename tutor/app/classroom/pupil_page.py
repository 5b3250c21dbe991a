"""One pupil: how they are doing, and renaming, moving, joining or deleting them."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.app.classroom.classes import NO_CLASS, class_name
from tutor.app.classroom.enrolling import profile
from tutor.app.classroom.printing import print_diploma, pupil_papers
from tutor.app.classroom.questions import ask_twice
from tutor.app.classroom.room import Room
from tutor.app.forms import cancel
from tutor.app.pages import Button
from tutor.app.session import Label, Showing, sheet
from tutor.app.who import pupil_cards
from tutor.records import pupils
from tutor.records.doing import diary
from tutor.records.pupils import Pupil
from tutor.records.report import WRONG_IDEAS, Grasp
from tutor.text import Words, msg

_MOVE, _JOIN = msg("Move to another class"), msg("Join with another")


def pupil_page(room: Room, who: str) -> Showing | None:
    """It closes once its pupil has been deleted, or joined to another."""
    session, everyone = room.session, room.everyone
    group, button = session.group, session.button
    if (row := next((it for it in everyone.rows if it.pupil.id == who), None)) is None:
        session.back()
        return None
    pupil, others, exam = row.pupil, [it.pupil for it in everyone.rows if it is not row], row.exam
    join = partial(
        session.show,
        choosing,
        room,
        msg("Join with whom?"),
        lambda it: session.show(joining, room, (pupil, it)),
        others,
    )
    buttons = (
        button("edit", msg("Name and picture"), "edit", lambda: session.show(profile, room, pupil)),
        button("move", _MOVE, "swap", lambda: session.show(moving, room, pupil)),
        button("join", _JOIN, "people", join if others else None),
        button("delete", msg("Delete"), "clear", partial(_delete, room, pupil)),
    )
    changes = group(pupil.label, *buttons, notes=[msg("Class: {name}", name=pupil.group)] if pupil.group else [])
    groups = [group(WRONG_IDEAS, notes=ideas)] if (ideas := row.ideas()) else []
    key = [msg("In brackets: how many of the last tries were right at once.")]
    for grasp in (Grasp.STUCK, Grasp.LEARNING, Grasp.MASTERED):
        if (rules := everyone.scores(row, grasp)).names:
            groups.append(group(grasp.value, notes=[rules, *key]))
            key = []
    if done := diary(room.store, pupil, session.library.course.lessons):
        groups.append(group(msg("Lessons"), notes=done))
    groups.append(group(msg("Commonest mistakes"), notes=everyone.commonest([row], 5) or [msg("None so far.")]))
    diploma = (
        [button("diploma", msg("Diploma"), "print", partial(print_diploma, room, row))] if exam and exam.passed else []
    )
    groups.append(group(msg("Exam"), *diploma, notes=[exam.sentence() if exam else msg("Has not taken the exam yet.")]))
    return sheet(pupil.label, (*groups, pupil_papers(room, row), changes))


def open_pupil(room: Room, pupil: Pupil) -> None:
    room.session.show(pupil_page, room, pupil.id)


def choosing(room: Room, title: Words, pick: Callable[[Pupil], None], among: Sequence[Pupil] = ()) -> Showing:
    """A pupil out of ``among``; by default, out of the class in view."""
    return Showing(pupil_cards(room.session, among or room.pupils, pick), title, (title,))


def moving(room: Room, pupil: Pupil) -> Showing:
    session = room.session

    def option(name: str, label: Label) -> Button:
        deed = session.back if pupil.is_in(name) else partial(_move, room, pupil, name, 1)
        return session.option(f"into-{name}", label, None, deed, chosen=pupil.is_in(name))

    def submit(text: str) -> None:
        _move(room, pupil, room.known(text) or pupils.required(text), 2)

    new = msg("A new class")
    buttons = [*(option(it, it) for it in room.groups), option("", NO_CLASS)]
    buttons.append(
        session.button("new", new, "plus", partial(session.show, class_name, room, _MOVE, new, [pupil], submit))
    )
    note = msg("The pupil keeps all their progress, and gets the lessons of the new class.")
    return sheet(_MOVE, [session.group(pupil.label, *buttons, notes=[note])])


def _move(room: Room, pupil: Pupil, group: str, close: int) -> None:
    pupils.move(room.store, [pupil.id], group)
    name = pupil.label
    told = (
        msg("{name} is now in {group}.", name=name, group=group) if group else msg("{name} is in no class.", name=name)
    )
    room.changed(told, close=close)


def joining(room: Room, both: tuple[Pupil, Pupil], kept: Pupil | None = None, group: str | None = None) -> Showing:
    """Where the two differ in name or class, the teacher chooses. At first those of the first are kept."""
    session = room.session
    names = [both[0]] if both[0].name == both[1].name else [it for it in both if it.name]
    classes = list({pupils.class_key(it.group): it.group for it in both if it.group}.values()) or [""]
    one, into = kept or names[0], group or classes[0]

    def join() -> None:
        pupils.join(room.store, one.id, next(it.id for it in both if it != one), into)
        room.changed(close=3)
        open_pupil(room, one)

    def choice(name: str, label: Label, pupil: Pupil, group: str) -> Button:
        choose = partial(session.redo, joining, room, both, pupil, group)
        return session.option(name, label, None, choose, chosen=(pupil, group) == (one, into))

    ask = msg(
        "Are **{name}** and **{other}** the same pupil? Their progress will be put together, for good.",
        name=both[0].label,
        other=both[1].label,
    )
    groups = [session.group(msg("Two profiles"), notes=[ask])]
    if len(names) > 1:
        groups.append(session.group(msg("Name to keep"), *(choice(f"name-{it.id}", it.name, it, into) for it in names)))
    if len(classes) > 1:
        groups.append(session.group(msg("Class to keep"), *(choice(f"keep-{it}", it, one, it) for it in classes)))
    name = one._replace(number=1).label
    result = (
        msg("What is kept: **{name}**, in **{group}**.", name=name, group=into)
        if into
        else msg("What is kept: **{name}**, in no class.", name=name)
    )
    buttons = cancel(session), session.button("yes", msg("Join"), "people", join, "grave")
    return sheet(_JOIN, (*groups, session.group(msg("Result"), *buttons, notes=[result])))


def _delete(room: Room, pupil: Pupil) -> None:
    def delete() -> None:
        pupils.delete(room.store, pupil.id)
        room.changed(close=2)

    first = msg("Delete **{name}**, with all their progress?", name=pupil.label)
    second = msg("This cannot be undone, and merging files will not bring **{name}** back.", name=pupil.label)
    ask_twice(room, [pupil], first, second, delete)
