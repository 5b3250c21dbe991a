"""Reads and writes a goal by its row in `goals`, and the wrong answers that a step's author foresees."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.authoring.faults import LineError, every
from tutor.authoring.fields import Fields, square
from tutor.authoring.goals import GOALS, YES_OR_NO, GoalOption, GoalRow, Syntax
from tutor.authoring.keywords import KEYWORDS
from tutor.authoring.nodes import Node
from tutor.authoring.quotes import unquoted
from tutor.course.activity import Answer, Choose, Put, Tap, Try
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.marking import Marking
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Judge, Legal
from tutor.course.goals.telling import Telling
from tutor.course.goals.writing import Write
from tutor.course.lesson import Goal
from tutor.language.language import Language
from tutor.rules.endings import Verdict
from tutor.rules.notation import parse_placed
from tutor.rules.pieces import PROMOTIONS, WHERE_IT_STARTS, home_squares
from tutor.rules.positions import after, has_both_kings
from tutor.rules.scoresheet import move_words
from tutor.text import fold, msg

_VERDICTS = {verdict.value: verdict for verdict in Verdict}
_MOST_OPTIONS = 6

Value = str | list[str] | dict[str, str] | None
"""What a key is written with. What is empty or None is left out."""


def read_goal(row: GoalRow, fields: Fields, board: chess.Board) -> Goal:
    goal, options = row.goal, row.options
    if any(option.picks for option in options):
        options = tuple(option for option in options if option.key in fields)
        if not options:
            raise fields["goal"].fault(msg("The goal mark needs one of moves-of, attackers-of and squares. Add one."))
        fields.exclude(*(option.key for option in options))
        goal = options[0].picks or goal
    wanted = (option for option in options if option.key in fields or not hasattr(goal, option.field))
    return goal(**{option.field: _read(option, fields, board) for option in wanted})


def _read(option: GoalOption, fields: Fields, board: chess.Board) -> object:
    key = option.key
    match option.syntax:
        case Syntax.SQUARE:
            return square(fields[key])
        case Syntax.SQUARES:
            return frozenset(every(square, _some(fields, key)))
        case Syntax.MOVE:
            return fields.move(fields[key], board)
        case Syntax.MOVES:
            return fields.line(key, board)
        case Syntax.LINE:
            return fields.line(key, board) or (fields.move(_some(fields, key)[0], board),)
        case Syntax.PROMOTION:
            if (piece := fields.piece(key)) not in PROMOTIONS:
                raise fields[key].fault(
                    msg("A pawn can become only a queen, rook, bishop or knight. Name one of those.")
                )
            return piece
        case Syntax.STATES:
            states = dict.fromkeys(every(lambda word: fields.one_of(word, _VERDICTS), _states(fields[key])))
            _count_options(fields, len(states))
            return tuple(states)
        case Syntax.TRAY:
            return tuple(every(lambda token: _tray_piece(token, fields, board.turn), _some(fields, key)))
        case Syntax.TEXTS:
            texts = fields[key].items()
            _count_options(fields, len({fold(text.text()) for text in texts}), len(texts))
            return tuple(every(fields.words, texts))
        case Syntax.ANSWER:
            return _option_index(fields, fields[key])
    return fields.one_of(fields[key], option.syntax)


def write_goal(goal: Goal, turn: chess.Color, language: Language, tongue: str) -> Iterator[tuple[str, Value]]:
    """The goal's name, and each option that is not at its default. ``tongue`` is the language of the keywords."""
    yield "goal", KEYWORDS.word(goal.name, tongue)
    for option in GOALS[goal.name].options:
        if getattr(goal, option.field, None) != getattr(type(goal), option.field, None):
            yield option.key, _written(option, goal, turn, language, tongue)


def _written(option: GoalOption, goal: Goal, turn: chess.Color, language: Language, tongue: str) -> Value:
    value = getattr(goal, option.field)
    match option.syntax:
        case Syntax.SQUARE:
            return chess.square_name(value)
        case Syntax.SQUARES:
            return " ".join(map(chess.square_name, sorted(value)))
        case Syntax.MOVE:
            return spaced([value])
        case Syntax.MOVES | Syntax.LINE:
            return spaced(value)
        case Syntax.PROMOTION:
            return KEYWORDS.word(chess.piece_name(value), tongue)
        case Syntax.STATES:
            return " ".join(KEYWORDS.word(state, tongue) for state in value)
        case Syntax.TRAY:
            return " ".join(_on_tray(piece, turn, language.letters) for piece in value)
        case Syntax.TEXTS:
            return [language.say(text) for text in value]
        case Syntax.ANSWER:
            return language.say(vars(goal)["options"][value])
    return next(KEYWORDS.word(name, tongue) for name, meant in option.syntax.items() if meant == value)


