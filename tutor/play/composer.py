"""A step of a lesson made on the free board, so that a teacher need type nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import chess

from tutor.course.activity import Action, Activity, Choice, Choose, Feedback, Mode, Offer, Switch, Tap, Tone, View
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.finish import Finish
from tutor.course.goals.forking import Fork
from tutor.course.goals.line import Line
from tutor.course.goals.mate import Mate
from tutor.course.goals.protecting import Protect
from tutor.course.goals.questions import Judge
from tutor.course.goals.single import Check, Escape, Stalemate
from tutor.course.goals.solo import CaptureAll, Stars
from tutor.course.goals.special import Castle, EnPassant, Promote
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Goal, Step
from tutor.course.scenes import still
from tutor.play.free_board import FreeBoard
from tutor.play.pasted import Pasted
from tutor.rules.endings import AUTOMATIC, king_state
from tutor.text import InputError, Side, Text, msg, pmsg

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
_STARS, _LINE = pmsg("goal", "Collect stars"), pmsg("goal", "Play the moves")
_LOOK, _SHOW = pmsg("goal", "Only look"), pmsg("goal", "Watch the moves")
_COMPOSE = Offer("compose", msg("Choose the goal"), "target", Choose("compose"))
_CANCEL = Offer("cancel", msg("Back"), "undo", Choose("cancel"))
_MORE = Offer("more", msg("Other goals"), "more", Choose("more"))
_KEEP = Offer("keep", msg("Save"), "save", Choose("keep"))
_ON_A_PAGE = 8


def goal_name(step: Step) -> Text:
    if step.goal is None:
        return _SHOW if step.show else _LOOK
    names = {Stars: _STARS, Line: _LINE} | {type(goal): name for goal, name in _GOALS.values() if goal.name != "mate"}
    others = (name for goal, name in _GOALS.values() if goal == step.goal)
    return names.get(type(step.goal)) or next(others, msg("Exercise"))


class _Option(NamedTuple):
    label: Text
    step: Step
    objection: Text | None = None


class Composer(Activity):
    """First the position, then its goal. The goals that cannot be met there come last, and each says why."""

    lacks = FreeBoard.lacks

    def __init__(
        self, title: Text, old: Step | None, vet: Callable[[Step], Text | None], keep: Callable[[Step], object]
    ) -> None:
        """``vet`` says why a step is not sound. ``keep`` saves one, or raises `InputError`."""
        self._title, self._old, self._vet, self._keep = title, old, vet, keep
        start = old and Pasted(old.board.root(), (*old.board.move_stack, *old.show))
        self._free = FreeBoard(start or Pasted(chess.Board.empty()))
        self._last = self._free.start()
        if old is None:
            self._last = self._free.act(Choose("edit"))
        self._options: dict[str, _Option] = {}
        """Empty while the position is being set up."""
        self._page, self._was_placing = 0, False
        self._stars: frozenset[chess.Square] | None = None
        self._trouble: Feedback | None = None

    def start(self) -> View:
        self._last = self._last._replace(feedback=None)
        return self._view()

    def act(self, action: Action) -> View:
        trouble, self._trouble = self._trouble, None
        match action:
            case _ if not self._options:
                self._set_up(action)
            case Choose("cancel") if self._stars is not None:
                self._stars = None
            case Choose("cancel") if trouble is None:
                back = self._free.act(Choose("edit")) if self._was_placing else self._last
                self._options, self._last = {}, back._replace(scenes=back.scenes[-1:], feedback=None)
            case Choose("more"):
                self._page = (self._page + 1) % len(self._pages())
            case Choose("stars") if not self._options["stars"].objection:
                self._stars = self._star_goal().stars
            case Tap(square) if self._stars is not None:
                self._stars ^= {square}
            case Choose("keep") if self._stars:
                step = replace(self._options["stars"].step, goal=replace(self._star_goal(), stars=self._stars))
                self._save(_Option(_STARS, step))
            case Choose(name) if name in self._options:
                self._save(self._options[name])
        return self._view()

    def _set_up(self, action: Action) -> None:
        if action != _COMPOSE.to:
            self._last = self._free.act(action)
            return
        self._was_placing = self._last.mode is Mode.PUT
        self._last = self._free.act(Choose("done"))
        if self._last.mode is not Mode.PUT:  # Else the position is impossible, and the board says why.
            self._options, self._page = self._offered(), 0

    def _star_goal(self) -> Stars:
        return self._old.goal if self._old and isinstance(self._old.goal, Stars) else Stars(frozenset())

    def _offered(self) -> dict[str, _Option]:
        old, now = self._old, self._free.table.in_view
        # The last move is kept where it gives the right to take en passant.
        board, start = now.copy(stack=1 if now.has_legal_en_passant() else 0), now.root()
        if old is not None and old.board.root() == start:
            before = old.board.move_stack
            start = old.board if now.move_stack[: len(before)] == before else start
            board = old.board if now.move_stack == before else board
        moves, options = tuple(now.move_stack[len(start.move_stack) :]), dict[str, _Option]()

        def offer(name: str, label: Text, step: Step) -> None:
            options[name] = _Option(label, step, _plainly(self._vet(step), step, label))

        if old is not None and old.goal is not None:
            # Whoever writes a move down has just made it, and so is not to move.
            learner = board.turn if old.learner == old.board.turn else not board.turn
            options["same"] = _Option(msg("The same goal"), Step("", board, learner, old.goal))
        # Whether stars can be collected does not hang on where they are, until there are some.
        lone = board.king(not board.turn) is None and board.occupied_co[board.turn]
        unfit = None if lone else msg("Stars need a piece for the learner, and no king on the other side.")
        options["stars"] = _Option(_STARS, Step("", board, board.turn), unfit)
        for name, (goal, label) in _GOALS.items():
            offer(name, label, Step("", board, board.turn, goal))
        if not options["mate-1"].objection:
            del options["mate-2"]
        if moves:
            offer("line", _LINE, Step("", start, start.turn, Line(moves)))
            offer("show", _SHOW, Step("", start, start.turn, say=msg("Watch these moves."), show=moves))
        offer("look", _LOOK, Step("", board, board.turn, say=msg("Look at this position.")))
        return options

    def _save(self, option: _Option) -> None:
        try:
            if option.objection:
                raise InputError(option.objection)
            self._keep(option.step)
        except InputError as error:
            why = _plainly(error.text, option.step, goal_name(option.step)) or error.text
            self._trouble = Feedback(Tone.MISS, msg("Not saved"), (why,))

    def _pages(self) -> list[list[str]]:
        kinds = ([name for name, it in self._options.items() if (it.objection is None) == fit] for fit in (True, False))
        return [names[at : at + _ON_A_PAGE] for names in kinds for at in range(0, len(names), _ON_A_PAGE)]

    def _view(self) -> View:
        view = self._choosing() if self._options else self._setting_up()
        return view._replace(title=self._title, facing=self._last.facing)

    def _setting_up(self) -> View:
        view = self._last
        if view.mode is Mode.PUT:
            return view._replace(
                buttons=(view.suggested,) if isinstance(view.suggested, Offer) else (), suggested=_COMPOSE
            )
        prompt = msg(
            "{side.The} is to move. Choose the goal, or first play moves to show or to ask for.",
            side=Side(self._free.table.in_view.turn),
        )
        feedback = view.feedback and view.feedback._replace(rule=None)
        return view._replace(prompt=prompt, feedback=feedback, buttons=(), suggested=_COMPOSE)

    def _choosing(self) -> View:
        scenes = (still(self._free.table.in_view, stars=self._stars or frozenset()),)
        if self._stars is not None:
            keep, prompt = _KEEP._replace(enabled=bool(self._stars)), msg("Tap the squares that get a star.")
            return View(scenes, prompt, feedback=self._trouble, mode=Mode.TAP, buttons=(_CANCEL,), suggested=keep)
        if self._trouble is not None:
            return View(
                scenes, msg("Go back to change the goal or the position."), feedback=self._trouble, suggested=_CANCEL
            )
        names = self._pages()[self._page]
        choices = [Choice(name, self._options[name].label) for name in names]
        pairs = tuple(Switch(None, tuple(choices[at : at + 2])) for at in range(0, len(choices), 2))
        are_unfit = self._options[names[0]].objection
        prompt = (
            msg("These do not work here. Choose one to see why.")
            if are_unfit
            else msg("What is the learner to do here?")
        )
        return View(scenes, prompt, switches=pairs, buttons=(_CANCEL, _MORE))


def _plainly(objection: Text | None, step: Step, label: Text) -> Text | None:
    """The checker speaks of the keys and the keywords of a file, which this teacher has not seen."""
    board, goal = step.board, step.goal
    if objection is None or goal is None:
        return objection
    if isinstance(goal, Mate) and (longer := dict(objection.args).get("longer")):
        return msg("The shortest mate here takes {moves} moves. Change the goal or the position.", moves=longer)
    is_over = isinstance(goal, MoveGoal) and king_state(board) in AUTOMATIC
    if is_over or objection in goal.flaws(step):
        if isinstance(goal, Finish):
            return msg("This needs a king and one queen or one rook against a lone king.")
        if not any(board.legal_moves):
            return msg(
                "{side.The} is to move, and has no move. Change the pieces, or who moves.", side=Side(board.turn)
            )
        if isinstance(goal, Escape) and not board.is_check():
            return msg(
                "{side.The} is to move, and is not in check. Change the pieces, or who moves.", side=Side(board.turn)
            )
        if isinstance(goal, Protect) and board.is_check():
            return msg("The learner is in check here. Choose “Get out of check”, or change the position.")
    named = msg("“{name}”", name=label)
    return objection._replace(args=tuple((key, named if key == "goal" else it) for key, it in objection.args))
