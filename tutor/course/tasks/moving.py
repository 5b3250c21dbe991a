"""An exercise that is answered by moving pieces."""

from collections.abc import Sequence
from contextlib import suppress

import chess

from tutor.course.activity import Action, Answer, Command, Feedback, Mode, Pause, Scene, Tap, Tone, Try, View
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, advance
from tutor.course.lasting import lasting
from tutor.course.lesson import LATER, Step
from tutor.course.rebuffs import Rebuff, rebuff
from tutor.course.scenes import marked, played, still
from tutor.course.solver.budget import LimitReachedError
from tutor.course.tasks.base import NOT_QUITE, TAKE_NOTE, Exercise, Hint
from tutor.course.touch_move import why_bound
from tutor.rules.briefs import brief_touch
from tutor.rules.castling import one_spelling
from tutor.rules.marks import Mark, Shape, check_marks, each, path
from tutor.rules.pawns import reaches_last_rank
from tutor.rules.reasons import Reason
from tutor.text import Noun, Text, Words, kind, msg, nmsg, noun

_TOO_BIG = msg("This position is too large for me to work out, so try another move.")
_STEP_BACK = msg("Undo your last move, and look for another way.")


def _pace(moves: int, par: int) -> Text:
    if moves < par:
        return nmsg("You can do it in one move.", "You can do it in {n} moves.", par)
    return nmsg("The shortest way takes one move.", "The shortest way takes {n} moves.", par)


