"""Plays each level of the opponent against the one below, and prints the figures of docs/figures.md."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from itertools import pairwise

import chess

from tests.benchmarks.window import percentile
from tutor.course.solver.material import taken
from tutor.play.opponent import COMPUTER_LEVELS, choose_move
from tutor.play.opponent.bare_king import faces_bare_king
from tutor.rules.endings import Verdict, verdict
from tutor.rules.pieces import VALUES

GAMES = 100
PASS_MARK = 0.7
CROWDED = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "rnbqkbnr/8/8/pppppppp/PPPPPPPP/8/8/RNBQKBNR w KQkq - 0 9",
    "knq1q1q1/rb1q1q1q/1q4q1/q6Q/2r2R2/1Q4Q1/Q1Q1Q1BR/1Q1Q1QNK w - - 0 60",
    "8/8/8/3k4/8/8/8/NNBBNN1K w - - 0 60",
]
"""Positions chosen to be slow: many captures, many moves, or the dearest way of scoring."""


def beginner(board, chance):
    """A stand-in for a learner, who thinks only of the piece in hand and of the mates that the course teaches."""
    if faces_bare_king(board) and board.queens | board.rooks:
        return choose_move(board, 3, chance)

    def merit(move):
        is_exposed = board.is_attacked_by(not board.turn, move.to_square)
        at_stake = VALUES[move.promotion or board.piece_type_at(move.from_square)]
        return board.gives_checkmate(move), taken(board, move) - is_exposed * at_stake, chance.random()

    return max(board.legal_moves, key=merit)


def timed(level, times):
    def player(board, chance):
        start = time.process_time()
        move = choose_move(board, level, chance)
        times[level].append(time.process_time() - start)
        return move

    return player


def play(players, chance):
    """The last position of a game between the players given by colour. A draw that can be claimed is claimed."""
    board = chess.Board()
    while verdict(board) in (Verdict.NOTHING, Verdict.CHECK):
        move = players[board.turn](board, chance)
        if not board.is_legal(move):
            raise SystemExit(f"Illegal move {move} in {board.fen()}")
        board.push(move)
    return board


def match(name, first, second, games):
    """Prints how the pairing went, and returns the first player's share of the points."""
    results, endings = Counter(), Counter()
    for game in range(games):
        color = game % 2 == 0
        board = play({color: first, not color: second}, random.Random(f"{name} {game}"))
        ending = verdict(board)
        endings[ending] += 1
        results["drawn" if ending is not Verdict.MATE else "lost" if board.turn == color else "won"] += 1
    share = (results["won"] + results["drawn"] / 2) / games
    print(f"{name}: {share:.1%} (+{results['won']} ={results['drawn']} -{results['lost']})")
    print("  " + ", ".join(f"{ending} {count}" for ending, count in endings.most_common()), flush=True)
    return share


def main(games=GAMES):
    times, crowded = defaultdict(list), defaultdict(list)
    match("Beginner against level 1", beginner, timed(1, times), games)
    shares = [
        match(f"Level {upper} against {lower}", timed(upper, times), timed(lower, times), games)
        for lower, upper in pairwise(COMPUTER_LEVELS)
    ]
    print(f"All {sum(map(len, times.values()))} moves were legal. CPU in all: {time.process_time():.0f} s")
    for level, spent in sorted(times.items()):
        for fen in CROWDED:
            timed(level, crowded)(chess.Board(fen), random.Random(0))
        figures = statistics.median(spent), percentile(spent, 0.99), max(spent), max(crowded[level])
        line = "Level {}, ms of CPU a move: median {:.0f}, p99 {:.0f}, maximum {:.0f}, in crowded positions {:.0f}"
        print(line.format(level, *(1000 * figure for figure in figures)))
    if min(shares) < PASS_MARK:
        raise SystemExit(f"A level scored under {PASS_MARK:.0%}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="games a pairing")
    main(parser.parse_args().games)
