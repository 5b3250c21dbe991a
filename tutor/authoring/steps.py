"""Reads one step of a lesson file."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import chess

from tutor.authoring.faults import Faults, LineError, every
from tutor.authoring.fields import COLORS, Fields, square
from tutor.authoring.goals import GOALS, OPTIONS, GoalRow, Syntax
from tutor.authoring.keywords import KEYWORDS
from tutor.authoring.nodes import Node
from tutor.authoring.options import Foreseen, read_goal, read_mistake
from tutor.course.activity import Balance
from tutor.course.goals.base import MoveGoal
from tutor.course.lesson import Goal, OnPaper, Step, mistake_key
from tutor.course.tallies import Display
from tutor.digests import sha256
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.notation import parse_placed
from tutor.rules.positions import after, arrange, flaws, has_both_kings, parse_fen, passed
from tutor.rules.scoresheet import as_typed
from tutor.text import Prose, Words, msg, squares

_POSITION = ("white", "black", "turn", "fen", "after", "turned", "clock", "display", "balance")
_MARKS = ("arrows", "circles", "crosses", "lit")
_COMMON = ("id", "part", "say", *_POSITION, *_MARKS, "special-moves", "dots", "goal", "show")
EXERCISE_KEYS = ("piece", "touched", "silent", "paper", "hint", "praise", "mistakes")
_KEYS = (*_COMMON, *EXERCISE_KEYS, *OPTIONS)
# The options of a question do not change what it asks, so editing them keeps a derived id.
_WORDING = (Syntax.STATES, Syntax.TEXTS, Syntax.ANSWER)

MARKS = {"lit": Shape.LIT, "circles": Shape.CIRCLE, "crosses": Shape.CROSS}
_DISPLAYS: dict[str, Display | None] = {display.value: display for display in Display}
_ON_PAPER = {choice.value: choice for choice in OnPaper}
_MOST_ON_A_PAN = 6


class WrittenStep(NamedTuple):
    """A step with the places in its file, for the checker to point at."""

    step: Step
    line: int
    goal_line: int
    mistakes: tuple[Foreseen, ...]
    is_sound: bool = True
    """False if it was read only so that its other faults can be found."""
    tongue: str = "en"
    """The language of its file's keys."""


def read_step(fields: Fields, faults: Faults, *, special_moves: bool) -> WrittenStep | None:
    """Notes every fault but those that may only follow from another. None if what the step asks is in doubt."""
    faults += fields.strangers(_KEYS)
    # The task cannot be proved past a fault in ``doubts``. It can past one in ``slips``.
    doubts, slips = Faults(), Faults()
    board, learner, goal = _task(fields, doubts)
    piece = doubts.attempt(lambda: fields.piece("piece"), None)
    special_moves = doubts.attempt(lambda: fields.flag("special-moves", default=special_moves), True)
    say, hint, praise = (slips.attempt(partial(fields.prose, key), None) for key in ("say", "hint", "praise"))
    answers, mistakes = _mistakes(fields, goal, board, slips)
    step = Step(
        slips.attempt(fields["id"].text, "") if "id" in fields else "",
        chess.Board.empty() if board is None else board,
        learner,
        goal,
        say,
        fields.line("show", board) if board is not None else (),
        tuple(_marks(fields, slips)),
        piece,
        hint,
        praise,
        mistakes,
        slips.attempt(lambda: fields.flag("dots", default=True), True),
        special_moves,
        slips.attempt(lambda: fields.flag("turned"), False),
        slips.attempt(lambda: fields.option("display", _DISPLAYS, None), None),
        slips.attempt(lambda: _balance(fields), None),
        doubts.attempt(lambda: _touched(fields, board), None),
        slips.attempt(lambda: fields.flag("silent"), False),
        slips.attempt(lambda: fields.option("paper", _ON_PAPER, OnPaper.AS_WRITTEN), OnPaper.AS_WRITTEN),
        part=slips.attempt(partial(fields.prose, "part"), None),
    )
    faults += (fault for fault in (*doubts, *slips) if fault.line not in fields.guessed)
    if doubts or board is None:
        return None
    step = replace(step, id=step.id or _derived_id(step))
    goal_line = (fields["goal"] if goal else fields.node).line
    return WrittenStep(step, fields.node.line, goal_line, answers, tongue=fields.tongue)


