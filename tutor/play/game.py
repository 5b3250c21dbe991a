"""A game or a mini-game, against the computer or between two people."""

import random
from collections.abc import Sequence
from datetime import date
from typing import Protocol

import chess

from tutor.course.activity import (
    Action,
    Activity,
    Choice,
    Choose,
    Command,
    Feedback,
    GoTo,
    Offer,
    Scene,
    Tap,
    Tone,
    Try,
    View,
)
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.scenes import marked, played, still
from tutor.course.tasks.moving import TAKE_NOTE
from tutor.play import coach, opponent, results
from tutor.play.minigames import MiniGame
from tutor.play.setup import Setup, frozen, thawed
from tutor.play.table import Table
from tutor.rules.castling import one_spelling
from tutor.rules.checks import describe_check
from tutor.rules.draws import claim
from tutor.rules.endings import Verdict, explain, verdict
from tutor.rules.pawns import reaches_last_rank
from tutor.rules.refusals import refuse
from tutor.text import InputError, Side, Text, Words, msg

FULL_GAME = "chess"
TITLE = msg("A game of chess")


def _offer(name: str, label: Text, icon: str) -> Offer:
    return Offer(name, label, icon, Choose(name))


_BEGIN = _offer("begin", msg("Start"), "next")
_NEW = _offer("new", msg("New game"), "restart")
_DRAW = _offer("draw", msg("Offer a draw"), "claim")
_MORE = _offer("more", msg("More"), "more")
_RESUME = _offer("resume", msg("Back to the game"), "next")
_PLAY_ON = _offer("play-on", msg("Play on"), "next")
_TAKE_BACK = Offer("take-back", msg("Take back"), "undo", Command.UNDO)
_RESIGN = _offer("resign", msg("Resign"), "flag")
_FLIP = _offer("flip", msg("Turn the board"), "flip")
_SAVE = _offer("save", msg("Save as PGN"), "save")


class Keeper(Protocol):
    def record(self, attempt: Attempt) -> None: ...

    def game(self, name: str) -> object: ...

    def keep_game(self, name: str, game: object) -> None: ...

    def save_pgn(self, pgn: str) -> str:
        """Says where it went, or raises `InputError`."""


