"""How far a long job has come. It lies over the page, which can do nothing meanwhile."""

import pygame

from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.pictures import draw_bar


def draw_headway(canvas: Canvas, words: str, share: float | None) -> None:
    pad, width = canvas.px(24), min(canvas.tx(560), canvas.width - 2 * canvas.margin)
    block = canvas.fitted(words, 22, (width - 2 * pad, canvas.height // 4))
    below = 0 if share is None else canvas.px(32)
    card = pygame.Rect(0, 0, width, block.height + below + 2 * pad)
    card.center = canvas.width // 2, canvas.height // 2
    canvas.dim(pygame.Rect((0, 0), canvas.size))
    canvas.box(card, Color.ACTION_GROUND, 18, Color.ACTION)
    canvas.write(block, (card.x + pad, card.y + pad))
    if share is not None:
        bar = pygame.Rect(card.x + pad, card.bottom - pad - below // 2, width - 2 * pad, below // 2)
        draw_bar(canvas, bar, share, Color.ACTION_EDGE)
