"""Turns the events of a mouse, a finger and a keyboard into the use of controls. What is left goes to the painter."""

import math

import pygame

from tutor.window.drawing.canvas import Attention, Canvas, Control, Point
from tutor.window.pages.painter import ARROWS, ENTER, Painter, Shell

_PAGES = {pygame.K_PAGEDOWN: 0.8, pygame.K_PAGEUP: -0.8}
_FINGERS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
# A finger that has gone this many pixels up or down is scrolling, not tapping.
_SWIPE = 18
_DOUBLE_SECONDS, _DOUBLE_PIXELS = 0.35, 8


class Controls:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pointer: Point | None = None
        self._finger: int | None = None
        self._is_right_down = False
        self._swipe: tuple[int, bool] | None = None
        """The finger's last height, and whether it has begun to scroll."""
        self._used: tuple[str, Point, float] | None = None
        """The control that the last click used, where and when."""

    def handle(self, event: pygame.event.Event, canvas: Canvas, painter: Painter, window: tuple[int, int]) -> bool:
        """Says whether to draw again."""
        before, (width, height) = self._shell.attention, canvas.size
        if event.type in _FINGERS:
            self._touch(event, canvas, painter)
        elif event.type in _MOUSE and not getattr(event, "touch", False):  # SDL repeats a finger as a mouse.
            point = event.pos[0] * width // window[0], event.pos[1] * height // window[1]
            if event.type == pygame.MOUSEMOTION:
                return self._move(point, canvas, painter) or self._shell.attention != before
            if event.button == pygame.BUTTON_LEFT:
                (self._press if event.type == pygame.MOUSEBUTTONDOWN else self._release)(point, canvas, painter)
            elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
                self._is_right_down = painter.press_other(point)
            elif event.button == pygame.BUTTON_RIGHT and self._is_right_down:
                self._is_right_down = False
                painter.release(point)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._finger = None
            self._release(None, canvas, painter)
        elif event.type == pygame.MOUSEWHEEL:
            painter.scroller.scroll(-0.15 * event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event, canvas, painter)
        return True

    def hover(self, canvas: Canvas) -> bool:
        """Says whether the pointer is now over something else."""
        control = _at(canvas, self._pointer)
        hovered = control.id if control and (control.enabled or control.drag) else None
        changed, self._shell.attention = (
            hovered != self._shell.attention.hovered,
            self._shell.attention._replace(hovered=hovered),
        )
        return changed

    def _touch(self, event: pygame.event.Event, canvas: Canvas, painter: Painter) -> None:
        """The first finger is a pointer that is gone when it lifts. A resting palm is ignored."""
        point = round(event.x * canvas.width), round(event.y * canvas.size[1])
        if event.type == pygame.FINGERDOWN and self._finger is None:
            self._finger = event.finger_id
            self._swipe = (point[1], False) if painter.can_swipe(point) else None
            self._press(point, canvas, painter)
        elif event.finger_id != self._finger:
            return
        elif event.type == pygame.FINGERUP:
            self._release(point, canvas, painter)
            self._finger = self._pointer = None
        elif self._swipe is not None and (self._swipe[1] or abs(point[1] - self._swipe[0]) > _SWIPE):
            self._shell.attention, self._pointer = Attention(), None
            painter.scroller.slide(self._swipe[0] - point[1])
            self._swipe = point[1], True
        else:
            self._move(point, canvas, painter)

    def _move(self, point: Point, canvas: Canvas, painter: Painter) -> bool:
        self._pointer = point
        # A passing pointer names a control only in a silence, so that it never cuts the task short.
        if self.hover(canvas) and not self._shell.audio.voice.is_speaking:
            self._shell.say(*control.spoken if (control := _named(canvas, self._shell.attention.hovered)) else ())
        held = _named(canvas, self._shell.attention.pressed)
        if held is not None and held.drag is not None:
            held.drag(point)
            return True
        return painter.drag(point)

    def _press(self, point: Point, canvas: Canvas, painter: Painter) -> None:
        control = _at(canvas, point)
        if control is not None and self._is_left_over(control, point):
            return
        self._used = None
        self._shell.attention, self._shell.by_keyboard = (
            Attention(control and control.id, control and control.id),
            False,
        )
        if control is None:
            painter.press(point)
        self._move(point, canvas, painter)

    def _is_left_over(self, control: Control, point: Point) -> bool:
        """Whether this is the second half of a double click, on a button that the first half has put there."""
        if self._used is None:
            return False
        name, where, when = self._used
        is_double = self._shell.clock() - when < _DOUBLE_SECONDS and math.dist(point, where) <= _DOUBLE_PIXELS
        return is_double and control.id != name

    def _release(self, point: Point | None, canvas: Canvas, painter: Painter) -> None:
        pressed, self._shell.attention = (
            _named(canvas, self._shell.attention.pressed),
            self._shell.attention._replace(pressed=None),
        )
        if pressed is None:
            painter.release(point)
        # A shaky hand may let go just outside what it pressed.
        elif point is not None and pressed.enabled and pressed.visible.inflate(16, 16).collidepoint(point):
            self._used = pressed.id, point, self._shell.clock()
            painter.use(pressed.id)

    def _key(self, event: pygame.event.Event, canvas: Canvas, painter: Painter) -> None:
        self._shell.by_keyboard = True
        usable = [control for control in canvas.controls if control.enabled]
        focused = next((control for control in usable if control.id == self._shell.attention.focused), None)
        if painter.key(event, focused and focused.id):
            return
        if event.key in (*ENTER, pygame.K_SPACE) and focused is not None:
            painter.use(focused.id)
        elif event.key in (*ENTER, pygame.K_SPACE):
            painter.confirm()
        elif event.key == pygame.K_ESCAPE:
            painter.escape()
        elif event.key in _PAGES:
            painter.scroller.scroll(_PAGES[event.key])
        elif usable and (event.key == pygame.K_TAB or event.key in ARROWS):
            if event.key == pygame.K_TAB or focused is None:
                order = usable[::-1] if event.mod & pygame.KMOD_SHIFT else usable
                reached = order[(order.index(focused) + 1) % len(order) if focused else 0]
            else:
                reached = _nearest(focused, usable, ARROWS[event.key])
            self._shell.focus(reached.id)
            painter.scroller.reveal(reached.id)
            self._shell.say(*reached.spoken, asked=painter.always_speaks)


def _at(canvas: Canvas, point: Point | None) -> Control | None:
    controls = reversed(canvas.controls) if point is not None else ()
    return next((control for control in controls if control.visible.collidepoint(point or (0, 0))), None)


def _named(canvas: Canvas, name: str | None) -> Control | None:
    return next((control for control in canvas.controls if control.id == name), None)


def _nearest(origin: Control, controls: list[Control], direction: Point) -> Control:
    """The next control that way, preferring one that is in line."""

    def distance(control: Control) -> float:
        dx, dy = control.rect.centerx - origin.rect.centerx, control.rect.centery - origin.rect.centery
        along, across = dx * direction[0] + dy * direction[1], abs(dx * direction[1]) + abs(dy * direction[0])
        return along + 3 * across if along > 8 else float("inf")

    return min([origin, *controls], key=distance)
