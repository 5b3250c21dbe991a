"""A run is a series of lives. Each is one computer's, and depends on its seed alone, so a fault replays in seconds."""

import pkgutil
import random
import shutil
import time
import traceback
from collections import Counter
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import count
from unittest.mock import patch

import chess

from tests.app.monkey.devices import DEVICES
from tests.app.monkey.games import ENDINGS
from tests.app.monkey.monkey import Monkey
from tests.app.monkey.supplies import TODAY, stock
from tests.app.walk import screens
from tutor import app
from tutor.app import activities, saving
from tutor.app.classroom import step_page
from tutor.authoring import manuscript
from tutor.files import write_new
from tutor.play import coach, credit
from tutor.play.moments import find_moments
from tutor.play.opponent import COMPUTER_LEVELS
from tutor.practice.asking import Ask
from tutor.records.learner import Learner

_LIFE = 2500
"""Intents."""
_MOST_FAULTS = 100
_THOROUGH = 25
"""One life in so many has nothing made cheaper."""
_FEW_NODES, _FEW_PUZZLES = 30, 3
_ACTIVITIES = (
    *("LessonRun", "OwnLesson", "RuleBook", "Practice", "MixedPractice", "Review", "Checkup", "Placement", "Exam"),
    *("Game", "FreeBoard", "Replay", "MomentRun", "Composer", "_Slides", "_Trial"),
)
_puzzle, _lesson, _objections = cache(Ask.step), cache(activities._load), {}


class Tally:
    """What has been reached. ``left`` has the pages that have been left."""

    def __init__(self):
        self.intents, self.pages, self.left, self.endings, self.finales, self.faults = (Counter() for _ in range(6))
        self.offered, self.pressed = set(), set()

    def missed(self):
        pages = {*screens(), *_ACTIVITIES} - {"board"}
        unleft = {f"the way out of {it}" for it in pages & self.pages.keys() - self.left.keys()}
        return sorted((pages - self.pages.keys()) | unleft | (ENDINGS - self.endings.keys()))

    def report(self):
        for name in ("intents", "pages", "endings", "finales", "faults"):
            counts = getattr(self, name)
            yield f"{len(counts)} kinds of {name}, {counts.total():,} in all: {dict(counts.most_common())}"
        unpressed = sorted(self.offered - self.pressed)
        yield f"{len(self.pressed)} kinds of button pressed; offered and never pressed: {unpressed}"
        yield f"Never reached: {self.missed()}"


def stocked(folder):
    with _world("stock", folder):
        return stock(folder)


def lives(scratch, supplies, intents, first_seed, tally, each=_LIFE):
    """Yields each life's seed, with the account of its fault if it has met a new one."""
    for module in pkgutil.walk_packages(app.__path__, "tutor.app."):
        import_module(module.name)  # One that came in during a life would keep what is patched then.
    for seed in count(first_seed):
        if (left := intents - tally.intents.total()) <= 0 or tally.faults.total() >= _MOST_FAULTS:
            return
        folder, account = scratch / "life", None
        with _world(seed, folder) as clock, _cheaply() if (seed + 1) % _THOROUGH else nullcontext():
            chance = random.Random(seed)
            monkey = Monkey(DEVICES[seed % len(DEVICES)](folder, supplies, chance, clock), chance, tally)
            try:
                with closing(monkey.device):
                    monkey.live(min(left, each))
            except Exception as error:
                account = _account(error, monkey, seed, tally)
        shutil.rmtree(folder)
        yield seed, account


def _account(error, monkey, seed, tally):
    place = traceback.extract_tb(error.__traceback__)[-1]
    what = str(error).partition("\n")[0] if isinstance(error, AssertionError) else type(error).__name__
    tally.faults[kind := f"{what} in {place.name}"] += 1
    replay = f"{kind}. To replay it: python -m tests.app.monkey {monkey.sent + 1} {seed}"
    if tally.faults[kind] > 1:
        return replay
    last = (f"  {page}: {intent!r:.200}\n" for page, intent in monkey.last)
    return "".join(
        (*traceback.format_exception(error, limit=-8), f"On a {type(monkey.device).__name__}:\n", *last, replay)
    )


class _Clock:
    now = TODAY

    def __call__(self):
        return self.now


@contextmanager
def _world(seed, folder):
    """The time, and every source of chance."""
    clock, state = _Clock(), random.getstate()
    random.seed(seed)
    with (
        patch("os.urandom", random.Random(f"system {seed}").randbytes),
        patch.object(time, "time", clock),
        patch("tutor.app.carrying.ROOT", folder),  # Only a built site has the file of licences.
        patch.object(Learner.__init__, "__defaults__", (clock,)),
    ):
        yield clock
    random.setstate(state)


@contextmanager
def _cheaply():
    """Searches and PDFs would take nearly all the time.

    So the opponent hardly thinks, the coach looks at one move in five, a few puzzles come round again, every game has
    the same moments, and paper is blank.
    """
    save, hasty = saving.save, {level: replace(it, nodes=_FEW_NODES) for level, it in COMPUTER_LEVELS.items()}
    objection, task = coach.objection, Ask.task
    with (
        patch.dict(COMPUTER_LEVELS, hasty),
        patch.object(Ask, "task", lambda ask, _, **options: task(_Repeated(*ask), None, **options)),
        patch.object(step_page, "objection", _objection),
        patch.object(coach, "objection", lambda *given: objection(*given) if random.random() < 0.2 else None),
        patch.object(activities, "_load", _lesson),
        patch.object(credit, "find_moments", lambda _, computer: _moments(computer)),
        patch.object(saving, "save", lambda session, _: save(session, _blank)),
    ):
        yield


class _Repeated(Ask):
    def step(self, _):
        return _puzzle(Ask(*self), random.randrange(_FEW_PUZZLES))


def _objection(step):
    """The editor's, to a step. It tries every goal on each position, and the same positions keep coming."""
    if (key := repr((step, step.board.move_stack))) not in _objections:
        _objections[key] = manuscript.objection(step)
    return _objections[key]


@cache
def _moments(computer):
    board = chess.Board()
    for move in ["e2e4", "e7e5", "d1h5", "d8g5", "h5h7", "h8h7", "a2a3", "g5d2", "c1d2"]:
        board.push_uci(move)
    return find_moments(board, computer)


def _blank(folder):
    return write_new(saving.numbered(folder, "blank", ".pdf"), b"%PDF")
