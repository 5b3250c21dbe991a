"""The grid of pupils by rule. Each state has a shape of its own, so colour never carries it alone."""

from collections.abc import Iterator

import pygame

from tutor.app.pages import Grid, GridRow, Group
from tutor.window.drawing.canvas import SMALLEST_TEXT, Canvas
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import layout, rendered
from tutor.window.pages.painter import Painter
from tutor.window.widgets.buttons import button_width, draw_button
from tutor.window.widgets.header import draw_tabbed_header
from tutor.window.widgets.pictures import cut, draw_picture

_EXAMPLES = (90, 70, 30, 0)
"""For the key, in the order of its states."""


class GridPainter(Painter):
    page: Grid

    def write(self, text: str) -> None:
        self.jump([row.pupil.button for row in self.page.rows], text)

    def draw(self, canvas: Canvas) -> None:
        page, gap, line = self.page, canvas.px(4), canvas.type_size(14) + 2
        top, lead = draw_tabbed_header(canvas, page.orders) - gap, _Lead(canvas, page.lead)
        cell = (canvas.inner - max(135, canvas.inner * 22 // 100)) // (len(page.rules) + 1)
        left = canvas.margin + canvas.inner - cell * (len(page.rules) + 1)
        note = layout(page.note, _small(canvas), canvas.inner)
        tall, words, bottom = 15 * _small(canvas) // 2, lead.height + note.height + gap + 1, canvas.height
        spare = bottom - top - tall - gap - len(page.rows) * line
        # Where only that lets a whole class be seen at once, the ideas and the note come after it.
        words_follow = 0 <= spare < words
        if not words_follow:
            top = lead.draw(top) + gap
            bottom = canvas.write(note, (canvas.margin, bottom - note.height - 1), Color.QUIET).top
        _draw_key(canvas, pygame.Rect(canvas.margin, top, left - canvas.margin, tall), page)
        for index, title in enumerate([*page.rules, page.exam]):
            _draw_upright(canvas, title, pygame.Rect(left + index * cell, top, cell, tall))
        area = pygame.Rect(0, top := top + tall + gap, canvas.width, bottom - top)
        # Rows close up, to as little as a line of text, so that a whole class is seen at once.
        height = min(canvas.target, max(line, area.height // max(1, len(page.rows))))
        with self.scroller.view(canvas, area, len(page.rows) * height + words_follow * (words + gap)) as y:
            for index, row in enumerate(page.rows):
                rect, name = pygame.Rect(canvas.margin, y + index * height, canvas.inner, height), row.pupil.button.id
                # The keyboard may reach a row that is just out of sight.
                stuck = page.having(row, "stuck") if rect.colliderect(area.inflate(0, 4 * height)) else ""
                canvas.control(name, rect, *row.pupil.spoken, stuck and page.key["stuck"], stuck)
                if rect.colliderect(area):
                    usual = Color.WELL if index % 2 else Color.CARD
                    ground = canvas.shade(name, usual, Color.ACTION_GROUND, Color.PRESSED)
                    is_focused = name == canvas.attention.focused  # The next row would cover a ring.
                    canvas.box(
                        rect, Color.ACTION_GROUND if is_focused else ground, 4, Color.GUIDE if is_focused else None
                    )
                    _draw_row(canvas, rect, row, left, cell)
            if words_follow:
                canvas.write(note, (canvas.margin, lead.draw(y + len(page.rows) * height + gap) + gap), Color.QUIET)


PAINTER = GridPainter


def _small(canvas: Canvas) -> int:
    """The size of what must fit a cell, whatever size of text has been chosen."""
    return max(SMALLEST_TEXT, canvas.px(14))


class _Lead:
    """The wrong ideas, between their title and their button."""

    def __init__(self, canvas: Canvas, lead: Group) -> None:
        self._canvas, self._buttons, self._pad, self._aside = canvas, lead.buttons, canvas.px(10), canvas.tx(126)
        self._wide = max((min(canvas.inner // 4, button_width(canvas, it, 17)) for it in lead.buttons), default=0)
        self._title = canvas.block(lead.title, 17, self._aside, bold=True)
        self._notes = [
            canvas.block(it, 15, canvas.inner - self._aside - self._wide - 4 * self._pad) for it in lead.notes
        ]
        self.height = max(sum(it.height for it in self._notes), self._title.height, canvas.target) + canvas.px(6)

    def draw(self, top: int) -> int:
        """Gives where it ends."""
        canvas, pad, wide = self._canvas, self._pad, self._wide
        rect = pygame.Rect(canvas.margin, top, canvas.inner, self.height)
        canvas.box(rect, Color.MISS_GROUND if self._buttons else Color.CARD, 12)
        canvas.write(self._title, (rect.x + pad, rect.centery - self._title.height // 2))
        y = rect.centery - sum(it.height for it in self._notes) // 2
        for note in self._notes:
            y = canvas.write(note, (rect.x + self._aside + 2 * pad, y)).bottom
        for button in self._buttons:
            place = pygame.Rect(rect.right - pad - wide, rect.centery - canvas.target // 2, wide, canvas.target)
            draw_button(canvas, place, button, 17)
        return rect.bottom


def _draw_key(canvas: Canvas, rect: pygame.Rect, page: Grid) -> None:
    """In the corner over the names, with the class."""
    line, size = min(rect.height // 5, canvas.px(24)), _small(canvas)
    for index, ((state, name), example) in enumerate(zip(page.key.items(), _EXAMPLES, strict=True)):
        place = pygame.Rect(rect.x, rect.y + index * line, 2 * size, line - 1)
        _draw_cell(canvas, place, state, example)
        label = layout(name, size)
        canvas.write(label, (place.right + canvas.px(6), place.centery - label.height // 2), Color.QUIET)
    group = cut(canvas, page.group, round(16 / canvas.text_scale), rect.width, bold=True)
    canvas.write(group, (rect.x, rect.bottom - (line + group.height) // 2))


def _draw_upright(canvas: Canvas, text: str, rect: pygame.Rect) -> None:
    """On two lines, where the column is wide enough."""
    size = _small(canvas)
    while len((block := layout(text, size, rect.height)).lines) > max(1, min(2, rect.width // size)):
        text = text[:-2].rstrip() + "…"
    for index, line in enumerate(block.lines):
        picture = _upright("".join(run.text for run in line), size, canvas.color(Color.TEXT))
        x = rect.centerx + (2 * index + 1 - len(block.lines)) * size // 2
        canvas.put(picture, picture.get_rect(midbottom=(x, rect.bottom)))


@kept
def _upright(text: str, size: int, color: str) -> pygame.Surface:
    return pygame.transform.rotate(rendered(text, size, False, color), 90)


def _draw_row(canvas: Canvas, rect: pygame.Rect, row: GridRow, left: int, cell: int) -> None:
    pad, size = canvas.px(6), min(canvas.px(32), rect.height - 2)
    draw_picture(canvas, pygame.Rect(rect.x + pad, rect.centery - size // 2, size, size), row.pupil.picture)
    x, points = rect.x + size + 2 * pad, 16 if rect.height >= canvas.tx(22) else 14
    lines = max(1, min(2, rect.height // canvas.block("", points).line_height))
    for label in _shortenings(row.pupil.button.label):
        if len(canvas.block(label, points, left - x - pad, bold=points == 16).lines) <= lines:
            break
    name = cut(canvas, label, points, left - x - pad, lines, bold=points == 16)
    canvas.write(name, (x, rect.centery - name.height // 2))
    wide, high = min(cell - 1, canvas.px(34)), min(rect.height - 2, canvas.px(28))
    place = pygame.Rect(left + (cell - wide) // 2, rect.centery - high // 2, wide, high)
    for first in range(0, len(row.cells) + 1, 4):  # Lines that lead the eye down from the titles.
        canvas.box(pygame.Rect(left + first * cell - 1, rect.y, 1, rect.height), Color.EDGE, 0)
    for state, percent in row.cells:
        _draw_cell(canvas, place, state, percent)
        place = place.move(cell, 0)
    if row.passed is None:
        _draw_cell(canvas, place, "untried", 0)
    else:
        icon, color = ("exam", Color.ACTION) if row.passed else ("no", Color.QUIET)
        canvas.icon(icon, place.center, min(wide, high), color)


def _shortenings(name: str) -> Iterator[str]:
    """One that has its surname first keeps its first surname and its first given name the longest."""
    yield name
    surnames, _, given = (part.split() for part in name.partition(","))
    if surnames and given:
        number = given[-1:] if given[-1].startswith("(") else []
        for first, second in ((surnames, given[:2]), (surnames, given[:1]), (surnames[:1], given[:1])):
            yield " ".join(dict.fromkeys((f"{' '.join(first)},", *second, *number)))


def _draw_cell(canvas: Canvas, rect: pygame.Rect, state: str, percent: int) -> None:
    if state == "untried":
        canvas.box(pygame.Rect(rect.centerx - 2, rect.centery - 2, 4, 4), Color.DISABLED)
        return
    if state == "mastered":
        canvas.box(rect, Color.ACTION, 4)
    elif state == "stuck":
        canvas.box(rect, Color.REFUSAL_GROUND, 99, Color.REFUSAL)
    ink = {"mastered": Color.ON_ACTION, "stuck": Color.REFUSAL}.get(state, Color.TEXT)
    canvas.centered(_number(percent, _small(canvas), state == "stuck", canvas.color(ink), rect.width - 4), rect.center)


@kept
def _number(number: int, size: int, bold: bool, color: str, widest: int) -> pygame.Surface:
    """It is narrowed if need be, or in a small window the hundreds would run together."""
    picture = rendered(str(number), size, bold, color)
    return pygame.transform.smoothscale(picture, (min(widest, picture.get_width()), picture.get_height()))
