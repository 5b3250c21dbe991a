"""The teacher's first screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from tutor.app.classroom.assigning import today_group
from tutor.app.classroom.classes import CLASS, class_choice, classes
from tutor.app.classroom.editor import own_group
from tutor.app.classroom.enrolling import lists, paste_list, profile, take_file
from tutor.app.classroom.grid import NEEDS, grid
from tutor.app.classroom.homework import browser_groups
from tutor.app.classroom.printing import Order, printing
from tutor.app.classroom.projector import PROJECTOR, projector
from tutor.app.classroom.pupil_page import choosing, open_pupil
from tutor.app.classroom.room import Room
from tutor.app.classroom.sharing import share_language, sharing_group, take_news
from tutor.app.classroom.trying_out import tryout_groups
from tutor.app.pages import Group
from tutor.app.saving import save, write_document
from tutor.app.session import Showing, sheet
from tutor.records.pupils import lessons_for
from tutor.text import msg, nmsg, pmsg

TITLE = msg("For teachers")


def teacher(room: Room) -> Showing:
    lead = _next_step(room)
    groups = (
        group._replace(buttons=tuple(it._replace(emphasis="primary") if it.id == lead else it for it in group.buttons))
        for group in _groups(room)
    )
    return sheet(TITLE, groups)._replace(
        on_paste=partial(paste_list, room),
        on_file=partial(take_file, room),
        on_idle=partial(take_news, room),
        on_leave=partial(share_language, room),
    )


def _next_step(room: Room) -> str:
    """The one gold button, which leads a new teacher through her first day."""
    folder = room.session.class_folder
    if not room.everyone.rows:
        return "list"
    if any(row.standings or row.finished for row in room.report.rows):
        return "grid"
    if not any(lessons_for(room.store, it.group) for it in room.pupils):
        return "today"
    return "folder" if folder is not None and folder.path is None else "print"


def _groups(room: Room) -> Iterator[Group]:
    """What a period needs comes first, once there is a class."""
    session = room.session
    setting_up = _pupils(room), sharing_group(room)
    if not room.everyone.rows:
        yield from setting_up
    if choice := class_choice(room):
        yield session.group(CLASS, *choice)
    yield today_group(room)
    yield session.group(
        msg("For the lesson"),
        session.button(
            "print", msg("Plans, worksheets and diplomas"), "print", lambda: session.show(printing, room, Order(room))
        ),
        session.button("projector", PROJECTOR, "expand", partial(session.show, projector, room)),
    )
    if room.everyone.rows:
        yield session.group(
            NEEDS,
            session.button("grid", msg("See the grid"), "board", partial(session.show, grid, room)),
            session.button(
                "csv", msg("Save as a spreadsheet"), "save", partial(save, session, partial(_write_csv, room))
            ),
            notes=room.report.briefing(),
        )
        yield from setting_up
    yield own_group(room)
    yield from browser_groups(session)
    yield from tryout_groups(room)
    if room.mistakes:
        yield session.group(msg("Commonest mistakes"), notes=room.mistakes)


def _pupils(room: Room) -> Group:
    session = room.session
    buttons = [
        session.button("add", msg("Add a pupil"), "plus", partial(session.show, profile, room)),
        session.button("list", msg("Add a list"), "paste", partial(session.show, lists, room)),
    ]
    if room.pupils:
        label = nmsg("See the pupil", "See the {n} pupils", len(room.pupils))
        see = partial(session.show, choosing, room, msg("Pupils"), partial(open_pupil, room))
        buttons.append(session.button("pupils", label, "people", see))
    if room.everyone.rows:
        buttons.append(session.button("classes", msg("Manage classes"), "edit", partial(session.show, classes, room)))
    notes = [msg("Class: {name}", name=room.in_view)] if room.in_view else []
    if len(room.everyone.rows) < 2:
        notes.append(msg("With two pupils or more, the tutor starts by asking who is there."))
    return session.group(msg("Pupils"), *buttons, notes=notes)


def _write_csv(room: Room, folder: Path) -> Path:
    language = room.session.language
    stem = f"{language.plain(pmsg('file name', 'class'))} {room.group or ''} {date.today()}"
    return write_document(room.session, folder, stem, ".csv", room.report.as_csv(language))
