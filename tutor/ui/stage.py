"""Plays a view's scenes in time.

Motion comes from comparing two positions, so castling, en passant and taking back need no code of their own.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

import chess

from tutor.course.activity import Pause, Scene
from tutor.ui.geometry import Spot, spot_of
from tutor.ui.sound import Sound

GLIDE = 0.2
_REBOUND = 0.36
_POP = 0.4
_PAUSES = {Pause.NONE: 0.0, Pause.BEAT: 0.65, Pause.STUDY: 3.2}


class Glide(NamedTuple):
    """The way that a piece takes to the square where the scene has it."""

    points: tuple[Spot, ...]
    seconds: float = GLIDE

    def at(self, elapsed: float) -> Spot:
        legs = len(self.points) - 1
        progress = min(1.0, elapsed / self.seconds) * legs
        leg = min(int(progress), legs - 1)
        eased = 1 - (1 - (progress - leg)) ** 2
        (x0, y0), (x1, y1) = self.points[leg : leg + 2]
        return x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased


def travels(before: Scene, after: Scene) -> dict[chess.Square, chess.Square]:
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


class Stage:
    def __init__(self, play: Callable[[Sound], None], narrate: Callable[[Scene], None]) -> None:
        self._play, self._narrate = play, narrate
        self.motion = True
        """Without it, each scene is simply there."""
        self.scene = Scene({})
        self.glides: dict[chess.Square, Glide] = {}
        self.fading: dict[chess.Square, chess.Piece] = {}
        self.popping: frozenset[chess.Square] = frozenset()
        self.elapsed = 0.0
        self._began = 0.0
        self._queue: deque[Scene] = deque()

    @property
    def pop(self) -> float:
        """How far a collected star has burst, from 0 to 1."""
        return min(1.0, self.elapsed / _POP)

    @property
    def shows_marks(self) -> bool:
        """Marks wait for the pieces to arrive, but a refusal is explained at once."""
        return not self.glides or self.scene.refused is not None

    @property
    def has_more(self) -> bool:
        return bool(self._queue)

    def show(self, scenes: Sequence[Scene], now: float, drop: Spot | None = None) -> None:
        """``drop`` is where the learner let go of the piece that moves first."""
        self._queue = deque(scenes[1:])
        if scenes:
            self._enter(scenes[0], now, drop)

    def skip(self) -> None:
        """Jumps to the end, because the learner is ready before the animation is."""
        if self._queue:
            self.scene = self._queue.pop()
            self._queue.clear()
        self.glides, self.fading, self.popping = {}, {}, frozenset()

    def tick(self, now: float, *, hold: bool = False) -> bool:
        """Says whether the picture has changed. With ``hold`` the next scene waits, as it must for the voice."""
        moving = bool(self.glides or self.popping or self.fading)
        self.elapsed = now - self._began
        self.glides = {square: glide for square, glide in self.glides.items() if self.elapsed < glide.seconds}
        self.fading = self.fading if self.elapsed < GLIDE else {}
        self.popping = self.popping if self.elapsed < _POP else frozenset()
        is_due = bool(self._queue) and self.elapsed >= GLIDE + _PAUSES[self.scene.pause] and not hold
        if is_due:
            self._enter(self._queue.popleft(), now, None)
        if not self.motion:
            self.glides, self.fading, self.popping = {}, {}, frozenset()
        return moving or is_due

    def _enter(self, scene: Scene, now: float, drop: Spot | None) -> None:
        before, self.scene = self.scene, scene
        self._narrate(scene)
        # A scene of the same move completes the one before, whose pieces may still be on their way.
        completes = scene.move == before.move and scene.move is not None and bool(self.glides)
        if not completes or scene.cut or scene.refused:
            self._began, self.elapsed, completes = now, 0.0, False
            self.glides, self.fading, self.popping = {}, {}, frozenset()
        if scene.cut:
            return
        origins = travels(before, scene)
        self.glides |= {square: Glide((spot_of(origin), spot_of(square))) for square, origin in origins.items()}
        self.glides = {square: glide for square, glide in self.glides.items() if square in scene.pieces}
        self.fading |= {
            square: piece
            for square, piece in before.pieces.items()
            if scene.pieces.get(square) != piece and square not in origins.values()
        }
        self.popping |= before.stars - scene.stars
        if drop is not None and scene.move is not None and scene.move.to_square in origins:
            self.glides[scene.move.to_square] = Glide((drop, spot_of(scene.move.to_square)), GLIDE / 3)
        if scene.refused is not None and scene.refused.from_square in scene.pieces:
            home, away = spot_of(scene.refused.from_square), spot_of(scene.refused.to_square)
            rebound = Glide((home, away, home), _REBOUND) if drop is None else Glide((drop, home))
            self.glides[scene.refused.from_square] = rebound
        elif not completes and (len(scene.pieces) > len(before.pieces) or origins):
            self._play(Sound.STAR if self.popping else Sound.CAPTURE if self.fading else Sound.MOVE)
