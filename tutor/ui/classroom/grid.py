"""The grid of pupils by rule. Each state has a shape of its own, so colour never carries it alone."""

from collections.abc import Iterator
from functools import partial

import pygame

from tutor.course.outline import Outline
from tutor.records.report import Grasp, Row
from tutor.text import Words, msg
from tutor.ui.canvas import Canvas
from tutor.ui.classroom.portraits import cut, draw_portrait
from tutor.ui.classroom.pupil_page import PupilPage
from tutor.ui.classroom.room import RoomScreen
from tutor.ui.classroom.who import jump
from tutor.ui.screen import draw_header, header_height
from tutor.ui.theme import Color
from tutor.ui.typeset import rendered

TITLE = msg("Who needs what")
_KEY = msg("A number says how many of the last 10 tries were right at once.")


class Grid(RoomScreen):
    def speech(self) -> Iterator[Words]:
        yield from (TITLE, self.room.advice)

    def write(self, text: str) -> None:
        jump(self, self.room.pupils, text)

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.window, TITLE, self.window.back, settings=False)
        report, gap = self.room.report, canvas.px(6)
        rules, width = report.rules, canvas.width - 2 * canvas.margin - max(0, canvas.px(24) - canvas.margin)
        cell = (width - canvas.px(240)) // (len(rules) + 1)
        left, top = canvas.margin + width - cell * (len(rules) + 1), header_height(canvas)
        top = _draw_key(canvas, top, width) + gap
        tall = canvas.px(186)
        for index, title in enumerate([*(rule.title for rule in rules), msg("Exam")]):
            _draw_upright(canvas, title, pygame.Rect(left + index * cell, top, cell, tall))
        top += tall + gap
        area, height = pygame.Rect(0, top, canvas.width, canvas.height - top), canvas.target
        with self.scroller.view(canvas, area, len(report.rows) * (height + gap) + gap) as y:
            for index, row in enumerate(report.rows):
                rect = pygame.Rect(canvas.margin, y + gap + index * (height + gap), width, height)
                name = f"pupil-{row.pupil.id}"
                spoken: tuple[Words, ...] = (row.pupil.label,)
                # The keyboard may reach a row that is just out of sight.
                if rect.colliderect(area.inflate(0, 4 * height)) and (stuck := report.having(row, Grasp.STUCK)).names:
                    spoken = row.pupil.label, Grasp.STUCK.value, stuck
                canvas.control(name, rect, partial(self._open, row), spoken=spoken)
                if rect.colliderect(area):
                    canvas.card(rect, canvas.shade(name, Color.CARD, Color.HOVER, Color.PRESSED))
                    _draw_row(canvas, rect, row, rules, left, cell)

    def _open(self, row: Row) -> None:
        self.window.show(PupilPage(self.room, row.pupil))


def _draw_key(canvas: Canvas, top: int, width: int) -> int:
    size, x = canvas.px(26), canvas.margin
    for grasp, example in zip(Grasp, (9, 5, 2, 0), strict=True):
        label = canvas.fitted(grasp.value, 17, (width // 4 - size - canvas.px(12), canvas.tx(24)))
        _draw_cell(canvas, pygame.Rect(x, top, size, size), grasp, example)
        x = canvas.write(label, (x + size + canvas.px(6), top + (size - label.height) // 2)).right + canvas.px(20)
    note = canvas.block(_KEY, 16, width)
    return canvas.write(note, (canvas.margin, top + size + canvas.px(4)), Color.QUIET).bottom


def _draw_upright(canvas: Canvas, title: Words, rect: pygame.Rect) -> None:
    text = canvas.language.plain(title)
    while (block := canvas.block(text, 16 / canvas.text_scale)).width > rect.height:
        text = text[:-2].rstrip() + "…"
    picture = pygame.transform.rotate(rendered(text, block.size, False, canvas.color(Color.TEXT)), 90)
    canvas.surface.blit(picture, picture.get_rect(midbottom=rect.midbottom))


def _draw_row(canvas: Canvas, rect: pygame.Rect, row: Row, rules: list[Outline], left: int, cell: int) -> None:
    pad, size = canvas.px(6), canvas.px(34)
    draw_portrait(canvas, pygame.Rect(rect.x + pad, rect.centery - size // 2, size, size), row.pupil.picture)
    x = rect.x + size + 2 * pad
    name = cut(canvas, row.pupil.label, 16, left - x - pad, 2, bold=True)
    canvas.write(name, (x, rect.centery - name.height // 2))
    side = min(cell - 2, canvas.px(32))
    place = pygame.Rect(left + (cell - side) // 2, rect.centery - side // 2, side, side)
    for first in range(4, len(rules) + 1, 4):  # Lines that lead the eye down from the titles.
        canvas.box(pygame.Rect(left + first * cell - 1, rect.y, 1, rect.height), Color.EDGE, 0)
    for rule in rules:
        standing = row.standings.get(rule.id)
        _draw_cell(canvas, place, row.grasp(rule.id), round(10 * standing.mastery) if standing else 0)
        place = place.move(cell, 0)
    if row.exam is None:
        _draw_cell(canvas, place, Grasp.UNTRIED, 0)
    else:
        icon, color = ("exam", Color.ACTION) if row.exam.passed else ("no", Color.QUIET)
        canvas.icon(icon, place.center, side - 2, color)


def _draw_cell(canvas: Canvas, rect: pygame.Rect, grasp: Grasp, right: int) -> None:
    if grasp is Grasp.UNTRIED:
        canvas.box(pygame.Rect(rect.centerx - 2, rect.centery - 2, 4, 4), Color.DISABLED)
        return
    if grasp is Grasp.MASTERED:
        canvas.box(rect, Color.ACTION, 6)
    elif grasp is Grasp.STUCK:
        canvas.box(rect, Color.REFUSAL_GROUND, 99, Color.REFUSAL)
    ink = {Grasp.MASTERED: Color.ON_ACTION, Grasp.STUCK: Color.REFUSAL}.get(grasp, Color.TEXT)
    number = canvas.block(str(right), 16 / canvas.text_scale, bold=grasp is not Grasp.LEARNING)
    canvas.write(number, (rect.centerx, rect.centery - number.height // 2), ink, center=True)
