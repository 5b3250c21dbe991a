"""Buttons, alone and in rows."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from tutor.app.pages import Button
from tutor.window.drawing.canvas import SMALLEST_TARGET, Canvas, Point
from tutor.window.drawing.theme import Color


class Style(NamedTuple):
    ink: Color
    edge: Color
    normal: Color
    hovered: Color
    pressed: Color


_GOLD = Style(Color.INK, Color.STAR_EDGE, Color.STAR, Color.STAR_HOVER, Color.STAR_PRESSED)
STYLES = {
    "plain": Style(Color.TEXT, Color.EDGE, Color.CARD, Color.HOVER, Color.PRESSED),
    "primary": _GOLD,
    "gold": _GOLD,
    "chosen": Style(Color.ACTION, Color.ACTION, *[Color.ACTION_GROUND] * 3),
    "wrong": Style(Color.QUIET, Color.EDGE, *[Color.PAGE] * 3),
    "grave": Style(Color.REFUSAL, Color.REFUSAL, Color.REFUSAL_GROUND, Color.HOVER, Color.PRESSED),
    "known": Style(Color.ACTION, Color.ACTION_EDGE, Color.ACTION_GROUND, Color.HOVER, Color.HOVER),
    "study": Style(Color.MISS, Color.STAR, Color.MISS_GROUND, Color.HOVER, Color.HOVER),
}
_DISABLED = STYLES["wrong"]._replace(ink=Color.DISABLED)
_SEGMENT_SIZE = 17


def offer(canvas: Canvas, rect: pygame.Rect, button: Button, group: str = "") -> None:
    """Makes it a control. ``group`` is the setting that it is an option of."""
    chosen = canvas.frame.phrases.chosen if button.emphasis == "chosen" else ""
    canvas.control(button.id, rect, group, button.label, chosen, enabled=button.enabled)


def _chrome(canvas: Canvas, button: Button) -> int:
    """The width of all but the label."""
    return canvas.px(20) + (canvas.tx(32) if button.icon else 0)


def button_width(canvas: Canvas, button: Button, size: int = 20) -> int:
    return _chrome(canvas, button) + canvas.block(button.label, size, bold=True).width + canvas.px(8)


def _style(button: Button) -> Style:
    """An answer that has been judged keeps its look, though it can no longer be pressed."""
    return STYLES[button.emphasis] if button.enabled or button.emphasis in ("chosen", "wrong") else _DISABLED


def draw_key(canvas: Canvas, rect: pygame.Rect, button: Button, radius: float = 14) -> pygame.Rect:
    """A button with nothing on it, and gives its face. It stands on a lip, and sinks when pressed or out of use."""
    style, lip, line = _style(button), canvas.px(3), canvas.px(2)
    is_held = canvas.attention.hovered == canvas.attention.pressed == button.id
    if is_held or not button.enabled:
        rect, lip = pygame.Rect(rect.x, rect.y + lip, rect.width, rect.height - lip), 0
    face = pygame.Rect(rect.x + line, rect.y + line, rect.width - 2 * line, rect.height - 2 * line - lip)
    canvas.box(rect, style.edge, radius)
    canvas.box(face, canvas.shade(button.id, style.normal, style.hovered, style.pressed), radius - 2)
    return face


def draw_button(
    canvas: Canvas, rect: pygame.Rect, button: Button, size: int = 20, group: str = "", *, flush: bool = False
) -> None:
    """One in a list is ``flush`` with the left."""
    offer(canvas, rect, button, group)
    style, room_for_label = _style(button), (rect.width - _chrome(canvas, button), rect.height - 4)
    rect = draw_key(canvas, rect, button)
    icon = canvas.tx(24)
    if button.bare:
        canvas.icon(button.icon or "", rect.center, icon, style.ink)
        return
    block = canvas.fitted(button.label, size, room_for_label, bold=True)
    room = canvas.tx(32) if button.icon else 0
    left = rect.x + canvas.px(8) if flush else rect.centerx - (block.width + room) // 2
    onward = button.icon == "next"
    if button.icon:
        x = left + block.width + room - icon // 2 if onward else left + icon // 2
        if button.icon.isdigit():
            number = canvas.block(button.icon, size, bold=True)
            canvas.write(number, (x, rect.centery - number.height // 2), Color.ACTION, center=True)
        else:
            canvas.icon(button.icon, (x, rect.centery), icon, style.ink)
    middle = left + block.width // 2 + (0 if onward else room)
    canvas.write(block, (middle, rect.centery - block.height // 2), style.ink, center=True)


def draw_row(
    canvas: Canvas, rect: pygame.Rect, buttons: Sequence[Button], size: int = 20, group: str = "", *, even: bool = False
) -> None:
    """Buttons side by side: of one width if their labels allow, else each by its need."""
    gap = canvas.px(10)
    room = rect.width - gap * (len(buttons) - 1)
    needs = [button_width(canvas, button, size) for button in buttons]
    if even or max(needs, default=0) * len(buttons) <= room:
        needs = [1] * len(buttons)
    x = float(rect.x)
    for button, need in zip(buttons, needs, strict=True):
        width = room * need / sum(needs)
        draw_button(
            canvas, pygame.Rect(round(x), rect.y, round(x + width) - round(x), rect.height), button, size, group
        )
        x += width + gap


def in_rows(canvas: Canvas, buttons: Sequence[Button], width: int, size: int = 20) -> list[list[Button]]:
    """The buttons in as few rows as that width allows, filled from the last."""
    rows: list[list[Button]] = []
    gap = canvas.px(10)
    for button in reversed(buttons):
        if rows and sum(button_width(canvas, it, size) + gap for it in (button, *rows[0])) <= width + gap:
            rows[0].insert(0, button)
        else:
            rows.insert(0, [button])
    return rows


def _segment_width(canvas: Canvas, option: Button) -> int:
    return max(SMALLEST_TARGET, button_width(canvas, option, _SEGMENT_SIZE))


def segments_width(canvas: Canvas, options: Sequence[Button]) -> int:
    return sum(_segment_width(canvas, option) for option in options) + 2 * canvas.px(4)


def draw_segments(canvas: Canvas, corner: Point, options: Sequence[Button]) -> None:
    """One choice out of a few, all in view. ``corner`` is its top left."""
    rect, inset = pygame.Rect(corner, (segments_width(canvas, options), canvas.target)), canvas.px(4)
    canvas.box(rect, Color.WELL, 12)
    x = rect.x + inset
    for option in options:
        place = pygame.Rect(x, rect.y, _segment_width(canvas, option), rect.height)
        offer(canvas, place, option)
        chosen = option.emphasis == "chosen"
        ground = Color.CARD if chosen else canvas.shade(option.id, Color.WELL, Color.HOVER, Color.PRESSED)
        edge = Color.EDGE if chosen and canvas.preferences.theme != "light" else None
        canvas.box(place.inflate(0, -2 * inset), ground, 9, edge)
        block = canvas.block(option.label, _SEGMENT_SIZE, bold=True)
        ink = Color.TEXT if chosen else Color.QUIET
        room = canvas.tx(28) if option.icon else 0
        if option.icon:
            middle = place.centerx - (block.width + room) // 2 + canvas.tx(10), place.centery
            canvas.icon(option.icon, middle, canvas.tx(20), Color.ACTION if chosen else ink)
        canvas.write(block, (place.centerx + room // 2, place.centery - block.height // 2), ink, center=True)
        x = place.right
