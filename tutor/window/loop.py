"""The window's main loop."""

import sys
import time

import pygame

from tutor.window.window import Window

_FRAME = 1 / 60
# pygame.event.wait() spins and takes 5% of a core. So the loop polls: often while someone is at work, else seldom.
_BUSY_POLL, _IDLE_POLL, _BUSY_FOR = 0.001, 0.033, 2.0


def run(window: Window) -> None:
    # Every blit lets go of the interpreter, and at the usual 5 ms a searching worker would keep it too long.
    sys.setswitchinterval(0.00005)
    last_event = last_frame = time.monotonic()
    recovering = False
    try:
        while window.running:
            events, now = pygame.event.get(), time.monotonic()
            if events or window.is_waiting:
                last_event = now
            urgent = any(event.type != pygame.MOUSEMOTION for event in events)
            try:
                if (events or now - last_frame >= _FRAME) and window.turn(events):
                    last_frame = last_event = now
                    recovering = False
                    urgent |= not events  # A press may have come while an animation was drawn.
            except Exception as error:
                if recovering:  # Not even the apology can be drawn.
                    raise
                recovering = True
                window.recover(error)
            if not urgent:
                time.sleep(_BUSY_POLL if now - last_event < _BUSY_FOR else _IDLE_POLL)
    finally:
        window.close()
        pygame.quit()
