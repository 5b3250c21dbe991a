"""The first screen. It can be passed without reading: a hand leads to its one gold button."""

import math

import pygame

from tutor.app.pages import Button, Group, Sheet
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import STYLES, button_width, draw_button, draw_key, draw_row, offer
from tutor.window.widgets.guide import SLENDERNESS, draw_guide, draw_tail, tail_length
from tutor.window.widgets.pictures import draw_hand

BECKONING = 6.0
"""Seconds for which the hand taps. Then it rests on the button."""
_HEIGHT = 720


def draw_welcome(canvas: Canvas, page: Sheet, elapsed: float) -> None:
    languages, voices, onward = page.groups
    start, teachers = onward.buttons
    # The page keeps its proportions, and takes the height that there is.
    unit = min(canvas.scale, canvas.height / _HEIGHT)
    width, top = min(canvas.px(940), canvas.width - 4 * canvas.margin), (canvas.height - _HEIGHT * unit) / 2

    def band(start: int, height: int) -> pygame.Rect:
        return pygame.Rect((canvas.width - width) // 2, round(top + start * unit), width, round(height * unit))

    for text, size, place, color in (
        (canvas.frame.phrases.product, 48, band(14, 68), Color.ACTION),
        (languages.notes[0], 22, band(80, 38), Color.QUIET),
    ):
        canvas.write(canvas.fitted(text, size, place.size, bold=size > 22), place.midtop, color, center=True)
    draw_row(canvas, band(132, 68), languages.buttons, group=languages.title)
    _draw_offer(canvas, band(224, 256), voices, elapsed)
    _draw_start(canvas, band(508, 124).inflate(-width * 2 // 5, 0), start, elapsed)
    corner = pygame.Rect(0, 0, button_width(canvas, teachers, 18), canvas.target)
    corner.bottomleft = canvas.margin, canvas.height - canvas.px(10)
    draw_button(canvas, corner, teachers, 18)


def _draw_offer(canvas: Canvas, rect: pygame.Rect, voices: Group, elapsed: float) -> None:
    """The guide asks whether to read aloud, and each answer is a picture."""
    pad, indent = rect.height // 12, round(rect.height * SLENDERNESS) + tail_length(canvas)
    indent = indent if canvas.preferences.guide else 0
    bubble = pygame.Rect(rect.x + indent, rect.y, rect.width - indent, rect.height)
    canvas.box(bubble, Color.CARD, 24, Color.EDGE)
    if indent:
        feet = rect.x + (indent - tail_length(canvas)) // 2, rect.bottom
        draw_guide(canvas, "guide-cheering", feet, rect.height, elapsed)
        draw_tail(canvas, (bubble.x, bubble.y + rect.height // 3), Color.CARD, Color.EDGE, sideways=True)
    room = bubble.width - 2 * pad, rect.height * 3 // 10
    question = canvas.fitted(voices.title, 28, room, bold=True)
    canvas.write(question, (bubble.centerx, bubble.y + pad // 2 + (room[1] - question.height) // 2), center=True)
    top, wide = bubble.y + pad + room[1], (room[0] - pad) // 2
    for index, button in enumerate(voices.buttons):
        place = pygame.Rect(bubble.x + pad + index * (wide + pad), top, wide, bubble.bottom - pad - top)
        offer(canvas, place, button)
        face, ink = draw_key(canvas, place, button, 18), STYLES[button.emphasis].ink
        canvas.icon(button.icon or "", (face.centerx, face.y + face.height * 0.37), face.height * 11 // 20, ink)
        label = canvas.fitted(button.label, 20, (face.width - pad, face.height // 3), bold=True)
        canvas.write(label, (face.centerx, face.bottom - face.height // 5 - label.height // 2), ink, center=True)


def _draw_start(canvas: Canvas, rect: pygame.Rect, button: Button, elapsed: float) -> None:
    offer(canvas, rect, button)
    face, side = draw_key(canvas, rect, button, 28), rect.height * 3 // 4
    label = canvas.fitted(button.label, 46, (face.width - 3 * side, side), bold=True)
    left = face.centerx - (label.width + side * 9 // 4) // 2
    canvas.centered(art.piece("R", side), (left + side / 2, face.centery))
    end = canvas.write(label, (left + side * 9 // 8, face.centery - label.height // 2), Color.INK).right
    canvas.icon("play", (end + side * 0.55, face.centery), side * 3 // 4, Color.INK)
    is_moving = canvas.preferences.motion and elapsed < BECKONING
    away = side * 0.14 * (1 - math.cos(elapsed * math.tau / 1.2)) / 2 if is_moving else 0
    draw_hand(canvas, (rect.right - side * 0.42 + away, rect.centery + side * 0.02 + away), side)
