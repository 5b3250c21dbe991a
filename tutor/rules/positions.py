"""Making positions, and telling what is impossible about one."""

from collections.abc import Iterable

import chess

from tutor.text import InputError, Noun, Side, Text, msg, squares


def after(board: chess.Board, *moves: chess.Move) -> chess.Board:
    """A new board with the moves played. Boards are shared as values, so nothing plays on one that it was given."""
    # python-chess would copy each move of the history one by one, which makes a long game take quadratic time.
    played = board.copy(stack=False)
    played.move_stack, played._stack = board.move_stack.copy(), board._stack.copy()
    for move in moves:
        played.push(move)
    return played


def plies_in_position(board: chess.Board) -> list[int]:
    """How many single moves had been played each time that the position stood, this time included.

    It reads the history in one pass, where python-chess replays the game to answer for each count.
    """
    found, probe = [], board.copy(stack=False)
    for ply, then in enumerate(board._stack):
        if (
            then.occupied == board.occupied
            and (then.occupied_w, then.turn) == (board.occupied_co[chess.WHITE], board.turn)
            and (then.pawns, then.knights, then.bishops) == (board.pawns, board.knights, board.bishops)
            and (then.rooks, then.queens, then.castling_rights) == (board.rooks, board.queens, board.castling_rights)
        ):
            probe.ep_square = then.ep_square
            if not probe.has_legal_en_passant():
                found.append(ply)
    return [*found, len(board.move_stack)]


def passed(board: chess.Board) -> chess.Board:
    """The turn handed over. Setting ``turn`` instead would leave a false en passant square."""
    return after(board, chess.Move.null())


def has_both_kings(board: chess.BaseBoard) -> bool:
    return board.king(chess.WHITE) is not None and board.king(chess.BLACK) is not None


def placement_key(board: chess.Board) -> tuple[int, ...]:
    """A fast dictionary key for everything that decides which moves are legal."""
    return (
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
        board.promoted,
        board.occupied_co[chess.WHITE],
        board.turn,
        board.castling_rights,
        board.ep_square or 0,
    )


def arrange(pieces: Iterable[tuple[chess.Square, chess.Piece]], turn: chess.Color) -> chess.Board:
    """A board with those pieces, where a king and a rook at home may castle."""
    board = chess.Board.empty()
    board.set_piece_map(dict(pieces))
    board.turn = turn
    board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    return board


def parse_fen(fen: str) -> chess.Board:
    """Reads a FEN, whose last fields may be missing. Castling rights that the pieces contradict are dropped."""
    try:
        board = chess.Board(" ".join(fen.split()))
    except ValueError:
        raise InputError(
            msg(
                "“{fen}” is not a FEN. A FEN has eight ranks in English letters and then who moves, as in {example}.",
                fen=fen,
                example="4k3/8/8/8/8/8/8/R3K3 w",
            )
        ) from None
    board.castling_rights = board.clean_castling_rights()
    return board


def flaws(board: chess.Board) -> dict[chess.Status, Text]:
    """What makes the position impossible. A teaching position may lack kings, and then hold any number of pieces."""
    status = board.status()
    if not has_both_kings(board):
        status &= ~(chess.Status.TOO_MUCH_MATERIAL | chess.Status.IMPOSSIBLE_CHECK)
    if not status & ~(chess.Status.MISSING_KING | chess.Status.EMPTY_BOARD):
        return {}
    sentences = {
        chess.Status.TOO_MANY_KINGS: msg("One side has more than one king. Leave it just one."),
        chess.Status.PAWNS_ON_BACKRANK: msg(
            "A pawn can never stand on the first or last rank. Clear {squares}.",
            squares=squares(*chess.SquareSet(board.pawns & chess.BB_BACKRANKS)),
        ),
        chess.Status.INVALID_EP_SQUARE: msg(
            "No pawn can have just skipped the en passant square of this FEN. Write a hyphen in its place."
        ),
        chess.Status.OPPOSITE_CHECK: msg(
            "{piece.Coloured} is in check, but it is the other side's turn. Move a piece, or change who moves.",
            piece=Noun(chess.Piece(chess.KING, not board.turn)),
        ),
        chess.Status.IMPOSSIBLE_CHECK: msg("No move can have given these checks. Remove one of the checking pieces."),
        chess.Status.TOO_MUCH_MATERIAL: msg(
            "One side has more pieces than a game can give it, even with promotions. Remove some."
        ),
    }
    return {flag: text for flag, text in sentences.items() if status & flag}


def missing_kings(board: chess.Board) -> tuple[Text, ...]:
    return tuple(
        msg("{side.The} has no king, and in a game each side has one.", side=Side(color))
        for color in chess.COLORS
        if board.king(color) is None
    )
