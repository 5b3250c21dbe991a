"""Choosing a class, and renaming, promoting or deleting it."""

from collections.abc import Callable
from functools import partial

from tutor.app.classroom.questions import ask_twice, question
from tutor.app.classroom.room import Room
from tutor.app.forms import cancel_or
from tutor.app.pages import Button, Field, Form
from tutor.app.session import Showing, sheet
from tutor.app.who import class_buttons
from tutor.records import pupils
from tutor.records.naming import next_year
from tutor.records.pupils import LONGEST_NAME, Pupil, class_key, tidy
from tutor.text import InputError, Words, msg, nmsg, pmsg

NO_CLASS, CLASS = msg("No class"), pmsg("of pupils", "Class")
_CLASSES, _RENAME, _PROMOTE = msg("Classes"), msg("Rename"), pmsg("a class", "Promote")


def class_choice(room: Room) -> tuple[Button, ...]:
    return class_buttons(room.session, room.groups, room.group, room.choose)


def classes(room: Room) -> Showing | None:
    """It closes once nobody is left."""
    session, groups = room.session, []
    button = session.button
    for name in (*room.groups, ""):
        if not (members := room.members(name)):
            continue
        if name:
            buttons = [
                button(f"rename-{name}", _RENAME, "edit", partial(_rename, room, name)),
                button(f"promote-{name}", _PROMOTE, "up", partial(_rename, room, name, is_new_year=True)),
                button(f"delete-{name}", msg("Delete"), "clear", partial(_delete, room, name)),
            ]
        else:
            buttons = [button("classless", msg("Put them in a class"), "people", partial(_rename, room, ""))]
        groups.append(session.group(name or NO_CLASS, *buttons, notes=[nmsg("One pupil", "{n} pupils", len(members))]))
    if not groups:
        session.back()
        return None
    how = msg("For a new class, go back and choose “Add a list”.")
    return sheet(_CLASSES, (*groups, session.group(msg("A new class"), notes=[how])))


def _rename(room: Room, old: str, *, is_new_year: bool = False) -> None:
    def rename(new: str, close: int) -> None:
        pupils.rename_class(room.store, old, new, is_new_year=is_new_year)
        if room.group == old:
            room.group = new
        room.changed(msg("The class is now {name}.", name=new), close=close)

    def make_way(taken: str) -> None:
        session.back()
        _rename(room, taken, is_new_year=True)

    def submit(text: str) -> None:
        is_same = bool(old) and class_key(tidy(text)) == class_key(old)
        if is_same and is_new_year:
            raise InputError(msg("That is the name that it has now. Type next year's."))
        taken = None if is_same else room.known(text)
        if taken is None:
            rename(tidy(text), 1)
            return
        words = nmsg(
            "**{name}** already exists, with one pupil. Put them all in one class?",
            "**{name}** already exists, with {n} pupils. Put them all in one class?",
            len(room.members(taken)),
            name=taken,
        )
        join, first = (msg("Join"), "people", partial(rename, taken, 2)), None
        if is_new_year:
            words = msg("{question} If that class moves up too, promote it first.", question=words)
            first = msg("Promote that one first"), "up", partial(make_way, taken)
        session.show(question, room, room.members(taken), words, join, instead=first)

    session = room.session
    if is_new_year:
        heading = msg(
            "Next year's name for {name}. Pupils keep their progress; today's lessons start afresh.", name=old
        )
        text = next_year(old, session.language)
    else:
        heading, text = msg("A new name for {name}", name=old) if old else msg("A class for these pupils"), old
    title = _PROMOTE if is_new_year else _RENAME if old else CLASS
    session.show(class_name, room, title, heading, room.members(old), submit, text)


def class_name(
    room: Room, title: Words, heading: Words, members: list[Pupil], submit: Callable[[str], None], text: str = ""
) -> Showing:
    """It asks for the name of a class for those pupils."""
    session = room.session
    say = session.say
    buttons = cancel_or(session, msg("Save"))
    field, names = Field(say(CLASS), LONGEST_NAME, text), tuple(session.language.plain(it.label) for it in members)
    how = msg("Type the class's name, or press Enter to take this one.") if text else msg("Type the class's name.")
    return Showing(
        Form(field, buttons, "list", say(heading), lines=names), title, (heading, text), how=(how,), on_submit=submit
    )


def _delete(room: Room, name: str) -> None:
    def delete() -> None:
        pupils.delete(room.store, *(it.id for it in members))
        room.changed(msg("{name} has been deleted.", name=name), close=2)

    members = room.members(name)
    first = nmsg(
        "Delete **{name}**, with its one pupil and all their progress?",
        "Delete **{name}**, with its {n} pupils and all their progress?",
        len(members),
        name=name,
    )
    second = msg("This cannot be undone, and merging files will not bring back the pupils of **{name}**.", name=name)
    ask_twice(room, members, first, second, delete)
