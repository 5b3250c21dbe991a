"""One frame being drawn. A screen draws itself afresh each time, and the controls it draws are the ones that work."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from tutor.language.language import Language
from tutor.text import Words
from tutor.ui import art, theme
from tutor.ui.typeset import Block, font, layout, rendered

SMALLEST_TEXT = 14
SMALLEST_TARGET = 44

Point = tuple[int, int]


class Control(NamedTuple):
    id: str
    rect: pygame.Rect
    """Where it is, even if that is scrolled out of sight."""
    visible: pygame.Rect
    action: Callable[[], None] | None
    drag: Callable[[Point], None] | None = None


class Attention(NamedTuple):
    """The ids of the controls under the pointer, held down, and reached by the keyboard."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None


class Canvas:
    def __init__(self, surface: pygame.Surface, language: Language, attention: Attention) -> None:
        self.surface, self.language, self.attention = surface, language, attention
        self.width, self.height = surface.get_size()
        self.scale = max(0.82, min(self.width / 1280, self.height / 720))
        self.margin = max(12, self.px(32) if self.width >= 1100 else 0)
        self.target = max(SMALLEST_TARGET, self.px(48))
        self.controls: list[Control] = []
        self.texts: list[tuple[str, pygame.Rect]] = []
        self.overflows: list[str] = []
        """What did not fit its place."""

    def px(self, length: float) -> int:
        """A length of the 1280x720 design at this window's size."""
        return round(length * self.scale)

    def type_size(self, size: float) -> int:
        return max(SMALLEST_TEXT, self.px(size))

    def box(self, rect: pygame.Rect, color: str, radius: float = 14, edge: str | None = None) -> None:
        if edge is not None:
            art.box(self.surface, rect, edge, self.px(radius))
            rect, radius = rect.inflate(-2 * self.px(2), -2 * self.px(2)), radius - 2
        art.box(self.surface, rect, color, self.px(radius))

    def card(self, rect: pygame.Rect, color: str = theme.CARD) -> None:
        self.box(rect.move(0, self.px(2)), theme.EDGE)
        self.box(rect, color)

    def icon(self, name: str, center: tuple[float, float], size: int, color: str) -> None:
        art.centered(self.surface, art.icon(name, size, color), center)

    def block(self, words: Words | str, size: float, width: int = 100_000, *, bold: bool = False) -> Block:
        text = words if isinstance(words, str) else self.language.say(words)
        return layout(text, self.type_size(size), width, bold)

    def fitted(self, words: Words | str, size: float, room: tuple[int, int], *, bold: bool = False) -> Block:
        """The text at that size, or as much smaller as the room demands."""
        text = words if isinstance(words, str) else self.language.say(words)
        for pixels in range(self.type_size(size), SMALLEST_TEXT - 1, -1):
            block = layout(text, pixels, room[0], bold)
            whole_words = len(block.lines) == 1 or all(
                layout(w, pixels, bold=bold).width <= room[0] for w in text.split()
            )
            if block.height <= room[1] and whole_words:
                return block
        self.overflows.append(text)
        return block

    def write(self, block: Block, position: Point, color: str = theme.TEXT, *, center: bool = False) -> pygame.Rect:
        """``position`` is the top left of the text, or with ``center`` the middle of its top."""
        x, y = position
        lift = (block.line_height - font(block.size, False).get_height()) // 2
        for number, (line, width) in enumerate(zip(block.lines, block.widths, strict=True)):
            left, top = x - width // 2 if center else x, y + number * block.line_height + lift
            for run in line:
                self.surface.blit(rendered(run.text, block.size, run.bold, color), (left + run.x, top))
        rect = pygame.Rect(x - block.width // 2 if center else x, y, block.width, block.height)
        self.texts.append((" ".join("".join(run.text for run in line) for line in block.lines), rect))
        return rect

    def control(
        self,
        name: str,
        rect: pygame.Rect,
        action: Callable[[], None] | None,
        drag: Callable[[Point], None] | None = None,
    ) -> None:
        """Makes an area clickable. Call it before drawing the control, which covers the inside of its focus ring."""
        self.controls.append(Control(name, rect, rect.clip(self.surface.get_clip()), action, drag))
        if name == self.attention.focused:
            self.box(rect.inflate(2 * self.px(5), 2 * self.px(5)), theme.GUIDE, 17)
            self.box(rect.inflate(2 * self.px(2), 2 * self.px(2)), theme.PAGE, 14)

    def shade(self, name: str, normal: str, hovered: str, pressed: str) -> str:
        """The colour for the control's state."""
        if name != self.attention.hovered:
            return normal
        return pressed if name == self.attention.pressed else hovered