def _task(fields: Fields, faults: Faults) -> tuple[chess.Board | None, chess.Color, Goal | None]:
    """The position, the learner's colour and the goal, as far as they can be read."""
    board, learner, goal, row = None, chess.WHITE, None, None
    with faults.noted():
        row = fields.one_of(fields["goal"], GOALS) if "goal" in fields else None
        if row is not None or fields.is_clear:
            faults += _misplaced(fields, row)
    instead_of_fen = ("white", "black", "turn") if "goal" in fields else ("white", "black")
    for keys in (("fen", *instead_of_fen), ("goal", "show")):
        with faults.noted():
            fields.exclude(*keys)
    with faults.noted():
        if not fields.is_clear:
            placed_pieces(fields)
            return None, learner, None
        if "goal" not in fields and "say" not in fields:
            faults.append(fields.node.fault(msg("This step has neither a text nor a goal. Add “say” or “goal”.")))
        board, learner = _position(fields)
    if fields.is_clear and row is not None and not (board is None and row.has_moves):
        goal = faults.attempt(partial(read_goal, row, fields, chess.Board.empty() if board is None else board), None)
    if board is not None and isinstance(goal, MoveGoal) and goal.solo and not board.move_stack:
        board.castling_rights = chess.BB_EMPTY
    return board, learner, goal


def _misplaced(fields: Fields, row: GoalRow | None) -> Iterator[LineError]:
    """Keys that mean nothing in this step."""
    allowed = () if row is None else (*EXERCISE_KEYS, *(option.key for option in row.options))
    for name in (*EXERCISE_KEYS, *OPTIONS):
        if name in fields and name not in allowed:
            key = fields.written(name)
            yield fields[name].fault(
                msg("“{key}” belongs to an exercise, and this step has no goal. Add a goal, or remove it.", key=key)
                if row is None
                else msg("“{key}” is not an option of this goal. Remove it, or change the goal.", key=key)
            )


def _mistakes(
    fields: Fields, goal: Goal | None, board: chess.Board | None, faults: Faults
) -> tuple[tuple[Foreseen, ...], dict[str, Words]]:
    answers: list[Foreseen] = []
    mistakes: dict[str, Words] = {}
    pairs = faults.attempt(fields["mistakes"].pairs, list[tuple[Node, Node]]()) if "mistakes" in fields else []
    for wrong, text in pairs:
        words = faults.attempt(partial(fields.words, text), Prose("?"))
        if goal is None or board is None:
            continue
        with faults.noted():
            foreseen = read_mistake(wrong, fields, goal, board)
            if (key := mistake_key(foreseen.answer, foreseen.before)) in mistakes:
                raise wrong.fault(msg("The mistake {answer} is listed twice. Remove one.", answer=wrong.text()))
            answers.append(foreseen)
            mistakes[key] = words
    return tuple(answers), mistakes


def _position(fields: Fields) -> tuple[chess.Board, chess.Color]:
    """The position as the learner finds it, from which the moves of ``show`` are legal, and the learner's colour."""
    # The move to write is the learner's own, so the other side is to move after it.
    writes = "goal" in fields and KEYWORDS.name(fields["goal"].text()) == "write"
    if "fen" in fields:
        with fields["fen"].blamed():
            text = as_typed(fields["fen"].text())
            board = _played_in(fields, chess.Board() if KEYWORDS.name(text) == "start" else parse_fen(text))
        fields.line("show", board)
        return board, fields.option("turn", COLORS, board.turn != writes)
    misread = Faults()
    learner = misread.attempt(lambda: fields.option("turn", COLORS, chess.WHITE), chess.WHITE)
    pieces = misread.attempt(lambda: placed_pieces(fields), dict[chess.Square, chess.Piece]()).items()
    misread.throw()
    # With no "turn" to go by, the moves themselves tell who starts: the likelier side is tried first.
    count = len(fields.moves("after"))
    likelier = learner if count % 2 == 0 else not learner
    faults = []
    for first in (likelier, not likelier):
        try:
            board = _played_in(fields, arrange(pieces, first))
            if board.turn != learner and "goal" in fields and not writes:
                if has_both_kings(board) or not board.move_stack:
                    raise fields["after" if count else "goal"].fault(
                        msg("After these moves it is not the learner's turn. Add a move, or change “turn”.")
                    )
                board = passed(board)
            fields.line("show", board)
        except LineError as fault:
            faults.append(fault)
        else:
            return board, learner
    raise faults[0]


