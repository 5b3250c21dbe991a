"""A hand that shows how an exercise is answered, the first time that the learner meets its kind."""

import math

import pygame

from tutor.app.boards import SQUARES
from tutor.window.board.geometry import Geometry
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.pictures import draw_hand

_LAP = 2.4
SECONDS = 3 * _LAP


def draw_pointing(canvas: Canvas, geometry: Geometry, example: tuple[str, ...], elapsed: float) -> None:
    """The hand taps where the answer starts, goes to where it ends, and taps again."""
    if not example:
        _frame_answers(canvas, elapsed)
        return
    places = [it.rect for it in canvas.controls if it.id in example]
    places += [geometry.square_rect(it) for it in example if it in SQUARES]
    if not places:
        return
    lap = elapsed % _LAP / _LAP if canvas.preferences.motion else 0.8
    along = max(0.0, min(1.0, (lap - 0.25) / 0.4))
    point = pygame.Vector2(places[0].center).lerp(places[-1].center, along * along * (3 - 2 * along))
    if 0.05 < lap < 0.25 or 0.65 < lap < 0.9:
        canvas.icon("touch", (point.x, point.y), geometry.side, Color.TOUCH_MARK, "marks")
    # Low on the square, clear of a piece's face.
    draw_hand(canvas, (point.x + geometry.side * 0.12, point.y + geometry.side * 0.18), geometry.side)


def _frame_answers(canvas: Canvas, elapsed: float) -> None:
    """A hand on an answer would seem to choose it. So there is none, and the touch mark goes round them all."""
    answers = [it.visible for it in canvas.controls if it.id.startswith("choice-") and it.visible]
    if not answers:
        return
    beat = (1 - math.cos(elapsed * 2 * math.tau / _LAP)) / 2 if canvas.preferences.motion else 0
    around = answers[0].unionall(answers).inflate([2 * canvas.px(7 + 4 * beat)] * 2)
    half = canvas.px(30)
    mark = art.icon("touch", 2 * half, canvas.color(Color.TOUCH_MARK), "marks")
    canvas.corners(mark, around)
