"""Reading squares, pieces and moves in the letters of a language.

A move is read whether or not it is legal, so that it can be refused with its reason. python-chess
cannot do that, and would take the Portuguese ``Rd1`` (rei) for a rook move.
"""

import re

import chess

from tutor.rules.castling import castling_move, one_spelling
from tutor.rules.letters import ENGLISH, localize
from tutor.rules.pieces import open_board_reach
from tutor.text import InputError, Side, kind, msg, noun

_CASTLING = re.compile(r"[O0]-?[O0](-?[O0])?", re.IGNORECASE)
_COORDINATES = re.compile(r"([a-h][1-8])[-x: ]?([a-h][1-8])=?([a-z])?", re.IGNORECASE)
_ALGEBRAIC = re.compile(r"([A-Z])?([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:=?([A-Za-z]))?")
_TYPESET = str.maketrans(dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-") | {"\u2026": "...", "\u00d7": "x"})


def as_typed(text: str) -> str:
    """Notation without the dashes, ellipses and crosses that a word processor puts in."""
    return text.translate(_TYPESET)


def parse_square(text: str) -> chess.Square:
    try:
        return chess.parse_square(text.lower())
    except ValueError:
        raise InputError(
            msg(
                "“{text}” is not a square. A square is a letter from a to h and a number from 1 to 8, as in e4.",
                text=text,
            )
        ) from None


def parse_letter(letter: str, letters: str) -> chess.PieceType:
    if len(letter) != 1 or letter.upper() not in letters:
        raise InputError(
            msg(
                "“{text}” is not the letter of a piece. Use {k} (king), {q} (queen), {r} (rook), {b} (bishop), "
                "{n} (knight) or {p} (pawn).",
                text=letter,
                **dict(zip("pnbrqk", letters, strict=True)),
            )
        )
    return letters.index(letter.upper()) + 1


def parse_placed(text: str, letters: str) -> tuple[chess.PieceType, chess.Square]:
    """A piece on a square, such as ``Ke1``. A bare square is a pawn."""
    if len(text) == 3 and text[1].isalpha():
        return parse_letter(text[0], letters), parse_square(text[1:])
    return chess.PAWN, parse_square(text)


def parse_move(board: chess.Board, text: str, letters: str) -> chess.Move:
    """The attempt that ``text`` stands for: coordinates, castling, or algebraic notation, where case matters."""
    bare = as_typed(text.strip()).removesuffix("e.p.").rstrip("+#!? ")
    if castling := _CASTLING.fullmatch(bare):
        return castling_move(board.turn, short=castling[1] is None)
    algebraic = _ALGEBRAIC.fullmatch(bare)
    coordinates = _COORDINATES.fullmatch(bare)
    # "C1d2" is the knight from the first rank; "c1d2" and "C1D2" are coordinates.
    if coordinates and not (algebraic and bare[0] in letters):
        origin, target = parse_square(coordinates[1]), parse_square(coordinates[2])
        return one_spelling(board, chess.Move(origin, target, _promotion(coordinates[3], letters)))
    if algebraic is None:
        raise InputError(
            msg(
                "“{text}” is not a move. Write its two squares, as in g1f3, or a capital piece letter and a square, "
                "as in {example}.",
                text=text,
                example=localize("Nf3", letters),
            )
        )
    letter, file, rank, target_name, promotion = algebraic.groups()
    piece = chess.Piece(parse_letter(letter, letters) if letter else chess.PAWN, board.turn)
    if piece.piece_type == chess.PAWN:
        file = file or target_name[0]
    attempts = [
        chess.Move(origin, parse_square(target_name), _promotion(promotion, letters))
        for origin in board.pieces(piece.piece_type, piece.color)
        if file in (None, chess.square_name(origin)[0]) and rank in (None, chess.square_name(origin)[1])
    ]
    return one_spelling(board, _most_likely(board, piece, attempts, text))


def _promotion(letter: str | None, letters: str) -> chess.PieceType | None:
    if letter is None:
        return None
    # A small letter is UCI first, so e7e8r is a rook even where R is the king.
    english = letter.upper() in ENGLISH and (letter.islower() or letter not in letters)
    return parse_letter(letter, ENGLISH if english else letters)


def _most_likely(board: chess.Board, piece: chess.Piece, attempts: list[chess.Move], text: str) -> chess.Move:
    if not attempts:
        raise InputError(
            msg(
                "{side.The} has no {piece.name} that “{text}” could move. Write the two squares, as in g1f3.",
                side=Side(board.turn),
                piece=kind(piece.piece_type),
                text=text,
            )
        )
    legal = [move for move in attempts if board.is_legal(move)]
    if len(legal) > 1:
        raise InputError(
            msg(
                "“{text}” could be {first.the} on {first.square} or on {second.square}. Write both squares, as in "
                "{example}.",
                text=text,
                first=noun(board, legal[0].from_square),
                second=noun(board, legal[1].from_square),
                example=legal[0].uci(),
            )
        )
    return min(
        legal or attempts,
        key=lambda move: (
            not board.is_pseudo_legal(move),
            move.to_square not in open_board_reach(piece, move.from_square),
            chess.square_distance(move.from_square, move.to_square),
        ),
    )
