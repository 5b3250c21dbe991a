"""Opens the window."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from tutor.text import InputError, msg
from tutor.window.drawing import art
from tutor.window.system.desktop import monitor_in_use, place_on
from tutor.window.system.sdl import start_video

SMALLEST = (800, 600)

_DRIVER, _FRAMEBUFFER, _POSITION = "SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION", "SDL_VIDEO_WINDOW_POS"
# Left to itself, SDL would end at a driver that shows nothing, and keep quiet about why the others failed.
_DRIVERS = {"win32": ("windows",), "darwin": ("cocoa",)}.get(sys.platform, ("x11", "wayland", "kmsdrm"))


class NoWindowError(InputError):
    def __init__(self, causes: list[str]) -> None:
        text = msg("No window could be opened. The graphics library, SDL, says: {error}.", error="; ".join(causes))
        super().__init__(text)


def open_display(size: tuple[int, int] | None = None) -> None:
    """Raises `NoWindowError`."""
    causes = []
    for driver in os.environ.get(_DRIVER, "").lower().replace(",", " ").split() or _DRIVERS:
        try:
            _open_with(driver, size)
        except pygame.error as error:
            cause = str(error).rstrip(".") or "?"
            causes.append(cause if driver in cause else f"{driver}: {cause}")
            pygame.display.quit()
        else:
            pygame.font.init()
            return
    raise NoWindowError(causes)


def _open_with(driver: str, size: tuple[int, int] | None) -> None:
    with _told(_DRIVER, driver):
        start_video()
    pygame.display.set_icon(art.piece("N", 64))  # Before the window, or pygame spends time on loading its own.
    # On X11 an OpenGL framebuffer quadruples the memory. Wayland and macOS have no other kind.
    # SDL takes an empty value for a renderer's name.
    wish = os.environ.get(_FRAMEBUFFER)
    framebuffer = (wish or "0") if driver == "x11" else wish if wish not in ("", "0", "false", "software") else None
    monitor = monitor_in_use()
    place = place_on(monitor)
    with _told(_FRAMEBUFFER, framebuffer), _told(_POSITION, os.environ.get(_POSITION, f"{place.x},{place.y}")):
        pygame.display.set_mode(size or place.size, pygame.RESIZABLE, display=monitor.number)


@contextmanager
def _told(name: str, value: str | None) -> Iterator[None]:
    """Sets a variable for SDL to read, but not for the programs that the tutor starts."""

    def put(it: str | None) -> None:
        os.environ.pop(name, None)
        os.environ.update({} if it is None else {name: it})

    before = os.environ.get(name)
    put(value)
    try:
        yield
    finally:
        put(before)


class Glass:
    """The open window, which may be made to fill the screen."""

    def __init__(self) -> None:
        self._windowed: tuple[int, int] | None = None
        """The size to go back to, while the screen is full."""

    def set_title(self, title: str) -> None:
        if pygame.display.get_caption()[:1] != (title,):
            pygame.display.set_caption(title)

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.surface.get_width()), max(1, self.surface.get_height())

    def set_fullscreen(self, full: bool) -> bool:
        """Says whether that is a change, which wipes the window."""
        if full == (self._windowed is not None):
            return False
        if self._windowed is None:
            self._windowed = self.size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # The size of the monitor that the window is on.
        else:
            # SDL ignores a new size in the call that leaves the full screen, so that is left first.
            pygame.display.set_mode(self.size, pygame.RESIZABLE)
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            self._windowed = None
        return True
