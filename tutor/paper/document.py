"""An A4 document in the project's font. Lengths are millimetres, and type sizes points."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from fpdf import FPDF

from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.letters import FONTS, printable
from tutor.text import BOLD

MARGIN = 12
_FAMILY = "text"
_LEADING = 1.22 * 25.4 / 72

_Run = tuple[str, bool]


class TextBlock(NamedTuple):
    """Text broken into lines, each a list of runs that are bold or not."""

    lines: list[list[_Run]]
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING


class Document(FPDF):
    """It breaks its own lines: the markup of fpdf2 would also act on a teacher's dashes and underscores."""

    def __init__(self, title: str, language: Language, orientation: Literal["P", "L"] = "P") -> None:
        super().__init__(orientation, "mm", "A4")
        self.language = language
        self.alias_nb_pages(None)  # Or "{nb}" in a name would become the number of pages.
        self._widths: dict[_Run, float] = {}
        for style, file in FONTS.items():
            self.add_font(_FAMILY, style, file)
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(False, MARGIN)
        self.set_title(printable(title))
        self.set_creator(language.plain(PRODUCT))
        self.set_lang(language.code.replace("_", "-"))

    def block(self, text: str, width: float, size: float, *, height: float = 250, bold: bool = False) -> TextBlock:
        """``text`` at that size, or as much smaller as it takes to fit."""
        parts = printable(text).split(BOLD)
        letters = [(letter, bold or index % 2 == 1) for index, part in enumerate(parts) for letter in part]
        while (block := TextBlock(list(map(_runs, self._lines(letters, width / size))), size, width)).height > height:
            size *= 0.96
        return block

    def put(self, block: TextBlock, x: float, y: float, align: float = 0) -> float:
        """Draws from that top left corner, and returns the bottom. ``align`` is 0.5 to centre, 1 for the right."""
        step = block.size * _LEADING
        for number, line in enumerate(block.lines):
            left = x + align * (block.width - block.size * sum(map(self._width, line)))
            for run in line:
                self.set_font(_FAMILY, "B" if run[1] else "", block.size)
                self.text(left, y + (number + 0.76) * step, run[0])
                left += block.size * self._width(run)
        return y + block.height

    def label(self, text: str, x: float, y: float, size: float, *, bold: bool = False) -> None:
        """A few characters centred on a point."""
        self.set_font(_FAMILY, "B" if bold else "", size)
        self.text(x - size * self._width((text, bold)) / 2, y + size * 0.12, text)

    def rule(self, x: float, y: float, width: float, weight: float = 0.2) -> None:
        self.set_line_width(weight)
        self.line(x, y, x + width, y)

    def finished(self) -> bytes:
        return bytes(self.output())

    def _width(self, run: _Run) -> float:
        """At a size of one point."""
        if run not in self._widths:
            self.set_font(_FAMILY, "B" if run[1] else "")
            self._widths[run] = self.get_string_width(run[0]) / self.font_size_pt
        return self._widths[run]

    def _words(self, letters: list[_Run], room: float) -> Iterator[tuple[list[_Run], float]]:
        """Each word with its width. One that is wider than a line is cut."""
        word: list[_Run] = []
        used = 0.0
        for letter in letters:
            if word and (letter[0] == " " or used + self._width(letter) > room):
                yield word, used
                word, used = [], 0
            if letter[0] != " ":
                word.append(letter)
                used += self._width(letter)
        if word:
            yield word, used

    def _lines(self, letters: list[_Run], room: float) -> Iterator[list[_Run]]:
        line: list[_Run] = []
        used = 0.0
        for word, width in self._words(letters, room):
            space = (" ", bool(line) and line[-1][1])
            if line and used + self._width(space) + width > room:
                yield line
                line, used = [], 0
            used += width + (self._width(space) if line else 0)
            line += [space, *word] if line else word
        if line:
            yield line


def _runs(letters: list[_Run]) -> list[_Run]:
    return [("".join(text for text, _ in run), bold) for bold, run in groupby(letters, lambda letter: letter[1])]
