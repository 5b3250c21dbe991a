"""The pygame window and its sounds. It keeps to the API that pygame and pygame-ce share."""

import os

# SDL reads these once, so they are set before anything here imports pygame.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # An OpenGL framebuffer quadruples the memory.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # The click that raises the window counts too.
