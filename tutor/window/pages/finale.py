"""The end of a part, a lesson, a round or the exam: how it went, and where to go now."""

import pygame

from tutor.app.frames import Cue, Signal
from tutor.app.pages import Button, Finale
from tutor.window.board.foot import ONWARD_SIZE
from tutor.window.board.layout import arrange, onward_place
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.pages.activity import ActivityPainter
from tutor.window.widgets.buttons import button_width, draw_button, draw_row, in_rows
from tutor.window.widgets.confetti import SHOWER, draw_confetti
from tutor.window.widgets.guide import SLENDERNESS, draw_guide


class FinalePainter(ActivityPainter):
    page: Finale
    _shown_at = 0.0

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        if cue is Signal.PERFORM:
            self._shown_at = self.shell.clock()

    def tick(self) -> bool:
        return self.animates(self.shell.clock() - self._shown_at < SHOWER)

    def draw(self, canvas: Canvas) -> None:
        elapsed = self.shell.clock() - self._shown_at if canvas.preferences.motion else SHOWER
        gap, place, left = canvas.px(10), onward_place(canvas), arrange(canvas).geometry.left
        rows = _exit_rows(canvas, self.page.exits, place, left)
        # The buttons stay in view, and only the card scrolls.
        room = pygame.Rect(left, canvas.top, place.right - left, rows[0][0].top - gap - canvas.top)
        card = _Card(canvas, self.page, room)
        with self.scroller.view(canvas, pygame.Rect(0, room.y, canvas.width, room.height), card.height) as y:
            top = y + max(0, room.height - card.height) // 2
            card.draw(pygame.Rect(room.centerx - card.width // 2, top, card.width, card.height), elapsed)
        for rect, buttons in rows[:-1]:
            draw_row(canvas, rect, buttons)
        draw_button(canvas, rows[-1][0], self.page.exits[-1], ONWARD_SIZE)
        self.draw_top(canvas)
        if self.page.celebrates:
            draw_confetti(canvas, elapsed)


PAINTER = FinalePainter


def _exit_rows(
    canvas: Canvas, exits: tuple[Button, ...], place: pygame.Rect, left: int
) -> list[tuple[pygame.Rect, list[Button]]]:
    """From the top. The obvious exit is last, where Next was, and the others are beside it or else over it."""
    *others, onward = exits
    gap, width = canvas.px(10), place.right - left
    wide = min(width, max(place.width, button_width(canvas, onward, ONWARD_SIZE) + 2 * gap))
    last = pygame.Rect(place.right - wide, place.y, wide, place.height)
    beside = pygame.Rect(left, place.y, width - wide - gap, place.height)
    if others and sum(button_width(canvas, it) + gap for it in others) <= beside.width + gap:
        # None of them is wider than the obvious one.
        beside.width = min(beside.width, sum(max(canvas.px(240), button_width(canvas, it)) + gap for it in others))
        return [(beside, others), (last, [onward])]
    rows, stride = in_rows(canvas, others, width), canvas.row + gap
    above = [
        (pygame.Rect(left, place.y - (len(rows) - n) * stride, width, canvas.row), it) for n, it in enumerate(rows)
    ]
    return [*above, (last, [onward])]


class _Card:
    """As large as what it holds. The guide stands beside the words, which shrink a little for it. Where they need
    more room it gets smaller, and then goes."""

    _guide: int

    def __init__(self, canvas: Canvas, page: Finale, room: pygame.Rect) -> None:
        self._canvas, self._page = canvas, page
        self._pad = canvas.px(28 if room.height > canvas.px(440) and room.width > canvas.px(1000) else 16)
        tallest = min(canvas.px(340), room.width * 3 // 10, room.height - 2 * self._pad)
        guides = ((tallest, 23), (tallest, 20), (tallest * 3 // 5, 20), (tallest * 3 // 5, 18)) if page.guide else ()
        is_brief = not (page.recap or page.ideas or page.findings)
        tries = [
            *([(tallest if page.guide else 0, 30)] if is_brief else []),
            *guides,
            (0, 23),
            (0, 20),
            (0, 18),
            (0, 16),
        ]
        for self._guide, size in tries:
            self._lay_out(room, size)
            if self.height <= room.height:
                break

    def _lay_out(self, room: pygame.Rect, size: int) -> None:
        canvas, page, gap, pad = self._canvas, self._page, self._canvas.px(10), self._pad
        self._indent = self._guide and round(self._guide * (1 if page.celebrates else SLENDERNESS)) + pad
        inner = min(room.width - 2 * pad - self._indent, canvas.tx(1200 if page.findings else 780))
        self._star = canvas.px(92 if size > 20 else 64)
        self._stars = 0 if page.stars is None else self._star * 9 // 8
        self._title = canvas.block(page.heading, size * 1.7, inner, bold=True)
        self._note = canvas.block(page.note, size - 1, inner)
        self._lines = [canvas.block(words, size, inner - canvas.px(40)) for words in (*page.recap, *page.ideas)]
        words = self._stars + self._title.height + self._note.height + sum(it.height + gap for it in self._lines)
        words += gap if self._lines or page.findings else 0
        # Findings are one list, which goes on in another column only where it must.
        stride, count = canvas.target + canvas.px(6), len(page.findings)
        most = max(1, min(4, inner // canvas.tx(260)))
        across = next((n for n in range(1, most) if words + -(-count // n) * stride + 2 * pad <= room.height), most)
        down = -(-count // across)
        self._columns = [page.findings[first : first + down] for first in range(0, count, down or 1)]
        widest = max([canvas.tx(340), *(button_width(canvas, it, 18) + gap for it in page.findings)])
        self._column = min((inner + gap) // max(1, len(self._columns)), widest + gap)
        self._words = words + down * stride
        lines = (it.width + canvas.px(40) for it in self._lines)
        widths = self._title.width, self._note.width, self._column * len(self._columns) - gap, *lines
        self._inner = min(inner, max(canvas.px(340), *widths) + 2 * pad)
        self.width, self.height = self._indent + self._inner + 2 * pad, max(self._words, self._guide) + 2 * pad

    def draw(self, rect: pygame.Rect, elapsed: float) -> None:
        canvas, page, gap = self._canvas, self._page, self._canvas.px(10)
        canvas.box(rect, Color.CARD, 24, Color.STAR if page.celebrates else Color.EDGE)
        middle, y = rect.centerx + self._indent // 2, rect.centery - self._words // 2
        if page.guide and self._guide:
            x, height = rect.x + (self._pad + self._indent) // 2, self._guide
            if page.celebrates:
                canvas.icon("rays", (x, rect.centery), self._guide, Color.STAR)
                height = self._guide * 5 // 6
            draw_guide(canvas, page.guide, (x, rect.centery + height // 2), height, elapsed)
        if page.stars is not None:
            _draw_stars(canvas, (middle, y), self._star, page.stars, elapsed)
        y = canvas.write(self._title, (middle, y + self._stars), Color.ACTION, center=True).bottom
        y = canvas.write(self._note, (middle, y), Color.QUIET, center=True).bottom + 3 * gap // 2
        x = middle - (max((block.width for block in self._lines), default=0) + canvas.px(40)) // 2
        for index, block in enumerate(self._lines):
            y = self._draw_line(block, x, y, is_idea=index >= len(page.recap)) + gap
        x = middle - (self._column * len(self._columns) - gap) // 2
        for across, column in enumerate(self._columns):
            for down, finding in enumerate(column):
                corner = x + across * self._column, y + down * (canvas.target + canvas.px(6))
                draw_button(canvas, pygame.Rect(corner, (self._column - gap, canvas.target)), finding, 18, flush=True)

    def _draw_line(self, block: Block, x: int, y: int, *, is_idea: bool) -> int:
        """Only what has been done gets a tick."""
        canvas, px = self._canvas, self._canvas.px
        center = x + px(12), y + block.line_height // 2
        if is_idea or self._page.ticks:
            canvas.icon("hint" if is_idea else "yes", center, px(24), Color.MISS if is_idea else Color.ACTION)
        else:
            canvas.box(pygame.Rect(center[0] - px(4), center[1] - px(4), 2 * px(4), 2 * px(4)), Color.QUIET)
        return canvas.write(block, (x + px(40), y)).bottom


def _draw_stars(canvas: Canvas, top: tuple[int, int], size: int, earned: int, elapsed: float) -> None:
    for index in range(3):
        center = top[0] + (index - 1) * size * 1.09, top[1] + size * (0.42 if index == 1 else 0.52)
        if index < earned and (age := elapsed - 0.25 * index) > 0:
            # Few sizes, because each is rendered and kept.
            growth = 1 if age >= 0.3 else (0.5, 0.9, 1.2)[int(age * 10)]
            canvas.icon("prize", center, round(size * growth), Color.STAR)
        else:
            canvas.icon("star-to-come", center, size * 9 // 10, Color.DISABLED)
