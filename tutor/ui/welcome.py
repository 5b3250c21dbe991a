"""The first run: choosing a language."""

from functools import partial

import chess
import pygame

from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.language.locales import LOCALES, full_name
from tutor.text import msg
from tutor.ui import art, theme
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, Window
from tutor.ui.widgets import CHOSEN, PLAIN, PRIMARY, Button, draw_button, draw_row


def language_buttons(canvas: Canvas, window: Window) -> list[Button]:
    """Every language with its variety, the one in use marked."""
    buttons = []
    for code in LOCALES:
        chosen = code == canvas.language.code
        action = partial(window.choose_language, code)
        buttons.append(
            Button(
                f"language-{code}", full_name(code), "yes" if chosen else "globe", action, CHOSEN if chosen else PLAIN
            )
        )
    return buttons


class Welcome(Screen):
    def __init__(self, window: Window, language: Language) -> None:
        super().__init__(window)
        self._code = language.code

    def draw(self, canvas: Canvas) -> None:
        px, middle = canvas.px, canvas.width // 2
        self._code = canvas.language.code
        banner = pygame.Rect(0, 0, min(px(900), canvas.width - 4 * canvas.margin), px(270))
        banner.midtop = middle, (canvas.height - px(560)) // 2
        canvas.box(banner, theme.ACTION, 20)
        for index, letter in enumerate("RNQKBP"):
            center = middle + px(96) * (index - 2.5), banner.y + px(80)
            art.centered(canvas.surface, art.piece(chess.Piece.from_symbol(letter), px(96)), center)
        y = canvas.write(
            canvas.block(PRODUCT, 46, bold=True), (middle, banner.y + px(140)), theme.ON_ACTION, center=True
        ).bottom
        motto = canvas.block(msg("The rules of chess, one step at a time."), 22, banner.width)
        canvas.write(motto, (middle, y + px(4)), theme.ON_ACTION, center=True)
        question = canvas.block(msg("Choose your language"), 26, bold=True)
        y = canvas.write(question, (middle, banner.bottom + px(32)), center=True).bottom + px(20)
        draw_row(canvas, pygame.Rect(banner.x, y, banner.width, px(84)), language_buttons(canvas, self.window))
        start = pygame.Rect(middle - px(140), y + px(84 + 36), px(280), px(64))
        draw_button(canvas, start, Button("start", msg("Start"), "next", self.confirm, PRIMARY, 24))

    def confirm(self) -> None:
        self.window.choose_language(self._code)
        self.window.back()

    def escape(self) -> None:
        return
