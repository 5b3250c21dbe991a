"""Puzzles about the king: check, mate and escape.

Chance almost never lays out a mate by a pawn, a knight or a king. So the check is put down first, the king's flights
are taken away one by one, and then the last move is taken back.
"""

from contextlib import suppress

import chess

from tutor.course.goals.mate import Mate
from tutor.course.goals.single import Check, Escape
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.mates import checks
from tutor.course.solver.node import SearchNode
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft
from tutor.practice.puzzles.lures import bad_capture, bad_check, counterplay, hangs, idle_check, tempt, wins_nothing
from tutor.practice.trying import UnfitError, need
from tutor.rules.checks import WayOut, answer_of

_TRIES_FOR_A_FLIGHT = 12
_BLOCKERS = (chess.PAWN,) * 8 + (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.ROOK)


def check(draft: Draft) -> Step:
    """At level 2 a capture distracts. From level 3 the check must be safe, and there are others that are not."""
    board, safe = draft.board, draft.level >= 3
    target = _give_check(draft, chess.BB_ALL)
    if scenery.is_loose(board, target):
        # A pawn is the defender least likely to have a safe check of its own.
        draft.aim(draft.us, draft.pick((chess.PAWN,) * 8 + ANY), target)
    move = draft.take_back(target)
    need(not scenery.is_loose(board, move.from_square))

    def holds(board: chess.Board) -> bool:
        node = SearchNode.of(board)
        sound = [check for check in node.checks() if not (safe and _seems_unsafe(node, check))]
        others = (check for check in sound if check.from_square != move.from_square)
        is_loose = scenery.loose(node, draft.us) or scenery.loose(node, draft.them)
        is_calm = not safe or (not is_loose and counterplay(node.passed()) <= 2)
        return is_calm and move in sound and not any(others) and not hangs(node, move)

    def unsafe(board: chess.Board) -> int:
        node = SearchNode.of(board)
        return sum(_seems_unsafe(node, check) for check in node.checks())

    wrong = draft.by_level(0, 0, 1, 2, 3)
    if safe:
        draft.keep_plain()
        tempt(draft, bad_check, unsafe, wrong, holds)
    else:
        tempt(draft, bad_capture, _captures_without_check, draft.level - 1, holds)
    need(not safe or (material.threat(board).gain <= 0 and wins_nothing(board)))
    step = draft.step(Check(safe))
    solutions = draft.solutions(step)
    need(len(checks(board)) - len(solutions) >= wrong)
    # A king who uncovers a check does so with almost any step.
    need(draft.kind == chess.KING or len(solutions) <= draft.by_level(6, 4, 3, 2, 2))
    need(not any(map(board.gives_checkmate, solutions)))
    return step


def _captures_without_check(board: chess.Board) -> int:
    return sum(not board.gives_check(capture) for capture in board.generate_legal_captures())


def _seems_unsafe(board: chess.Board, check: chess.Move) -> bool:
    return board.piece_type_at(check.from_square) != chess.KING and hangs(board, check)


def mate(draft: Draft) -> Step:
    board = draft.board
    target = _give_check(draft, scenery.EDGE if draft.happens(1, 1, 0.9, 0.8, 0.8) else chess.BB_ALL)
    _take_flights(draft, leave=0, blockers=draft.by_level(0.35, 0.45, 0.55, 0.6, 0.6))
    move = draft.take_back(target, draft.pick(ANY) if draft.happens(0, 0.15, 0.25, 0.3, 0.3) else None)

    def holds(board: chess.Board) -> bool:
        return board.is_legal(move) and board.gives_checkmate(move)

    def near_misses(board: chess.Board) -> int:
        return sum(not board.gives_checkmate(check) for check in checks(board))

    tempt(draft, idle_check, near_misses, draft.by_level(0, 1, 2, 3, 4), holds)
    need(near_misses(board) <= draft.by_level(3, 5, 7, 99, 99))
    step = draft.step(Mate())
    need(len(draft.solutions(step)) <= 2 or draft.kind == chess.KING)
    return step


def escape(draft: Draft) -> Step:
    return _king_escape(draft) if draft.kind == chess.KING else _rescue(draft)


def _king_escape(draft: Draft) -> Step:
    board = draft.board
    king = draft.put(draft.us, chess.KING, _room_for_king(draft))
    draft.aim(draft.them, draft.pick(ANY), king)
    _hem_in(draft, king, leave=draft.by_level(7, 3, 2, 1, 1))
    draft.dress(lambda board: _only_answers(board, chess.KING, None))
    step = draft.step(Escape())
    need(any(material.after_move(board, move).gain > -material.MATE for move in draft.solutions(step)))
    return step


def _rescue(draft: Draft) -> Step:
    """At first the task says whether to block or to capture. From level 3 it does not, and the king cannot move."""
    board, kind, us = draft.board, draft.kind, draft.us
    answer = draft.pick((WayOut.BLOCK, WayOut.BLOCK, WayOut.CAPTURE))
    king = draft.put(us, chess.KING, _room_for_king(draft))
    if answer is WayOut.BLOCK:
        checker = draft.aim(draft.them, draft.pick(scenery.SLIDERS), king, ~chess.BB_KING_ATTACKS[king])
    else:
        checker = draft.aim(draft.them, draft.pick(ANY), king)
    by = answer if draft.level < 3 else None
    _hem_in(draft, king, leave=draft.by_level(7, 3, 0, 0, 0))
    if answer is WayOut.BLOCK:
        target = draft.pick_square(chess.between(king, checker))
        origin = draft.put(us, kind, scenery.origins(board, chess.Piece(kind, us), target))
        draft.clear |= chess.between(origin, target)
    else:
        target, origin = checker, draft.aim(us, kind, checker)
    if draft.happens(0, 0, 0, 0.4, 0.6):
        with suppress(UnfitError):
            draft.retry(lambda: _add_pinned_rescuer(draft, king, checker))
    move = chess.Move(origin, target)
    need(board.is_legal(move) and not board.was_into_check() and board.checkers_mask().bit_count() == 1)
    draft.dress(lambda board: _only_answers(board, kind, by))
    need(board.is_legal(move) and material.after_move(board, move).gain >= 0)
    step = draft.step(Escape(by))
    draft.solutions(step)
    return step


