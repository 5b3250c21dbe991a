"""The pygame window and its sounds. It keeps to the API that pygame and pygame-ce share."""

import ctypes
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module

# SDL reads these once, so they are set before anything here imports pygame.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")  # Or KDE turns off its effects for every window.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that raises the window counts too.
# A tiling or kiosk desktop chooses the size, and every screen is laid out from the size that it finds.
warnings.filterwarnings("ignore", "Requested window was forcibly resized")

if sys.platform == "linux":
    # glibc would keep a heap for each thread, and in it the room of every large picture and sentence that has passed.
    _MMAP_THRESHOLD, _ARENA_MAX = -3, -8
    with suppress(OSError, AttributeError):
        ctypes.CDLL(None).mallopt(_ARENA_MAX, 1)
        ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 2**17)


def _import_pygame() -> None:
    """Without the optional parts that the first frame does not need, which take half of its time."""
    parts = "_debug", "cursors", "mixer", "mixer_music", "pkgdata", "sprite", "sysfont", "system", "typing"
    unused = [f"pygame.{it}" for it in parts]
    sys.modules.update(dict.fromkeys(unused))  # type: ignore[arg-type]  # None makes an import fail, as pygame allows.
    try:
        with warnings.catch_warnings(action="ignore"):  # That one of them is missing.
            pygame = import_module("pygame")
        vars(pygame)["font"] = import_module("pygame.font")  # It gives that up together with sysfont.
    finally:
        for name in unused:
            del sys.modules[name]


if "pygame" not in sys.modules:
    with suppress(ModuleNotFoundError):  # The site's build takes its colours from this package, and has no pygame.
        _import_pygame()
