"""A sum that keeps a small child from reaching the teacher's screens by accident. It is no password."""

import random

from tutor.app.classroom.room import Room
from tutor.app.classroom.teacher import TITLE, teacher
from tutor.app.pages import Button, Field, Form
from tutor.app.session import Session, Showing
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.text import msg


def ask(session: Session) -> None:
    session.show(gate, session, random.randint(12, 19), random.randint(6, 9))


def gate(session: Session, one: int, other: int) -> Showing:
    def answer(text: str) -> None:
        if text.strip().lstrip("0") == str(one * other):
            open_room(session)
        else:
            session.back()
            ask(session)
            session.tell(msg("That is not the answer. This part is for teachers and parents."))

    say = session.say
    question = say(msg("To go on, how much is {one} times {other}?", one=one, other=other))
    buttons = (
        Button("erase", say(msg("Delete")), "undo", bare=True),
        Button("enter", say(msg("Continue")), "next", "primary", bare=True),
    )
    page = Form(Field(say(msg("Answer")), 3), buttons, "keypad", question)
    return Showing(page, TITLE, (TITLE, question), how=(msg("Type the answer."),), on_submit=answer)


def open_room(session: Session) -> None:
    """The teacher has a language and preferences of their own, which begin as those of the lone learner."""
    learner = session.learner
    host = Learner(learner.store, who=HOST)
    if not learner.has_company or host.language is None:
        host.choose_language(session.language.code)
        for name, value in learner.preferences._asdict().items():
            host.prefer(name, value)
    session.sign_in(host)
    session.show(teacher, Room(session))
