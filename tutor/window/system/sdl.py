"""SDL itself, for what pygame does not offer. Unlike pygame, it lets other threads go on meanwhile."""

import ctypes
import math
import sys
import time
from contextlib import suppress
from functools import cache

import pygame

_INIT_VIDEO = 0x20
_CAN_WAIT = ("x11", "wayland", "windows", "cocoa")


@cache
def library() -> ctypes.CDLL:
    """Windows gives the one that is loaded already. Elsewhere a search from pygame's module reaches it.

    It raises OSError where that fails, and AttributeError for a function that is not found.
    """
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


def start_video() -> None:
    """As `pygame.display.init`, which is slow while X11 reads the tables of the keyboard."""
    with suppress(OSError, AttributeError):
        if not pygame.display.get_init() and library().SDL_InitSubSystem(_INIT_VIDEO):
            raise pygame.error(pygame.get_error())
    pygame.display.init()


def wait_for_event(seconds: float, nap: float) -> None:
    """Sleeps until there is one, which stays in the queue, or for at most that long.

    `pygame.event.wait` spins, and so does SDL with a driver that cannot wait. With one of those this only takes a nap.
    """
    if pygame.display.get_driver() in _CAN_WAIT:
        with suppress(OSError, AttributeError):
            library().SDL_WaitEventTimeout(None, math.ceil(seconds * 1000))
            return
    time.sleep(min(seconds, nap))
