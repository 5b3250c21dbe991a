"""Puzzles in which something of the learner's is in danger."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import chess

from tutor.course.goals.protecting import Protect
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.node import SearchNode
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft, drafted
from tutor.practice.puzzles.lures import counterplay, hangs, safe_checks, wins_nothing
from tutor.practice.trying import UnfitError, need
from tutor.rules.pieces import VALUES, forward

_MINORS = (chess.KNIGHT, chess.BISHOP)
_AGAINST_A_QUEEN = (_MINORS,) * 10 + ((chess.ROOK,), (chess.QUEEN,))
_HOME = {chess.WHITE: chess.BB_RANK_1 | chess.BB_RANK_2, chess.BLACK: chess.BB_RANK_7 | chess.BB_RANK_8}


def protect(chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    # Against a rook or a queen few drafts are calm. The attacker is drawn first, or those would hardly ever come.
    attackers = chance.choice(_AGAINST_A_QUEEN) if kind == chess.QUEEN else ANY_OFFICER
    return drafted(partial(_protect, attackers), chance, kind, level)


def _protect(attackers: Sequence[chess.PieceType], draft: Draft) -> Step:
    """The piece saves itself from a cheaper attacker, or comes to the aid of a pawn that cannot move."""
    board, kind, us = draft.board, draft.kind, draft.us
    draft.keep_plain()
    # A queen has too many ways to flee.
    if kind in (*_MINORS, chess.ROOK) and draft.happens(0.3, 0.2, 0.2):
        draft.king(us)
        ward = draft.put(us, kind)
        attacker = draft.aim(draft.them, draft.pick([cheap for cheap in ANY if VALUES[cheap] < VALUES[kind]]), ward)
    else:
        ward, attacker = _threaten_pawn(draft, attackers)
    scenery.need_no_check(board)
    need(not scenery.loose(board, draft.them))
    most = draft.by_level(4, 3, 3)

    def defences() -> list[chess.Move]:
        node = SearchNode.of(board)
        return [move for move in node.generate_legal_moves(node.pieces_mask(kind, us)) if _relieves(node, move, ward)]

    def holds(board: chess.Board) -> bool:
        node = SearchNode.of(board)
        is_still = counterplay(node.passed()) <= 2 and len(safe_checks(node)) <= 1
        is_still = is_still and (kind != chess.QUEEN or _undefended(node, draft.them).bit_count() <= 1)
        return is_still and scenery.is_loose(node, ward) and not _others_help(node, kind, ward, attacker)

    def spoiler() -> chess.Move | None:
        # Whether a check saves the piece or only delays its loss is the commonest doubt.
        if checks := safe_checks(board):
            return checks[0]
        node, plain = SearchNode.of(board), defences()
        others = (move for move in node.generate_legal_moves() if move not in plain)
        extra = enumerate((move for move in others if material.loses_nothing(node, move)), len(plain) + 1)
        return next((move for count, move in extra if count > most or node.kinds[move.from_square] != kind), None)

    need(0 < len(defences()) <= most)
    draft.dress(holds)
    draft.weed(spoiler, holds)
    plain = defences()
    need(0 < 2 * len(plain) <= len(list(board.generate_legal_moves(board.pieces_mask(kind, us)))))
    need(0 < material.threat(board).gain < material.MATE and wins_nothing(board))
    step = draft.step(Protect())
    solutions = draft.solutions(step)
    # The judge also takes a counterattack that costs nothing, but the hint, which is its first move, is a defence.
    need(len(solutions) <= most and solutions[0] in plain)
    return step


def _threaten_pawn(draft: Draft, attackers: Sequence[chess.PieceType]) -> tuple[chess.Square, chess.Square]:
    """A blocked pawn, its attacker, and the learner's piece one move away from defending it."""
    board, us, them = draft.board, draft.us, draft.them
    ward = draft.put(us, chess.PAWN)
    draft.put(them, chess.PAWN, chess.BB_SQUARES[ward + forward(us)])
    if draft.kind == chess.QUEEN:
        move = _call_queen(draft, ward)
    else:
        move = draft.take_back(draft.aim(us, draft.kind, ward), spare=chess.BB_SQUARES[ward])
    need(not hangs(board, move) and not scenery.is_loose(board, move.from_square))

    def add_attacker() -> None:
        attacker = draft.aim(them, draft.pick(attackers), ward, ~board.attacks_mask(move.from_square))
        need(not scenery.is_loose(board, attacker) and not scenery.is_loose(board, move.from_square))
        need(not hangs(board, move))

    draft.retry(add_attacker)
    if draft.kind == chess.QUEEN:
        # Her attack on anything undefended would make up for the pawn, so the other side's pieces stand together.
        second = () if board.pieces(chess.QUEEN, them) else (draft.pick(_MINORS),)
        for kind in (chess.PAWN, *second, chess.KING, chess.PAWN):
            _add_guard(draft, kind)
        # Pawns even out the material, where the scenery would bring one more piece.
        for _ in range(3):
            if scenery.material(board, us) - scenery.material(board, them) >= VALUES[chess.KNIGHT]:
                _add_guard(draft, chess.PAWN)
    return ward, chess.lsb(board.attackers_mask(them, ward))


