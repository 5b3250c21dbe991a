"""Breaks text into lines. `BOLD` switches bold on and off."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from fontpkg_atkinson_hyperlegible import ROOT

from tutor.text import BOLD, is_mark
from tutor.window.drawing.keeping import kept

_LEADING = 1.3
# Any space but the one between a move's number and the move.
_BREAK = re.compile(r"((?<!\d\.) | (?![A-Z]?[a-h]?[1-8]?x?[a-h][1-8]|O-O))")
_AFTER_SLASH = re.compile(r"(?<=[/\\])")
# Anything but what the tutor's own sentences are made of.
_UNUSUAL = re.compile("[^ -~\xa0-\xff\u2013\u2014\u2018\u2019“”•…]")

_Piece = tuple[str, bool]


class Run(NamedTuple):
    x: int
    text: str
    bold: bool


class Block(NamedTuple):
    """Text laid out at one size."""

    lines: tuple[tuple[Run, ...], ...]
    widths: tuple[int, ...]
    size: int
    line_height: int
    width: int
    height: int
    text: str


def _block(lines: tuple[tuple[Run, ...], ...], widths: tuple[int, ...], size: int) -> Block:
    line_height, text = round(size * _LEADING), " ".join("".join(run.text for run in line) for line in lines)
    return Block(lines, widths, size, line_height, max(widths, default=0), len(lines) * line_height, text)


@lru_cache(maxsize=32)
def font(size: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(str(ROOT / "files" / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"), size)


@kept
def rendered(text: str, size: int, bold: bool, color: str) -> pygame.Surface:
    if _UNUSUAL.search(text):
        from tutor.window.drawing import scripts

        return scripts.rendered(text, size, bold, color)
    return font(size, bold).render(text, True, color)


def headroom(text: str, size: int) -> int:
    """How far the picture of that text starts above its line."""
    return size // 2 if _UNUSUAL.search(text) else 0


@lru_cache(maxsize=256)
def layout(text: str, size: int, width: int = 100_000, bold: bool = False) -> Block:
    lines: list[list[_Piece]] = []
    for word in _words(text, bold):
        longer = _joined(lines[-1], word) if lines else word
        if lines and _width(longer, size) <= width:
            lines[-1] = longer
        else:
            lines += _broken(word, size, width)
    runs = (tuple(Run(_width(line[:at], size), *piece) for at, piece in enumerate(line)) for line in lines)
    return _block(tuple(runs), tuple(_width(line, size) for line in lines), size)


def stacked(blocks: list[Block]) -> Block:
    """Blocks of one size, each under the last."""
    lines = tuple(line for block in blocks for line in block.lines)
    return _block(lines, tuple(width for block in blocks for width in block.widths), blocks[0].size)


def _words(text: str, bold: bool) -> Iterator[list[_Piece]]:
    word: list[_Piece] = []
    for index, part in enumerate(text.split(BOLD)):
        for token in filter(None, _BREAK.split(part)):
            if token != " ":
                word.append((token, bold or index % 2 == 1))
            elif word:
                yield word
                word = []
    if word:
        yield word


def _joined(line: list[_Piece], word: list[_Piece]) -> list[_Piece]:
    (last, last_bold), (first, first_bold) = line[-1], word[0]
    if last_bold == first_bold:
        return [*line[:-1], (f"{last} {first}", last_bold), *word[1:]]
    return [*line[:-1], (f"{last} ", last_bold), *word]


def _width(pieces: list[_Piece], size: int) -> int:
    return sum(_measured(text, size, bold) for text, bold in pieces)


@lru_cache(maxsize=512)
def _measured(text: str, size: int, bold: bool) -> int:
    if _UNUSUAL.search(text):
        from tutor.window.drawing import scripts

        return scripts.measured(text, size, bold)
    return font(size, bold).size(text)[0]


def _broken(word: list[_Piece], size: int, width: int) -> list[list[_Piece]]:
    """A word on a line of its own, or on several if it is too long for one. A path breaks between its names."""
    if _width(word, size) <= width:
        return [word]
    lines, bold = [""], word[0][1]
    for name in filter(None, _AFTER_SLASH.split("".join(text for text, _ in word))):
        for part in [name] if _width([(name, bold)], size) <= width else name:
            if lines[-1] and not is_mark(part[0]) and _width([(lines[-1] + part, bold)], size) > width:
                lines.append("")
            lines[-1] += part
    return [[(line, bold)] for line in lines]
