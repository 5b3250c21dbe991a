"""The keys of one mapping in a lesson file, read into chess values."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import nullcontext
from typing import TypeVar

import chess

from tutor.authoring.faults import Faults, LineError, every
from tutor.authoring.goals import YES_OR_NO
from tutor.authoring.keywords import KEYS, KEYWORDS, Glossary, tongue_of
from tutor.authoring.nodes import Node
from tutor.language.locales import match
from tutor.languages import TABLE
from tutor.rules import notation
from tutor.rules.letters import ENGLISH
from tutor.rules.positions import has_both_kings, passed
from tutor.rules.refusals import refuse
from tutor.rules.scoresheet import move_words
from tutor.text import InputError, Prose, Text, fold, msg

T = TypeVar("T")

COLORS = {"white": chess.WHITE, "black": chess.BLACK}
PIECE_NAMES = {chess.piece_name(piece_type): piece_type for piece_type in chess.PIECE_TYPES}
_LONGEST_QUOTED = 60
_AS_THEY_ARE = Glossary()
_LANGUAGES = {name: it.code for it in reversed(TABLE.values()) for name in (fold(it.name), *it.aliases.split())}


def _closest(word: str, spellings: Iterable[str], likeness: float) -> str | None:
    from difflib import get_close_matches  # Only a faulty file needs it.

    folded = {fold(it): it for it in reversed(list(spellings))}
    return next((folded[it] for it in get_close_matches(fold(word), folded, 1, likeness)), None)


def _mistyped(word: str, known: Collection[str], glossary: Glossary, tongue: str) -> str | None:
    """What a slip of the fingers would turn into the word. The file's own language comes first."""
    own = [glossary.word(name, tongue) for name in known]
    shuffled = next((it for it in own if sorted(fold(it)) == sorted(fold(word))), None)
    return _closest(word, own, 0.75) or shuffled or _closest(word, glossary.spellings(known, tongue), 0.75)


def unknown(word: str, known: Collection[str], glossary: Glossary = _AS_THEY_ARE, tongue: str = "en") -> Text:
    word, own = word[:_LONGEST_QUOTED], [glossary.word(name, tongue) for name in known]
    if guess := _mistyped(word, known, glossary, tongue) or _closest(word, own, 0.66):
        return msg("“{word}” is not known here. Did you mean “{guess}”?", word=word, guess=guess)
    return msg("“{word}” is not known here. Use one of these: {known}.", word=word, known=", ".join(own))


def language_of(node: Node) -> str | None:
    """By its tag or its name."""
    return match(node.value or "") or _LANGUAGES.get(fold(node.value or ""))


