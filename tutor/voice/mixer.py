"""The sound device."""

import threading
from importlib import import_module

import pygame

from tutor.text import msg

RATE = 22_050
VOICE_CHANNEL = 0
NO_DEVICE = msg("This computer has no sound device, so the tutor is silent.")

_mixer_lock = threading.Lock()


def load_mixer() -> bool:
    """The window starts without it, for the sake of its first frame. Says whether this pygame has one."""
    try:
        import_module("pygame.mixer")
    except (ImportError, OSError):
        return False
    return True


def open_mixer() -> bool:
    """Opens the device unless it is open, and says whether there is one. pygame holds the GIL meanwhile."""
    if not load_mixer():
        return False
    with _mixer_lock:
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
        except pygame.error:
            return False
    return True
