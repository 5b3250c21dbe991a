"""What becomes of the work of somebody who tried the tutor out before there was a class."""

from collections.abc import Iterator
from functools import partial

from tutor.app.classroom.enrolling import profile
from tutor.app.classroom.questions import question
from tutor.app.classroom.room import Room
from tutor.app.pages import Group
from tutor.records.pupils import Pupil, delete
from tutor.records.tryouts import tryouts
from tutor.text import msg


def tryout_groups(room: Room) -> Iterator[Group]:
    session = room.session
    note = msg(
        "Someone tried the tutor here with no name. That work is in no class. If it is a pupil's, give it a name."
    )
    for who in tryouts(room.store)[:1]:
        name = partial(session.show, profile, room, Pupil(who, "", "", 0))
        yes = msg("Delete"), "clear", partial(_delete, room, who)
        ask = partial(session.show, question, room, [], msg("Delete the work that has no name, for good?"), yes)
        buttons = session.button("tryout", msg("Give it a name"), "edit", name), session.button("untry", *yes[:2], ask)
        yield session.group(msg("Work with no name"), *buttons, notes=[note])


def _delete(room: Room, who: str) -> None:
    delete(room.store, who)
    room.changed(close=1)
