"""The parts of a form whose rows are ticked."""

from tutor.app.pages import Button
from tutor.app.session import Deed, Label, Session
from tutor.text import msg

HOW_TO_TICK = msg("Type a number to tick it, or to untick it. What is ticked has a +.")


def tick(session: Session, name: str, label: Label, deed: Deed, *, chosen: bool) -> Button:
    """It cannot be typed by its label, which may be the very class that is being typed into the field."""
    session.offer(name, deed)
    return Button(name, session.say(label), "yes" if chosen else None, "chosen" if chosen else "plain")


def all_or_none(session: Session, everybody: Deed | None, nobody: Deed | None) -> tuple[Button, Button]:
    """One that would change nothing has no deed, and is greyed."""
    every = session.button("all", msg("Tick all"), None, everybody)
    return every, session.button("none", msg("Untick all"), None, nobody)
