"""What a painter is, and what it may ask of the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import pygame

from tutor.app.frames import Cue, Frame, Signal
from tutor.app.intents import Clipboard, Go, Intent, Press
from tutor.app.pages import Button
from tutor.text import alphabetical
from tutor.window.drawing.canvas import Attention, Canvas, Point
from tutor.window.system.audio import Audio
from tutor.window.widgets.scrolling import Scroller

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Shell(ABC):
    frame: Frame
    audio: Audio
    clock: Callable[[], float]
    """It gives seconds."""
    attention: Attention
    notice: str
    by_keyboard: bool
    """Whether the last thing used was the keyboard."""
    is_waiting: bool
    """For the answer to an intent."""

    @abstractmethod
    def in_turn(self, deed: Callable[[], None]) -> None:
        """Now, or once the application has answered."""

    @abstractmethod
    def send(self, intent: Intent, patience: float = 0.008) -> None:
        """Most answers come within ``patience`` seconds, and then show in the frame of the click."""

    @abstractmethod
    def send_when_drawn(self, intent: Intent) -> None:
        """After the next frame, which so does not share the interpreter with the application. Call it `in_turn`."""

    @abstractmethod
    def is_showing(self, painter: "Painter") -> bool: ...

    def focus(self, name: str | None) -> None:
        self.attention = self.attention._replace(focused=name)

    def say(self, *sentences: str, queue: bool = False, asked: bool = False) -> None:
        """What is ``asked`` for is said even while the voice is off."""
        if sentences and (asked or self.frame.preferences.voice):
            self.audio.voice.say(sentences, self.frame.language, queue=queue)


class Painter(ABC):
    """Draws one open screen, and keeps what only the window knows of it. The pointer methods get only what no control
    has taken."""

    always_speaks = False
    """Whether it names the focused control even while the voice is off."""
    places_notice = False
    """Whether it finds room for the notice itself. Else the page is made shorter for it."""

    def __init__(self, shell: Shell, page: Any) -> None:
        self.shell, self.page, self.scroller = shell, page, Scroller()
        self._was_moving = False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def rehearse(self, canvas: Canvas) -> Iterator[object]:
        """Makes ahead what its next frames may need, in short steps, which are taken while nothing happens."""
        return iter(())

    def in_turn(self, deed: Callable[[], None]) -> None:
        """What was aimed at this page is dropped if another has come meanwhile."""
        self.shell.in_turn(lambda: deed() if self.shell.is_showing(self) else None)

    def send(self, intent: Intent) -> None:
        self.in_turn(partial(self.shell.send, intent))

    def renew(self, page: Any) -> None:
        """The same screen, in a new frame."""
        self.page = page

    def still_true(self, sentences: tuple[str, ...]) -> tuple[str, ...]:
        """What the application would say again, without what the painter has put away meanwhile."""
        return sentences

    def follow(self, cue: Cue) -> None:
        if cue is Signal.PERFORM:
            self.scroller.offset = 0
        elif cue is Signal.FOCUS_NOTHING:
            self.shell.focus(None)

    def use(self, name: str) -> None:
        """A control has been pressed."""
        self.send(Press(name))

    def confirm(self) -> None:
        """Enter, with no control focused."""
        self.in_turn(lambda: self.use(self.shell.frame.obvious) if self.shell.frame.obvious else None)

    def escape(self) -> None:
        self.send(Go.BACK)

    def paste(self, text: str) -> None:
        self.send(Clipboard(text))

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        """Says whether the page has used the key."""
        return False

    def write(self, text: str) -> None:
        """Text that has been typed, with its accents."""
        return

    def jump(self, among: Sequence[Button], letter: str) -> None:
        """Moves the focus to the next of those whose label starts with that letter."""
        found = {it.id: it.label for it in among if alphabetical(it.label).startswith(alphabetical(letter))}
        if names := list(found):
            focused = self.shell.attention.focused
            name = names[(names.index(focused) + 1) % len(names) if focused in found and focused else 0]
            self.shell.focus(name)
            self.scroller.reveal(name)
            self.shell.say(found[name])

    def can_swipe(self, point: Point) -> bool:
        return self.scroller.scrolls_at(point)

    def tick(self) -> bool:
        """Advances any animation, and says whether to draw again."""
        return False

    def animates(self, is_moving: bool) -> bool:
        """For `tick`: whether to draw what is moving, or has just stopped. With less motion nothing moves."""
        moved, self._was_moving = self._was_moving, is_moving and self.shell.frame.preferences.motion
        return moved or self._was_moving

    def press(self, point: Point) -> None:
        return

    def press_other(self, point: Point) -> bool:
        """With the right button. Says whether the page has a use for it: `drag` and `release` then follow."""
        return False

    def drag(self, point: Point) -> bool:
        """Says whether to draw again."""
        return False

    def release(self, point: Point | None) -> None:
        """The point is None when the press is called off."""
        return