def _room_for_king(draft: Draft) -> chess.Bitboard:
    """A king in a corner has too few neighbouring squares for the last levels."""
    return ~chess.BB_CORNERS if draft.level > 3 else chess.BB_ALL


def _hem_in(draft: Draft, king: chess.Square, *, leave: int) -> None:
    """Takes the flights of the learner's king. The higher the level, the more of them still look free."""
    board = draft.board
    _take_flights(draft, leave=leave, blockers=draft.by_level(0, 0.3, 0.45, 0.3, 0.2))
    forbidden = chess.BB_KING_ATTACKS[king] & ~board.occupied_co[draft.us] & ~scenery.flights(board)
    need(forbidden.bit_count() in draft.by_level((0, 1, 2), (2, 3), (3,), (4,), (5, 6, 7, 8)))
    draft.clear |= forbidden


def _add_pinned_rescuer(draft: Draft, king: chess.Square, checker: chess.Square) -> None:
    """A piece that seems to capture or block the attacker, but may not leave its line."""
    kind, target = draft.pick(ANY_OFFICER), draft.pick_square(chess.between(king, checker) | chess.BB_SQUARES[checker])
    origin = draft.pin(kind, draft.posts(draft.us, kind, target))
    draft.clear |= chess.between(origin, target)
    need(not draft.board.was_into_check())


def _only_answers(board: chess.Board, kind: chess.PieceType, by: WayOut | None) -> bool:
    """Whether the check has an answer of that sort, and only by that kind of piece."""
    answers = (move for move in board.generate_legal_moves() if by in (None, answer_of(board, move)))
    return {board.piece_type_at(move.from_square) for move in answers} == {kind}


def _give_check(draft: Draft, among: chess.Bitboard) -> chess.Square:
    """Lays out the position after the learner's check, and returns the square that the move went to."""
    draft.board.turn = draft.them
    # A pawn has only two checks for each square of the king's, so he must not always be on his likeliest.
    king = draft.put(draft.them, chess.KING, among & draft.pick(chess.BB_FILES) if draft.kind == chess.PAWN else among)
    if draft.kind != chess.KING:
        if draft.kind != chess.PAWN:
            return draft.aim(draft.us, draft.kind, king)
        # A pawn that has just moved may stand on the seventh rank.
        target = draft.pick_square(draft.posts(draft.us, chess.PAWN, king) & ~chess.BB_BACKRANKS)
        draft.board.set_piece_at(target, chess.Piece(chess.PAWN, draft.us))
        return target
    near = chess.BB_KING_ATTACKS[king]
    slider = draft.aim(draft.us, draft.pick((chess.BISHOP, chess.ROOK, *scenery.SLIDERS)), king, ~near)
    origin = draft.pick_square(chess.between(king, slider) & ~near)
    return draft.put(draft.us, chess.KING, chess.BB_KING_ATTACKS[origin] & ~chess.ray(king, slider))


def _take_flights(draft: Draft, *, leave: int, blockers: float) -> None:
    """Hems in the king who is in check, with his own pieces (by that chance) and with the other side's."""
    board = draft.board
    while (flights := scenery.flights(board)).bit_count() > leave:
        options = []
        # The fewer pieces a level has, the more each must do.
        for _ in range(_TRIES_FOR_A_FLIGHT):
            with suppress(UnfitError):
                options.append(_try_on_flight(draft, draft.pick_square(flights), blockers))
            if len(options) == draft.by_level(5, 3, 2, 2, 2):
                break
        need(options)
        _, square, piece = min(options, key=lambda option: option[0])
        board.set_piece_at(square, piece)
        need(scenery.has_room(board, draft.level))


def _try_on_flight(draft: Draft, flight: chess.Square, blockers: float) -> tuple[int, chess.Square, chess.Piece]:
    """A piece that takes the flight and changes nothing else, with the number of flights that it would leave."""
    board, hunter = draft.board, not draft.board.turn
    checkers = board.checkers_mask()
    if draft.chance.random() < blockers:
        piece, among = chess.Piece(draft.pick(_BLOCKERS), board.turn), chess.BB_SQUARES[flight]
    else:
        king_helps = board.king(hunter) is None and draft.happens(0.5, 0.3, 0.1, 0, 0)
        piece = chess.Piece(chess.KING if king_helps else draft.pick(ANY), hunter)
        among = draft.posts(hunter, piece.piece_type, flight)
    square = draft.put(piece.color, piece.piece_type, among)
    try:
        need(board.checkers_mask() == checkers and not board.was_into_check())
        need(not any(board.generate_legal_moves(~board.kings & chess.BB_ALL)))
        need(piece.color != hunter or not scenery.is_loose(board, square))
        left = scenery.flights(board)
        need(not left >> flight & 1)
        return left.bit_count(), square, piece
    finally:
        board.remove_piece_at(square)
