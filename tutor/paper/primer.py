"""The rules for a child of eight: short sentences in large type, each few beside a picture."""

import re
from functools import partial
from typing import NamedTuple

import chess

from tutor.language.language import Language
from tutor.paper.diagram import Diagram
from tutor.paper.document import Document
from tutor.paper.facts import last_move
from tutor.paper.layout import Galley, columns, fitted, open_page
from tutor.paper.sizes import A4
from tutor.rules.marks import Shape, each, path
from tutor.text import Text, Verbatim, msg, pmsg

_ROWS, _BOARD, _SIZE = 4, 44, 13


class _Panel(NamedTuple):
    title: Text
    fen: str
    words: Text
    arrows: str = ""
    reach: chess.Square | None = None
    """The piece whose every move has a dot."""
    crosses: tuple[chess.Square, ...] = ()

    @property
    def diagram(self) -> Diagram:
        board = chess.Board(self.fen)
        dots = each(Shape.DOT, *(move.to_square for move in board.legal_moves if move.from_square == self.reach))
        arrows = tuple(path(chess.Move.from_uci(it)) for it in self.arrows.split())
        return Diagram(
            board.piece_map(), chess.WHITE, dots + arrows + each(Shape.CROSS, *self.crosses), last=last_move(board)
        )


PANELS = (
    _Panel(
        pmsg("for a child", "How to start"),
        chess.STARTING_FEN,
        msg("Set up the pieces like this. A light corner goes on your right. White starts. Then you take turns."),
    ),
    _Panel(
        pmsg("for a child", "Capturing"),
        "8/8/3p4/8/8/8/3R2P1/8",
        msg("You may take an enemy piece. It leaves the board. Yours takes its place. You never take your own."),
        "d2d6",
        crosses=(chess.G2,),
    ),
    _Panel(
        pmsg("for a child", "The rook"),
        "8/8/8/8/3R4/8/8/8",
        msg("The rook goes straight. It goes up, down or to the side. It goes as far as you like. It never jumps."),
        reach=chess.D4,
    ),
    _Panel(
        pmsg("for a child", "The bishop"),
        "8/8/8/8/3B4/8/8/8",
        msg("The bishop goes on a diagonal. It goes as far as you like. It stays on one colour. It never jumps."),
        reach=chess.D4,
    ),
    _Panel(
        pmsg("for a child", "The queen"),
        "8/8/8/8/3Q4/8/8/8",
        msg("The queen goes like a rook or like a bishop. She is the strongest piece. She never jumps."),
        reach=chess.D4,
    ),
    _Panel(
        pmsg("for a child", "The knight"),
        "8/8/8/8/3N4/8/8/8",
        msg("The knight moves in an L. It goes two squares, then one to the side. It can jump over pieces."),
        "d4e6",
        reach=chess.D4,
    ),
    _Panel(
        pmsg("for a child", "The pawn"),
        "8/8/4rpr1/5P2/8/8/1P6/8",
        msg(
            "The pawn goes one step ahead. On its first move, it may go two. It takes one step ahead on a diagonal. "
            "It never goes back."
        ),
        "f5e6 f5g6",
        reach=chess.B2,
    ),
    _Panel(
        pmsg("for a child", "The king"),
        "4r3/8/8/8/3K4/8/8/8",
        msg("The king goes one step, any way. He may not go where he is attacked. He is never taken."),
        reach=chess.D4,
        crosses=(chess.E3, chess.E4, chess.E5),
    ),
    _Panel(
        pmsg("for a child", "Check"),
        "4r1k1/8/8/1B6/8/8/8/4K3",
        msg("Your king is attacked? That is check! Save him now. Move him, block the way, or take the attacker."),
        "e8e1",
    ),
    _Panel(
        pmsg("for a child", "Checkmate"),
        "R5k1/5ppp/8/8/8/8/8/6K1 b",
        msg("The king is in check. Nothing can save him. That is checkmate! Whoever gives it wins."),
        "a8g8",
    ),
    _Panel(
        pmsg("for a child", "Stalemate"),
        "7k/8/6Q1/8/8/8/8/6K1 b",
        msg("It is your turn. You are not in check. But you have no move at all. It is a draw: nobody wins."),
        crosses=(chess.G8, chess.G7, chess.H7),
    ),
    _Panel(
        pmsg("for a child", "More draws"),
        "8/8/4k3/8/8/3K4/8/8",
        msg(
            "Nobody can mate? It is a draw. The same position three times? You may claim one. So too after 50 moves "
            "each with no capture or pawn move."
        ),
    ),
    _Panel(
        pmsg("for a child", "Castling"),
        "r3k3/8/8/8/8/8/8/5RK1 b q",
        msg(
            "The king goes two steps towards a rook. The rook jumps over him and stops beside him. It is all one "
            "move. White has just done it."
        ),
        "e8c8",
    ),
    _Panel(
        pmsg("for a child", "When you cannot castle"),
        "4k3/8/8/8/2b5/8/8/RN2K2R w KQ",
        msg(
            "The king or that rook has moved. Or a piece is between them. Or you are in check. Or the king would "
            "cross or land on an attacked square."
        ),
        "c4f1",
        crosses=(chess.F1,),
    ),
    _Panel(
        pmsg("for a child", "Promotion"),
        "8/3P4/8/8/8/8/8/8",
        msg("Your pawn gets to the far end? Swap it for a new piece. Choose a queen, rook, bishop or knight."),
        "d7d8",
    ),
    _Panel(
        pmsg("for a child", "En passant"),
        "8/8/8/3pP3/8/8/8/8 w - d6",
        msg(
            "A pawn goes two steps and stops beside yours. Yours may take it as if it had gone one. Do it at once, or "
            "never."
        ),
        "e5d6",
    ),
)


def primer(language: Language, paper: str = A4) -> bytes:
    """A PDF of two pages."""
    title = msg("The rules of chess")
    pdf = Document(language.plain(title), language, paper)
    for page, first in enumerate(range(0, len(PANELS), 2 * _ROWS), 1):
        top = open_page(pdf, title, msg("Page {page} of 2", page=page))
        fitted(pdf, _SIZE, pdf.bottom + 2, partial(_set, PANELS[first : first + 2 * _ROWS], top + 1)).draw()
    return pdf.finished()


def _set(panels: tuple[_Panel, ...], y: float, galley: Galley) -> None:
    edges, width = columns(galley.pdf, 2)
    share = (galley.pdf.bottom - y) / _ROWS
    for first in range(0, len(panels), 2):
        ends = [_panel(galley, it, x, y, width) for it, x in zip(panels[first:], edges, strict=False)]
        y = max(y + share, max(ends) + 2)


def _panel(galley: Galley, panel: _Panel, x: float, y: float, width: float) -> float:
    y = galley.band(panel.title, x, y, width)
    below = galley.diagram(panel.diagram, x, y, _BOARD)
    for sentence in re.split(r"(?<=[.!?]) ", galley.pdf.language.plain(panel.words)):
        y = galley.text([Verbatim(sentence)], x + _BOARD + 2.5, y, width - _BOARD - 2.5) + 0.9
    return max(below, y)
