"""The window's main loop."""

import sys
import time

import pygame

from tutor.window.system.sdl import wait_for_event
from tutor.window.window import Window

_FRAME = 1 / 60
# The loop polls while someone is at work. Then it sleeps until an event comes, or it is time to look at the clocks.
_BUSY_POLL, _BUSY_FOR, _LONGEST_SLEEP = 0.001, 2.0, 0.125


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
            if now - last_event >= _BUSY_FOR:
                wait_for_event(_LONGEST_SLEEP)
            elif not urgent:
                time.sleep(_BUSY_POLL)
    finally:
        window.close()
        pygame.quit()
