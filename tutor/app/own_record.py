"""The learner's own pages: the ideas to set right, the diploma and the certificates."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tutor.app.forms import cancel_or, one_line
from tutor.app.pages import Field, Group
from tutor.app.saving import save_certificates, save_diploma
from tutor.app.session import Session, Showing, sheet
from tutor.course.outline import Kind, Link
from tutor.language.labels import TO_WORK_ON
from tutor.practice.asking import told
from tutor.records.pupils import LONGEST_NAME, as_pupil, tidy
from tutor.rules.ideas.table import IDEAS
from tutor.text import InputError, Text, msg, pmsg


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
    note = msg("Pass the exam to earn your diploma.")
    if learner.passed_on():
        buttons.append(button("diploma", msg("My diploma"), "print", partial(visit, Link(Kind.DIPLOMA))))
        note = msg("You have passed the exam!")
    yield group(msg("Exam"), *buttons, notes=[note])


class _Paper(NamedTuple):
    title: Text
    question: Text
    make: Text
    save: Callable[[str], None]


def ask_for_diploma(session: Session) -> None:
    if (day := session.learner.passed_on()) is None:
        raise InputError(msg("Pass the exam to earn your diploma."))
    question, save = msg("Type your name, as it is to be on the diploma."), partial(save_diploma, session, day=day)
    _with_name(session, _Paper(msg("My diploma"), question, msg("Make my diploma"), save))


def ask_for_certificate(session: Session, unit: int) -> None:
    def save(name: str) -> None:
        save_certificates(session, [(name, unit)], f"{name} {unit}")

    question = msg("Type your name, as it is to be on the certificate.")
    _with_name(session, _Paper(msg("My certificate"), question, msg("Make my certificate"), save))


def _with_name(session: Session, paper: _Paper) -> None:
    """Only a learner with no name is asked for one. A pupil gets the one that the teacher knows them by."""
    if name := as_pupil(session.learner.id, session.learner.profile).name:
        paper.save(name)
    else:
        session.show(diploma_name, session, paper)


def diploma_name(session: Session, paper: _Paper) -> Showing:
    def make(name: str) -> None:
        if not tidy(name):
            raise InputError(paper.question)
        session.back()
        paper.save(tidy(name)[:LONGEST_NAME])

    field = Field(session.say(msg("Name")), LONGEST_NAME)
    return one_line(session, paper.title, paper.question, field, cancel_or(session, paper.make, "print"), make)
