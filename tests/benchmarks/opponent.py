"""Plays each level of the opponent against the one below, and prints the figures of docs/opponent.md."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from itertools import pairwise

import chess

from tests.benchmarks.window import percentile
from tutor.play.opponent import LEVELS, choose_move
from tutor.rules.endings import Verdict, verdict

GAMES = 100
PASS_MARK = 0.7


def play(levels, chance, times):
    """The last position of a game between the levels given by colour. A draw that can be claimed is claimed."""
    board = chess.Board()
    while verdict(board) in (Verdict.NOTHING, Verdict.CHECK):
        level, start = levels[board.turn], time.process_time()
        move = choose_move(board, level, chance)
        times[level].append(time.process_time() - start)
        if not board.is_legal(move):
            raise SystemExit(f"Level {level} played the illegal move {move} in {board.fen()}")
        board.push(move)
    return board


def match(lower, upper, games, times):
    """Prints how the pairing went, and returns the upper level's share of the points."""
    results, endings = Counter(), Counter()
    for game in range(games):
        color = game % 2 == 0
        board = play({color: upper, not color: lower}, random.Random(f"{upper} {game}"), times)
        ending = verdict(board)
        endings[ending] += 1
        results["drawn" if ending is not Verdict.MATE else "lost" if board.turn == color else "won"] += 1
    share = (results["won"] + results["drawn"] / 2) / games
    print(f"Level {upper} against {lower}: {share:.1%} (+{results['won']} ={results['drawn']} -{results['lost']})")
    print("  " + ", ".join(f"{ending} {count}" for ending, count in endings.most_common()), flush=True)
    return share


def main(games=GAMES):
    times = defaultdict(list)
    shares = [match(lower, upper, games, times) for lower, upper in pairwise(LEVELS)]
    print(f"All {sum(map(len, times.values()))} moves were legal. CPU in all: {time.process_time():.0f} s")
    for level, spent in sorted(times.items()):
        median, p99, most = (1000 * value for value in (statistics.median(spent), percentile(spent, 0.99), max(spent)))
        print(f"Level {level}, ms of CPU a move: median {median:.0f}, p99 {p99:.0f}, maximum {most:.0f}")
    if min(shares) < PASS_MARK:
        raise SystemExit(f"A level scored under {PASS_MARK:.0%}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="games a pairing")
    main(parser.parse_args().games)
