"""A notice, which stands until the next press. It takes room of its own, so that it covers nothing."""

from typing import NamedTuple

import pygame

from tutor.app.pages import Button
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.widgets.buttons import draw_button


class Slip(NamedTuple):
    """A notice that has been laid out."""

    rect: pygame.Rect
    block: Block

    def draw(self, canvas: Canvas) -> None:
        rect, pad, size = self.rect, canvas.px(8), canvas.target
        canvas.control("notice", rect, enabled=False)
        canvas.box(rect, Color.MISS_GROUND, edge=Color.MISS)
        canvas.write(self.block, (rect.x + 2 * pad, rect.centery - self.block.height // 2))
        # Any press closes the notice. The button only shows that it can be closed.
        place = pygame.Rect(rect.right - pad - size, rect.y + pad, size, size)
        draw_button(canvas, place, Button("dismiss", canvas.frame.phrases.close, "no", bare=True))


def slip_in(canvas: Canvas, room: pygame.Rect, notice: str) -> Slip:
    """At the bottom of ``room``, and no taller than it needs."""
    pad, size = canvas.px(8), canvas.target
    block = canvas.fitted(notice, 19, (room.width - 4 * pad - size, room.height - 2 * pad), has_paths=True)
    height = max(block.height, size) + 2 * pad
    return Slip(pygame.Rect(room.x, room.bottom - height, room.width, height), block)


def slip_below(canvas: Canvas, notice: str) -> Slip:
    """In a band at the bottom, which is taken off the canvas's height. It is a quarter of that at most."""
    gap, most = canvas.px(8), canvas.height // 4
    room = pygame.Rect(canvas.margin, canvas.height - most + gap, canvas.width - 2 * canvas.margin, most - 2 * gap)
    slip = slip_in(canvas, room, notice)
    canvas.height = slip.rect.top - gap
    return slip
