"""What the panel can show besides words: a counter, a balance, and a game's score."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from tutor.app.boards import Meter, MoveList, Scales
from tutor.app.pages import Button
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import draw_button
from tutor.window.widgets.pictures import draw_bar

_BY_VALUE = "KQRBNP"


class Slab(NamedTuple):
    """A piece of the panel that knows its height before it is placed."""

    height: int
    draw: Callable[[pygame.Rect], None]


def meter_part(canvas: Canvas, meter: Meter, width: int) -> Slab:
    pad, disc = canvas.px(14), canvas.tx(17) * 2
    label = canvas.block(meter.label, 24 if meter.is_notation else 17, width - 2 * pad, bold=meter.is_notation)

    def draw(rect: pygame.Rect) -> None:
        canvas.box(rect, Color.WELL)
        y = canvas.write(label, (rect.centerx, rect.y + pad * 2 // 3), center=True).bottom + canvas.px(4)
        ink = Color.REFUSAL if meter.reached >= meter.limit else Color.ACTION
        if meter.limit > 5:
            count = canvas.block(f"{meter.reached} / {meter.limit}", 24, bold=True)
            canvas.write(count, (rect.right - pad - count.width, y + (disc - count.height) // 2), ink)
            bar = pygame.Rect(rect.x + pad, y + disc // 3, rect.width - 3 * pad - canvas.tx(90), disc // 3)
            draw_bar(canvas, bar, min(1, meter.reached / meter.limit), Color.CARD)
            return
        for index in range(meter.limit):
            place = pygame.Rect(0, y, disc, disc)
            place.centerx = rect.centerx + round((index - (meter.limit - 1) / 2) * (disc + pad))
            reached = index < meter.reached
            canvas.box(place, ink if reached else Color.CARD, 99)
            number = canvas.block(str(index + 1), 20, bold=True)
            corner = place.centerx, place.centery - number.height // 2
            canvas.write(number, corner, Color.ON_ACTION if reached else Color.QUIET, center=True)

    return Slab(label.height + (disc + canvas.px(4) if meter.limit else 0) + pad * 4 // 3, draw)


def scales_part(canvas: Canvas, scales: Scales, width: int, *, is_low: bool) -> Slab:
    weights = scales.weights or (0, 0)
    lean = max(-2, min(2, weights[0] - weights[1]))
    height = min(canvas.px(170), width * (3 if is_low else 4) // 10)
    drop = math.copysign(height * (0.04 + 0.025 * abs(lean)), lean) if lean else 0.0

    def draw(rect: pygame.Rect) -> None:
        canvas.card(rect, Color.PIECE_GROUND)
        colors = canvas.color(Color.GOOD_MARK), canvas.color(Color.STAR)
        canvas.put(_scales(width, height, round(drop), *colors), rect)
        for side, pan, weight in zip((-1, 1), scales.pans, weights, strict=True):
            x, y = rect.centerx + side * width * 0.25, rect.y + height * 0.5 - side * drop
            size = min(round(height * 0.42), round(width * 0.42 / (0.62 * len(pan) + 0.38)))
            for index, piece in enumerate(pan):
                center = x + (index - (len(pan) - 1) / 2) * size * 0.62, y - size * 0.4
                canvas.centered(art.piece(piece, size), center)
            if scales.weights:
                number = canvas.block(str(weight), 22, bold=True)
                canvas.write(
                    number, (round(x + side * width * 0.11), round(y + height * 0.08)), Color.GOOD_MARK, center=True
                )

    return Slab(height, draw)


@kept
def _scales(width: int, height: int, drop: int, metal: str, pivot: str) -> pygame.Surface:
    middle, arm, pan, top, beam = width / 2, width * 0.25, width * 0.21, height * 0.5, height * 0.72
    pans = "".join(
        f"M{middle + side * arm - pan} {top - side * drop}h{2 * pan}m{-pan} 0v{beam - top}" for side in (-1, 1)
    )
    return art.render(
        f'<path d="M{middle} {beam}l{height * 0.16} {height * 0.2}h{-height * 0.32}z" fill="{pivot}"/>'
        f'<path d="{pans}M{middle - arm} {beam + drop}L{middle + arm} {beam - drop}" fill="none" '
        f'stroke="{metal}" stroke-width="{height / 28}" stroke-linecap="round"/>',
        width,
        height,
    )


def moves_part(canvas: Canvas, score: MoveList, steps: tuple[str, str], rows: int) -> Slab:
    """The captured pieces, and ``rows`` lines of moves round the one in view, with buttons to step through them."""
    px, line, taken = canvas.px, canvas.tx(30), canvas.px(30) if score.captured else 0
    offset = score.first_ply % 2
    lines = -(-(len(score.moves) + offset) // 2)
    first = max(0, min(lines - rows, (score.shown + offset - 1) // 2 - rows // 2))
    height = max(canvas.target, rows * line) + px(16)

    def draw(rect: pygame.Rect) -> None:
        canvas.card(rect)
        _draw_captured(canvas, pygame.Rect(rect.x + px(10), rect.y + px(6), rect.width - px(20), taken), score.captured)
        body = pygame.Rect(rect.x + px(8), rect.y + taken + px(8), rect.width - px(16), height - px(16))
        ends = (body.x, "back", score.shown > 0), (body.right - canvas.target, "next", score.shown < len(score.moves))
        for label, (x, name, enabled) in zip(steps, ends, strict=True):
            place = pygame.Rect(x, body.centery - canvas.target // 2, canvas.target, canvas.target)
            draw_button(canvas, place, Button(f"move-{name}", label, name, enabled=enabled, bare=True))
        width = min(px(300), body.width - 2 * canvas.target - px(12))
        left, column = body.centerx - width // 2, (width - px(42)) // 2
        for index, san in enumerate(score.moves):
            row, side = divmod(index + offset, 2)
            if first <= row < first + rows:
                cell = pygame.Rect(left + px(42) + side * column, body.y + (row - first) * line, column, line)
                if side == 0 or index == 0:
                    canvas.write(
                        canvas.block(f"{score.first_ply // 2 + row + 1}.", 17), (left, cell.y + px(4)), Color.QUIET
                    )
                canvas.control(f"move-{index + 1}", cell, san)
                current = index + 1 == score.shown
                edge = Color.GUIDE_MARK if index + 1 in score.repeated else None
                if current or edge:
                    canvas.box(cell, Color.SELECTED if current else Color.CARD, 8, edge)
                block = canvas.block(san, 19, bold=current)
                canvas.write(
                    block,
                    (cell.centerx, cell.centery - block.height // 2),
                    Color.INK if current else Color.TEXT,
                    center=True,
                )

    return Slab(taken + height, draw)


def _draw_captured(canvas: Canvas, rect: pygame.Rect, captured: tuple[str, ...]) -> None:
    """Black's losses from the left, and White's from the right."""
    if captured:
        canvas.box(rect, Color.PIECE_GROUND, 8)
    stride = min(rect.height * 0.6, (rect.width - 2 * rect.height) / max(1, len(captured)))
    for order, start, direction in ((_BY_VALUE.lower(), rect.left, 1), (_BY_VALUE, rect.right, -1)):
        pieces = sorted((piece for piece in captured if piece in order), key=order.index)
        for index, piece in enumerate(pieces):
            center = start + direction * (rect.height / 2 + index * stride), rect.centery
            canvas.centered(art.piece(piece, rect.height), center)
