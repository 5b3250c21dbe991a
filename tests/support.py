"""Short ways to write positions, steps and actions, shared by the tests."""

import ctypes
import os
import random
import sys
import tempfile
import time
from pathlib import Path

import chess
import pytest

from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Try
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.rules.letters import ENGLISH
from tutor.rules.notation import parse_placed
from tutor.rules.positions import arrange

DATA = Path(__file__).parent / "data"
RELEASE = DATA / "release-a4a4286"
REPOSITORY = Path(__file__).parent.parent
ENGLISH_SPEAKER = Language("en")
EXHAUSTIVE = bool(os.environ.get("TUTOR_TEST_EVERY_FIT"))
"""Whether the largest crosses and samples are run whole, which takes many minutes."""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It sets limits that only Linux has.")


def obey_permissions():
    """Takes from root its right to read and write anywhere. For anyone else the calls fail, and are not needed."""
    drop_capability, override_permissions, read_anything = 24, 1, 2
    for capability in (override_permissions, read_anything):
        ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0)


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(seconds / 4000)


def english(*words):
    return ENGLISH_SPEAKER.plain(*words)


def position(text, after=""):
    """``"Ke1 Rh1 / Ke8"`` is White's pieces and Black's. A third part, ``/ b``, gives Black the first move."""
    white, black, *turn = text.split("/")
    pieces = [
        (square, chess.Piece(piece_type, color))
        for color, side in ((chess.WHITE, white), (chess.BLACK, black))
        for piece_type, square in (parse_placed(token, ENGLISH) for token in side.split())
    ]
    board = arrange(pieces, chess.BLACK if turn else chess.WHITE)
    for move in after.split():
        board.push_uci(move)
    return board


def lesson_text(*steps, language="en"):
    """A step is its lines joined by ``" | "``. The first step starts on line 4."""
    body = "".join("  - " + step.replace(" | ", "\n    ") + "\n" for step in steps)
    return f"title: A lesson\nlanguage: {language}\nsteps:\n{body}"


def lesson_of(*steps):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "mine.yaml"
        path.write_text(lesson_text(*steps), encoding="utf-8")
        return load_lesson(path)


def step_of(text):
    return lesson_of(text).steps[0]


def started(text):
    task = task_for(step_of(text))
    task.start()
    return task


def play(task, *actions):
    """The view after the last action. A string is moves in UCI."""
    view = None
    for action in actions:
        for one in [Try(chess.Move.from_uci(uci)) for uci in action.split()] if isinstance(action, str) else [action]:
            view = task.act(one)
    return view


def said(view):
    return english(*view.feedback.sentences)


def names(squares):
    return " ".join(sorted(map(chess.square_name, squares)))


def marked(scene, shape):
    return names({mark.square for mark in scene.marks if mark.shape is shape})


def random_game(seed, plies):
    """Pawns are pushed more and kings less than chance would, so that en passant and castling come up."""
    chance, board = random.Random(seed), chess.Board()
    for _ in range(plies):
        moves = list(board.generate_legal_moves())
        if not moves:
            break
        weights = [{chess.PAWN: 3, chess.KING: 0.2}.get(board.piece_type_at(move.from_square), 1) for move in moves]
        board.push(chance.choices(moves, weights)[0])
    return board


def scattered(chance, symbols):
    """The pieces on random squares, White to move. It may be an impossible position."""
    pieces = {}
    for symbol in symbols:
        squares = range(8, 56) if symbol in "Pp" else range(64)
        pieces[chance.choice([square for square in squares if square not in pieces])] = chess.Piece.from_symbol(symbol)
    return arrange(pieces.items(), chess.WHITE)


def in_each(*words):
    return [Language(code).plain(*words) for code in ("pt", "pt_BR", "es")]


def built_in(lesson, step):
    return next(it for it in load_lesson(lesson_path(lesson)).steps if it.id == step)
