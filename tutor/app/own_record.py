"""The learner's own pages: the ideas to set right, and the diploma."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import groupby

from tutor.app.pages import Field, Form, Group
from tutor.app.saving import save_diploma
from tutor.app.session import Session, Showing, sheet
from tutor.course.outline import Kind, Link
from tutor.language.labels import TO_WORK_ON
from tutor.practice.asking import told
from tutor.records.pupils import LONGEST_NAME, as_pupil, tidy
from tutor.rules.ideas.table import IDEAS
from tutor.text import InputError, msg, pmsg


def to_work_on(session: Session, visit: Callable[[Link], None]) -> Showing:
    return sheet(TO_WORK_ON, _groups(session, visit))


def _groups(session: Session, visit: Callable[[Link], None]) -> Iterator[Group]:
    group, button, learner = session.group, session.button, session.learner
    ideas = [idea for idea in IDEAS.values() if idea.id in learner.suspected]
    if ideas:
        note = msg("An idea leaves this page after two right answers about it, with no hint.")
    else:
        note = msg("Your answers show no wrong idea about the rules. If one turns up, you will find it here.")
    practise = button("mixed", msg("Mixed practice"), "target", partial(visit, Link(Kind.MIXED)), "primary")
    yield group(pmsg("tab", "Practise"), practise, notes=[note])
    for lesson, its in groupby(ideas, lambda idea: idea.lesson):
        study = button(f"lesson-{lesson}", msg("Lesson"), "book", partial(visit, Link(Kind.LESSON, lesson)))
        yield group(session.library.course.lessons[lesson].title, study, notes=told(idea.id for idea in its))
    buttons = [button("exam", msg("Exam"), "exam", partial(visit, Link(Kind.EXAM)))]
    if learner.passed_on():
        buttons.append(button("diploma", msg("My diploma"), "print", partial(visit, Link(Kind.DIPLOMA))))
    note = msg("You have passed the exam!") if buttons[1:] else msg("Pass the exam to earn your diploma.")
    yield group(msg("Exam"), *buttons, notes=[note])


def ask_for_diploma(session: Session) -> None:
    """A pupil's has the name that the teacher knows them by."""
    if (day := session.learner.passed_on()) is None:
        raise InputError(msg("Pass the exam to earn your diploma."))
    if name := as_pupil(session.learner.id, session.learner.profile).name:
        save_diploma(session, name, day)
    else:
        session.show(diploma_name, session, day)


def diploma_name(session: Session, day: date) -> Showing:
    def make(name: str) -> None:
        if not tidy(name):
            raise InputError(question)
        session.back()
        save_diploma(session, tidy(name)[:LONGEST_NAME], day)

    question = msg("Type your name, as it is to be on the diploma.")
    buttons = (
        session.button("cancel", msg("Cancel"), "no", session.back),
        session.button("make", msg("Make my diploma"), "print", lambda: None, "primary"),
    )
    page = Form(Field(session.say(msg("Name")), LONGEST_NAME), buttons, "list", session.say(question))
    return Showing(page, msg("My diploma"), (question,), how=(msg("Then press Enter."),), on_submit=make)
