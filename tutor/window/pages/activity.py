"""What the pages of an activity share: a line for typed answers, and the pips of its steps."""

import unicodedata

import pygame

from tutor.app.intents import Jump, Typed
from tutor.window.board.layout import arrange
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.painter import ENTER, Painter
from tutor.window.widgets.header import draw_header
from tutor.window.widgets.pips import draw_pips

_LONGEST = 40


class ActivityPainter(Painter):
    _typed = ""

    def use(self, name: str) -> None:
        kind, _, number = name.partition("-")
        if kind in ("step", "move") and number.isdigit():
            self.send(Jump(int(number)))
        else:
            super().use(name)

    def submit(self, line: str) -> None:
        self.shell.send(Typed(line))

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        """The keys that edit the line. Its letters come through `write`."""
        if self._typed and event.key in ENTER:
            line, self._typed = self._typed, ""
            self.in_turn(lambda: self.submit(line))
        elif self._typed and event.key in (pygame.K_BACKSPACE, pygame.K_ESCAPE):
            self._typed = self._typed[:-1] if event.key == pygame.K_BACKSPACE else ""
        else:
            return bool(self._typed) and event.key == pygame.K_SPACE
        return True

    def write(self, text: str) -> None:
        """A space starts no line, because it presses the focused control."""
        text = "".join(filter(str.isprintable, text))
        if text and (self._typed or text[0].isalnum()):
            self._typed = unicodedata.normalize("NFC", self._typed + text)[:_LONGEST]
            self.shell.say(text)

    def draw_top(self, canvas: Canvas, board: pygame.Rect | None = None) -> None:
        """The header and the typed line, which go by where the board is or would be."""
        free, board = draw_header(canvas), board or arrange(canvas).geometry.rect
        if canvas.frame.header.pips is not None:
            draw_pips(canvas, free, board.right, canvas.frame.header.pips)
        if self._typed:
            block = canvas.block(f"{self._typed}_", 28, board.width - 4 * canvas.margin, bold=True)
            rect = pygame.Rect(0, 0, max(block.width, canvas.px(90)) + canvas.px(36), block.height + canvas.px(16))
            rect.midtop = board.centerx, board.top + canvas.px(8)
            canvas.box(rect, Color.CARD, edge=Color.GUIDE)
            canvas.write(block, (rect.centerx, rect.y + canvas.px(8)), center=True)
