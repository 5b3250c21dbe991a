"""The grid of pupils by rule. Each state has a shape of its own, so colour never carries it alone."""

import pygame

from tutor.app.pages import Grid, GridRow
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import rendered
from tutor.window.pages.painter import Painter
from tutor.window.widgets.header import draw_header
from tutor.window.widgets.pictures import cut, draw_picture


class GridPainter(Painter):
    page: Grid

    def write(self, text: str) -> None:
        self.jump(self.page.numbered(), text)

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas)
        page, gap, tall, height = self.page, canvas.px(6), canvas.px(186), canvas.target
        cell = (canvas.inner - canvas.px(240)) // (len(page.rules) + 1)
        left, top = canvas.margin + canvas.inner - cell * (len(page.rules) + 1), _draw_key(canvas, page) + gap
        for index, title in enumerate([*page.rules, page.exam]):
            _draw_upright(canvas, title, pygame.Rect(left + index * cell, top, cell, tall))
        area = canvas.below(top + tall + gap)
        with self.scroller.view(canvas, area, len(page.rows) * (height + gap) + gap) as y:
            for index, row in enumerate(page.rows):
                rect, name = (
                    pygame.Rect(canvas.margin, y + gap + index * (height + gap), canvas.inner, height),
                    row.pupil.button.id,
                )
                # The keyboard may reach a row that is just out of sight.
                stuck = page.having(row, "stuck") if rect.colliderect(area.inflate(0, 4 * height)) else ""
                canvas.control(name, rect, *row.pupil.spoken, stuck and page.key["stuck"], stuck)
                if rect.colliderect(area):
                    canvas.card(rect, canvas.shade(name, Color.CARD, Color.HOVER, Color.PRESSED))
                    _draw_row(canvas, rect, row, left, cell)


PAINTER = GridPainter


def _draw_key(canvas: Canvas, page: Grid) -> int:
    size, x, top, width = canvas.px(26), canvas.margin, canvas.top, canvas.inner
    for (state, name), example in zip(page.key.items(), (9, 5, 2, 0), strict=True):
        label = canvas.fitted(name, 17, (width // 4 - size - canvas.px(12), canvas.tx(24)))
        _draw_cell(canvas, pygame.Rect(x, top, size, size), state, example)
        x = canvas.write(label, (x + size + canvas.px(6), top + (size - label.height) // 2)).right + canvas.px(20)
    note = canvas.block(page.note, 16, width)
    return canvas.write(note, (canvas.margin, top + size + canvas.px(4)), Color.QUIET).bottom


def _draw_upright(canvas: Canvas, text: str, rect: pygame.Rect) -> None:
    while (block := canvas.block(text, 16 / canvas.text_scale)).width > rect.height:
        text = text[:-2].rstrip() + "…"
    picture = pygame.transform.rotate(rendered(text, block.size, False, canvas.color(Color.TEXT)), 90)
    canvas.surface.blit(picture, picture.get_rect(midbottom=rect.midbottom))


def _draw_row(canvas: Canvas, rect: pygame.Rect, row: GridRow, left: int, cell: int) -> None:
    pad, size = canvas.px(6), canvas.px(34)
    draw_picture(canvas, pygame.Rect(rect.x + pad, rect.centery - size // 2, size, size), row.pupil.picture)
    x = rect.x + size + 2 * pad
    name = cut(canvas, row.pupil.button.label, 16, left - x - pad, 2, bold=True)
    canvas.write(name, (x, rect.centery - name.height // 2))
    side = min(cell - 2, canvas.px(32))
    place = pygame.Rect(left + (cell - side) // 2, rect.centery - side // 2, side, side)
    for first in range(4, len(row.cells) + 1, 4):  # Lines that lead the eye down from the titles.
        canvas.box(pygame.Rect(left + first * cell - 1, rect.y, 1, rect.height), Color.EDGE, 0)
    for state, right in row.cells:
        _draw_cell(canvas, place, state, right)
        place = place.move(cell, 0)
    if row.passed is None:
        _draw_cell(canvas, place, "untried", 0)
    else:
        icon, color = ("exam", Color.ACTION) if row.passed else ("no", Color.QUIET)
        canvas.icon(icon, place.center, side - 2, color)


def _draw_cell(canvas: Canvas, rect: pygame.Rect, state: str, right: int) -> None:
    if state == "untried":
        canvas.box(pygame.Rect(rect.centerx - 2, rect.centery - 2, 4, 4), Color.DISABLED)
        return
    if state == "mastered":
        canvas.box(rect, Color.ACTION, 6)
    elif state == "stuck":
        canvas.box(rect, Color.REFUSAL_GROUND, 99, Color.REFUSAL)
    ink = {"mastered": Color.ON_ACTION, "stuck": Color.REFUSAL}.get(state, Color.TEXT)
    number = canvas.block(str(right), 16 / canvas.text_scale, bold=state != "learning")
    canvas.write(number, (rect.centerx, rect.centery - number.height // 2), ink, center=True)
