"""Reading squares, pieces and moves in the letters of a language.

A move is read whether or not it is legal, so that it can be refused with its reason. python-chess
cannot do that, and would take the Portuguese ``Rd1`` (rei) for a rook move.
"""

import re
from contextlib import suppress
from enum import Enum

import chess

from tutor.rules.castling import castling_move, one_spelling
from tutor.rules.letters import ENGLISH, localize
from tutor.rules.pieces import open_board_reach
from tutor.rules.scoresheet import FIGURINES, bare
from tutor.text import InputError, Side, kind, msg, noun

_CASTLING = re.compile(r"[O0]-?[O0](-?[O0])?", re.IGNORECASE)
_COORDINATES = re.compile(r"([a-h][1-8])[-x:]?([a-h][1-8])=?([a-z])?", re.IGNORECASE)
_ALGEBRAIC = re.compile(r"([A-Z])?([a-h])?([1-8])?([-x:])?([a-h][1-8])(?:=?([A-Za-z]))?")
_PROMOTION = re.compile(r"((?:[a-h][1-8]?[-x:]?)?[a-h][18])[=/]?(?:([a-z])|[(\[]=?([a-z])[)\]])", re.IGNORECASE)


class Trust(Enum):
    """When a small first letter that is both a file and a piece, as in ``bxc3``, is taken to be the pawn's file."""

    ALWAYS = "always"
    CAPTURES = "captures"
    """With the sign of a capture, which is how notation writes that move."""
    NEVER = "never"
    """For someone who is known to write the letters of pieces small."""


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


def spelled(text: str, letters: str) -> tuple[str, str]:
    """A move as notation spells it, but for the case of its letters, and its sign of check or mate."""
    move, sign = bare(text)
    move = move.translate(str.maketrans(FIGURINES, letters * 2))
    if _CASTLING.fullmatch(move):
        return "-".join("O" * len(move.replace("-", ""))), sign
    if promotion := _PROMOTION.fullmatch(move):
        return f"{promotion[1]}={promotion[2] or promotion[3]}", sign
    # After any other move, (D) is a book's sign for a diagram.
    return move.removesuffix("(D)"), sign


def is_caseless(move: str) -> bool:
    """Whether a file is written as a capital, so that case cannot tell a pawn from a piece."""
    return re.search(r"[A-H][1-8](=.)?$|^[E-H]x", move) is not None


def piece_letters(text: str) -> str:
    """The letters in a move that can only be those of pieces, in their own case. Figurines are not letters."""
    move, _ = spelled(text, "P" * 6)
    found = re.fullmatch(r"(?:([a-z])[a-h]?[1-8]?[-x:]?)?([a-h])[1-8](?:=([a-z]))?", move, re.IGNORECASE)
    if found is None or (_COORDINATES.fullmatch(move) and "=" not in move):
        return ""
    first, file, promoted = found.groups("")
    could_be_file = first.islower() or file.isupper()
    if first and could_be_file and (_are_neighbours(first, file) or move[1].isdigit()):
        first = ""
    return (first + (promoted if promoted.isupper() else "")).replace("P", "")


def _are_neighbours(file: str, other: str) -> bool:
    return file.lower() in chess.FILE_NAMES and abs(ord(file.lower()) - ord(other.lower())) == 1


def parse_move(
    board: chess.Board, text: str, letters: str, trust: Trust = Trust.CAPTURES, *, played: bool = False
) -> chess.Move:
    """The attempt that ``text`` stands for: coordinates, castling, or algebraic notation.

    ``played`` says that it is from a game, and so is meant to be legal. Raises `InputError` if it could be two moves.
    """
    move, _ = spelled(text, letters)
    if castling := _CASTLING.fullmatch(move):
        return castling_move(board.turn, short=castling[1] is None)
    coordinates = _COORDINATES.fullmatch(move)
    # "C1d2" is the knight from the first rank; "c1d2" and "C1D2" are coordinates.
    if coordinates and not (_ALGEBRAIC.fullmatch(move) and move[0] in letters):
        origin, target = parse_square(coordinates[1]), parse_square(coordinates[2])
        return one_spelling(board, chess.Move(origin, target, _promotion(coordinates[3], letters)))
    if is_caseless(move):
        move, trust = move.lower(), Trust.NEVER
    as_piece = move[:1].upper() + move[1:]
    if as_piece == move or as_piece[0] not in letters or not _ALGEBRAIC.fullmatch(as_piece):
        return _algebraic(board, move, text, letters)
    if not _ALGEBRAIC.fullmatch(move):
        return _algebraic(board, as_piece, text, letters)
    return _pawn_or_piece(board, move, text, letters, trust, played=played)


def _pawn_or_piece(board: chess.Board, move: str, text: str, letters: str, trust: Trust, *, played: bool) -> chess.Move:
    """``move`` starts with a small letter that is both a file and a piece."""
    pawn = None
    with suppress(InputError):
        pawn = _algebraic(board, move, text, letters)
    as_piece = move[0].upper() + move[1:]
    if pawn is None or pawn.to_square not in board.attacks(pawn.from_square):
        # No pawn is placed to capture there, so it is the piece. Failing that, the pawn's attempt can be explained.
        try:
            piece = _algebraic(board, as_piece, text, letters)
        except InputError:
            if pawn is None or (board.is_legal(pawn) and trust is not Trust.ALWAYS):
                raise
            return pawn
        meant_pawn = trust is Trust.ALWAYS or (move[1] in "x:" and _are_neighbours(move[0], move[2]))
        return pawn if pawn and meant_pawn and not board.is_legal(piece) else piece
    trusted = trust is Trust.ALWAYS or (trust is Trust.CAPTURES and move[1] in "x:")
    if trusted and (board.is_legal(pawn) or not played):
        return pawn
    kind_of_piece = parse_letter(move[0], letters)
    rivals = board.generate_legal_moves(board.pieces_mask(kind_of_piece, board.turn), chess.BB_SQUARES[pawn.to_square])
    if (rival := next(rivals, None)) is None:
        return pawn
    if not board.is_legal(pawn):
        return _algebraic(board, as_piece, text, letters)
    raise InputError(
        msg(
            "“{text}” could be {first.the} on {first.square} or {second.the} on {second.square}. Write {one} or "
            "{other}.",
            text=text,
            first=noun(board, pawn.from_square),
            second=noun(board, rival.from_square),
            one=pawn.uci(),
            other=rival.uci(),
        )
    )


def _algebraic(board: chess.Board, move: str, text: str, letters: str) -> chess.Move:
    """``text`` is what was typed, for a message to quote."""
    if (algebraic := _ALGEBRAIC.fullmatch(move)) is None:
        raise InputError(
            msg(
                "“{text}” is not a move. Write its two squares, as in g1f3, or a capital piece letter and a square, "
                "as in {example}.",
                text=text,
                example=localize("Nf3", letters),
            )
        )
    letter, file, rank, sign, target_name, promotion = algebraic.groups()
    piece = chess.Piece(parse_letter(letter, letters) if letter else chess.PAWN, board.turn)
    if piece.piece_type == chess.PAWN and sign not in ("x", ":"):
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
