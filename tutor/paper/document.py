"""A document in the project's font. Lengths are millimetres, and type sizes points."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Literal, NamedTuple

from tutor.fonts.spans import clusters
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.paper.letters import Lettering, printable
from tutor.paper.sizes import A4
from tutor.text import BOLD, unmarked

MARGIN = 12
_LEADING = 1.22 * 25.4 / 72

_Run = tuple[str, bool]


class _Word(NamedTuple):
    letters: list[_Run]
    runs: list[_Run]
    width: float


class TextBlock(NamedTuple):
    """Text broken into lines, each a list of runs that are bold or not."""

    lines: list[list[_Run]]
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING


class Document(Lettering):
    """It breaks its own lines: the markup of fpdf2 would also act on a teacher's dashes and underscores."""

    def __init__(self, title: str, language: Language, paper: str = A4, orientation: Literal["P", "L"] = "P") -> None:
        super().__init__(orientation, "mm", paper)
        self.language = language
        self.bottom = self.h - 11
        """Where the page's contents end, and its footer begins."""
        self._widths: dict[_Run, float] = {}
        self._split: dict[_Run, list[_Word]] = {}
        self._drawn: dict[Hashable, str] = {}
        self._listed: set[tuple[Hashable, int]] = set()
        """Which pages list the fonts and styles of which drawings."""
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(False, MARGIN)
        self.set_title(unmarked(title))
        self.set_creator(language.plain(PRODUCT))
        self.set_lang(language.code.replace("_", "-"))

    def block(self, text: str, width: float, size: float, *, height: float = 250, bold: bool = False) -> TextBlock:
        """``text`` at that size, or as much smaller as it takes to fit."""
        words = self._words(text, bold)
        while (block := TextBlock(list(map(_runs, self._lines(words, width / size))), size, width)).height > height:
            size *= 0.96
        return block

    def put(self, block: TextBlock, x: float, y: float, align: float = 0) -> float:
        """Draws from that top left corner, and returns the bottom. ``align`` is 0.5 to centre, 1 for the right."""
        step = block.size * _LEADING
        for number, line in enumerate(block.lines):
            left = x + align * (block.width - block.size * sum(map(self._width, line)))
            for run in line:
                self.letter(run[0], left, y + (number + 0.76) * step, block.size, run[1])
                left += block.size * self._width(run)
        return y + block.height

    def label(self, text: str, x: float, y: float, size: float, *, bold: bool = False) -> None:
        """A few characters centred on a point."""
        text = unmarked(printable(text))
        self.letter(text, x - size * self._width((text, bold)) / 2, y + size * 0.12, size, bold)

    def rule(self, x: float, y: float, width: float, weight: float = 0.2) -> None:
        self.set_line_width(weight)
        self.line(x, y, x + width, y)

    @contextmanager
    def pen(self, width: float, *, ink: int = 0, fill: int = 0, dashes: tuple[float, ...] = ()) -> Iterator[None]:
        """For lines and shapes in shades of grey, from 0 to 255. ``local_context`` takes longer than the drawing."""
        pattern = " ".join(f"{it * self.k:.2f}" for it in dashes)
        self._out(f"q {width * self.k:.2f} w {ink / 255:.3f} G {fill / 255:.3f} g [{pattern}] 0 d 0 J")
        yield
        self._out("Q")

    def repeat(self, name: Hashable, draw: Callable[[], object], x: float, y: float, scale: float = 1) -> None:
        """What ``draw`` gives, scaled and moved by that much. fpdf2 is slow, so it draws each name only once."""
        self._out(f"q {scale:.5f} 0 0 {scale:.5f} {x * self.k:.2f} {(self.h - y - scale * self.h) * self.k:.2f} cm")
        if name not in self._drawn:
            contents, self.current_font_is_set_on_page = self.pages[self.page].contents, False
            assert isinstance(contents, bytearray)
            start = len(contents)
            draw()
            self._drawn[name] = contents[start:].decode("latin1")
            self.current_font_is_set_on_page = False
        else:
            self._out(self._drawn[name])
        if (name, self.page) not in self._listed:
            self._listed.add((name, self.page))
            self._resource_catalog.index_stream_resources(self._drawn[name], self.page)
        self._out("Q")

    def finished(self) -> bytes:
        return bytes(self.output())

    def _width(self, run: _Run) -> float:
        """At a size of one point."""
        if run not in self._widths:
            self._widths[run] = self.measure(*run)
        return self._widths[run]

    def _words(self, text: str, bold: bool) -> list[_Word]:
        """Kept, since fitting a page breaks the same text at several sizes."""
        if (text, bold) not in self._split:
            parts = enumerate(printable(text).split(BOLD))
            letters = ((letter, bold or index % 2 == 1) for index, part in parts for letter in clusters(part))
            words: list[list[_Run]] = []
            for word in (list(it) for is_space, it in groupby(letters, lambda it: it[0] == " ") if not is_space):
                if words and word[0][0] == "·":  # The dot between the items of a list never starts a line.
                    words[-1] += [(" ", word[0][1]), *word]
                else:
                    words.append(word)
            self._split[text, bold] = list(map(self._word, words))
        return self._split[text, bold]

    def _word(self, letters: list[_Run]) -> _Word:
        runs = _runs(letters)  # Letters that join are narrower together than apart.
        return _Word(letters, runs, sum(map(self._width, runs)))

    def _cut(self, words: list[_Word], room: float) -> Iterator[_Word]:
        """One that is wider than a line comes in pieces."""
        for word in words:
            while word.width > room and len(letters := word.letters) > 1:
                end = next(at for at in range(1, len(letters)) if self._word(letters[: at + 1]).width > room)
                yield self._word(letters[:end])
                word = self._word(letters[end:])
            yield word

    def _lines(self, words: list[_Word], room: float) -> Iterator[list[_Run]]:
        line: list[_Run] = []
        used = 0.0
        for _, runs, width in self._cut(words, room):
            space = (" ", bool(line) and line[-1][1])
            if line and used + self._width(space) + width > room:
                yield line
                line, used = [], 0
            used += width + (self._width(space) if line else 0)
            line += [space, *runs] if line else runs
        if line:
            yield line


def _runs(letters: list[_Run]) -> list[_Run]:
    return [("".join(text for text, _ in run), bold) for bold, run in groupby(letters, lambda letter: letter[1])]
