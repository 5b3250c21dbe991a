"""What a screen is, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from tutor.course.activity import Activity, Link
from tutor.course.outline import Course
from tutor.language.language import Language
from tutor.language.locales import NAMES
from tutor.menus.library import Library
from tutor.records.learner import Learner
from tutor.records.preferences import Preferences
from tutor.text import Words, msg
from tutor.ui.canvas import Canvas, Point
from tutor.ui.narrator import Narrator
from tutor.ui.scrolling import Scroller
from tutor.ui.sound import Sound, Speaker
from tutor.ui.widgets import Button, draw_button, draw_segments, segments_width
from tutor.ui.worker import Worker

if TYPE_CHECKING:
    from tutor.ui.controls import Controls


class Window(Protocol):
    library: Library
    learner: Learner
    language: Language
    preferences: Preferences
    worker: Worker
    speaker: Speaker
    narrator: Narrator

    @property
    def course(self) -> Course: ...

    @property
    def now(self) -> float: ...

    @property
    def controls(self) -> "Controls": ...

    @property
    def screen(self) -> "Screen": ...

    def show(self, screen: "Screen") -> None: ...

    def become(self, learner: Learner, language: Language, *screens: "Screen") -> None: ...

    def launch(self, make: Callable[[], Activity]) -> None: ...

    def back(self) -> None: ...

    def open(self, link: Link) -> None: ...

    def open_settings(self) -> None: ...

    def open_keys(self) -> None: ...

    def choose_language(self, code: str) -> None: ...

    def prefer(self, name: str, value: object) -> None: ...

    def play(self, sound: Sound) -> None: ...

    def say(self, words: Iterable[Words], *, queue: bool = False) -> None: ...

    def say_again(self) -> None: ...

    def tell(self, *notice: Words) -> None: ...


class Screen(ABC):
    """The pointer methods get only what no control has taken."""

    always_speaks = False
    """Whether it names the focused control even while the voice is off."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.scroller = Scroller()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def speech(self) -> Iterator[Words]:
        """What is said when the screen appears, or is asked for again."""

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        """Says whether the screen has used the key."""
        return False

    def can_swipe(self, point: Point) -> bool:
        return self.scroller.scrolls_at(point)

    def tick(self) -> bool:
        """Advances any animation, and says whether to draw again."""
        return False

    def press(self, point: Point) -> None:
        return

    def drag(self, point: Point) -> bool:
        """Says whether to draw again."""
        return False

    def release(self, point: Point | None) -> None:
        """The point is None when the press is called off."""
        return

    def drop(self, path: Path) -> bool:
        """Says whether the screen has taken a file that was dropped on the window."""
        return False

    def write(self, text: str) -> None:
        """Text that has been typed, with its accents."""
        return

    def paste(self, text: str) -> None:
        """Text from the clipboard."""
        return

    def confirm(self) -> None:
        """Enter, with no control focused: the one obvious action."""
        return

    def escape(self) -> None:
        self.window.back()

    def leave(self) -> None:
        return


def header_height(canvas: Canvas) -> int:
    return canvas.target + 2 * (canvas.px(14) if canvas.height >= 680 else 8)


def draw_header(
    canvas: Canvas, window: Window, title: Words | None, back: Callable[[], None] | None, *, settings: bool = True
) -> pygame.Rect:
    """The top of every screen, with the switch of language. Gives the room that is left in its middle."""
    size, gap = canvas.target, canvas.px(12 if canvas.width >= 1000 else 8)
    top, left, right = (header_height(canvas) - size) // 2, canvas.margin, canvas.width - canvas.margin
    if back is not None:
        draw_button(canvas, pygame.Rect(left, top, size, size), Button("back", msg("Back"), "back", back, bare=True))
        left += size + gap
    in_use, short = canvas.language.code, canvas.width < canvas.tx(900)
    options = []
    for code in (in_use if in_use.startswith("pt") else window.learner.portuguese, "es"):
        label = code[:2].upper() if short else NAMES[code]
        options.append(Button(f"to-{code[:2]}", label, None, partial(window.choose_language, code), size=17))
    buttons = [Button("settings", msg("Settings"), "settings", window.open_settings, bare=True)] * settings
    if back is not None or window.preferences.voice:
        buttons.insert(0, Button("say", msg("Say it again"), "speak", window.say_again, bare=True))
    right -= segments_width(canvas, options) + len(buttons) * (size + gap)
    for index, button in enumerate(buttons):
        draw_button(canvas, pygame.Rect(right + index * (size + gap), top, size, size), button)
    draw_segments(canvas, (right + len(buttons) * (size + gap), top), options, f"to-{in_use[:2]}")
    if title is not None:
        block = canvas.fitted(title, 28, ((right - left) * 3 // 5, size), bold=True)
        left = canvas.write(block, (left, top + (size - block.height) // 2)).right + 2 * gap
    return pygame.Rect(left, top, right - 2 * gap - left, size)
