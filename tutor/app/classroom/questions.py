"""Asking the teacher before what cannot be undone."""

from collections.abc import Sequence
from typing import TypeAlias

from tutor.app.classroom.room import Room
from tutor.app.forms import cancel
from tutor.app.pages import Sheet
from tutor.app.session import Deed, Showing
from tutor.app.who import portrait
from tutor.records.pupils import Pupil
from tutor.text import Words, msg

Reply: TypeAlias = tuple[Words, str, Deed]
"""A button's label, icon and deed."""
_MOST_PORTRAITS = 3


def question(
    room: Room, about: Sequence[Pupil], words: Words, yes: Reply, *, instead: Reply | None = None, flipped: bool = False
) -> Showing:
    """Enter alone does nothing. A second question is ``flipped``, so that a double click meets “Cancel”."""
    session = room.session
    buttons = [cancel(session), session.button("yes", *yes, "grave")]
    if instead is not None:
        buttons.insert(1, session.button("instead", *instead, "primary"))
    group = session.group(words, *(reversed(buttons) if flipped else buttons))
    portraits = tuple(portrait(it.picture) for it in about[:_MOST_PORTRAITS])
    return Showing(Sheet((group,), "question", portraits), "", (words,))


def ask_twice(room: Room, about: Sequence[Pupil], first: Words, second: Words, delete: Deed) -> None:
    def ask_again() -> None:
        room.session.show(question, room, about, second, (msg("Delete for good"), "clear", delete), flipped=True)

    room.session.show(question, room, about, first, (msg("Delete"), "clear", ask_again))
