"""Puzzles about material: win-material, protect and fork."""

from functools import partial

import chess

from tutor.course.goals.forking import Fork
from tutor.course.goals.protecting import Protect
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.mates import checks
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft
from tutor.practice.puzzles.lures import bad_capture, bad_forcing_move, hangs, tempt
from tutor.practice.trying import need
from tutor.rules.pieces import VALUES, forward
from tutor.rules.positions import passed

_INNER = chess.BB_ALL & ~(chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H)
# A piece that moves like the forker would capture it first.
_FORK_VICTIMS = {
    chess.PAWN: (chess.KNIGHT, chess.ROOK),
    chess.KNIGHT: (chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN),
    chess.BISHOP: (chess.KNIGHT, chess.ROOK),
    chess.ROOK: (chess.KNIGHT, chess.BISHOP),
    chess.QUEEN: (chess.KNIGHT, chess.BISHOP, chess.ROOK),
    chess.KING: (chess.PAWN, chess.KNIGHT, chess.KNIGHT, chess.BISHOP, chess.ROOK),
}


def win_material(draft: Draft) -> Step:
    """One capture wins most. From level 2 there are others, which lose, trade or win less."""
    board, kind, us, them = draft.board, draft.kind, draft.us, draft.them
    king, _ = draft.king(us), draft.king(them)
    origin = king if kind == chess.KING else draft.put(us, kind)
    victim = draft.pick((chess.PAWN, *ANY_OFFICER) if draft.level > 1 else ANY_OFFICER)
    target = draft.put(them, victim, board.attacks_mask(origin))
    draft.clear |= chess.between(origin, target)
    defended = kind != chess.KING and VALUES[victim] > VALUES[kind] and draft.chance(0, 0, 0.3, 0.6, 0.7)
    if defended:
        need(scenery.is_quiet(board, draft.aim(them, draft.pick(ANY), target)))
    scenery.need_no_check(board)
    capture = chess.Move(origin, target)

    def holds(board: chess.Board) -> bool:
        alone = board.attackers_mask(us, target) == chess.BB_SQUARES[origin]
        return alone and board.is_legal(capture) and board.is_attacked_by(them, target) == defended

    if draft.level >= 3:  # With fewer men, the capture would often leave a dead position.
        draft.keep_plain()
    tempt(draft, bad_capture, _captures, draft.level, holds)
    need(0 < material.after_move(board, capture).gain < material.MATE)
    step = draft.step(WinMaterial())
    need(draft.solutions(step) == [capture])
    return step


def _captures(board: chess.Board) -> int:
    """Those that the king may not make tempt a beginner too."""
    return len(list(board.generate_pseudo_legal_captures()))


def protect(draft: Draft) -> Step:
    """The piece saves itself from a cheaper attacker, or comes to the aid of a pawn that cannot move."""
    board, kind, us = draft.board, draft.kind, draft.us
    if kind not in (chess.PAWN, chess.KING) and draft.chance(0.3, 0.2, 0.2):
        draft.king(us)
        ward = draft.put(us, kind)
        attacker = draft.aim(draft.them, draft.pick([cheap for cheap in ANY if VALUES[cheap] < VALUES[kind]]), ward)
    else:
        ward, attacker = _threaten_pawn(draft)
    scenery.need_no_check(board)
    need(not scenery.is_loose(board, attacker) and _wins_nothing(board))
    draft.keep_plain()
    most = draft.by_level(8, 6, 5) if kind == chess.QUEEN else draft.by_level(4, 3, 3)

    def holds(board: chess.Board) -> bool:
        # Whether a check saves the piece or only delays its loss is the commonest doubt.
        has_no_check = all(hangs(board, check) for check in list(checks(board)))
        return has_no_check and scenery.is_loose(board, ward) and not _others_help(board, kind, ward, attacker)

    def other_solution() -> chess.Move | None:
        others = board.generate_legal_moves(chess.BB_ALL & ~board.pieces_mask(kind, us))
        return next((move for move in others if material.loses_nothing(board, move)), None)

    draft.dress(holds)
    draft.weed(other_solution, holds)
    tries = list(board.generate_legal_moves(board.pieces_mask(kind, us)))
    defences = [move for move in tries if _relieves(board, move, ward)]
    need(0 < len(defences) <= most and len(tries) >= 2 * len(defences))
    need(0 < material.threat(board).gain < material.MATE and _wins_nothing(board))
    step = draft.step(Protect())
    solutions = draft.solutions(step)
    # The judge also takes a counterattack that costs nothing, but the hint, which is its first move, is a defence.
    need(len(solutions) <= most and solutions[0] in defences)
    return step


