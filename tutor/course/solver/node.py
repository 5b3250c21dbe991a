"""A position inside a search about material.

Such a search spends most of its time on playing moves and on asking for moves that are not there. So a node plays a
plain move with a few operations on its masks, and asks python-chess only about the pieces that reach something.
"""

from typing import TypeAlias

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_KING_ATTACKS,
    BB_KNIGHT_ATTACKS,
    BB_PAWN_ATTACKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
    BB_SQUARES,
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
)

from tutor.rules.pieces import SEVENTH_RANK, VALUES

WORTH = (0, *(VALUES[kind] for kind in chess.PIECE_TYPES))
"""By kind of piece, where 0 is an empty square."""
_STRAIGHT = [BB_RANK_ATTACKS[square][0] | BB_FILE_ATTACKS[square][0] for square in chess.SQUARES]
_DIAGONAL = [BB_DIAG_ATTACKS[square][0] for square in chess.SQUARES]
_NOT_A, _NOT_H = chess.BB_ALL ^ chess.BB_FILE_A, chess.BB_ALL ^ chess.BB_FILE_H

_Reaches: TypeAlias = list[tuple[chess.Bitboard, chess.PieceType, chess.Bitboard]]


class SearchNode(chess.Board):
    """It never changes and has no history: `after` and `passed` give new nodes, in place of ``push``."""

    promoted, chess960, halfmove_clock, fullmove_number = chess.BB_EMPTY, False, 0, 1

    kinds: list[int]
    """The kind of piece on each square, or 0."""
    last: chess.Square | None
    """Where the last move ended."""
    in_check: bool
    _reaches: _Reaches | None

    @staticmethod
    def of(board: chess.Board) -> "SearchNode":
        if isinstance(board, SearchNode):
            return board
        masks = [0, board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings]
        kinds = [0] * 64
        for kind, mask in enumerate(masks):
            for square in chess.scan_reversed(mask):
                kinds[square] = kind
        last = board.peek().to_square if board.move_stack else None
        sides, rights = [*board.occupied_co], board.clean_castling_rights()
        return _node(masks, kinds, sides, board.turn, rights, board.ep_square, last)

    def after(self, move: chess.Move) -> "SearchNode":
        origin, target, us, kinds = move.from_square, move.to_square, self.turn, self.kinds
        if origin == target:
            return self.passed()
        kind, rights, skipped = kinds[origin], self.castling_rights, None
        if kind == PAWN:
            if target == self.ep_square:
                return self._after_special(move)
            if abs(target - origin) == 16:
                middle = (origin + target) // 2
                skipped = middle if BB_PAWN_ATTACKS[us][middle] & self.pawns & self.occupied_co[not us] else None
        left, entered = BB_SQUARES[origin], BB_SQUARES[target]
        if rights:
            if kind == KING:
                return self._after_special(move)
            rights &= ~(left | entered)
        masks = [0, self.pawns, self.knights, self.bishops, self.rooks, self.queens, self.kings]
        kinds, sides = kinds.copy(), [*self.occupied_co]
        if victim := kinds[target]:
            masks[victim] ^= entered
            sides[not us] ^= entered
        masks[kind] ^= left
        kinds[origin], kinds[target] = 0, move.promotion or kind
        masks[kinds[target]] |= entered
        sides[us] ^= left | entered
        return _node(masks, kinds, sides, not us, rights, skipped, target)

    def _after_special(self, move: chess.Move) -> "SearchNode":
        """Whatever has to do with castling or en passant is left to python-chess."""
        board = chess.Board.empty()
        board.pawns, board.knights, board.bishops = self.pawns, self.knights, self.bishops
        board.rooks, board.queens, board.kings = self.rooks, self.queens, self.kings
        board.occupied_co, board.occupied, board.turn = [*self.occupied_co], self.occupied, self.turn
        board.castling_rights, board.ep_square = self.castling_rights, self.ep_square
        board.push(move)
        return SearchNode.of(board)

    def passed(self) -> "SearchNode":
        masks = [0, self.pawns, self.knights, self.bishops, self.rooks, self.queens, self.kings]
        return _node(masks, self.kinds, [*self.occupied_co], not self.turn, self.castling_rights, None, None)

    def clean_castling_rights(self) -> chess.Bitboard:
        return self.castling_rights

    def is_castling(self, move: chess.Move) -> bool:
        return self.castling_rights != 0 and super().is_castling(move)

    def attackers_mask(
        self, color: chess.Color, square: chess.Square, occupied: chess.Bitboard | None = None
    ) -> chess.Bitboard:
        """The tables of lines are slow to read, so they are left alone unless such a piece stands on the line."""
        side, occupied = self.occupied_co[color], self.occupied if occupied is None else occupied
        found = BB_KING_ATTACKS[square] & self.kings | BB_KNIGHT_ATTACKS[square] & self.knights
        found = (found | BB_PAWN_ATTACKS[not color][square] & self.pawns) & side
        if sliders := (self.rooks | self.queens) & side & _STRAIGHT[square]:
            found |= attacks(ROOK, square, occupied) & sliders
        if sliders := (self.bishops | self.queens) & side & _DIAGONAL[square]:
            found |= attacks(BISHOP, square, occupied) & sliders
        return found

    def is_check(self) -> bool:
        return self.in_check

    def gives_check(self, move: chess.Move) -> bool:
        return self.after(move).in_check

    def gives_checkmate(self, move: chess.Move) -> bool:
        return self.after(move).is_checkmate()

    def taken(self, move: chess.Move) -> int:
        """What the move itself adds to the mover's material."""
        if move.promotion:
            return WORTH[self.kinds[move.to_square]] + WORTH[move.promotion] - 1
        if move.to_square == self.ep_square and self.kinds[move.from_square] == PAWN:
            return 1
        return WORTH[self.kinds[move.to_square]]

    def reaches(self) -> _Reaches:
        """For each piece of the side to move that is no pawn: its square as a mask, its kind and what it attacks."""
        if self._reaches is None:
            self._reaches = found = []
            occupied, kinds, pieces = self.occupied, self.kinds, self.occupied_co[self.turn] & ~self.pawns
            while pieces:
                square = pieces.bit_length() - 1
                pieces ^= (mask := BB_SQUARES[square])
                kind = kinds[square]
                found.append((mask, kind, attacks(kind, square, occupied)))
        return self._reaches

    def attacked(self) -> chess.Bitboard:
        """The squares that the side to move attacks."""
        squares = _beside_ahead(self.pawns & self.occupied_co[self.turn], self.turn)
        for _, _, reach in self.reaches():
            squares |= reach
        return squares

    def takings(self) -> list[chess.Move]:
        """The captures and promotions."""
        us = self.turn
        pawns, enemies = self.pawns & self.occupied_co[us], self.occupied_co[not us]
        takers = pawns & _beside_ahead(enemies, not us)
        for piece, _, reach in self.reaches():
            if reach & enemies:
                takers |= piece
        moves = list(self.generate_legal_moves(takers, enemies)) if takers else []
        if self.ep_square:
            moves += self.generate_legal_ep()
        if promoting := pawns & SEVENTH_RANK[us]:
            moves += self.generate_legal_moves(promoting, chess.BB_BACKRANKS & ~self.occupied)
        return moves

    def checks(self) -> list[chess.Move]:
        """The moves that give check. Most are ruled out by their squares, without being played."""
        us, occupied = self.turn, self.occupied
        own = self.occupied_co[us]
        if (king := (self.kings & ~own).bit_length() - 1) < 0:
            return []
        straight, diagonal = attacks(ROOK, king, occupied), attacks(BISHOP, king, occupied)
        # These may check from anywhere: by uncovering a line, by castling, by promoting or by taking en passant.
        free = self.pawns & SEVENTH_RANK[us]
        if self.castling_rights:
            free |= self.kings
        if self.ep_square:
            free |= self.pawns & BB_PAWN_ATTACKS[not us][self.ep_square]
        if shields := (straight | diagonal) & own:
            aimed = attacks(ROOK, king, occupied ^ shields) & (self.rooks | self.queens)
            aimed |= attacks(BISHOP, king, occupied ^ shields) & (self.bishops | self.queens)
            for slider in chess.scan_forward(aimed & own):
                free |= chess.between(king, slider)
        moves = list(filter(self.gives_check, self.generate_legal_moves(free))) if free & own else []
        posts = {KNIGHT: BB_KNIGHT_ATTACKS[king], BISHOP: diagonal, ROOK: straight, QUEEN: straight | diagonal, KING: 0}
        for piece, kind, reach in self.reaches():
            if (reached := reach & posts[kind] & ~own) and not piece & free:
                moves += self.generate_legal_moves(piece, reached)
        near = BB_PAWN_ATTACKS[not us][king] & ~own
        steps = near >> 8 | near >> 16 if us else near << 8 | near << 16
        if pawns := self.pawns & own & ~free & (steps | _beside_ahead(near & occupied, not us)):
            moves += self.generate_legal_moves(pawns, near)
        return moves


