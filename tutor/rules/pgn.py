"""PGN as people and programs write it, in the piece letters of any of our languages.

python-chess's own reader skips what it does not know, so that it takes ``Cf3`` for ``f3``, and it keeps no lines.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import chess

from tutor.rules.letters import LETTERS
from tutor.rules.notation import as_typed, parse_move
from tutor.rules.positions import parse_fen
from tutor.rules.refusals import refuse
from tutor.text import InputError, Text, msg

FEN = r"(?:\w{1,12}/){7}\w{1,12}(?: +[wb](?: +[-KQkq]+(?: +(?:-|[a-h][1-8])(?: +\d+){0,2})?)?)?(?![\w/])"

MOST_TOKENS = 20_000
_LONGEST_FEN = 100
_LONGEST_WORD = 20
# A comment that is never closed ends at the next game's tags.
_IN_COMMENT = r'(?:[^{}\n]++|\n(?!\[\w+ "))'
_TOKENS = re.compile(
    r'\[\s*(?P<tag>\w+)(?:\s*"(?P<value>(?:[^"\\\n]|\\.)*+)"\s*\]|[ \t]++(?P<loose>[^\]\n]*+)\]?)'
    rf"|(?P<comment>\{{(?:{_IN_COMMENT}|\{{{_IN_COMMENT}*+\}})*+\}}|\{{(?:{_IN_COMMENT}|\{{)*+\}}?|;.*)"
    r"|(?P<anew>\n[ \t]*+\n[ \t]*+1\.(?! ?\.))"
    r"|\[[^\]\n]*\]?|^%.*|^```.*|\$\d+|\d{1,4} ?\.+|e\.p\."
    rf"|(?P<fen>{FEN})"
    r"|(?P<word>[()]|[^\s(),;{\[$]+)",
    re.MULTILINE,
)
_RESULTS = ("1-0", "0-1", "1/2-1/2", "1/2", "½-½", "*")
_ORDINARY = ("", "standard", "from position", "normal", "chess")
_PIECE_LETTER = re.compile(r"^([A-Z])[a-h]?[1-8]?[-x:]?[a-h][1-8]|[18]=?([A-Z])")
_FIGURINES = "♙♘♗♖♕♔♟♞♝♜♛♚"


@dataclass(slots=True)
class Written:
    """A move that is not yet read, with the comments after it and the variations that replace it."""

    word: str
    line: int
    comments: list[str] = field(default_factory=list)
    variations: list[Variation] = field(default_factory=list)


@dataclass(slots=True)
class Variation:
    comments: list[str] = field(default_factory=list)
    """Those before its first move."""
    moves: list[Written] = field(default_factory=list)


@dataclass(slots=True)
class Game:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    """By their names in small letters. A bare FEN counts as one."""
    main: Variation = field(default_factory=Variation)
    unclosed: int | None = None
    """The line of a brace or a bracket that is never closed, and so may hide moves."""
    tokens: int = 0
    """Its tags, moves, comments and brackets. Those past `MOST_TOKENS` are not kept."""

    @property
    def variant_fault(self) -> Text | None:
        """Why it cannot be played here, if it is not ordinary chess."""
        name = self.tags.get("variant", "")
        if name.lower() in _ORDINARY:
            return None
        return msg("That game is a variant, “{name}”. This board knows only ordinary chess.", name=name[:_LONGEST_WORD])

    def start(self) -> chess.Board:
        """Raises `InputError`. The position may be an impossible one."""
        return parse_fen(as_typed(self.tags["fen"][:_LONGEST_FEN])) if "fen" in self.tags else chess.Board()


class Reading(NamedTuple):
    moves: tuple[chess.Move, ...]
    problem: Text | None = None
    """Why the moves stop short."""


def read_games(text: str) -> Iterator[Game]:
    """Any text gives games, though their words may not be moves. Variations within variations are passed over."""
    game, side = Game(1), Variation()
    opened: list[int] = []
    for line, kind, name, value in _tokens(text):
        begun = game.main.moves or (game.tags and game.main.comments)
        ends = not opened and (kind == "end" or (kind == "anew" and game.main.moves))
        if ends or kind == "last" or (kind == "tag" and (begun or name in game.tags)):
            game.unclosed = game.unclosed or next(iter(opened), None)
            if game.tags or game.main.moves:
                yield game
            game, opened = Game(line), []
        if not game.tags and not game.main.moves:
            game.line = line
        game.tokens += 1
        if game.tokens > MOST_TOKENS:
            continue
        current = side if opened else game.main
        if kind == "tag":
            game.tags[name] = value
            game.main.comments.clear()
        elif kind == "(":
            opened.append(line)
            if len(opened) == 1:
                side = Variation()
                if game.main.moves:
                    game.main.moves[-1].variations.append(side)
        elif kind == ")":
            del opened[-1:]
        elif kind == "unclosed":
            game.unclosed = game.unclosed or line
        elif kind == "comment" and len(opened) < 2:
            (current.moves[-1] if current.moves else current).comments.append(value)
        elif kind == "move" and len(opened) < 2:
            current.moves.append(Written(value, line))


def _tokens(text: str) -> Iterator[tuple[int, str, str, str]]:
    """Each with its line, its kind, a tag's name, and its text."""
    line, counted = 1, 0
    # The copy is as long as the text, from which comments and tags are taken with their own punctuation.
    for token in _TOKENS.finditer(as_typed(text.replace("\u2026", "."))):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        word, whole = token["word"], text[token.start() : token.end()]
        # Words in square brackets among the moves are an aside, and not a tag that has lost its quotes.
        aside = token["loose"] is not None and token["tag"].lower() != "fen" and text[counted - 1 : counted] not in "\n"
        if token["tag"] and not aside:
            value = text[slice(*token.span("loose" if token["value"] is None else "value"))]
            value = value.strip(" \"'“”") if token["value"] is None else re.sub(r'\\(["\\])', r"\1", value)
            yield line, "tag", token["tag"].lower(), value.strip()
        elif token["fen"]:
            yield line, "tag", "fen", token["fen"]
        elif token["comment"]:
            closed = whole.startswith(";") or whole.endswith("}")
            yield line, "comment" if closed else "unclosed", "", whole[1:].removesuffix("}")
        elif whole.startswith("[") and not whole.endswith("]"):
            yield line, "unclosed", "", ""
        elif token["anew"]:  # A first move after an empty line starts a game, even where the last had no result.
            yield line, "anew", "", ""
        elif word in ("(", ")"):
            yield line, word, "", ""
        elif word in _RESULTS:
            yield line, "end", "", ""
        # Skipping a pass, "--", would hand the moves after it to the wrong side.
        elif word and (word == "--" or any(map(str.isalnum, word))) and not word.isdigit():
            yield line, "move", "", (word if word.endswith("e.p.") else word.strip("."))[:_LONGEST_FEN]
    yield line, "last", "", ""


def fitting_letters(games: Iterable[Game]) -> list[str]:
    """The alphabets that have most of the piece letters in the games, English first."""
    used = Counter(
        first or promoted
        for game in games
        for line in (game.main, *(side for move in game.main.moves for side in move.variations))
        for move in line.moves
        for first, promoted in _PIECE_LETTER.findall(move.word)
    )
    fits = {letters: sum(used[letter] for letter in letters) for letters in LETTERS.values()}
    return [letters for letters, fit in fits.items() if fit == max(fits.values())]


def read_moves(start: chess.Board, written: Iterable[Written], letters: str) -> Reading:
    """The moves as far as they are legal."""
    board, moves = start.copy(), list[chess.Move]()
    figurines = str.maketrans(_FIGURINES, letters * 2)
    for word in (move.word[:_LONGEST_WORD] for move in written):
        try:
            move = parse_move(board, word.translate(figurines), letters)
            if refusal := refuse(board, move):
                raise InputError(refusal.text)
        except InputError as error:
            problem = msg(
                "The game stops at move {number}, {move}. {why}",
                number=board.fullmove_number,
                move=word,
                why=error.text,
            )
            return Reading(tuple(moves), problem)
        board.push(move)
        moves.append(move)
    return Reading(tuple(moves))
