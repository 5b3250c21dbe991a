"""Drills of promotion: what is allowed, and which piece to choose."""

import random
from functools import partial

import chess

from tutor.course.goals.mate import Mate
from tutor.course.goals.special import Promote
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import cages, staging
from tutor.practice.drills.cases import Case, Drill, drill, may_i, solutions
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.trying import need, pick_square
from tutor.rules.pieces import PROMOTIONS
from tutor.rules.positions import after
from tutor.rules.reasons import Reason
from tutor.text import msg, squares

_MINORS = PROMOTIONS[1:]
_STRONGEST = msg("**Promote** to the strongest piece that does not give stalemate.")


def _runner(
    chance: random.Random,
    level: int,
    *,
    rank: int = 7,
    diagonal: bool = False,
    occupied: bool = False,
    blocked: bool = False,
    company: tuple[chess.PieceType, ...] = (),
) -> tuple[chess.Board, chess.Move]:
    """A white pawn and a step of it, whose target may be ``occupied``. A ``blocked`` pawn has an enemy in front."""
    board = scenery.empty(chess.WHITE)
    pawn = chess.square(chance.randrange(8), rank - 1)
    board.set_piece_at(pawn, white(chess.PAWN))
    target = chance.choice(list(board.attacks(pawn))) if diagonal else pawn + 8
    for square, filled in ((target, occupied), (pawn + 8, blocked)):
        if filled:
            scenery.put(chance, board, black(chance.choice(scenery.OFFICERS)), mask(square))
    clear = mask(target, pawn + 8)
    for kind in company:
        scenery.place(chance, board, white(kind), ~clear)
    staging.dress(chance, board, level, clear)
    need(not board.is_check())
    return board, chess.Move(pawn, target)


def _question(
    chance: random.Random,
    level: int,
    *,
    to: tuple[chess.PieceType | None, ...] = PROMOTIONS,
    reason: Reason | None = None,
    rank: int = 7,
    diagonal: bool = False,
    occupied: bool = False,
    spare: int = 0,
) -> Step:
    """White already has ``spare`` pieces of the kind that the pawn is to become."""
    piece = chance.choice(to)
    company = (piece,) * spare if piece else ()
    board, move = _runner(chance, level, rank=rank, diagonal=diagonal, occupied=occupied, company=company)
    move.promotion = piece
    origin, target = squares(move.from_square), squares(move.to_square)
    stays = msg("May the pawn on {origin} go to {target} and stay a pawn?", origin=origin, target=target)
    return may_i(board, move, reason, say=None if piece else stays)


def _promote(chance: random.Random, level: int, *, by_capture: bool) -> Step:
    board, _ = _runner(chance, level, diagonal=by_capture, occupied=by_capture, blocked=by_capture)
    need(solutions(step := Step("", board, chess.WHITE, Promote(chance.choice(PROMOTIONS)))))
    return step


def _caged(
    chance: random.Random, level: int, kind: chess.PieceType, *, check: bool, left: int = 0
) -> tuple[chess.Board, chess.Move]:
    """A position and a promotion to ``kind``, after which Black's king has ``left`` squares."""
    board = scenery.empty(chess.BLACK)
    target = chess.square(chance.randrange(8), 7)
    board.set_piece_at(target, white(kind))
    near = chess.BB_KNIGHT_ATTACKS[target] | chess.BB_KNIGHT_ATTACKS[target - 8] | chess.BB_RANK_8
    homes = board.attacks_mask(target) if check else near & ~board.attacks_mask(target)
    ending = not check or level <= 2
    edge = chess.BB_ALL if kind == chess.KNIGHT and level > 2 else scenery.EDGE
    scenery.put(chance, board, black(chess.KING), homes & edge, men=0 if ending else 32)
    cages.close_in(chance, board, walls=check, ending=ending, left=left)
    captures = check and level > 1 and chance.random() < 0.3
    origin = pick_square(
        chance, (chess.BB_PAWN_ATTACKS[chess.BLACK][target] if captures else mask(target - 8)) & ~board.occupied
    )
    board.remove_piece_at(target)
    board.set_piece_at(origin, white(chess.PAWN))
    if captures:
        scenery.put(chance, board, black(chance.choice(scenery.OFFICERS)), mask(target))
    board.turn = chess.WHITE
    need(cages.fits(board, level))
    scenery.need_no_check(board)
    return board, chess.Move(origin, target, kind)


