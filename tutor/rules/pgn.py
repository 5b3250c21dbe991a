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
from tutor.rules.notation import Trust, parse_move, piece_letters
from tutor.rules.positions import parse_fen
from tutor.rules.refusals import refuse
from tutor.rules.scoresheet import NUMBER, REMARK, RESULT, WORD, as_typed, is_move, move_words
from tutor.text import InputError, Text, msg

FEN = r"(?:\w{1,12}/){7}\w{1,12}(?: +[wb](?: +[-KQkq]+(?: +(?:-|[a-h][1-8])(?: +\d+){0,2})?)?)?(?![\w/])"

MOST_TOKENS = 20_000
_LONGEST_FEN = 100
_LONGEST_WORD = 30
_LOOK_AHEAD = 400
# A comment that is never closed ends at the next game's tags.
_IN_COMMENT = r'(?>[^{}\n]++|\n(?!\[\w+ "))'
_TOKENS = re.compile(
    rf"{REMARK}|(?P<semicolon>;)"
    r'|\[\s*(?P<tag>\w+)(?:\s*"(?P<value>(?>[^"\\\n]|\\.)*+)"\s*\]|[ \t]++(?P<loose>[^\]\n]*+)\]?)'
    rf"|(?P<comment>\{{(?>{_IN_COMMENT}|\{{{_IN_COMMENT}*+\}})*+\}}|\{{(?>{_IN_COMMENT}|\{{)*+\}}?)"
    r"|(?P<anew>\n[ \t]*+\n[ \t]*+1\.(?! ?\.))"
    r"|\[[^\]\n]*\]?|^%.*|^```.*"
    rf"|(?P<fen>{FEN})|(?P<result>{RESULT})|(?P<number>{NUMBER})|(?P<word>[()]|{WORD})",
    re.MULTILINE,
)
_NUMBER = re.compile(rf"(?<!\w){NUMBER}")
_ORDINARY = ("", "standard", "from position", "normal", "chess")
_LIKE_A_MOVE = re.compile(r"[a-z]\d|[O0]-?[O0]|^[()]$", re.IGNORECASE)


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
class WrittenGame:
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
        return msg("That game is a variant, “{name}”. This board knows only ordinary chess.", name=name[:20])

    def start(self) -> chess.Board:
        """Raises `InputError`. The position may be an impossible one."""
        return parse_fen(as_typed(self.tags["fen"][:_LONGEST_FEN])) if "fen" in self.tags else chess.Board()


class Reading(NamedTuple):
    moves: tuple[chess.Move, ...]
    problem: Text | None = None
    """Why the moves stop short."""


def read_games(text: str) -> Iterator[WrittenGame]:
    """Any text gives games, though their words may not be moves.

    A variation within a variation is passed over, unless it is one more in place of the same move.
    """
    game = WrittenGame(1)
    opened: list[tuple[int, Variation | None]] = []
    for line, kind, name, value in _tokens(text):
        begun = game.main.moves or (game.tags and game.main.comments)
        ends = not opened and (kind == "end" or (kind == "anew" and game.main.moves))
        if ends or kind == "last" or (kind == "tag" and (begun or name in game.tags)):
            game.unclosed = game.unclosed or (opened[0][0] if opened else None)
            if game.tags or game.main.moves:
                yield game
            game, opened = WrittenGame(line), []
        if not game.tags and not game.main.moves:
            game.line = line
        game.tokens += 1
        if game.tokens > MOST_TOKENS:
            continue
        current = opened[-1][1] if opened else game.main
        if kind == "tag":
            game.tags[name] = value
            game.main.comments.clear()
        elif kind == "(":
            side = None
            if game.main.moves and current is not None and (not opened or len(current.moves) == 1):
                game.main.moves[-1].variations.append(side := Variation())
            opened.append((line, side))
        elif kind == ")":
            del opened[-1:]
        elif kind == "unclosed":
            game.unclosed = game.unclosed or line
        elif kind == "comment" and current is not None:
            (current.moves[-1] if current.moves else current).comments.append(value)
        elif kind == "move" and current is not None:
            current.moves.append(Written(value, line))


