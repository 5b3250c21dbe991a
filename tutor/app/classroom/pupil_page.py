"""One pupil: how they are doing, and renaming, joining or deleting them."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.app.classroom.enrolling import profile
from tutor.app.classroom.printing import print_diploma
from tutor.app.classroom.room import Room
from tutor.app.pages import Sheet
from tutor.app.session import Deed, Showing, sheet
from tutor.app.who import portrait, pupil_cards
from tutor.records import pupils
from tutor.records.pupils import Pupil
from tutor.records.report import WRONG_IDEAS, Grasp
from tutor.text import Words, msg


def pupil_page(room: Room, who: str) -> Showing | None:
    """It closes once its pupil has been deleted, or joined to another."""
    session, everyone = room.session, room.everyone
    group, button = session.group, session.button
    if (row := next((it for it in everyone.rows if it.pupil.id == who), None)) is None:
        session.back()
        return None
    pupil, others, exam = row.pupil, [it.pupil for it in everyone.rows if it is not row], row.exam
    join = partial(session.show, choosing, room, msg("Join with whom?"), partial(_join, room, pupil), others)
    buttons = (
        button("edit", msg("Name and picture"), "edit", lambda: session.show(profile, room, pupil)),
        button("join", msg("Join with another"), "people", join if others else None),
        button("delete", msg("Delete"), "clear", partial(_delete, room, pupil)),
    )
    groups = [group(pupil.label, *buttons, notes=[msg("Class: {name}", name=pupil.group)] if pupil.group else [])]
    if ideas := row.ideas():
        groups.append(group(WRONG_IDEAS, notes=ideas))
    for grasp in (Grasp.STUCK, Grasp.LEARNING, Grasp.MASTERED):
        if (rules := everyone.having(row, grasp)).names:
            groups.append(group(grasp.value, notes=[rules]))
    groups.append(group(msg("Commonest mistakes"), notes=everyone.commonest([row], 5) or [msg("None so far.")]))
    diploma = (
        [button("diploma", msg("Diploma"), "print", partial(print_diploma, room, row))] if exam and exam.passed else []
    )
    groups.append(group(msg("Exam"), *diploma, notes=[exam.sentence() if exam else msg("Has not taken the exam yet.")]))
    return sheet(msg("Pupil"), groups)


def open_pupil(room: Room, pupil: Pupil) -> None:
    room.session.show(pupil_page, room, pupil.id)


def choosing(room: Room, title: Words, pick: Callable[[Pupil], None], among: Sequence[Pupil] = ()) -> Showing:
    """A pupil out of ``among``; by default, out of the class in view."""
    return Showing(pupil_cards(room.session, among or room.pupils, pick), title, (title,))


def question(
    room: Room, about: Sequence[Pupil], words: Words, yes: tuple[Words, str, Deed], *, flipped: bool = False
) -> Showing:
    """Enter alone does nothing. A second question is ``flipped``, so that a double click meets “Cancel”."""
    session = room.session
    buttons = [session.button("cancel", msg("Cancel"), "no", session.back), session.button("yes", *yes, "grave")]
    group = session.group(words, *(reversed(buttons) if flipped else buttons))
    return Showing(Sheet((group,), "question", tuple(portrait(it.picture) for it in about)), "", (words,))


def _join(room: Room, pupil: Pupil, other: Pupil) -> None:
    def join() -> None:
        pupils.join(room.store, pupil.id, other.id)
        room.changed(close=2)

    words = msg(
        "Are **{name}** and **{other}** the same pupil? Their progress will be put together, for good.",
        name=pupil.label,
        other=other.label,
    )
    room.session.show(question, room, [pupil, other], words, (msg("Join"), "people", join))


def _delete(room: Room, pupil: Pupil) -> None:
    def delete() -> None:
        pupils.delete(room.store, pupil.id)
        room.changed(close=2)

    def ask_again() -> None:
        words = msg("This cannot be undone, and merging files will not bring **{name}** back.", name=pupil.label)
        room.session.show(question, room, [pupil], words, (msg("Delete for good"), "clear", delete), flipped=True)

    words = msg("Delete **{name}**, with all their progress?", name=pupil.label)
    room.session.show(question, room, [pupil], words, (msg("Delete"), "clear", ask_again))
