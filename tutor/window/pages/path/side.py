"""The cards beside the landscape: today's button, and the ladder from pawn to queen."""

import pygame

from tutor.app.pages import Button
from tutor.app.paths import Ladder, Rung, Today
from tutor.window.drawing import art
from tutor.window.drawing.canvas import SMALLEST_TARGET, Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.pages.path.stops import draw_tick
from tutor.window.widgets.buttons import button_width, draw_button, offer
from tutor.window.widgets.pictures import cut


class TodayCard:
    """Measured for a width: as a card in a column, or as a bar under the landscape."""

    def __init__(self, canvas: Canvas, today: Today, width: int, *, is_bar: bool) -> None:
        px, pad, count = canvas.px, canvas.px(18), len(today.others)
        self._canvas, self._today, self._is_bar = canvas, today, is_bar
        aside, button = max(SMALLEST_TARGET, canvas.tx(42)), button_width(canvas, today.button, 20) + px(8)
        left = width - 2 * pad - (button + px(8) if is_bar else 0)
        wide = left * 9 // 20 if is_bar and count else 0
        self._room = room = left - wide
        self._lead, self._line = (
            _on_a_line(canvas, today.lead, 16, room),
            _on_a_line(canvas, today.line, 26, room, True),
        )
        words = self._lead.height + max(self._line.height, canvas.tx(34)) + (px(18) if today.parts[1:] else 0)
        if is_bar:
            self.height = max(words, count * aside, canvas.row) + 2 * px(10)
            self._top = (self.height - words) // 2
            self._button = pygame.Rect(width - px(12) - button, (self.height - canvas.row) // 2, button, canvas.row)
            self._aside = pygame.Rect(self._button.x - px(8) - wide, (self.height - count * aside) // 2, wide, aside)
        else:
            self._top = px(14)
            self._button = pygame.Rect(pad, self._top + words + px(8), room, canvas.row)
            self._aside = pygame.Rect(pad, self._button.bottom + px(6), room, aside)
            self.height = self._aside.y + count * aside + px(10 if count else 14)

    def draw(self, rect: pygame.Rect) -> None:
        canvas, today, x = self._canvas, self._today, rect.x + self._canvas.px(18)
        canvas.card(rect)
        y = canvas.write(self._lead, (x, rect.y + self._top), Color.QUIET).bottom
        high = max(self._line.height, canvas.tx(34))
        canvas.write(self._line, (x, y + (high - self._line.height) // 2))
        if today.parts[1:]:
            _draw_parts(canvas, pygame.Rect(x, y + high, self._room, canvas.px(18)), today)
        size, spoken = 20 if self._is_bar else 22, f"{today.lead}. {today.line}"
        draw_button(canvas, self._button.move(rect.topleft), today.button, size, spoken)
        for index, other in enumerate(today.others):
            place = self._aside.move(rect.x, rect.y + index * self._aside.height)
            if other.emphasis == "plain":
                draw_button(canvas, place, other, 16)
            else:
                _draw_aside(canvas, place, other)


def _on_a_line(canvas: Canvas, text: str, size: int, width: int, bold: bool = False) -> Block:
    """Somewhat smaller if that keeps it on one line, and else on two."""
    for smaller in range(size, size * 3 // 4 - 1, -2):
        if not (block := canvas.block(text, smaller, width, bold=bold)).lines[1:]:
            return block
    return cut(canvas, text, size * 3 // 4, width, 2, bold=bold)


def _draw_parts(canvas: Canvas, rect: pygame.Rect, today: Today) -> None:
    gap = canvas.px(5)
    stride = (rect.width + gap) // len(today.parts)
    for index, is_done in enumerate(today.parts):
        color = Color.STAR if index == today.part else Color.ACTION if is_done else Color.EMPTY
        pip = pygame.Rect(0, 0, max(2, stride - gap), canvas.px(14 if index == today.part else 9))
        pip.midleft = rect.x + index * stride, rect.centery + 1
        canvas.box(pip, color)


def _draw_aside(canvas: Canvas, rect: pygame.Rect, button: Button) -> None:
    """What follows today's button is quieter than a button, so that there is one obvious thing to do."""
    icon, pad = canvas.tx(20), canvas.px(8)
    offer(canvas, rect, button)
    canvas.box(rect.inflate(0, -4), canvas.shade(button.id, Color.CARD, Color.HOVER, Color.PRESSED), 10)
    canvas.icon(button.icon or "next", (rect.x + pad + icon // 2, rect.centery), icon, Color.ACTION)
    block = cut(canvas, button.label, 16, rect.width - icon - 2 * pad, 2, bold=True)
    canvas.write(block, (rect.x + icon + 2 * pad, rect.centery - block.height // 2), Color.ACTION)


def ladder_height(canvas: Canvas, ladder: Ladder) -> int:
    """The least, which leaves out its title."""
    return len(ladder.rungs) * SMALLEST_TARGET + 2 * canvas.px(10)


def draw_ladder(canvas: Canvas, rect: pygame.Rect, ladder: Ladder, pawn: str | None, risen: float) -> None:
    """In a narrow place the squares have no names. ``risen`` is how much of the pawn's move is over, from 0 to 1."""
    px, rungs = canvas.px, _fitting(ladder, (rect.height - 2 * canvas.px(10)) // SMALLEST_TARGET)
    canvas.card(rect)
    is_named = rect.width > px(200)
    inner = rect.inflate(-2 * px(14 if is_named else 10), -2 * px(10))
    if is_named and inner.height - canvas.tx(32) >= len(rungs) * SMALLEST_TARGET:
        title = canvas.fitted(ladder.title, 19, (inner.width - px(4), canvas.tx(30)), bold=True)
        canvas.write(title, (inner.x + px(4), inner.y + px(2)))
        inner = pygame.Rect(inner.x, inner.y + canvas.tx(32), inner.width, inner.height - canvas.tx(32))
    side = min(inner.height // len(rungs), inner.width, max(SMALLEST_TARGET, px(64)))
    bottom = inner.centery + side * len(rungs) // 2
    left = inner.x + px(4) if is_named else inner.centerx - side // 2

    def square(rank: float) -> pygame.Rect:
        return pygame.Rect(left, bottom - round((rank - rungs[0].rank + 1) * side), side, side)

    rows = [square(it.rank).union((left, square(it.rank).y, inner.right - left if is_named else 1, 1)) for it in rungs]
    # A focus ring would cover its neighbours, so all are offered before any is drawn.
    for rung, row in zip(rungs, rows, strict=True):
        canvas.control(rung.button.id, row, *rung.spoken, canvas.frame.phrases.chosen * _is_chosen(rung))
    for rung, row in zip(rungs, rows, strict=True):
        _draw_rung(canvas, row, rung, ladder)
    start = ladder.rose_from or ladder.rank
    if rungs[0].rank <= ladder.rank <= rungs[-1].rank:
        place = square(max(rungs[0].rank, start + (ladder.rank - start) * risen))
        if ladder.is_queen and risen == 1:
            picture = art.piece("Q", side)
        else:
            picture = art.piece("P", side) if pawn is None else art.figure(pawn, side - px(3))
        canvas.centered(picture, place.center)


def _is_chosen(rung: Rung) -> bool:
    return rung.button.emphasis == "chosen"


def _fitting(ladder: Ladder, most: int) -> tuple[Rung, ...]:
    """While a notice takes some of a small window, those round the one in view."""
    chosen = next(index for index, it in enumerate(ladder.rungs) if _is_chosen(it))
    first = max(0, min(chosen - most // 2, len(ladder.rungs) - most))
    return ladder.rungs[first : first + max(1, most)]


def _draw_rung(canvas: Canvas, row: pygame.Rect, rung: Rung, ladder: Ladder) -> None:
    px, name, is_chosen = canvas.px, rung.button.id, _is_chosen(rung)
    square, is_named = pygame.Rect(row.topleft, (row.height, row.height)), row.width > row.height
    ground = Color.DARK_SQUARE if rung.rank % 2 else Color.LIGHT_SQUARE
    if rung.rank == ladder.rank and ladder.rose_from:
        ground = Color.STAR
    if is_named:
        shade = Color.ACTION_GROUND if is_chosen else canvas.shade(name, Color.CARD, Color.HOVER, Color.PRESSED)
        if shade is not Color.CARD:
            canvas.box(row, shade, 10)
        room = row.width - square.width - px(14), row.height
        block = canvas.fitted(rung.button.label, 17 if is_chosen else 16, room, bold=is_chosen)
        ink = Color.TEXT if is_chosen else Color.QUIET
        canvas.write(block, (square.right + px(12), row.centery - block.height // 2), ink)
    else:
        ground = canvas.shade(name, ground, Color.SELECTED, Color.SELECTED)
    edge = px(4) if is_chosen and not is_named else 1 if canvas.preferences.theme == "contrast" else 0
    if edge:
        canvas.box(square, Color.GOOD_MARK, 0)
    canvas.box(square.inflate(-2 * edge, -2 * edge), ground, 0)
    if rung.rank == ladder.rank:
        return
    if rung.is_finished:
        draw_tick(canvas, square.center)
    elif rung is ladder.rungs[-1]:
        canvas.centered(art.piece("Q", square.width - px(6)), square.center, 0.5)
    elif rung.rank == 1:
        canvas.icon("people", square.center, square.width * 3 // 5, Color.INK)
    elif not is_named:
        number = canvas.block(str(rung.rank - 1), 17, bold=True)
        canvas.write(number, (square.centerx, square.centery - number.height // 2), Color.INK, center=True)
