"""A line of typed text. A screen has at most one, so typing needs no focus."""

import unicodedata
from collections.abc import Callable

import pygame

from tutor.text import Prose, Words
from tutor.ui.canvas import Canvas
from tutor.ui.controls import ENTER
from tutor.ui.screen import Window
from tutor.ui.theme import Color

FIELD = "field"


class Field:
    def __init__(self, label: Words, text: str = "", *, longest: int) -> None:
        self._label, self.text, self._longest = label, text, longest

    def write(self, window: Window, text: str) -> None:
        """A space that has pressed a button is not text."""
        if text == " " and window.controls.attention.focused not in (None, FIELD):
            return
        text = "".join(it if it.isprintable() else " " for it in text)
        self.text = unicodedata.normalize("NFC", self.text + text).lstrip()[: self._longest]
        window.controls.focus(FIELD)
        window.say([Prose(text)])

    def erase(self) -> None:
        self.text = self.text[:-1]

    def key(self, event: pygame.event.Event, focused: str | None, confirm: Callable[[], None]) -> bool:
        if event.key == pygame.K_BACKSPACE:
            words = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
            self.text = self.text[: self.text.rstrip().rfind(" ") + 1] if words else self.text[:-1]
            return True
        if focused in (None, FIELD) and event.key in ENTER:
            confirm()
            return True
        return focused in (None, FIELD) and event.key == pygame.K_SPACE

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        # A tap brings up the on-screen keyboard, where the system has one.
        canvas.control(FIELD, rect, pygame.key.start_text_input, spoken=(self._label, self.text))
        canvas.box(rect, Color.CARD, 12, Color.ACTION)
        pad, shown = canvas.px(16), self.text.replace("**", "*")
        while (block := canvas.block(shown, 24)).width > rect.width - 3 * pad:
            shown = shown[1:]
        if shown:
            canvas.write(block, (rect.x + pad, rect.centery - block.height // 2))
        else:
            hint = canvas.block(self._label, 24)
            canvas.write(hint, (rect.x + pad + canvas.px(6), rect.centery - hint.height // 2), Color.QUIET)
        x = rect.x + pad + block.width + canvas.tx(7) * shown.endswith(" ")
        canvas.box(pygame.Rect(x, rect.y + rect.height // 5, canvas.px(2), rect.height * 3 // 5), Color.ACTION, 0)
