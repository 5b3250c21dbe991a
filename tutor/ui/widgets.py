"""The few controls that the screens are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from tutor.text import Words, pmsg
from tutor.ui import art
from tutor.ui.canvas import Canvas, Point
from tutor.ui.theme import Color


class Style(NamedTuple):
    ink: Color
    edge: Color | None
    normal: Color
    hovered: Color
    pressed: Color


PLAIN = Style(Color.TEXT, Color.EDGE, Color.CARD, Color.HOVER, Color.PRESSED)
PRIMARY = Style(Color.ON_ACTION, None, Color.ACTION, Color.ACTION_HOVER, Color.ACTION_PRESSED)
GOLD = Style(Color.INK, None, Color.STAR, Color.STAR_HOVER, Color.STAR_PRESSED)
CHOSEN = Style(Color.ACTION, Color.ACTION, *[Color.ACTION_GROUND] * 3)
WRONG = Style(Color.QUIET, Color.EDGE, *[Color.PAGE] * 3)
_DISABLED = WRONG._replace(ink=Color.DISABLED)


class Button(NamedTuple):
    id: str
    label: Words | str
    icon: str | None
    action: Callable[[], None] | None
    """None while it is disabled."""
    style: Style = PLAIN
    size: int = 20
    bare: bool = False
    """Whether only its icon is shown. The label is still spoken."""
    group: Words | None = None
    """The setting that it is an option of."""

    def spoken(self, *, chosen: bool) -> tuple[Words | str, ...]:
        return *([self.group] if self.group else []), self.label, *([pmsg("a button", "Chosen")] if chosen else [])


def _chrome(canvas: Canvas, button: Button) -> int:
    """The width of all but the label."""
    return canvas.px(20) + (canvas.tx(32) if button.icon else 0)


def button_width(canvas: Canvas, button: Button) -> int:
    return _chrome(canvas, button) + canvas.block(button.label, button.size, bold=True).width + canvas.px(8)


def draw_button(canvas: Canvas, rect: pygame.Rect, button: Button) -> None:
    style = _DISABLED if button.action is None and button.style is PLAIN else button.style
    canvas.control(button.id, rect, button.action, spoken=button.spoken(chosen=style is CHOSEN))
    canvas.box(rect, canvas.shade(button.id, style.normal, style.hovered, style.pressed), 12, style.edge)
    icon = canvas.tx(24)
    if button.bare:
        canvas.icon(button.icon or "", rect.center, icon, style.ink)
        return
    block = canvas.fitted(button.label, button.size, (rect.width - _chrome(canvas, button), rect.height - 4), bold=True)
    room = canvas.tx(32) if button.icon else 0
    left = rect.centerx - (block.width + room) // 2
    onward = button.icon == "next"
    if button.icon:
        x = left + block.width + room - icon // 2 if onward else left + icon // 2
        if button.icon.isdigit():
            number = canvas.block(button.icon, button.size, bold=True)
            canvas.write(number, (x, rect.centery - number.height // 2), Color.ACTION, center=True)
        else:
            canvas.icon(button.icon, (x, rect.centery), icon, style.ink)
    middle = left + block.width // 2 + (0 if onward else room)
    canvas.write(block, (middle, rect.centery - block.height // 2), style.ink, center=True)


def draw_row(canvas: Canvas, rect: pygame.Rect, buttons: Sequence[Button], *, even: bool = False) -> None:
    """Buttons side by side: of one width if their labels allow, else each by its need."""
    gap = canvas.px(10)
    room = rect.width - gap * (len(buttons) - 1)
    needs = [button_width(canvas, button) for button in buttons]
    if even or max(needs, default=0) * len(buttons) <= room:
        needs = [1] * len(buttons)
    x = float(rect.x)
    for button, need in zip(buttons, needs, strict=True):
        width = room * need / sum(needs)
        draw_button(canvas, pygame.Rect(round(x), rect.y, round(x + width) - round(x), rect.height), button)
        x += width + gap


def in_rows(canvas: Canvas, buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """The buttons in as few rows as that width allows, filled from the last."""
    rows: list[list[Button]] = []
    for button in reversed(buttons):
        if rows and sum(button_width(canvas, it) + canvas.px(10) for it in (button, *rows[0])) <= width + canvas.px(10):
            rows[0].insert(0, button)
        else:
            rows.insert(0, [button])
    return rows


def segments_width(canvas: Canvas, options: Sequence[Button]) -> int:
    return sum(button_width(canvas, option) for option in options) + 2 * canvas.px(4)


def draw_segments(canvas: Canvas, corner: Point, options: Sequence[Button], chosen: str | None) -> pygame.Rect:
    """One choice out of a few, all in view. ``corner`` is its top left."""
    rect, inset = pygame.Rect(corner, (segments_width(canvas, options), canvas.target)), canvas.px(4)
    canvas.box(rect, Color.WELL, 12)
    x = rect.x + inset
    for option in options:
        place = pygame.Rect(x, rect.y, button_width(canvas, option), rect.height)
        canvas.control(option.id, place, option.action, spoken=option.spoken(chosen=option.id == chosen))
        ground = Color.CARD if option.id == chosen else canvas.shade(option.id, Color.WELL, Color.HOVER, Color.PRESSED)
        edge = Color.EDGE if option.id == chosen and canvas.preferences.theme != "light" else None
        canvas.box(place.inflate(0, -2 * inset), ground, 9, edge)
        block = canvas.block(option.label, option.size, bold=True)
        ink = Color.TEXT if option.id == chosen else Color.QUIET
        canvas.write(block, (place.centerx, place.centery - block.height // 2), ink, center=True)
        x = place.right
    return rect


def draw_stars(canvas: Canvas, corner: Point, size: int, earned: int, empty: Color = Color.EMPTY) -> None:
    for index in range(3):
        center = (corner[0] + size * (index * 1.06 + 0.5), corner[1] + size / 2)
        canvas.icon("prize" if index < earned else "star", center, size, Color.STAR if index < earned else empty)


def draw_bar(canvas: Canvas, rect: pygame.Rect, share: float, ground: Color = Color.EMPTY) -> None:
    canvas.box(rect, ground)
    if share > 0:
        canvas.box(pygame.Rect(rect.topleft, (max(rect.height, round(rect.width * share)), rect.height)), Color.ACTION)


def draw_picture(canvas: Canvas, rect: pygame.Rect, picture: Sequence[str]) -> None:
    """A lesson's picture: pieces by their FEN letters, and an icon that is a badge beside them or stands alone."""
    canvas.box(rect, Color.LIGHT_SQUARE, 12)
    pieces = [word for word in picture if len(word) == 1]
    size = round(rect.width * (0.9, 0.9, 0.68, 0.56)[min(len(pieces), 3)])
    spread = (rect.width - size) / max(1, len(pieces) - 1)
    for index, piece in enumerate(pieces):
        x = rect.centerx + spread * (index - (len(pieces) - 1) / 2)
        art.centered(canvas.surface, art.piece(piece, size), (x, rect.centery))
    for name in (word for word in picture if len(word) > 1):
        if not pieces:
            canvas.icon(name, rect.center, round(rect.width * 0.74), Color.STAR if name == "prize" else Color.GOOD_MARK)
            continue
        badge = pygame.Rect(0, 0, *[round(rect.width * 0.2) * 2] * 2)
        badge.bottomright = rect.right + canvas.px(4), rect.bottom + canvas.px(4)
        canvas.box(badge, Color.GOOD_MARK, 99, Color.ON_BANNER)
        canvas.icon(name, badge.center, round(badge.width * 0.66), Color.ON_BANNER)
