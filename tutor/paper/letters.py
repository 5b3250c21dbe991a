"""Puts letters of any script on paper, and says what stands in for those that cannot be printed."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import import_module

from fpdf import FPDF
from fpdf.fonts import TTFFont

from tutor.fonts.faces import Face
from tutor.fonts.spans import Span, arranged, nearest, spans, visible
from tutor.paper.stencils import ABOVE, EM, HEIGHT, SPARE, stencil
from tutor.text import BOLD, Text, msg

_GAP = "_"
_CONTROLS = re.compile(f"(?!{BOLD})[\\x00-\\x1f\\x7f-\\x9f]")


def printable(text: str) -> str:
    """One line, with a gap to fill in by hand for each letter that cannot be printed."""

    def printed(span: Span) -> str:
        can_be = stencil(span.text, False) if span.face is None else not span.needs_shaping or _can_shape()
        return span.text if can_be else nearest(span.text, _GAP)

    return BOLD.join("".join(map(printed, spans(it, False, to_embed=True))) for it in _tidy(text).split(BOLD))


def misprints(names: Iterable[str]) -> list[Text]:
    """A warning for each name that cannot be printed as it is written."""
    return [
        msg(
            "The font lacks some letters of “{name}”, so it is printed as “{printed}”. Complete it by hand.",
            name=name,
            printed=printable(name),
        )
        for name in dict.fromkeys(names)
        if printable(name) != _tidy(name)
    ]


@cache
def _can_shape() -> bool:
    """HarfBuzz is installed only where it has a wheel. Unjoined, or in the wrong order, a name would be misspelt."""
    try:
        import_module("uharfbuzz")
    except ImportError:
        return False
    return True


@lru_cache(maxsize=512)
def _spans(text: str, bold: bool) -> list[Span]:
    return arranged(spans(text, bold, to_embed=True))


def _tidy(text: str) -> str:
    return _CONTROLS.sub("", " ".join(BOLD.join(map(visible, text.split(BOLD))).split()))


class Lettering(FPDF):
    """A PDF that takes in each font when a letter first needs it. Its text must be `printable`."""

    def measure(self, text: str, bold: bool) -> float:
        """The width at a size of one point."""
        return sum(self._measure(it, bold) for it in _spans(text, bold))

    def letter(self, text: str, x: float, baseline: float, size: float, bold: bool) -> None:
        spanned = _spans(text, bold)
        for span in spanned:
            if span.face is None:
                self._stamp(span, x, baseline, size, bold)
            elif span.needs_shaping and _can_shape():
                self._shape(self._use(span.face, size), span.text, x, baseline)
            else:
                self._use(span.face, size)
                self.text(x, baseline, span.text)
            if len(spanned) > 1:
                x += size * self._measure(span, bold)

    def _measure(self, span: Span, bold: bool) -> float:
        if span.face is None:
            drawn = stencil(span.text, bold) or stencil(span.text, False)
            return drawn.advance / EM / self.k if drawn else 0
        font = self._use(span.face, self.font_size_pt)
        if span.needs_shaping and _can_shape():
            return font.shaped_text_width(span.text, 1, None)[1] / self.k
        return font.get_text_width(span.text, 1, None)[1] / self.k

    def _use(self, face: Face, size: float) -> TTFFont:
        if (family := face.path.name.lower()) not in self.fonts:
            self.render_color_fonts = False
            self.add_font(family, "", face.path)
        self.set_font(family, "", size)
        assert isinstance(self.current_font, TTFFont)
        return self.current_font

    def _shape(self, font: TTFFont, word: str, x: float, baseline: float) -> None:
        """Glyph by glyph, since the cells of fpdf2 break an Arabic word apart at each vowel sign."""
        unit, left, level = font.scale * self.font_size_pt / 1000, x * self.k, (self.h - baseline) * self.k
        placed = [self._set_font_for_page(font, self.font_size_pt)]
        for glyph in font.shape_text(word, self.font_size_pt, None):
            at = f"{left + glyph['x_offset'] * unit:.2f} {level + glyph['y_offset'] * unit:.2f}"
            placed.append(f"BT {at} Td <{glyph['mapped_char']:04X}> Tj ET")
            left += glyph["x_advance"] * unit
        self._ink(" ".join(placed))

    def _stamp(self, span: Span, x: float, baseline: float, size: float, bold: bool) -> None:
        """As a mask in the page itself, since fpdf2 takes no picture without Pillow."""
        if drawn := stencil(span.text, bold) or stencil(span.text, False):
            dot = size / EM
            left, bottom = x * self.k - SPARE * dot, (self.h - baseline) * self.k - (HEIGHT - ABOVE) * dot
            self._ink(
                f"{drawn.columns * dot:.3f} 0 0 {HEIGHT * dot:.3f} {left:.2f} {bottom:.2f} cm "
                f"BI /W {drawn.columns} /H {HEIGHT} /IM true /D [1 0] /F /AHx ID {drawn.dots.hex()}> EI"
            )

    def _ink(self, operators: str) -> None:
        """In the colour of text. The state is put back after it, so the next text must name its font again."""
        self._out(f"q {self.text_color.serialize().lower() if self.text_color else ''} {operators} Q")
        self.current_font_is_set_on_page = False
