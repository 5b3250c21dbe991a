"""What a screen is, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Protocol

import pygame

from tutor.course.activity import Link
from tutor.course.outline import Course
from tutor.language.locales import NAMES
from tutor.records.learner import Learner
from tutor.text import Text, Words
from tutor.ui.canvas import Canvas, Point
from tutor.ui.scrolling import Scroller
from tutor.ui.sound import Sound, Speaker
from tutor.ui.widgets import Button, draw_button, draw_segments, segments_width
from tutor.ui.worker import Worker


class Window(Protocol):
    course: Course
    learner: Learner
    worker: Worker
    speaker: Speaker

    @property
    def now(self) -> float: ...

    def back(self) -> None: ...

    def open(self, link: Link) -> None: ...

    def open_settings(self) -> None: ...

    def choose_language(self, code: str) -> None: ...

    def play(self, sound: Sound) -> None: ...

    def tell(self, notice: Text) -> None: ...


class Screen(ABC):
    """The pointer methods get only what no control has taken."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.scroller = Scroller()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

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
    size, gap = canvas.target, canvas.px(12)
    free = pygame.Rect(canvas.margin, (header_height(canvas) - size) // 2, canvas.width - 2 * canvas.margin, size)
    left, right = free.left, free.right
    if back is not None:
        draw_button(canvas, pygame.Rect(left, free.y, size, size), Button("back", None, "back", back))
        left += size + gap
    in_use = canvas.language.code
    codes = (in_use if in_use.startswith("pt") else window.learner.portuguese, "es")
    options = [
        Button(f"to-{code[:2]}", NAMES[code], None, partial(window.choose_language, code), size=17) for code in codes
    ]
    right -= segments_width(canvas, options)
    draw_segments(canvas, (right, free.y), options, f"to-{in_use[:2]}")
    if settings:
        right -= size + gap
        draw_button(
            canvas, pygame.Rect(right, free.y, size, size), Button("settings", None, "settings", window.open_settings)
        )
    if title is not None:
        block = canvas.fitted(title, 28, ((right - left) // 2, size), bold=True)
        left = canvas.write(block, (left, free.centery - block.height // 2)).right + 2 * gap
    return pygame.Rect(left, free.y, right - 2 * gap - left, size)