def _tokens(text: str) -> Iterator[tuple[int, str, str, str]]:
    """Each with its line, its kind, a tag's name, and its text."""
    line, counted, at = 1, 0, 0
    plies = [0]  # By the last move number, in the game and in each variation that is open.
    listed = 0  # The last line on which a semicolon parted moves.
    # The copy is as long as the text, from which comments and tags are taken with their own punctuation.
    copy = as_typed(text.replace("\u2026", "."))
    while token := _TOKENS.search(copy, at):
        at = token.end()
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
        elif token["semicolon"]:
            follows = bool(copy[max(0, counted - _LOOK_AHEAD) : counted].rpartition("\n")[2].strip())
            if follows and _parts_moves(text[at : at + _LOOK_AHEAD], plies[-1], in_list=listed == line):
                listed = line
                continue
            at = end if (end := text.find("\n", at)) >= 0 else len(text)
            yield line, "comment", "", text[token.end() : at]
        elif token["number"]:
            plies[-1] = _ply(as_typed(whole))
        elif token["comment"]:
            yield line, "comment" if whole.endswith("}") else "unclosed", "", whole[1:].removesuffix("}")
        elif whole.startswith("[") and not whole.endswith("]"):
            yield line, "unclosed", "", ""
        elif token["anew"]:  # A first move after an empty line starts a game, even where the last had no result.
            plies[-1] = _ply("1.")
            yield line, "anew", "", ""
        elif word in ("(", ")"):
            if word == "(":
                plies.append(plies[-1])
            elif len(plies) > 1:
                plies.pop()
            yield line, word, "", ""
        elif token["result"]:
            yield line, "end", "", ""
        elif word and (word == "--" or any(map(str.isalnum, word))) and is_move(word := word[:_LONGEST_FEN]):
            yield line, "move", "", re.sub("[\ufe0e\ufe0f]", "", word).strip(".")
    yield line, "last", "", ""


def _ply(number: str) -> int:
    """``3.`` comes before ``3...``, and that before ``4.``"""
    return 2 * int(number.rstrip(" .-")) + (1 if ".." in number else 0)


def _parts_moves(ahead: str, ply: int, *, in_list: bool) -> bool:
    """Whether the game's next moves follow a semicolon. In PGN it starts a comment, which may name moves too."""
    rest, _, below = ahead.partition("\n")
    own, semicolon, later = as_typed(re.sub(r"\{[^}]*\}?", " ", rest)).partition(";")
    words = move_words(own)
    if len(rest) == _LOOK_AHEAD:
        del words[-1:]  # It may be cut short.
    if not words or not _LIKE_A_MOVE.search(words[0]):
        return False
    if not all(map(_LIKE_A_MOVE.search, words)):
        # A stray word does not make a comment of one item in a numbered list, which would hide the rest of the line.
        this, following = _NUMBER.match(own.lstrip()), _NUMBER.match(later.lstrip())
        if not this or not (in_list or (following and 0 < _ply(following[0]) - _ply(this[0]) <= 2)):
            return False
    if (number := _NUMBER.search(as_typed(rest))) is None:
        # A game that has no numbers with a dot, as in “1) e4 e5; 2) Cf3”, was not written as PGN.
        return in_list or (not ply and (len(words) > 1 or bool(semicolon) or own.lstrip()[0].isdigit()))
    again = _NUMBER.match(as_typed(below.lstrip()))
    return (not ply or 0 < _ply(number[0]) - ply <= 2) and not (again and _ply(again[0]) == _ply(number[0]))


def fitting_letters(games: Iterable[WrittenGame]) -> list[str]:
    """The alphabets that have most of the piece letters in the games, English first."""
    used = Counter(
        letter.upper()
        for game in games
        for line in (game.main, *(side for move in game.main.moves for side in move.variations))
        for move in line.moves
        for letter in piece_letters(move.word)
    )
    fits = {letters: sum(used[letter] for letter in letters) for letters in LETTERS.values()}
    return [letters for letters, fit in fits.items() if fit == max(fits.values())]


def read_moves(start: chess.Board, written: Iterable[Written], letters: str) -> Reading:
    """The moves as far as they are legal."""
    board, moves = start.copy(), list[chess.Move]()
    words = [move.word[:_LONGEST_WORD] for move in written]
    small = any(letter in letters.lower() for word in words if word.islower() for letter in piece_letters(word))
    for word in words:
        try:
            move = parse_move(board, word, letters, Trust.NEVER if small else Trust.CAPTURES, played=True)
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