class Game(Activity):
    """It resumes the unfinished game of its kind, unless it is given a ``setup`` with which to begin at once."""

    def __init__(
        self,
        keeper: Keeper,
        seed: int,
        mini: MiniGame | None = None,
        setup: Setup | None = None,
        fen: str | None = None,
    ) -> None:
        self._keeper, self._mini, self._chance = keeper, mini, random.Random(seed)
        self._name, self._fen = mini.id if mini else FULL_GAME, fen or (mini.fen if mini else chess.STARTING_FEN)
        remembered, table = thawed(keeper.game(self._name), special_moves=mini is None)
        self._setup = setup or remembered
        self._reset()
        if setup is None and table is not None:
            self._table = table
        self._begun = setup is not None or table is not None

    def _reset(self) -> None:
        self._table = Table(chess.Board(self._fen), special_moves=self._mini is None)
        self._decided: results.Ending | None = None
        """An ending by the players' own will."""
        self._begun = self._flipped = False
        self._remark: Feedback | None = None
        self._asking: str | None = None
        """What holds the game up: the ``more`` menu, a ``draw`` offer or the coach's ``caution``."""

    def start(self) -> View:
        return self._view([self._table.scene()._replace(cut=True)])

    def act(self, action: Action) -> View:
        if isinstance(action, Choose):
            return self._choose(action.choice)
        if not self._begun:
            return self._view()
        if isinstance(action, GoTo):
            self._table.browse(action.step)
        elif action is Command.UNDO and self._can_undo:
            self._undo()
        elif action is Command.PROCEED and self._computer_is_due:
            return self._reply()
        elif action is Command.CLAIM and self._human_is_due:
            return self._claim()
        elif isinstance(action, Try) and self._human_is_due:
            return self._try(action.move)
        elif isinstance(action, Tap) and self._human_is_due:
            scene, feedback = self._table.touched(action.square)
            return self._view([scene], feedback)
        return self._view()

    @property
    def _ending(self) -> results.Ending | None:
        return self._decided or results.automatic_ending(self._table.board, self._mini)

    @property
    def _is_live(self) -> bool:
        return self._begun and self._asking is None and not self._table.is_browsing and self._ending is None

    @property
    def _computer_is_due(self) -> bool:
        return self._is_live and self._table.board.turn == self._setup.computer

    @property
    def _human_is_due(self) -> bool:
        return self._is_live and self._table.board.turn != self._setup.computer

    @property
    def _before_last_own_move(self) -> int:
        board = self._table.board
        return len(board.move_stack) - (1 if self._setup.computer in (None, board.turn) else 2)

    @property
    def _can_undo(self) -> bool:
        return self._decided is not None or self._before_last_own_move >= 0

    def _undo(self) -> None:
        self._table.cut(len(self._table.board.move_stack) if self._decided else self._before_last_own_move)
        self._decided = self._asking = self._remark = None
        self._keep()

    def _keep(self) -> None:
        unfinished = self._table.board.move_stack and self._ending is None
        self._keeper.keep_game(self._name, frozen(self._setup, self._table if unfinished else None))

    def _try(self, move: chess.Move) -> View:
        board = self._table.board
        if self._mini is None:
            move = one_spelling(board, move)
        elif reaches_last_rank(board, move):
            move = chess.Move(move.from_square, move.to_square, chess.QUEEN)
        if refusal := refuse(board, move, special_moves=self._mini is None):
            scene, feedback = self._table.refused(move, refusal)
            # Between two people there is no telling whose mistake it was.
            if feedback.rule is not None and self._setup.computer is not None:
                mistake = Mistake(refusal.reason, feedback.rule)
                self._keeper.record(Attempt(feedback.rule, self._name, Result.LEFT, mistakes=(mistake,)))
            return self._view([scene], feedback)
        caution = coach.caution(board, move) if self._setup.coach and self._mini is None else None
        if caution is None:
            return self._view(*self._play(move))
        self._asking = "caution"
        (scene,), _ = self._play(move)
        return self._view([marked(scene, caution.marks)], Feedback(Tone.MISS, caution.title, caution.sentences))

    def _reply(self) -> View:
        board, level = self._table.board, self._setup.level
        if self._mini is not None:
            return self._view(*self._play(opponent.choose_by_rules(board, level, self._chance, self._mini.winner)))
        if verdict(board) in (Verdict.REPETITION, Verdict.FIFTY) and opponent.accepts_draw(board, board.turn, level):
            return self._claim()
        # What the coach said of the learner's move is still being read.
        earlier, (scenes, remark) = self._remark, self._play(opponent.choose_move(board, level, self._chance))
        return self._view(scenes, remark or (None if self._news() else earlier))

    def _play(self, move: chess.Move) -> tuple[tuple[Scene, ...], Feedback | None]:
        board = self._table.board
        scenes = played(board, [move])
        self._remark = coach.remark(board, move) if self._setup.coach and self._mini is None else None
        self._table.push(move)
        self._keep()
        return scenes, None if self._ending else self._remark

    def _claim(self) -> View:
        board = self._table.board
        granted, sentences, by_repetition = claim(board)
        if not granted:
            return self._view(feedback=Feedback(Tone.NOTE, msg("No draw yet"), sentences))
        return self._end(results.claimed(board.turn, by_repetition=by_repetition))

    def _end(self, ending: results.Ending) -> View:
        self._decided, self._asking = ending, None
        self._keep()
        return self._view()

    def _choose(self, choice: str) -> View:
        table, computer, asked = self._table, self._setup.computer, self._asking
        if not self._begun or choice.startswith("coach-"):
            self._setup, self._begun = self._setup.changed(choice), self._begun or choice == _BEGIN.id
            self._keep()
            return self._view()
        self._asking = None
        table.browse(len(table.board.move_stack))
        if choice == _NEW.id:
            self._reset()
            return self.start()
        if choice == _MORE.id and asked != choice:
            self._asking = choice
        elif choice == _FLIP.id:
            self._flipped = not self._flipped
        elif choice == _SAVE.id:
            return self._view(feedback=self._save())
        elif self._ending is not None:
            pass
        elif choice == _RESIGN.id:
            return self._end(results.resignation(table.board.turn if computer is None else not computer))
        elif choice == _DRAW.id and computer is None:
            self._asking = choice
        elif choice == _DRAW.id and computer is not None:
            if opponent.accepts_draw(table.board, computer, self._setup.level):
                return self._end(results.agreement())
            text = msg("The computer wants to play on. A draw by agreement needs both sides.")
            return self._view(feedback=Feedback(Tone.NOTE, msg("Offer declined"), (text,)))
        elif choice == "yes" and asked == _DRAW.id:
            return self._end(results.agreement())
        return self._view()

    def _save(self) -> Feedback:
        computer = None if self._setup.computer is None else (self._setup.computer, self._setup.level)
        try:
            where = self._keeper.save_pgn(results.as_pgn(self._table.board, self._ending, computer, date.today()))
        except InputError as error:
            return Feedback(Tone.MISS, msg("Not saved"), (error.text,))
        return Feedback(Tone.NOTE, msg("Saved"), (msg("The game is in {file}.", file=where),))

    def _view(self, scenes: Sequence[Scene] = (), feedback: Feedback | None = None) -> View:
        view = self._playing(tuple(scenes), feedback) if self._begun else self._choosing(tuple(scenes))
        facing = (self._setup.side != "black") != self._flipped
        return view._replace(title=self._mini.title if self._mini else TITLE, facing=facing)

    def _choosing(self, scenes: tuple[Scene, ...]) -> View:
        prompt = self._mini.say if self._mini else msg("Choose how you want to play. Level 1 is the gentlest.")
        switches = self._setup.switches() + (() if self._mini else (self._setup.coach_switch(),))
        return View(scenes or (still(self._table.board),), prompt, switches=switches, suggested=_BEGIN)

    def _playing(self, scenes: tuple[Scene, ...], feedback: Feedback | None) -> View:
        table, ending, full = self._table, self._ending, self._mini is None
        view = table.view(scenes, self._prompt(), feedback or self._news(), movable=self._human_is_due)
        offers = {Command.UNDO} if self._can_undo else set()
        if full and self._human_is_due and claim(table.board).granted:
            offers.add(Command.CLAIM)
        middle = _DRAW._replace(enabled=ending is None) if full else _NEW
        view = view._replace(
            offers=frozenset(offers), tools=(Command.UNDO, middle, _MORE), pending=self._computer_is_due
        )
        if self._mini is not None:
            # Reaching the last rank needs no choice of piece.
            legal = dict.fromkeys(chess.Move(move.from_square, move.to_square) for move in view.legal)
            view = view._replace(legal=tuple(legal), status=self._mini.say if view.feedback is None else None)
        if self._asking == _MORE.id:
            buttons = (_FLIP, *((_SAVE,) if full else ()), _RESIGN if ending is None else _NEW)
            switches = (self._setup.coach_switch(),) if full else ()
            return view._replace(
                feedback=None, status=None, score=None, switches=switches, buttons=buttons, suggested=_RESUME
            )
        if self._asking == _DRAW.id:
            return view._replace(choices=(Choice("yes", msg("Yes")), Choice("no", msg("No"))), feedback=None)
        if table.is_browsing:
            return view._replace(feedback=None, suggested=_RESUME)
        if self._asking == "caution":
            return view._replace(buttons=(_PLAY_ON,), suggested=_TAKE_BACK)
        return view._replace(suggested=_NEW) if ending else view

    def _prompt(self) -> Words:
        turn, ending = self._table.board.turn, self._ending
        if self._table.is_browsing:
            return msg("This is an earlier position.")
        if self._asking == _DRAW.id:
            return msg("{side.The} offers a draw. Does the other side accept?", side=Side(turn))
        if self._asking == "caution":
            return msg("Do you want to take that move back?")
        if ending is not None:
            return ending.headline
        if self._setup.computer is None:
            return msg("{side.The} is to move.", side=Side(turn))
        return msg("The computer is to move.") if turn == self._setup.computer else msg("It is **your move**.")

    def _news(self) -> Feedback | None:
        """What the position itself has to say."""
        board, ending = self._table.board, self._ending
        if ending is not None:
            won = ending.winner is not None and ending.winner != self._setup.computer
            return Feedback(Tone.SUCCESS if won else Tone.NOTE, ending.title, ending.sentences, rule=ending.rule)
        state = verdict(board)
        if self._mini is None and state in (Verdict.REPETITION, Verdict.FIFTY):
            return Feedback(Tone.NOTE, TAKE_NOTE, explain(board).sentences, rule=results.LESSONS[state])
        return Feedback(Tone.NOTE, msg("Check!"), (describe_check(board),)) if board.is_check() else None
