"""A field that shows long words whole, with a caret that can go anywhere in them."""

import re
from collections.abc import Callable
from itertools import pairwise

import pygame

from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.theme import Color

_SIZE = 22


class TextArea:
    """Laid out for one frame. Where its lines do not all fit, it shows those up to the caret's."""

    def __init__(self, canvas: Canvas, rect: pygame.Rect, text: str, caret: int) -> None:
        self._canvas, self._rect, self._text, self._caret = canvas, rect, text, caret
        self._inner = rect.inflate(-2 * canvas.px(16), -2 * canvas.px(12))
        self._height = canvas.block("x", _SIZE).line_height
        self._lines = list(pairwise((*self._starts(), len(text))))
        self._line = max(number for number, (start, _) in enumerate(self._lines) if start <= caret)
        self._rows = max(1, self._inner.height // self._height)
        self._first = max(0, self._line - self._rows + 1)

    @staticmethod
    def height(canvas: Canvas, rows: int) -> int:
        return rows * canvas.block("x", _SIZE).line_height + 2 * canvas.px(12)

    def draw(self, name: str, label: str, point_at: Callable[[Point], None]) -> None:
        canvas, inner = self._canvas, self._inner
        canvas.control(name, self._rect, label, self._text, drag=point_at)
        canvas.box(self._rect, Color.CARD, 12, Color.ACTION)
        for row, (start, end) in enumerate(self._lines[self._first : self._first + self._rows]):
            canvas.write(canvas.block(self._text[start:end], _SIZE), (inner.x, inner.y + row * self._height))
        x, y = self._width(self._lines[self._line][0], self._caret), (self._line - self._first) * self._height
        canvas.box(pygame.Rect(inner.x + x, inner.y + y, canvas.px(2), self._height), Color.ACTION, 0)

    def place_at(self, point: Point) -> int:
        return self._place(self._first + (point[1] - self._inner.y) // self._height, point[0] - self._inner.x)

    def place_after(self, key: int) -> int | None:
        """Where a key takes the caret, if it is one of those that do."""
        x = self._width(self._lines[self._line][0], self._caret)
        ways = {
            pygame.K_UP: (self._line - 1, x),
            pygame.K_DOWN: (self._line + 1, x),
            pygame.K_HOME: (self._line, 0),
            pygame.K_END: (self._line, self._rect.width),
        }
        return self._place(*ways[key]) if key in ways else None

    def _place(self, line: int, x: int) -> int:
        start, end = self._lines[max(0, min(line, len(self._lines) - 1))]
        places = range(start, end + (end == len(self._text)))
        return min(places, key=lambda place: abs(self._width(start, place) - x))

    def _starts(self) -> list[int]:
        starts = [0]
        for word in re.finditer(r"\S+", self._text):
            if word.start() > starts[-1] and self._width(starts[-1], word.end()) > self._inner.width:
                starts.append(word.start())
            for end in range(word.start() + 1, word.end()) if starts[-1] == word.start() else ():
                if self._width(starts[-1], end + 1) > self._inner.width:
                    starts.append(end)
        return starts

    def _width(self, start: int, end: int) -> int:
        """The typesetter drops a space at the end, so a stop is measured after it."""
        canvas = self._canvas
        return canvas.block(f"{self._text[start:end]}|", _SIZE).width - canvas.block("|", _SIZE).width
