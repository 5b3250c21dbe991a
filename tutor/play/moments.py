"""The few moments of a finished game that are worth playing again, each as an exercise that its goal has proved."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import chess

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.mate import Mate
from tutor.course.goals.protecting import Protect
from tutor.course.goals.special import Castle, EnPassant, Promote
from tutor.course.goals.weighing import MaterialGoal
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import Budget, LimitReachedError
from tutor.course.solver.mates import checks
from tutor.play import gifts
from tutor.rules.marks import Shape, each
from tutor.rules.pieces import victim_square
from tutor.rules.positions import after, flaws, has_both_kings
from tutor.text import Text, msg, pmsg

MOST = 3
_MOST_TO_MEND = 2
_TRIES = 2
"""Of one kind. A proof is a search, and the learner waits for it."""
_GLANCE_NODES = 400


def _mates(board: chess.Board) -> bool:
    return any(map(board.gives_checkmate, checks(board)))


def _missed_mate(board: chess.Board, move: chess.Move) -> int:
    return _mates(board) and not board.gives_checkmate(move)


def _missed_gift(board: chess.Board, move: chess.Move) -> int:
    """How much more there was to be had, at a glance."""
    most = max((material.taken(board, it) for it in gifts.free_captures(board)), default=0)
    more = most - material.taken(board, move)
    return more if more >= gifts.SERIOUS and not _mates(board) else 0


def _hung(board: chess.Board, move: chess.Move) -> tuple[int, chess.Square] | None:
    """What the move loses to a plain capture, and where that piece stood before it."""
    played = after(board, move)
    prey = played.occupied_co[board.turn] & ~played.pawns
    if board.is_check() or not any(material.is_bargain(played, it) for it in played.generate_legal_moves(to_mask=prey)):
        return None
    with suppress(LimitReachedError):
        gain, line = material.after_move(board, move, Budget(_GLANCE_NODES))
        if -material.MATE < gain <= -gifts.SERIOUS and prey & chess.BB_SQUARES[square := line[0].to_square]:
            square = move.from_square if square == move.to_square else square
            return (-gain, square) if board.color_at(square) == board.turn else None
    return None


def _loss(board: chess.Board, move: chess.Move) -> int:
    return hung[0] if (hung := _hung(board, move)) and not _mates(board) else 0


def _prize(board: chess.Board, move: chess.Move) -> int:
    is_prize = board.piece_type_at(move.to_square) not in (None, chess.PAWN) and material.is_bargain(board, move)
    return material.taken(board, move) if is_prize else 0


class Theme(NamedTuple):
    """A kind of moment."""

    weight: Callable[[chess.Board, chess.Move], int]
    """At a glance, how strong a case of it a move is. 0 if it is none."""
    goal: MoveGoal
    topic: str
    """The lesson whose practice goes with it."""
    is_proud: bool
    title: Text
    line: Text
    task: Text


# By the names under which they are kept, the most telling first.
THEMES = {
    "missed-mate": Theme(
        _missed_mate,
        Mate(),
        "checkmate",
        False,
        msg("A hidden mate"),
        msg("You could have given checkmate. Can you see how?"),
        msg("Give **checkmate** in one move."),
    ),
    "missed-gift": Theme(
        _missed_gift,
        WinMaterial(),
        "capture",
        False,
        msg("A free piece"),
        msg("You could have captured a piece. Can you see which?"),
        msg("There is a piece to be had for free. Find the **best capture**."),
    ),
    "hung": Theme(
        _loss,
        Protect(),
        "protection",
        False,
        msg("A piece in danger"),
        msg("This move left a piece in danger. Can you find a better one?"),
        msg("This piece ended up in danger. Find a move that **loses nothing**."),
    ),
    "mate": Theme(
        chess.Board.gives_checkmate,
        Mate(),
        "checkmate",
        True,
        pmsg("moment", "Your checkmate"),
        msg("The king had no way out."),
        msg("Give your **checkmate** again."),
    ),
    "castling": Theme(
        chess.Board.is_castling,
        Castle(),
        "castling",
        True,
        msg("You castled"),
        msg("King and rook, in a single move."),
        msg("**Castle**, as you did in the game."),
    ),
    "en-passant": Theme(
        chess.Board.is_en_passant,
        EnPassant(),
        "en-passant",
        True,
        msg("En passant"),
        msg("You caught a pawn as it went by."),
        msg("Capture **en passant**."),
    ),
    "promotion": Theme(
        lambda _, move: move.promotion is not None,
        Promote(),
        "promotion",
        True,
        msg("Promotion"),
        msg("Your pawn crossed the whole board."),
        msg("**Promote** a pawn."),
    ),
    "capture": Theme(
        _prize,
        WinMaterial(),
        "capture",
        True,
        msg("A good capture"),
        msg("You saw your chance, and took it."),
        msg("Find your **good capture** again."),
    ),
}


class Moment(NamedTuple):
    name: str
    """Of its theme."""
    board: chess.Board
    """Before the move."""
    move: chess.Move

    @property
    def theme(self) -> Theme:
        return THEMES[self.name]

    def step(self) -> Step:
        board, move, theme = self.board.copy(stack=False), self.move, self.theme
        if self.name == "en-passant":
            marks = each(Shape.CIRCLE, victim_square(board, move))
            return Step(self.name, board, board.turn, theme.goal, theme.task, marks=marks)
        if self.name != "hung" or (hung := _hung(board, move)) is None:
            return Step(self.name, board, board.turn, theme.goal, theme.task)
        marks = each(Shape.CIRCLE, hung[1])
        if any(Protect().flaws(Step(self.name, board, board.turn))):
            # It walked into the danger, so any move of another piece would do.
            task = msg("You moved this piece into danger. Find it a **safe square**.")
            hint = msg("Look at which squares the other side attacks.")
            piece = board.piece_type_at(move.from_square) if hung[1] == move.from_square else None
            return Step(self.name, board, board.turn, theme.goal, task if piece else theme.task, (), marks, piece, hint)
        return Step(self.name, board, board.turn, theme.goal, theme.task, marks=marks)

    def frozen(self) -> list[str]:
        return [self.name, self.board.fen(), self.move.uci()]


def thawed_moments(kept: object) -> list[Moment]:
    """Those of the kept ones that make sense."""
    found = []
    for it in kept[:MOST] if isinstance(kept, list) else ():
        with suppress(ValueError, TypeError, AttributeError):
            name, fen, uci = it
            board, move = chess.Board(fen), chess.Move.from_uci(uci)
            if name in THEMES and has_both_kings(board) and not flaws(board) and board.is_legal(move):
                found.append(Moment(name, board, move))
    return found


def find_moments(game: chess.Board, rival: chess.Color | None) -> list[Moment]:
    """Up to two to mend, and then proud ones, each of another theme, in the order of the game."""
    turns, board = [], game.root()
    for move in game.move_stack:
        if board.turn != rival:
            turns.append((board.copy(stack=1), move))
        board.push(move)
    found: dict[int, Moment] = {}

    def proved(*, proud: bool) -> Iterator[tuple[int, Moment]]:
        for name, theme in THEMES.items():
            if theme.is_proud == proud:
                weights = {at: theme.weight(*turn) for at, turn in enumerate(turns) if at not in found}
                likely = sorted(filter(weights.get, weights), key=lambda at: -weights[at])[:_TRIES]
                cases = ((at, Moment(name, *turns[at])) for at in likely)
                yield from islice(((at, it) for at, it in cases if _is_proved(it)), 1)

    for proud, most in ((False, _MOST_TO_MEND), (True, MOST)):
        for at, moment in islice(proved(proud=proud), most - len(found)):
            found[at] = moment
    return [found[at] for at in sorted(found)]


def _is_proved(moment: Moment) -> bool:
    """Whether its exercise has an answer, which the game's move is if it is a proud one, and else is not."""
    (name, board, move), goal = moment, moment.theme.goal
    if name == "capture" and not gifts.is_good_capture(board, move):
        return False
    offered = list(gifts.missed_gifts(board, move)) if name == "missed-gift" else None
    if offered == []:
        return False
    with suppress(LimitReachedError):
        step = moment.step()
        if isinstance(goal, MaterialGoal) and not goal.weighing(step).sound:
            return False
        answers = list(goal.best(step, goal.start(step)))
        if offered is not None and not (any(it in answers for it in offered) and all(map(board.is_capture, answers))):
            return False
        if step.piece is not None and all(it.from_square != move.from_square for it in answers):
            return False
        return bool(answers) and (move in answers) == moment.theme.is_proud
    return False