def _mate_in_one(kind: chess.PieceType, chance: random.Random, level: int) -> Step:
    board, move = _caged(chance, level, kind, check=True)

    def mates(board: chess.Board) -> bool:
        return board.is_legal(move) and board.gives_checkmate(move)

    need(mates(board))
    staging.dress(chance, board, level, mask(move.to_square), mates)
    step = Step("", board, chess.WHITE, Mate(), msg("Promote to a piece that gives **checkmate**."))
    # A rook or a bishop may do a queen's work on that square.
    need(all(other.promotion and other.to_square == move.to_square for other in solutions(step)))
    return step


def _replies_to(board: chess.Board, move: chess.Move) -> int:
    return after(board, move).legal_moves.count() if board.is_legal(move) else -1


def _near_stalemate(chance: random.Random, level: int, left: int) -> tuple[chess.Board, chess.Move]:
    """After a new queen Black would have ``left`` moves, and after a rook some, none of which takes it."""
    board, queen = _caged(chance, level, chess.QUEEN, check=False, left=left)
    rook = after(board, chess.Move(queen.from_square, queen.to_square, chess.ROOK))
    flights = scenery.flights(rook)
    need(flights and not flights & rook.occupied and scenery.material(board, chess.WHITE) <= 7)
    return board, queen


def _lock(chance: random.Random, level: int, board: chess.Board, queen: chess.Move, left: int) -> None:
    def holds(board: chess.Board) -> bool:
        return not board.is_check() and _replies_to(board, queen) == left

    staging.lock_pawns(chance, board, level, mask(queen.to_square), holds)
    need(holds(board))


def _strongest(chance: random.Random, level: int, *, stalemates: bool) -> Step:
    left = 0 if stalemates else 1
    board, queen = _near_stalemate(chance, level, left)
    _lock(chance, level, board, queen, left)
    step = Step("", board, chess.WHITE, Promote(chess.ROOK if stalemates else chess.QUEEN), _STRONGEST)
    need(len(list(board.generate_legal_moves(board.pawns, chess.BB_RANK_8))) == len(PROMOTIONS) and solutions(step))
    return step


def _rook_mates_in_two(chance: random.Random, level: int) -> Step:
    board, queen = _near_stalemate(chance, level, 0)
    rook = chess.Move(queen.from_square, queen.to_square, chess.ROOK)
    promoted = after(board, rook)
    for reply in promoted.generate_legal_moves():
        later = after(promoted, reply)
        need(any(later.gives_checkmate(move) for move in later.generate_legal_moves()))
    _lock(chance, level, board, queen, 0)
    need(solutions(step := Step("", board, chess.WHITE, Mate(2))) == [rook])
    return step


_NOT_THAT_PIECE = Reason.PROMOTION_PIECE
ALLOWED = {
    "minor": Case(partial(_question, to=_MINORS)),
    "second-queen": Case(partial(_question, to=(chess.QUEEN,), spare=1)),
    "by-capture": Case(partial(_question, diagonal=True, occupied=True), since=2),
    "third-minor": Case(partial(_question, to=_MINORS, spare=2), since=3),
}
REFUSED = {
    "king": Case(partial(_question, to=(chess.KING,), reason=_NOT_THAT_PIECE)),
    "stays-a-pawn": Case(partial(_question, to=(None,), reason=_NOT_THAT_PIECE)),
    "too-early": Case(partial(_question, rank=6, reason=_NOT_THAT_PIECE)),
    "blocked": Case(partial(_question, occupied=True, reason=Reason.PAWN_BLOCKED), since=2),
    "nothing-to-capture": Case(partial(_question, diagonal=True, reason=Reason.PAWN_NOTHING_TO_CAPTURE), since=3),
}
_MATES = [
    Case(partial(_mate_in_one, chess.QUEEN), 2),
    Case(partial(_mate_in_one, chess.KNIGHT), 2, since=2),
    Case(_rook_mates_in_two, since=4),
]
_PROMOTIONS = [
    Case(partial(_promote, by_capture=False)),
    Case(partial(_promote, by_capture=True), 2, since=2),
    Case(partial(_strongest, stalemates=True), 2, since=3),
    Case(partial(_strongest, stalemates=False), 2, since=3),
]

PROMOTION: dict[str, Drill] = {
    "legal": drill([*ALLOWED.values()], [*REFUSED.values()]),
    "promote": drill(_PROMOTIONS),
    "mate": drill(_MATES),
}
