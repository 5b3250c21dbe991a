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
from tutor.app.classroom.projector import PROJECTOR, projector
from tutor.app.classroom.pupil_page import choosing, open_pupil
from tutor.app.classroom.room import Room
from tutor.app.classroom.sharing import share_language, sharing_group, take_news
from tutor.app.classroom.trying_out import tryout_groups
from tutor.app.pages import Group
from tutor.app.saving import save, write_document
from tutor.app.session import Showing, sheet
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
    """What a period needs comes first, once there is a class."""
    session = room.session
    setting_up = _pupils(room), sharing_group(room)
    if not room.everyone.rows:
        yield from setting_up
    yield from class_groups(room)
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
            session.button("grid", msg("See the grid"), "board", partial(session.show, grid, room), "primary"),
            session.button(
                "csv", msg("Save as a spreadsheet"), "save", partial(save, session, partial(_write_csv, room))
            ),
            notes=[room.advice, *room.report.shared_ideas()[:1]],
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
        session.button(
            "list",
            msg("Add a list"),
            "paste",
            partial(session.show, lists, room),
            "plain" if room.everyone.rows else "primary",
        ),
    ]
    if room.pupils:
        label = nmsg("See the pupil", "See the {n} pupils", len(room.pupils))
        see = partial(session.show, choosing, room, msg("Pupils"), partial(open_pupil, room))
        buttons.append(session.button("pupils", label, "people", see))
    alone = msg("With two pupils or more, the tutor starts by asking who is there.")
    return session.group(msg("Pupils"), *buttons, notes=[] if len(room.everyone.rows) > 1 else [alone])


def _write_csv(room: Room, folder: Path) -> Path:
    language = room.session.language
    stem = f"{language.plain(pmsg('file name', 'class'))} {room.group or ''} {date.today()}"
    return write_document(room.session, folder, stem, ".csv", room.report.as_csv(language))
