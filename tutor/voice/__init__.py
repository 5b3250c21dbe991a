"""Speech on the desktop, and the sound device that it shares with the window."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame reads it when it is first imported.
