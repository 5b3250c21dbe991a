"""Puzzles about material: win-material and fork."""

from functools import partial

import chess

from tutor.course.goals.forking import Fork
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.mates import checks
from tutor.course.solver.node import WORTH, SearchNode
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft
from tutor.practice.puzzles.lures import (
    bad_capture,
    bad_forcing_move,
    counterplay,
    safe_checks,
    tempt,
    wins_nothing,
)
from tutor.practice.trying import need
from tutor.rules.pieces import VALUES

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
    defended = kind != chess.KING and VALUES[victim] > VALUES[kind] and draft.happens(0, 0, 0.3, 0.6, 0.7)
    if defended:
        need(scenery.is_quiet(board, draft.aim(them, draft.pick(ANY), target)))
    scenery.need_no_check(board)
    capture = chess.Move(origin, target)

    gain = VALUES[victim] - (VALUES[kind] if defended else 0)

    def holds(board: chess.Board) -> bool:
        if board.attackers_mask(us, target) != 1 << origin or board.is_attacked_by(them, target) != defended:
            return False
        node = SearchNode.of(board)
        rivals = scenery.loose(node, them) & ~(1 << target)
        if not node.is_legal(capture) or any(WORTH[node.kinds[it]] >= gain for it in chess.scan_forward(rivals)):
            return False
        if counterplay(played := node.after(capture)) > 1:
            return False
        return not (scenery.loose(played, us) | scenery.loose(played, them)) & ~rivals & ~(1 << target)

    def spoiler() -> chess.Move | None:
        """A check could come before the capture, and one in reply would make the proof long."""
        checks = safe_checks(board) + safe_checks(SearchNode.of(board).after(capture))
        return next((check for check in checks if target not in (check.from_square, check.to_square)), None)

    if draft.level >= 3:  # With fewer men, the capture would often leave a dead position.
        draft.keep_plain()
    tempt(draft, bad_capture, _captures, draft.level, holds)
    if draft.level >= 3:
        draft.weed(spoiler, holds)
        need(_captures(board) >= draft.level)
    need(0 < material.after_move(board, capture).gain < material.MATE)
    step = draft.step(WinMaterial())
    need(draft.solutions(step) == [capture])
    return step


def _captures(board: chess.Board) -> int:
    """Those that the king may not make tempt a beginner too."""
    return len(list(board.generate_pseudo_legal_captures()))


def fork(draft: Draft) -> Step:
    """Built from the fork backwards. The higher the level, the more checks and captures lead nowhere."""
    board, kind, us, them = draft.board, draft.kind, draft.us, draft.them
    with_check = kind != chess.KING and draft.happens(0.6, 0.5, 0.4)
    target = draft.aim(us, kind, draft.put(them, chess.KING)) if with_check else draft.put(us, kind, _INNER)
    move = draft.take_back(target)

    def bites(board: chess.Board, prongs: chess.Bitboard) -> bool:
        played = (node := SearchNode.of(board)).after(move)
        if not node.is_legal(move) or scenery.loose(node, us) or scenery.loose(node, them):
            return False
        is_still = counterplay(played) <= (2 if kind == chess.KING else 1) and not scenery.loose(played, us)
        return is_still and all(scenery.is_loose(played, it) for it in chess.scan_forward(prongs))

    def add_victim() -> None:
        victim = draft.pick(_FORK_VICTIMS[kind])
        reach = draft.reach(us, kind, target) & ~board.attacks_mask(move.from_square)
        strikes = draft.posts(them, victim, target) | draft.posts(them, victim, move.from_square)
        square = draft.put(them, victim, reach & ~strikes)
        draft.clear |= chess.between(target, square)
        need(bites(board, draft.reach(us, kind, target) & board.occupied_co[them]))

    for _ in range(2 - with_check):
        draft.retry(add_victim)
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

    def spoiler() -> chess.Move | None:
        """A queen often has many ways to fork, and only two moves may solve the puzzle."""
        node = SearchNode.of(board)
        rivals = node.generate_legal_moves(node.queens) if kind == chess.QUEEN else ()
        others = [it for it in rivals if it != move and _seems_to_fork(node, it)]
        return draft.pick(others) if len(others) > 1 else material.defence(board, move)

    draft.weed(spoiler, holds)
    need(forcing(board) >= wrong)
    need(wins_nothing(board) and material.threat(board).gain <= 0)
    step = draft.step(Fork())
    need(len(draft.solutions(step)) <= 2)
    return step


def _seems_to_fork(node: SearchNode, move: chess.Move) -> bool:
    played = node.after(move)
    prongs = chess.scan_forward(played.attacks_mask(move.to_square) & played.occupied_co[played.turn])
    return sum(scenery.is_loose(played, it) for it in prongs) > 1 and not scenery.is_loose(played, move.to_square)
