"""Makes ahead what the first feedback will need, which would else hold up its frame."""

from collections.abc import Iterator
from itertools import product

import pygame

from tutor.app.boards import Board, Remark
from tutor.app.pages import Button
from tutor.window.board.bubble import look_of
from tutor.window.board.layout import arrange, guide_height
from tutor.window.board.panel import Panel
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.screen import paint
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import font
from tutor.window.widgets.guide import draw_tail

# A font works out each letter when it first meets it at a size.
_LETTERS = "abcdefghilmnop", "qrstuvxzjãçéíóñ", "AEOP12345678.,á"


def rehearse(shown: Canvas, page: Board) -> Iterator[object]:
    """Each step takes a millisecond or two the first time, and next to nothing after that."""
    canvas = Canvas(shown.size, shown.frame, shown.attention)
    geometry, column, _ = arrange(canvas)
    for mood in ("pointing", "cheering", "thinking") if page.guide else ():
        yield art.figure(f"guide-{mood}", guide_height(canvas))
    for mark in ("cross", "ring"):
        yield art.icon(mark, geometry.side, canvas.color(Color.FAULT_MARK), "marks")
    remark = Remark("refusal", "O", "O", 0, buttons=(Button("why", "O", "ask"), Button("rule", "O", "book")))
    panel = Panel(canvas, page, column, pygame.Rect(0, 0, 0, 0), 0, None)
    for plan in panel.plans():  # The task is laid out in every way to which feedback may push it.
        panel.parts(plan, None, remark)[-1].draw(column)
        yield None
    sizes = dict.fromkeys(canvas.type_size(size) for plan in panel.plans() for size in plan.sizes)
    for size, bold, letters in product(sizes, (False, True), _LETTERS):
        yield font(size, bold).render(letters, True, "black")
    draw_tail(canvas, column.center, *look_of(remark)[2:])
    paint(pygame.Surface((1, 1)), canvas.daubs, [canvas.clip])
