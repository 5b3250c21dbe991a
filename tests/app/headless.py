"""The application with no front end. Every intent and every frame goes through JSON on its way."""

from functools import cache
from pathlib import Path

import chess

from tests.gate import gate_answer
from tutor.app.application import Application
from tutor.app.boards import Board
from tutor.app.device import Folder
from tutor.app.frames import Notice, Signal
from tutor.app.intents import Go, MovePiece, PlacePiece, Press, Submit, TouchSquare, Typed
from tutor.app.library import Library
from tutor.app.wire import from_json, to_json
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import read_lesson
from tutor.course.activity import Choose, Put, Tap, Try
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import Prose

course = cache(read_course)


@cache
def solutions(lesson):
    return [task_for(written.step).solution() for written in read_lesson(lesson_path(lesson)).steps]


def as_intent(action):
    match action:
        case Try(move):
            return MovePiece(move.uci()[:2], move.uci()[2:4], move.uci()[4:])
        case Tap(square):
            return TouchSquare(chess.square_name(square))
        case Put(piece, square):
            return PlacePiece(piece.symbol(), chess.square_name(square))
    return Press(f"choice-{action.choice}" if isinstance(action, Choose) else action.value)


def through_json(value):
    """By `repr`, since named tuples of different kinds can be equal."""
    copy = from_json(to_json(value))
    assert repr(copy) == repr(value)
    return copy


class Stick:
    """A desk with one folder, which starts no viewer."""

    def __init__(self, folder):
        self.folder, self.opened = folder, []

    def folders(self, data, suffixes):
        return [Folder(Prose("PEN"), self.folder, sorted(it for it in self.folder.iterdir() if it.suffix in suffixes))]

    def shared_places(self):
        return [Folder(Prose("PEN"), self.folder, [])] if self.folder.exists() else []

    def named_file(self, line):
        return Path(line) if Path(line).is_absolute() and Path(line).exists() else None

    def open_in_viewer(self, path):
        self.opened.append(path)


def application(folder, locale="en", *, learner=None, **options):
    learner = learner or Learner(Store(folder))
    options = {"language_is_fixed": True} | options
    return Application(Library(course(), folder / "lessons"), learner, Language(locale), **options)


class Inside:
    """What a test may look at behind the frames of ``self.app``."""

    @property
    def session(self):
        return self.app.session

    @property
    def playing(self):
        return self.session.visits[-1].screen.func.__self__

    @property
    def view(self):
        return self.playing.view

    @property
    def puzzle(self):
        """The task in view, in a lesson, a round, a check or the exam."""
        activity = self.playing.activity
        return activity._task if hasattr(activity, "_task") else activity._made[activity._index].task

    @property
    def gate_answer(self):
        return gate_answer(self.session.visits[-1].showing.page.heading)


class Headless(Inside):
    def __init__(self, folder, locale="en", **options):
        self.app, self.frames = application(folder, locale, **options), []
        self._take(self.app.start())

    def close(self):
        self.app.close()
        self.session.learner.store.close()

    def _take(self, frame):
        self.frames.append(frame := through_json(frame))
        self.frame, self.page = frame, frame.page
        return list(frame.cues)

    def send(self, *intents):
        """A string is a press. Gives the cues that came of the last."""
        for intent in intents:
            cues = self._take(self.app.handle(through_json(Press(intent) if isinstance(intent, str) else intent)))
            while Signal.PROCEED in self.frame.cues or (isinstance(self.page, Board) and self.page.pending):
                cues += self._take(self.app.handle(Go.PROCEED))
            while news := self.app.idle():
                cues += self._take(news)
        self.notice = " ".join(cue.text for cue in cues if isinstance(cue, Notice) and cue.text)
        return cues

    def type(self, *lines):
        return self.send(*map(Typed, lines))

    def teach(self):
        """From the welcome page, home, “Who are you?” or the settings."""
        self.send("settings", "teachers")
        self.send(Submit(self.gate_answer))
        return self
