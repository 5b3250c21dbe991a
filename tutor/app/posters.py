"""Large cards, with an opponent or a small board on them."""

import chess

from tutor.app.pages import Button, Card, Emphasis, Thumbnail
from tutor.app.session import Deed, Label, Session


def poster(
    session: Session,
    name: str,
    title: Label,
    line: Label,
    art: str | Thumbnail,
    key: tuple[Label, str, Deed],
    *,
    note: Label = "",
    is_next: bool = False,
    is_to_mend: bool = False,
) -> Card:
    """``art`` is a board or a figure's name, and ``key`` the word and the icon for what a press does."""
    label, icon, deed = key
    emphasis: Emphasis = "primary" if is_next else "plain"
    button = session.button(name, title, None, deed, "study" if is_to_mend else emphasis)
    line, note, label = session.say(line), session.say(note), session.say(label)
    spoken = tuple(filter(None, (button.label, line, note, label)))
    card = Card(button, (), spoken, note=note, line=line, key=Button(name, label, icon, emphasis))
    return card._replace(figure=art) if isinstance(art, str) else card._replace(board=art)


def thumbnail(board: chess.BaseBoard, facing: chess.Color, move: chess.Move | None = None) -> Thumbnail:
    pieces = {chess.square_name(square): piece.symbol() for square, piece in board.piece_map().items()}
    return Thumbnail(pieces, facing == chess.BLACK, None if move is None else (move.uci()[:2], move.uci()[2:4]))
