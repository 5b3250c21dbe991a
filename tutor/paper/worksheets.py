"""Worksheets: six exercises to a page, a sheet for each pupil, and their answer key."""

from collections.abc import Sequence
from itertools import cycle

import chess

from tutor.course.outline import Course, Kind, Link
from tutor.headway import counted
from tutor.language.grammar import capitalized
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.diagram import draw_diagram, draw_piece
from tutor.paper.difficulty import Difficulty
from tutor.paper.document import MARGIN, Document, TextBlock
from tutor.paper.exercises import PaperExercise
from tutor.paper.key import Key
from tutor.paper.selection import select
from tutor.paper.sizes import A4
from tutor.text import Words, kind, msg, pmsg

_TOP = 33
_COLUMN = 90
_BOARD, _SMALLEST_BOARD = 58, 43
_NUMBER = 8
_SIDE = _COLUMN - _BOARD - 2.5


class Worksheets:
    """The exercises for a lesson or a piece. They are chosen once, so that a key always belongs to its sheets."""

    def __init__(
        self,
        source: Link,
        course: Course,
        language: Language,
        *,
        count: int,
        pupils: Sequence[str] = (),
        different: bool = False,
        seed: int,
        level: int | Difficulty = 2,
        paper: str = A4,
    ) -> None:
        """Raises `InputError` if the source is unknown, faulty or has no exercises.

        Without ``pupils`` there is one sheet with a blank name line. `tutor.paper.letters.misprints` tells which names
        cannot be printed as they are written.
        """
        self._names, self._seed, self._language, self._paper = list(pupils) or [""], seed, language, paper
        sheets = len(self._names) if different else 1
        self._sheets = select(source, course, count=count, sheets=sheets, seed=seed, level=level)
        self._title = _title(source, course, language)

    def sheets(self, *, with_key: bool = False) -> bytes:
        pdf = Document(self._title, self._language, self._paper)
        names = counted(self._names, msg("Drawing the pages…"))
        for number, (name, sheet) in enumerate(zip(names, cycle(self._sheets)), 1):
            footer = msg("{product} · set {seed} · sheet {number}", product=PRODUCT, seed=self._seed, number=number)
            _sheet(pdf, self._title, name, sheet, footer)
        if with_key:
            Key(pdf, self._title, self._seed).draw(self._sheets, self._names, saves_paper=True)
        return pdf.finished()

    def key(self) -> bytes:
        title = self._language.plain(msg("Answer key: {title}", title=self._title))
        pdf = Document(title, self._language, self._paper)
        Key(pdf, self._title, self._seed).draw(self._sheets, self._names, saves_paper=False)
        return pdf.finished()


def _title(source: Link, course: Course, language: Language) -> str:
    if source.kind is Kind.LESSON or source.target not in chess.PIECE_NAMES:
        return language.plain(course.lessons[source.target].title)
    piece = kind(chess.PIECE_NAMES.index(source.target))
    return capitalized(language.plain(msg("Exercises with {piece.the}", piece=piece)))


def _sheet(pdf: Document, title: str, name: str, sheet: list[PaperExercise], footer: Words) -> None:
    y, share = pdf.bottom, (pdf.bottom - _TOP) / 3
    for first in range(0, len(sheet), 2):
        row = sheet[first : first + 2]
        prompts = [
            pdf.block(pdf.language.say(one.prompt), _COLUMN - _NUMBER, 10, height=_room(pdf, one)) for one in row
        ]
        notes = [pdf.block(pdf.language.say(*one.facts), _COLUMN, 8.5, height=40) for one in row]
        above = max(7, *(prompt.height for prompt in prompts)) + 1.5
        words = above + max(note.height for note in notes) + 4
        # Long words first take room from the board, and only then push the next row on.
        board = max(_SMALLEST_BOARD, min(_BOARD, share - words))
        height = max(share, words + board)
        if y + height > pdf.bottom + 0.1:
            _page(pdf, title, name, footer)
            y = _TOP
        for column, (exercise, prompt, note) in enumerate(zip(row, prompts, notes, strict=True)):
            x = MARGIN + column * (pdf.epw - _COLUMN)
            _heading(pdf, first + column + 1, prompt, x, y)
            draw_diagram(pdf, exercise.diagram, x, y + above, board)
            _beside(pdf, exercise, x + board + 2.5, y + above, _SIDE + _BOARD - board, board)
            pdf.put(note, x, y + above + board + 0.7)
        y += height


