"""What 200 imported games add to the application's first frame and first press. Each start is a process of its own."""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import chess
import chess.pgn

GAMES, STARTS = 200, 7
_START = """
import sys, time
began = time.process_time()
from pathlib import Path
from tutor.app.application import Application
from tutor.app.intents import Press
from tutor.app.library import Library
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.store import Store
folder = Path(sys.argv[1])
library, learner = Library(read_course(), folder / "lessons"), Learner(Store(folder, hurried=True))
app = Application(library, learner, Language("pt"), language_is_fixed=True)
app.start(scripted=sys.argv[2] == "terminal")
first = time.process_time()
app.idle()  # A press that comes at once waits behind it.
app.handle(Press("tab-play"))
print(first - began, time.process_time() - first)
"""


def game(chance):
    board = chess.Board()
    while len(board.move_stack) < 80 and not board.is_game_over():
        board.push(chance.choice(list(board.legal_moves)))
    return str(chess.pgn.Game.from_board(board))


def starts(name, folder, before=lambda: None):
    for front_end in ("window", "terminal"):
        runs = []
        for _ in range(STARTS):
            before()
            runs.append(subprocess.check_output([sys.executable, "-c", _START, folder, front_end]).split())
        frame, press = (1000 * statistics.median(map(float, it)) for it in zip(*runs, strict=True))
        print(f"{name}, {front_end}: first frame {frame:.0f} ms of CPU, first press {press:.0f} ms more")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, chance = Path(name), random.Random(0)
        starts("no lessons", folder)
        (folder / "games.pgn").write_text("\n\n".join(game(chance) for _ in range(GAMES)), encoding="utf-8")
        command = [sys.executable, "-m", "tutor", "import", folder / "games.pgn", "--data-dir", folder]
        subprocess.run(command, capture_output=True, check=True)
        starts(f"{GAMES} games", folder)
        starts("never read before", folder, lambda: (folder / "lessons/.outlines.json").unlink(missing_ok=True))


if __name__ == "__main__":
    main()
