"""The keyboard at the board: a cursor that says each square, and a line for typed answers."""

import chess
import pygame

from tutor.ui.canvas import Canvas
from tutor.ui.geometry import Geometry
from tutor.ui.theme import Color

_LONGEST = 40


class BoardKeys:
    def __init__(self) -> None:
        self.cursor = chess.E4
        self.typed = ""

    def step(self, direction: tuple[int, int], facing: chess.Color) -> None:
        """``direction`` is on the screen. The cursor stops at the edge."""
        sign = 1 if facing == chess.WHITE else -1
        file = chess.square_file(self.cursor) + sign * direction[0]
        rank = chess.square_rank(self.cursor) - sign * direction[1]
        if file in chess.FILES and rank in chess.RANKS:
            self.cursor = chess.square(file, rank)

    def type(self, event: pygame.event.Event) -> bool:
        """Says whether the key belongs to the line. A space starts none, because it presses the focused control."""
        if self.typed and event.key in (pygame.K_BACKSPACE, pygame.K_ESCAPE):
            self.typed = self.typed[:-1] if event.key == pygame.K_BACKSPACE else ""
            return True
        letter = getattr(event, "unicode", "")
        if not (letter and letter.isprintable() and (self.typed or letter.isalnum())):
            return False
        self.typed = (self.typed + letter)[:_LONGEST]
        return True

    def take_line(self) -> str:
        line, self.typed = self.typed.strip(), ""
        return line

    def draw(self, canvas: Canvas, geometry: Geometry, *, with_cursor: bool) -> None:
        if with_cursor:
            canvas.icon("cursor", geometry.square_rect(self.cursor).center, geometry.side, Color.GUIDE_MARK, "marks")
        if self.typed:
            block = canvas.block(
                f"{self.typed.replace('*', '')}_", 28, geometry.rect.width - 4 * canvas.margin, bold=True
            )
            rect = pygame.Rect(0, 0, max(block.width, canvas.px(90)) + canvas.px(36), block.height + canvas.px(16))
            rect.midtop = geometry.rect.centerx, geometry.top + canvas.px(8)
            canvas.box(rect, Color.CARD, edge=Color.GUIDE)
            canvas.write(block, (rect.centerx, rect.y + canvas.px(8)), center=True)
