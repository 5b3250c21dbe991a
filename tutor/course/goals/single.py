"""Goals of one move that are about check: giving it, leaving it, and stalemate."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakKeyDictionary

import chess

from tutor.course.goals.base import MoveGoal, Outcome, Ruling, State, missed, need_kings, stalemated
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.rules.checks import Answer, answer_of, describe_answer, describe_check
from tutor.rules.describe import describe_move
from tutor.rules.endings import Explanation, explain_stalemate
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.pieces import in_the_way, open_board_reach
from tutor.rules.positions import after
from tutor.text import Side, Text, msg, noun, squares

_IS_MATE = msg("That is checkmate.")
SEE_THE_COST = msg("That is legal, but see what it costs.")
_FOUND: WeakKeyDictionary[Step, dict[MoveGoal, chess.Move | None]] = WeakKeyDictionary()


def plainest_first(step: Step) -> list[chess.Move]:
    """The step's moves in the order in which a hint should prefer them: captures, then moves towards the centre."""

    def order(move: chess.Move) -> tuple[int, bool, float]:
        off_centre = abs(chess.square_file(move.to_square) - 3.5) + abs(chess.square_rank(move.to_square) - 3.5)
        is_king = step.board.piece_type_at(move.from_square) == chess.KING
        return -material.taken(step.board, move), is_king, off_centre

    return sorted(step.moves(step.board), key=order)


class OneMoveGoal(MoveGoal):
    @abstractmethod
    def rule(self, step: Step, move: chess.Move) -> Ruling:
        """Met or missed."""

    def judge(self, step: Step, state: State, move: chess.Move) -> Ruling:
        return stalemated(after(state.board, move)) or self.rule(step, move)

    def best(self, step: Step, state: State) -> Iterator[chess.Move]:
        return (move for move in plainest_first(step) if self.judge(step, state, move).outcome is Outcome.MET)

    def first_best(self, step: Step, state: State) -> chess.Move | None:
        """Opening the step finds it, so that a hint need not search again."""
        found = _FOUND.setdefault(step, {})
        if self not in found:
            found[self] = super().first_best(step, state)
        return found[self]

    def best_line(self, step: Step, state: State) -> list[chess.Move]:
        """The replies that follow the move only illustrate it."""
        return [] if (move := self.first_best(step, state)) is None else [move]

    def distance(self, step: Step, state: State) -> int | None:
        return None if self.first_best(step, state) is None else 1


def why_no_check(board: chess.Board, moved: chess.Square) -> Explanation:
    """Why the piece that has just reached ``moved`` does not attack the enemy king."""
    king, piece = board.king(board.turn), noun(board, moved)
    assert king is not None
    if piece.piece.piece_type == chess.KING:
        return Explanation((msg("No piece attacks the enemy king, and your king can never do it himself."),))
    if king in open_board_reach(piece.piece, moved):
        blocker = in_the_way(board, moved, king)[0]
        text = msg(
            "{blocker.The} on {blocker.square} stands between {piece.your} and the king, so there is no check.",
            blocker=noun(board, blocker),
            piece=piece,
        )
        return Explanation((text,), each(Shape.RING, blocker))
    text = msg(
        "From {piece.square}, {piece.your} does not attack the king on {square}, so there is no check.",
        piece=piece,
        square=squares(king),
    )
    return Explanation((text,), each(Shape.DOT, *board.attacks(moved) - board.occupied) + each(Shape.CIRCLE, king))


def told(board: chess.Board, line: tuple[chess.Move, ...]) -> tuple[tuple[Text, ...], tuple[chess.Move, ...]]:
    """The start of a line, as much as a beginner can follow, with a sentence for each move."""
    sentences, shown = [], tuple(takewhile(bool, line[:3]))
    for move in shown:
        sentences.append(describe_move(board, move))
        board = after(board, move)
    if shown and board.is_checkmate():
        sentences.append(_IS_MATE)
    return tuple(sentences), shown


