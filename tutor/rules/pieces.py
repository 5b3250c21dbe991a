"""Facts about each kind of piece: how it moves, where it starts, what it is worth."""

from functools import cache

import chess

from tutor.text import Text, msg

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
PROMOTIONS = (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
SEVENTH_RANK = {chess.WHITE: chess.BB_RANK_7, chess.BLACK: chess.BB_RANK_2}
"""Where a pawn of each colour is one step from promotion."""

HOW_IT_MOVES: dict[chess.PieceType, Text] = {
    chess.PAWN: msg("A pawn goes one square ahead, or two at first, and captures diagonally."),
    chess.KNIGHT: msg("The knight moves in an L: two squares straight, then one to the side."),
    chess.BISHOP: msg("The bishop moves only along diagonals, so it stays on squares of one colour."),
    chess.ROOK: msg("The rook moves only straight: forwards, backwards or sideways."),
    chess.QUEEN: msg("The queen moves straight or diagonally, without turning."),
    chess.KING: msg("The king moves just one square, in any direction."),
}
HOW_IN_FULL = HOW_IT_MOVES | {
    chess.PAWN: msg(
        "A pawn moves one square ahead, or two from its starting square, and captures one step diagonally forward."
    ),
    chess.ROOK: msg("The rook moves only in straight lines, along its rank or its file."),
    chess.QUEEN: msg("The queen moves along one rank, file or diagonal, without turning."),
}
"""For someone who has no board in view, and knows ranks and files."""

WHERE_IT_STARTS: dict[chess.PieceType, Text] = {
    chess.PAWN: msg("The pawns start side by side, just in front of the other pieces."),
    chess.KNIGHT: msg("The knights start next to the corners, beside the rooks."),
    chess.BISHOP: msg("Each bishop starts on the third square, counting from the corner."),
    chess.ROOK: msg("The rooks start in the corners."),
    chess.QUEEN: msg("The queen starts between the bishops, on a square of her own colour."),
    chess.KING: msg("The king starts between the bishops, on a square that is not his colour."),
}


def home_squares(piece: chess.Piece) -> chess.SquareSet:
    return chess.BaseBoard().pieces(piece.piece_type, piece.color)


def forward(color: chess.Color) -> int:
    """What a pawn of that colour adds to its square number with one step."""
    return 8 if color == chess.WHITE else -8


def own_rank(color: chess.Color, square: chess.Square) -> int:
    """The square's rank from 1 to 8, counted from that player's side."""
    rank = chess.square_rank(square)
    return rank + 1 if color == chess.WHITE else 8 - rank


def open_board_reach(piece: chess.Piece, square: chess.Square) -> chess.SquareSet:
    """The squares that the piece would attack with nothing else on the board."""
    board = chess.BaseBoard.empty()
    board.set_piece_at(square, piece)
    return board.attacks(square)


@cache
def open_board_mask(kind: chess.PieceType, square: chess.Square) -> chess.Bitboard:
    """`open_board_reach` of a white piece, remembered for searches."""
    return open_board_reach(chess.Piece(kind, chess.WHITE), square).mask


def in_the_way(board: chess.BaseBoard, origin: chess.Square, target: chess.Square) -> list[chess.Square]:
    """The occupied squares strictly between two squares of a line, nearest to ``origin`` first."""
    blockers = chess.SquareSet(chess.between(origin, target) & board.occupied)
    return sorted(blockers, key=lambda square: chess.square_distance(origin, square))


def victim_square(board: chess.Board, move: chess.Move) -> chess.Square:
    """Where the piece that ``move`` captures stands. Only en passant makes it differ from the target."""
    return move.to_square - forward(board.turn) if board.is_en_passant(move) else move.to_square
