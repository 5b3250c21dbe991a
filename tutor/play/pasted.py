"""A FEN or a game, as someone pastes it."""

import re
from typing import NamedTuple

import chess

from tutor.rules.notation import LETTERS, as_typed, parse_move
from tutor.rules.positions import flaws, parse_fen
from tutor.rules.refusals import refuse
from tutor.text import InputError, Text, msg

_MOST_CHARACTERS = 200_000
_FEN = re.compile(r"(?:[\w]+/){7}\w+(?: +[wb](?: +[-KQkq]+(?: +(?:-|[a-h][1-8])(?: +\d+){0,2})?)?)?")
_ASIDES = re.compile(r"\{[^}]*\}|\[[^\]\n]*\]|;[^\n]*|\$\d+|\d+ ?\.+|e\.p\.")
_RESULTS = ("1-0", "0-1", "1/2-1/2", "½-½", "*")


class Pasted(NamedTuple):
    start: chess.Board
    moves: tuple[chess.Move, ...] = ()
    problem: Text | None = None
    """Why the moves stop short, or may be misread."""


def read_pasted(text: str) -> Pasted:
    """The first game's main line, in whichever piece letters take it furthest. Raises `InputError`."""
    text = as_typed(text[:_MOST_CHARACTERS].strip().removeprefix("\ufeff"))
    head = re.split(r"\n\s*\n(?=\s*\[Event )", text, maxsplit=1)[0]
    fen = _FEN.search(head)
    if fen is None and head.count("/") >= 5 and "\n" not in head:
        parse_fen(head)
    start = parse_fen(fen[0]) if fen else chess.Board()
    words = _main_line(head.replace(fen[0], " ") if fen else head)
    if fen is not None and (not words or set(flaws(start))):
        return Pasted(start)
    readings = [_reading(start, words, letters) for letters in dict.fromkeys(LETTERS.values())]
    best = max(readings, key=lambda reading: len(reading.moves))
    if not best.moves and fen is None and (not words or not re.search(r"[a-h][1-8]", words[0])):
        raise InputError(msg("There is no position or game in what was pasted. Copy a FEN or a PGN first."))
    if best.problem is None and any(other.problem is None and other.moves != best.moves for other in readings):
        return best._replace(
            problem=msg("R could be the king or the rook here. It was read as the rook, as in English.")
        )
    return best


def _main_line(text: str) -> list[str]:
    words, depth = [], 0
    for word in re.findall(r"[()]|[^\s(),]+", _ASIDES.sub(" ", text)):
        if word in "()":
            depth = max(0, depth + (1 if word == "(" else -1))
        elif not depth and word in _RESULTS:
            break
        elif not depth and any(letter.isalnum() for letter in word) and not word.isdigit():
            words.append(word)
    return words


def _reading(start: chess.Board, words: list[str], letters: str) -> Pasted:
    board = start.copy()
    for word in words:
        try:
            move = parse_move(board, word, letters)
            if refusal := refuse(board, move):
                raise InputError(refusal.text)
        except InputError as error:
            problem = msg(
                "The game stops at move {number}, {move}. {why}",
                number=board.fullmove_number,
                move=word[:20],
                why=error.text,
            )
            return Pasted(start, tuple(board.move_stack), problem)
        board.push(move)
    return Pasted(start, tuple(board.move_stack))
