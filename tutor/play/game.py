"""A game or a mini-game as an activity, against the computer or between two people."""

import random
from collections.abc import Sequence
from datetime import date

import chess

from tutor.course.activity import Action, Activity, Choose, Command, Feedback, GoTo, Scene, Tap, Tone, Try, View
from tutor.course.attempt import Attempt, Result
from tutor.course.logbook import Logbook
from tutor.course.rebuffs import rebuff
from tutor.course.scenes import played, still
from tutor.play import coach, results
from tutor.play.game_view import Asking, Hold, choosing, is_live, news, playing
from tutor.play.match import Match
from tutor.play.minigames import MiniGame
from tutor.play.setup import Setup, frozen, thawed
from tutor.play.table import NOT_IN_A_GAME, Table
from tutor.text import InputError, msg

FULL_GAME = "chess"
TITLE = msg("A game of chess")


class Game(Activity):
    """Resumes the unfinished game of its kind, unless a ``setup`` is given with which to begin at once."""

    lacks = NOT_IN_A_GAME

    def __init__(
        self,
        logbook: Logbook,
        seed: int,
        mini: MiniGame | None = None,
        setup: Setup | None = None,
        fen: str | None = None,
    ) -> None:
        self._logbook, self._mini, self._chance = logbook, mini, random.Random(seed)
        self._name, self._fen = mini.id if mini else FULL_GAME, fen or (mini.fen if mini else chess.STARTING_FEN)
        remembered, table = thawed(logbook.game(self._name), special_moves=mini is None)
        self._lay_out(setup or remembered, None if setup else table)
        self._begun = setup is not None or table is not None

    def _lay_out(self, setup: Setup, table: Table | None = None) -> None:
        table = table or Table(chess.Board(self._fen), special_moves=self._mini is None)
        self._match = Match(setup, table, self._mini)
        self._begun = self._flipped = False
        self._hold: Hold = None
        self._remark: Feedback | None = None

    def start(self) -> View:
        return self._view([self._match.table.scene()._replace(cut=True)])

    def act(self, action: Action) -> View:
        match = self._match
        if isinstance(action, Choose):
            return self._choose(action.choice)
        if not self._begun:
            return self._view()
        live = is_live(match, self._hold)
        movable = live and not match.is_computers_turn
        if isinstance(action, GoTo):
            match.table.browse(action.step)
        elif action is Command.UNDO and match.can_undo:
            match.undo()
            self._hold = self._remark = None
            self._keep()
        elif action is Command.PROCEED and live and not movable:
            return self._reply()
        elif action is Command.CLAIM and movable and match.can_claim:
            return self._claim()
        elif isinstance(action, Try) and movable:
            return self._try(match.meant(action.move))
        elif isinstance(action, Tap) and movable:
            return self._view(*match.table.touched(action.square))
        return self._view()

    def _keep(self) -> None:
        match = self._match
        unfinished = match.board.move_stack and match.ending is None
        self._logbook.keep_game(self._name, frozen(match.setup, match.table if unfinished else None))

    def _try(self, move: chess.Move) -> View:
        match = self._match
        if refused := rebuff(match.board, move, special_moves=self._mini is None):
            assert refused.mistake.rule is not None
            attempt = Attempt(refused.mistake.rule, self._name, Result.LEFT, mistakes=(refused.mistake,))
            self._logbook.record(attempt._replace(fits=(refused.idea.id,) if refused.idea else ()))
            return self._view([refused.scene(still(match.board))], refused.feedback())
        self._hold = coach.caution(match.board, move) if match.is_coached else None
        return self._view(self._play(move), news(match, self._remark))

    def _reply(self) -> View:
        move, earlier = self._match.reply(self._chance), self._remark
        if move is None:
            return self._claim()
        # What the coach said of the learner's move is still being read.
        return self._view(self._play(move), news(self._match, self._remark) or (earlier and earlier.left_standing()))

    def _play(self, move: chess.Move) -> tuple[Scene, ...]:
        match = self._match
        scenes = played(match.board, [move])
        self._remark = coach.remark(match.board, move) if match.is_coached else None
        match.table.push(move)
        self._keep()
        return scenes

    def _claim(self) -> View:
        self._match.claim()
        self._keep()
        return self._view()

    def _choose(self, choice: str) -> View:
        match, asked, feedback = self._match, self._hold, None
        if not self._begun or choice.startswith("coach-"):
            match.setup, self._begun = match.setup.changed(choice), self._begun or choice == "begin"
            self._keep()
            return self._view()
        self._hold, going_on = None, match.ending is None
        if match.table.is_browsing and choice == "resume":
            self._hold = asked
        match.table.browse(len(match.board.move_stack))
        if choice == "new":
            # The game that is left stays kept until another is chosen, in case this was a slip.
            self._lay_out(match.setup)
            return self._view()
        if choice == "more" and asked is not Asking.MENU:
            self._hold = Asking.MENU
        elif choice == "flip":
            self._flipped = not self._flipped
        elif choice == "save":
            feedback = self._save()
        elif choice == "resign" and going_on:
            match.resign()
        elif choice == "draw" and going_on and not match.can_agree:
            text = msg("A draw may be agreed only after each side has made a move.")
            feedback = Feedback(Tone.NOTE, msg("No draw yet"), (text,), rule="etiquette")
        elif choice == "draw" and going_on and match.setup.computer is None:
            self._hold = Asking.DRAW
        elif going_on and (choice == "draw" or (choice == "yes" and asked is Asking.DRAW)) and not match.agree_draw():
            text = msg("The computer wants to play on. A draw by agreement needs both sides.")
            feedback = Feedback(Tone.NOTE, msg("Offer declined"), (text,))
        if feedback is not None:
            # The computer may be about to move, and that must not wipe the answer.
            self._remark = feedback
        self._keep()
        return self._view(feedback=feedback)

    def _save(self) -> Feedback:
        match = self._match
        computer = None if match.setup.computer is None else (match.setup.computer, match.setup.level)
        try:
            where = self._logbook.save_pgn(results.as_pgn(match.board, match.ending, computer, date.today()))
        except InputError as error:
            return Feedback(Tone.MISS, msg("Not saved"), (error.text,))
        return Feedback(Tone.NOTE, msg("Saved"), (msg("The game is in {file}.", file=where),))

    def _view(self, scenes: Sequence[Scene] = (), feedback: Feedback | None = None) -> View:
        match = self._match
        view = playing(match, self._hold, tuple(scenes), feedback) if self._begun else choosing(match)
        facing = (match.setup.side != "black") != self._flipped
        return view._replace(title=self._mini.title if self._mini else TITLE, facing=facing)
