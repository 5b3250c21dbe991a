"""A FEN or a game, as someone pastes it."""

import re
from typing import NamedTuple

import chess

from tutor.rules.notation import LETTERS, as_typed, parse_move
from tutor.rules.positions import flaws, parse_fen
from tutor.rules.refusals import refuse
from tutor.text import InputError, Text, msg

_MOST_CHARACTERS = 200_000
_LONGEST_FEN = 100
_FEN = r"(?:\w{1,12}/){7}\w{1,12}(?: +[wb](?: +[-KQkq]+(?: +(?:-|[a-h][1-8])(?: +\d+){0,2})?)?)?(?![\w/])"
_TOKENS = re.compile(
    r'\[\s*(?P<tag>\w+)\s+"(?P<value>(?:[^"\\\n]|\\.)*)"\s*\]'
    r"|\{[^}]*\}?|\[[^\]\n]*\]?|;.*|\$\d+|\d{1,4} ?\.+|e\.p\."
    rf"|(?P<fen>{_FEN})"
    r"|(?P<word>[()]|[^\s(),;{\[$]+)"
)
_RESULTS = ("1-0", "0-1", "1/2-1/2", "½-½", "*")
_ORDINARY = ("", "standard", "from position", "normal", "chess")
_PIECE_LETTER = re.compile(r"^([A-Z])[a-h]?[1-8]?[-x:]?[a-h][1-8]|[18]=?([A-Z])")


class Pasted(NamedTuple):
    start: chess.Board
    moves: tuple[chess.Move, ...] = ()
    problem: Text | None = None
    """Why the moves stop short, or may be misread."""


def read_pasted(text: str) -> Pasted:
    """The first game's main line, in whichever piece letters fit it best. Raises `InputError`."""
    text = as_typed(text[:_MOST_CHARACTERS].removeprefix("\ufeff").strip())
    tags, words = _first_game(text)
    if (variant := tags.get("Variant", "")).lower() not in _ORDINARY:
        raise InputError(
            msg("That game is a variant, “{name}”. This board knows only ordinary chess.", name=variant[:20])
        )
    fen = tags.get("FEN")
    if fen is None and words and words[0].count("/") >= 5:
        fen = " ".join(words)
    if fen is None and not (words and re.search(r"[a-h][1-8]", words[0], re.IGNORECASE)):
        raise InputError(msg("There is no position or game in what was pasted. Copy a FEN or a PGN first."))
    start = chess.Board() if fen is None else parse_fen(fen[:_LONGEST_FEN])
    if flaws(start):
        return Pasted(start)
    used = [first or promoted for word in words for first, promoted in _PIECE_LETTER.findall(word)]
    fits = {letters: sum(letter in letters for letter in used) for letters in LETTERS.values()}
    readings = [_reading(start, words, letters) for letters, fit in fits.items() if fit == max(fits.values())]
    best = max(readings, key=lambda reading: len(reading.moves))
    if best.problem is None and any(other.problem is None and other.moves != best.moves for other in readings):
        return best._replace(
            problem=msg("R could be the king or the rook here. It was read as the rook, as in English.")
        )
    return best


def _first_game(text: str) -> tuple[dict[str, str], list[str]]:
    """Its tags, among which a bare FEN counts, and the words of its main line."""
    tags: dict[str, str] = {}
    words: list[str] = []
    depth = 0
    for token in _TOKENS.finditer(text):
        tag, word = "FEN" if token["fen"] else token["tag"], token["word"]
        if (tag and (words or tag in tags)) or (word in _RESULTS and not depth):
            break
        if tag:
            tags[tag] = token["fen"] or token["value"]
        elif word in ("(", ")"):
            depth = max(0, depth + (1 if word == "(" else -1))
        # Skipping a pass, "--", would hand the moves after it to the wrong side.
        elif word and not depth and (word == "--" or any(map(str.isalnum, word))) and not word.isdigit():
            words.append(word if word.endswith("e.p.") else word.strip("."))
    return tags, words


def _reading(start: chess.Board, words: list[str], letters: str) -> Pasted:
    board = start.copy()
    for word in words:
        try:
            move = parse_move(board, word[:20], letters)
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
