"""Choosing a class, and renaming, promoting or deleting it."""

from collections.abc import Iterator

from tutor.app.classroom.room import Room
from tutor.app.pages import Group
from tutor.app.who import class_buttons
from tutor.text import pmsg


def class_groups(room: Room) -> Iterator[Group]:
    if classes := class_buttons(room.session, room.groups, room.group, room.choose):
        yield room.session.group(pmsg("of pupils", "Class"), *classes)
