"""Plays each mini-game with a stand-in for a child against level 1, and prints the figures of docs/figures.md."""

import random

import chess

from tutor.authoring.games import read_games
from tutor.play.opponent import choose_by_rules
from tutor.play.table import Table
from tutor.rules.pieces import VALUES, forward, own_rank
from tutor.rules.positions import after

GAMES = 200
SLIPS = 0.2


def child(board, chance, slips=SLIPS):
    """It takes what is free, keeps the piece in hand safe, pushes its pawns and watches the leading enemy pawn.

    It never looks at a reply. When it slips, it grabs anything or else moves at random.
    """
    us, moves = board.turn, list(board.legal_moves)
    if chance.random() < slips:
        return max(moves, key=lambda move: (move.promotion is not None, board.is_capture(move), chance.random()))
    leader = max(board.pieces(chess.PAWN, not us), key=lambda pawn: own_rank(not us, pawn), default=None)

    def merit(move):
        played, target = after(board.copy(stack=False), move), move.to_square
        piece = board.piece_type_at(move.from_square)
        score = 1000 if move.promotion else 1.5 * chance.random()
        if board.is_capture(move):
            score += 10 * VALUES[board.piece_type_at(target)] + own_rank(not us, target)
        if played.is_attacked_by(not us, target):
            score -= 1 if piece == chess.PAWN and played.is_attacked_by(us, target) else 10 * VALUES[piece]
        if piece == chess.PAWN:
            return score + 0.7 * own_rank(us, target)
        if leader is not None and target != leader:
            ahead = leader + forward(not us)
            is_stopped = target == ahead or played.is_attacked_by(us, ahead)
            score += own_rank(not us, leader) * (is_stopped + 0.7 * played.is_attacked_by(us, leader))
        return score

    return max(moves, key=merit)


def share_won(mini, color, games, level=1):
    won = 0
    for seed in range(games):
        chance, table = random.Random(seed), Table(chess.Board(mini.fen), special_moves=False)
        while mini.winner(board := table.board) is None and board.ply() < 300:
            is_childs = board.turn == color
            table.push(child(board, chance) if is_childs else choose_by_rules(board, level, chance, mini.winner))
        won += mini.winner(table.board) == color
    return won / games


def main():
    for mini in read_games().values():
        white, black = (share_won(mini, color, GAMES) for color in chess.COLORS)
        print(f"{mini.id}: the child wins {white:.0%} as White and {black:.0%} as Black")


if __name__ == "__main__":
    main()
