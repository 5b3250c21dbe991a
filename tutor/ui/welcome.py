"""The first run: choosing a language, and whether to be read to."""

from collections.abc import Iterator
from functools import partial

import pygame

from tutor.language.labels import PRODUCT
from tutor.language.locales import LOCALES, full_name
from tutor.text import Text, Words, msg
from tutor.ui import art
from tutor.ui.canvas import Canvas
from tutor.ui.screen import Screen, Window
from tutor.ui.theme import Color
from tutor.ui.widgets import CHOSEN, PLAIN, PRIMARY, Button, draw_button, draw_row

_QUESTION = msg("Choose your language")


def language_buttons(canvas: Canvas, window: Window) -> list[Button]:
    """Every language with its variety, the one in use marked."""
    buttons = []
    for code in LOCALES:
        icon, style = ("yes", CHOSEN) if code == canvas.language.code else ("globe", PLAIN)
        buttons.append(Button(f"language-{code}", full_name(code), icon, partial(window.choose_language, code), style))
    return buttons


def preference_buttons(window: Window, name: str, *options: tuple[bool | str, Text, str]) -> list[Button]:
    """Each option is a value, its label and its icon."""
    buttons = []
    for value, label, icon in options:
        word = value if isinstance(value, str) else "on" if value else "off"
        style = CHOSEN if getattr(window.preferences, name) == value else PLAIN
        buttons.append(Button(f"{name}-{word}", label, icon, partial(window.prefer, name, value), style))
    return buttons


def voice_buttons(window: Window) -> list[Button]:
    return preference_buttons(
        window, "voice", (True, msg("Read aloud to me"), "speak"), (False, msg("I will read"), "book")
    )


class Welcome(Screen):
    # Someone who cannot see must be able to find the voice's own switch.
    always_speaks = True

    def speech(self) -> Iterator[Words]:
        yield from (PRODUCT, _QUESTION)

    def draw(self, canvas: Canvas) -> None:
        px, middle = canvas.px, canvas.width // 2
        banner = pygame.Rect(0, 0, min(px(900), canvas.width - 4 * canvas.margin), px(250))
        banner.midtop = middle, (canvas.height - px(600)) // 2
        canvas.box(banner, Color.BANNER, 20)
        for index, letter in enumerate("RNQKBP"):
            center = middle + px(96) * (index - 2.5), banner.y + px(72)
            art.centered(canvas.surface, art.piece(letter, px(96)), center)
        name = canvas.fitted(PRODUCT, 46, (banner.width, px(62)), bold=True)
        y = canvas.write(name, (middle, banner.y + px(128)), Color.ON_BANNER, center=True).bottom
        motto = canvas.fitted(msg("The rules of chess, one step at a time."), 22, (banner.width, px(40)))
        canvas.write(motto, (middle, y + px(2)), Color.ON_BANNER, center=True)
        question = canvas.fitted(_QUESTION, 26, (banner.width, px(44)), bold=True)
        y = canvas.write(question, (middle, banner.bottom + px(26)), center=True).bottom + px(16)
        draw_row(canvas, pygame.Rect(banner.x, y, banner.width, px(76)), language_buttons(canvas, self.window))
        voice = pygame.Rect(banner.x + banner.width // 8, y + px(94), banner.width * 3 // 4, px(62))
        draw_row(canvas, voice, voice_buttons(self.window))
        start = pygame.Rect(middle - px(140), voice.bottom + px(34), px(280), px(64))
        draw_button(canvas, start, Button("start", msg("Start"), "next", self.confirm, PRIMARY, 24))

    def confirm(self) -> None:
        self.window.choose_language(self.window.language.code)
        self.window.back()

    def escape(self) -> None:
        return
