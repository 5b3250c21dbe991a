"""The parts that forms and questions share."""

from collections.abc import Callable

from tutor.app.pages import Button, Field, Form
from tutor.app.session import Label, Session, Showing
from tutor.text import msg


def cancel(session: Session) -> Button:
    return session.button("cancel", msg("Cancel"), "no", session.back)


def cancel_or(session: Session, label: Label, icon: str = "yes") -> tuple[Button, Button]:
    """A form's buttons. The second has no deed, since the front end submits the form for it."""
    return cancel(session), Button("save", session.say(label), icon, "primary")


def one_line(
    session: Session,
    title: Label,
    question: Label,
    field: Field,
    buttons: tuple[Button, Button],
    submit: Callable[[str], object],
) -> Showing:
    """A form that asks one question, which says what to type."""
    page = Form(field, buttons, "list", session.say(question))
    return Showing(page, title, (question,), how=(msg("Then press Enter."),), on_submit=submit)
