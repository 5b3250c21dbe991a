"""A seeded monkey at the window. For a long run: ``python -m tests.window.monkey EVENTS [SEED]``."""

import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import pygame

from tests.app.headless import Stick
from tests.gate import gate_answer
from tests.window.driver import Driver, down, motion, pressed, up
from tutor.app.intents import Press
from tutor.window.board.painter import BoardPainter

_KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 3,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_F2, pygame.K_F3),
    *(pygame.K_F4, pygame.K_F4, *map(ord, "abcdefgh12345678xtzv")),
]
_SIZES = [(800, 600)] * 6 + [(801, 613), (1024, 600), (820, 900), (1280, 720), (640, 400), (37, 11)]
_BETWEEN_ESCAPES = 160
# Left to itself it stays in the lessons, so each stretch starts at another of these: the buttons that lead there.
_WAYS_IN = [
    ("tab-lessons", "continue"),
    ("tab-practice", "practice-knight"),
    ("tab-play", "game-chess"),
    ("tab-play", "opponent-1"),
    ("tab-play", "free-board"),
    ("tab-rules", "rule-castling"),
    ("tab-practice", "practice-castling"),
    ("tab-play", "game-pawn-war"),
    ("settings",),
    ("trophies",),
    ("tab-lessons", "rank-8"),
    ("settings", "teachers"),
    (),
    ("tab-practice", "exam", "continue", "begin"),  # The first banner is "continue", and a review may come before it.
    ("tab-practice", "placement-", "begin"),
    ("tab-practice", "mixed-"),
    ("tab-practice", "unit-king"),
    ("tab-practice", "ideas-"),
]


class Monkey:
    """It does not wait for animations, and only now and then for the worker."""

    def __init__(self, driver, seed):
        self._driver, self._window, self._chance = driver, driver.window, random.Random(seed)
        self.seen = Counter()

    def run(self, events):
        sent, ways = 0, cycle(_WAYS_IN)
        while sent < events:
            self._go_in(next(ways))
            stop = min(events, sent + _BETWEEN_ESCAPES)
            while sent < stop:
                batch = [event for _ in range(self._chance.randint(1, 3)) for event in self._gesture()]
                self._driver.time += self._chance.choice((0.0, 0.016, 0.1, 0.7, 4))
                self.seen[self._where()] += len(batch)
                self._window.turn(batch, self._chance.choice((0, 0.05, 0.05)))
                sent += len(batch)
            self._find_the_way_out()
        return sent

    def _where(self):
        """The worker may be changing the screens meanwhile."""
        with suppress(IndexError, AttributeError):
            return type(self._driver.playing.activity).__name__
        return self._window.frame.name

    def _go_in(self, buttons):
        if self._window.frame.name == "who":
            pupils = [it.id for it in self._window.canvas.controls if it.id.startswith("pupil-")]
            buttons = (self._chance.choice(pupils), *buttons)
        for name in buttons:
            self._driver.intend(Press(name))
            self._driver.feed(pygame.event.Event(pygame.WINDOWEXPOSED))

    def _find_the_way_out(self):
        self._driver.feed()
        for _ in range(4 * len(self._window.frame.trail) + 4):
            self._driver.feed(*pressed(pygame.K_ESCAPE))
        assert len(self._window.frame.trail) == 1, self._window.frame.name

    def _point(self):
        chance, painter = self._chance, self._window.painter
        width, height = pygame.display.get_surface().get_size()
        avoided = ("back",) if chance.random() < 0.15 else ("back", "settings", "keys")
        controls = [it.visible for it in self._window.canvas.controls if it.visible and it.id not in avoided]
        area = chance.random()
        if area < 0.45 and isinstance(painter, BoardPainter):
            rect = chance.choice([painter.geometry.rect] * 6 + list(painter.tray.values()))
        elif area < 0.9 and controls:
            rect = chance.choice(controls)
        else:
            return chance.randint(-40, width + 40), chance.randint(-40, height + 40)
        x, y = chance.randrange(rect.left, rect.right), chance.randrange(rect.top, rect.bottom)
        return x * width // self._window.canvas.width, y * height // self._window.canvas.height

    def _gesture(self):
        chance, painter, start, end = self._chance, self._window.painter, self._point(), self._point()
        kind = chance.choices(
            ("click", "drag", "move", "key", "half", "finger", "wheel", "focus", "resize"),
            (30, 12, 16, 25, 4, 5, 4, 2, 0.4),
        )[0]
        if self._window.frame.name == "gate" and chance.random() < 0.2:  # This monkey knows its square roots.
            typed = pygame.event.Event(pygame.TEXTINPUT, text=gate_answer(painter.page.heading))
            return [*pressed(pygame.K_BACKSPACE) * 4, typed, *pressed(pygame.K_RETURN)]
        if kind == "key" and chance.random() < 0.1:
            return [pygame.event.Event(pygame.TEXTINPUT, text=chance.choice(("ã", "Zé ", "=1+1", "{", "*", "名")))]
        if kind == "move" and isinstance(painter, BoardPainter) and painter.page.grips:
            origin, grip = chance.choice(list(painter.page.grips.items()))
            start, end = (
                painter.geometry.square_rect(square).center
                for square in (origin, chance.choice(grip.targets or [origin]))
            )
        if kind == "click":
            return [motion(start), down(start), up(start)]
        if kind in ("drag", "move"):
            return [down(start), *(motion(self._point()) for _ in range(chance.randint(0, 8))), motion(end), up(end)]
        if kind == "key" and chance.random() < 0.003:
            return pressed(pygame.K_F1)
        if kind == "key":
            key, mod = chance.choice(_KEYS), chance.choice((0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
            return pressed(key, mod, chr(key) if 32 <= key < 127 and mod != pygame.KMOD_CTRL else "")
        if kind == "half":
            return [chance.choice((down, up))(start)]
        if kind == "finger":
            kinds = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
            return [
                pygame.event.Event(it, finger_id=chance.choice((1, 1, 1, 2)), x=chance.random(), y=chance.random())
                for it in kinds
            ]
        if kind == "wheel":
            return [pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-6, 5))]
        if kind == "focus":
            return [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        pygame.display.set_mode(chance.choice(_SIZES), pygame.RESIZABLE)
        return [pygame.event.Event(pygame.VIDEORESIZE)]


def unleash(folder, events, seed):
    """Gives the events sent to each kind of screen."""
    chance = random.Random(seed)
    # It must stay inside its own folder, and start no other program.
    with patch("tutor.app.activities.new_seed", lambda: chance.getrandbits(32)):
        driver = Driver(folder, desk=Stick(folder))
        try:
            monkey = Monkey(driver, seed)
            monkey.run(events)
        finally:
            driver.close()
    return monkey.seen


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch:
        seen = unleash(Path(scratch), int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
    print(f"{seen.total()} events, no exception:", dict(seen.most_common()))
