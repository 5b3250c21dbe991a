"""The header of every page."""

import pygame

from tutor.app.pages import Button, Card
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import (
    STYLES,
    button_width,
    draw_button,
    draw_key,
    draw_segments,
    offer,
    segments_width,
)
from tutor.window.widgets.pictures import cut, draw_picture


def draw_header(canvas: Canvas, *needs: int) -> pygame.Rect:
    """Gives the room that is left in its middle. The title gives way if only that leaves one of ``needs``."""
    header, size, gap = canvas.frame.header, canvas.target, canvas.px(12 if canvas.width >= 1000 else 8)
    top, left, right = (canvas.top - size) // 2, canvas.margin, canvas.width - canvas.margin
    if header.back is not None:
        draw_button(canvas, pygame.Rect(left, top, size, size), header.back)
        left += size + gap
    is_narrow = canvas.width < canvas.tx(900 if header.trophies is None else 1200)
    languages = [it._replace(label=it.id.removeprefix("to-").upper()) if is_narrow else it for it in header.languages]
    widths = [size if it.bare else min(button_width(canvas, it, 18), canvas.width // 3) for it in header.buttons]
    right = x = right - segments_width(canvas, languages) - sum(widths) - len(widths) * gap
    if header.trophies is not None:
        right = _draw_trophies(canvas, (right - gap, top), header.trophies)
    for button, width in zip(header.buttons, widths, strict=True):
        draw_button(canvas, pygame.Rect(x, top, width, size), button, 18)
        x += width + gap
    draw_segments(canvas, (x, top), languages)
    if header.learner is not None:
        left = _draw_learner(canvas, pygame.Rect(left, top, right - 2 * gap - left, size), header.learner)
    elif header.title:
        room = (right - left) * 3 // 5
        block = canvas.fitted(header.title, 28 if header.back else 26, (room, size), bold=True)
        if any(it <= right - gap - left < it + block.width + 3 * gap for it in needs):
            return pygame.Rect(left, top, right - gap - left, size)
        left = canvas.write(block, (left, top + (size - block.height) // 2)).right + gap
        if header.subtitle:
            left = _draw_subtitle(canvas, pygame.Rect(left, top, room - block.width, size), header.subtitle)
        left += gap
    return pygame.Rect(left, top, right - 2 * gap - left, size)


def draw_tabbed_header(canvas: Canvas, tabs: tuple[Button, ...]) -> int:
    """The tabs stand in the header if they fit, if need be without their icons, and else under it.

    Gives where the rest of the page begins.
    """
    if not tabs:
        draw_header(canvas)
        return canvas.top
    bare = tuple(it._replace(icon=None) for it in tabs)
    free = draw_header(canvas, segments_width(canvas, tabs), segments_width(canvas, bare))
    for tried in (tabs, bare):
        if (width := segments_width(canvas, tried)) <= free.width:
            draw_segments(canvas, (min(max((canvas.width - width) // 2, free.x), free.right - width), free.y), tried)
            return canvas.top
    draw_segments(canvas, ((canvas.width - segments_width(canvas, tabs)) // 2, canvas.top), tabs)
    return canvas.top + canvas.target + canvas.px(10)


def _draw_subtitle(canvas: Canvas, free: pygame.Rect, button: Button) -> int:
    """A quiet button, which is only its icon where there is no room for more. Gives where it ends."""
    block, pad, icon = canvas.block(button.label, 18), canvas.px(10), canvas.tx(18)
    is_whole = block.width + icon + 3 * pad <= free.width
    rect = pygame.Rect(free.topleft, (block.width + icon + 3 * pad if is_whole else free.height, free.height))
    offer(canvas, rect, button)
    canvas.box(rect.inflate(0, -pad), canvas.shade(button.id, Color.WELL, Color.HOVER, Color.PRESSED), 12)
    if is_whole:
        canvas.write(block, (rect.x + pad, rect.centery - block.height // 2), Color.QUIET)
        canvas.icon("down", (rect.right - pad - icon // 2, rect.centery), icon, Color.QUIET)
    else:
        canvas.icon(button.icon or "down", rect.center, canvas.tx(22), Color.QUIET)
    return rect.right


def _draw_trophies(canvas: Canvas, corner: tuple[int, int], card: Card) -> int:
    """The stars and a cup, on one button whose top right is ``corner``. Gives where it begins."""
    button, pad, icon = card.button, canvas.px(10), canvas.tx(26)
    total, ink = canvas.block(str(card.stars), 19, bold=True), STYLES[button.emphasis].ink
    rect = pygame.Rect(0, 0, total.width + 2 * icon + 7 * pad // 2, canvas.target)
    rect.topright = corner
    canvas.control(button.id, rect, *card.spoken)
    face = draw_key(canvas, rect, button)
    canvas.icon("prize", (rect.x + pad + icon // 2, face.centery), icon, Color.STAR)
    canvas.write(total, (rect.x + 3 * pad // 2 + icon, face.centery - total.height // 2), ink)
    canvas.icon("trophy", (rect.right - pad - icon // 2, face.centery), canvas.tx(24), ink)
    return rect.x


def _draw_learner(canvas: Canvas, free: pygame.Rect, learner: Card) -> int:
    """Gives where the room that is left begins."""
    button, pad, icon = learner.button, canvas.px(8), canvas.tx(22)
    chrome = free.height + icon + 3 * pad
    name = cut(canvas, button.label, 20, min(canvas.tx(210), free.width - chrome), bold=True)
    rect = pygame.Rect(free.topleft, (name.width + chrome, free.height))
    canvas.control(button.id, rect, *learner.spoken)
    canvas.box(rect, canvas.shade(button.id, Color.CARD, Color.HOVER, Color.PRESSED), 12, Color.EDGE)
    draw_picture(canvas, pygame.Rect(rect.topleft, (rect.height, rect.height)).inflate(-pad, -pad), learner.picture)
    canvas.write(name, (rect.x + rect.height + pad // 2, rect.centery - name.height // 2))
    canvas.icon("swap", (rect.right - pad - icon // 2, rect.centery), icon, Color.QUIET)
    return rect.right + 2 * pad
