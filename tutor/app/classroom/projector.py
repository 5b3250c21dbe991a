"""The projector: the teacher shows any step of any lesson, or the free board, and nothing is recorded."""

import textwrap
from functools import partial

from tutor.app.activities import open_link, try_out
from tutor.app.board_page import GOAL_PICTURES
from tutor.app.classroom.room import Room
from tutor.app.pages import Banner, Card, Cards, Emphasis, Section
from tutor.app.projecting import Projecting
from tutor.app.session import Session, Showing
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Action, Activity, Command, GoTo, Offer, Summary, View
from tutor.course.attempt import Attempt
from tutor.course.lesson import Lesson
from tutor.course.outline import Kind, Link, Outline
from tutor.play import free_board
from tutor.records.learner import Learner
from tutor.records.nobody import Nobody
from tutor.text import msg, pmsg

PROJECTOR, _SHOW = msg("Projector"), pmsg("on a projector", "Show")
_NEXT = Offer("next", msg("Next"), "next", Command.NEXT)
_LINE = 19
"""The letters that a line of a card holds."""


def projector(room: Room) -> Showing:
    session, course = room.session, room.session.library.course

    def card(lesson: Outline, kind: str = "lesson") -> Card:
        deed = partial(_open, session, lesson)
        button = session.button(
            f"{kind}-{lesson.id}", session.language.plain(lesson.title), None, deed, also=[lesson.id]
        )
        return Card(button, lesson.picture, (button.label,))

    chosen = [course.lessons[it] for it in room.lessons() if it in course.lessons]
    sections = (
        Section(session.say(msg("Today's lessons")), tuple(card(it, "today") for it in chosen)),
        *(Section(session.say(unit.title), tuple(map(card, unit.lessons))) for unit in course.units),
    )
    banners, unrecorded = [], msg("Nothing that you do here is recorded.")
    for lesson in chosen[:1]:
        button = session.button("begin", _SHOW, "next", partial(_project, session, lesson.id, 0), "gold")
        title = session.language.plain(lesson.title)
        banners.append(Banner(button, session.say(msg("Today's lesson."), unrecorded), title, lesson.picture))
    show_board = partial(try_out, session, lambda _: free_board.FreeBoard(), Projecting)
    emphasis: Emphasis = "plain" if chosen else "gold"
    button = session.button("free-board", _SHOW, "next", show_board, emphasis, also=[free_board.TITLE])
    lead = session.say(msg("For any position and any move.") if chosen else unrecorded)
    banners.append(Banner(button, lead, session.say(free_board.TITLE), ("board",)))
    return Showing(Cards(tuple(it for it in sections if it.cards), tuple(banners)), PROJECTOR, (PROJECTOR, unrecorded))


def _open(session: Session, outline: Outline) -> None:
    """Raises `InputError` if its file is faulty."""
    session.show(steps, session, outline.id, load_lesson(outline.path or lesson_path(outline.id)))


def _project(session: Session, lesson: str, first: int) -> None:
    def slides(nobody: Learner) -> Activity:
        return _Slides(open_link(Link(Kind.LESSON, lesson), session.library, _Audience(nobody)), first)

    try_out(session, slides, Projecting)


def steps(session: Session, name: str, lesson: Lesson) -> Showing:
    def card(index: int) -> Card:
        step, deed = lesson.steps[index], partial(_project, session, name, index)
        number = session.say(msg("Step {number}", number=index + 1))
        words = session.language.plain(step.say or (step.goal.prompt(step) if step.goal else lesson.title))
        label = " ".join(textwrap.wrap(words, _LINE, max_lines=2, placeholder="…")).replace(".…", "…")
        button = session.button(f"slide-{index}", label, None, deed, "plain" if index else "primary")
        picture = GOAL_PICTURES.get(step.goal.name if step.goal else "", ("eye",))
        return Card(button, picture, (number, words), note=number)

    indices = iter(range(len(lesson.steps)))
    sections = tuple(
        Section(session.say(part.title or lesson.title), tuple(card(next(indices)) for _ in part.steps))
        for part in lesson.outline().parts
    )
    how = msg("Type the number of a step, or press Enter for the first.")
    return Showing(Cards(sections, obvious="slide-0"), lesson.title, (lesson.title,), "slide-0", (how,))


class _Audience(Nobody):
    """A class that watches has no stars to win, or to win back."""

    def record(self, attempt: Attempt) -> None:
        return


class _Slides(Activity):
    """A lesson in which Next is always there, and that does not pause between its parts."""

    def __init__(self, lesson: Activity, first: int) -> None:
        self._lesson, self._first = lesson, first

    def start(self) -> View:
        return self._dressed(self._lesson.act(GoTo(self._first)))

    def act(self, action: Action) -> View:
        return self._dressed(self._lesson.act(action))

    def is_stale(self) -> bool:
        return self._lesson.is_stale()

    def _dressed(self, view: View) -> View:
        if view.summary is not None and Command.RESTART not in view.offers:  # Only the lesson's end offers that.
            view = self._lesson.act(Command.NEXT)
        if view.summary is not None:
            back = Offer("done", msg("Back"), "back", None)
            return view._replace(summary=Summary(msg("End of the lesson"), (), (back,), recap=view.summary.recap))
        view = view._replace(
            feedback=view.feedback and view.feedback._replace(stars=0), offers=view.offers - {Command.SKIP}
        )
        return view if view.suggested is Command.NEXT else view._replace(buttons=(*view.buttons, _NEXT))
