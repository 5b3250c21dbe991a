"""The answer key, for a teacher who may not play chess."""

from collections.abc import Sequence

import chess

from tutor.paper.diagram import draw_diagram
from tutor.paper.document import MARGIN, Document
from tutor.paper.exercises import PaperExercise
from tutor.paper.letters import misprints
from tutor.text import Listed, Notation, kind, msg

_COLUMN, _GUTTER = 90, 6
_BOTTOM = 286
_BOARD = 37
_NUMBER = 6


def draw_key(pdf: Document, title: str, sheets: list[list[PaperExercise]], names: Sequence[str]) -> None:
    """One sheet for all has its answers drawn too. A sheet for each pupil has only words, to save paper."""
    y = _page(pdf, title)
    if changed := [name for name in names if misprints([name])]:
        warning = msg(
            "The font lacks some letters of these names. Complete them by hand: {names}.", names=", ".join(changed)
        )
        y = pdf.put(pdf.block(pdf.language.say(warning), pdf.epw, 8.5, height=30), MARGIN, y) + 3
    if len(sheets) == 1:
        _with_diagrams(pdf, title, sheets[0], y)
    else:
        _in_words(pdf, title, sheets, names, y)


def _page(pdf: Document, title: str) -> float:
    """Starts a page, and returns where its heading ends."""
    say = pdf.language.plain
    pdf.add_page()
    y = pdf.put(pdf.block(say(msg("Answer key: {title}", title=title)), pdf.epw, 16, height=8, bold=True), MARGIN, 10)
    letters = tuple(
        msg("{letter} = {piece.name}", letter=Notation(chess.piece_symbol(piece).upper()), piece=kind(piece))
        for piece in (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
    )
    legend = msg(
        "{letters}. A pawn has no letter. A move gives the square that the piece leaves and the one that it reaches; "
        "x is a capture, and = a promotion. In O-O the king goes two squares towards file h, and in O-O-O towards "
        "file a.",
        letters=Listed(letters),
    )
    y = pdf.put(pdf.block(say(legend), pdf.epw, 8.5), MARGIN, y + 1) + 1.5
    pdf.rule(MARGIN, y, pdf.epw)
    return y + 3


def _with_diagrams(pdf: Document, title: str, sheet: list[PaperExercise], y: float) -> None:
    for first in range(0, len(sheet), 2):
        row = sheet[first : first + 2]
        answers = [pdf.block(pdf.language.say(*one.answer), _COLUMN - _BOARD - 3, 9, height=_BOARD - 4) for one in row]
        if y + _BOARD > _BOTTOM:
            y = _page(pdf, title)
        for column, (exercise, answer) in enumerate(zip(row, answers, strict=True)):
            x = MARGIN + column * (_COLUMN + _GUTTER)
            solved = exercise.diagram._replace(marks=exercise.diagram.marks + exercise.solution)
            draw_diagram(pdf, solved, x, y, _BOARD)
            below = pdf.put(pdf.block(str(first + column + 1), _NUMBER, 11, bold=True), x + _BOARD + 3, y - 0.7)
            pdf.put(answer, x + _BOARD + 3, below)
        y += _BOARD + 4.5


def _in_words(pdf: Document, title: str, sheets: list[list[PaperExercise]], names: Sequence[str], top: float) -> None:
    y = top
    x: float = MARGIN
    for number, (name, sheet) in enumerate(zip(names, sheets, strict=True), 1):
        words = pdf.language.say(msg("Sheet {number}: {name}", number=number, name=name))
        heading = pdf.block(words, _COLUMN, 10.5, height=10, bold=True)
        answers = [pdf.block(pdf.language.say(*one.answer), _COLUMN - _NUMBER, 8.5, height=18) for one in sheet]
        if y > top and y + heading.height + sum(answer.height + 0.8 for answer in answers) > _BOTTOM:
            x, top = (MARGIN + _COLUMN + _GUTTER, top) if x == MARGIN else (MARGIN, _page(pdf, title))
            y = top
        y = pdf.put(heading, x, y) + 0.8
        for index, answer in enumerate(answers, 1):
            pdf.put(pdf.block(str(index), _NUMBER, 8.5, bold=True), x, y)
            y = pdf.put(answer, x + _NUMBER, y) + 0.8
        y += 4
