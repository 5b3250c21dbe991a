"""The bubble with what the guide says."""

from typing import NamedTuple

import pygame

from tutor.app.boards import Remark
from tutor.window.board.exhibits import Slab
from tutor.window.drawing.canvas import SMALLEST_TARGET, Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import button_width, draw_row, in_rows
from tutor.window.widgets.pictures import draw_stars

_BUTTON_SIZE = 18


class Look(NamedTuple):
    icon: str
    ink: Color
    ground: Color
    edge: Color


LOOKS = {
    "success": Look("yes", Color.ACTION, Color.ACTION_GROUND, Color.ACTION_EDGE),
    "refusal": Look("no", Color.REFUSAL, Color.REFUSAL_GROUND, Color.REFUSAL_EDGE),
    "miss": Look("miss", Color.MISS, Color.MISS_GROUND, Color.MISS_EDGE),
    "hint": Look("hint", Color.GUIDE, Color.GUIDE_GROUND, Color.GUIDE_EDGE),
    "note": Look("note", Color.GUIDE, Color.GUIDE_GROUND, Color.GUIDE_EDGE),
    "victory": Look("prize", Color.ACTION, Color.ACTION_GROUND, Color.STAR),
}


def look_of(remark: Remark) -> Look:
    return LOOKS["victory" if remark.celebrates else remark.tone]


def bubble_part(canvas: Canvas, remark: Remark, width: int, pad: int, size: int) -> Slab:
    look, inner, gap, top = look_of(remark), width - 2 * pad, pad // 4, pad * 3 // 4
    title_size = size * 1.4 if remark.celebrates else max(size - 2, min(size + 2, 19))
    icon, star = canvas.type_size(title_size) * 9 // 8, canvas.px(26 if pad < canvas.px(20) else 34)
    indent, stars = icon + canvas.px(10), round(star * 3.2) if remark.stars else 0
    title = canvas.block(remark.title, title_size, inner - indent - stars, bold=True)
    head = max(title.height, star if stars else 0)
    small = max(min(size, 17), size * 0.85)
    text, more = canvas.block(remark.text, size, inner), canvas.block(remark.more, small, inner)
    tip = canvas.block(remark.help, small, inner - indent, bold=not remark.text)
    rows = in_rows(canvas, remark.buttons, inner, _BUTTON_SIZE)
    button = canvas.target if pad >= canvas.px(15) else max(SMALLEST_TARGET, canvas.px(54))
    heights = (head, text.height, more.height, tip.height, *[button + gap] * len(rows))

    def draw(rect: pygame.Rect) -> None:
        canvas.box(rect, look.ground, 20, look.edge)
        x, y = rect.x + pad, rect.y + top
        if head:
            canvas.icon(look.icon, (x + icon / 2, y + head / 2), icon, Color.STAR if remark.celebrates else look.ink)
            canvas.write(title, (x + indent, y + (head - title.height) // 2), look.ink)
            if stars:
                draw_stars(canvas, (rect.right - pad - stars, y + (head - star) // 2), star, remark.stars)
            y += head + gap
        for block in (text, more):
            y = canvas.write(block, (x, y)).bottom + gap if block.height else y
        if tip.height:
            canvas.icon("hint", (x + icon / 2, y + tip.line_height / 2), min(icon, tip.line_height), Color.GUIDE)
            y = canvas.write(tip, (x + indent, y), Color.GUIDE).bottom + gap
        for row in rows:
            wide = len(row) * (max(button_width(canvas, it, _BUTTON_SIZE) for it in row) + canvas.px(16))
            draw_row(canvas, pygame.Rect(x, y + gap, min(inner, wide), button), row, _BUTTON_SIZE)
            y += button + 2 * gap

    return Slab(2 * top + sum(height + gap for height in heights if height) - gap, draw)
