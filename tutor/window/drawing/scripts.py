"""Text with letters that the tutor's own font may lack. It is imported when the first such text is met."""

from contextlib import suppress
from functools import lru_cache

import pygame

from tutor.fonts.faces import Face
from tutor.fonts.finder import own_face
from tutor.fonts.spans import Span, arranged, clusters, nearest, spans

_BOX = "\ufffd"  # The font lacks it too, and draws its box.


def measured(text: str, size: int, bold: bool) -> int:
    return sum(font.size(part)[0] for font, part in _parts(text, size, bold))


def rendered(text: str, size: int, bold: bool, color: str) -> pygame.Surface:
    """Other scripts reach higher and lower, so it has half the size to spare both above and below."""
    own, x = _font(own_face(bold), size, "Latn"), 0
    surface = pygame.Surface((measured(text, size, bold), own.get_height() + size // 2 * 2), pygame.SRCALPHA)
    for font, part in _parts(text, size, bold):
        if width := font.size(part)[0]:  # pygame refuses to draw what has no width.
            surface.blit(font.render(part, True, color), (x, size // 2 + own.get_ascent() - font.get_ascent()))
        x += width
    return surface


def _parts(text: str, size: int, bold: bool) -> list[tuple[pygame.font.Font, str]]:
    def part(span: Span) -> tuple[pygame.font.Font, str]:
        if span.face is not None:
            # Not every pygame can set a direction. Given the script, the shaper joins letters in this order too.
            letters = "".join(reversed(clusters(span.text))) if span.is_backwards else span.text
            with suppress(OSError, pygame.error):  # The font may be damaged within, or have been removed.
                (font := _font(span.face, size, span.script)).size(letters)
                return font, letters
        return _font(own_face(bold), size, "Latn"), nearest(span.text, _BOX)

    return list(map(part, arranged(spans(text, bold))))


@lru_cache(maxsize=48)
def _font(face: Face, size: int, script: str) -> pygame.font.Font:
    font = pygame.font.Font(str(face.path), size)
    with suppress(pygame.error):  # An SDL_ttf that was built without a shaper.
        font.set_script(script)
    return font