def _threaten_pawn(draft: Draft) -> tuple[chess.Square, chess.Square]:
    """A blocked pawn, its attacker, and the learner's piece one move away from defending it."""
    board, us, them = draft.board, draft.us, draft.them
    ward = draft.put(us, chess.PAWN)
    draft.put(them, chess.PAWN, chess.BB_SQUARES[ward + forward(us)])
    move = draft.take_back(draft.aim(us, draft.kind, ward), spare=chess.BB_SQUARES[ward])
    need(not hangs(board, move) and not scenery.is_loose(board, move.from_square))

    def add_attacker() -> None:
        attacker = draft.aim(them, draft.pick(ANY_OFFICER), ward, ~board.attacks_mask(move.from_square))
        need(not scenery.is_loose(board, attacker) and not scenery.is_loose(board, move.from_square))
        need(not hangs(board, move))

    draft.retry(add_attacker)
    return ward, chess.lsb(board.attackers_mask(them, ward))


def _others_help(board: chess.Board, kind: chess.PieceType, ward: chess.Square, attacker: chess.Square) -> bool:
    """Whether another kind of piece seems able to end the threat. This spares the judge most drafts."""
    us = board.turn
    in_the_way = chess.between(ward, attacker) | chess.BB_SQUARES[attacker]
    for other in chess.PIECE_TYPES:
        if other != kind and (pieces := board.pieces_mask(other, us)):
            useful = in_the_way
            if board.pawns >> ward & 1:
                useful |= scenery.reach(chess.Piece(other, not us), ward, board.occupied)
            if any(_relieves(board, move, ward) for move in list(board.generate_legal_moves(pieces, useful))):
                return True
    return False


def _relieves(board: chess.Board, move: chess.Move, ward: chess.Square) -> bool:
    board.push(move)
    safe = not scenery.is_loose(board, move.to_square) and (
        move.from_square == ward or not scenery.is_loose(board, ward)
    )
    board.pop()
    return safe


def fork(draft: Draft) -> Step:
    """Built from the fork backwards. The higher the level, the more checks and captures lead nowhere."""
    board, kind, us, them = draft.board, draft.kind, draft.us, draft.them
    with_check = kind != chess.KING and draft.chance(0.6, 0.5, 0.4)
    target = draft.aim(us, kind, draft.put(them, chess.KING)) if with_check else draft.put(us, kind, _INNER)
    move = draft.take_back(target)

    def bites(board: chess.Board, prongs: chess.Bitboard) -> bool:
        board.push(move)
        loose = all(scenery.is_loose(board, prong) for prong in chess.scan_forward(prongs))
        board.pop()
        return loose and board.is_legal(move) and not hangs(board, move)

    def add_victim() -> None:
        victim = draft.pick(_FORK_VICTIMS[kind])
        reach = draft.reach(us, kind, target) & ~board.attacks_mask(move.from_square)
        strikes = draft.posts(them, victim, target) | draft.posts(them, victim, move.from_square)
        square = draft.put(them, victim, reach & ~strikes)
        draft.clear |= chess.between(target, square)
        need(bites(board, draft.reach(us, kind, target) & board.occupied_co[them]))

    for _ in range(2 - with_check):
        add_victim()
    # Often one victim can move so as to defend the other, and no scenery will mend that.
    need(material.defence(board, move) is None)
    draft.keep_plain()
    prongs = draft.reach(us, kind, target) & board.occupied_co[them]

    def forcing(board: chess.Board) -> int:
        return len({*checks(board), *board.generate_legal_captures()} - {move})

    # A pawn or a king forks without tempo, so each lure brings the other side a defence too.
    wrong = draft.by_level(0, 1, 1 if kind in (chess.PAWN, chess.KING) else 2)
    holds = partial(bites, prongs=prongs)
    tempt(draft, bad_forcing_move, forcing, wrong, holds)
    draft.weed(lambda: material.defence(board, move), holds)
    need(_wins_nothing(board) and material.threat(board).gain <= 0)
    step = draft.step(Fork())
    need(len(draft.solutions(step)) <= 2)
    return step


def _wins_nothing(board: chess.Board) -> bool:
    """Whether the learner has no mate and no winning capture, which would be better than what is asked."""
    return material.threat(passed(board)).gain <= 0
