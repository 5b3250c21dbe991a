"""Goals for a piece that has the board to itself: stars and capture-all."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import field
from functools import lru_cache

import chess

from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, advance, missed
from tutor.course.lesson import Step
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import taken
from tutor.course.solver.routes import RouteSolver, takers
from tutor.rules.briefs import brief_loss
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.pieces import own_rank
from tutor.rules.positions import after
from tutor.text import Text, msg, nmsg, squares


@lru_cache(maxsize=2)
def _solver(step: Step, safe: bool) -> RouteSolver:
    return RouteSolver(step.moves, step.movers, safe=safe)


class SoloGoal(MoveGoal):
    solo = counts_moves = True
    safe: bool = field(default=False, kw_only=True)

    @abstractmethod
    def targets(self, state: TaskState) -> chess.Bitboard:
        """The squares on which the learner still has to land."""

    def flaws(self, step: Step) -> Iterator[Text]:
        if step.board.king(not step.learner) is not None:
            yield msg(
                "In the goal {goal} the opponent does not move, and has no king. Remove that king.", goal=self.name
            )

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        board = after(state.board, move)
        if self.safe and (captures := takers(board)):
            capture = max(captures, key=lambda capture: (capture.to_square == move.to_square, taken(board, capture)))
            marks = (Mark(Shape.ATTACK, capture.to_square, capture.from_square),)
            return missed(Miss.LEFT_UNDER_ATTACK, brief_loss(board, capture), replies=(capture,), marks=marks)
        onward = Ruling(Outcome.ONWARD, replies=(chess.Move.null(),))
        state = advance(state, move, onward)
        if not self.targets(state):
            return onward._replace(outcome=Outcome.MET)
        try:
            if self.distance(step, state) is not None:
                return onward
            text, lost = self._why_dead(step, state, move)
        except LimitReachedError:
            return onward
        return Ruling(
            Outcome.DEAD_END, (text,), onward.replies, each(Shape.RING, *lost), mistake=Mistake(Miss.DEAD_END)
        )

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        yield from _solver(step, self.safe).best(state.board, self.targets(state))

    def distance(self, step: Step, state: TaskState) -> int | None:
        return _solver(step, self.safe).distance(state.board, self.targets(state))

    def unreachable(self, step: Step) -> Text:
        lost = self._out_of_reach(step, self.start(step))
        if not lost:
            return msg("No one route takes in every target. Remove a target or move it.")
        movers = step.movers(step.board)
        colour = chess.BB_LIGHT_SQUARES if chess.BB_SQUARES[lost[0]] & chess.BB_LIGHT_SQUARES else chess.BB_DARK_SQUARES
        if movers and not movers & ~step.board.bishops and not movers & colour:
            return msg(
                "This bishop can never reach {square}, a square of the other colour. Move the bishop or the target.",
                square=squares(lost[0]),
            )
        return msg("No piece can ever reach {squares}. Move the target or clear a way to it.", squares=squares(*lost))

    def _out_of_reach(self, step: Step, state: TaskState) -> list[chess.Square]:
        solver = _solver(step, self.safe)
        targets = chess.SquareSet(self.targets(state))
        return [square for square in targets if solver.distance(state.board, chess.BB_SQUARES[square]) is None]

    def _why_dead(self, step: Step, state: TaskState, move: chess.Move) -> tuple[Text, list[chess.Square]]:
        lost = self._out_of_reach(step, state)
        if not lost:
            text = msg("From here, no route takes in everything that is left.")
            return text, list(chess.SquareSet(self.targets(state)))
        passed = all(own_rank(step.learner, square) <= own_rank(step.learner, move.to_square) for square in lost)
        if passed and state.board.piece_type_at(move.to_square) == chess.PAWN:
            return msg("A pawn never goes back, so it cannot reach what it has left behind."), lost
        if state.stars:
            star = nmsg("From here you cannot reach that star.", "From here you cannot reach those stars.", len(lost))
            return star, lost
        piece = nmsg(
            "From here you cannot capture that piece.", "From here you cannot capture those pieces.", len(lost)
        )
        return piece, lost


class Stars(SoloGoal):
    name = "stars"
    stars: frozenset[chess.Square]

    def start(self, step: Step) -> TaskState:
        return TaskState(step.board, self.stars)

    def targets(self, state: TaskState) -> chess.Bitboard:
        return chess.SquareSet(state.stars).mask

    def prompt(self, step: Step) -> Text:
        if self.safe:
            return nmsg(
                "Collect the **star**, and never stop on an attacked square.",
                "Collect all the **stars**, and never stop on an attacked square.",
                len(self.stars),
            )
        return nmsg("Collect the **star**.", "Collect all the **stars**.", len(self.stars))

    def idea(self, step: Step) -> Text:
        board = step.board
        if self.safe and not step.movers(board) & (board.rooks | board.bishops | board.queens):
            return msg("Look at which squares the other side attacks.")
        if self.safe:
            return msg("You may pass over an attacked square, but not stop on it.")
        return msg("Look where you can go, and find the way to a star.")

    def flaws(self, step: Step) -> Iterator[Text]:
        yield from super().flaws(step)
        if covered := chess.SquareSet(self.stars) & step.board.occupied_co[step.learner]:
            yield msg(
                "One of the learner's pieces hides the star on {squares}. Move the star.", squares=squares(*covered)
            )


class CaptureAll(SoloGoal):
    name = "capture-all"

    def targets(self, state: TaskState) -> chess.Bitboard:
        return state.board.occupied_co[not state.board.turn]

    def prompt(self, step: Step) -> Text:
        if self.safe:
            return msg("**Capture** every enemy piece, and never stop on an attacked square.")
        return msg("**Capture** every enemy piece.")

    def idea(self, step: Step) -> Text:
        if self.safe:
            return msg("Go first for a piece that nothing defends.")
        return msg("Look for an order in which each capture leads to the next.")

    def flaws(self, step: Step) -> Iterator[Text]:
        yield from super().flaws(step)
        if not self.targets(self.start(step)):
            yield msg("There is nothing to capture, so the goal is already met. Add an enemy piece.")