class Fields:
    def __init__(
        self,
        node: Node,
        letters: str = ENGLISH,
        catalog: str | None = None,
        faults: Faults | None = None,
        tongue: str | None = None,
    ) -> None:
        """Keys are asked for by their English names. One that comes twice is noted in ``faults``, or else raised.

        ``tongue`` is the language in which faults name keys and keywords. Left out, it is that of these keys.
        """
        self.node, self.letters, self.catalog = node, letters, catalog
        self._keys: dict[str, Node] = {}
        self._values: dict[str, Node] = {}
        self.guessed: set[int] = set()
        """The lines of the misspelt keys that are read as what they resemble."""
        self.is_clear = True
        """False if a key is doubled or means nothing, so that what the mapping lacks cannot be told."""
        pairs = node.pairs()
        with nullcontext() if faults is None else faults.noted():
            every(self._add, pairs)
        language = language_of(self["language"]) if "language" in self else None
        self.tongue = tongue or tongue_of((key.text() for key in self._keys.values()), language)

    def _add(self, pair: tuple[Node, Node]) -> None:
        key, value = pair
        name = KEYS.name(key.text())
        if name in self._keys:
            self.is_clear = False
            raise key.fault(
                msg(
                    "The key “{key}” is already on line {line}. Remove one, or start a new step with a hyphen.",
                    key=self.written(name),
                    line=self._keys[name].line,
                )
            )
        self._keys[name], self._values[name] = key, value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> Node:
        if key not in self._values:
            raise self.node.fault(msg("The key “{key}” is missing here. Add it.", key=self.written(key)))
        return self._values[key]

    def written(self, key: str) -> str:
        """The key as its author wrote it, or would."""
        return self._keys[key].text() if key in self._keys else KEYS.word(key, self.tongue)

    def strangers(self, known: Collection[str]) -> list[LineError]:
        """A fault for each key that is not among the known. One that resembles a known key serves as it from now on."""
        strangers = {name: key for name, key in self._keys.items() if name not in known}
        for name, key in strangers.items():
            # A wrong guess would bring on false faults, so only a slip of the fingers counts.
            meant = _mistyped(name[:_LONGEST_QUOTED], known, KEYS, self.tongue)
            guess = meant and KEYS.name(meant)
            if guess is None or guess in self:
                self.is_clear = False
            else:
                self._keys[guess], self._values[guess] = key, self._values[name]
                self.guessed.add(key.line)
        return [key.fault(unknown(key.text(), known, KEYS, self.tongue)) for key in strangers.values()]

    def exclude(self, key: str, *others: str) -> None:
        for other in others:
            if key in self and other in self:
                raise self._keys[other].fault(
                    msg(
                        "“{key}” and “{other}” cannot go together. Remove one of them.",
                        key=self.written(key),
                        other=self.written(other),
                    )
                )

    def one_of(self, node: Node, known: Mapping[str, T]) -> T:
        """A keyword in any language. ``known`` has the English ones."""
        if (name := KEYWORDS.name(node.text())) not in known:
            raise node.fault(unknown(node.text(), known, KEYWORDS, self.tongue))
        return known[name]

    def option(self, key: str, known: Mapping[str, T], default: T) -> T:
        return self.one_of(self[key], known) if key in self else default

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self.option(key, YES_OR_NO, default)

    def words(self, node: Node) -> Prose:
        return Prose(node.prose(), self.catalog)

    def prose(self, key: str) -> Prose | None:
        return self.words(self[key]) if key in self else None

    def tokens(self, key: str) -> list[Node]:
        return self[key].tokens() if key in self else []

    def squares(self, key: str) -> list[chess.Square]:
        return every(square, self.tokens(key))

    def moves(self, key: str) -> list[Node]:
        return self[key].tokens(move_words) if key in self else []

    def piece_type(self, node: Node) -> chess.PieceType:
        """A kind of piece, by its name or by its letter."""
        if len(node.text()) > 1:
            return self.one_of(node, PIECE_NAMES)
        with node.blamed():
            return notation.parse_letter(node.text(), self.letters)

    def piece(self, key: str) -> chess.PieceType | None:
        return self.piece_type(self[key]) if key in self else None

    def move(self, node: Node, board: chess.Board, *, played: bool = False) -> chess.Move:
        """An attempt, legal or not."""
        with node.blamed():
            return notation.parse_move(board, node.text(), self.letters, notation.Trust.ALWAYS, played=played)

    def line(self, key: str, board: chess.Board) -> tuple[chess.Move, ...]:
        return self.played(self.moves(key), board, follows=key == "show" and bool(board.move_stack))

    def played(self, words: list[Node], board: chess.Board, *, follows: bool = False) -> tuple[chess.Move, ...]:
        """Legal moves, one after another. Where a king is missing, a side may move again: a pass goes between."""
        moves: list[chess.Move] = []
        board = board.copy()
        for word in words:
            step = self._next_moves(word, board, may_pass=(follows or bool(moves)) and not has_both_kings(board))
            moves += step
            for move in step:
                board.push(move)
        return tuple(moves)

    def _next_moves(self, node: Node, board: chess.Board, *, may_pass: bool) -> tuple[chess.Move, ...]:
        try:
            return (self._legal_move(node, board),)
        except InputError as error:
            if not may_pass or board.is_check():
                raise
            try:
                return chess.Move.null(), self._legal_move(node, passed(board))
            except InputError as again:
                # The fault is best told from the side that owns the piece.
                raise (error if self._owns(node, board) else again) from None

    def _owns(self, node: Node, board: chess.Board) -> bool:
        try:
            return board.color_at(self.move(node, board).from_square) == board.turn
        except InputError:
            return False

    def _legal_move(self, node: Node, board: chess.Board) -> chess.Move:
        move = self.move(node, board, played=True)
        if refusal := refuse(board, move):
            raise node.fault(
                msg(
                    "{move} is not legal here. {why} Change the move or the position.",
                    move=node.text(),
                    why=refusal.text,
                )
            )
        return move


def square(node: Node) -> chess.Square:
    with node.blamed():
        return notation.parse_square(node.text())
