"""A shot as lines of text. Only ASCII is drawn, so any console can show it."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tutor.app.boards import FILES, RANKS, Board, Shot, is_light
from tutor.terminal.writer import Writer
from tutor.text import msg

_WIDTH, _GAP = 30, 6
_BRACKETS = {
    "ring": "()",
    "gone": "--",
    "cross": "xx",
    "check": "!!",
    "found": "++",
    "chosen": "<>",
    "touch": "{}",
    "circle": "[]",
    "lit": "[]",
}
_LAST_MOVE = msg("last move")
_LEGEND = {
    "*": msg("star"),
    "o": msg("within reach"),
    "{ }": msg("choose this"),
    "[ ]": msg("look here"),
    "< >": msg("marked by you"),
    "+ +": msg("found"),
    "! !": msg("in check"),
    "x x": msg("forbidden"),
    "- -": msg("taken en passant"),
    "( )": msg("the cause"),
}


def draw_all(shots: Sequence[Shot], board: Board, writer: Writer) -> Iterator[str]:
    """The shots in reading order, side by side as far as the width allows, so that a few moves fit on a screen."""
    across = max(1, min(len(shots), (writer.width + _GAP) // (_WIDTH + _GAP)))
    room = writer.width if across == 1 else _WIDTH + _GAP - 2
    for first in range(0, len(shots), across):
        diagrams = [_draw(shot, board, writer, room) for shot in shots[first : first + across]]
        yield ""
        for lines in zip_longest(*diagrams, fillvalue=""):
            yield "".join(line.ljust(_WIDTH + _GAP) for line in lines).rstrip()
    yield ""


def _draw(shot: Shot, board: Board, writer: Writer, width: int) -> Iterator[str]:
    """White's pieces are capitals. An empty light square is a dot, and a dark one a colon."""
    files, ranks = (FILES[::-1], RANKS) if board.black_below else (FILES, RANKS[::-1])
    edge = "    " + "  ".join(" " if board.turned else file for file in files)
    used: set[str] = set()
    shapes = defaultdict(set)
    for glyph in shot.glyphs:
        shapes[glyph.square].add(glyph.shape)
    yield edge
    for rank in ranks:
        cells = [_cell(shot, file + rank, shapes[file + rank], board) for file in files]
        used.update(sign for cell in cells for sign in (cell[0], cell[1], f"{cell[0]} {cell[2]}"))
        number = " " if board.turned else rank
        yield f" {number} {''.join(cells)} {number}"
    yield edge
    legend = [f"{sign} {writer.text(meaning)}" for sign, meaning in _LEGEND.items() if sign in used]
    for shape, meaning in (("attack", msg("attack")), ("path", msg("arrow"))):
        if arrows := [f"{it.origin}>{it.square}" for it in shot.glyphs if it.shape == shape and it.origin]:
            legend.append(f"{writer.text(meaning)}: {' '.join(arrows)}")
    if shot.move is not None and not board.turned:
        legend.insert(0, f"{writer.text(_LAST_MOVE)}: {'>'.join(shot.move)}")
    for entry in legend:
        yield from textwrap.wrap(entry, width, initial_indent="    ", subsequent_indent="      ")


def _cell(shot: Shot, square: str, shapes: set[str], board: Board) -> str:
    if square in shot.pieces:
        middle = board.vocabulary.letters[shot.pieces[square]]
    elif square in shot.stars:
        middle = "*"
    elif "dot" in shapes:
        middle = "o"
    else:
        middle = "." if is_light(square) != board.turned else ":"
    if not shapes:
        return f" {middle} "
    sides = "oo" if "dot" in shapes and middle != "o" else "  "
    return middle.join(next((pair for shape, pair in _BRACKETS.items() if shape in shapes), sides))
