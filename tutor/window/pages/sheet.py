"""A page of groups of buttons: a scrolling column of cards, the first run's page, or one question."""

from collections.abc import Sequence

import pygame

from tutor.app.pages import Button, Sheet
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.pages.painter import Painter, Shell
from tutor.window.pages.welcome import BECKONING, draw_welcome
from tutor.window.widgets.buttons import draw_row, in_rows
from tutor.window.widgets.header import draw_header
from tutor.window.widgets.pictures import draw_picture


class SheetPainter(Painter):
    page: Sheet

    def __init__(self, shell: Shell, page: Sheet) -> None:
        super().__init__(shell, page)
        # Someone who cannot see must be able to find the voice's own switch.
        self.always_speaks = page.layout == "welcome"
        self._shown_at = shell.clock()
        self._pressed, self._text = "", shell.frame.preferences.text

    def use(self, name: str) -> None:
        self._pressed = name
        super().use(name)

    def tick(self) -> bool:
        return self.animates(self.page.layout == "welcome" and self.shell.clock() - self._shown_at < BECKONING)

    def draw(self, canvas: Canvas) -> None:
        if self.page.layout == "welcome":
            draw_welcome(canvas, self.page, self.shell.clock() - self._shown_at)
            return
        draw_header(canvas)
        if self.page.layout == "question":
            _draw_question(canvas, self.page)
        else:
            self._draw_column(canvas)

    def _draw_column(self, canvas: Canvas) -> None:
        px = canvas.px
        width, pad, gap = min(canvas.tx(980), canvas.width - 4 * canvas.margin), px(14), px(8)
        # On a wide window a group's title stands beside its buttons.
        aside = canvas.tx(220) if width >= canvas.tx(880) else 0
        inner, row = width - 2 * pad - aside, canvas.target + gap
        cards = []
        for title, buttons, notes in self.page.groups:
            heading = canvas.block(title, 21, aside - pad - gap if aside else inner, bold=True)
            rows = _even_rows(canvas, buttons, inner)
            blocks = [canvas.block(note, 18, inner) for note in notes]
            body = len(rows) * row + sum(block.height + gap for block in blocks) - gap
            cards.append(
                (
                    title,
                    heading,
                    rows,
                    blocks,
                    2 * pad + (max(body, heading.height) if aside else heading.height + gap + body),
                )
            )
        area = canvas.below(canvas.top)
        self._keep_in_view(area, [card[-1] + pad for card in cards])
        with self.scroller.view(canvas, area, sum(card[-1] + pad for card in cards) + gap) as y:
            for title, heading, rows, blocks, height in cards:
                card = pygame.Rect((canvas.width - width) // 2, y + px(4), width, height)
                canvas.card(card)
                lift = max(0, canvas.target - heading.height) // 2 if aside and rows else 0
                line = canvas.write(heading, (card.x + pad + (gap if aside else 0), card.y + pad + lift)).bottom + gap
                x, line = card.x + pad + aside, card.y + pad if aside else line
                for line_of in rows:
                    draw_row(canvas, pygame.Rect(x, line, inner, canvas.target), line_of, group=title)
                    line += row
                for block in blocks:
                    line = canvas.write(block, (x, line), Color.QUIET if rows else Color.TEXT).bottom + gap
                y += height + pad

    def _keep_in_view(self, area: pygame.Rect, heights: list[int]) -> None:
        """Another size of text moves every card, and would take the one on which it was chosen out of sight."""
        before, self._text = self._text, self.shell.frame.preferences.text
        for index, group in enumerate(self.page.groups if before != self._text else ()):
            if any(button.id == self._pressed for button in group.buttons):
                self.scroller.offset = sum(heights[:index]) - (area.height - heights[index]) // 2


PAINTER = SheetPainter


def _even_rows(canvas: Canvas, buttons: Sequence[Button], width: int) -> Sequence[Sequence[Button]]:
    """As few rows as will do, and as many buttons in each: one that had a row to itself would seem to matter most."""
    rows = in_rows(canvas, buttons, width)
    even = [buttons[len(buttons) * at // len(rows) : len(buttons) * (at + 1) // len(rows)] for at in range(len(rows))]
    return even if all(len(in_rows(canvas, it, width)) == 1 for it in even) else rows


def _draw_question(canvas: Canvas, page: Sheet) -> None:
    pad, size = canvas.px(24), canvas.px(88)
    card = pygame.Rect(
        0,
        0,
        min(canvas.tx(720), canvas.width - 4 * canvas.margin),
        min(canvas.tx(380), canvas.height - canvas.top - pad),
    )
    card.center = canvas.width // 2, (canvas.height + canvas.top) // 2
    canvas.card(card)
    for index, portrait in enumerate(page.portraits):
        x = card.centerx + (2 * index - len(page.portraits)) * (size + pad) // 2 + pad // 2
        draw_picture(canvas, pygame.Rect(x, card.y + pad, size, size), portrait)
    row = pygame.Rect(card.x + pad, card.bottom - pad - canvas.row, card.width - 2 * pad, canvas.row)
    top = card.y + pad + (size + pad if page.portraits else 0)
    block = canvas.fitted(page.groups[0].title, 24, (row.width, row.y - top - pad))
    canvas.write(block, (card.centerx, (top + row.y - pad - block.height) // 2), center=True)
    draw_row(canvas, row, page.groups[0].buttons, even=True)
