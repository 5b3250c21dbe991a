"""Decides what the voice says, and when."""

from collections.abc import Iterable

from tutor.language.language import Language
from tutor.text import Words
from tutor.ui.canvas import Control
from tutor.ui.voice import Voice


class Narrator:
    def __init__(self) -> None:
        self.voice = Voice()
        self.is_on = False

    def say(
        self, language: Language, words: Iterable[Words | str], *, queue: bool = False, asked: bool = False
    ) -> None:
        """What is ``asked`` for is said even while the voice is off."""
        if (self.is_on or asked) and (sentences := [it if isinstance(it, str) else language.say(it) for it in words]):
            self.voice.say(sentences, language.code, queue=queue)

    def announce(self, language: Language, control: Control, *, by_keyboard: bool, asked: bool) -> None:
        """A passing pointer names a control only in a silence, so that it never cuts the task short."""
        if by_keyboard or not self.voice.is_speaking:
            self.say(language, control.spoken, asked=asked and by_keyboard)
