"""Turns the free board's position into an exercise, so that a teacher need type nothing."""

from typing import Protocol

import chess

from tutor.course.activity import Action, Choice, Choose, Feedback, Mode, Offer, Switch, Tap, Tone, View
from tutor.course.goals.finish import Finish
from tutor.course.goals.forking import Fork
from tutor.course.goals.mate import Mate
from tutor.course.goals.protecting import Protect
from tutor.course.goals.questions import Judge
from tutor.course.goals.single import Check, Escape, Stalemate
from tutor.course.goals.solo import CaptureAll, Stars
from tutor.course.goals.special import Castle, EnPassant, Promote
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Goal, Step
from tutor.course.scenes import still
from tutor.text import InputError, Text, msg, pmsg

_GOALS: dict[str, tuple[Goal, Text]] = {
    "mate-1": (Mate(1), pmsg("goal", "Mate in 1")),
    "mate-2": (Mate(2), pmsg("goal", "Mate in 2")),
    "finish": (Finish(), pmsg("goal", "Mate the lone king")),
    "escape": (Escape(), pmsg("goal", "Get out of check")),
    "stalemate": (Stalemate(), pmsg("goal", "Give stalemate")),
    "en-passant": (EnPassant(), pmsg("goal", "En passant")),
    "castle": (Castle(), pmsg("goal", "Castle")),
    "promote": (Promote(), pmsg("goal", "Promote")),
    "fork": (Fork(), pmsg("goal", "Fork")),
    "win-material": (WinMaterial(), pmsg("goal", "Win material")),
    "protect": (Protect(), pmsg("goal", "Protect")),
    "check": (Check(), pmsg("goal", "Give check")),
    "capture-all": (CaptureAll(), pmsg("goal", "Capture all")),
    "verdict": (Judge(), pmsg("goal", "Check or mate?")),
}
CANCEL = Offer("cancel", msg("Back"), "undo", Choose("cancel"))
_KEEP = Offer("keep", msg("Save"), "save", Choose("keep"))


class ExerciseShelf(Protocol):
    """Where a teacher's exercises go."""

    def objection(self, step: Step) -> Text | None:
        """Why the step is not sound."""

    def add(self, step: Step) -> str | None:
        """Says in which file it went, if that can be opened, or raises `InputError`."""


class Composer:
    """The choice of a goal for a position, among those that the checker proves on it."""

    def __init__(self, board: chess.Board, shelf: ExerciseShelf) -> None:
        # The last move is kept where it gives the right to take en passant.
        self._board, self._shelf = board.copy(stack=int(board.has_legal_en_passant())), shelf
        self._goals = {name: label for name, (goal, label) in _GOALS.items() if not shelf.objection(self._step(goal))}
        if "mate-1" in self._goals:
            self._goals.pop("mate-2", None)
        self._stars: frozenset[chess.Square] | None = None

    def _step(self, goal: Goal) -> Step:
        return Step("", self._board, self._board.turn, goal)

    def act(self, action: Action | None) -> View | Feedback:
        """A view while the exercise is being made, and in the end the word that it was saved."""
        goal: Goal | None = None
        match action:
            case Choose("stars"):
                self._stars = frozenset()
            case Tap(square) if self._stars is not None:
                self._stars ^= {square}
            case Choose("keep") if self._stars:
                goal = Stars(self._stars)
            case Choose(name) if name in self._goals:
                goal = _GOALS[name][0]
        if goal is None:
            return self._view()
        try:
            if objection := self._shelf.objection(self._step(goal)):
                raise InputError(objection)
            file = self._shelf.add(self._step(goal))
        except InputError as error:
            return self._view()._replace(feedback=Feedback(Tone.MISS, msg("Not saved"), (error.text,)))
        if file is None:
            text = msg("The exercise is now on the path, in this browser.")
        else:
            text = msg("The exercise is now in your lesson, on the map and in {file}.", file=file)
        return Feedback(Tone.NOTE, msg("Saved"), (text,))

    def _view(self) -> View:
        scenes = (still(self._board, stars=self._stars or frozenset()),)
        if self._stars is not None:
            keep = _KEEP._replace(enabled=bool(self._stars))
            return View(scenes, msg("Tap the squares that get a star."), mode=Mode.TAP, buttons=(CANCEL, keep))
        options = [Choice(name, label) for name, label in self._goals.items()]
        if self._board.king(not self._board.turn) is None and self._board.occupied_co[self._board.turn]:
            options.insert(0, Choice("stars", pmsg("goal", "Collect stars")))
        prompt = msg("What is the learner to do here?") if options else msg("No goal can be met in this position.")
        pairs = (Switch(None, tuple(options[first : first + 2])) for first in range(0, len(options), 2))
        return View(scenes, prompt, switches=tuple(pairs), buttons=(CANCEL,))
