"""Works the real window with mouse and key events, on a clock that the test turns."""

import math
from collections import deque

import chess
import pygame

from tests.app.headless import Inside, application
from tutor.app.frames import Signal
from tutor.app.intents import Press
from tutor.app.journey import FIRST_RANK
from tutor.app.paths import Path
from tutor.course.activity import Choose, Command, Put, Tap, Try
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.window.drawing.screen import paint
from tutor.window.system.audio import Audio
from tutor.window.system.display import open_display
from tutor.window.window import Window


class Inline:
    """A `Worker` that does each job when its result is asked for."""

    def __init__(self):
        self._jobs = deque()

    @property
    def pending(self):
        return len(self._jobs)

    def submit(self, job, then=lambda _: None):
        self._jobs.append((job, then))

    def deliver(self, wait=0.0, until=lambda: False):
        while self._jobs and not until():
            job, then = self._jobs.popleft()
            then(job())

    def close(self):
        for job, _ in self._jobs:
            job()


class Driver(Inside):
    _clicked = None

    def __init__(
        self, folder, locale="pt", size=(800, 600), *, desk=None, language_is_fixed=True, opening=None, **preferences
    ):
        open_display(size)
        self.time, audio = 0.0, Audio()
        self.store = Store(folder)
        self.learner = Learner(self.store)
        for name, value in preferences.items():
            self.learner.prefer(name, value)
        options = {"desk": desk, "speakers": audio, "language_is_fixed": language_is_fixed, "opening": opening}
        self.app = application(folder, locale, learner=self.learner, **options)
        self.window = Window(self.app, audio, lambda: self.time)
        self.send()

    def close(self):
        self.window.close()
        self.store.close()

    @property
    def frame(self):
        return self.window.frame

    @property
    def canvas(self):
        return self.window.canvas

    @property
    def screen(self):
        return pygame.display.get_surface()

    @property
    def painter(self):
        return self.window.painter

    @property
    def text(self):
        """Everything that the last frame wrote."""
        return "\n".join(text for text, _ in self.canvas.texts)

    def says(self, *words):
        return self.session.language.plain(*words) in self.text

    def piece_at(self, name):
        return self.painter.stage.shot.pieces.get(name)

    def feed(self, *events):
        """Hands over the events, and waits for the worker. The clock stands still, so only news is drawn again."""
        self.window.turn(list(events))
        while self.window.worker.pending:
            self.window.worker.deliver(5)
            if self.window._dirty:
                self.window.turn([])

    def intend(self, intent):
        """Sends an intent as if a gesture had led to it, and draws nothing."""
        self.window.send(intent)
        while self.window.worker.pending:
            self.window.worker.deliver(5)

    def send(self, *events):
        """Like `feed`, and checks that what is drawn fits."""
        self.feed(*events)
        canvas = self.canvas
        assert canvas.overflows == []
        assert [text for text, rect in canvas.texts if rect.left < 0 or rect.right > canvas.width] == []

    def wait(self, seconds):
        for _ in range(4):
            self.time += seconds / 4
            self.send()

    def settle(self):
        """Lets every scene play."""
        while self.painter.stage.has_more or self.painter.stage.glides:
            self.time += 4
            self.send()

    def resize(self, width, height):
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self.send(pygame.event.Event(pygame.VIDEORESIZE, size=(width, height), w=width, h=height))

    def dress(self, size, **preferences):
        """Draws the page in view at another size, and as the settings would have it."""
        for name, value in preferences.items():
            self.session.learner.prefer(name, value)
        self.intend(Press("nothing"))
        self.resize(*size)

    def key(self, key, mod=0, text=""):
        self.send(*pressed(key, mod, text))

    def keys(self, *keys):
        self.send(*(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode="") for key in keys))

    def type(self, line):
        letters = (event for it in line for event in pressed(ord(it.lower()), 0, it))
        self.send(*letters, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r"))

    def click(self, point):
        """A second click on one spot comes after a pause, so that it is no double click."""
        if self._clicked is not None and math.dist(point, self._clicked) <= 8:
            self.time += 0.36
        self._clicked = point
        self.send(down(point), up(point))

    def double_click(self, name):
        point = self.control(name).rect.center
        self.click(point)
        self.send(down(point), up(point))

    def drag(self, start, end):
        self.send(down(start), motion(end), up(end))

    def control(self, name):
        return next((control for control in self.canvas.controls if control.id == name), None)

    def turn_to(self, lesson):
        """Brings the landscape that has a lesson into view, if the path shows another."""
        course = self.session.library.course
        if isinstance(self.frame.page, Path) and not self.control(f"lesson-{lesson}") and lesson in course.lessons:
            is_own = course.lessons[lesson].path is not None
            self.intend(Press(f"rank-{1 if is_own else FIRST_RANK + course.units.index(course.unit_of(lesson))}"))
            self.send()

    def press(self, name):
        """Clicks a control, turning to its landscape and turning the wheel first if it is out of sight."""
        self.turn_to(name.partition("lesson-")[2])
        for _ in range(60):
            control = self.control(name)
            assert control is not None, f"no control {name}"
            assert control.enabled, f"{name} is disabled"
            if control.visible.size == control.rect.size:
                self.click(control.rect.center)
                return
            is_above = control.rect.top < control.visible.top if control.visible else control.rect.centery < 300
            self.send(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=1 if is_above else -1))
        raise AssertionError(f"{name} cannot be scrolled to")

    def point(self, square):
        square = square if isinstance(square, str) else chess.square_name(square)
        return self.painter.geometry.square_rect(square).center

    def tap(self, *squares):
        for square in squares:
            self.click(self.point(square))

    def answer(self, answer, dragging=False):
        match answer:
            case Try(move):
                start, end = self.point(move.from_square), self.point(move.to_square)
                if dragging or move.to_square in self.view.movers:
                    self.drag(start, end)
                else:
                    if self.painter.hand.selected != chess.square_name(move.from_square):
                        self.click(start)
                    self.click(end)
                for square, piece in self.painter.hand.offered.items():
                    if piece.lower() == chess.piece_symbol(move.promotion or chess.QUEEN):
                        self.tap(square)
            case Command():
                self.press(answer.value)
            case Tap(square):
                self.tap(square)
            case Choose(choice):
                self.press(f"choice-{choice}")
            case Put(piece, square) if dragging:
                self.drag(self.painter.tray[str(piece)].center, self.point(square))
            case Put(piece, square):
                self.click(self.painter.tray[str(piece)].center)
                self.tap(square)


def pressed(key, mod=0, text=""):
    """A key's events, as SDL sends them."""
    written = [pygame.event.Event(pygame.TEXTINPUT, text=text)] if text else []
    return [pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=text), *written]


def down(point):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1)


def up(point):
    return pygame.event.Event(pygame.MOUSEBUTTONUP, pos=point, button=1)


def motion(point):
    return pygame.event.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))


def painted(canvas):
    """All of it, on a surface of its own."""
    paint(surface := pygame.Surface(canvas.size).convert(), canvas.daubs, [surface.get_rect()])
    return surface


def arrive(driver, **changes):
    """The page in view comes anew, with those changes."""
    page = driver.frame.page._replace(**changes)
    driver.window._arrive(driver.frame._replace(page=page, cues=(Signal.PERFORM,)))
    driver.feed()
