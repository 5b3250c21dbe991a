"""Rows of cells, out of text in any of the encodings that spreadsheets save, and out of web pages."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from tutor.records.pupils import tidy

_OUR_LETTERS = re.compile(r"[áàâãçéêíñóôõúüºª]|(?<![a-z])[ÁÂÃÇÉÊÍÑÓÔÕÚ]|[a-zA-Z]\u2019[A-Z]")


class Record(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def joined(self, columns: Iterable[int]) -> str:
        return " ".join(filter(None, map(self.at, columns)))


class Worksheet(NamedTuple):
    rows: list[Record]
    title: str = ""
    is_hidden: bool = False


def as_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Record]:
    """Those that are not empty."""
    rows = (Record(number, tuple(tidy(cell) if cell else "" for cell in cells)) for number, cells in numbered)
    return [row for row in rows if any(row.cells)]


def decoded(data: bytes, *, by_line: bool = True) -> str:
    """``by_line`` allows for a file in UTF-8 to which an older program has added lines."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    if (text := _as_utf8(data)) is not None:
        return text
    lines = [(line, _as_utf8(line) if by_line else None) for line in data.splitlines(keepends=True)]
    others = b"".join(line for line, text in lines if text is None)
    # Excel also offers CSV for MS-DOS and for the Macintosh. The right code page gives our own letters.
    page = max(("cp1252", "cp850", "mac-roman"), key=lambda it: len(_OUR_LETTERS.findall(others.decode(it, "replace"))))
    return "".join(text or line.decode(page, "replace") for line, text in lines)


def _as_utf8(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return None


def plain_lines(text: str) -> str:
    """With one kind of line end, and without what Excel and MS-DOS put before and after the rows."""
    return re.sub(r"\A\W*sep=.*", "", text.replace("\x1a", "").replace("\r\n", "\n").replace("\r", "\n"))


def split(text: str, separator: str) -> list[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return as_rows((reader.line_num, cells) for cells in reader)
    except csv.Error:  # A stray quote must not swallow the names after it.
        return as_rows(enumerate(((cell.strip(' "') for cell in it.split(separator)) for it in text.split("\n")), 1))


def marked_up(text: str) -> list[Record]:
    """What many school systems call an .xls is a web page with a table, or Excel 2003's XML."""
    parser = _Cells()
    parser.feed(text)
    return as_rows(enumerate(parser.rows, 1))


class _Cells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._open: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {name: int(value) for name, value in attrs if value and re.fullmatch(r"\d{1,3}", value)}
        if tag in ("tr", "row"):
            self.rows.append([])
            self._open = None
        elif tag in ("td", "th", "cell") and self.rows:
            row = self.rows[-1]
            self._open = max(len(row), numbers.get("ss:index", 0) - 1)
            row += [""] * (self._open - len(row) + (numbers.get("colspan") or 1))
        elif tag in ("br", "p"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "table"):
            self._open = None

    def handle_data(self, data: str) -> None:
        if self._open is not None:
            self.rows[-1][self._open] += data
