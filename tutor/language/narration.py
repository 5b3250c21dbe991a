"""The board in words, for whoever cannot see it."""

from collections.abc import Iterator

import chess

from tutor.course.activity import Balance, Scene, Tally
from tutor.language.grammar import phrase
from tutor.rules.marks import Mark, Shape
from tutor.rules.pieces import VALUES
from tutor.text import Listed, Noun, Side, Text, Words, msg, nmsg, squares


def describe_scene(scene: Scene, *, turned: bool = False) -> Iterator[Words]:
    """The pieces of each side from the king down, and then the stars and the marks."""
    if turned:
        yield msg("The corner square on each player's right is dark.")
    if not scene.pieces:
        yield msg("There are no pieces on the board.")
    for color in chess.COLORS:
        own = {square: piece for square, piece in sorted(scene.pieces.items()) if piece.color == color}
        if own:
            yield msg("The pieces {side.of}:", side=Side(color))
        for piece in sorted(set(own.values()), key=lambda piece: -piece.piece_type):
            where = [square for square in own if own[square] == piece]
            yield nmsg(
                "{piece.Name} on {squares}.",
                "{piece.Plural} on {squares}.",
                len(where),
                piece=Noun(piece),
                squares=squares(*where),
            )
    if scene.stars:
        yield nmsg(
            "A star on {squares}.", "Stars on {squares}.", len(scene.stars), squares=squares(*sorted(scene.stars))
        )
    yield from describe_marks(scene)


def describe_marks(scene: Scene) -> Iterator[Text]:
    for shape in Shape if scene.marks else ():
        marks = [mark for mark in scene.marks if mark.shape is shape]
        for _, square, origin in marks:
            if origin is not None and shape is Shape.ATTACK:
                yield msg("An attack from {origin} on {square}.", origin=squares(origin), square=squares(square))
            elif origin is not None:
                yield msg("An arrow from {origin} to {square}.", origin=squares(origin), square=squares(square))
        if marks and marks[0].origin is None:
            yield _marked(shape, *sorted({mark.square for mark in marks}))


def _marked(shape: Shape, *which: chess.Square) -> Text:
    where = squares(*which)
    return {
        Shape.RING: msg("The cause: {squares}.", squares=where),
        Shape.CROSS: msg("Forbidden: {squares}.", squares=where),
        Shape.DOT: msg("Within reach: {squares}.", squares=where),
        Shape.TOUCH: msg("To choose: {squares}.", squares=where),
        Shape.CHOSEN: msg("You have marked {squares}.", squares=where),
        Shape.FOUND: msg("Found: {squares}.", squares=where),
        Shape.GONE: msg("Taken en passant: {squares}.", squares=where),
        Shape.CHECK: msg("In check: {squares}.", squares=where),
    }.get(shape, msg("Marked: {squares}.", squares=where))


def describe_square(scene: Scene, square: chess.Square, *, turned: bool = False) -> Iterator[Text]:
    """For a cursor that has just arrived there. The sentences leave the pointing to the marks, so those are told."""
    if square in scene.pieces:
        yield msg("{piece.square}, {piece.coloured}.", piece=Noun(scene.pieces[square], square))
    elif square in scene.stars:
        yield msg("{square}, a star.", square=squares(square))
    elif bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES) != turned:
        yield msg("{square}, a light square.", square=squares(square))
    else:
        yield msg("{square}, a dark square.", square=squares(square))
    yield from describe_marks(scene._replace(marks=marks_at(scene, square)))


def marks_at(scene: Scene, square: chess.Square) -> tuple[Mark, ...]:
    return tuple(mark for mark in scene.marks if square in (mark.square, mark.origin))


def describe_tally(tally: Tally) -> Words:
    if not tally.limit:
        return tally.label
    return msg("{label}: {count} of {limit}.", label=tally.label, count=tally.reached, limit=tally.limit)


def describe_balance(balance: Balance) -> Iterator[Text]:
    left, right = (Listed(tuple(phrase(Noun(piece), "name") for piece in pan)) for pan in balance[:2])
    yield msg("On the balance: {left} on the left, and {right} on the right.", left=left, right=right)
    if balance.released:
        one, other = (sum(VALUES[piece.piece_type] for piece in pan) for pan in (balance.left, balance.right))
        yield msg("They weigh {left} and {right}.", left=one, right=other)