def _room(pdf: Document, exercise: PaperExercise) -> float:
    """A few sentences shrink a little to keep three rows on the page. A long text gets the room that it needs."""
    return 17.5 if len(pdf.language.plain(exercise.prompt)) < 260 else 140


def _page(pdf: Document, title: str, name: str, footer: Words) -> None:
    say = pdf.language.plain
    pdf.add_page()
    pdf.put(pdf.block(title, pdf.epw, 19, height=8.5, bold=True), MARGIN, 10)
    for label, x, width in (
        (pmsg("worksheet", "Name"), MARGIN, 138),
        (pmsg("worksheet", "Date"), MARGIN + 142, pdf.epw - 142),
    ):
        pdf.put(pdf.block(say(label), 14, 10), x, 23)
        pdf.rule(x + 14, 27.5, width - 14)
    written = pdf.block(name, 121, 13, height=6.5, bold=True)
    pdf.put(written, MARGIN + 16, 27.3 - written.height)
    pdf.put(pdf.block(say(footer), pdf.epw, 7), MARGIN, pdf.bottom, align=1)


def _heading(pdf: Document, number: int, prompt: TextBlock, x: float, y: float) -> None:
    pdf.set_line_width(0.35)
    pdf.circle(x + 3.1, y + 3.1, 3.1)
    pdf.label(str(number), x + 3.1, y + 3.1, 10.5, bold=True)
    pdf.put(prompt, x + _NUMBER, y + max(0, 3.1 - prompt.height / 2))


def _beside(pdf: Document, exercise: PaperExercise, x: float, y: float, width: float, height: float) -> None:
    """Who moves, what to do with the pencil, and the room for it."""
    say, bottom = pdf.language.say, y + height
    if exercise.turn is not None:
        with pdf.pen(0.3, fill=255 if exercise.turn == chess.WHITE else 0):
            pdf.circle(x + 1.8, y + 2, 1.7, "DF")
        turn = (
            pmsg("worksheet", "White to move") if exercise.turn == chess.WHITE else pmsg("worksheet", "Black to move")
        )
        y = pdf.put(pdf.block(say(turn), width - 5, 9, bold=True), x + 5, y) + 2
    if exercise.how is not None:
        y = pdf.put(pdf.block(say(exercise.how), width, 9), x, y) + 2
    for group in exercise.tray:
        cell = min(8.5, width / (3 if len(group) < 10 else 5))
        across = int(width / cell + 0.01)
        rows = -(-len(group) // across)
        pdf.set_line_width(0.2)
        pdf.rect(x, y, min(across, len(group)) * cell, rows * cell, round_corners=True, corner_radius=1)
        for index, piece in enumerate(group):
            draw_piece(pdf, piece, x + index % across * cell, y + index // across * cell, cell)
        y += rows * cell + 2
    for option in _options(pdf, exercise, width - 5.5, bottom - y):
        pdf.set_line_width(0.3)
        pdf.rect(x, y, 3.8, 3.8)
        y = max(y + 3.8, pdf.put(option, x + 5.5, y)) + 1.4
    for line in range(exercise.blanks):
        pdf.rule(x, y + 7 * (line + 1), width)


def _options(pdf: Document, exercise: PaperExercise, width: float, height: float) -> list[TextBlock]:
    """The options of a question, all at one size, so that none stands out as the answer."""
    for size in (9.5, 9, 8.5, 8, 7.5, 7, 6, 5, 4):
        blocks = [pdf.block(pdf.language.say(option), width, size) for option in exercise.options]
        if sum(max(3.8, block.height) + 1.4 for block in blocks) <= height + 1.4:
            break
    return blocks
