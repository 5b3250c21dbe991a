"""A mistake's words and marks stand until the learner picks up another piece, or puts that one down."""

from tutor.app.boards import Board, Remark, Shot

_CORRECTING = ("refusal", "miss", "note")
# The marks that go with a hint.
_HELPING = ("touch", "path", "lit")


class Mistakes:
    """The application is not told of a piece that is picked up, so the window puts the old mistake away itself."""

    def __init__(self) -> None:
        self._before: Shot | None = None
        """The board as it last stood with no mistake on it."""
        self._is_passing = self._is_put_away = False

    def note(self, board: Board) -> None:
        """Call it for each new state of the activity. Only what has left the position as it was can be put away."""
        is_unchanged = self._before is not None and self._before.pieces == board.shots[-1].pieces
        self._is_passing = is_unchanged and board.remark is not None and board.remark.tone in _CORRECTING
        self._is_put_away = False
        if not self._is_passing:
            self._before = board.shots[-1]

    def pick(self, board: Board, square: str | None) -> bool:
        """Says whether the mistake is put away now."""
        tried = board.shots[0].refused or (board.shots[0].move if board.shots[1:] else None)
        self._is_put_away |= self._is_passing and (tried is None or tried[0] != square)
        return self._is_put_away

    def shown(self, board: Board) -> Board:
        """Help that came with the mistake outlasts it."""
        remark, last = board.remark, board.shots[-1]
        if not self._is_put_away or self._before is None or remark is None:
            return board
        helping = (it for it in last.glyphs if remark.help and it.shape in _HELPING)
        shot = last._replace(glyphs=tuple(dict.fromkeys((*self._before.glyphs, *helping))), refused=None)
        return board._replace(
            shots=(*board.shots[:-1], shot),
            remark=Remark("hint", "", "", 0, help=remark.help) if remark.help else None,
            guide=board.guide and ("guide-pointing" if remark.help else "guide-calm"),
        )
