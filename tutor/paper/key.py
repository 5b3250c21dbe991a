"""The answer key, for a teacher who may not play chess."""

from collections.abc import Sequence

import chess

from tutor.headway import counted
from tutor.language.labels import PRODUCT
from tutor.paper.diagram import draw_diagram
from tutor.paper.document import MARGIN, Document, TextBlock
from tutor.paper.exercises import PaperExercise
from tutor.paper.layout import columns
from tutor.paper.letters import misprints
from tutor.text import Listed, Notation, kind, msg

_NUMBER = 6
_DOING = msg("Writing the answer key…")
LEGEND = msg(
    "{letters}. A pawn has no letter. Here a move gives the square that the piece leaves and the one that it "
    "reaches; “x” is a capture, and “=” a promotion. To castle, the king goes two squares towards file h (O-O) or "
    "file a (O-O-O), and that rook to the square that he crossed.",
    letters=Listed(
        tuple(
            msg("{letter} = {piece.name}", letter=Notation(chess.piece_symbol(piece).upper()), piece=kind(piece))
            for piece in (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
        )
    ),
)


class Key:
    def __init__(self, pdf: Document, title: str, seed: int) -> None:
        self._pdf, self._title, self._seed = pdf, title, seed

    def draw(self, sheets: list[list[PaperExercise]], names: Sequence[str], *, saves_paper: bool) -> None:
        """Each answer is drawn on its diagram. Where each pupil has their own sheet, only words save paper."""
        pdf, y = self._pdf, self._page()
        if changed := [name for name in names if misprints([name])]:
            warning = msg(
                "The font lacks some letters of these names. Complete them by hand: {names}.", names=", ".join(changed)
            )
            y = pdf.put(pdf.block(pdf.language.say(warning), pdf.epw, 8.5, height=30), MARGIN, y) + 3
        if len(sheets) == 1:
            self._with_diagrams(sheets[0], y, side=48 if len(sheets[0]) <= 6 else 35)
        elif saves_paper:
            self._in_words(sheets, names, y)
        else:
            for number, (name, sheet) in enumerate(zip(counted(names, _DOING), sheets, strict=True), 1):
                heading = self._heading(number, name, pdf.epw)
                if y + heading.height + -(-len(sheet) // 2) * 34 > pdf.bottom:
                    y = self._page()
                y = self._with_diagrams(sheet, pdf.put(heading, MARGIN, y) + 1.5, side=31)

    def _page(self) -> float:
        """Starts a page, and returns where its heading ends."""
        pdf, say = self._pdf, self._pdf.language.plain
        pdf.add_page()
        footer = msg("{product} · set {seed}", product=PRODUCT, seed=self._seed)
        pdf.put(pdf.block(say(footer), pdf.epw, 7), MARGIN, pdf.bottom, align=1)
        title = say(msg("Answer key: {title}", title=self._title))
        y = pdf.put(pdf.block(title, pdf.epw, 16, height=8, bold=True), MARGIN, 10)
        y = pdf.put(pdf.block(say(LEGEND), pdf.epw, 8.5), MARGIN, y + 1) + 1.5
        pdf.rule(MARGIN, y, pdf.epw)
        return y + 3

    def _heading(self, number: int, name: str, width: float) -> TextBlock:
        words = self._pdf.language.say(msg("Sheet {number}: {name}", number=number, name=name))
        return self._pdf.block(words, width, 10.5, height=10, bold=True)

    def _with_diagrams(self, sheet: list[PaperExercise], y: float, *, side: float) -> float:
        pdf = self._pdf
        edges, width = columns(pdf, 2)
        for first in range(0, len(sheet), 2):
            if y + side > pdf.bottom:
                y = self._page()
            for number, (exercise, x) in enumerate(zip(sheet[first:], edges, strict=False), first + 1):
                draw_diagram(pdf, exercise.solved, x, y, side)
                below = pdf.put(pdf.block(str(number), _NUMBER, 11, bold=True), x + side + 2, y - 0.7)
                answer = pdf.block(pdf.language.say(*exercise.answer), width - side - 2, 9, height=side - 3)
                pdf.put(answer, x + side + 2, below)
            y += side + 3
        return y

    def _in_words(self, sheets: list[list[PaperExercise]], names: Sequence[str], top: float) -> None:
        pdf = self._pdf
        (left, right), width = columns(pdf, 2)
        x, y = left, top
        for number, (name, sheet) in enumerate(zip(counted(names, _DOING), sheets, strict=True), 1):
            heading = self._heading(number, name, width)
            answers = [pdf.block(pdf.language.say(*one.answer), width - _NUMBER, 8.5, height=18) for one in sheet]
            if y > top and y + heading.height + sum(answer.height + 0.8 for answer in answers) > pdf.bottom:
                x, top = (right, top) if x == left else (left, self._page())
                y = top
            y = pdf.put(heading, x, y) + 0.8
            for index, answer in enumerate(answers, 1):
                pdf.put(pdf.block(str(index), _NUMBER, 8.5, bold=True), x, y)
                y = pdf.put(answer, x + _NUMBER, y) + 0.8
            y += 4
