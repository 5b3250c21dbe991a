"""A screen that is a scrolling column of cards, as the settings and the list of keys are."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from tutor.text import Words
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, draw_header, header_height
from tutor.ui.theme import Color
from tutor.ui.widgets import Button, draw_row, in_rows


class Group(NamedTuple):
    title: Words
    buttons: Sequence[Button] = ()
    notes: Sequence[Words] = ()


class Sheet(Screen):
    title: Words

    @abstractmethod
    def groups(self, canvas: Canvas) -> Sequence[Group]: ...

    def speech(self) -> Iterator[Words]:
        yield self.title

    def draw(self, canvas: Canvas) -> None:
        px, top = canvas.px, header_height(canvas)
        draw_header(canvas, self.window, self.title, self.window.back, settings=False)
        width, pad, gap = min(canvas.tx(980), canvas.width - 4 * canvas.margin), px(14), px(8)
        # On a wide window a group's title stands beside its buttons.
        aside = canvas.tx(220) if width >= canvas.tx(880) else 0
        inner, row = width - 2 * pad - aside, canvas.target + gap
        cards = []
        for title, buttons, notes in self.groups(canvas):
            heading = canvas.block(title, 21, aside - pad if aside else inner, bold=True)
            rows = in_rows(canvas, [button._replace(group=title) for button in buttons], inner)
            blocks = [canvas.block(note, 18, inner) for note in notes]
            body = len(rows) * row + sum(block.height + gap for block in blocks) - gap
            cards.append(
                (heading, rows, blocks, 2 * pad + (max(body, heading.height) if aside else heading.height + gap + body))
            )
        area = pygame.Rect(0, top, canvas.width, canvas.height - top)
        with self.scroller.view(canvas, area, sum(card[-1] + pad for card in cards) + gap) as y:
            for heading, rows, blocks, height in cards:
                card = pygame.Rect((canvas.width - width) // 2, y + px(4), width, height)
                canvas.card(card)
                lift = max(0, canvas.target - heading.height) // 2 if aside and rows else 0
                line = canvas.write(heading, (card.x + pad + gap * bool(aside), card.y + pad + lift)).bottom + gap
                x, line = card.x + pad + aside, card.y + pad if aside else line
                for buttons in rows:
                    draw_row(canvas, pygame.Rect(x, line, inner, canvas.target), buttons)
                    line += row
                for block in blocks:
                    line = canvas.write(block, (x, line), Color.QUIET if rows else Color.TEXT).bottom + gap
                y += height + pad
