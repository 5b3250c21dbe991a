"""A hand that shows how an exercise is answered, the first time that the learner meets its kind."""

import math
from collections.abc import Mapping

import chess
import pygame

from tutor.course.activity import Action, Choose, Command, Put, Tap, Try
from tutor.ui import art
from tutor.ui.canvas import Canvas
from tutor.ui.geometry import Geometry
from tutor.ui.theme import Color

_LAP = 2.4
SECONDS = 3 * _LAP


def draw_pointing(
    canvas: Canvas, geometry: Geometry, tray: Mapping[chess.Piece, pygame.Rect], example: Action, elapsed: float
) -> None:
    """The hand taps where the answer starts, goes to where it ends, and taps again."""
    if isinstance(example, Choose):
        _pass_over_answers(canvas, elapsed)
        return
    places = _places(canvas, geometry, tray, example)
    if not places:
        return
    lap = elapsed % _LAP / _LAP if canvas.preferences.motion else 0.8
    along = max(0.0, min(1.0, (lap - 0.25) / 0.4))
    point = pygame.Vector2(places[0].center).lerp(places[-1].center, along * along * (3 - 2 * along))
    if 0.08 < lap < 0.22 or 0.7 < lap < 0.9:
        canvas.icon("circle", (point.x, point.y), geometry.side * 2 // 3, Color.GUIDE_MARK, "marks")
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


def _places(
    canvas: Canvas, geometry: Geometry, tray: Mapping[chess.Piece, pygame.Rect], example: Action
) -> list[pygame.Rect]:
    match example:
        case Try(move):
            return [geometry.square_rect(move.from_square), geometry.square_rect(move.to_square)]
        case Tap(square):
            return [geometry.square_rect(square)]
        case Put(piece, square) if piece in tray:
            return [tray[piece], geometry.square_rect(square)]
        case Command():
            return [control.rect for control in canvas.controls if control.id == example.value]
    return []
