"""The end of a lesson: its stars, its recap, and where to go now."""

import math
import random
from collections.abc import Sequence

import pygame

from tutor.course.activity import Summary
from tutor.language.labels import ending
from tutor.ui import theme
from tutor.ui.canvas import Canvas
from tutor.ui.scrolling import Scroller
from tutor.ui.widgets import Button, draw_row

CELEBRATION = 2.2


def draw_ending(
    canvas: Canvas, area: pygame.Rect, scroller: Scroller, summary: Summary, buttons: Sequence[Button], elapsed: float
) -> None:
    px, middle = canvas.px, area.centerx
    width, pad = min(px(860), area.width - 4 * canvas.margin), px(32)
    heading, score = ending(summary)
    title = canvas.block(heading, 36, width, bold=True)
    note = canvas.block(score, 20, width - 2 * pad)
    recap = [canvas.block(words, 22, width - 2 * pad - px(40)) for words in summary.recap]
    height = 2 * pad + px(104) + title.height + note.height + px(12) + sum(block.height + px(10) for block in recap)
    row = max(canvas.target, px(60))
    total = height + row + px(40)
    with scroller.view(canvas, area, total) as y:
        card = pygame.Rect(middle - width // 2, y + max(px(4), (area.height - total) // 2), width, height)
        canvas.card(card)
        for index in range(3):
            center = middle + (index - 1) * px(100), card.y + pad + px(40 if index == 1 else 50)
            canvas.icon("star", center, px(92), theme.EDGE)
            if index < summary.stars and (age := elapsed - 0.25 * index) > 0:
                # Few sizes, because each is rendered and kept.
                growth = 1 if age >= 0.3 else (0.5, 0.9, 1.2)[int(age * 10)]
                canvas.icon("prize", center, px(94 * growth), theme.STAR)
        y = canvas.write(title, (middle, card.y + pad + px(104)), theme.ACTION, center=True).bottom
        y = canvas.write(note, (middle, y), theme.QUIET, center=True).bottom + px(22)
        x = middle - (max((block.width for block in recap), default=0) + px(40)) // 2
        for block in recap:
            canvas.icon("yes", (x + px(12), y + block.line_height // 2), px(24), theme.ACTION)
            y = canvas.write(block, (x + px(40), y)).bottom + px(10)
        draw_row(canvas, pygame.Rect(card.x, card.bottom + px(20), width, row), buttons)
    if summary.first_unsolved is None and elapsed < CELEBRATION:
        _draw_confetti(canvas, elapsed)


def _draw_confetti(canvas: Canvas, elapsed: float) -> None:
    chance = random.Random(1)
    for color in (theme.STAR, theme.ACTION, theme.REFUSAL_MARK, theme.GUIDE) * 14:
        x, speed, delay = chance.random(), chance.uniform(0.7, 1.1), chance.uniform(0, 0.6)
        sway = math.sin(elapsed * 6 + x * 40) * canvas.px(14)
        y = (elapsed - delay) * speed * canvas.height
        canvas.icon("star", (x * canvas.width + sway, y - canvas.px(20)), canvas.px(chance.choice((14, 22))), color)
