"""Opens the window."""

import os

import pygame

from tutor.ui import art

_SIZE = (1280, 720)
SMALLEST = (800, 600)


def open_display(size: tuple[int, int] | None = None) -> bool:
    """False where nobody would see a window. SDL falls back to an invisible one, unless asked for that by name."""
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            pygame.display.quit()
            return False
        if size is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            zoom = max(1.0, height / 1200)
            size = min(round(_SIZE[0] * zoom), width), min(round(_SIZE[1] * zoom), height - 48)
        pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error:
        return False
    pygame.font.init()
    pygame.display.set_icon(art.piece("N", 64))
    return True


class Display:
    """The open window, which may be made to fill the screen."""

    def __init__(self) -> None:
        self._windowed: tuple[int, int] | None = None
        """The size to go back to, while the screen is full."""

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.surface.get_width()), max(1, self.surface.get_height())

    def set_fullscreen(self, full: bool) -> None:
        if full and self._windowed is None:
            self._windowed = self.size
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        elif not full and self._windowed is not None:
            # SDL ignores a new size in the call that leaves the full screen, so that is left first.
            pygame.display.set_mode(self.size, pygame.RESIZABLE)
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            self._windowed = None
