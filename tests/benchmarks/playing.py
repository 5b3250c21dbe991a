"""Plays in the window's real loop, from a thread that posts events, and prints what it measured as JSON.

``python -m tests.benchmarks.playing SCENARIO WIDTH HEIGHT`` is run by the window's benchmark.
"""

import json
import os
import queue
import random
import subprocess
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import chess
import pygame

from tests.app.headless import Inside, application, as_intent
from tutor.app.intents import Go, Jump, Press, Shortcut
from tutor.course.activity import Command, Try
from tutor.voice.espeak import engine
from tutor.window.loop import run
from tutor.window.system.audio import Audio
from tutor.window.system.display import open_display
from tutor.window.window import Window


def memory(field):
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def clocks():
    """The wall's, and that of all this process's threads, which stands still while the machine runs something else."""
    return time.perf_counter(), time.process_time()


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))


def give_up(error):
    """At once, since the playing thread would wait for ever."""
    traceback.print_exception(error)
    os._exit(1)


class Player(Inside):
    def __init__(self, window):
        self.window, self.app = window, window.application
        self.results = defaultdict(list)
        self._errands, self._is_shown, self._shown_at = queue.Queue(), None, queue.SimpleQueue()
        turn = window.turn

        def watched(events):
            while not self._errands.empty():
                self._errands.get()()
                self._errands.task_done()
            drew = turn(events)
            if drew and self._is_shown is not None and self._is_shown():
                self._is_shown = None
                self._shown_at.put(clocks())
            return drew

        window.turn = watched
        window.recover = give_up

    def do(self, errand, pause=0.02):
        self._errands.put(errand)
        post(pygame.USEREVENT)
        self._errands.join()
        self.rest(pause)

    def rest(self, pause=0.02):
        time.sleep(pause)
        while self.window.worker.pending:
            time.sleep(0.001)
        time.sleep(pause)

    def open(self, tab, name):
        for intent in (Go.BACK, Press(f"tab-{tab}"), Press(name)):
            self.send(intent)

    def send(self, intent, pause=0.02):
        self.do(partial(self.window.send, intent), pause)

    def click(self, point):
        post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        post(pygame.MOUSEBUTTONUP, pos=point, button=1)

    def timed(self, kind, deed, is_shown):
        self._is_shown, began = is_shown, clocks()
        deed()
        ended = self._shown_at.get(timeout=20)
        self.results[kind].append([(end - start) * 1000 for start, end in zip(began, ended, strict=True)])

    def timed_move(self, kind, move):
        painter, ends = self.window.painter, tuple(as_intent(Try(move))[:2])
        origin, target = (painter.geometry.square_rect(square).center for square in ends)
        if painter.hand.selected != ends[0]:
            self.click(origin)
            self.rest()
        page = painter.page
        self.timed(
            kind, partial(self.click, target), lambda: painter.stage.shot.move == ends or painter.page is not page
        )
        self.rest()

    def drag_about(self, square):
        painter = self.window.painter
        post(pygame.MOUSEBUTTONDOWN, pos=painter.geometry.square_rect(square).center, button=1)
        for point in ((5, 300), (200, 200), (400, 500), (300, 400), (5, 5)):
            spot = painter.geometry.spot_at(point)
            self.timed(
                "drag", partial(post, pygame.MOUSEMOTION, pos=point), lambda spot=spot: painter.hand.held == spot
            )
            time.sleep(0.008)
        post(pygame.MOUSEBUTTONUP, pos=(5, 5), button=1)
        self.rest()

    def latency(self):
        """In each move exercise of the course: a drag, a forbidden move, and the solution but for its promotions."""
        # The solutions come from another process, so that finding them does not warm this one.
        proved = subprocess.run([sys.executable, "-m", "tutor", "check", "--json"], capture_output=True, check=True)
        proofs = [proof for proof in map(json.loads, proved.stdout.splitlines()) if proof["solution"]]
        for lesson in self.session.library.course.lessons.values():
            self.open("lessons", f"lesson-{lesson.id}")
            for proof in (proof for proof in proofs if proof["lesson"] == lesson.id):
                self.send(Jump(lesson.steps.index(proof["step"]) - self.view.progress.first))
                line, view = [chess.Move.from_uci(move) for move in proof["solution"]], self.view
                origin = line[0].from_square
                allowed = {move.to_square for move in view.legal if move.from_square == origin} | view.movers
                self.drag_about(chess.square_name(origin))
                nearest = min(set(chess.SQUARES) - allowed, key=partial(chess.square_distance, origin))
                self.timed_move("refusal", chess.Move(origin, nearest))
                for move in line:
                    if move in self.view.legal and move.promotion is None:
                        self.timed_move("move", move)
            was = self.window.frame.language
            switch = partial(post, pygame.KEYDOWN, key=pygame.K_F4, mod=0)
            self.timed("language", switch, lambda was=was: self.window.canvas.frame.language != was)

    def solve(self, pause=0.02):
        """Plays the activity in view to its end, through all its parts, and counts the actions."""
        actions = 0
        while (summary := self.view.summary) is None or any(it.to is Command.NEXT for it in summary.exits):
            if summary is not None:
                self.send(Press("next"), pause)
                continue
            for action in (*self.puzzle.solution(), Command.NEXT):
                self.send(as_intent(action), pause)
                actions += 1
        return actions

    def memory(self):
        self.send(Press(Shortcut.VOICE))
        for way in (("lessons", "lesson-castling"), ("practice", "practice-queen")):
            self.open(*way)
            self.solve(0.15)
        self.open("play", "game-chess")
        chance = random.Random(1)
        for choice in ("choice-level-4", "choice-coach-off", "begin"):
            self.send(Press(choice))
        while (view := self.view).legal or view.pending:
            self.send(as_intent(Try(chance.choice(view.legal))) if view.legal else Go.PROCEED)
        assert engine.cache_info().currsize, "nothing was spoken"
        self.results["peak"] = memory("VmHWM")
        actions, links = 0, [("lessons", f"lesson-{lesson}") for lesson in self.session.library.course.lessons]
        links += [("practice", f"practice-{it}") for it in ("rook", "knight", "pawn", "castling", "pin", "checkmate")]
        while actions < 10_000:
            self.open(*chance.choice(links))
            actions += self.solve(0.002)
            self.results["resident"].append((actions, memory("VmRSS")))
        self.results["last peak"] = memory("VmHWM")


def main(scenario, width, height):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        open_display((int(width), int(height)))
        audio = Audio()
        player = Player(Window(application(Path(folder), "pt", speakers=audio), audio, time.monotonic))
        playing = pool.submit(getattr(player, scenario))
        playing.add_done_callback(lambda _: post(pygame.QUIT))
        run(player.window)
        playing.result()
    print(json.dumps(player.results))


if __name__ == "__main__":
    main(*sys.argv[1:])
