"""Adding pupils: one by hand, or a whole list that is shown before it is added."""

from functools import partial
from pathlib import Path

import chess

from tutor.app.classroom.files import CHOOSE, file_buttons, merge_files
from tutor.app.classroom.list_preview import ADD_A_LIST, Selection, columns, preview
from tutor.app.classroom.room import Room
from tutor.app.classroom.same_pupils import same_pupils
from tutor.app.forms import cancel_or
from tutor.app.frames import Signal
from tutor.app.pages import Button, Card, Field, Form, Section
from tutor.app.saving import folders, look_again
from tutor.app.session import Showing, sheet
from tutor.app.who import FIGURES, GROUNDS, parts, portrait
from tutor.records import pupils
from tutor.records.events import MERGED_SUFFIXES
from tutor.records.pupils import LONGEST_NAME, PICTURES, Pupil
from tutor.records.roster import ROSTER_SUFFIXES, Roster, is_workbook, parse_roster, read_roster
from tutor.text import InputError, Noun, Words, msg

_PICTURE = {parts(picture): picture for picture in range(PICTURES)}
_FIGURE_NAMES = [msg("{piece.The}", piece=Noun(chess.Piece.from_symbol(letter))) for letter in FIGURES]


def take_file(room: Room, path: Path) -> bool:
    """False for any other kind of file, which may be a lesson."""
    if path.suffix.lower() in MERGED_SUFFIXES:
        merge_files(room, [path])
    elif path.suffix.lower() in (*ROSTER_SUFFIXES, ".numbers"):
        _read_list(room, path)
    else:
        return False
    return True


def paste_list(room: Room, text: str) -> None:
    if not text.strip():
        raise InputError(msg("Nothing has been copied. Select the names in your list, copy them, and paste again."))
    _show_list(room, parse_roster(text))


def _read_list(room: Room, path: Path) -> None:
    session = room.session
    if session.is_in_browser and is_workbook(path):
        session.cues.append(Signal.FETCH_WORKBOOKS)
        session.slowly(lambda: _show_list(room, read_roster(path)))
    else:
        _show_list(room, read_roster(path))


def _show_list(room: Room, roster: Roster) -> None:
    """In place of any other that is being added."""
    while room.session.is_showing(lists, preview, columns, same_pupils):
        room.session.back()
    room.session.show(preview, room, Selection(roster))


def lists(room: Room) -> Showing:
    def take(path: Path) -> bool:
        """A file that has been chosen as a list is read as one, whatever it is called."""
        _read_list(room, path)
        return True

    session = room.session
    paste = session.button("paste", msg("Paste"), "paste", lambda: session.cues.append(Signal.PASTE), "primary")
    how = msg("Copy the names from a spreadsheet or a document, and paste them.")
    groups = [session.group(msg("Names"), paste, notes=[how])]
    for folder in (it for it in folders(session, *ROSTER_SUFFIXES) if it.files):
        groups.append(session.group(folder.title, *file_buttons(room, folder, partial(take_file, room))))
    if session.is_in_browser:
        groups.append(session.group(msg("A spreadsheet or a text file"), session.file_button(CHOOSE)))
    else:
        groups.append(look_again(session, msg("You can also drop a spreadsheet or a text file on this window.")))
    return sheet(ADD_A_LIST, groups)._replace(
        on_paste=partial(paste_list, room), on_file=take if session.is_in_browser else None
    )


def profile(room: Room, pupil: Pupil | None = None, picture: int | None = None) -> Showing:
    """The name and picture of a pupil; with None, of a new one."""
    session, everyone = room.session, (row.pupil for row in room.everyone.rows)
    if picture is None:
        picture = pupil.picture if pupil else pupils.Album(everyone).take(room.in_view)

    def keep(name: str) -> None:
        if pupil is None:
            pupils.add(room.store, name, picture, room.in_view)
            room.changed(msg("{name} is now on the list.", name=pupils.tidy(name)), close=1)
        else:
            pupils.edit(room.store, pupil.id, name, picture)
            room.changed(close=1)

    def choice(name: str, label: Words, other: int) -> Card:
        session.offer(name, partial(session.redo, profile, room, pupil, other))  # Not by its label: Rosa is a name too.
        return Card(
            Button(name, session.say(label), None, "chosen" if other == picture else "plain"), portrait(other), ()
        )

    figure, ground = parts(picture)
    figures = (choice(f"piece-{it}", name, _PICTURE[it, ground]) for it, name in enumerate(_FIGURE_NAMES))
    grounds = (choice(f"color-{it}", name, _PICTURE[figure, it]) for it, (_, name) in enumerate(GROUNDS))
    pickers = Section(session.say(msg("Piece")), tuple(figures)), Section(session.say(msg("Colour")), tuple(grounds))
    field = Field(session.say(msg("Name")), LONGEST_NAME, pupil.name if pupil else "", takes_lists=pupil is None)
    title = msg("Add a pupil") if pupil is None else msg("Name and picture")
    return Showing(
        Form(field, cancel_or(session, msg("Save")), "portrait", portrait=portrait(picture), pickers=pickers),
        title,
        (title, msg("Type the name, and choose a piece and a colour.")),
        how=(msg("Type a number to change the picture, or the name to save."),),
        on_submit=keep,
        on_paste=partial(paste_list, room) if pupil is None else None,
    )
