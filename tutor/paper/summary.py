"""The rules on the two sides of one sheet, from the lessons' own recaps and diagrams."""

from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.goals.forking import forked
from tutor.course.lesson import Lesson
from tutor.course.outline import Course
from tutor.course.scenes import state_marks
from tutor.headway import counted
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.diagram import Diagram, draw_diagram
from tutor.paper.document import MARGIN, Document, TextBlock
from tutor.paper.facts import last_move
from tutor.paper.layout import columns
from tutor.paper.sizes import A4
from tutor.rules.endings import Verdict, verdict
from tutor.rules.marks import Mark, Shape, path
from tutor.rules.positions import after
from tutor.text import msg

_TOP = 21
_BOARD = 28
_TITLE, _BULLET, _GAP = 4.4, 2, 2
_COLUMNS = 4
_MOVES_DRAWN = 4


def rules_summary(course: Course, language: Language, paper: str = A4) -> bytes:
    """A PDF of exactly two pages, with the built-in lessons in the largest type at which they fit."""
    lessons = [load_lesson(lesson_path(name)) for name in counted(course.built_in.lessons, msg("Reading the lessons…"))]
    title = language.plain(msg("The rules of chess"))
    pdf = Document(title, language, paper)
    each = -(-len(lessons) // _COLUMNS)
    stacks = [lessons[each * index : each * (index + 1)] for index in range(_COLUMNS)]
    size = 9.0
    while size > 4 and any(_spare(pdf, [_recap(pdf, lesson, size) for lesson in column]) < 0 for column in stacks):
        size -= 0.1
    for index, column in enumerate(stacks):
        if index % 2 == 0:
            pdf.add_page()
            pdf.put(pdf.block(title, pdf.epw, 17, bold=True), MARGIN, 9.5)
            page = msg("{product} · page {page} of 2", product=PRODUCT, page=pdf.page)
            pdf.put(pdf.block(language.plain(page), pdf.epw, 8), MARGIN, 12.5, align=1)
            pdf.rule(MARGIN, 18, pdf.epw, 0.4)
        recaps = [_recap(pdf, lesson, size) for lesson in column]
        x, y = columns(pdf, 2)[0][index % 2], float(_TOP)
        for lesson, recap in zip(column, recaps, strict=True):
            _entry(pdf, lesson, recap, x, y)
            y += _height(recap) + min(4, _spare(pdf, recaps) / len(column))
    return pdf.finished()


def _width(pdf: Document) -> float:
    return columns(pdf, 2)[1] - _BOARD - 2


def _recap(pdf: Document, lesson: Lesson, size: float) -> list[TextBlock]:
    return [pdf.block(pdf.language.say(point), _width(pdf) - _BULLET, size) for point in lesson.recap]


def _height(recap: list[TextBlock]) -> float:
    return max(_BOARD, _TITLE + sum(point.height for point in recap)) + _GAP


def _spare(pdf: Document, recaps: list[list[TextBlock]]) -> float:
    return pdf.bottom + 2 - _TOP - sum(map(_height, recaps))


def _entry(pdf: Document, lesson: Lesson, recap: list[TextBlock], x: float, y: float) -> None:
    draw_diagram(pdf, _diagram(lesson), x, y + 0.5, _BOARD)
    x += _BOARD + 2
    pdf.put(pdf.block(pdf.language.plain(lesson.title), _width(pdf), 9.5, height=_TITLE, bold=True), x, y)
    y += _TITLE
    for point in recap:
        pdf.label("•", x + 0.6, y + point.size * 0.21, point.size)
        y = pdf.put(point, x + _BULLET, y)


def _diagram(lesson: Lesson) -> Diagram:
    """A demonstration in one small picture: its end if that is check or ends the game, else its start."""
    shown = [step for step in lesson.steps if step.goal is None]
    step = next((step for step in shown if step.id == lesson.diagram), shown[0])
    board, end = step.board, after(step.board, *step.show)
    if verdict(end) in (Verdict.CHECK, Verdict.MATE, Verdict.STALEMATE, Verdict.INSUFFICIENT):
        marks = [mark for mark in state_marks(end) if mark.shape is Shape.CROSS or mark.square == end.king(end.turn)]
        marks += [mark for mark in step.marks if mark.origin is not None and end.piece_at(mark.origin)]
        if step.show and verdict(end) is Verdict.CHECK:
            marks += forked(after(board, *step.show[:-1]), step.show[-1])
        return Diagram(end.piece_map(), step.learner, tuple(marks))
    marks = [
        Mark(Shape.DOT, mark.square) if mark.shape is Shape.LIT else mark
        for mark in step.marks
        if mark.shape is not Shape.LIT or board.piece_at(mark.square) is None
    ]
    # A lone piece's marks say it all, and an arrow from a square that is still empty would say nothing.
    if len(board.piece_map()) > 1 or not marks:
        marks += [path(move) for move in step.show if move and board.piece_at(move.from_square)][:_MOVES_DRAWN]
    return Diagram(board.piece_map(), step.learner, tuple(marks), last=last_move(board))
