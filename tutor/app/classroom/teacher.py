"""The teacher's first screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from tutor.app.classroom.assigning import today_group
from tutor.app.classroom.classes import class_groups
from tutor.app.classroom.editor import own_group
from tutor.app.classroom.enrolling import lists, paste_list, profile, take_file
from tutor.app.classroom.grid import NEEDS, grid
from tutor.app.classroom.homework import browser_groups
from tutor.app.classroom.printing import Order, printing
from tutor.app.classroom.projector import projector_group
from tutor.app.classroom.pupil_page import choosing, open_pupil
from tutor.app.classroom.room import Room
from tutor.app.classroom.sharing import share_language, sharing_group, take_news
from tutor.app.classroom.trying_out import tryout_groups
from tutor.app.pages import Group
from tutor.app.saving import save, write_document
from tutor.app.session import Showing, sheet
from tutor.records.report import WRONG_IDEAS
from tutor.text import msg, nmsg, pmsg

TITLE = msg("For teachers")


def teacher(room: Room) -> Showing:
    return sheet(TITLE, _groups(room))._replace(
        on_paste=partial(paste_list, room),
        on_file=partial(take_file, room),
        on_idle=partial(take_news, room),
        on_leave=partial(share_language, room),
    )


def _groups(room: Room) -> Iterator[Group]:
    session, rows = room.session, room.report.rows
    group, button, show = session.group, session.button, session.show
    yield from class_groups(room)
    buttons = [
        button("add", msg("Add a pupil"), "plus", lambda: show(profile, room)),
        button("list", msg("Add a list"), "paste", lambda: show(lists, room)),
    ]
    if rows:
        label = nmsg("See the pupil", "See the {n} pupils", len(rows))
        buttons.append(
            button("pupils", label, "people", lambda: show(choosing, room, msg("Pupils"), partial(open_pupil, room)))
        )
    alone = msg("With two pupils or more, the tutor starts by asking who is there.")
    yield group(msg("Pupils"), *buttons, notes=[alone] if len(room.everyone.rows) < 2 else [])
    if rows:
        yield group(
            NEEDS,
            button("grid", msg("See the grid"), "board", lambda: show(grid, room), "primary"),
            button("csv", msg("Save as a spreadsheet"), "save", lambda: save(session, partial(_write_csv, room))),
            notes=[room.advice],
        )
    if ideas := room.report.shared_ideas():
        yield group(WRONG_IDEAS, notes=ideas)
    if room.mistakes:
        yield group(msg("Commonest mistakes"), notes=room.mistakes)
    yield today_group(room)
    yield projector_group(room)
    yield own_group(room)
    if session.site is not None:
        yield from browser_groups(session)
    yield sharing_group(room)
    yield from tryout_groups(room)
    label = msg("Worksheets, rules and diplomas")
    yield group(msg("Print"), button("print", label, "print", lambda: show(printing, room, Order(room))))


def _write_csv(room: Room, folder: Path) -> Path:
    language = room.session.language
    stem = f"{language.plain(pmsg('file name', 'class'))} {room.group or ''} {date.today()}"
    return write_document(room.session, folder, stem, ".csv", room.report.as_csv(language))