def _played_in(fields: Fields, board: chess.Board) -> chess.Board:
    places = [fields[key] for key in ("fen", "white", "black") if key in fields]
    Faults(places[0].fault(flaw) for flaw in flaws(board).values()).throw()
    if "clock" in fields:
        clock = fields["clock"].text()
        if clock not in map(str, range(151)):
            raise fields["clock"].fault(
                msg("“clock” counts single moves of either side. Write a number from 0 to 150.")
            )
        board.halfmove_clock = int(clock)
    return after(board, *fields.line("after", board))


def _touched(fields: Fields, board: chess.Board | None) -> chess.Square | None:
    where = square(fields["touched"]) if "touched" in fields else None
    if where is not None and board is not None and board.piece_at(where) is None:
        raise fields["touched"].fault(
            msg("There is no piece on {square}. Put one there, or name another square.", square=squares(where))
        )
    return where


def _balance(fields: Fields) -> Balance | None:
    """White pieces on the left pan and black ones on the right."""
    if "balance" not in fields:
        return None
    pans = [[fields.piece_type(token) for token in pan.tokens()] for pan in fields["balance"].items()]
    if len(pans) != 2 or not all(0 < len(pan) <= _MOST_ON_A_PAN and chess.KING not in pan for pan in pans):
        raise fields["balance"].fault(
            msg("A balance is a list of two pans, each with 1 to {most} pieces and no king.", most=_MOST_ON_A_PAN)
        )
    sides = zip(pans, (chess.WHITE, chess.BLACK), strict=True)
    left, right = (tuple(chess.Piece(kind, color) for kind in pan) for pan, color in sides)
    return Balance(left, right)


def placed_pieces(fields: Fields) -> dict[chess.Square, chess.Piece]:
    pieces = {}
    faults = Faults()
    for name, color in COLORS.items():
        for token in faults.attempt(partial(fields.tokens, name), list[Node]()):
            with faults.noted(), token.blamed():
                kind, where = parse_placed(token.text(), fields.letters)
                if where in pieces:
                    raise token.fault(msg("Two pieces are on {square}. Move one of them.", square=squares(where)))
                pieces[where] = chess.Piece(kind, color)
    faults.throw()
    return pieces


def _marks(fields: Fields, faults: Faults) -> Iterator[Mark]:
    for name, shape in MARKS.items():
        yield from each(shape, *faults.attempt(partial(fields.squares, name), list[chess.Square]()))
    yield from faults.attempt(lambda: every(_arrow, fields.tokens("arrows")), list[Mark]())


def _arrow(token: Node) -> Mark:
    ends = token.text().replace("-", "")
    if len(ends) != 4 or ends[:2].lower() == ends[2:].lower():
        raise token.fault(msg("“{text}” is not an arrow. Write two different squares, as in e2e4.", text=token.text()))
    return Mark(Shape.PATH, square(Node(token.line, ends[2:])), square(Node(token.line, ends[:2])))


def _derived_id(step: Step) -> str:
    """From the position and the goal, not the text, so that rewording a step keeps its progress."""
    parts = [step.board.fen(), *(move.uci() for move in step.show), str(step.piece)]
    if step.goal is not None:
        wording = {option.field for option in GOALS[step.goal.name].options if option.syntax in _WORDING}
        values = (value for name, value in sorted(vars(step.goal).items()) if name not in wording)
        parts += step.goal.name, *(str(sorted(value) if isinstance(value, frozenset) else value) for value in values)
    return sha256([" ".join(parts).encode()])[:10]
