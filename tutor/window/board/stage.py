"""Plays a board's shots in time."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.app.boards import Shot
from tutor.window.board.geometry import Spot, spot_of

GLIDE = 0.2
_REBOUND = 0.36
_POP = 0.4
_PAUSES = {"none": 0.0, "beat": 0.65, "study": 3.2}


class Glide(NamedTuple):
    """The way that a piece takes to the square where the shot has it."""

    points: tuple[Spot, ...]
    seconds: float = GLIDE

    def at(self, elapsed: float) -> Spot:
        legs = len(self.points) - 1
        progress = min(1.0, elapsed / self.seconds) * legs
        leg = min(int(progress), legs - 1)
        eased = 1 - (1 - (progress - leg)) ** 2
        (x0, y0), (x1, y1) = self.points[leg : leg + 2]
        return x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased


class Stage:
    def __init__(self, shots: tuple[Shot, ...], announce: Callable[[Shot], None]) -> None:
        self.shots, self._index, self._announce = shots, len(shots) - 1, announce
        """They may be replaced by the same ones in another language."""
        self._ahead: Shot | None = None
        """A move that is shown before it has been judged."""
        self.motion = True
        """Without it, each shot is simply there."""
        self.glides: dict[str, Glide] = {}
        self.fading: dict[str, str] = {}
        self.popping: tuple[str, ...] = ()
        self.elapsed = self._began = 0.0

    @property
    def shot(self) -> Shot:
        return self._ahead or self.shots[self._index]

    @property
    def pop(self) -> float:
        """How far a collected star has burst, from 0 to 1."""
        return min(1.0, self.elapsed / _POP)

    @property
    def shows_marks(self) -> bool:
        """Marks wait for the pieces to arrive, but a refusal is explained at once."""
        return not self.glides or self.shot.refused is not None

    @property
    def has_more(self) -> bool:
        return self._index < len(self.shots) - 1

    def play(self, now: float, drop: Spot | None) -> None:
        """``drop`` is where the learner let go of the piece that moves first."""
        first, ahead, self._ahead, self._index = self.shots[0], self._ahead, None, 0
        if ahead is not None and ahead.move == first.move and not first.cut and first.refused is None:
            # The piece is on its way. What else moves, such as the rook in castling, joins it.
            self._announce(first._replace(sound=None) if first.sound == ahead.sound else first)
            self.fading = first.taken
            self.glides = _glides({to: at for to, at in first.travels.items() if to not in ahead.travels}) | self.glides
        else:
            self._enter(first, now, drop)

    def move_ahead(self, origin: str, target: str, now: float, drop: Spot | None) -> None:
        self.skip()
        shot = self.shot
        taken = {target: shot.pieces[target]} if target in shot.pieces else {}
        collected = tuple(it for it in shot.stars if it == target)
        self._ahead = shot._replace(
            pieces={square: it for square, it in shot.pieces.items() if square != origin}
            | {target: shot.pieces[origin]},
            stars=tuple(it for it in shot.stars if it != target),
            glyphs=(),
            move=(origin, target),
            refused=None,
            told=(),
            travels={target: origin},
            taken=taken,
            collected=collected,
            sound="star" if collected else "capture" if taken else "move",
        )
        self._enter(self._ahead, now, drop)

    def skip(self) -> None:
        """Jumps to the end, because the learner is ready before the animation is."""
        self._index, self._ahead = len(self.shots) - 1, None
        self.glides, self.fading, self.popping = {}, {}, ()

    def tick(self, now: float, *, hold: bool = False) -> bool:
        """Says whether the picture has changed. With ``hold`` the next shot waits, as it must for the voice."""
        moving = bool(self.glides or self.popping or self.fading)
        self.elapsed = now - self._began
        self.glides = {square: glide for square, glide in self.glides.items() if self.elapsed < glide.seconds}
        self.fading = self.fading if self.elapsed < GLIDE else {}
        self.popping = self.popping if self.elapsed < _POP else ()
        is_due = self.has_more and self.elapsed >= GLIDE + _PAUSES[self.shot.pause] and not hold
        if is_due:
            self._index += 1
            self._enter(self.shot, now, None)
        if not self.motion:
            self.glides, self.fading, self.popping = {}, {}, ()
        return moving or is_due

    def _enter(self, shot: Shot, now: float, drop: Spot | None) -> None:
        self._announce(shot)
        self._began, self.elapsed = now, 0.0
        self.glides, self.fading, self.popping = _glides(shot.travels), shot.taken, shot.collected
        if drop is not None and shot.move is not None and shot.move[1] in shot.travels:
            self.glides[shot.move[1]] = Glide((drop, spot_of(shot.move[1])), GLIDE / 3)
        if shot.refused is not None and shot.refused[0] in shot.pieces:
            home, away = map(spot_of, shot.refused)
            self.glides[shot.refused[0]] = Glide((home, away, home), _REBOUND) if drop is None else Glide((drop, home))


def _glides(travels: dict[str, str]) -> dict[str, Glide]:
    return {square: Glide((spot_of(origin), spot_of(square))) for square, origin in travels.items()}
