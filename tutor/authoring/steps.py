"""Reads one step of a lesson file."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

import chess

from tutor.authoring.fields import COLORS, Fields, one_of, piece_type, square
from tutor.authoring.goals import READERS, read_answer
from tutor.authoring.nodes import LineError, Node
from tutor.course.activity import Answer, Balance, key
from tutor.course.goals.base import MoveGoal
from tutor.course.lesson import Step
from tutor.course.tallies import Display
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.notation import as_typed, parse_placed
from tutor.rules.positions import after, arrange, flaws, has_both_kings, parse_fen, passed
from tutor.text import Words, fold, msg, squares

_POSITION = ("white", "black", "turn", "fen", "after", "turned", "clock", "display", "balance")
_COMMON = ("id", "say", *_POSITION, "arrows", "circles", "crosses", "lit", "special-moves", "dots", "goal", "show")
_EXERCISE = ("piece", "hint", "praise", "mistakes")
# These say nothing about what the step asks, so editing them keeps a derived id.
_WORDING = ("say", "hint", "praise", "mistakes", "options", "answer")


_DISPLAYS: dict[str, Display | None] = {display.value: display for display in Display}
_MOST_ON_A_PAN = 6


class WrittenStep(NamedTuple):
    """A step with the places in its file, for the checker to point at."""

    step: Step
    line: int
    goal_line: int
    mistakes: tuple[tuple[Node, Answer], ...]


def key_faults(fields: Fields) -> list[LineError]:
    """Keys that mean nothing in this step."""
    options = tuple(option for reader in READERS.values() for option in reader.options)
    faults = fields.strangers(tuple(dict.fromkeys((*_COMMON, *_EXERCISE, *options))))
    reader = one_of(fields["goal"], READERS) if "goal" in fields else None
    allowed = () if reader is None else (*_EXERCISE, *reader.options)
    for name in dict.fromkeys((*_EXERCISE, *options)):
        if name in fields and name not in allowed and not (faults and reader is None):
            text = (
                msg("“{key}” belongs to an exercise, and this step has no goal. Add a goal, or remove it.", key=name)
                if reader is None
                else msg("“{key}” is not an option of this goal. Remove it, or change the goal.", key=name)
            )
            faults.append(fields[name].fault(text))
    return faults


def read_step(fields: Fields, *, special_moves: bool) -> WrittenStep:
    """Raises `LineError` at the first fault."""
    fields.exclude("fen", "white", "black")
    if "goal" in fields:
        fields.exclude("fen", "turn")
    fields.exclude("goal", "show")
    if "goal" not in fields and "say" not in fields:
        raise fields.node.fault(msg("This step has neither a text nor a goal. Add “say” or “goal”."))
    board, learner = _position(fields)
    goal = one_of(fields["goal"], READERS).read(fields, board) if "goal" in fields else None
    if isinstance(goal, MoveGoal) and goal.solo and not board.move_stack:
        board.castling_rights = chess.BB_EMPTY
    answers: list[tuple[Node, Answer]] = []
    mistakes: dict[str, Words] = {}
    for wrong, words in fields["mistakes"].pairs() if "mistakes" in fields else ():
        assert goal is not None
        answer = read_answer(wrong, fields, goal, board)
        if key(answer) in mistakes:
            raise wrong.fault(msg("The mistake {answer} is listed twice. Remove one.", answer=wrong.text()))
        answers.append((wrong, answer))
        mistakes[key(answer)] = fields.words(words)
    step = Step(
        fields["id"].text() if "id" in fields else _derived_id(fields, board),
        board,
        learner,
        goal,
        fields.prose("say"),
        fields.line("show", board),
        tuple(_marks(fields)),
        fields.piece_type("piece"),
        fields.prose("hint"),
        fields.prose("praise"),
        mistakes,
        fields.flag("dots", default=True),
        fields.flag("special-moves", default=special_moves),
        fields.flag("turned"),
        fields.option("display", _DISPLAYS, None),
        _balance(fields),
    )
    return WrittenStep(step, fields.node.line, (fields["goal"] if goal else fields.node).line, tuple(answers))


def _position(fields: Fields) -> tuple[chess.Board, chess.Color]:
    """The position as the learner finds it, and the learner's colour."""
    # The move to write is the learner's own, so the other side is to move after it.
    writes = "goal" in fields and fold(fields["goal"].text()) == "write"
    if "fen" in fields:
        with fields["fen"].blamed():
            text = as_typed(fields["fen"].text())
            board = _played_in(fields, chess.Board() if fold(text) == "start" else parse_fen(text))
        return board, fields.option("turn", COLORS, board.turn != writes)
    learner = fields.option("turn", COLORS, chess.WHITE)
    pieces = placed_pieces(fields).items()
    # With no "turn" to go by, the moves themselves tell who starts: the likelier side is tried first.
    count = sum(not token.text().endswith(".") for token in fields.tokens("after"))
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
    for flaw in flaws(board).values():
        raise next(fields[key] for key in ("fen", "white", "black") if key in fields).fault(flaw)
    if "clock" in fields:
        clock = fields["clock"].text()
        if clock not in map(str, range(151)):
            raise fields["clock"].fault(
                msg("“clock” counts single moves of either side. Write a number from 0 to 150.")
            )
        board.halfmove_clock = int(clock)
    return after(board, *fields.line("after", board))


