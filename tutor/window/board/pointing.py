"""A hand that shows how an exercise is answered, the first time that the learner meets its kind."""

import math

import pygame

from tutor.app.boards import SQUARES
from tutor.window.board.geometry import Geometry
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color

_LAP = 2.4
SECONDS = 3 * _LAP


def draw_pointing(canvas: Canvas, geometry: Geometry, example: tuple[str, ...], elapsed: float) -> None:
    """The hand taps where the answer starts, goes to where it ends, and taps again."""
    if not example:
        _pass_over_answers(canvas, elapsed)
        return
    places = [it.rect for it in canvas.controls if it.id in example]
    places += [geometry.square_rect(it) for it in example if it in SQUARES]
    if not places:
        return
    lap = elapsed % _LAP / _LAP if canvas.preferences.motion else 0.8
    along = max(0.0, min(1.0, (lap - 0.25) / 0.4))
    point = pygame.Vector2(places[0].center).lerp(places[-1].center, along * along * (3 - 2 * along))
    if 0.08 < lap < 0.22 or 0.7 < lap < 0.9:
        canvas.icon("touch", (point.x, point.y), geometry.side, Color.TOUCH_MARK, "marks")
    _draw_hand(canvas, point, geometry.side)


def _pass_over_answers(canvas: Canvas, elapsed: float) -> None:
    """It favours none: it goes to and fro, or with less motion there is a hand on each. It keeps to their far ends."""
    size = canvas.px(44)
    answers = [it.rect for it in canvas.controls if it.id.startswith("choice-") and it.visible]
    points = [pygame.Vector2(rect.right - size // 2, rect.bottom - size * 2 // 3) for rect in answers]
    if points and canvas.preferences.motion:
        points = [points[0].lerp(points[-1], 0.5 + 0.5 * math.sin(elapsed * math.tau / _LAP))]
    for point in points:
        _draw_hand(canvas, point, size)


def _draw_hand(canvas: Canvas, point: pygame.Vector2, size: int) -> None:
    # The fingertip is two fifths across the picture, near its top.
    canvas.surface.blit(art.icon("pointer", size, canvas.color(Color.INK), "marks"), point - (size * 0.42, size * 0.1))
