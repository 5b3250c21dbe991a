"""Turns the events of a mouse, a finger and a keyboard into the use of controls. What is left goes to the screen."""

from collections.abc import Callable

import pygame

from tutor.ui.canvas import Attention, Canvas, Control, Point
from tutor.ui.screen import Screen

_PAGES = {pygame.K_PAGEDOWN: 0.8, pygame.K_PAGEUP: -0.8}
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_FINGERS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
# A finger that has gone this many pixels up or down is scrolling, not tapping.
_SWIPE = 18


class Controls:
    """``announce`` is told of each control that the keyboard reaches (True) or the pointer comes to (False)."""

    def __init__(self, announce: Callable[[Control, bool], None]) -> None:
        self.attention = Attention()
        self.by_keyboard = False
        """Whether the last thing used was the keyboard."""
        self._announce = announce
        self._pointer: Point | None = None
        self._finger: int | None = None
        self._swipe: tuple[int, bool] | None = None
        """The finger's last height, and whether it has begun to scroll."""

    def handle(self, event: pygame.event.Event, canvas: Canvas, screen: Screen, window: tuple[int, int]) -> bool:
        """Says whether to draw again."""
        before = self.attention
        if event.type in _FINGERS:
            self._touch(event, canvas, screen)
        elif event.type in _MOUSE and not getattr(event, "touch", False):  # SDL repeats a finger as a mouse.
            point = event.pos[0] * canvas.width // window[0], event.pos[1] * canvas.height // window[1]
            if event.type == pygame.MOUSEMOTION:
                return self._move(point, canvas, screen) or self.attention != before
            if event.button == pygame.BUTTON_LEFT:
                (self._press if event.type == pygame.MOUSEBUTTONDOWN else self._release)(point, canvas, screen)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._finger = None
            self._release(None, canvas, screen)
        elif event.type == pygame.MOUSEWHEEL:
            screen.scroller.scroll(-0.15 * event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event, canvas, screen)
        return True

    def hover(self, canvas: Canvas) -> bool:
        """Says whether the pointer is now over something else."""
        control = _at(canvas, self._pointer)
        hovered = control.id if control and (control.action or control.drag) else None
        changed, self.attention = hovered != self.attention.hovered, self.attention._replace(hovered=hovered)
        return changed

    def focus(self, name: str | None) -> None:
        self.attention = self.attention._replace(focused=name)

    def _touch(self, event: pygame.event.Event, canvas: Canvas, screen: Screen) -> None:
        """The first finger is a pointer that is gone when it lifts. A resting palm is ignored."""
        point = round(event.x * canvas.width), round(event.y * canvas.height)
        if event.type == pygame.FINGERDOWN and self._finger is None:
            self._finger = event.finger_id
            self._swipe = (point[1], False) if screen.can_swipe(point) else None
            self._press(point, canvas, screen)
        elif event.finger_id != self._finger:
            return
        elif event.type == pygame.FINGERUP:
            self._release(point, canvas, screen)
            self._finger = self._pointer = None
        elif self._swipe is not None and (self._swipe[1] or abs(point[1] - self._swipe[0]) > _SWIPE):
            self.attention, self._pointer = Attention(), None
            screen.scroller.slide(self._swipe[0] - point[1])
            self._swipe = point[1], True
        else:
            self._move(point, canvas, screen)

    def _move(self, point: Point, canvas: Canvas, screen: Screen) -> bool:
        self._pointer = point
        if self.hover(canvas) and (control := _named(canvas, self.attention.hovered)):
            self._announce(control, False)
        held = _named(canvas, self.attention.pressed)
        if held is not None and held.drag is not None:
            held.drag(point)
            return True
        return screen.drag(point)

    def _press(self, point: Point, canvas: Canvas, screen: Screen) -> None:
        control = _at(canvas, point)
        self.attention, self.by_keyboard = Attention(control and control.id, control and control.id), False
        if control is None:
            screen.press(point)
        self._move(point, canvas, screen)

    def _release(self, point: Point | None, canvas: Canvas, screen: Screen) -> None:
        pressed, self.attention = _named(canvas, self.attention.pressed), self.attention._replace(pressed=None)
        if pressed is None:
            screen.release(point)
        # A shaky hand may let go just outside what it pressed.
        elif point is not None and pressed.action is not None and pressed.visible.inflate(16, 16).collidepoint(point):
            pressed.action()

    def _key(self, event: pygame.event.Event, canvas: Canvas, screen: Screen) -> None:
        self.by_keyboard = True
        usable = [control for control in canvas.controls if control.action]
        focused = next((control for control in usable if control.id == self.attention.focused), None)
        if screen.key(event, focused and focused.id):
            return
        if event.key in (*ENTER, pygame.K_SPACE):
            (focused.action if focused and focused.action else screen.confirm)()
        elif event.key == pygame.K_ESCAPE:
            screen.escape()
        elif event.key in _PAGES:
            screen.scroller.scroll(_PAGES[event.key])
        elif usable and (event.key == pygame.K_TAB or event.key in ARROWS):
            if event.key == pygame.K_TAB or focused is None:
                order = usable[::-1] if event.mod & pygame.KMOD_SHIFT else usable
                reached = order[(order.index(focused) + 1) % len(order) if focused else 0]
            else:
                reached = _nearest(focused, usable, ARROWS[event.key])
            self.focus(reached.id)
            screen.scroller.reveal(reached.id)
            self._announce(reached, True)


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
