"""A page for each lesson, from which a teacher who does not play chess can teach it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tutor.course.lesson import Lesson
from tutor.course.outline import Course
from tutor.headway import counted
from tutor.language.language import Language
from tutor.paper.boardwork import BOARDWORK, Boardwork
from tutor.paper.document import MARGIN, Document
from tutor.paper.examples import Example, demonstrations, questions
from tutor.paper.key import LEGEND
from tutor.paper.layout import GUTTER, Galley, columns, fitted, open_page
from tutor.paper.pitfalls import Pitfall, pitfalls
from tutor.paper.selection import proved
from tutor.paper.sizes import A4
from tutor.paper.year import draw_year
from tutor.text import InputError, Text, Verbatim, msg, pmsg

_LARGEST, _COMFORTABLE = 10, 8
_ACROSS = 3
_BOARD = 3.7
"""A diagram's side, in millimetres for each point of the type."""
_SPACE = 2
_MARKS = msg(
    "In the diagrams, an arrow is a move or an attack, and a dashed one is the last move. Lit squares have a frame, "
    "and a cross is a forbidden square. A coin will do for a star. “Your” pieces are the white ones, unless it says "
    "otherwise. The edges name the squares: e4 is letter e, number 4."
)


class _Plan(NamedTuple):
    lesson: Lesson
    opening: Text
    shown: list[Example]
    asked: list[Example]
    pitfalls: Sequence[Pitfall]


def lesson_plan(lesson: str, course: Course, language: Language, paper: str = A4) -> bytes:
    """A PDF of one page. Raises `InputError` if the lesson is unknown or faulty."""
    read = proved(lesson, course)
    pdf = Document(language.plain(msg("Lesson plan: {lesson}", lesson=read.title)), language, paper)
    _page(pdf, lesson, course, read)
    return pdf.finished()


def course_plan(course: Course, language: Language, paper: str = A4) -> bytes:
    """The year's page, and then every lesson's. That of a teacher's faulty lesson tells the fault."""
    pdf = Document(language.plain(msg("Lesson plans")), language, paper)
    draw_year(pdf, course)
    for name, outline in counted(course.lessons.items(), msg("Drawing the pages…")):
        try:
            read = proved(name, course)
        except InputError as error:
            top = open_page(pdf, outline.title, _place(name, course))
            pdf.put(pdf.block(language.say(error.text), pdf.epw, 11, height=200), MARGIN, top + 2)
        else:
            _page(pdf, name, course, read)
    return pdf.finished()


def _place(name: str, course: Course) -> Text:
    if name not in (names := list(course.built_in.lessons)):
        return msg("Lesson plan")
    unit, number = course.unit_of(name).title, names.index(name) + 1
    return msg("Lesson plan {number} of {count} · {unit}", number=number, count=len(names), unit=unit)


def _page(pdf: Document, name: str, course: Course, lesson: Lesson) -> None:
    top = open_page(pdf, lesson.title, _place(name, course))
    legend = pdf.block(pdf.language.say(LEGEND, _MARKS), pdf.epw, 7)
    bottom = pdf.bottom + 3 - legend.height
    pdf.put(legend, MARGIN, bottom)
    pdf.rule(MARGIN, bottom - 0.8, pdf.epw)
    asked = questions(name, lesson, _ACROSS)
    plan = _Plan(lesson, _opening(name, course), [], asked, pitfalls(name, lesson.steps))
    # A second row of things to show is worth smaller type, as long as that is still easy to read.
    for count in (2 * _ACROSS, _ACROSS):
        plan = plan._replace(shown=demonstrations(name, lesson, count))
        galley = fitted(pdf, _LARGEST, bottom - 1.5, partial(_set, plan, BOARDWORK.get(name), top))
        if galley.size >= _COMFORTABLE or len(plan.shown) <= _ACROSS:
            break
    galley.draw()


def _opening(name: str, course: Course) -> Text:
    lessons = list(course.built_in.lessons.values())
    if before := next((one for one, other in pairwise(lessons) if other.id == name), None):
        return msg("**Recall.** A pupil shows on a board what was learnt in “{lesson}”.", lesson=before.title)
    return msg("**Get ready.** Each pair turns its board so that a light corner is at each player's right.")


