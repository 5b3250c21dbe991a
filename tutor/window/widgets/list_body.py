"""The body of a form that is a list: its heading, its rows of buttons, and its names, which may have a box to tick."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from tutor.app.pages import Button, Form, Group
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import button_width, draw_button, offer
from tutor.window.widgets.pictures import cut

Band = tuple[int, Callable[[int], object]]
"""A height, and what draws it from a given top."""


def bands(canvas: Canvas, page: Form, left: int, width: int) -> Iterator[Band]:
    def words(text: str, size: int, color: Color = Color.TEXT, *, bold: bool = False) -> Iterator[Band]:
        if text:
            block = canvas.block(text, size, width, bold=bold)
            yield block.height, lambda y: canvas.write(block, (left, y), color)

    def line(text: str, y: int) -> None:
        if -canvas.row < y < canvas.height:
            canvas.write(cut(canvas, text, 18, width), (left, y))

    space: Band = canvas.px(12), lambda _: None
    yield from words(page.heading, 21, bold=True)
    for warning in page.warnings:
        yield from words(warning, 18, Color.MISS)
    for group in (*page.groups, *page.ticks):
        yield space
        yield from words(group.title, 18, bold=True)
        for note in group.notes:
            yield from words(note, 18)
        yield from (_buttons if group in page.groups else _ticks)(canvas, group, left, width)
    yield from [space] if page.lines else []
    yield from ((canvas.tx(28), partial(line, f"{number}. {it}")) for number, it in enumerate(page.lines, 1))


def _buttons(canvas: Canvas, group: Group, left: int, width: int) -> Iterator[Band]:
    """Each has room for a tick, so that none moves when it gets one."""
    gap, x = canvas.px(8), 0
    rows: list[list[tuple[Button, pygame.Rect]]] = []
    for button in group.buttons:
        need = min(width, button_width(canvas, button._replace(icon="yes"), 18))
        if not rows or x + need > width:
            rows.append([])
            x = 0
        rows[-1].append((button, pygame.Rect(left + x, gap, need, canvas.target)))
        x += need + gap

    def draw(row: list[tuple[Button, pygame.Rect]], y: int) -> None:
        for button, rect in row:
            draw_button(canvas, rect.move(0, y), button, 18, group.title)

    return ((canvas.target + gap, partial(draw, row)) for row in rows)


def _ticks(canvas: Canvas, group: Group, left: int, width: int) -> Iterator[Band]:
    across = 2 if width >= canvas.tx(640) and all(len(it.label) <= 36 for it in group.buttons) else 1

    def draw(row: Sequence[Button], y: int) -> None:
        for index, button in enumerate(row):
            rect = pygame.Rect(left + index * width // across, y, width // across, canvas.target)
            offer(canvas, rect, button, group.title)
            if -rect.height < y < canvas.height:
                _draw_tick(canvas, rect, button)

    starts = range(0, len(group.buttons), across)
    return ((canvas.target, partial(draw, group.buttons[at : at + across])) for at in starts)


def _draw_tick(canvas: Canvas, rect: pygame.Rect, button: Button) -> None:
    side, gap, is_ticked = canvas.tx(26), canvas.px(8), button.emphasis == "chosen"
    canvas.box(rect, canvas.shade(button.id, Color.CARD, Color.HOVER, Color.PRESSED), 12)
    box = pygame.Rect(rect.x + gap, rect.centery - side // 2, side, side)
    canvas.box(box, Color.ACTION_GROUND if is_ticked else Color.CARD, 6, Color.ACTION if is_ticked else Color.QUIET)
    if is_ticked:
        canvas.icon("yes", box.center, canvas.tx(18), Color.ACTION)
    label = cut(canvas, button.label, 18, rect.right - box.right - 2 * gap)
    canvas.write(label, (box.right + gap, rect.centery - label.height // 2), Color.TEXT if is_ticked else Color.QUIET)