def loses(board: chess.Board, move: chess.Move, exchange: material.Exchange, opening: Text) -> Ruling:
    """The miss of a move that gives material away, with the replies that show it."""
    sentences, replies = told(after(board, move), exchange.line)
    marks = tuple(Mark(Shape.ATTACK, reply.to_square, reply.from_square) for reply in replies[-1:])
    return missed("loses-material", opening, *sentences, replies=replies, marks=marks)


@dataclass(frozen=True)
class Check(OneMoveGoal):
    name = "check"
    safe: bool = False

    def prompt(self, step: Step) -> Text:
        return msg("Give **check** without losing a piece.") if self.safe else msg("Give **check**.")

    def idea(self, step: Step) -> Text:
        if self.safe:
            return msg("Look for a square from which you attack the king, and where your piece cannot be taken.")
        return msg("Look for a move after which one of your pieces attacks the enemy king.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step, own=False)

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        played = after(board, move)
        if not played.is_check():
            sentences, marks = why_no_check(played, move.to_square)
            return missed("no-check", *sentences, marks=marks)
        if self.safe and (exchange := material.after_move(board, move)).gain < 0:
            return loses(board, move, exchange, msg("That is check, but it costs you too much."))
        return Ruling(Outcome.MET, (describe_check(played),), title=msg("Check!"))


_WANTED = {
    Answer.FLEE: msg("That answers the check too, but here the king is to flee."),
    Answer.BLOCK: msg("That answers the check too, but here you are to block it with a piece."),
    Answer.CAPTURE: msg("That answers the check too, but here you are to capture the attacker."),
}


@dataclass(frozen=True)
class Escape(OneMoveGoal):
    name = "escape"
    by: Answer | None = None

    def prompt(self, step: Step) -> Text:
        return {
            None: msg("Your king is in check. **Get out of check**."),
            Answer.FLEE: msg("Get out of check by **moving the king away**."),
            Answer.BLOCK: msg("Get out of check by **blocking** it."),
            Answer.CAPTURE: msg("Get out of check by **capturing** the attacker."),
        }[self.by]

    def idea(self, step: Step) -> Text:
        return {
            None: msg("Find the attacker. Then try the three answers: flee, block or capture."),
            Answer.FLEE: msg("Look for a square next to your king that no enemy piece attacks."),
            Answer.BLOCK: msg("Look at the squares between the attacker and your king. Which piece reaches one?"),
            Answer.CAPTURE: msg("Find the piece that gives check. Which of your pieces can take it?"),
        }[self.by]

    def flaws(self, step: Step) -> Iterator[Text]:
        if not step.board.is_check():
            yield msg("The learner is not in check, so there is nothing to escape. Add a check, or change turn.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if self.by is not None and answer_of(board, move) is not self.by:
            return missed("other-answer", describe_answer(board, move), _WANTED[self.by])
        return Ruling(Outcome.MET, (describe_answer(board, move),))


@dataclass(frozen=True)
class Stalemate(OneMoveGoal):
    name = "stalemate"

    def prompt(self, step: Step) -> Text:
        return msg("Find a move that gives **stalemate**.")

    def idea(self, step: Step) -> Text:
        return msg("Take away every move that the other side has left, without giving check.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step)

    def judge(self, step: Step, state: State, move: chess.Move) -> Ruling:
        return self.rule(step, move)

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        played = after(board, move)
        if played.is_check():
            opening = _IS_MATE if played.is_checkmate() else describe_check(played)
            return missed("gave-check", opening, msg("In a stalemate the king is not in check."))
        reply = next(played.generate_legal_moves(), None)
        if reply is None:
            return Ruling(Outcome.MET, explain_stalemate(played).sentences, title=msg("Stalemate!"))
        opening = msg("{side.The} still has a legal move.", side=Side(played.turn))
        return missed("move-left", opening, describe_move(played, reply), replies=(reply,))