def _set(plan: _Plan, work: Boardwork | None, y: float, galley: Galley) -> None:
    pdf = galley.pdf
    aim = 0.42 * pdf.epw
    y = max(_aim(galley, plan.lesson, y, aim), _timetable(galley, plan, MARGIN + aim + GUTTER, y)) + _SPACE
    for title, examples in ((pmsg("plan", "Show"), plan.shown), (pmsg("plan", "Ask"), plan.asked)):
        if examples:
            y = galley.band(title, MARGIN, y, pdf.epw)
        for first in range(0, len(examples), _ACROSS):
            edges, width = columns(pdf, _ACROSS)
            y = max(_example(galley, it, x, y, width) for it, x in zip(examples[first:], edges, strict=False)) + _SPACE
    if plan.pitfalls:
        y = _pitfalls(galley, plan.pitfalls, y) + _SPACE
    _boardwork(galley, work, y)


def _aim(galley: Galley, lesson: Lesson, y: float, width: float) -> float:
    y = galley.band(msg("Aim: what the pupils will know"), MARGIN, y, width)
    parts = [step.part for step in lesson.steps if step.part is not None]
    unstated = msg("How to solve the exercises of “{lesson}”, and explain each answer.", lesson=lesson.title)
    return galley.bullets(lesson.recap or [unstated, *parts], MARGIN, y, width)


def _timetable(galley: Galley, plan: _Plan, x: float, y: float) -> float:
    width, margin = MARGIN + galley.pdf.epw - x, galley.size * 1.2
    y, minute = galley.band(msg("45 minutes, step by step"), x, y, width), 0
    for minutes, words in _stages(plan):
        galley.text([Verbatim(f"{minute}\u2013{minute + minutes}")], x, y, margin, bold=True)
        y = galley.text([words], x + margin, y, width - margin) + galley.size * 0.05
        minute += minutes
    return y


def _stages(plan: _Plan) -> Iterator[tuple[int, Text]]:
    """The minutes of what a lesson lacks go to the pupils' own work."""
    yield 3, plan.opening
    if plan.shown:
        yield 8, msg("**Show** each position on a projector or a board, play its moves, and read it aloud.")
    if plan.asked:
        yield 6, msg("**Ask** the questions. Everybody answers before you tell.")
    half = 12 + (0 if plan.shown else 4) + (0 if plan.asked else 3)
    yield half, msg("**Two groups.** One does this lesson on the computers, and the other the activity on boards.")
    yield half, msg("**Change over.** Whoever has not finished on the computer carries on next time.")
    yield 4, msg("**Close.** The pupils say what they have learnt and put the pieces away.")


def _example(galley: Galley, example: Example, x: float, y: float, width: float) -> float:
    """Its paragraphs go beside the diagram while they fit there, and then under it."""
    side = min(_BOARD * galley.size, 0.55 * width)
    foot, indent = galley.diagram(example.diagram, x, y, side), side + 1.5
    for number, words in enumerate(example.paragraphs):
        if indent and number and y + galley.height(words, width - indent) > foot + galley.size * 0.4:
            y, indent = max(y, foot + 0.7), 0
        y = galley.text(words, x + indent, y, width - indent) + 0.6
    return max(y - 0.6, foot)


def _pitfalls(galley: Galley, ideas: Sequence[Pitfall], y: float) -> float:
    pdf = galley.pdf
    y, (edges, width) = galley.band(msg("Wrong ideas to expect, and what to say"), MARGIN, y, pdf.epw), columns(pdf, 2)
    points = [msg("If they think that **{idea}**, say: “{words}”", idea=it.belief, words=it.correction) for it in ideas]
    half = -(-len(points) // 2)
    return max(galley.bullets(some, x, y, width) for some, x in zip((points[:half], points[half:]), edges, strict=True))


def _boardwork(galley: Galley, work: Boardwork | None, y: float) -> None:
    width = galley.pdf.epw
    y = galley.band(msg("Activity on real boards, in pairs"), MARGIN, y, width)
    if work is None:
        words = msg(
            "The players set up each position of this page. One solves it or explains it, and the other checks that "
            "every move is allowed; then they change places. Next, each changes the position a little, to make a new "
            "problem for the other."
        )
        galley.text([words], MARGIN, y, width)
    else:
        work.set(galley, y, _BOARD * galley.size)