def _balance(fields: Fields) -> Balance | None:
    """White pieces on the left pan and black ones on the right."""
    if "balance" not in fields:
        return None
    pans = [[piece_type(token, fields.letters) for token in pan.tokens()] for pan in fields["balance"].items()]
    if len(pans) != 2 or not all(0 < len(pan) <= _MOST_ON_A_PAN and chess.KING not in pan for pan in pans):
        raise fields["balance"].fault(
            msg("A balance is a list of two pans, each with 1 to {most} pieces and no king.", most=_MOST_ON_A_PAN)
        )
    left, right = pans
    return Balance(
        tuple(chess.Piece(kind, chess.WHITE) for kind in left), tuple(chess.Piece(kind, chess.BLACK) for kind in right)
    )


def placed_pieces(fields: Fields) -> dict[chess.Square, chess.Piece]:
    pieces = {}
    for name, color in COLORS.items():
        for token in fields.tokens(name):
            with token.blamed():
                kind, where = parse_placed(token.text(), fields.letters)
            if where in pieces:
                raise token.fault(msg("Two pieces are on {square}. Move one of them.", square=squares(where)))
            pieces[where] = chess.Piece(kind, color)
    return pieces


def _marks(fields: Fields) -> Iterator[Mark]:
    for name, shape in (("lit", Shape.LIT), ("circles", Shape.CIRCLE), ("crosses", Shape.CROSS)):
        yield from each(shape, *fields.squares(name))
    for token in fields.tokens("arrows"):
        ends = token.text().replace("-", "")
        if len(ends) != 4 or ends[:2].lower() == ends[2:].lower():
            raise token.fault(
                msg("“{text}” is not an arrow. Write two different squares, as in e2e4.", text=token.text())
            )
        yield Mark(Shape.PATH, square(Node(token.line, ends[2:])), square(Node(token.line, ends[:2])))


def _derived_id(fields: Fields, board: chess.Board) -> str:
    """From the position and the goal, not the text, so that rewording a step keeps its progress."""
    parts = [board.fen(), *(move.uci() for move in fields.line("show", board)), str(fields.piece_type("piece"))]
    if "goal" in fields:
        reader = one_of(fields["goal"], READERS)
        goal = reader.read(fields, board)
        values = (value for name, value in sorted(vars(goal).items()) if name not in _WORDING)
        parts += goal.name, *(str(sorted(value) if isinstance(value, frozenset) else value) for value in values)
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:10]
