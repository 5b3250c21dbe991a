"""Scenes as shots. Motion comes from comparing two positions, so castling and taking back need no code of their own."""

from collections.abc import Iterable, Iterator

import chess

from tutor.app.boards import Glyph, Meter, Shot
from tutor.app.frames import Signal
from tutor.app.session import Session
from tutor.course.activity import Pause, Scene, View
from tutor.language.narration import describe_marks, describe_scene, describe_tally
from tutor.rules.arrows import elbow
from tutor.text import Notation


def shots(session: Session, view: View, before: Scene) -> Iterator[Shot]:
    """``before`` is what was on the board."""
    # The last is told by itself after a move that is taken back, and when the page is only shown again.
    apart = any(scene.pause is Pause.STUDY for scene in view.scenes) or Signal.PERFORM not in session.cues
    for index, scene in enumerate(view.scenes):
        stands_alone = index == len(view.scenes) - 1 and (apart or not index)
        known = () if stands_alone or not index else before.marks
        yield shot(session, view, scene, before, whole=stands_alone and not scene.told and not scene.marks, known=known)
        before = scene


def shot(
    session: Session, view: View, scene: Scene, before: Scene, *, whole: bool = False, known: tuple[object, ...] = ()
) -> Shot:
    """Its words give the ``whole`` position, or else the move and the marks that are not ``known`` yet."""
    name, tally = chess.square_name, scene.tally
    told, counted = [scene.told] if scene.told else [], [describe_tally(tally)] if tally else []
    words = [*told, *describe_marks(scene._replace(marks=tuple(it for it in scene.marks if it not in known)))]
    if whole or scene.cut:
        words = list(describe_scene(scene, turned=view.turned))
    new = describe_marks(scene._replace(marks=tuple(it for it in scene.marks if scene.cut or it not in before.marks)))
    before = scene if scene.cut else before
    origins, collected = _travels(before, scene), before.stars - scene.stars
    taken = {
        name(square): str(piece)
        for square, piece in before.pieces.items()
        if scene.pieces.get(square) != piece and square not in origins.values()
    }
    sounds = scene.refused is None and (len(scene.pieces) > len(before.pieces) or origins)
    return Shot(
        pieces={name(square): str(piece) for square, piece in scene.pieces.items()},
        stars=square_names(scene.stars),
        glyphs=tuple(
            Glyph(it.shape.value, name(it.square), _name(it.origin), _name(elbow(it, scene.pieces, scene.marks)))
            for it in scene.marks
        ),
        move=_ends(scene.move),
        refused=_ends(scene.refused),
        pause=scene.pause.value,
        cut=scene.cut,
        meter=tally and Meter(session.say(tally.label), tally.reached, tally.limit, isinstance(tally.label, Notation)),
        told=tuple(map(session.say, (*told, *(counted if told else ()), *new))),
        words=session.say(*words, *counted),
        travels={name(square): name(origin) for square, origin in origins.items()},
        taken=taken,
        collected=square_names(collected),
        sound=("star" if collected else "capture" if taken else "move") if sounds else None,
    )


def square_names(squares: Iterable[chess.Square]) -> tuple[str, ...]:
    return tuple(map(chess.square_name, sorted(squares)))


def _name(square: chess.Square | None) -> str | None:
    return None if square is None else chess.square_name(square)


def _ends(move: chess.Move | None) -> tuple[str, str] | None:
    return None if move is None else (chess.square_name(move.from_square), chess.square_name(move.to_square))


def _travels(before: Scene, after: Scene) -> dict[chess.Square, chess.Square]:
    """For each piece that is new on its square, the square that it most likely came from."""
    left = [square for square, piece in before.pieces.items() if after.pieces.get(square) != piece]
    came = [square for square, piece in after.pieces.items() if before.pieces.get(square) != piece]
    origins = {}
    for square in sorted(came, key=lambda square: after.move is None or square != after.move.to_square):
        twins = [origin for origin in left if before.pieces[origin] == after.pieces[square]]
        if after.move is not None and after.move.to_square == square and after.move.from_square in left:
            twins = [after.move.from_square]
        if twins:
            origins[square] = min(twins, key=lambda origin: chess.square_distance(origin, square))
            left.remove(origins[square])
    return origins
