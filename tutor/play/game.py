"""A game or a mini-game as an activity, against the computer or between two people."""

import random
from collections.abc import Sequence
from datetime import date

import chess

from tutor.course.activity import Action, Activity, Choose, Command, Feedback, GoTo, Scene, Tap, Tone, Try, View
from tutor.course.attempt import Attempt, Result
from tutor.course.logbook import FULL_GAME, Logbook
from tutor.course.rebuffs import rebuff
from tutor.course.scenes import marked, played, still
from tutor.play import coach, results
from tutor.play.characters import CHARACTERS
from tutor.play.credit import Credit
from tutor.play.game_view import (
    Asking,
    Hold,
    aim,
    between_two,
    choosing,
    has_met,
    is_live,
    news,
    playing,
    reads_notation,
)
from tutor.play.hints import Advice, advise
from tutor.play.match import Match
from tutor.play.minigames import MiniGame
from tutor.play.setup import Setup, thawed
from tutor.play.sides import Sides
from tutor.play.table import NOT_IN_A_GAME, Table
from tutor.rules.marks import Shape, each
from tutor.text import InputError, msg

TITLE = msg("A game of chess")
_AT_STAKE = msg("A win counts if you find half the moves without arrows.")


class Game(Activity):
    """Resumes the unfinished game of its kind, unless a ``setup`` is given with which to begin at once.

    With neither, or without ``resumes``, it first asks how the game is to be played.
    """

    has_players = True

    def __init__(
        self,
        logbook: Logbook,
        seed: int,
        mini: MiniGame | None = None,
        setup: Setup | None = None,
        fen: str | None = None,
        *,
        resumes: bool = True,
    ) -> None:
        self._logbook, self._mini, self._chance = logbook, mini, random.Random(seed)
        self.sides = Sides(logbook)
        self._name, self._fen = mini.id if mini else FULL_GAME, fen or (mini.fen if mini else chess.STARTING_FEN)
        remembered, table = thawed(logbook.game(self._name), special_moves=mini is None)
        table = table if resumes and setup is None else None
        self._lay_out(setup or remembered, table)
        self._begun = setup is not None or table is not None
        if fen is not None and self._match.ending is not None:  # Such a position leaves nothing to play again.
            self._fen = chess.STARTING_FEN

    def _lay_out(self, setup: Setup, table: Table | None = None) -> None:
        kept = table and self._logbook.game(self._name)
        table = table or Table(chess.Board(self._fen), special_moves=self._mini is None)
        self._match = Match(setup, table, self._mini)
        self._credit = Credit(self.sides, self._match, kept)
        self._begun = self._flipped = self._has_cheered = False
        self._hold: Hold = None
        self._remark: Feedback | None = None
        self._advice: Advice | None = None
        self._rung = 0
        self._warned_of: Advice | None = None
        """The one advice of the game that says what arrows cost."""
        self._asked: set[chess.Square] = set()
        """Where the coach has pointed out a free piece or a pawn. It does so once while that piece stays there."""

    @property
    def lacks_players(self) -> bool:
        """Whether it is under way between two people who have not said who they are."""
        setup = self._match.setup
        return self._begun and setup.computer is None and not setup.white and self._match.ending is None

    def seat(self, white: str, black: str) -> None:
        self._match.setup = self._match.setup._replace(white=white, black=black)
        if self._match.board.move_stack:  # Else it has not yet taken the place of the unfinished game.
            self._credit.keep()

    def start(self) -> View:
        return self._view([self._match.table.scene()._replace(cut=True)], aim(self._match, self._logbook))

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
            self._hold = self._remark = self._advice = None
            self._credit.keep()
        elif action is Command.HINT and movable:
            return self._hint()
        elif action is Command.PROCEED and live and not movable:
            return self._reply()
        elif action is Command.CLAIM and movable and match.can_claim:
            return self._claim()
        elif isinstance(action, Try) and movable:
            return self._try(match.meant(action.move))
        elif isinstance(action, Tap) and movable:
            return self._view(*match.table.touched(action.square))
        return self._view()

    def leave(self) -> None:
        self._credit.close()

    def _hint(self) -> View:
        if self._advice is None:
            self._advice, self._rung = advise(self._match.board, self._mini), 0
        move, rungs = self._advice
        self._rung = min(self._rung + 1, len(rungs))
        if move is not None and self._rung == len(rungs):
            self._credit.show(move)
        # From the rung before the arrow, while the learner can still do without it.
        if move is not None and self._rung >= len(rungs) - 1 and self._warned_of is None and self._credit.is_at_stake:
            self._warned_of = self._advice
        sentence, marks = rungs[self._rung - 1]
        hint = Feedback(
            Tone.HINT, msg("Hint"), (sentence,), help=_AT_STAKE if self._warned_of is self._advice else None
        )
        return self._view([marked(self._match.table.scene(), marks)], hint)

    def _try(self, move: chess.Move) -> View:
        match = self._match
        if refused := rebuff(match.board, move, special_moves=self._mini is None):
            assert refused.mistake.rule is not None
            attempt = Attempt(refused.mistake.rule, self._name, Result.LEFT, mistakes=(refused.mistake,))
            if (maker := self.sides.player(match.setup, match.board.turn).logbook) is not None:
                maker.record(attempt._replace(fits=(refused.idea.id,) if refused.idea else ()))
            return self._view([refused.scene(still(match.board))], refused.feedback())
        praise = None
        if match.setup.coach:
            self._hold = objection = coach.objection(match.board, move, self._mini, self._asked)
            if objection is None:
                praise = (coach.mini_praise if self._mini else coach.praise)(match.board, move)
            elif objection.gift is not None:
                self._asked.add(objection.gift)
        with self._logbook.together():
            self._credit.note(move)
            scenes = self._play(move, praise)
        return self._view(scenes, news(match, self._remark))

    def _reply(self) -> View:
        move, earlier = self._match.reply(self._chance), self._remark
        if move is None:
            return self._claim()
        # What the coach said of the learner's move is still being read.
        return self._view(self._play(move), news(self._match, self._remark) or (earlier and earlier.left_standing()))

    def _play(self, move: chess.Move, praise: Feedback | None = None) -> list[Scene]:
        match, mini = self._match, self._mini
        (scene,) = played(match.board, [move])
        named = coach.remark(match.board, move) if match.setup.coach and mini is None else None
        if named and match.board.is_castling(move):
            scene = marked(scene, each(Shape.CIRCLE, (move.from_square + move.to_square) // 2))
        self._remark = named or praise
        self._advice = None
        self._asked -= {move.from_square, move.to_square}
        match.table.push(move)
        self._credit.keep()
        watches = match.setup.coach and not match.is_computers_turn and is_live(match, self._hold)
        if watches and mini and (warning := coach.pawn_warning(match.board, mini)) and warning[1] not in self._asked:
            self._remark, pawn = warning
            self._asked.add(pawn)
            scene = marked(scene, each(Shape.CIRCLE, pawn))
        return [scene]

    def _claim(self) -> View:
        self._match.claim()
        self._credit.keep()
        return self._view()

    def _choose(self, choice: str) -> View:
        match, asked, feedback = self._match, self._hold, None
        if not self._begun or choice.startswith(("coach-", "moves-")):
            if not self._begun:  # A new game may have other players.
                match.setup = match.setup._replace(white="", black="")
            match.setup, self._begun = match.setup.changed(choice), self._begun or choice == "begin"
            self._credit.keep()
            return self._view()
        self._hold, going_on = None, match.ending is None
        if match.table.is_browsing and choice == "resume":
            self._hold = asked
        match.table.browse(len(match.board.move_stack))
        if choice == "rematch" and not going_on:
            self._credit.close()
            self._lay_out(match.setup)
            self._begun = True
            return self.start()
        if choice == "new":
            # The game that is left stays kept until another is chosen, in case this was a slip.
            self._credit.close()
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
            why = CHARACTERS[match.setup.level].plays_on, msg("A draw by agreement needs both sides.")
            feedback = Feedback(Tone.NOTE, msg("Offer declined"), why)
        if feedback is not None:
            # The computer may be about to move, and that must not wipe the answer.
            self._remark = feedback
        self._credit.keep()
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
        setup, character = match.setup, match.setup.character
        view = playing(match, self._credit, self._hold, tuple(scenes), feedback) if self._begun else choosing(match)
        if self._begun and character is None:
            view = between_two(view, match, self.sides, self._hold)
        if view.feedback is not None and view.feedback.tone is Tone.SUCCESS and self._has_cheered and match.is_won:
            view = view._replace(feedback=view.feedback.left_standing())
        self._has_cheered = match.is_won
        if self._hold is Asking.MENU and self._mini is None and not has_met(self._logbook, "notation"):
            view = view._replace(switches=(*view.switches, setup.notation_switch()))
        lists_moves = reads_notation(self._logbook, setup)
        self.lacks = NOT_IN_A_GAME if lists_moves else NOT_IN_A_GAME | {Command.NEXT}
        return view._replace(
            title=self._mini.title if self._mini else character.against if character else TITLE,
            facing=(setup.side != "black") != self._flipped,
            figure=character and character.figure,
            score=view.score if lists_moves else None,
        )
