import pytest

from tutor.paper.document import Document


class Printed(list):
    """Every run of text that is drawn. ``sizes`` has the size of each."""

    def __init__(self):
        self.sizes = []

    @property
    def words(self):
        return " ".join(" ".join(self).split())


@pytest.fixture
def printed(monkeypatch):
    """Each run must lie on the paper, where a printer reaches."""
    runs, draw = Printed(), Document.text

    def text(self, x, y, words):
        assert 8 < x <= x + self.get_string_width(words) < self.w - 8 and 8 < y < self.h - 6, words
        runs.append(words)
        runs.sizes.append(self.font_size_pt)
        draw(self, x, y, words)

    monkeypatch.setattr(Document, "text", text)
    return runs


@pytest.fixture
def diagrams(monkeypatch):
    """They are collected and not drawn, which would take most of the time."""
    found = []

    def collect(pdf, diagram, x, y, side):
        assert 8 < x < x + side < pdf.w - 8 and 8 < y < y + side < pdf.h - 8
        found.append(diagram)

    for module in ("layout", "key", "worksheets", "summary"):
        monkeypatch.setattr(f"tutor.paper.{module}.draw_diagram", collect)
    return found
