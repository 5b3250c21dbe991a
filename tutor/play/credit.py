"""What a game leaves in its players' records: itself, and the win and the feats that were really earned."""

import os

import chess

from tutor.course.logbook import FULL_GAME, Logbook
from tutor.play.match import Match
from tutor.play.moments import find_moments
from tutor.play.setup import frozen
from tutor.play.sides import Sides


def _new_key() -> str:
    return os.urandom(8).hex()


class Credit:
    """Of one game. Take-backs cost nothing, since the learner still finds the moves; a move that a hint drew does."""

    def __init__(self, sides: Sides, match: Match, kept: object = None) -> None:
        """``kept`` is the unfinished game that is being resumed."""
        self._sides, self._logbook, self._match = sides, sides.own, match
        self._name = match.mini.id if match.mini else FULL_GAME
        key, shown = (kept.get("key"), kept.get("shown")) if isinstance(kept, dict) else (None, None)
        self.key = key if isinstance(key, str) and key.isalnum() else _new_key()
        self._shown = set(shown.split()) if isinstance(shown, str) else set()
        """The moves that hints have drawn, each after the number of moves that led to it."""
        self._settled: object = None
        self._finished: list[tuple[Logbook, chess.Color, dict[str, object]]] = []
        """The finished game as each player keeps it, until its moments are added."""

    @property
    def is_real(self) -> bool:
        """Whether it is against the computer, from the usual start."""
        return self._match.setup.computer is not None and self._has_usual_start

    @property
    def _has_usual_start(self) -> bool:
        match = self._match
        return match.table.start.fen() == (match.mini.fen if match.mini else chess.STARTING_FEN)

    @property
    def is_led(self) -> bool:
        """Whether it is a win that would count, had hints not drawn most of the learner's moves."""
        drawn, own = self._tally()
        return self.is_real and self._match.is_won and 2 * drawn > own

    @property
    def is_at_stake(self) -> bool:
        """Whether hints will have drawn most of the learner's moves, if they draw the next one too."""
        drawn, own = self._tally()
        return self.is_real and 2 * (drawn + 1) > own + 1

    def _tally(self) -> tuple[int, int]:
        """How many of the learner's moves hints drew, and how many there are."""
        match = self._match
        first = 1 if match.table.start.turn == match.setup.computer else 0
        own = list(enumerate(match.board.move_stack))[first::2]
        return sum(f"{at}:{move}" in self._shown for at, move in own), len(own)

    def show(self, move: chess.Move) -> None:
        """A hint has drawn this move in the present position."""
        self._shown.add(f"{len(self._match.board.move_stack)}:{move}")
        self.keep()

    def note(self, move: chess.Move) -> None:
        """A person is about to play it. Between two, it is no feat unless they have said who they are."""
        board, setup = self._match.board, self._match.setup
        maker = self._sides.player(setup, board.turn).logbook if setup.computer is not None or setup.white else None
        is_fair = self._has_usual_start and f"{len(board.move_stack)}:{move}" not in self._shown
        if maker is not None and self._match.mini is None and is_fair:
            feats = {
                "castling": board.is_castling(move),
                "en-passant": board.is_en_passant(move),
                "promotion": move.promotion is not None,
                "mate": board.gives_checkmate(move),
            }
            for feat in filter(feats.get, feats):
                maker.games.achieve(feat)

    def keep(self) -> None:
        """The game as it stands."""
        match, logbook = self._match, self._logbook
        with logbook.together():
            if match.board.move_stack and match.ending is None:
                marks = {"key": self.key, "shown": " ".join(sorted(self._shown))}
                logbook.keep_game(self._name, frozen(match.setup, match.table) | marks)
            else:
                logbook.keep_game(self._name, frozen(match.setup, None))
            self._settle()

    def _settle(self) -> None:
        """Records the win and the finished game, once for each ending."""
        match, games, ending = self._match, self._logbook.games, self._match.ending
        state = ending, tuple(match.board.move_stack)
        was, self._settled = self._settled, state
        if ending is None or not match.board.move_stack or state == was:
            return
        if self.is_real and match.is_won and not self.is_led:
            games.win(self.key, self._name, match.setup.level)
        if match.mini is None:
            game = frozen(match.setup._replace(white="", black=""), match.table)
            game |= {"winner": ending.winner, "led": self.is_led}
            self._finished = [
                (logbook, color, game if match.setup.computer is not None else game | {"own": color})
                for color in chess.COLORS
                if (logbook := self._sides.player(match.setup, color).logbook) is not None
            ]
            for logbook, _, kept in self._finished:
                logbook.games.finish(self.key, kept)

    def close(self) -> None:
        """Adds the moments to a finished game. Finding them is a search, for which the ending should not wait."""
        match, finished, self._finished = self._match, self._finished, []
        if match.ending is None:  # It has been taken back.
            return
        for logbook, color, kept in finished:
            moments = [it.frozen() for it in find_moments(match.board, not color)]
            logbook.games.finish(self.key, kept | {"moments": moments})
