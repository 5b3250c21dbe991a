"""The pygame window and its sounds. It keeps to the API that pygame and pygame-ce share."""

import os
import warnings

# SDL reads these once, so they are set before anything here imports pygame.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")  # Or KDE turns off its effects for every window.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that raises the window counts too.
# A tiling or kiosk desktop chooses the size, and every screen is laid out from the size that it finds.
warnings.filterwarnings("ignore", "Requested window was forcibly resized")
