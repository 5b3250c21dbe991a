"""The keys of one mapping in a lesson file, read into chess values."""

from collections.abc import Collection, Mapping
from contextlib import nullcontext
from typing import TypeVar

import chess

from tutor.authoring.faults import Faults, LineError, every
from tutor.authoring.nodes import Node
from tutor.rules import notation
from tutor.rules.letters import ENGLISH
from tutor.rules.positions import has_both_kings, passed
from tutor.rules.refusals import refuse
from tutor.text import InputError, Prose, Text, fold, msg

T = TypeVar("T")

YES_OR_NO = dict.fromkeys(("yes", "true", "sim", "si", "on"), True) | dict.fromkeys(
    ("no", "false", "nao", "off"), False
)
COLORS = {"white": chess.WHITE, "black": chess.BLACK}
PIECE_NAMES = {chess.piece_name(piece_type): piece_type for piece_type in chess.PIECE_TYPES}
_LONGEST_QUOTED = 60


def _guess(word: str, known: Collection[str], likeness: float = 0.66) -> str | None:
    from difflib import get_close_matches  # Only a faulty file needs it.

    return next(iter(get_close_matches(fold(word), known, 1, likeness)), None)


def unknown(word: str, known: Collection[str]) -> Text:
    word = word[:_LONGEST_QUOTED]
    if guess := _guess(word, known):
        return msg("“{word}” is not known here. Did you mean “{guess}”?", word=word, guess=guess)
    return msg("“{word}” is not known here. Use one of these: {known}.", word=word, known=", ".join(known))


def one_of(node: Node, known: Mapping[str, T]) -> T:
    word = node.text()
    if fold(word) not in known:
        raise node.fault(unknown(word, known))
    return known[fold(word)]


class Fields:
    def __init__(
        self, node: Node, letters: str = ENGLISH, catalog: str | None = None, faults: Faults | None = None
    ) -> None:
        """A key that comes twice is noted in ``faults``, or else raised."""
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

    def _add(self, pair: tuple[Node, Node]) -> None:
        key, value = pair
        name = fold(key.text())
        if name in self._keys:
            self.is_clear = False
            raise key.fault(
                msg(
                    "The key “{key}” is already on line {line}. Remove one, or start a new step with a hyphen.",
                    key=name,
                    line=self._keys[name].line,
                )
            )
        self._keys[name], self._values[name] = key, value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> Node:
        if key not in self._values:
            raise self.node.fault(msg("The key “{key}” is missing here. Add it.", key=key))
        return self._values[key]

    def strangers(self, known: Collection[str]) -> list[LineError]:
        """A fault for each key that is not among the known. One that resembles a known key serves as it from now on."""
        strangers = {name: key for name, key in self._keys.items() if name not in known}
        for name, key in strangers.items():
            # A wrong guess would bring on false faults, so only a slip of the fingers counts.
            guess = _guess(name, known, 0.75) or next((it for it in known if sorted(it) == sorted(name)), None)
            if guess is None or guess in self:
                self.is_clear = False
            else:
                self._keys[guess], self._values[guess] = key, self._values[name]
                self.guessed.add(key.line)
        return [key.fault(unknown(key.text(), known)) for key in strangers.values()]

    def exclude(self, key: str, *others: str) -> None:
        for other in others:
            if key in self and other in self:
                raise self._keys[other].fault(
                    msg("“{key}” and “{other}” cannot go together. Remove one of them.", key=key, other=other)
                )

    def option(self, key: str, known: Mapping[str, T], default: T) -> T:
        return one_of(self[key], known) if key in self else default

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

    def piece_type(self, key: str) -> chess.PieceType | None:
        """A kind of piece, by its English name or by its letter."""
        return piece_type(self[key], self.letters) if key in self else None

    def move(self, node: Node, board: chess.Board) -> chess.Move:
        """An attempt, legal or not."""
        with node.blamed():
            return notation.parse_move(board, node.text(), self.letters)

    def line(self, key: str, board: chess.Board) -> tuple[chess.Move, ...]:
        """Legal moves, one after another. Where a king is missing, a side may move again: a pass goes between."""
        moves: list[chess.Move] = []
        board = board.copy()
        for token in self.tokens(key):
            text = token.text().lstrip("123456789").lstrip("0.") if "." in token.text()[:4] else token.text()
            if not text or text == "e.p.":
                continue
            follows = bool(moves or (key == "show" and board.move_stack))
            step = self._next_moves(Node(token.line, text), board, may_pass=follows and not has_both_kings(board))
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
        move = self.move(node, board)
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


def piece_type(node: Node, letters: str) -> chess.PieceType:
    with node.blamed():
        return notation.parse_letter(node.text(), letters) if len(node.text()) == 1 else one_of(node, PIECE_NAMES)
