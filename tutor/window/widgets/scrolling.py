"""An area whose content may be taller than it is."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.theme import Color


class Scroller:
    """It follows the wheel, its bar and the keyboard's focus."""

    def __init__(self) -> None:
        self.offset = 0
        self._area = pygame.Rect(0, 0, 0, 0)
        self._most = 0
        self._inside: dict[str, pygame.Rect] = {}

    def scroll(self, pages: float) -> None:
        self._go(self.offset + round(pages * self._area.height))

    def slide(self, pixels: int) -> None:
        self._go(self.offset + pixels)

    def scrolls_at(self, point: Point) -> bool:
        return self._most > 0 and self._area.collidepoint(point) and point[0] < self._area.right - 20

    def reveal(self, control: str) -> None:
        if control in self._inside:
            rect = self._inside[control].inflate(0, self._area.height // 5)
            self._go(max(rect.bottom - self._area.bottom, min(self.offset, rect.top - self._area.top)))

    def _go(self, offset: int) -> None:
        self.offset = max(0, min(offset, self._most))

    @contextmanager
    def view(self, canvas: Canvas, area: pygame.Rect, height: int) -> Iterator[int]:
        """Clips to ``area`` for content of that height, and gives the y at which the content starts."""
        self._area, self._most = area, max(0, height - area.height)
        self._go(self.offset)
        first = len(canvas.controls)
        outer, canvas.clip = canvas.clip, area.clip(canvas.clip)
        yield area.y - self.offset
        canvas.clip = outer
        self._inside = {control.id: control.rect.move(0, self.offset) for control in canvas.controls[first:]}
        if self._most:
            self._draw_bar(canvas, height)

    def _draw_bar(self, canvas: Canvas, height: int) -> None:
        area, width = self._area, max(8, canvas.px(10))
        track = pygame.Rect(area.right - width - 2, area.y + 4, width, area.height - 8)
        length = max(canvas.target, track.height * area.height // height)
        travel = max(1, track.height - length)

        def drag(point: Point) -> None:
            self._go((point[1] - track.y - length // 2) * self._most // travel)

        canvas.control("scrollbar", track.inflate(8, 0), enabled=False, drag=drag)
        canvas.box(track, Color.WELL)
        thumb = pygame.Rect(track.x, track.y + travel * self.offset // self._most, width, length)
        canvas.box(thumb, canvas.shade("scrollbar", Color.DISABLED, Color.QUIET, Color.QUIET))
