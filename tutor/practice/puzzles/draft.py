"""A puzzle in the making, and what every position with two kings must pass."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import chess

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.weighing import MaterialGoal
from tutor.course.lesson import Goal, Step
from tutor.practice import scenery
from tutor.practice.trying import UnfitError, first_fit, is_sure, need, pick, pick_square, retry
from tutor.rules.dead import is_dead
from tutor.rules.pieces import SEVENTH_RANK, forward, own_rank
from tutor.rules.positions import after

T = TypeVar("T")

ANY_OFFICER = (chess.KNIGHT, chess.KNIGHT, chess.BISHOP, chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN)
ANY = (chess.PAWN,) * 5 + ANY_OFFICER
"""These two repeat each kind as often as it should be drawn."""

_TRIES = 10
_FARTHEST_PAWN = 5
_HOMES = ((chess.WHITE, chess.BB_E1, chess.BB_A1 | chess.BB_H1), (chess.BLACK, chess.BB_E8, chess.BB_A8 | chess.BB_H8))
_LARGEST_LEAD = (14, 9, 5, 4, 4)
_FIRST_LEVEL_WITH_SPECIAL_MOVES = 3


class Draft:
    """A board being filled for the learner, ``us``. Each method raises `UnfitError` if it cannot do its job."""

    def __init__(self, chance: random.Random, kind: chess.PieceType, level: int) -> None:
        self.chance, self.kind, self.level = chance, kind, level
        self.us = chance.random() < 0.5
        self.them = not self.us
        self.board = scenery.empty(self.us)
        self.men = scenery.men(chance, level)
        self.clear = chess.BB_EMPTY
        """The squares that the idea of the puzzle needs empty."""
        self._scenery = chess.BB_EMPTY
        self._is_plain = False

    def keep_plain(self) -> None:
        """For a puzzle about material, where each piece more is one more counterattack to be ruled out."""
        self.men, self._is_plain = scenery.MEN[self.level][0], True

    def by_level(self, *values: T) -> T:
        """One of the values for the last levels: three values are for levels 3, 4 and 5."""
        return values[self.level - len(scenery.MEN) - 1]

    def happens(self, *probabilities: float) -> bool:
        return self.chance.random() < self.by_level(*probabilities)

    def pick(self, options: Sequence[T]) -> T:
        return pick(self.chance, options)

    def pick_square(self, among: chess.Bitboard) -> chess.Square:
        return pick_square(self.chance, among)

    def reach(self, color: chess.Color, kind: chess.PieceType, square: chess.Square) -> chess.Bitboard:
        return scenery.reach(chess.Piece(kind, color), square, self.board.occupied)

    def posts(self, color: chess.Color, kind: chess.PieceType, target: chess.Square) -> chess.Bitboard:
        return scenery.posts(self.board, chess.Piece(kind, color), target)

    def put(self, color: chess.Color, kind: chess.PieceType, among: chess.Bitboard = chess.BB_ALL) -> chess.Square:
        """Puts a piece on a likely square. A pawn stays two steps from promotion."""
        if kind == chess.PAWN:
            among &= ~SEVENTH_RANK[color]
        return scenery.put(self.chance, self.board, chess.Piece(kind, color), among & ~self.clear, men=self.men)

    def aim(
        self, color: chess.Color, kind: chess.PieceType, target: chess.Square, among: chess.Bitboard = chess.BB_ALL
    ) -> chess.Square:
        """Puts a piece where it attacks ``target``, and keeps its line clear."""
        square = self.put(color, kind, among & self.posts(color, kind, target))
        self.clear |= chess.between(square, target)
        return square

    def king(self, color: chess.Color) -> chess.Square:
        """Where that king stands. If he is missing, he is put down out of check."""
        if (square := self.board.king(color)) is None:
            square = self.put(color, chess.KING)
            need(scenery.is_quiet(self.board, square))
        return square

    def pin(self, kind: chess.PieceType, among: chess.Bitboard = chess.BB_ALL) -> chess.Square:
        """Puts a piece of the learner's between their king and a new enemy piece."""
        king, slider = self.king(self.us), self.pick(scenery.SLIDERS)
        lines = self.posts(self.them, slider, king)
        square = self.put(self.us, kind, among & lines)
        self.clear |= chess.between(king, square)
        self.aim(self.them, slider, square, lines & chess.ray(king, square))
        return square

    def take_back(
        self, target: chess.Square, captured: chess.PieceType | None = None, *, spare: chess.Bitboard = chess.BB_EMPTY
    ) -> chess.Move:
        """Undoes a move to ``target``, to a square that attacks nothing on ``spare``. No king is left in check."""
        board, piece = self.board, chess.Piece(self.kind, self.us)
        origins = self.posts(self.us, self.kind, target) if captured else scenery.origins(board, piece, target)
        if self.kind == chess.KING and board.is_check():
            origins &= self.clear
        if not captured:
            board.remove_piece_at(target)
        for square in chess.scan_forward(spare | board.pieces_mask(chess.KING, self.them)):
            origins &= ~self.posts(self.us, self.kind, square)
        board.remove_piece_at(target)
        board.turn, self.clear = self.us, self.clear & ~origins
        origin = self.put(self.us, self.kind, origins)
        if captured:
            self.put(self.them, captured, chess.BB_SQUARES[target])
        self.clear |= chess.between(origin, target) | chess.BB_SQUARES[target]
        scenery.need_no_check(board)
        return chess.Move(origin, target)

    def retry(self, add: Callable[[], object]) -> None:
        """`retry`, within the room that the level has."""
        clear = self.clear

        def attempt() -> None:
            self.clear = clear
            add()
            need(scenery.has_room(self.board, self.level))

        try:
            retry(self.board, attempt)
        except UnfitError:
            self.clear = clear
            raise

    def dress(self, holds: Callable[[chess.Board], bool] = lambda _: True) -> None:
        """Fills the board up to the level, and makes sure that it could be from a game."""
        need(self.board.occupied.bit_count() <= scenery.MEN[self.level][1] and holds(self.board))
        need(not _hints_at_special_moves(self.board))
        self._fill(holds)
        self._vet()

    def weed(self, spoiler: Callable[[], chess.Move | None], holds: Callable[[chess.Board], bool]) -> None:
        """Changes the scenery until no move spoils the puzzle. That is far cheaper than starting again."""
        for changes in range(_TRIES):
            if (move := spoiler()) is None:
                return self._vet() if changes else None
            if self._scenery >> move.from_square & 1:
                self._scenery ^= chess.BB_SQUARES[move.from_square]
                self.board.remove_piece_at(move.from_square)
                self._fill(holds)
            else:
                self._thwart(move, holds)
        raise UnfitError

    def _fill(self, holds: Callable[[chess.Board], bool]) -> None:
        board, occupied = self.board, self.board.occupied
        scenery.dress(self.chance, board, self.men, self.clear, holds, plain=self._is_plain)
        self._scenery |= board.occupied & ~occupied & ~board.kings

    def _vet(self) -> None:
        board, (fewest, most) = self.board, scenery.MEN[self.level]
        need(fewest <= board.occupied.bit_count() <= most)
        need(abs(scenery.white_lead(board)) <= self.by_level(*_LARGEST_LEAD) and not _hints_at_special_moves(board))
        need(scenery.is_possible(board) and not is_dead(board))

    def _thwart(self, move: chess.Move, holds: Callable[[chess.Board], bool]) -> None:
        """Puts a pawn in the way of the move, or on guard over its end. A pawn of scenery on that file makes room."""
        board, mover = self.board, self.board.color_at(move.from_square) == chess.WHITE
        way = chess.between(move.from_square, move.to_square)
        ends = {mover: chess.BB_SQUARES[move.to_square], not mover: self.posts(not mover, chess.PAWN, move.to_square)}
        options = [
            (chess.Piece(chess.PAWN, color), square)
            for color, end in ends.items()
            for square in chess.scan_forward((way | end) & ~board.occupied & ~self.clear)
            if 2 <= own_rank(color, square) <= _FARTHEST_PAWN
        ]
        self.chance.shuffle(options)
        for pawn, square in options:
            file = chess.BB_FILES[chess.square_file(square)]
            ousted = board.piece_map(mask=board.pieces_mask(chess.PAWN, pawn.color) & file & self._scenery)
            for old in ousted:
                board.remove_piece_at(old)
            if scenery.place(self.chance, board, pawn, chess.BB_SQUARES[square]) is not None:
                if scenery.is_quiet(board, square) and not board.is_check() and holds(board):
                    self._scenery &= ~chess.SquareSet(ousted).mask
                    return
                board.remove_piece_at(square)
            for old in ousted:
                board.set_piece_at(old, pawn)
        raise UnfitError

    def step(self, goal: Goal) -> Step:
        return Step("", self.board, self.us, goal, special_moves=self.level >= _FIRST_LEVEL_WITH_SPECIAL_MOVES)

    def solutions(self, step: Step) -> list[chess.Move]:
        """What the judge accepts, if the puzzle `is_sure`. There must be a move, and none by another kind of piece."""
        goal, moves = step.goal, []
        assert isinstance(goal, MoveGoal)
        for move in goal.plain(step) if isinstance(goal, MaterialGoal) else goal.best(step, goal.start(step)):
            need(step.board.piece_type_at(move.from_square) == self.kind)
            need(not is_dead(after(step.board, move)))
            moves.append(move)
        need(moves)
        return moves


def drafted(make: Callable[[Draft], Step], chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    """The first draft that ``make`` turns into a puzzle."""

    def attempt() -> Step:
        need(is_sure(step := make(Draft(chance, kind, level))))
        return step

    return first_fit(attempt)


def _hints_at_special_moves(board: chess.Board) -> bool:
    """Whether a learner could wonder about castling, promotion or en passant, now or in the reply."""
    if any(
        board.pieces_mask(chess.KING, it) & king and board.pieces_mask(chess.ROOK, it) & rooks
        for it, king, rooks in _HOMES
    ):
        return True
    if scenery.about_to_promote(board):
        return True
    us, enemies = board.turn, board.pieces_mask(chess.PAWN, not board.turn)
    for pawn in chess.scan_forward(board.pieces_mask(chess.PAWN, us)):
        rank = own_rank(us, pawn)
        if rank == 2 and chess.BB_PAWN_ATTACKS[us][pawn + forward(us)] & enemies:
            return True
        if rank == 5 and chess.BB_PAWN_ATTACKS[us][pawn - forward(us)] & enemies:
            return True
    return False
