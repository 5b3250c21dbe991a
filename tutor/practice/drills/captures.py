"""Drills of attacking, of taking what is free, and of choosing the best trade."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import chess

from tutor.course.goals.marking import MarkAttackers
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.node import SearchNode
from tutor.practice import scenery
from tutor.practice.drills import cages, staging
from tutor.practice.drills.cases import Case, Drill, drill
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.puzzles.lures import counterplay
from tutor.practice.trying import UnfitError, is_sure, need, pick_square, retry
from tutor.rules.pieces import VALUES
from tutor.rules.positions import after
from tutor.text import msg, noun

_Offer: TypeAlias = Callable[[random.Random, chess.Board], chess.Move]
"""Adds a capture that White can make."""

_ATTACKERS = {1: (1, 2), 2: (1, 3), 3: (2, 3), 4: (2, 4), 5: (2, 4)}
_DECOYS = {1: 0, 2: 1, 3: 1, 4: 2, 5: 2}


def _attackers(chance: random.Random, level: int) -> Step:
    board = scenery.empty(chess.WHITE)
    target = scenery.put(chance, board, black(chance.choice(scenery.KINDS)), ~chess.BB_BACKRANKS & ~chess.BB_RANK_7)
    count, clear = chance.randint(*_ATTACKERS[level]), chess.BB_EMPTY
    for _ in range(count):
        clear |= chess.between(scenery.aim(chance, board, white(chance.choice(scenery.KINDS)), target, ~clear), target)
    for _ in range(max(1, _DECOYS[level])):
        _near_miss(chance, board, target, ~clear, level)
    staging.dress(chance, board, level, clear)
    need(not board.is_check() and not scenery.about_to_promote(board))
    attackers = board.attackers_mask(chess.WHITE, target)
    # A king or a pinned piece can attack what it may not take, which is a later lesson.
    takers = mask(*(move.from_square for move in board.generate_legal_moves(~board.kings, mask(target))))
    need(attackers == takers and attackers.bit_count() == count)
    return Step("", board, chess.WHITE, MarkAttackers(target), dots=False, special_moves=False)


def _near_miss(
    chance: random.Random, board: chess.Board, target: chess.Square, among: chess.Bitboard, level: int
) -> None:
    """Adds a piece that seems to attack: a pawn straight ahead, a knight one square off, or a piece behind a pawn."""
    match chance.randrange(2 if level == 1 else 4):
        case 0:
            scenery.place(chance, board, white(chess.PAWN), among & mask(target - 8))
        case 1:
            ring = mask(*(square for square in chess.SQUARES if chess.square_distance(square, target) == 2))
            scenery.place(chance, board, white(chess.KNIGHT), among & ring & ~chess.BB_KNIGHT_ATTACKS[target])
        case _:
            far = among & ~chess.BB_KING_ATTACKS[target]
            with suppress(UnfitError):
                post = scenery.aim(chance, board, white(chance.choice(scenery.SLIDERS)), target, far)
                pawn = chess.Piece(chess.PAWN, chance.choice(chess.COLORS))
                scenery.place(chance, board, pawn, chess.between(post, target))


def _capture(
    chance: random.Random, board: chess.Board, taker: chess.PieceType, victim: chess.PieceType, *, defended: bool
) -> chess.Move:
    """A taker that is already on the board is as likely to be used as a new one."""
    if chance.random() < 0.5 and (takers := board.pieces_mask(taker, chess.WHITE)):
        origin = pick_square(chance, takers)
    else:
        origin = scenery.put(chance, board, white(taker), ~chess.BB_RANK_7)
    target = scenery.put(chance, board, black(victim), board.attacks_mask(origin) & ~chess.BB_RANK_1 & ~chess.BB_RANK_2)
    if defended:
        with suppress(UnfitError):  # It may have a defender already.
            scenery.aim(chance, board, black(chance.choice((chess.PAWN, chess.PAWN, *scenery.KINDS[:4]))), target)
    need(board.is_attacked_by(chess.BLACK, target) == defended)
    return chess.Move(origin, target)


def _cheaper_and_dearer(chance: random.Random) -> tuple[chess.PieceType, chess.PieceType]:
    pairs = [(cheap, dear) for cheap in scenery.KINDS for dear in scenery.KINDS if VALUES[cheap] < VALUES[dear]]
    return chance.choice(pairs)


def _free(chance: random.Random, board: chess.Board) -> chess.Move:
    return _capture(chance, board, chance.choice(scenery.KINDS), chance.choice(scenery.KINDS), defended=False)


def _good_trade(chance: random.Random, board: chess.Board) -> chess.Move:
    return _capture(chance, board, *_cheaper_and_dearer(chance), defended=True)


def _bad_trade(chance: random.Random, board: chess.Board) -> chess.Move:
    cheap, dear = _cheaper_and_dearer(chance)
    return _capture(chance, board, dear, cheap, defended=True)


def _seems_to_win(board: chess.Board, capture: chess.Move) -> int:
    """What the capture takes, less the taker if it can be taken back."""
    is_defended = board.is_attacked_by(chess.BLACK, capture.to_square)
    lost = VALUES[noun(board, capture.from_square).piece.piece_type] if is_defended else 0
    return material.taken(board, capture) - lost


def _stands_out(board: chess.Board, prize: chess.Move, *, by_value: bool) -> bool:
    """Whether ``prize`` wins just what it seems to, and every other move less, or nothing unless ``by_value``."""
    won = _seems_to_win(board, prize)
    if not board.is_legal(prize) or material.after_move(board, prize).gain != won:
        return False
    node = SearchNode.of(board)
    rivals = (move for move in (*node.takings(), *node.checks()) if move != prize)
    return not any(material.gains(node, move, won if by_value else 1) for move in rivals)


def _best_capture(
    best: _Offer, rival: _Offer | None, chance: random.Random, level: int, *, by_value: bool = True
) -> Step:
    """Only the capture of ``best`` wins the most. Unless it is chosen ``by_value``, no other wins anything."""
    board = scenery.empty(chess.WHITE)
    offers = [best, rival] if rival else [best]
    offers += [_bad_trade] * (1 + _DECOYS[level] - len(offers))
    moves, defended = list[chess.Move](), list[bool]()

    def holds(board: chess.Board) -> bool:
        """What is put down later leaves a free piece free, and Black little to try after the best capture."""
        is_same = [board.is_attacked_by(chess.BLACK, move.to_square) for move in moves] == defended
        return is_same and all(counterplay(SearchNode.of(board).after(prize)) <= 1 for prize in moves[:1])

    def add(offer: _Offer) -> chess.Move:
        move = offer(chance, board)
        need(all(_seems_to_win(board, move) < _seems_to_win(board, prize) for prize in moves[:1]))
        captures = [*moves, move]
        need(cages.fits(board, level) and staging.is_calm(board, mask(*(it.to_square for it in captures))))
        need(all(map(board.is_legal, captures)) and holds(board))
        return move

    for offer in offers:
        moves.append(move := retry(board, partial(add, offer)))
        defended.append(board.is_attacked_by(chess.BLACK, move.to_square))
    need(_stands_out(board, moves[0], by_value=by_value))
    staging.dress(chance, board, level, staging.trail(moves), holds, plain=level >= 3)
    need(not scenery.about_to_promote(board) and all(map(board.is_legal, moves)))
    need(not after(board, moves[0]).is_game_over() and _stands_out(board, moves[0], by_value=by_value))
    say = None if by_value else msg("Capture the piece that is **free**: nothing defends it.")
    need(is_sure(step := Step("", board, chess.WHITE, WinMaterial(), say, special_moves=False)))
    return step


CAPTURE: dict[str, Drill] = {
    "mark": drill([Case(_attackers)]),
    "win-material": drill([Case(partial(_best_capture, _free, None, by_value=False))]),
}
VALUE: dict[str, Drill] = {
    "win-material": drill(
        [Case(partial(_best_capture, _free, _free)), Case(partial(_best_capture, _free, _good_trade), 2, since=2)],
        [
            Case(partial(_best_capture, _good_trade, _free), 2),
            Case(partial(_best_capture, _good_trade, _bad_trade), since=2),
            Case(partial(_best_capture, _good_trade, _good_trade), 2, since=3),
        ],
    )
}
