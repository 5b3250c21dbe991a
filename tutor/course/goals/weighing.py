"""What the goals of one move share, and how those about material weigh their moves."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple
from weakref import WeakKeyDictionary

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, missed, stalemated
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.mates import checks
from tutor.course.solver.node import SearchNode
from tutor.course.solver.races import lets_a_pawn_run
from tutor.course.solver.sequences import PLIES, Foresight, QuickForesight
from tutor.rules.briefs import brief_loss
from tutor.rules.checks import describe_check
from tutor.rules.describe import describe_move
from tutor.rules.marks import Mark, Shape
from tutor.rules.pieces import forward, own_rank
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, noun, squares

IS_MATE = msg("That is checkmate.")
_AS_ASKED = msg("That is the idea of this exercise.")
_THE_CATCH = msg("In a game, though, the other side would have a strong answer.")
_FEWEST_TOLD = 3
_CALM_NODES, _CALM_NODES_PER_QUEEN = 800, 700
"""The most that the longer look at one answer of a generated puzzle may take."""
PUZZLE_NODES = 2_000
"""The most that weighing all the moves of such a puzzle may take."""
_FOUND: WeakKeyDictionary[Step, dict[MoveGoal, chess.Move | None]] = WeakKeyDictionary()
_RULED: WeakKeyDictionary[Step, dict[tuple[MoveGoal, chess.Move], Ruling]] = WeakKeyDictionary()
_GLANCED: WeakKeyDictionary[Step, dict[MoveGoal, list[chess.Move]]] = WeakKeyDictionary()
_WEIGHED: WeakKeyDictionary[Step, dict[MoveGoal, "Weighing | None"]] = WeakKeyDictionary()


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
        """Whether the move meets the goal or misses it. There is no second move."""

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        """The ruling is remembered, since a move is judged for the hint, when it is played, and if it is repeated."""
        ruled = _RULED.setdefault(step, {})
        if (self, move) not in ruled:
            ruled[self, move] = stalemated(after(state.board, move)) or self.rule(step, move)
        return ruled[self, move]

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        return (move for move in plainest_first(step) if self.judge(step, state, move).outcome is Outcome.MET)

    def first_best(self, step: Step, state: TaskState) -> chess.Move | None:
        """The move is remembered from when the step opens, so that a hint need not search again."""
        found = _FOUND.setdefault(step, {})
        if self not in found:
            found[self] = super().first_best(step, state)
        return found[self]

    def best_line(self, step: Step, state: TaskState) -> list[chess.Move]:
        """The one best move, without the replies that only illustrate it."""
        return [] if (move := self.first_best(step, state)) is None else [move]

    def distance(self, step: Step, state: TaskState) -> int | None:
        return None if self.first_best(step, state) is None else 1


def told(board: chess.Board, line: tuple[chess.Move, ...]) -> tuple[tuple[Text, ...], tuple[chess.Move, ...]]:
    """The start of a line, in words: three moves, or as many as it takes to see the result."""
    boards, scores = [board], [0]
    for move in line:
        won = material.taken(boards[-1], move)
        scores.append(scores[-1] + (won if boards[-1].turn == board.turn else -won))
        boards.append(after(boards[-1], move))
    count = len(line)
    if not boards[-1].is_checkmate():
        count = next((it for it in range(_FEWEST_TOLD, count) if scores[it] == scores[-1]), count)
    sentences = []
    for index, move in enumerate(line[:count]):
        if index and boards[index].is_check():
            sentences.append(describe_check(boards[index]))
        sentences.append(describe_move(boards[index], move))
        if index + 1 < count and not boards[count].is_checkmate():
            sentences += _menace(boards[index + 1], move)
    if line and boards[count].is_checkmate():
        sentences.append(IS_MATE)
    return tuple(sentences), line[:count]


def _menace(board: chess.Board, last: chess.Move) -> tuple[Text, ...]:
    """The mate or promotion that the last move brings near. Without it, a desperate answer would make no sense."""
    if board.is_check():
        return ()
    turned = passed(board)
    if mate := next(filter(turned.gives_checkmate, checks(turned)), None):
        text = msg(
            "{piece.The} on {piece.square} threatens checkmate on {square}.",
            piece=noun(board, mate.from_square),
            square=squares(mate.to_square),
        )
        return (text,)
    is_near = board.piece_type_at(last.to_square) == chess.PAWN and own_rank(turned.turn, last.to_square) >= 6
    if is_near and board.piece_at(last.to_square + forward(turned.turn)) is None:
        square = squares(last.to_square)
        return (msg("The pawn on {square} is close to the far side, where it can become a queen.", square=square),)
    return ()


def loses(board: chess.Board, move: chess.Move, exchange: material.Exchange, opening: Text | None = None) -> Ruling:
    """The miss of a move that gives material away, with the replies that show it. By default it opens with the loss."""
    played = after(board, move)
    sentences, replies = told(played, exchange.line)
    if opening is None and IS_MATE in sentences:
        opening = msg("That lets the other side win the game, by checkmate.")
    elif opening is None and replies and played.is_capture(replies[0]):
        opening, sentences = brief_loss(played, replies[0]), sentences if len(replies) > 1 else ()
    opening = opening or msg("That is legal, but see what it costs.")
    marks = tuple(Mark(Shape.ATTACK, reply.to_square, reply.from_square) for reply in replies[-1:])
    return missed(Miss.LOSES_MATERIAL, opening, *sentences, replies=replies, marks=marks)


def cost(board: chess.Board, move: chess.Move) -> material.Exchange | None:
    """How the move loses something, if it does. Where that is too hard to foresee, the captures alone are counted."""
    return _cost(board.fen(en_passant="fen", promoted=True), move)


@lru_cache(maxsize=256)
def _cost(fen: str, move: chess.Move) -> material.Exchange | None:
    """Remembered, since a learner repeats a mistake, and an import proves again the mistakes that it has just found."""
    board = chess.Board(fen)
    try:
        exchange = Foresight(board).refutation(board, move, 0)
    except LimitReachedError:
        exchange = material.after_move(board, move)
    return exchange if exchange and exchange.gain < 0 and exchange.line else None


class Weighing(NamedTuple):
    """The moves that meet a goal."""

    plain: list[chess.Move]
    """At a glance, once the captures are played out."""
    sound: list[chess.Move] | None
    """After any short forced sequence. None if the position is too large for that."""
    accepted: list[chess.Move]
    """The sound moves, or else the goal's `second_best`."""


