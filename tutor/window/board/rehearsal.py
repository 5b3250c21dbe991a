"""Makes ahead what the first feedback will need, which would else hold up its frame."""

from collections.abc import Iterator

import pygame

from tutor.app.boards import Remark
from tutor.app.pages import Button
from tutor.text import BOLD
from tutor.window.board.bubble import bubble_part, look_of
from tutor.window.board.layout import arrange, guide_height
from tutor.window.board.panel import sizes_for
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.screen import paint
from tutor.window.drawing.theme import Color
from tutor.window.widgets.guide import draw_tail

# A font works out each letter when it first meets it at a size.
_LETTERS = "abcdef ghijlm nopqrs tuvxyz áãçéêí óúñ.,? AEOP12 345678"


def rehearse(shown: Canvas, *, with_guide: bool) -> Iterator[object]:
    """Each step takes a millisecond or two."""
    geometry, column, _ = arrange(shown)
    for mood in ("pointing", "cheering", "thinking") if with_guide else ():
        yield art.figure(f"guide-{mood}", guide_height(shown))
    for mark in ("cross", "ring"):
        yield art.icon(mark, geometry.side, shown.color(Color.FAULT_MARK), "marks")
    for _, size in sizes_for(shown, column.width)[:3]:
        for letters in _LETTERS.split():
            canvas = Canvas(shown.size, shown.frame, shown.attention)
            buttons = Button("why", letters, "ask"), Button("rule", letters, "book")
            remark = Remark("refusal", letters, f"{letters} {BOLD}{letters}{BOLD}", 0, buttons=buttons)
            bubble_part(canvas, remark, column.width, 0, size).draw(column)
            draw_tail(canvas, column.center, *look_of(remark)[2:])
            paint(pygame.Surface((1, 1)), canvas.daubs, [canvas.clip])
            yield None