def _call_queen(draft: Draft, ward: chess.Square) -> chess.Move:
    """Puts her at home, behind pawns that leave her few ways to defend the ward, and returns one of those."""
    board, us = draft.board, draft.us
    origin = draft.put(us, chess.QUEEN, _HOME[us] & ~draft.posts(us, chess.QUEEN, ward))
    while (posts := board.attacks_mask(origin) & draft.posts(us, chess.QUEEN, ward) & ~board.occupied).bit_count() > 3:
        ways = chess.BB_EMPTY
        for post in chess.scan_forward(posts):
            ways |= chess.between(origin, post) | chess.BB_SQUARES[post]
        draft.put(us, chess.PAWN, ways & chess.BB_KING_ATTACKS[origin])
    post = draft.pick_square(posts)
    draft.clear |= chess.between(origin, post) | chess.BB_SQUARES[post] | chess.between(post, ward)
    return chess.Move(origin, post)


def _undefended(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    node = SearchNode.of(board)
    return node.occupied_co[color] & ~node.kings & ~(node if node.turn == color else node.passed()).attacked()


def _add_guard(draft: Draft, kind: chess.PieceType) -> None:
    """An enemy piece that defends one which has no defender, if there is such a one and the level has room."""
    board, them = draft.board, draft.them
    posts = chess.BB_EMPTY
    for square in chess.scan_forward(_undefended(board, them)):
        posts |= draft.posts(them, kind, square)
    if kind != chess.KING and (board.occupied & ~board.kings).bit_count() + 2 >= scenery.MEN[draft.level][1]:
        return
    posts = posts or chess.BB_ALL
    with suppress(UnfitError):
        while not scenery.is_aloof(board, square := draft.put(them, kind, posts)):
            board.remove_piece_at(square)
            posts &= ~chess.BB_SQUARES[square]


def _others_help(board: chess.Board, kind: chess.PieceType, ward: chess.Square, attacker: chess.Square) -> bool:
    """Whether another kind of piece seems able to end the threat. This spares the judge most drafts."""
    us = board.turn
    in_the_way = chess.between(ward, attacker) | chess.BB_SQUARES[attacker]
    for other in chess.PIECE_TYPES:
        if other != kind and (pieces := board.pieces_mask(other, us)):
            useful = in_the_way
            if board.pawns >> ward & 1:
                useful |= scenery.reach(chess.Piece(other, not us), ward, board.occupied)
            if any(_relieves(board, move, ward) for move in board.generate_legal_moves(pieces, useful)):
                return True
    return False


def _relieves(board: chess.Board, move: chess.Move, ward: chess.Square) -> bool:
    played = SearchNode.of(board).after(move)
    return not scenery.is_loose(played, move.to_square) and (
        move.from_square == ward or not scenery.is_loose(played, ward)
    )
