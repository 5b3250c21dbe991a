"""A question that keeps pupils from the teacher's screens. It is no password.

Square roots are taught years after the times tables, and any adult has these by heart. There are three, and others
after a wrong answer, so that tapping at random gets nowhere.
"""

import random
from functools import partial

from tutor.app.classroom.room import Room
from tutor.app.classroom.teacher import TITLE, teacher
from tutor.app.pages import Button, Field, Form
from tutor.app.session import Session, Showing
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.records.summaries import put_off
from tutor.text import msg


def ask(session: Session) -> None:
    session.show(gate, session, *_roots())


def _roots() -> list[int]:
    return random.sample(range(2, 10), 3)


def gate(session: Session, *roots: int) -> Showing:
    def answer(text: str) -> None:
        if [it for it in text if it.isdecimal()] == list(map(str, roots)):
            _pass(session)
        else:
            session.back()
            ask(session)
            session.tell(msg("That is not the answer. This part is for teachers and parents."))

    say = session.say
    one, two, three = (it * it for it in roots)
    question = say(
        msg(
            "To go on, type the square roots of {one}, {two} and {three}, in the same order.",
            one=one,
            two=two,
            three=three,
        )
    )
    buttons = (
        Button("erase", say(msg("Delete")), "undo", bare=True),
        Button("enter", say(msg("Continue")), "next", "primary", bare=True),
    )
    page = Form(Field(say(msg("Three digits")), len(roots)), buttons, "keypad", question)
    return Showing(page, TITLE, (TITLE, question), how=(msg("Type the answer."),), on_submit=answer)


def _pass(session: Session) -> None:
    """A computer that has just taken in a class has yet to sum up each pupil's year."""
    store = session.learner.store
    if store.read(partial(put_off, learners=store.pupils()), list[str]()):
        session.slowly(partial(open_room, session))
    else:
        open_room(session)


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