class MoveTask(Exercise[MoveGoal, tuple[TaskState, Outcome]]):
    def __init__(self, step: Step, goal: MoveGoal) -> None:
        super().__init__(step, goal)
        self._start = goal.start(step)
        self._tried: chess.Square | None = None
        """Where the piece stands that the learner has just tried in vain."""
        self.par: int | None = None
        with suppress(LimitReachedError):
            self.par = goal.distance(step, self._start)

    @property
    def _state(self) -> TaskState:
        return self._given[-1][0] if self._given else self._start

    @property
    def _is_dead_end(self) -> bool:
        return any(outcome is Outcome.DEAD_END for _, outcome in self._given)

    def solution(self) -> list[Action]:
        return [Try(move) for move in self.goal.best_line(self.step, self._state)[::2]]

    def _scene(self) -> Scene:
        board, stars, moves = self._state
        check = () if self.step.silent and not moves else check_marks(board)
        return still(board, check + self._marks(), stars, self.step.display)

    def _marks(self) -> tuple[Mark, ...]:
        """The step's own, as far as they are still true and still to be followed."""
        if not self._given or not self.step.marks:
            return self.step.marks
        followed = set(map(path, self.moves_so_far()))
        marks = lasting(self.step.marks, self.step.board.piece_map(), self._state.board.piece_map())
        return () if self.solved else tuple(mark for mark in marks if mark not in followed)

    def _fill(self, view: View) -> View:
        board, _, moves = self._state
        if self.goal.counts_moves and self.par is not None:
            # One move needs no counting, and at the end the guide says whether there is a shorter way.
            if not self.solved and (moves or self.par > 1):
                view = view._replace(pace=(moves, self.par), status=_pace(moves, self.par))
        elif self.step.board.occupied_co[not self.step.learner]:
            side = msg("You play White") if self.step.learner == chess.WHITE else msg("You play Black")
            view = view._replace(status=side)
        if self.solved:
            longer = {Command.SHOW_BEST} if self._extra_moves() > 0 else set()
            return view._replace(offers=view.offers | longer)
        return view._replace(
            mode=Mode.MOVE,
            movers=frozenset(chess.SquareSet(self.step.movers(board))),
            legal=tuple(self.step.moves(board)),
            dots=self.step.dots,
            suggested=Command.UNDO if self._is_dead_end else None,
        )

    def _extra_moves(self) -> int:
        return 0 if self.par is None else self._state.moves - self.par

    def _command(self, command: Command) -> View | None:
        if command is not Command.SHOW_BEST or not self.solved or self.par is None:
            return super()._command(command)
        start = self._start
        line = self.goal.best_line(self.step, start)
        route = tuple(path(move) for move in line[::2])
        first = still(start.board, stars=start.stars)._replace(cut=True, pause=Pause.BEAT)
        scenes = played(start.board, line, start.stars)
        if self.goal.solo:
            scenes = tuple(marked(scene, route[:count]) for count, scene in enumerate(scenes, 1))
        text = nmsg("This way takes one move.", "This way takes {n} moves.", self.par)
        return self._view((first, *scenes), Feedback(Tone.HINT, msg("A shortest way"), (text,)))

    def _answer(self, answer: Answer) -> View | None:
        if isinstance(answer, Tap):
            return self._touch(answer.square)
        if not isinstance(answer, Try):
            return None
        step, state = self.step, self._state
        board = state.board
        move = one_spelling(board, answer.move) if step.special_moves else answer.move
        if board.color_at(move.from_square) == step.learner and (view := self._touch(move.from_square)):
            return view
        self._tried = move.from_square
        if refused := self._rebuff(board, move):
            if not step.dots:
                refused = refused._replace(marks=tuple(it for it in refused.marks if it.shape is not Shape.DOT))
            words = self._fault(Try(move), refused.mistake, costs=self._asks_legality(move))
            self._suspect([refused.idea])
            return self._view([refused.scene(self._scene())], refused.feedback(*words))
        if move not in step.moves(board):
            text = msg("Here the pawn need not reach the edge: that comes in a later lesson.")
            return self._note(text if reaches_last_rank(board, move) else LATER, (), move)
        try:
            return self._play(move, self.goal.judge(step, state, move))
        except LimitReachedError:
            return self._note(_TOO_BIG, (), move)

    def _rebuff(self, board: chess.Board, move: chess.Move) -> Rebuff | None:
        step = self.step
        refused = rebuff(board, move, special_moves=step.special_moves)
        if refused and (step.special_moves or refused.mistake.reason is not Reason.PROMOTION_PIECE):
            return refused
        if step.touched is None or not (bound := step.obligations(board)) or move in bound:
            return None
        marks, mistake = each(Shape.RING, step.touched), Mistake(Miss.TOUCH_MOVE, "etiquette")
        return Rebuff(move, (why_bound(board, step.touched),), check_marks(board) + marks, mistake)

    def moves_so_far(self) -> list[chess.Move]:
        return self._state.board.move_stack[len(self.step.board.move_stack) :]

    def _touch(self, square: chess.Square) -> View | None:
        """Says why the piece on ``square`` cannot be picked up, if it cannot."""
        board = self._state.board
        movers = chess.SquareSet(self.step.movers(board))
        if board.color_at(square) != board.turn:
            return self._note(brief_touch(board, square), self._pickable())
        if self.step.piece is None or square in movers:
            return None
        text = nmsg(
            "In this exercise only {mover.the} moves.",
            "In this exercise only {mover.coloured_plural} move.",
            len(movers),
            mover=Noun(chess.Piece(self.step.piece, self.step.learner)),
        )
        return self._note(text, self._pickable())

    def _pickable(self) -> tuple[Mark, ...]:
        """The pieces that have a move. With no dots, telling them from the others may be the very exercise."""
        board = self._state.board
        able = chess.SquareSet(move.from_square for move in self.step.moves(board))
        return each(Shape.TOUCH, *able) if self.step.dots or able == self.step.movers(board) else ()

    def _note(self, text: Text, marks: tuple[Mark, ...], refused: chess.Move | None = None) -> View:
        scene = marked(self._scene(), marks)._replace(refused=refused)
        return self._view([scene], Feedback(Tone.NOTE, TAKE_NOTE, (text,)))

    def _play(self, move: chess.Move, ruling: Ruling) -> View:
        state, before = self._state, self._scene()
        *scenes, last = played(state.board, (move, *ruling.replies), state.stars, self.step.display)
        scenes.append(marked(last, ruling.marks))
        words: tuple[Words, ...] = ()
        if ruling.mistake is not None and not self._is_dead_end:
            words = self._fault(Try(move), ruling.mistake)
        if ruling.outcome is Outcome.MISSED:
            scenes[-1] = scenes[-1]._replace(pause=Pause.STUDY)
            feedback = Feedback(Tone.MISS, ruling.title or NOT_QUITE, (*words, *ruling.sentences))
            # What the sentence points at stays when the move is taken back, if it has not moved.
            spots = (it for it in ruling.marks if it.shape in (Shape.CIRCLE, Shape.LIT, Shape.RING))
            kept = tuple(it for it in spots if before.pieces.get(it.square) == last.pieces.get(it.square))
            return self._view([*scenes, marked(before, kept)], feedback)
        self._given.append((advance(state, move, ruling), ruling.outcome))
        self._rung, self._tried = 0, None
        if ruling.outcome is Outcome.MET:
            return self._view(scenes, self._finish(ruling))
        scenes = [marked(scene, self._marks()) for scene in scenes]
        if ruling.outcome is Outcome.DEAD_END:
            sentences = (*words, *ruling.sentences)
            return self._view(
                scenes, Feedback(Tone.MISS, msg("Dead end"), sentences, help=msg("Undo, or start again."))
            )
        onward = Feedback(Tone.NOTE, msg("Good. Go on!"), ruling.sentences) if ruling.sentences else None
        return self._view(scenes, onward)

    def _finish(self, ruling: Ruling) -> Feedback:
        extra, moves = self._extra_moves(), self._state.moves
        won = self._win(ruling.sentences, ruling.title, extra // self.goal.leniency)
        if extra > 0 and self.par is not None:
            longer = msg("You took {moves} moves, and it can be done in {par}.", moves=moves, par=self.par)
            # Where it has cost a star, it comes before any praise for the route.
            costs = extra >= self.goal.leniency
            return won._replace(sentences=(longer, *won.sentences) if costs else (*won.sentences, longer))
        if self.goal.counts_moves and self.par is not None and not won.sentences:
            return won._replace(sentences=(msg("You found the shortest way."),))
        return won

    def _hints(self) -> Sequence[Hint]:
        state = self._state
        if self._is_dead_end:
            return [Hint(_STEP_BACK)]
        if self._rung == 0:
            return [self._idea()]
        try:
            move = self.goal.first_best(self.step, state)
        except LimitReachedError:
            return [Hint(_TOO_BIG)]
        if move is None:
            return [Hint(_STEP_BACK)]
        piece = noun(state.board, move.from_square)
        if move.promotion is None:
            text = msg("Move {piece.your} along the arrow.", piece=piece)
        else:
            text = msg("Move the pawn along the arrow, and choose {piece.a}.", piece=kind(move.promotion))
        which = Hint(msg("Try {piece.your}.", piece=piece), each(Shape.TOUCH, move.from_square))
        is_known = self.step.movers(state.board).bit_count() == 1 or move.from_square == self._tried
        return [self._idea(), *([] if is_known else [which]), Hint(text, (path(move),))]

    def _right_answer(self) -> Hint:
        if isinstance(action := self.example(), Try):
            return Hint(msg("The arrow shows a right move."), (path(action.move),))
        return Hint(msg("There is no way on from here."))

    def _asks_legality(self, move: chess.Move) -> bool:
        """Elsewhere an illegal attempt is how a rule is found out, and is free."""
        board = self._state.board
        is_kings_walk = self.goal.solo and board.piece_type_at(move.from_square) == chess.KING
        return self.goal.asks_legality or self.step.touched is not None or board.is_check() or is_kings_walk
