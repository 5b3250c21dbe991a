"""Plays the course in the window's real loop, from a thread that posts clicks, and times each click to its frame."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

import chess
import pygame

from tests.window.driver import down, motion, up
from tutor.authoring.course import read_course
from tutor.course.activity import GoTo, Kind, Link
from tutor.language.language import Language
from tutor.menus.library import Library
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.ui.app import App
from tutor.ui.display import open_display
from tutor.ui.loop import run


class Player:
    def __init__(self, app):
        self.app = app
        self.times = {"move": [], "refusal": []}
        self._errands, self._is_shown, self._shown_at = queue.SimpleQueue(), None, queue.SimpleQueue()
        frame = app.frame

        def watched(events):
            while not self._errands.empty():
                self._errands.get()()
            drew = frame(events)
            if drew and self._is_shown is not None and self._is_shown():
                self._is_shown = None
                self._shown_at.put(time.perf_counter())
            return drew

        app.frame = watched

    def do(self, errand):
        self._errands.put(errand)
        self.rest()

    def rest(self):
        time.sleep(0.03)
        while self.app.worker.pending or not self._errands.empty():
            time.sleep(0.005)
        time.sleep(0.02)

    def click(self, square):
        point = self.app.screen.geometry.square_rect(square).center
        for event in (motion(point), down(point), up(point)):
            pygame.event.post(event)

    def timed(self, kind, move):
        screen = self.app.screen
        if screen.hand.selected != move.from_square:
            self.click(move.from_square)
            self.rest()
        self._is_shown = lambda: move in (screen.stage.scene.move, screen.stage.scene.refused)
        began = time.perf_counter()
        self.click(move.to_square)
        self.times[kind].append((self._shown_at.get(timeout=10) - began) * 1000)
        self.rest()

    def play(self, proofs):
        try:
            for lesson in self.app.course.lessons.values():
                self.do(self.app.back)
                self.do(partial(self.app.open, Link(Kind.LESSON, lesson.id)))
                for proof in (proof for proof in proofs if proof["lesson"] == lesson.id and proof["solution"]):
                    self.do(partial(self.app.screen.act, GoTo(lesson.steps.index(proof["step"]))))
                    self.solve([chess.Move.from_uci(move) for move in proof["solution"]])
        finally:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    def solve(self, line):
        """A forbidden move, and then the solution. A promotion takes a second click, so it is left out."""
        view, origin = self.app.screen.view, line[0].from_square
        allowed = {move.to_square for move in view.legal if move.from_square == origin} | view.movers
        nearest = min(set(chess.SQUARES) - allowed, key=partial(chess.square_distance, origin))
        self.timed("refusal", chess.Move(origin, nearest))
        for move in line:
            if move in self.app.screen.view.legal and move.promotion is None:
                self.timed("move", move)


def main():
    # The solutions come from another process, so that finding them neither warms this one nor counts in its memory.
    proved = subprocess.check_output([sys.executable, "-m", "tutor", "check", "--json"])
    with tempfile.TemporaryDirectory() as folder:
        assert open_display((1280, 720))
        course, learner = read_course(), Learner(Store(Path(folder)))
        app = App(Library(course, Path(folder)), learner, Language("pt"), time.monotonic)
        player = Player(app)
        thread = threading.Thread(target=player.play, args=([json.loads(line) for line in proved.splitlines()],))
        thread.start()
        run(app)
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    print(json.dumps(player.times | {"peak": peak}))


if __name__ == "__main__":
    main()
