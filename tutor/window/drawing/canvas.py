"""One picture being drawn. A page is drawn afresh each time, and the controls that are drawn are the ones that work."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from tutor.app.frames import Frame
from tutor.window.drawing import art
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block, font, headroom, layout, rendered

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
    def __init__(self, surface: pygame.Surface, frame: Frame, attention: Attention) -> None:
        self.surface, self.frame, self.preferences, self.attention = surface, frame, frame.preferences, attention
        self.text_scale = frame.preferences.text_scale
        self.width, self.height = surface.get_size()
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

    def px(self, length: float) -> int:
        """A length of the 1280x720 design at this window's size."""
        return round(length * self.scale)

    def tx(self, length: float) -> int:
        """Like `px`, for what grows with the size of the text."""
        return self.px(length * self.text_scale)

    def below(self, top: int) -> pygame.Rect:
        return pygame.Rect(0, top, self.width, self.height - top)

    def type_size(self, size: float) -> int:
        return max(SMALLEST_TEXT, self.tx(size))

    def color(self, role: Color) -> str:
        return role.in_theme(self.preferences.theme)

    def box(self, rect: pygame.Rect, color: Color, radius: float = 14, edge: Color | None = None) -> None:
        if edge is not None:
            art.box(self.surface, rect, self.color(edge), self.px(radius))
            rect, radius = rect.inflate(-2 * self.px(2), -2 * self.px(2)), radius - 2
        art.box(self.surface, rect, self.color(color), self.px(radius))

    def card(self, rect: pygame.Rect, color: Color = Color.CARD) -> None:
        """It lies flat, since only what can be pressed is raised."""
        self.box(rect, color, 18, Color.EDGE)

    def icon(self, name: str, center: tuple[float, float], size: int, color: Color, folder: str = "icons") -> None:
        art.centered(self.surface, art.icon(name, size, self.color(color), folder), center)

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
        lift = (block.line_height - font(block.size, False).get_height()) // 2
        for number, (line, width) in enumerate(zip(block.lines, block.widths, strict=True)):
            left, top = x - width // 2 if center else x, y + number * block.line_height + lift
            for run in line:
                picture = rendered(run.text, block.size, run.bold, self.color(color))
                self.surface.blit(picture, (left + run.x, top - headroom(run.text, block.size)))
        rect = pygame.Rect(x - block.width // 2 if center else x, y, block.width, block.height)
        self.texts.append((" ".join("".join(run.text for run in line) for line in block.lines), rect))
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
        visible = pygame.Rect(0, 0, 0, 0) if keys_only else rect.clip(self.surface.get_clip())
        self.controls.append(Control(name, rect, visible, enabled, drag, tuple(filter(None, spoken))))
        if name == self.attention.focused:
            self.box(rect.inflate(2 * self.px(5), 2 * self.px(5)), Color.GUIDE, 19)
            self.box(rect.inflate(2 * self.px(2), 2 * self.px(2)), Color.PAGE, 16)

    def shade(self, name: str, normal: Color, hovered: Color, pressed: Color) -> Color:
        """The colour for the control's state."""
        if name != self.attention.hovered:
            return normal
        return pressed if name == self.attention.pressed else hovered
