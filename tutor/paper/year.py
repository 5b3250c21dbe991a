"""The course spread over a school year, with one session a week."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from tutor.course.outline import Course
from tutor.paper.boardwork import BOARDWORK
from tutor.paper.document import MARGIN, Document
from tutor.paper.layout import PALE, Galley, fitted, open_page
from tutor.text import Verbatim, Words, msg, pmsg

_EDGES = (0, 0.1, 0.46, 0.81, 0.89, 1)
"""Of the columns, as shares of the page's width."""


class _Week(NamedTuple):
    title: Words
    at_boards: Words
    plan: int | None = None
    """Its number. A week with none is a milestone."""


def draw_year(pdf: Document, course: Course) -> None:
    """The page that goes before every lesson's plan."""
    top = open_page(pdf, msg("A school year of chess"), msg("Lesson plans"))
    fitted(pdf, 10.5, pdf.bottom, partial(_set, list(_weeks(course)), top)).draw()


def _weeks(course: Course) -> Iterator[_Week]:
    numbers = count(1)
    for unit in course.built_in.units:
        yield from (_Week(it.title, BOARDWORK[it.id].title, next(numbers)) for it in unit.lessons)
        yield _Week(msg("Challenge: {unit}", unit=unit.title), msg("A favourite activity; certificates"))
    yield _Week(msg("Exam"), msg("Games between classmates"))
    yield _Week(msg("Diplomas"), msg("A class tournament"))


def _set(weeks: list[_Week], y: float, galley: Galley) -> None:
    pdf = galley.pdf
    lead = msg(
        "**{count} weeks, with one session of 45 minutes in each.** You need a board and pieces for each pair, and "
        "computers for half of the class; with fewer, the pupils take turns or share. You do not need to play chess: "
        "read the lesson's page beforehand, and try the lesson in the tutor.",
        count=len(weeks),
    )
    y = galley.text([lead], MARGIN, y + 0.5, pdf.epw) + 2
    heads = pmsg("plan", "Week"), msg("Lesson"), msg("On real boards"), pmsg("plan", "Plan"), pmsg("worksheet", "Date")
    y = _row(galley, heads, y, bold=True)
    for number, week in enumerate(weeks, 1):
        if week.plan is None:
            galley.add(partial(_shade, pdf, y, galley.size * 0.43 + 1), y)
        cells = Verbatim(str(number)), week.title, week.at_boards, Verbatim(str(week.plan or ""))
        y = _row(galley, cells, y, bold=week.plan is None)
    notes = (
        msg(
            "**In a shaded week** the pupils finish what is left and take the unit's challenge, or the exam, on the "
            "computers. It is a good time for certificates and for the reports to families."
        ),
        msg(
            "**With fewer weeks,** leave the challenges to whoever finishes early, and take “More draws” in one "
            "session."
        ),
    )
    galley.bullets(notes, MARGIN, y + 2, pdf.epw)


def _row(galley: Galley, cells: tuple[Words, ...], y: float, *, bold: bool) -> float:
    width = galley.pdf.epw
    y = 0.5 + max(
        galley.text([words], MARGIN + left * width + 1, y + 0.5, (right - left) * width - 1, bold=bold)
        for words, left, right in zip(cells, _EDGES, _EDGES[1:], strict=False)
    )
    return galley.add(partial(galley.pdf.rule, MARGIN, y, width, 0.1), y)


def _shade(pdf: Document, y: float, height: float) -> None:
    with pdf.local_context(fill_color=PALE):
        pdf.rect(MARGIN, y, pdf.epw, height, "F")
    pdf.rule(MARGIN, y, pdf.epw, 0.1)
