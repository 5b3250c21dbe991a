"""How far an activity has got."""

import pygame

from tutor.app.frames import Pips
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.pictures import draw_bar

MOST_PIPS = 12


def draw_pips(canvas: Canvas, free: pygame.Rect, edge: int, pips: Pips) -> None:
    """A pip for each step, ending at ``edge`` if there is room. More than can be counted at a glance are one bar."""
    count = len(pips.done)
    stride = max(1, min(canvas.px(49), min(free.width, canvas.px(360)) // count))
    left = max(free.x, min(edge, free.right) - stride * count)
    is_bar = count > MOST_PIPS or stride < canvas.px(14)
    if is_bar:
        bar = pygame.Rect(left, free.centery - canvas.px(6), stride * count, canvas.px(12))
        draw_bar(canvas, bar, sum(pips.done) / count)
    for index, done in enumerate(pips.done):
        place, name = pygame.Rect(left + index * stride, free.y, stride, free.height), f"step-{index}"
        if pips.names:
            canvas.control(name, place, pips.names[index])
        # The step in view is taller, so that its colour does not carry it alone.
        tall = index == pips.step or name in (canvas.attention.hovered, canvas.attention.focused)
        if tall or not is_bar:
            width = canvas.px(18) if is_bar else stride - canvas.px(5)
            pip = pygame.Rect(0, 0, width, canvas.px(18 if tall else 12))
            pip.center = place.center
            color = Color.STAR if index == pips.step else Color.ACTION if done else Color.EMPTY
            canvas.put(art.pill(pip.size, canvas.color(color), canvas.px(9)), pip)
