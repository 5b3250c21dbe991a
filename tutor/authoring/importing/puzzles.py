"""The Lichess puzzle CSV, a row at a time: the real file has millions."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import chess

from tutor.authoring.faults import LineError
from tutor.authoring.fields import unknown
from tutor.authoring.importing.items import Item, exercise, refused
from tutor.authoring.importing.notes import readable
from tutor.authoring.nodes import encoding_of, opened, tidied
from tutor.headway import counted
from tutor.rules.letters import ENGLISH
from tutor.rules.pgn import FEN, Written, read_moves
from tutor.rules.positions import after, flaws, parse_fen
from tutor.rules.scoresheet import as_typed
from tutor.text import InputError, msg

LONGEST_ROW = 10_000
_MOST_THEMES = 200
_MOVES = re.compile(r"[a-h][1-8][a-h][1-8]\w?(\s+[a-h][1-8][a-h][1-8]\w?)+", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=^\d)[,. '](?=\d{3}(?:[.,]0+)?$)")
_HEADINGS = ("puzzleid", "fen", "moves", "rating", "themes")
_BROKEN = msg("This row lacks the id, the FEN or the moves of a puzzle, so it is left out.")


class Filter(NamedTuple):
    """Which puzzles are wanted. What is empty lets all through."""

    themes: tuple[str, ...] = ()
    """Any of these, by their Lichess names."""
    ratings: range | None = None
    piece: chess.PieceType | None = None
    """The kind that makes the learner's first move."""


class CsvLayout(NamedTuple):
    delimiter: str
    columns: tuple[int | None, ...]
    """Where the cells of `_HEADINGS` are."""
    first_line: int


def find_layout(lines: list[str]) -> CsvLayout | None:
    """From the header, or else from the first row, where the columns are in Lichess's order."""
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t|":
            cells = _cells(line[:LONGEST_ROW], delimiter)
            names = [re.sub(r"[\s_-]", "", cell.lower()) for cell in cells]
            names = ["puzzleid" if name == "id" and "puzzleid" not in names else name for name in names]
            if {"puzzleid", "fen", "moves"} <= set(names):
                columns = tuple(names.index(name) if name in names else None for name in _HEADINGS)
                return CsvLayout(delimiter, columns, number + 1)
            for at in range(1, len(cells) - 1):
                if re.fullmatch(FEN, as_typed(cells[at])) and _MOVES.fullmatch(cells[at + 1]):
                    return CsvLayout(delimiter, (at - 1, at, at + 1, at + 2, at + 6), 1)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if '"' in line else None
    except csv.Error:
        cells = None
    return [cell.strip() for cell in cells or line.split(delimiter)]


def read_puzzles(path: Path, layout: CsvLayout, wanted: Filter) -> Iterator[Item]:
    """Raises `LineError` at the end of the file if no row had one of the themes, and at once for a missing column."""
    *_, rating_at, themes_at = layout.columns
    for column, at, needed in (("Rating", rating_at, wanted.ratings), ("Themes", themes_at, wanted.themes)):
        if needed and at is None:
            raise LineError(None, msg("This file has no column “{column}” to choose the puzzles by.", column=column))
    themes, seen = {theme.lower() for theme in wanted.themes}, set[str]()
    for number, line in counted(_lines(path), msg("Reading the file…")):
        cells = _cells(line, layout.delimiter)
        if number < layout.first_line or not any(cells):
            continue
        name, fen, moves, rating, tags = ("" if at is None or at >= len(cells) else cells[at] for at in layout.columns)
        if fen.lower() == "fen" or line.startswith("```"):
            continue
        if not (name and fen and moves):
            yield refused(number, _BROKEN)
            continue
        if themes:
            own = tags.split()
            if len(seen) < _MOST_THEMES:
                seen.update(own[:_MOST_THEMES])
            if themes.isdisjoint(map(str.lower, own)):
                continue
        if wanted.ratings is not None:
            if (value := _rating(rating)) is None:
                yield refused(number, msg("“{text}” is not a rating, so this row is left out.", text=rating[:20]))
            if value is None or value not in wanted.ratings:
                continue
        try:
            if item := _puzzle(number, name, fen, moves.split(), wanted.piece):
                yield item
        except InputError as error:
            yield refused(number, error.text)
    if seen and themes.isdisjoint(map(str.lower, seen)):
        raise LineError(None, unknown(wanted.themes[0], sorted(seen)))


def _rating(text: str) -> int | None:
    """No rating is under 10, so a spreadsheet's 1.013 is a thousand and thirteen."""
    try:
        return round(float(_THOUSANDS.sub("", text).replace(",", ".")))
    except (ValueError, OverflowError):
        return None


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with opened(path) as file:
        encoding = encoding_of(file.read(4))
        file.seek(0)
        # Only a no-break space matters among the letters that Windows-1252 adds.
        text = io.TextIOWrapper(file, encoding, errors="replace")
        for number in count(1):
            if not (line := text.readline(LONGEST_ROW)):
                return
            if len(line) == LONGEST_ROW:
                raise LineError(number, msg("This line is far too long for a puzzle. The file may be damaged."))
            yield number, tidied(line.replace("\ufffd", " ")).rstrip("\n")


def _puzzle(line: int, name: str, fen: str, words: list[str], piece: chess.PieceType | None) -> Item | None:
    """The FEN is before the opponent's move, and the learner's move is the last."""
    start = parse_fen(as_typed(fen[:100]))
    if flaw := next(iter(flaws(start).values()), None):
        raise InputError(flaw)
    if len(words) % 2:
        raise InputError(msg("The moves of this puzzle do not end with the learner's, so it is left out."))
    if piece is not None and _mover(start, words[1].lower()) not in (piece, None):
        return None
    moves, problem = read_moves(start, [Written(word.lower(), line) for word in words], ENGLISH)
    if problem is not None:
        raise InputError(problem)
    return Item(line, (replace(exercise(after(start, moves[0]), moves[1:]), id=readable(name)),))


def _mover(start: chess.Board, word: str) -> chess.PieceType | None:
    """The kind of piece that makes the learner's move. The opponent's move before it does not change that."""
    return start.piece_type_at(chess.parse_square(word[:2])) if word[:2] in chess.SQUARE_NAMES else None
