"""The page on which a teacher types a lesson's title, or a step's words or hint."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.app.forms import cancel_or
from tutor.app.pages import Field, Form
from tutor.app.session import Session, Showing
from tutor.authoring.manuscript import as_text
from tutor.text import InputError, Text, Words, msg


class Wanted(NamedTuple):
    label: Text
    ask: Text
    longest: int
    if_empty: Text | None = None
    """Why it cannot be left empty."""


TITLE = Wanted(msg("Title"), msg("What is the lesson called?"), 60, msg("Type a title for the lesson."))


def wording(session: Session, wanted: Wanted, text: str, keep: Callable[[str], object], *notes: Words) -> Showing:
    """What is typed stays in the field if ``keep`` refuses it. Longer words that were written by hand are not cut."""
    say, longest = session.say, 2 * len(text) if len(text) > wanted.longest else wanted.longest

    def submit(typed: str) -> None:
        if not (typed := as_text(typed)) and wanted.if_empty:
            raise InputError(wanted.if_empty)
        if len(typed) > longest:
            raise InputError(msg("That is too long. Use {most} characters at most.", most=longest))
        keep(typed)

    buttons = cancel_or(session, msg("Save"), "save")
    page = Form(Field(say(wanted.label), longest, text), buttons, "text", say(wanted.ask), lines=tuple(map(say, notes)))
    how = msg("Type the new text, or press Enter to leave it as it is.") if text else msg("Type the text.")
    return Showing(page, wanted.label, (wanted.ask, *notes), how=(how,), on_submit=submit)