def spaced(moves: Iterable[chess.Move]) -> str:
    """Passes are left out: the reader puts them back where a side moves twice running."""
    return " ".join(move.uci() for move in moves if move)


def _some(fields: Fields, key: str) -> list[Node]:
    """The words of a key that the goal cannot do without."""
    tokens = fields[key].tokens()
    if not tokens:
        raise fields[key].fault(
            msg("“{key}” is empty, so there is nothing to do. Fill it in.", key=fields.written(key))
        )
    return tokens


def _states(options: Node) -> Iterator[Node]:
    """Set apart in a list or by commas, “xeque mate” is one state. Among other spaced words it is two."""
    items = options.tokens(lambda text: re.split(r" ?[,;] ?", text))
    for item in items:
        yield from [item] if len(items) > 1 and KEYWORDS.name(item.text()) in _VERDICTS else item.tokens()


def _tray_piece(token: Node, fields: Fields, learner: chess.Color) -> chess.Piece:
    """``Q`` and ``queen`` are the learner's; ``Qd8`` belongs to whoever starts on that square."""
    if not token.text()[-1].isdigit():
        return chess.Piece(fields.piece_type(token), learner)
    put = _put(token, fields.letters)
    if put.square not in home_squares(put.piece):
        why = WHERE_IT_STARTS[put.piece.piece_type]
        raise token.fault(msg("{piece} is not on a starting square. {why}", piece=token.text(), why=why))
    return put.piece


def _on_tray(piece: chess.Piece, turn: chess.Color, letters: str) -> str:
    """A piece of the other side is told by one of its starting squares."""
    return letters[piece.piece_type - 1] + ("" if piece.color == turn else chess.square_name(min(home_squares(piece))))


def _put(token: Node, letters: str) -> Put:
    with token.blamed():
        kind, where = parse_placed(token.text(), letters)
    return Put(chess.Piece(kind, chess.square_rank(where) < 4), where)


def _count_options(fields: Fields, distinct: int, written: int | None = None) -> None:
    if not 2 <= distinct <= _MOST_OPTIONS or written not in (None, distinct):
        raise fields["options"].fault(
            msg("A question needs a list of 2 to {most} different options. Add or remove some.", most=_MOST_OPTIONS)
        )


def _option_index(fields: Fields, node: Node) -> int:
    """An option by its text, or else by its number."""
    options = [option.text() for option in fields["options"].items()]
    loosely = [fold(unquoted(option)) for option in options]
    for spellings, word in ((options, node.text()), (loosely, fold(unquoted(node.text())))):
        if word in spellings:
            return spellings.index(word)
    numbers = [str(number) for number in range(1, len(options) + 1)]
    if node.text() in numbers:
        return numbers.index(node.text())
    raise node.fault(msg("“{word}” is not one of the options. Copy one of them, or give its number.", word=node.text()))


class Foreseen(NamedTuple):
    """A key of ``mistakes``."""

    node: Node
    answer: Answer
    before: tuple[chess.Move, ...] = ()
    """The moves of both sides that lead to it, if it is not at the first move."""


def read_mistake(node: Node, fields: Fields, goal: Goal, board: chess.Board) -> Foreseen:
    if not isinstance(goal, MoveGoal):
        return Foreseen(node, _answer(node, fields, goal))
    words = node.tokens(move_words)
    with suppress(LineError):  # One move may have spaces in it, as in “e2 e4”.
        return Foreseen(node, Try(fields.move(node, board)))
    before = fields.played(words[:-1], board)
    if len(before) % 2 and not has_both_kings(board):
        before += (chess.Move.null(),)
    return Foreseen(node, Try(fields.move(words[-1] if before else node, after(board, *before))), before)


def _answer(node: Node, fields: Fields, goal: Goal) -> Answer:
    """A wrong answer to a goal that is not met by moving: a square, a placed piece or a choice."""
    match goal:
        case Marking():
            return Tap(square(node))
        case Place():
            put = _put(node, fields.letters)
            on_tray = [piece for piece in goal.pieces if piece.piece_type == put.piece.piece_type]
            return put if put.piece in on_tray or not on_tray else put._replace(piece=on_tray[0])
        case Legal():
            return Choose("yes" if fields.one_of(node, YES_OR_NO) else "no")
        case Write():
            raise node.fault(msg("The goal write explains every mistake by itself. Remove “mistakes”."))
        case Telling():
            return Choose(fields.one_of(node, {name: name for name in goal.labels}))
        case Judge():
            return Choose(fields.one_of(node, _VERDICTS).value)
    return Choose(str(_option_index(fields, node) + 1))
