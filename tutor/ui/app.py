"""The window: it keeps a stack of screens, hands them events, and draws only when something has changed."""

from collections.abc import Callable
from functools import partial

import pygame

from tutor.course.activity import Activity, Link
from tutor.course.outline import Course
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.text import Text
from tutor.ui import theme
from tutor.ui.canvas import Attention, Canvas, Control, Point
from tutor.ui.clipboard import clipboard_text
from tutor.ui.home import Home
from tutor.ui.screen import Screen
from tutor.ui.settings import Settings
from tutor.ui.sound import Sound, Speaker
from tutor.ui.welcome import Welcome
from tutor.ui.widgets import Button, draw_button
from tutor.ui.worker import Worker

SMALLEST = (800, 600)

_PAGES = {pygame.K_PAGEDOWN: 0.8, pygame.K_PAGEUP: -0.8, pygame.K_DOWN: 0.15, pygame.K_UP: -0.15}


class App:
    """The display must be open. ``clock`` gives seconds."""

    def __init__(
        self,
        course: Course,
        learner: Learner,
        language: Language,
        clock: Callable[[], float],
    ) -> None:
        self.course, self.learner, self.language = course, learner, language
        self._clock = clock
        self.worker, self.speaker = Worker(), Speaker()
        self.screens: list[Screen] = [Home(self)]
        self.notice: Text | None = None
        self.running, self._dirty = True, True
        self._attention, self._pointer = Attention(), (-1, -1)
        self.canvas = Canvas(_display(), language, self._attention)
        pygame.display.set_caption(language.plain(PRODUCT))

    @property
    def now(self) -> float:
        return self._clock()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._attention, self._dirty = Attention(), True

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().leave()
            self._attention, self._dirty = Attention(), True

    def ask_language(self) -> None:
        self.show(Welcome(self, self.language))

    def open_settings(self) -> None:
        self.speaker.open()
        self.show(Settings(self))

    def open(self, link: Link) -> None:
        self.launch(partial(self._activity, link))

    def _activity(self, link: Link) -> Activity:
        from tutor.menus.activities import open_link

        return open_link(link, self.course, self.learner)

    def launch(self, make: Callable[[], Activity]) -> None:
        """Shows an activity over the present screen."""
        # Imported on use, like the activities: the course map needs none of it, and starts sooner.

        from tutor.ui.activity_screen import ActivityScreen

        self.show(ActivityScreen(self, make))
        if self.learner.sound:
            self.speaker.open()

    def choose_language(self, code: str) -> None:
        self.language = Language(code)
        self.worker.submit(partial(self.learner.choose_language, code))
        pygame.display.set_caption(self.language.plain(PRODUCT))

    def play(self, sound: Sound) -> None:
        if self.learner.sound:
            self.speaker.play(sound)

    def tell(self, notice: Text | None) -> None:
        self.notice, self._dirty = notice, True

    def close(self) -> None:
        for screen in reversed(self.screens):
            screen.leave()
        self.worker.close()
        self.speaker.close()

    def frame(self, events: list[pygame.event.Event], patience: float = 0.0) -> bool:
        """One turn of the loop, which waits up to ``patience`` seconds for the worker. Says whether it drew."""
        for event in events:
            if self._dirty and event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self._draw()  # So that the press meets the controls that the events before it have led to.
            self._handle(event)
        if self.worker.deliver(patience) | self.screen.tick():
            self._dirty = True
        if notice := self.learner.take_notice():
            self.tell(notice)
        if not self._dirty:
            return False
        self._draw()
        pygame.display.flip()
        return True

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(self._on_canvas(event.pos))
            return
        self._dirty = True
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(self._on_canvas(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(self._on_canvas(event.pos))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(None)
        elif event.type == pygame.MOUSEWHEEL:
            self.screen.scroller.scroll(-0.15 * event.y)
        elif (
            event.type == pygame.KEYDOWN
            and event.key == pygame.K_v
            and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        ):
            self.screen.paste(clipboard_text())
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, shift=bool(event.mod & pygame.KMOD_SHIFT))

    def _on_canvas(self, point: Point) -> Point:
        width, height = _display().get_size()
        return point[0] * self.canvas.width // max(1, width), point[1] * self.canvas.height // max(1, height)

    def _control_at(self, point: Point) -> Control | None:
        return next(
            (control for control in reversed(self.canvas.controls) if control.visible.collidepoint(point)), None
        )

    def _control(self, name: str | None) -> Control | None:
        return next((control for control in self.canvas.controls if control.id == name), None)

    def _hover(self) -> None:
        control = self._control_at(self._pointer)
        hovered = control.id if control and (control.action or control.drag) else None
        self._dirty |= hovered != self._attention.hovered
        self._attention = self._attention._replace(hovered=hovered)

    def _move(self, point: Point) -> None:
        self._pointer = point
        self._hover()
        held = self._control(self._attention.pressed)
        if held is not None and held.drag is not None:
            held.drag(point)
            self._dirty = True
        self._dirty |= self.screen.drag(point)

    def _press(self, point: Point) -> None:
        control = self._control_at(point)
        self._attention = Attention(pressed=control.id if control else None)
        if control is None:
            self.screen.press(point)
        self._move(point)

    def _release(self, point: Point | None) -> None:
        pressed, control = self._attention.pressed, None if point is None else self._control_at(point)
        self._attention = self._attention._replace(pressed=None)
        if pressed is None:
            self.screen.release(point)
        elif control is not None and control.id == pressed and control.action is not None:
            control.action()

    def _key(self, key: int, *, shift: bool) -> None:
        focused = self._control(self._attention.focused)
        if key == pygame.K_TAB:
            order = [control.id for control in self.canvas.controls if control.action][:: -1 if shift else 1]
            name = order[(order.index(focused.id) + 1) % len(order) if focused and focused.id in order else 0]
            self._attention = self._attention._replace(focused=name)
            self.screen.scroller.reveal(name)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            (focused.action if focused and focused.action else self.screen.confirm)()
        elif key == pygame.K_ESCAPE and self.notice is not None:
            self.tell(None)
        elif key == pygame.K_ESCAPE:
            self.screen.escape()
        elif key in _PAGES:
            self.screen.scroller.scroll(_PAGES[key])

    def _draw(self) -> None:
        display = _display()
        width, height = max(1, display.get_width()), max(1, display.get_height())
        # A window under the smallest size, as on an 800x600 desktop with its title bar, gets a reduced picture.
        zoom = max(1.0, SMALLEST[0] / width, SMALLEST[1] / height)
        size = min(4096, round(width * zoom)), min(4096, round(height * zoom))
        surface = display if zoom == 1 else pygame.Surface(size, depth=32)
        surface.fill(theme.PAGE)
        self.canvas = Canvas(surface, self.language, self._attention)
        self.screen.draw(self.canvas)
        if self.notice is not None:
            _draw_notice(self.canvas, self.notice, partial(self.tell, None))
        if surface is not display:
            display.blit(pygame.transform.smoothscale(surface, (width, height)), (0, 0))
        self._dirty = False
        self._hover()


def _display() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


def _draw_notice(canvas: Canvas, notice: Text, dismiss: Callable[[], None]) -> None:
    pad, width = canvas.px(18), min(canvas.px(900), canvas.width - 4 * canvas.margin)
    block = canvas.block(notice, 19, width - 3 * pad - canvas.target)
    rect = pygame.Rect(0, 0, width, max(block.height, canvas.target) + 2 * pad)
    rect.midbottom = canvas.width // 2, canvas.height - pad
    canvas.control("notice", rect, None)
    canvas.box(rect, theme.MISS_GROUND, edge=theme.MISS)
    canvas.write(block, (rect.x + pad, rect.centery - block.height // 2))
    place = pygame.Rect(
        rect.right - pad - canvas.target, rect.centery - canvas.target // 2, canvas.target, canvas.target
    )
    draw_button(canvas, place, Button("dismiss", None, "no", dismiss))
