"""A scene as lines of text. Only ASCII is drawn, so any console can show it."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import chess

from tutor.course.activity import Scene
from tutor.language.language import Language
from tutor.rules.marks import Shape
from tutor.text import msg

_WIDTH, _GAP = 30, 6
_BRACKETS = {
    Shape.LIT: "[]",
    Shape.CIRCLE: "[]",
    Shape.FOUND: "++",
    Shape.CHECK: "!!",
    Shape.CROSS: "xx",
    Shape.GONE: "--",
    Shape.RING: "()",
}
_LAST_MOVE = msg("last move")
_LEGEND = {
    "*": msg("star"),
    "o": msg("within reach"),
    "[ ]": msg("look here"),
    "+ +": msg("found"),
    "! !": msg("in check"),
    "x x": msg("forbidden"),
    "- -": msg("taken en passant"),
    "( )": msg("the cause"),
}


def letter(piece: chess.Piece, language: Language) -> str:
    name = language.letters[piece.piece_type - 1]
    return name if piece.color == chess.WHITE else name.lower()


def draw_all(
    scenes: Sequence[Scene], facing: chess.Color, language: Language, width: int, *, turned: bool = False
) -> Iterator[str]:
    """The scenes in reading order, side by side as far as ``width`` allows, so that a few moves fit on a screen."""
    across = max(1, min(len(scenes), (width + _GAP) // (_WIDTH + _GAP)))
    room = width if across == 1 else _WIDTH + _GAP - 2
    for first in range(0, len(scenes), across):
        boards = [_draw(scene, facing, language, room, turned) for scene in scenes[first : first + across]]
        yield ""
        for lines in zip_longest(*boards, fillvalue=""):
            yield "".join(line.ljust(_WIDTH + _GAP) for line in lines).rstrip()
    yield ""


def _draw(scene: Scene, facing: chess.Color, language: Language, width: int, turned: bool) -> Iterator[str]:
    """White's pieces are capitals. An empty light square is a dot, and a dark one a colon."""
    order = range(8) if facing == chess.WHITE else range(7, -1, -1)
    files = "    " + "  ".join(" " if turned else chess.FILE_NAMES[file] for file in order)
    used: set[str] = set()
    yield files
    for rank in reversed(order):
        cells = [_cell(scene, chess.square(file, rank), language, turned) for file in order]
        used.update(sign for cell in cells for sign in (cell[0], cell[1], f"{cell[0]} {cell[2]}"))
        number = " " if turned else chess.RANK_NAMES[rank]
        yield f" {number} {''.join(cells)} {number}"
    yield files
    legend = [f"{sign} {language.plain(meaning)}" for sign, meaning in _LEGEND.items() if sign in used]
    for shape, meaning in ((Shape.ATTACK, msg("attack")), (Shape.PATH, msg("arrow"))):
        ends = [(mark.origin, mark.square) for mark in scene.marks if mark.shape is shape]
        if arrows := [f"{chess.square_name(a)}>{chess.square_name(b)}" for a, b in ends if a is not None]:
            legend.append(f"{language.plain(meaning)}: {' '.join(arrows)}")
    if scene.move is not None and not turned:
        origin, target = chess.square_name(scene.move.from_square), chess.square_name(scene.move.to_square)
        legend.insert(0, f"{language.plain(_LAST_MOVE)}: {origin}>{target}")
    for entry in legend:
        yield from textwrap.wrap(entry, width, initial_indent="    ", subsequent_indent="      ")


def _cell(scene: Scene, square: chess.Square, language: Language, turned: bool) -> str:
    shapes = {mark.shape for mark in scene.marks if mark.square == square}
    if square in scene.pieces:
        middle = letter(scene.pieces[square], language)
    elif square in scene.stars:
        middle = "*"
    elif Shape.DOT in shapes:
        middle = "o"
    else:
        middle = "." if bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES) != turned else ":"
    left, right = next((tuple(pair) for shape, pair in reversed(_BRACKETS.items()) if shape in shapes), (" ", " "))
    if Shape.DOT in shapes and middle != "o" and left == " ":
        left = right = "o"
    return f"{left}{middle}{right}"
