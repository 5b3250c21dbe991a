"""Opens the window, and runs its loop."""

import os
import sys
import time

import chess
import pygame

from tutor.ui import art
from tutor.ui.app import App

_SIZE = (1280, 720)
_FRAME = 1 / 60
# pygame.event.wait() spins and takes 5% of a core. So the loop polls: often while someone is at work, else seldom.
_BUSY_POLL, _IDLE_POLL, _BUSY_FOR = 0.002, 0.033, 2.0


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
    pygame.display.set_icon(art.piece(chess.Piece(chess.KNIGHT, chess.WHITE), 64))
    return True


def run(app: App) -> None:
    # Every blit lets go of the interpreter, and at the usual 5 ms a searching worker would keep it too long.
    sys.setswitchinterval(0.00005)
    last_event = last_frame = time.monotonic()
    try:
        while app.running:
            events, now = pygame.event.get(), time.monotonic()
            if events or app.worker.pending:
                last_event = now
            urgent = any(event.type != pygame.MOUSEMOTION for event in events)
            if (events or now - last_frame >= _FRAME) and app.frame(events):
                last_frame = last_event = now
            if not urgent:
                time.sleep(_BUSY_POLL if now - last_event < _BUSY_FOR else _IDLE_POLL)
    finally:
        app.close()
        pygame.quit()
