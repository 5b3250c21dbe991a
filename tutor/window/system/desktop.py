"""Where a window fits on the desktop. pygame does not offer what SDL knows of that, so SDL is asked directly."""

import ctypes
import sys
from contextlib import suppress
from typing import NamedTuple

import pygame

from tutor.window.system.sdl import library

_SIZE = (1280, 720)
_TITLE_BAR, _BORDER, _USUAL_DPI, _TALL = 32, 8, 96, 1200


class Monitor(NamedTuple):
    number: int
    free: pygame.Rect
    """Without the taskbar, the dock or the panels."""
    scale: float = 1.0
    """What the user has chosen on Windows. Elsewhere the system scales the window itself, or has no one figure."""


def monitor_in_use() -> Monitor:
    """The one with the pointer on it."""
    with suppress(OSError, AttributeError):
        sdl = library()
        x, y, box, dpi = ctypes.c_int(), ctypes.c_int(), (ctypes.c_int * 4)(), ctypes.c_float(_USUAL_DPI)
        sdl.SDL_GetGlobalMouseState(ctypes.byref(x), ctypes.byref(y))
        numbers = (it for it in range(pygame.display.get_num_displays()) if not sdl.SDL_GetDisplayBounds(it, box))
        number = next((it for it in numbers if pygame.Rect(*box).collidepoint(x.value, y.value)), 0)
        if sys.platform == "win32":
            sdl.SDL_GetDisplayDPI(number, None, ctypes.byref(dpi), None)
        if not sdl.SDL_GetDisplayUsableBounds(number, box) and min(box[2:]) > _TITLE_BAR * 8:
            return Monitor(number, pygame.Rect(*box), dpi.value / _USUAL_DPI)
    return Monitor(0, pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]))


def place_on(monitor: Monitor) -> pygame.Rect:
    """The position and the size to ask for, so that a new window is in view with its frame."""
    free, scale = monitor.free, monitor.scale
    title, border, zoom = round(_TITLE_BAR * scale), round(_BORDER * scale), max(1.0, scale, free.height / _TALL)
    room = pygame.Rect(free.x, free.y + title, free.width, free.height - title - border)
    rect = pygame.Rect(0, 0, min(round(_SIZE[0] * zoom), room.width), min(round(_SIZE[1] * zoom), room.height))
    rect.center = room.center
    # An X11 window manager puts the corner of its frame where the others put the corner of the inside.
    return rect.clamp(room).move(0, -title if pygame.display.get_driver() == "x11" else 0)
