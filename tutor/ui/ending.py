"""The end of a lesson, a round or the exam: how it went, and where to go now."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tutor.course.activity import Finding, Link, Summary
from tutor.ui.canvas import Canvas
from tutor.ui.scrolling import Scroller
from tutor.ui.theme import Color
from tutor.ui.widgets import Button, Style, draw_row, in_rows

CELEBRATION = 2.2

_KNOWN = Style(Color.ACTION, None, Color.ACTION_GROUND, Color.HOVER, Color.HOVER)
_TO_STUDY = Style(Color.MISS, Color.STAR, Color.MISS_GROUND, Color.HOVER, Color.HOVER)


def draw_ending(
    canvas: Canvas,
    area: pygame.Rect,
    scroller: Scroller,
    summary: Summary,
    exits: Sequence[Button],
    visit: Callable[[Link], None],
    elapsed: float,
) -> None:
    elapsed = elapsed if canvas.preferences.motion else CELEBRATION
    px, middle, gap = canvas.px, area.centerx, canvas.px(10)
    widest = px(1200 if len(summary.findings) > 12 else 920)  # The exam's rules need a fourth column to fit.
    width, pad, row = min(widest, area.width - 4 * canvas.margin), px(28), max(canvas.target, px(56))
    rows = in_rows(canvas, exits, width)
    inner = width - 2 * pad
    title = canvas.block(summary.heading, 36, inner, bold=True)
    note = canvas.block(canvas.language.say(*summary.note), 20, inner)
    recap = [canvas.block(words, 22 if canvas.height > 680 else 20, inner - px(40)) for words in summary.recap]
    findings = [_finding(finding, visit) for finding in summary.findings]
    across = min(4, inner // canvas.tx(260))
    grid = [findings[first : first + across] for first in range(0, len(findings), across)]
    stars = 0 if summary.stars is None else px(100)
    height = 2 * pad + stars + title.height + note.height + sum(block.height + gap for block in recap)
    height += len(grid) * (canvas.target + gap) + (gap if recap or grid else 0)
    # The buttons stay in view, and only the card scrolls.
    below = len(rows) * (row + gap) + 2 * gap
    top = area.y + max(0, (area.height - below - height - gap) // 2)
    window = pygame.Rect(area.x, top, area.width, min(height + gap, area.height - below))
    with scroller.view(canvas, window, height + gap) as y:
        card = pygame.Rect(middle - width // 2, y + px(2), width, height)
        canvas.card(card)
        if summary.stars is not None:
            _draw_stars(canvas, (middle, card.y + pad), summary.stars, elapsed)
        y = canvas.write(title, (middle, card.y + pad + stars), Color.ACTION, center=True).bottom
        y = canvas.write(note, (middle, y), Color.QUIET, center=True).bottom + 2 * gap
        x = middle - (max((block.width for block in recap), default=0) + px(40)) // 2
        for block in recap:
            canvas.icon("yes", (x + px(12), y + block.line_height // 2), px(24), Color.ACTION)
            y = canvas.write(block, (x + px(40), y)).bottom + gap
        for buttons in grid:
            span = (inner + gap) * len(buttons) // across - gap
            draw_row(canvas, pygame.Rect(middle - span // 2, y, span, canvas.target), buttons, even=True)
            y += canvas.target + gap
    for number, buttons in enumerate(rows):
        draw_row(canvas, pygame.Rect(card.x, window.bottom + gap + number * (row + gap), width, row), buttons)
    if summary.celebrates and elapsed < CELEBRATION:
        _draw_confetti(canvas, elapsed)


def _finding(finding: Finding, visit: Callable[[Link], None]) -> Button:
    icon, style = ("yes", _KNOWN) if finding.known else ("book", _TO_STUDY)
    return Button(f"finding-{finding.link.target}", finding.title, icon, partial(visit, finding.link), style, 18)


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
