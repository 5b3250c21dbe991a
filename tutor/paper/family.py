"""A page for each pupil's family: what has been learnt, what comes next, and a game to play at home."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from babel.dates import format_date

from tutor.course.outline import Course, Outline, Unit
from tutor.headway import counted
from tutor.language.language import Language
from tutor.paper.boardwork import BOARDWORK
from tutor.paper.document import MARGIN, Document
from tutor.paper.key import LEGEND
from tutor.paper.layout import Galley, columns, fitted, open_page
from tutor.paper.sizes import A4
from tutor.practice.standing import PIECES
from tutor.records.report import Grasp, Row
from tutor.rules.ideas.table import IDEAS
from tutor.text import Listed, Text, Verbatim, msg, nmsg, pmsg

_MOST_NAMED, _MOST_IDEAS = 5, 2
_SPACE = 3


class Achievements(NamedTuple):
    row: Row
    lessons: Collection[str]
    """Those that are finished, or were shown to be known."""


def family_reports(
    pupils: Sequence[Achievements], course: Course, day: date, language: Language, paper: str = A4
) -> bytes:
    title = msg("Report for the family")
    pdf = Document(language.plain(title), language, paper)
    when = Verbatim(format_date(day, "long", locale=language.code))
    for one in counted(pupils, msg("Drawing the pages…")):
        pupil = one.row.pupil
        top = open_page(pdf, pupil.label, Listed((title, *([Verbatim(pupil.group)] if pupil.group else []), when)))
        fitted(pdf, 11, pdf.bottom, partial(_set, one, course.built_in, top)).draw()
    return pdf.finished()


def _set(one: Achievements, course: Course, y: float, galley: Galley) -> None:
    pdf, lessons = galley.pdf, list(course.lessons.values())
    done = [it for it in lessons if it.id in one.lessons]
    y = galley.text(list(_greeting(one, len(done), len(lessons))), MARGIN, y + 1, pdf.epw) + _SPACE
    if news := list(_news(one, lessons)):
        y = galley.bullets(news, MARGIN, y, pdf.epw) + _SPACE
    y, (edges, width) = galley.band(msg("The lessons"), MARGIN, y, pdf.epw), columns(pdf, 2)
    halves = course.units[: len(course.units) // 2], course.units[len(course.units) // 2 :]
    y = max(_units(galley, one, units, x, y, width) for units, x in zip(halves, edges, strict=True))
    key = msg("A tick marks a lesson that is done. “3 of 4” means 3 right at the first try, of the last 4 exercises.")
    y = galley.band(msg("A game for two, at home"), MARGIN, galley.text([key], MARGIN, y, pdf.epw) + _SPACE, pdf.epw)
    # The pieces' games need nothing of the adult but what the child can explain.
    game = BOARDWORK[next((it.id for it in reversed(done) if it.id in PIECES), PIECES[0])]
    y = galley.text(
        [msg("You need not know chess: ask to be taught. Explaining is a fine way to learn.")], MARGIN, y, pdf.epw
    )
    y = game.set(galley, y + 2, 3.4 * galley.size)
    if game.moves:
        legend = pdf.block(pdf.language.say(LEGEND), pdf.epw, 7.5)
        y = galley.add(partial(pdf.put, legend, MARGIN, y + 1), y + 1 + legend.height)
    y = max(y + 9, pdf.bottom - 6)
    for label, x in zip((pmsg("signature", "Teacher"), pmsg("signature", "Family")), columns(pdf, 2)[0], strict=True):
        galley.add(partial(pdf.rule, x, y, 70), y)
        galley.text([label], x, y + 0.5, 70)


def _greeting(one: Achievements, done: int, count: int) -> Iterator[Text]:
    name = one.row.pupil.label
    yield msg("Dear family: in class we are learning the rules of chess, each at their own pace.")
    if done:
        yield nmsg(
            "**{name}** has done one of the {count} lessons.",
            "**{name}** has done {n} of the {count} lessons.",
            done,
            name=name,
            count=count,
        )
    elif one.row.standings:
        yield msg("**{name}** has taken the first steps.", name=name)
    elif one.row.exam is None:
        yield msg("**{name}** has no work recorded on the computer yet.", name=name)


def _news(one: Achievements, lessons: list[Outline]) -> Iterator[Text]:
    row = one.row

    def having(grasp: Grasp) -> Listed:
        titles = [it.title for it in lessons if row.grasp(it.id) is grasp]
        return Listed(tuple(titles[-_MOST_NAMED:]), more=len(titles) > _MOST_NAMED)

    if has_passed := row.exam is not None and row.exam.passed:
        yield msg("**Has passed the exam** on the rules of chess. Congratulations!")
    if (strong := having(Grasp.MASTERED)).names:
        yield msg("**Does very well:** {lessons}", lessons=strong)
    if (weak := having(Grasp.STUCK)).names:
        yield msg("**A little more practice will help:** {lessons}", lessons=weak)
    # One wrong answer may be a slip.
    for idea in [IDEAS[it] for it, (times, _) in row.suspected.items() if times > 1 and it in IDEAS][:_MOST_IDEAS]:
        lesson = next(it.title for it in lessons if it.id == idea.lesson)
        yield msg("**Worth recalling together** ({lesson}): “{words}”", lesson=lesson, words=idea.correction)
    if not has_passed and (coming := next((it for it in lessons if it.id not in one.lessons), None)):
        yield msg("**Next lesson:** {lesson}", lesson=coming.title)


def _units(galley: Galley, one: Achievements, units: Sequence[Unit], x: float, y: float, width: float) -> float:
    box = galley.size * 0.28
    for unit in units:
        y = galley.text([unit.title], x, y, width, bold=True) + 0.4
        for lesson in unit.lessons:
            galley.add(partial(_box, galley.pdf, x, y + 0.7, box, is_ticked=lesson.id in one.lessons), y)
            right, tries = one.row.standings[lesson.id].score if lesson.id in one.row.standings else (0, 0)
            if tries:
                galley.text([msg("{right} of {tries}", right=right, tries=tries)], x, y, width - 3, align=1)
            y = galley.text([lesson.title], x + box + 1.5, y, width - box - 1.5 - galley.size * 1.9) + 0.1
        y += 2
    return y


def _box(pdf: Document, x: float, y: float, side: float, *, is_ticked: bool) -> None:
    with pdf.local_context(line_width=0.2):
        pdf.rect(x, y, side, side)
        if is_ticked:
            pdf.set_line_width(0.5)
            pdf.polyline([(x + side * across, y + side * down) for across, down in ((0.2, 0.5), (0.45, 0.8), (1, 0))])
