"""The window's main loop."""

import sys
import time

import pygame

from tutor.window.system.sdl import wait_for_event
from tutor.window.window import Window

_FRAME = 1 / 60
# The loop sleeps until an event comes, or it is time to look at the clocks: for each frame while someone is at work.
_BUSY_FOR, _LONGEST_SLEEP = 2.0, 0.125
# How often it looks for what cannot wake it: the application's answer, and with some drivers an event.
_BUSY_POLL, _IDLE_POLL = 0.001, 0.033


def run(window: Window) -> None:
    # Every blit lets go of the interpreter, and at the usual 5 ms a searching worker would keep it too long.
    sys.setswitchinterval(0.00005)
    last_work = last_turn = time.monotonic()
    recovering = False
    try:
        while window.running:
            events, now = pygame.event.get(), time.monotonic()
            if events or window.is_waiting:
                last_work = now
            try:
                if events or window.worker.has_results or now - last_turn >= _FRAME:
                    last_turn = now
                    if window.turn(events):
                        last_work, recovering = now, False
                elif window.is_waiting:
                    wait_for_event(_BUSY_POLL, _BUSY_POLL)
                elif window.rehearse():
                    continue
                elif now - last_work < _BUSY_FOR:
                    wait_for_event(last_turn + _FRAME - now, _BUSY_POLL)
                else:
                    wait_for_event(_LONGEST_SLEEP, _IDLE_POLL)
            except Exception as error:
                if recovering:  # Not even the apology can be drawn.
                    raise
                recovering = True
                window.recover(error)
    finally:
        window.close()
        pygame.quit()
