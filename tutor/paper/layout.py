"""What the pages of text share: a heading, and contents that are measured before they are drawn."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tutor.language.labels import PRODUCT
from tutor.paper.diagram import Diagram, draw_diagram
from tutor.paper.document import MARGIN, Document, TextBlock
from tutor.text import Words

GUTTER = 4
PALE = 235
_ENDLESS = 10_000


def open_page(pdf: Document, title: Words, note: Words) -> float:
    """Starts a page with a small note above its title, and returns where the heading ends."""
    say = pdf.language.plain
    pdf.add_page()
    pdf.put(pdf.block(say(note), pdf.epw - 32, 9, height=4), MARGIN, 9)
    pdf.put(pdf.block(say(PRODUCT), pdf.epw, 9), MARGIN, 9, align=1)
    pdf.put(pdf.block(say(title), pdf.epw, 19, height=8.5, bold=True), MARGIN, 13)
    pdf.rule(MARGIN, 22, pdf.epw, 0.4)
    return 24


def columns(pdf: Document, count: int) -> tuple[list[float], float]:
    """The left edges of equal columns, and their width."""
    width = (pdf.epw - (count - 1) * GUTTER) / count
    return [MARGIN + index * (width + GUTTER) for index in range(count)], width


class Galley:
    """Text and diagrams at one size of type, set but not yet drawn. Each method returns the bottom of what it sets."""

    def __init__(self, pdf: Document, size: float) -> None:
        self.pdf, self.size = pdf, size
        self.end = 0.0
        self._strokes: list[Callable[[], object]] = []

    def text(
        self, words: Sequence[Words], x: float, y: float, width: float, *, bold: bool = False, align: float = 0
    ) -> float:
        block = self._block(words, width, bold=bold)
        return self.add(partial(self.pdf.put, block, x, y, align), y + block.height)

    def height(self, words: Sequence[Words], width: float) -> float:
        return self._block(words, width, bold=False).height

    def bullets(self, points: Iterable[Words], x: float, y: float, width: float) -> float:
        for point in points:
            self.add(partial(self.pdf.label, "•", x + 0.8, y + self.size * 0.21, self.size), y)
            y = self.text([point], x + 3, y, width - 3) + self.size * 0.07
        return y

    def band(self, title: Words, x: float, y: float, width: float) -> float:
        """A section's title, on a pale strip."""
        block = self.pdf.block(self.pdf.language.say(title), width - 3, self.size + 1, height=6, bold=True)

        def draw() -> None:
            with self.pdf.local_context(fill_color=PALE):
                self.pdf.rect(x, y, width, block.height + 1, "F")
            self.pdf.put(block, x + 1.5, y + 0.5)

        return self.add(draw, y + block.height + 2.4)

    def diagram(self, diagram: Diagram, x: float, y: float, side: float) -> float:
        return self.add(partial(draw_diagram, self.pdf, diagram, x, y + 0.3, side), y + side + 0.3)

    def add(self, stroke: Callable[[], object], bottom: float) -> float:
        self._strokes.append(stroke)
        self.end = max(self.end, bottom)
        return bottom

    def draw(self) -> None:
        for stroke in self._strokes:
            stroke()

    def _block(self, words: Sequence[Words], width: float, *, bold: bool) -> TextBlock:
        return self.pdf.block(self.pdf.language.say(*words), width, self.size, height=_ENDLESS, bold=bold)


def fitted(pdf: Document, size: float, bottom: float, fill: Callable[[Galley], object]) -> Galley:
    """What ``fill`` sets, at that size or as much smaller as it takes to end above ``bottom``."""
    while True:
        fill(galley := Galley(pdf, size))
        if galley.end <= bottom or size < 1:
            return galley
        # The height of text goes about as the square of its size.
        size *= min(0.975, (bottom / galley.end) ** 0.5)
