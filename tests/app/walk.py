"""Finds a way to every page that the application can give, by trying everything on each page that is new."""

import ast
import shutil
import tempfile
from collections import deque
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from unittest.mock import patch

from tests.app.headless import Inside, Stick, application
from tests.records.enrolling import enrol
from tests.support import RELEASE, REPOSITORY, play
from tutor.app.frames import Signal
from tutor.app.intents import Clipboard, Go, Jump, Press, Submit
from tutor.app.pages import Button
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.practice.standing import EXAM
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, pupils
from tutor.records.store import Store
from tutor.rules.reasons import Reason

LONG = "Maria da Conceição Albuquerque de Vasconcelos e Sá Gonçalves Brandão"
ANSWER = "the gate's answer"
WRONG = Attempt("castling", "a", Result.LEFT, mistakes=(Mistake(Reason.CASTLE_THROUGH_CHECK, "castling"),))
UNNAMED = "0" * 32
_HELD = ("rook-jumps", "knight-three-and-one", "king-is-taken", "castle-through-check", "promote-only-captured")
_MISSED = ("rook-moves", "knight-moves", "king-moves", "castle-through-check")
_PRACTICE, _NO_IDEA = ("start", "pupil", "tab-practice"), ("skip", "next")
_NEW_LESSON = ("start", "teachers", ANSWER, "own", "new", Submit(LONG[:60]))
_GOALS = (*_NEW_LESSON, "add", Clipboard("r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w"), "compose")
_STEP = (*_GOALS, Press("choice-mate-1"), Submit(LONG * 4))
_NEXT_YEAR = f"Nome;Turma;{LONG}\n{LONG};6.º ano, turma dos mais crescidos;x\nRui;6B\nEva;\nTotal: 3"
_LIST = ("start", "teachers", ANSWER, Clipboard(_NEXT_YEAR))
# Pages that are another pupil's, or that lie beyond pages of a kind already met.
_FURTHER = {
    "the castle": ("start", "pupil", Press("rank-8")),
    "an unfinished game in the way": ("start", "pupil", "tab-play", "opponent"),
    "goals to choose from": _GOALS,
    "a goal that cannot be met": (*_GOALS, "more", Press("choice-finish")),
    "a step's words": (*_STEP, Press("say_words")),
    "a step": _STEP,
    "a lesson with a step": (*_STEP, Go.BACK),
    "a school's list": _LIST,
    "its columns": (*_LIST, "columns"),
    "the same pupils": (*_LIST, Submit("")),
    "no wrong ideas": ("start", "unnamed", "tab-practice", "ideas"),
    "a name for the diploma": ("start", "unnamed", "tab-practice", "ideas", "diploma"),
    "a failed exam": ("start", "unnamed", "tab-practice", "ideas", "exam"),
    "the answer shown": (*_PRACTICE, "exam", "begin", "skip"),
    "an exam left halfway": (*_PRACTICE, "exam", "begin", "skip", Go.BACK, "exam"),
    "a place in the course": (*_PRACTICE, "placement", "begin", *_NO_IDEA * 3),
    "who has done the lessons": ("start", "teachers", ANSWER, "today", "lesson", Go.BACK, "done"),
    "joining two pupils": ("start", "teachers", ANSWER, "pupils", "pupil", "join", "pupil"),
    "promoting into a class": ("start", "teachers", ANSWER, "classes", "promote", Submit("5B")),
    "a projected free board": ("start", "teachers", ANSWER, "projector", "free"),
    "who plays Black": ("start", "pupil", "tab-play", "continue", "pupil"),
    "a game between two": ("start", "pupil", "tab-play", "continue", "pupil", "guest"),
    "a failed check": (*_PRACTICE, "unit", *_NO_IDEA * 12),
}


