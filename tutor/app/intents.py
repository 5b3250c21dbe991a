"""What a front end can tell the application. Squares are named, as "e4", and pieces go by their FEN letters."""

from enum import Enum, StrEnum
from typing import NamedTuple, TypeAlias


class Press(NamedTuple):
    """A button of the last frame, or a `Shortcut`. Any other id does nothing."""

    id: str


class Shortcut(StrEnum):
    """What can be pressed with no button in view."""

    KEYS = "show-keys"
    LANGUAGE = "next-language"
    SAY = "say"
    VOICE = "toggle-voice"
    FULLSCREEN = "toggle-fullscreen"
    POSITION = "show-position"


class MovePiece(NamedTuple):
    """Legal or not."""

    origin: str
    target: str
    promotion: str = ""


class TouchSquare(NamedTuple):
    square: str


class PlacePiece(NamedTuple):
    piece: str
    square: str


class Draw(NamedTuple):
    """On a projector: an arrow, or a circle if the two squares are one."""

    origin: str
    target: str


class Jump(NamedTuple):
    """To a step of a lesson, or to the position after that many moves of a game."""

    to: int


class Typed(NamedTuple):
    text: str
    held: str | None = None
    """The square of the piece that is picked up."""


class Submit(NamedTuple):
    """A form, with what is in its field."""

    text: str


class Clipboard(NamedTuple):
    text: str


class File(NamedTuple):
    """Without its bytes, the name is its path on this computer."""

    name: str
    data: bytes | None = None


class Go(Enum):
    BACK = "back"
    PROCEED = "proceed"


BoardIntent: TypeAlias = MovePiece | TouchSquare | PlacePiece | Draw | Jump | Go
Intent: TypeAlias = Press | BoardIntent | Typed | Submit | Clipboard | File
