"""Stars, bars, a lesson's picture, and a pupil's portrait and name."""

from collections.abc import Iterator, Sequence

import pygame

from tutor.app.pages import Portrait
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block

_GOAL_STRIDE = 0.62


def draw_stars(canvas: Canvas, corner: Point, size: int, earned: int) -> None:
    """One still to win is an outline, which shows on every ground."""
    for index in range(3):
        center = (corner[0] + size * (index * 1.06 + 0.5), corner[1] + size / 2)
        name, color = ("prize", Color.STAR) if index < earned else ("star-to-come", Color.QUIET)
        canvas.icon(name, center, size, color)


def draw_bar(canvas: Canvas, rect: pygame.Rect, share: float, ground: Color = Color.EMPTY) -> None:
    canvas.box(rect, ground)
    if share > 0:
        canvas.box(pygame.Rect(rect.topleft, (max(rect.height, round(rect.width * share)), rect.height)), Color.ACTION)


def draw_picture(
    canvas: Canvas, rect: pygame.Rect, picture: Sequence[str], ground: Color | None = Color.LIGHT_SQUARE
) -> None:
    """A portrait; or pieces by their FEN letters, and an icon that is a badge beside them or stands alone."""
    if isinstance(picture, Portrait):
        canvas.fill(rect, picture.color, rect.width // 2)
        canvas.centered(art.piece(picture.piece, round(rect.width * 0.8)), rect.center)
        return
    if ground is not None:
        canvas.box(rect, ground, 12)
    pieces = [word for word in picture if len(word) == 1]
    size = round(rect.width * (0.9, 0.9, 0.68, 0.56)[min(len(pieces), 3)])
    spread = (rect.width - size) / max(1, len(pieces) - 1)
    for index, piece in enumerate(pieces):
        x = rect.centerx + spread * (index - (len(pieces) - 1) / 2)
        canvas.centered(art.piece(piece, size), (x, rect.centery))
    for name in (word for word in picture if len(word) > 1):
        if not pieces:
            canvas.icon(name, rect.center, round(rect.width * 0.74), Color.STAR if name == "prize" else Color.GOOD_MARK)
            continue
        badge = pygame.Rect(0, 0, *[round(rect.width * 0.2) * 2] * 2)
        badge.bottomright = rect.right + canvas.px(4), rect.bottom + canvas.px(4)
        canvas.box(badge, Color.GOOD_MARK, 99, Color.ON_BANNER)
        canvas.icon(name, badge.center, round(badge.width * 0.66), Color.ON_BANNER)


def goal_width(side: int, picture: Sequence[str]) -> int:
    return round(side * (1 + _GOAL_STRIDE * (len(picture) - 1))) if picture else 0


def draw_goal(canvas: Canvas, rect: pygame.Rect, picture: Sequence[str]) -> None:
    """Pieces and icons in a row, with no frame or badge, which would look like something to press."""
    side = rect.height
    for index, word in enumerate(picture):
        center = rect.x + side * (0.5 + _GOAL_STRIDE * index), rect.centery
        if len(word) == 1:
            figure = art.rimmed if word.islower() and canvas.preferences.theme == "dark" else art.piece
            canvas.centered(figure(word, round(side * 0.84)), center)
        else:
            size = round(side * (0.8 if len(picture) == 1 else 0.5))
            canvas.icon(word, center, size, Color.STAR if word == "prize" else Color.ACTION)


def draw_hand(canvas: Canvas, fingertip: tuple[float, float], size: int) -> None:
    # The fingertip is two fifths across the picture, near its top.
    hand = art.icon("pointer", size, canvas.color(Color.INK), "marks")
    canvas.put(hand, (round(fingertip[0] - size * 0.42), round(fingertip[1] - size * 0.1)))


def cut(canvas: Canvas, whole: str, size: int, width: int, lines: int = 1, *, bold: bool = False) -> Block:
    """A name that is too long loses its middle, since its end may be all that tells two pupils apart."""
    for text in _shortenings(whole):
        if len((block := canvas.block(text, size, width, bold=bold)).lines) <= lines:
            break
    return block


def _shortenings(text: str) -> Iterator[str]:
    yield text
    words = text.split()
    for kept in range(len(words) - 2, 0, -1):
        yield " ".join((*words[:kept], "…", words[-1]))
    for kept in range(min(len(text) - 2, 40), 2, -1):
        yield f"{text[: kept - kept // 3].rstrip()}…{text[-(kept // 3) :].lstrip()}"
