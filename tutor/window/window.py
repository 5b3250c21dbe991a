"""The window: it shows frames, turns events into intents, and draws only when something has changed."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import TypeVar

import pygame

from tutor.app.application import Application
from tutor.app.frames import Cue, Describe, Frame, Notice, Play, Say, Signal
from tutor.app.intents import Clipboard, File, Go, Intent, Press, Shortcut
from tutor.voice.mixer import load_mixer
from tutor.window.controls import Controls
from tutor.window.drawing.canvas import Attention, Canvas
from tutor.window.drawing.screen import Screen
from tutor.window.pages.painter import Painter, Shell
from tutor.window.system.audio import Audio
from tutor.window.system.clipboard import clipboard_text
from tutor.window.system.display import SMALLEST, Glass
from tutor.window.system.worker import Worker
from tutor.window.widgets.notice import slip_below

T = TypeVar("T")

_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN)
_RELEASES = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
# After these, the system may no longer have the window's pixels.
_LOSSES = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSIZECHANGED,
    pygame.VIDEORESIZE,
    pygame.RENDER_DEVICE_RESET,
)
_SHORTCUTS = {
    pygame.K_F1: Shortcut.KEYS,
    pygame.K_F3: Shortcut.POSITION,
    pygame.K_F4: Shortcut.LANGUAGE,
    pygame.K_F5: Shortcut.SAY,
    pygame.K_F6: Shortcut.VOICE,
    pygame.K_F11: Shortcut.FULLSCREEN,
}
_KINDS = ("Path", "Cards", "Sheet", "Form", "Grid", "Finale")
# By the kind of page. Each is imported when it is first shown, which keeps it off the start-up.
_PAINTERS = {kind: f"tutor.window.pages.{kind.lower()}" for kind in _KINDS}
_PAINTERS |= {"Board": "tutor.window.board.painter", "Trophies": "tutor.window.pages.path.shelf"}
_LOOK_EVERY = 0.5


def _settle_collector() -> None:
    """Once all is imported. Else a full collection walks every module, and holds up a frame."""
    gc.freeze()
    gc.set_threshold(700)  # Python's own, which the command has raised for the start.


class Window(Shell):
    """The display must be open. The application runs in the worker, and what is done meanwhile waits its turn."""

    def __init__(self, application: Application, audio: Audio, clock: Callable[[], float]) -> None:
        self.application, self.audio, self.clock = application, audio, clock
        self.worker, self._glass, self._screen, self.controls = Worker(), Glass(), Screen(), Controls(self)
        self.notice, self.attention = "", Attention()
        self.running = self._dirty = True
        self.is_waiting = self.by_keyboard = self._is_warm = self._is_leaving = self._closes_notice = False
        self._painters: dict[int, Painter] = {}
        self._deeds: deque[Callable[[], None]] = deque()
        self._held_back: Intent | None = None
        self._headway: tuple[str, float | None] | None = None
        """Of the worker's job, and set by it."""
        self._headway_in_view: tuple[str, float | None] | None = None
        self._idle_at = float("-inf")
        self._rehearsal: Iterator[object] | None = None
        self._arrive(application.start())
        self.canvas = Canvas(self._glass.size, self.frame, Attention())

    @property
    def painter(self) -> Painter:
        return self._painters[self.frame.trail[-1]]

    def is_showing(self, painter: Painter) -> bool:
        return painter is self.painter

    def in_turn(self, deed: Callable[[], None]) -> None:
        if self.is_waiting:
            self._deeds.append(deed)
        else:
            deed()

    def send(self, intent: Intent, patience: float = 0.008) -> None:
        self.in_turn(partial(self._ask, partial(self.application.handle, intent), patience))

    def send_when_drawn(self, intent: Intent) -> None:
        self._held_back, self.is_waiting, self._dirty = intent, True, True

    def _ask(self, job: Callable[[], Frame], patience: float) -> None:
        self.is_waiting = True
        self._submit(job, self._answered)
        self.worker.deliver(patience, until=lambda: not self.is_waiting)

    def _submit(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        def show(words: str, share: float | None) -> None:
            if words:  # The last words stay until the next stage, so that nothing flickers.
                self._headway = words, share

        def watched() -> T:
            try:
                with self.application.watching(show):
                    return job()
            finally:
                self._headway = None

        self.worker.submit(watched, then)

    def _answered(self, frame: Frame) -> None:
        self.is_waiting, self._is_leaving = False, self._is_leaving and bool(self._deeds)
        self._arrive(frame)
        while self._deeds and not self.is_waiting:
            self._deeds.popleft()()

    def _arrive(self, frame: Frame | None) -> None:
        if frame is None:
            return
        self.frame, self._dirty, self._idle_at = frame, True, float("-inf")
        self._rehearsal = None
        if self._glass.set_fullscreen(frame.preferences.fullscreen):
            self._screen.forget()
        self._glass.set_title(frame.phrases.product)
        kind, number = import_module(_PAINTERS[type(frame.page).__name__]).PAINTER, frame.trail[-1]
        self._painters = {it: painter for it, painter in self._painters.items() if it in frame.trail}
        if not isinstance(self._painters.get(number), kind):
            self._painters[number] = kind(self, frame.page)
        self.painter.renew(frame.page)
        if notices := [cue.text for cue in frame.cues if isinstance(cue, Notice)]:
            self.notice, self._closes_notice = " ".join(filter(None, notices)), False
        for cue in frame.cues:
            self._follow(cue)
            self.painter.follow(cue)
        if Signal.PROCEED in frame.cues:
            self._ask(partial(self.application.handle, Go.PROCEED), 0)

    def _follow(self, cue: Cue) -> None:
        match cue:
            case Signal.ARRIVE:
                self.attention = Attention()
                self.audio.voice.stop()
            case Say(sentences):
                if Signal.PERFORM not in self.frame.cues:
                    sentences = self.painter.still_true(sentences)
                self.audio.voice.say(sentences, self.frame.language, queue=False)
            case Play(sound):
                self.audio.play(sound)
            case Describe(shot):
                self.notice = shot.words
            case Signal.HELP:
                self.notice = " ".join(self.frame.how)
            case Signal.PASTE:
                self.send(Clipboard(clipboard_text()))
            case Signal.CLOSE:
                self.running = False
            case Signal.QUIT:  # Whoever types it at a board is done with that, and may not be with the window.
                self.send(Go.BACK)

    def recover(self, error: Exception) -> None:
        self._deeds.clear()
        self._held_back = None
        self._ask(partial(self.application.recover, error), 5)

    def _leave(self) -> None:
        """A second try closes even a window whose folder does not answer."""
        if self._is_leaving or not self.application.has_class_folder:
            self.running = False
        else:
            self._is_leaving = True
            self.in_turn(partial(self._ask, self.application.leave, 0.008))

    def close(self) -> None:
        self.worker.submit(self.application.close)
        self.worker.close()
        self.audio.close()

    def turn(self, events: list[pygame.event.Event], patience: float = 0.0) -> bool:
        """One turn of the loop, which waits up to ``patience`` seconds for the worker. Says whether it drew."""
        for event in events:
            if self._dirty and event.type in _PRESSES:
                self._draw()  # So that the press meets the controls that the events before it have led to.
            self._dirty = self._handle(event) or self._dirty
        self.worker.deliver(patience)
        if (headway := self._headway if self.is_waiting else None) != self._headway_in_view:
            self._headway_in_view, self._dirty = headway, True
        drew = self.painter.tick() or self._dirty
        if drew:
            self._draw()
            self._screen.show(self._glass.surface, self.canvas.daubs)
        if self._held_back is not None:
            self._submit(partial(self.application.handle, self._held_back), self._answered)
            self._held_back = None
        if not self.worker.pending and self.clock() - self._idle_at >= _LOOK_EVERY:
            self._idle()
        return drew

    def rehearse(self) -> bool:
        """For when there is nothing else to do. Takes a step of the painter's rehearsal, and says if there was one."""
        if self._rehearsal is None:
            self._rehearsal = self.painter.rehearse(self.canvas)
        return any(True for _ in self._rehearsal)

    def _idle(self) -> None:
        self._idle_at = self.clock()
        self._submit(self.application.idle, self._arrive)
        if not self._is_warm:
            self._is_warm = True
            self.worker.submit(partial(import_module, _PAINTERS["Board"]))
            self.worker.submit(load_mixer)
            self.worker.submit(_settle_collector)

    def _handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.QUIT:
            self._leave()
        elif event.type in _LOSSES:
            self._rehearsal = None  # The size may be another.
            self._screen.forget()
        elif event.type == pygame.DROPFILE:
            self.send(File(event.file))
        elif event.type == pygame.TEXTINPUT:
            self.painter.write(event.text)
        had_notice = bool(self.notice)
        if not getattr(event, "touch", False):
            self._close_notice(event.type)
        if event.type == pygame.KEYDOWN and (self._shortcut(event) or (had_notice and event.key == pygame.K_ESCAPE)):
            return True
        return self.controls.handle(event, self.canvas, self.painter, self._glass.size)

    def _close_notice(self, kind: int) -> None:
        """The page takes back the notice's room, so a click closes it only as it ends: nothing moves under it."""
        if kind == pygame.KEYDOWN or (kind in _RELEASES and self._closes_notice):
            self.notice = ""
        if kind in _PRESSES or kind in _RELEASES:
            self._closes_notice = kind in _PRESSES

    def _shortcut(self, event: pygame.event.Event) -> bool:
        if event.key in _SHORTCUTS and not event.mod & pygame.KMOD_ALT:
            self.by_keyboard |= event.key == pygame.K_F3  # Whoever asks for the position may not see it.
            self.send(Press(_SHORTCUTS[event.key].value))
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.painter.paste(clipboard_text())
        else:
            return False
        return True

    def _draw(self) -> None:
        width, height = self._glass.size
        # A window under the smallest size, as on an 800x600 desktop with its title bar, gets a reduced picture.
        zoom = max(1.0, SMALLEST[0] / width, SMALLEST[1] / height)
        size = min(4096, round(width * zoom)), min(4096, round(height * zoom))
        self.canvas = Canvas(size, self.frame, self.attention)
        slip = slip_below(self.canvas, self.notice) if self.notice and not self.painter.places_notice else None
        self.painter.draw(self.canvas)
        if slip is not None:
            slip.draw(self.canvas)
        if self._headway_in_view is not None:
            from tutor.window.widgets.headway import draw_headway  # Not needed to start.

            draw_headway(self.canvas, *self._headway_in_view)
        self._dirty = self.controls.hover(self.canvas)
