"""Text that is not yet in any language.

Every layer speaks in these values. ``tutor.language`` turns them into a sentence at the moment
they are shown, which is what lets the language change in the middle of an exercise.
"""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    import chess

WRITTEN_BOLD = "**"
"""What authors and translators put round bold words."""
BOLD = "\x02"
"""What stands for it once their words are said. Nobody can type it, so no name is ever taken for markup."""
# Letters that Unicode keeps far from their place in the alphabet. The Cyrillic ones come after another.
_FILED_UNDER = str.maketrans(
    dict(zip("đðħ\u0131łøςæœßþ", [*"ddhilo\u03c3", "ae", "oe", "ss", "th"], strict=True))
    | {letter: f"{after}\uffff" for letter, after in zip("ґє\u0456ђ\u0458љњћџ", "\u0433\u0435идилнтч", strict=True)}
)


class Noun(NamedTuple):
    """A piece in a sentence. The catalog picks its form: ``{piece.the}``, ``{piece.of}``, ``{piece.square}``."""

    piece: chess.Piece
    square: chess.Square | None = None


class Side(NamedTuple):
    """White or Black in a sentence: ``{side.the}``, ``{side.of}``."""

    color: chess.Color


class Squares(NamedTuple):
    """One square, or a list such as "a1, b2 and c3"."""

    squares: tuple[chess.Square, ...]


class Notation(NamedTuple):
    """Algebraic notation in English letters, shown in the learner's."""

    san: str


class Prose(NamedTuple):
    """An author's words. They have no placeholders, and are translated only if they name a catalog."""

    words: str
    catalog: str | None = None


class Verbatim(NamedTuple):
    """A name, where `Words` are needed. Like any plain string, it is shown exactly as it is."""

    name: str


class Text(NamedTuple):
    """A message id with its arguments. Make one with `msg`, `nmsg` or `pmsg`, which extraction looks for."""

    id: str
    args: tuple[tuple[str, Argument], ...] = ()
    plural: str | None = None
    context: str | None = None


class Foreign(NamedTuple):
    """Words in a given language, whichever one the rest is in."""

    words: Words
    locale: str


class Listed(NamedTuple):
    """Names side by side, which is not a sentence. ``more`` says that some are left out."""

    names: tuple[Words, ...]
    more: bool = False


Words: TypeAlias = Text | Prose | Verbatim | Notation | Foreign | Listed
Argument: TypeAlias = Words | Noun | Side | Squares | int | str


def msg(message: str, /, **args: Argument) -> Text:
    return Text(message, tuple(args.items()))


def nmsg(singular: str, plural: str, /, n: int, **args: Argument) -> Text:
    """A message whose form depends on ``n``. Brazilian Portuguese takes 0 as singular, so word zero apart."""
    return Text(singular, (("n", n), *args.items()), plural)


def pmsg(context: str, message: str, /, **args: Argument) -> Text:
    """A message too short to translate without knowing its use."""
    return Text(message, tuple(args.items()), context=context)


def squares(*which: chess.Square) -> Squares:
    return Squares(which)


def noun(board: chess.BaseBoard, square: chess.Square) -> Noun:
    """The piece on ``square``, which must not be empty."""
    piece = board.piece_at(square)
    assert piece is not None
    return Noun(piece, square)


def kind(piece_type: chess.PieceType) -> Noun:
    """A kind of piece, for a sentence that needs neither its colour nor its square."""
    import chess

    return Noun(chess.Piece(piece_type, chess.WHITE))


def unmarked(said: str) -> str:
    return said.replace(BOLD, "")


def is_mark(character: str) -> bool:
    """An accent or a vowel sign, which belongs to the letter before it."""
    return unicodedata.category(character).startswith("M")


def fold(word: str) -> str:
    """A key or a keyword with its case, accents and joiners made uniform.

    The ids of listed pupils are made from it, so what it gives must never change.
    """
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    return word.lower().replace("_", "-").replace(" ", "-")


def alphabetical(name: str) -> str:
    """What a name is sorted and found by: from its first letter, with each letter where a reader would look for it."""
    folded = fold(name).translate(_FILED_UNDER)
    return next((folded[at:] for at, letter in enumerate(folded) if letter.isalnum()), folded)


class InputError(Exception):
    """Bad input, with a message for the user that names the cause and the remedy."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.id)
        self.text = text


class UsageError(InputError):
    """A command was asked for something that it does not offer."""
