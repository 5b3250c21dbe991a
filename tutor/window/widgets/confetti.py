"""A short shower for something won."""

import math
import random

from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color

SHOWER = 2.2
"""Seconds."""


def draw_confetti(canvas: Canvas, elapsed: float) -> None:
    if elapsed >= SHOWER or not canvas.preferences.motion:
        return
    chance = random.Random(1)
    for color in (Color.STAR, Color.ACTION, Color.FAULT_MARK, Color.GUIDE) * 14:
        x, speed, delay = chance.random(), chance.uniform(0.7, 1.1), chance.uniform(0, 0.6)
        sway = math.sin(elapsed * 6 + x * 40) * canvas.px(14)
        y = (elapsed - delay) * speed * canvas.height
        canvas.icon("star", (x * canvas.width + sway, y - canvas.px(20)), canvas.px(chance.choice((14, 22))), color)
