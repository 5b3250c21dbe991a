"""``tutor why``: says whether a move is legal, and why not; or, given no move, what the position is."""

import json
import sys
from collections.abc import Iterable
from typing import NamedTuple

import chess

from tutor.language.language import Language
from tutor.rules.dead import locked
from tutor.rules.describe import describe_move
from tutor.rules.endings import Verdict, verdict
from tutor.rules.notation import parse_move
from tutor.rules.positions import flaws, missing_kings, parse_fen
from tutor.rules.refusals import refuse
from tutor.rules.scoresheet import as_typed, move_words
from tutor.rules.survey import name_of, survey
from tutor.text import InputError, msg


class Why(NamedTuple):
    legal: bool
    reason: str | None
    squares: list[str]
    text: str


class What(NamedTuple):
    verdict: Verdict
    squares: list[str]
    """The pieces that the explanation points at."""
    reach: dict[chess.ColorName, list[str]] | None
    """Behind a wall, the squares that each king can never leave."""
    text: str


def explain(fen: str, move: str | None, before: list[str], language: Language) -> Why | What:
    """``before`` is played from the FEN first, which lets a sentence speak of what has happened."""
    board = parse_fen(as_typed(fen))
    for flag, flaw in flaws(board).items():
        if flag in (chess.Status.TOO_MANY_KINGS, chess.Status.PAWNS_ON_BACKRANK, chess.Status.INVALID_EP_SQUARE):
            raise InputError(flaw)
        # The question still has an answer, and "may I take the king?" can be asked in no other position.
        print(language.plain(flaw), file=sys.stderr)
    for text in before:
        earlier = parse_move(board, text, language.letters, played=True)
        if refusal := refuse(board, earlier):
            raise InputError(
                msg("{move} is not legal here. {why} Change the move or the position.", move=text, why=refusal.text)
            )
        board.push(earlier)
    if move is None:
        return _what(board, language)
    attempt = parse_move(board, move, language.letters)
    refusal = refuse(board, attempt)
    if refusal is None:
        return Why(True, None, [], language.plain(msg("This move is allowed."), describe_move(board, attempt)))
    return Why(False, refusal.reason.value, _names(refusal.squares), language.plain(refusal.text))


def _names(squares: Iterable[chess.Square]) -> list[str]:
    return list(map(chess.square_name, squares))


def _what(board: chess.Board, language: Language) -> What:
    if missing := missing_kings(board):
        raise InputError(missing[0])
    sentences, marks = survey(board)
    ends = {square for mark in marks for square in (mark.origin, mark.square) if square is not None}
    pieces = sorted(filter(board.piece_at, ends))
    state = verdict(board)
    wall = locked(board) if state is Verdict.DEAD else None
    reach = {chess.COLOR_NAMES[it]: _names(chess.SquareSet(wall.of_king(it))) for it in chess.COLORS} if wall else None
    return What(state, _names(pieces), reach, language.plain(*sentences))


def why(fen: str, move: str | None, before: list[str], language: Language, *, as_json: bool) -> int:
    answer = explain(fen, move, before, language)
    if as_json:
        print(json.dumps(answer._asdict(), ensure_ascii=False))
    elif isinstance(answer, What):
        print(language.plain(name_of(answer.verdict)), answer.text, sep="\n")
    elif answer.legal:
        print(answer.text)
    else:
        print(language.plain(msg("That move is not allowed ({reason}).", reason=str(answer.reason))), answer.text)
    return 0


def why_lines(language: Language) -> int:
    """Answers each line of standard input with one line, so a faulty question does not shift the others."""
    status = 0
    for number, line in enumerate(sys.stdin, 1):
        if not line.strip():
            continue
        try:
            answer = explain(*_question(line), language)._asdict()
        except InputError as error:
            text = language.plain(msg("Line {line}: {problem}", line=number, problem=error.text))
            print(text, file=sys.stderr)
            answer, status = {"legal": None, "reason": None, "squares": [], "text": text}, 1
        print(json.dumps(answer, ensure_ascii=False), flush=True)
    return status


def _question(line: str) -> tuple[str, str | None, list[str]]:
    try:
        asked = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        asked = None
    match asked:
        case {"fen": str(fen)} if isinstance(move := asked.get("move"), str | None):
            before = asked.get("after") or []
            return fen, move, [str(move) for move in before] if isinstance(before, list) else move_words(str(before))
    raise InputError(
        msg("Each line must be a JSON object with the text “fen” and, to ask about a move, the text “move”.")
    )