class MaterialGoal(OneMoveGoal):
    """A goal whose answers depend on what is won and lost. All the moves of a step are weighed at once."""

    @abstractmethod
    def at_a_glance(self, step: Step) -> Iterator[chess.Move]:
        """`Weighing.plain`, in the order in which a hint prefers them."""

    @abstractmethod
    def in_depth(self, step: Step, sight: Foresight) -> Iterator[chess.Move]:
        """`Weighing.sound`, in the same order."""

    def second_best(self, step: Step, plain: list[chess.Move]) -> list[chess.Move]:
        """What is accepted where every move that looks right falls to a longer sequence, so the step stays playable."""
        return plain

    def plain(self, step: Step) -> list[chess.Move]:
        """`at_a_glance`, remembered."""
        known = _GLANCED.setdefault(step, {})
        if self not in known:
            known[self] = list(self.at_a_glance(step))
        return known[self]

    def weighing(self, step: Step) -> Weighing:
        known = _WEIGHED.setdefault(step, {})
        if self not in known:
            known[self] = None
            with suppress(LimitReachedError):
                known[self] = Weighing(plain := self.plain(step), None, plain)
                # What the author calls a mistake stays one, if only a longer sequence makes it work.
                deep = self.in_depth(step, Foresight(step.board))
                sound = [move for move in deep if move in plain or move.uci() not in step.mistakes]
                known[self] = Weighing(plain, sound, sound or (plain and self.second_best(step, plain)))
        if (weighing := known[self]) is None:
            raise LimitReachedError
        return weighing

    def is_beyond_doubt(self, step: Step) -> bool:
        """Whether looking further changes no answer. A generated puzzle must be."""
        with suppress(LimitReachedError):
            answers, sight = self.plain(step), Foresight(step.board, PUZZLE_NODES)
            pairs = zip_longest(answers, self.in_depth(step, sight))
            return self.are_calm(step, answers, sight) and all(plain == sound for plain, sound in pairs)
        return False

    def are_calm(self, step: Step, answers: list[chess.Move], sight: Foresight) -> bool:
        """Whether each answer still holds two moves further on, with so little going on that this is soon proved.

        The answers that an engine refutes by a longer combination are mostly those that take many nodes, and
        trades that lose a race of pawns.
        """
        board = step.board

        def holds(move: chess.Move) -> bool:
            # Where the gain is yet to be taken, as in a fork, a wary search would have to try every pair of replies.
            wary = (least := self.promise(board, move)) <= material.taken(board, move)
            nodes = _CALM_NODES + _CALM_NODES_PER_QUEEN * len(after(board, move).pieces(chess.QUEEN, not board.turn))
            return QuickForesight(board, nodes, sight, wary=wary).gains(board, move, least, PLIES + 2)

        return not any(lets_a_pawn_run(board, move) for move in answers) and all(map(holds, answers))

    def promise(self, board: chess.Board, move: chess.Move) -> int:
        """How far ahead an answer must come out in the long run. A pawn that drops later does not spoil it."""
        return -1

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        return iter(self.weighing(step).accepted)

    def catch(self, board: chess.Board, move: chess.Move) -> tuple[chess.Move, ...]:
        """The line that spoils a move which looks right."""
        exchange = cost(board, move)
        return exchange.line if exchange else ()

    def is_imperfect(self, step: Step) -> bool:
        """Whether the step has only a `second_best`."""
        with suppress(LimitReachedError):
            return self.weighing(step).sound == []
        return False

    def spoiled(self, board: chess.Board, move: chess.Move) -> tuple[Text, ...]:
        """The line that `catch` finds, in words."""
        with suppress(LimitReachedError):
            return told(after(board, move), self.catch(board, move))[0]
        return ()

    def imperfect(self, step: Step, move: chess.Move) -> Ruling | None:
        """The success of an accepted move in a step where none is perfect. It promises nothing, and shows the catch."""
        if not self.is_imperfect(step):
            return None
        catch = self.spoiled(step.board, move)
        return Ruling(
            Outcome.MET, (describe_move(step.board, move), _AS_ASKED, *((_THE_CATCH, *catch) if catch else ()))
        )

    def doubt(self, step: Step) -> tuple[Text, ...]:
        """For the author of a step that `is_imperfect`: how the move that looks right fails."""
        if not self.is_imperfect(step):
            return ()
        move = self.weighing(step).plain[0]
        opening = msg("Warning: the step can be played, but no move really meets its goal. See how this one fails.")
        return opening, describe_move(step.board, move), *self.spoiled(step.board, move)


def playable(step: Step, moves: Iterable[chess.Move]) -> Iterator[chess.Move]:
    """The moves that do not give stalemate."""
    node = SearchNode.of(step.board)
    return (move for move in moves if not stalemated(node.after(move)))


def not_asked() -> Ruling:
    return missed(Miss.OTHER_MOVE, msg("That is legal, but it is not what the task asks for."))
