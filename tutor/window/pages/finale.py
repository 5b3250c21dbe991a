"""The end of a lesson, a round or the exam: how it went, and where to go now."""

import math
import random

import pygame

from tutor.app.frames import Cue, Signal
from tutor.app.pages import Finale
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.activity import ActivityPainter
from tutor.window.widgets.buttons import draw_row, in_rows
from tutor.window.widgets.scrolling import Scroller

_CELEBRATION = 2.2


class FinalePainter(ActivityPainter):
    page: Finale
    _shown_at = 0.0

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if cue is Signal.PERFORM:
            self._shown_at = self.shell.clock()

    def tick(self) -> bool:
        return self.shell.clock() - self._shown_at < _CELEBRATION + 0.1

    def draw(self, canvas: Canvas) -> None:
        elapsed = self.shell.clock() - self._shown_at if canvas.preferences.motion else _CELEBRATION
        _draw_finale(canvas, canvas.below(canvas.top), self.scroller, self.page, elapsed)
        self.draw_top(canvas)


PAINTER = FinalePainter


def _draw_finale(canvas: Canvas, area: pygame.Rect, scroller: Scroller, page: Finale, elapsed: float) -> None:
    px, middle, gap = canvas.px, area.centerx, canvas.px(10)
    widest = px(1200 if len(page.findings) > 12 else 920)  # So many need a fourth column to fit.
    width, pad, row = min(widest, area.width - 4 * canvas.margin), px(28), max(canvas.target, px(56))
    rows = in_rows(canvas, page.exits, width)
    inner = width - 2 * pad
    title = canvas.block(page.heading, 36, inner, bold=True)
    note = canvas.block(page.note, 20, inner)
    size = 22 if canvas.height > 680 else 20
    recap = [canvas.block(words, size, inner - px(40)) for words in (*page.recap, *page.ideas)]
    across = min(4, inner // canvas.tx(260))
    grid = [page.findings[first : first + across] for first in range(0, len(page.findings), across)]
    stars = 0 if page.stars is None else px(100)
    height = 2 * pad + stars + title.height + note.height + sum(block.height + gap for block in recap)
    height += len(grid) * (canvas.target + gap) + (gap if recap or grid else 0)
    # The buttons stay in view, and only the card scrolls.
    below = len(rows) * (row + gap) + 2 * gap
    top = area.y + max(0, (area.height - below - height - gap) // 2)
    window = pygame.Rect(area.x, top, area.width, min(height + gap, area.height - below))
    with scroller.view(canvas, window, height + gap) as y:
        card = pygame.Rect(middle - width // 2, y + px(2), width, height)
        canvas.card(card)
        if page.stars is not None:
            _draw_stars(canvas, (middle, card.y + pad), page.stars, elapsed)
        y = canvas.write(title, (middle, card.y + pad + stars), Color.ACTION, center=True).bottom
        y = canvas.write(note, (middle, y), Color.QUIET, center=True).bottom + 2 * gap
        x = middle - (max((block.width for block in recap), default=0) + px(40)) // 2
        for index, block in enumerate(recap):
            icon, color = ("yes", Color.ACTION) if index < len(page.recap) else ("hint", Color.MISS)
            canvas.icon(icon, (x + px(12), y + block.line_height // 2), px(24), color)
            y = canvas.write(block, (x + px(40), y)).bottom + gap
        for findings in grid:
            span = (inner + gap) * len(findings) // across - gap
            draw_row(canvas, pygame.Rect(middle - span // 2, y, span, canvas.target), findings, 18, even=True)
            y += canvas.target + gap
    for number, buttons in enumerate(rows):
        draw_row(canvas, pygame.Rect(card.x, window.bottom + gap + number * (row + gap), width, row), buttons)
    if page.celebrates and elapsed < _CELEBRATION:
        _draw_confetti(canvas, elapsed)


def _draw_stars(canvas: Canvas, top: tuple[int, int], earned: int, elapsed: float) -> None:
    px = canvas.px
    for index in range(3):
        center = top[0] + (index - 1) * px(100), top[1] + px(38 if index == 1 else 48)
        canvas.icon("star", center, px(92), Color.EMPTY)
        if index < earned and (age := elapsed - 0.25 * index) > 0:
            # Few sizes, because each is rendered and kept.
            growth = 1 if age >= 0.3 else (0.5, 0.9, 1.2)[int(age * 10)]
            canvas.icon("prize", center, px(94 * growth), Color.STAR)


def _draw_confetti(canvas: Canvas, elapsed: float) -> None:
    chance = random.Random(1)
    for color in (Color.STAR, Color.ACTION, Color.FAULT_MARK, Color.GUIDE) * 14:
        x, speed, delay = chance.random(), chance.uniform(0.7, 1.1), chance.uniform(0, 0.6)
        sway = math.sin(elapsed * 6 + x * 40) * canvas.px(14)
        y = (elapsed - delay) * speed * canvas.height
        canvas.icon("star", (x * canvas.width + sway, y - canvas.px(20)), canvas.px(chance.choice((14, 22))), color)
