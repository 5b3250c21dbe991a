"""How far an activity has got."""

import pygame

from tutor.app.frames import Pips
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color


def draw_pips(canvas: Canvas, free: pygame.Rect, edge: int, pips: Pips) -> None:
    """A pip for each step, ending at ``edge`` if there is room."""
    stride = max(1, min(canvas.px(30), free.width // len(pips.done)))
    left = max(free.x, min(edge, free.right) - stride * len(pips.done))
    for index, done in enumerate(pips.done):
        place, name = pygame.Rect(left + index * stride, free.y, stride, free.height), f"step-{index}"
        if pips.names:
            canvas.control(name, place, pips.names[index])
        tall = index == pips.step or name == canvas.attention.hovered
        pip = pygame.Rect(0, 0, max(1, stride - min(canvas.px(4), stride // 3)), canvas.px(18 if tall else 10))
        pip.center = place.center
        color = Color.STAR if index == pips.step else Color.ACTION if done else Color.EMPTY
        canvas.surface.blit(art.pill(pip.size, canvas.color(color), canvas.px(5)), pip)
