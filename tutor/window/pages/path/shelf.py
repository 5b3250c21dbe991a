"""The shelf of trophies. One that is not won yet is an outline."""

import re
from collections.abc import Sequence

import pygame

from tutor.app.pages import Card
from tutor.app.paths import Trophies
from tutor.resources import ASSETS
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color
from tutor.window.drawing.tones import WOOD
from tutor.window.drawing.typeset import Block
from tutor.window.pages.painter import Painter
from tutor.window.widgets.header import draw_header

_SIDE = 120
"""Of a trophy's drawing, and of an opponent's."""


class ShelfPainter(Painter):
    page: Trophies

    def draw(self, canvas: Canvas) -> None:
        px, free, gap = canvas.px, draw_header(canvas), canvas.px(10)
        tally = canvas.fitted(self.page.tally, 18, free.size)
        canvas.write(tally, (free.x, free.centery - tally.height // 2), Color.QUIET)
        heading, picture, plank = canvas.tx(33), px(92), px(12)
        most = max(1, canvas.inner // canvas.tx(150))
        rows: list[tuple[str, int, list[tuple[Card, Block, Block]]]] = []
        for title, cards in ((it.title, it.cards) for it in self.page.shelves):
            across = -(-len(cards) // -(-len(cards) // most))
            wide = (canvas.inner - 2 * gap) // across
            for first in range(0, len(cards), across):
                row = [(it, *_labels(canvas, it, wide - gap, self.page.new)) for it in cards[first : first + across]]
                rows.append(("" if first else title, wide, row))
        tall = [
            (heading if title else gap) + picture + plank + px(14) + max(it[1].height + it[2].height for it in row)
            for title, _, row in rows
        ]
        with self.scroller.view(canvas, canvas.below(canvas.top), sum(tall) + gap * len(rows)) as y:
            for (title, wide, row), height in zip(rows, tall, strict=True):
                canvas.card(card := pygame.Rect(canvas.margin, y, canvas.inner, height))
                if title:
                    canvas.write(canvas.block(title, 17, bold=True), (card.x + px(18), y + px(8)), Color.QUIET)
                top = y + (heading if title else gap)
                left = card.centerx - wide * len(row) // 2
                places = [pygame.Rect(left + at * wide, top, wide, card.bottom - top - px(6)) for at in range(len(row))]
                for (it, _, _), place in zip(row, places, strict=True):
                    canvas.control(it.button.id, place.inflate(-gap, 0), *it.spoken)
                board = pygame.Rect(card.x + px(14), top + picture - px(1), card.width - px(28), plank)
                light, dark = WOOD[canvas.preferences.theme]
                canvas.fill(board, dark, px(5))
                canvas.fill(pygame.Rect(board.topleft, (board.width, plank * 2 // 3)), light, px(4))
                for (it, name, note), place in zip(row, places, strict=True):
                    _draw_place(
                        canvas, pygame.Rect(place.centerx - picture // 2, top, picture, picture), it, name, note
                    )
                y += height + gap


PAINTER = ShelfPainter


def _labels(canvas: Canvas, card: Card, width: int, new: str) -> tuple[Block, Block]:
    note = new if card.button.emphasis == "gold" else card.note
    return canvas.block(card.button.label, 17, width, bold=True), canvas.block(note, 14, width)


def _draw_place(canvas: Canvas, rect: pygame.Rect, card: Card, name: Block, note: Block) -> None:
    px, emphasis = canvas.px, card.button.emphasis
    if emphasis == "gold":
        for x, y, size in ((-0.68, 0.2, 22), (0.7, 0.32, 18), (-0.62, 0.66, 13), (0.62, 0.02, 12), (0.64, 0.74, 13)):
            canvas.icon("prize", (rect.centerx + x * rect.width, rect.y + y * rect.height), px(size), Color.STAR)
    draw_trophy(canvas, rect, card.picture, is_won=emphasis != "plain")
    ink = Color.QUIET if emphasis == "plain" else Color.TEXT
    y = canvas.write(name, (rect.centerx, rect.bottom + px(16)), ink, center=True).bottom
    canvas.write(note, (rect.centerx, y), Color.QUIET if emphasis == "plain" else Color.ACTION, center=True)


def draw_trophy(canvas: Canvas, rect: pygame.Rect, picture: Sequence[str], *, is_won: bool) -> None:
    outline = None if is_won else (canvas.color(Color.CARD), canvas.color(Color.DISABLED))
    canvas.put(_trophy(tuple(picture), rect.height, outline), rect)


@kept
def _trophy(picture: tuple[str, ...], size: int, outline: tuple[str, str] | None) -> pygame.Surface:
    """``outline`` is the colour of every fill and that of every line."""
    body = _shapes("trophies", picture[0])
    for figure in picture[1:]:
        body += f'<g transform="translate(30 19) scale(.5)">{_shapes("figures", figure)}</g>'
    if outline is not None:
        ground, line = outline
        body = re.sub('stroke="#[^"]*"', f'stroke="{line}"', body)
        # Eyes and the like have no line round them, and would be lost.
        body = re.sub('fill="(#[^"]*)"', lambda it: f'fill="{line if it[1] == "#22303C" else ground}"', body)
    return art.render(f'<g transform="scale({size / _SIDE})">{body}</g>', size, size)


def _shapes(folder: str, name: str) -> str:
    return (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8").partition(">")[2].rpartition("</svg>")[0]
