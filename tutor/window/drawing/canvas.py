"""One frame being laid out. A page is drawn afresh each time, and the controls that are drawn are the ones that work.

The canvas only notes what is drawn on it. The `Screen` paints that.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from tutor.app.frames import Frame
from tutor.window.drawing import art, brushes
from tutor.window.drawing.screen import Daub
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block, layout

SMALLEST_TEXT = 14
SMALLEST_TARGET = 44

Point = tuple[int, int]


class Control(NamedTuple):
    id: str
    rect: pygame.Rect
    """Where it is, even if that is scrolled out of sight."""
    visible: pygame.Rect
    """What the pointer can hit."""
    enabled: bool
    drag: Callable[[Point], None] | None
    spoken: tuple[str, ...]


class Attention(NamedTuple):
    """The ids of the controls under the pointer, held down, and reached by the keyboard."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None


class Canvas:
    def __init__(self, size: tuple[int, int], frame: Frame, attention: Attention) -> None:
        self.size, self.frame, self.preferences, self.attention = size, frame, frame.preferences, attention
        self.text_scale = frame.preferences.text_scale
        self.width, self.height = size
        """The page's. A notice may take some of the height."""
        self.scale = max(0.82, min(self.width / 1280, self.height / 720))
        self.margin = max(12, self.px(32) if self.width >= 1100 else 0)
        self.target = max(SMALLEST_TARGET, self.tx(48))
        self.row = max(self.target, self.px(54))
        """The height of a row of buttons."""
        self.inner = self.width - 2 * self.margin - max(0, self.px(24) - self.margin)
        """The width for what scrolls, which leaves room for the bar."""
        self.top = self.target + 2 * (self.px(14) if self.height >= 680 else 8)
        """Where the header ends."""
        self.controls: list[Control] = []
        self.texts: list[tuple[str, pygame.Rect]] = []
        self.figures: list[tuple[str, pygame.Rect]] = []
        self.overflows: list[str] = []
        """What did not fit its place."""
        self.clip = pygame.Rect((0, 0), size)
        """What is drawn shows only there."""
        self.daubs: list[Daub] = []
        self.fill(self.clip, self.color(Color.PAGE))

    def px(self, length: float) -> int:
        """A length of the 1280x720 design at this window's size."""
        return round(length * self.scale)

    def tx(self, length: float) -> int:
        """Like `px`, for what grows with the size of the text."""
        return round(length * self.text_scale * self.scale)

    def below(self, top: int) -> pygame.Rect:
        return pygame.Rect(0, top, self.width, self.height - top)

    def type_size(self, size: float) -> int:
        return max(SMALLEST_TEXT, self.tx(size))

    def color(self, role: Color) -> str:
        return role.in_theme(self.preferences.theme)

    def _daub(self, paint: Callable[..., object], rect: pygame.Rect, *details: Hashable) -> None:
        if clip := rect.clip(self.clip):
            self.daubs.append(Daub(paint, (rect.x, rect.y, rect.w, rect.h), details, (clip.x, clip.y, clip.w, clip.h)))

    def put(self, picture: pygame.Surface, corner: Point | pygame.Rect, opacity: float = 1) -> None:
        self._daub(brushes.picture, picture.get_rect().move(corner[0], corner[1]), picture, round(255 * opacity))

    def centered(self, picture: pygame.Surface, center: tuple[float, float], opacity: float = 1) -> None:
        place = picture.get_rect()
        place.center = round(center[0]), round(center[1])
        self._daub(brushes.picture, place, picture, round(255 * opacity))

    def tile(self, picture: pygame.Surface, rect: pygame.Rect) -> None:
        self._daub(brushes.tiles, rect, picture)

    def corners(self, picture: pygame.Surface, rect: pygame.Rect) -> None:
        """The quarters of a square picture, each in its corner of ``rect``."""
        self._daub(brushes.corners, rect, picture)

    def fill(self, rect: pygame.Rect, color: str, radius: int = 0) -> None:
        """With a colour that is not one of the theme's roles, and a radius in pixels."""
        self._daub(brushes.box, rect, color, radius)

    def dim(self, rect: pygame.Rect) -> None:
        self._daub(brushes.dim, rect)

    def round_off(self, rect: pygame.Rect, ground: Color, radius: int) -> None:
        """Rounds the corners of what is already drawn."""
        self.corners(art.disc(radius, self.color(ground), True), rect)

    def box(self, rect: pygame.Rect, color: Color, radius: float = 14, edge: Color | None = None) -> None:
        if edge is not None:
            self.fill(rect, self.color(edge), self.px(radius))
            rect, radius = rect.inflate(-2 * self.px(2), -2 * self.px(2)), radius - 2
        self.fill(rect, self.color(color), self.px(radius))

    def card(self, rect: pygame.Rect, color: Color = Color.CARD) -> None:
        """It lies flat, since only what can be pressed is raised."""
        self.box(rect, color, 18, Color.EDGE)

    def icon(self, name: str, center: tuple[float, float], size: int, color: Color, folder: str = "icons") -> None:
        self.centered(art.icon(name, size, self.color(color), folder), center)

    def block(self, text: str, size: float, width: int = 100_000, *, bold: bool = False) -> Block:
        return layout(text, self.type_size(size), width, bold)

    def fitted(
        self, text: str, size: float, room: tuple[int, int], *, bold: bool = False, has_paths: bool = False
    ) -> Block:
        """The text at that size, or as much smaller as the room demands. With ``has_paths`` it may break a word."""
        for pixels in range(self.type_size(size), SMALLEST_TEXT - 1, -1):
            block = layout(text, pixels, room[0], bold)
            words_fit = (layout(word, pixels, bold=bold).width <= room[0] for word in text.split())
            if block.height <= room[1] and (has_paths or len(block.lines) == 1 or all(words_fit)):
                return block
        self.overflows.append(text)
        # Only a teacher's own words should get here. They are cut short rather than let out of their place.
        while block.height > room[1] and len(text) > 2:
            text = text[: len(text) * 9 // 10 - 1].rstrip() + "…"
            block = layout(text, SMALLEST_TEXT, room[0], bold)
        return block

    def write(self, block: Block, position: Point, color: Color = Color.TEXT, *, center: bool = False) -> pygame.Rect:
        """``position`` is the top left of the text, or with ``center`` the middle of its top."""
        x, y = position
        rect = pygame.Rect(x - block.width // 2 if center else x, y, block.width, block.height)
        self._daub(brushes.words, rect.inflate(0, block.size // 2 * 2), block, self.color(color), center)
        self.texts.append((block.text, rect))
        return rect

    def control(
        self,
        name: str,
        rect: pygame.Rect,
        *spoken: str,
        enabled: bool = True,
        drag: Callable[[Point], None] | None = None,
        keys_only: bool = False,
    ) -> None:
        """Makes an area usable. Call it before drawing the control, which covers the inside of its focus ring.

        With ``keys_only``, the pointer's presses there go to the painter, which can follow a drag.
        """
        visible = pygame.Rect(0, 0, 0, 0) if keys_only else rect.clip(self.clip)
        self.controls.append(Control(name, rect, visible, enabled, drag, tuple(filter(None, spoken))))
        if name == self.attention.focused:
            self.box(rect.inflate(2 * self.px(5), 2 * self.px(5)), Color.GUIDE, 19)
            self.box(rect.inflate(2 * self.px(2), 2 * self.px(2)), Color.PAGE, 16)

    def shade(self, name: str, normal: Color, hovered: Color, pressed: Color) -> Color:
        """The colour for the control's state."""
        if name != self.attention.hovered:
            return normal
        return pressed if name == self.attention.pressed else hovered
