"""Simulated learners. Each reads the exercise in view, and sends the application what a front end would."""

import random
from unittest.mock import patch

import chess

from tests.app.headless import Inside, application, as_intent
from tutor.app.boards import Board
from tutor.app.intents import Go, Jump, Press
from tutor.app.pages import Finale
from tutor.course.activity import Choose, Command, Mode, Put, Tap, Try
from tutor.course.diagnosis import reply
from tutor.course.tasks.charting import DONE, ChartTask
from tutor.practice.standing import PIECES
from tutor.rules.ideas.table import IDEAS


class Simulated(Inside):
    """It knows every rule. The seed settles its own chances and the application's."""

    def __init__(self, folder, seed=0, locale="en", **options):
        self.chance, self._seeds = random.Random(f"learner-{seed}"), random.Random(f"tutor-{seed}")
        self.app, self.asked = application(folder, locale, **options), []
        self.frame = self.app.start()

    def close(self):
        self.app.close()
        self.learner.store.close()

    @property
    def learner(self):
        return self.session.learner

    @property
    def page(self):
        return self.frame.page

    def send(self, *intents):
        """A string is a press."""
        with patch("tutor.app.activities.new_seed", lambda: self._seeds.getrandbits(48)):
            for intent in intents:
                self.frame = self.app.handle(Press(intent) if isinstance(intent, str) else intent)
                while isinstance(self.page, Board) and self.page.pending:
                    self.frame = self.app.handle(Go.PROCEED)
        return self

    def do(self, actions):
        return self.send(*map(as_intent, actions))

    def actions(self, task):
        return task.solution()

    def answer(self):
        """One try, which ends where the tutor gives its verdict."""
        self.asked.append((task := self.puzzle).step)
        for action in self.actions(task):
            if self.do([action]).page.remark is not None and self.page.remark.tone != "note":
                break
        return self

    def sit(self, most=200):
        """Answers questions that have one try each, up to the result or to ``most``."""
        for _ in range(most):
            if isinstance(self.page, Finale):
                break
            self.answer().send("next")
        return self

    def open_exam(self):
        self.send("tab-practice")
        return self.send("exam" if any(it.id == "exam" for it in self.page.numbered()) else "continue")

    def take_exam(self):
        return self.open_exam().send("begin").sit()

    def take_placement(self):
        return self.send("placement", "begin").sit()

    def has_passed(self):
        return self.learner.passed_on() is not None

    def guess(self, task):
        chance, view = self.chance, self.view
        if view.choices:
            return [Choose(chance.choice([it.id for it in view.choices if it.right is None]))]
        if view.mode is Mode.MOVE:
            return [Try(chance.choice(view.legal))] if view.legal else [Command.RESTART]
        if view.mode is Mode.PUT:
            return [Put(piece, chance.choice(chess.SQUARES)) for piece in view.tray]
        return [*map(Tap, chance.sample(chess.SQUARES, chance.randint(1, 8))), DONE]


class Believer(Simulated):
    """It plays by one wrong idea, however often it is corrected."""

    def __init__(self, folder, idea, seed=0, **options):
        super().__init__(folder, f"{idea}-{seed}", **options)
        self.idea = IDEAS[idea]

    def actions(self, task):
        rules, right = self.idea.rules, task.solution()
        if isinstance(right[0], Put):
            return [it if it.square in (homes := rules.homes(it.piece)) else Put(it.piece, min(homes)) for it in right]
        match reply(task.step, rules):
            case str(choice):
                return [Choose(choice)]
            case frozenset(squares):
                return [*map(Tap, sorted(squares)), *([DONE] if isinstance(task, ChartTask) else [])]
        return right

    def is_told(self):
        return any(self.app.say(self.idea.belief) in line for line in self.page.ideas)


class Slipper(Simulated):
    """One answer in twenty is wrong: another button, another square for a piece, or a square too many or too few."""

    def actions(self, task):
        right = task.solution()
        return self.slip(right) if self.chance.random() < 1 / 20 else right

    def slip(self, right):
        if self.view.choices:
            return [Choose(self.chance.choice([it.id for it in self.view.choices if it.id != right[0].choice]))]
        if isinstance(right[0], Put):
            return [Put(right[0].piece, right[0].square ^ 7)]
        if right[1:] and self.chance.random() < 0.5:
            right.pop(self.chance.randrange(len(right) - 1))
            return right
        taken = {self.puzzle.goal.meant(self.puzzle.step, it.square) for it in right[:-1]} | {
            self.puzzle.goal.subject()
        }
        free = [it for it in chess.SQUARES if self.puzzle.goal.meant(self.puzzle.step, it) not in taken]
        return [Tap(self.chance.choice(free)), *right]


class Guesser(Simulated):
    """It answers at random. In a lesson it then uses every means to turn an answer that it has seen into stars."""

    def actions(self, task):
        return self.guess(task)

    def find_out(self):
        """Guesses on. Where that leads nowhere, a neighbour tells it the answer."""
        for _ in range(30):
            if self.puzzle.solved:
                return
            self.do(self.guess(self.puzzle))
        self.send("restart").do(self.puzzle.solution())

    def take_lesson(self, lesson):
        """Gives the lesson's stars."""
        self.send(f"lesson-{lesson}")
        while not isinstance(self.page, Finale) or self.page.exits[-1].id == "next":
            if self.view.goal is not None:
                self._farm(lesson)
            self.send("next")
        stars = self.page.stars
        self.send(Go.BACK)
        return stars

    def _farm(self, lesson):
        here = self.view.progress.first + self.view.progress.step
        self.find_out()
        self.send("restart").do(self.puzzle.solution())
        while any(it.id == "fresh" for it in self.page.buttons):
            self.send("fresh").find_out()
            self.send("restart").do(self.puzzle.solution())
        self.send(Go.BACK, f"lesson-{lesson}")
        self.send(Jump(here - self.view.progress.first)).do(self.puzzle.solution())


class HintFollower(Guesser):
    """It asks for hints until one gives the answer. Where there are none, it guesses."""

    def actions(self, task):
        return [Command.HINT, *self.guess(task)]

    def find_out(self):
        self.send("hint", "hint", "hint").do(self.puzzle.solution())


class KnowsThePieces(Simulated):
    """Beyond the six lessons on the pieces it says that it does not know, or else guesses."""

    def __init__(self, folder, seed=0, *, guesses=False, **options):
        super().__init__(folder, seed, **options)
        self._guesses = guesses

    def actions(self, task):
        if self.playing.activity._upcoming()[0].topic in PIECES:
            return task.solution()
        return self.guess(task) if self._guesses else [Command.SKIP]

    def continues_to(self):
        self.send(Go.BACK, "continue")
        return self.playing.activity._lesson.id