def school(folder):
    """Two classes, a pupil who has something on every page, one with no name, and a stick with two files."""
    (stick := folder / "PEN").mkdir(parents=True)
    (stick / f"{LONG}.csv").write_text(f"{LONG}\nTotal: 1", encoding="utf-8")
    with closing(Store(folder / "other")) as other:
        merge(other, [RELEASE / "turma.xadrez"])
        export(other, file := stick / "turma.xadrez")
    file.write_bytes(b"\0" + file.read_bytes()[1:])
    with closing(Store(folder / "data")) as store:
        enrol(store, [Entry(LONG, "5.º ano, turma dos mais crescidos"), Entry("Rui", "5B")])
        maria, rui = (Learner(store, lambda: 1e9, who=it.id) for it in pupils(store))
        for count in (2, 2, len(_HELD)):
            maria.record(WRONG._replace(fits=_HELD[:count]))
        play(Game(maria, 1, setup=Setup("both", coach=False)), "f2f3 e7e5 g2g4 d8h4")
        play(Game(maria, 2, setup=Setup("both", coach=False)), "e2e4 e7e5")
        rui.record(WRONG._replace(fits=_HELD[:1]))
        with store.transaction():
            store.append(UNNAMED, "learner", "", None, 1e9)
        unnamed = Learner(store, who=UNNAMED)
        unnamed.record(WRONG)
        for learner in (maria, unnamed):
            learner.record_exam(20, 24, passed=True)
        misses = [f"{probe}:{idea}" for probe, idea in zip(_MISSED, _HELD, strict=False) for _ in range(3)]
        unnamed.keep_game(EXAM, {"seed": 1, "moves": " ".join(misses)})
    return Stick(stick)


def screens(*left_out):
    """The functions that return a page, as the source has them, but for those of some files."""
    for path in (REPOSITORY / "tutor/app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_screen = isinstance(node, ast.FunctionDef) and ast.unparse(node.returns).startswith("Showing")
            only_dresses = is_screen and "Showing" in ast.unparse(node.args)
            if (
                is_screen
                and not only_dresses
                and path.name not in ("session.py", "application.py", "forms.py", *left_out)
            ):
                yield node.name


def buttons(value):
    if isinstance(value, Button):
        yield value
    elif isinstance(value, tuple):
        yield from (button for it in value for button in buttons(it))


def intent_for(step, frame, inside):
    """A press goes by the first word of its id, which stands for the first such button."""
    if step == ANSWER:
        return Submit(inside.gate_answer)
    return Press(_families(frame)[step]) if isinstance(step, str) else step


def _families(frame):
    ids = (it.id for it in reversed(list(buttons((frame.header, frame.page)))) if it.enabled)
    return {_family(it): it for it in ids}


def _family(name):
    return name if name.startswith("tab-") else "unnamed" if name.endswith(UNNAMED) else name.partition("-")[0]


class _Walker(Inside):
    def __init__(self, folder, way):
        self.app = application(folder / "data", "pt", language_is_fixed=False, desk=Stick(folder / "PEN"))
        with closing(self.session.learner.store), closing(self.app):
            frame = self.app.start()
            for step in way:
                frame = self.app.handle(intent_for(step, frame, self))
                frame = self.app.handle(Go.PROCEED) if Signal.PROCEED in frame.cues else frame
            self.kind, self.steps = self._kind(frame), list(_families(frame))
            self.steps += {"gate": [ANSWER], "board": [Jump(999)]}.get(frame.name, [])

    def _kind(self, frame):
        page = frame.page
        kind = [frame.name, type(page).__name__, getattr(page, "layout", "")]
        kind += [it.id for it in getattr(page, "tabs", ()) if it.emphasis == "chosen"]
        if frame.name == "board":
            kind += [type(self.playing.activity).__name__, bool(self.view.switches)]
        return (*kind, *(it.id for it in buttons(page) if frame.name == "question"))


@cache
def ways():
    """For each kind of page, the steps that lead to it from the start of `school`."""
    found, waiting = {}, deque([()])
    with tempfile.TemporaryDirectory() as name, ExitStack() as patches:
        patches.enter_context(patch("tutor.app.activities.new_seed", lambda: 1))
        school(first := Path(name) / "first")
        patches.enter_context(patch("tutor.records.backup.put_away"))  # The copies are thrown away.
        while waiting:
            walker = _Walker(shutil.copytree(first, folder := Path(name) / "copy"), way := waiting.popleft())
            shutil.rmtree(folder)
            if walker.kind not in found:
                found[walker.kind] = way
                waiting += ((*way, step) for step in walker.steps if step not in ("back", "say", "to", "place"))
        for name, way in _FURTHER.items():
            found[*_Walker(shutil.copytree(first, first.with_name(name)), way).kind, name] = way
    return found
