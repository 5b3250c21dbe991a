"""How long the readers take, and in how much memory, on a huge puzzle file and on lessons at and past the limits."""

import os
import random
import subprocess
import sys
import tempfile
from itertools import chain, repeat
from pathlib import Path

import chess

from tests.authoring.lesson_files import LIMITS
from tests.support import DATA, REPOSITORY, lesson_text

ROWS = 2_000_000


def measure(name, *arguments):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    process = subprocess.Popen(command, cwd=REPOSITORY, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    seconds, code = used.ru_utime + used.ru_stime, os.waitstatus_to_exitcode(status)
    print(f"{name}: {seconds:.1f} s of CPU, {used.ru_maxrss / 1024:.0f} MiB, exit status {code}")


def long_game():
    """600 single moves, with a capture or a pawn move often enough for the game to go on."""
    chance, board = random.Random(0), chess.Board()
    while len(board.move_stack) < 600:
        moves = [move for move in board.legal_moves if board.is_zeroing(move) == (board.halfmove_clock >= 40)]
        board.push(chance.choice(moves or list(board.legal_moves)))
        if board.is_game_over():
            board.reset()
    return " ".join(move.uci() for move in board.move_stack)


LONG_STEPS = (
    "say: A. | show: {0}",
    "goal: verdict | after: {0}",
    "goal: line | moves: {0}",
    "goal: claim | moves: {0}",
    "goal: line | display: repetition | moves: {0}",
    "goal: line | display: notation | moves: {0}",
)


def main():
    header, mate, _, fork = (DATA / "puzzles.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for rows in (1000, ROWS):
            with (folder / "puzzles.csv").open("w", encoding="utf-8") as file:
                file.writelines(chain([header], repeat(mate, rows), [fork]))
            options = "--theme", "fork", "--force", "--data-dir", folder
            measure(f"{rows:,} rows, of which only the last is wanted", "import", folder / "puzzles.csv", *options)
        for limit, (text, _) in LIMITS.items():
            (folder / "large.yaml").write_text(text(), encoding="utf-8")
            measure(f"past the limit on {limit}", "check", folder / "large.yaml", "--data-dir", folder)
        for kind, moves in (("a game", long_game()), ("knights to and fro", "Nf3 Nf6 Ng1 Ng8 " * 150)):
            for step in LONG_STEPS:
                (folder / "long.yaml").write_text(lesson_text(f"fen: start | {step.format(moves)}"), encoding="utf-8")
                measure(step.format(f"600, {kind}"), "check", folder / "long.yaml", "--data-dir", folder)


if __name__ == "__main__":
    main()
