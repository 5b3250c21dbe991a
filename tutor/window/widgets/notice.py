"""A notice, which stands until the next press."""

import pygame

from tutor.app.pages import Button
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import draw_button


def draw_notice(canvas: Canvas, notice: str) -> None:
    pad, size, width = canvas.px(18), canvas.target, min(canvas.tx(900), canvas.width - 4 * canvas.margin)
    block = canvas.fitted(notice, 19, (width - 3 * pad - size, canvas.height - 4 * pad), has_paths=True)
    rect = pygame.Rect(0, 0, width, max(block.height, size) + 2 * pad)
    rect.midbottom = canvas.width // 2, canvas.height - pad
    canvas.control("notice", rect, enabled=False)
    canvas.box(rect, Color.MISS_GROUND, edge=Color.MISS)
    canvas.write(block, (rect.x + pad, rect.centery - block.height // 2))
    # Any press closes the notice. The button only shows that it can be closed.
    place = pygame.Rect(rect.right - pad - size, rect.centery - size // 2, size, size)
    draw_button(canvas, place, Button("dismiss", canvas.frame.phrases.close, "no", bare=True))
