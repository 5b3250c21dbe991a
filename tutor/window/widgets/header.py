"""The header of every page."""

import pygame

from tutor.app.pages import Button, Card
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import draw_button, draw_segments, segments_width
from tutor.window.widgets.pictures import cut, draw_picture


def draw_header(canvas: Canvas) -> pygame.Rect:
    """Gives the room that is left in its middle."""
    header, size, gap = canvas.frame.header, canvas.target, canvas.px(12 if canvas.width >= 1000 else 8)
    top, left, right = (canvas.top - size) // 2, canvas.margin, canvas.width - canvas.margin
    if header.back is not None:
        draw_button(canvas, pygame.Rect(left, top, size, size), header.back)
        left += size + gap
    is_narrow = canvas.width < canvas.tx(900)
    languages = [it._replace(label=it.id.removeprefix("to-").upper()) if is_narrow else it for it in header.languages]
    right -= segments_width(canvas, languages) + len(header.buttons) * (size + gap)
    for index, button in enumerate(header.buttons):
        draw_button(canvas, pygame.Rect(right + index * (size + gap), top, size, size), button)
    draw_segments(canvas, (right + len(header.buttons) * (size + gap), top), languages)
    if header.learner is not None:
        left = _draw_learner(canvas, pygame.Rect(left, top, right - 2 * gap - left, size), header.learner)
    elif header.title:
        block = canvas.fitted(header.title, 28, ((right - left) * 3 // 5, size), bold=True)
        title = canvas.write(block, (left, top + (size - block.height) // 2))
        left = _draw_subtitle(canvas, title, (right - left) * 3 // 5 - title.width, header.subtitle) + 2 * gap
    return pygame.Rect(left, top, right - 2 * gap - left, size)


def draw_tabbed_header(canvas: Canvas, tabs: tuple[Button, ...]) -> int:
    """The tabs stand in the header if they fit, else under it. Gives where the rest of the page begins."""
    free = draw_header(canvas)
    if not tabs:
        return canvas.top
    width = segments_width(canvas, tabs)
    if width > free.width + canvas.px(20):
        draw_segments(canvas, ((canvas.width - width) // 2, canvas.top), tabs)
        return canvas.top + canvas.target + canvas.px(10)
    draw_segments(
        canvas, (min(max((canvas.width - width) // 2, free.x), free.right + canvas.px(12) - width), free.y), tabs
    )
    return canvas.top


def _draw_subtitle(canvas: Canvas, title: pygame.Rect, room: int, subtitle: str) -> int:
    """After the title, if there is room for it. Gives where it ends."""
    block, gap = canvas.block(f"· {subtitle}", 19), canvas.px(8)
    if not subtitle or gap + block.width > room:
        return title.right
    return canvas.write(block, (title.right + gap, title.centery - block.height // 2 + canvas.px(2)), Color.QUIET).right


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