def _node(
    masks: list[chess.Bitboard],
    kinds: list[int],
    sides: list[chess.Bitboard],
    turn: chess.Color,
    castling_rights: chess.Bitboard,
    ep_square: chess.Square | None,
    last: chess.Square | None,
) -> SearchNode:
    node = SearchNode.__new__(SearchNode)
    _, node.pawns, node.knights, node.bishops, node.rooks, node.queens, node.kings = masks
    node.occupied_co, node.occupied, node.turn = sides, sides[0] | sides[1], turn
    node.castling_rights, node.ep_square = castling_rights, ep_square
    node.kinds, node.last, node._reaches = kinds, last, None
    king = node.kings & sides[turn]
    node.in_check = king != 0 and node.attackers_mask(not turn, king.bit_length() - 1) != 0
    return node


def attacks(kind: chess.PieceType, square: chess.Square, occupied: chess.Bitboard) -> chess.Bitboard:
    """What a piece that is no pawn would attack from the square, by the tables of python-chess."""
    if kind == KING:
        return BB_KING_ATTACKS[square]
    if kind == KNIGHT:
        return BB_KNIGHT_ATTACKS[square]
    diagonal = 0 if kind == ROOK else BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied]
    if kind == BISHOP:
        return diagonal
    along_rank = BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
    return diagonal | along_rank | BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]


def _beside_ahead(squares: chess.Bitboard, color: chess.Color) -> chess.Bitboard:
    """What pawns of that colour would attack from the squares."""
    return squares << 7 & _NOT_H | squares << 9 & _NOT_A if color else squares >> 9 & _NOT_H | squares >> 7 & _NOT_A
