"""How a game ended, in words and as PGN."""

from datetime import date
from typing import NamedTuple

import chess

from tutor.play.minigames import MiniGame
from tutor.rules.endings import AUTOMATIC, Verdict, explain, verdict
from tutor.text import Side, Text, msg

_NAMES = {
    Verdict.MATE: msg("Checkmate!"),
    Verdict.STALEMATE: msg("Draw by stalemate"),
    Verdict.INSUFFICIENT: msg("Draw: no mate is possible"),
    Verdict.FIVEFOLD: msg("Draw by repetition"),
    Verdict.SEVENTY_FIVE: msg("Draw after 75 moves"),
}
LESSONS = {
    Verdict.CHECK: "check",
    Verdict.MATE: "checkmate",
    Verdict.STALEMATE: "stalemate",
    Verdict.INSUFFICIENT: "dead-position",
    **dict.fromkeys((Verdict.REPETITION, Verdict.FIVEFOLD), "repetition"),
    **dict.fromkeys((Verdict.FIFTY, Verdict.SEVENTY_FIVE), "fifty-moves"),
}


class Ending(NamedTuple):
    winner: chess.Color | None
    title: Text
    sentences: tuple[Text, ...]
    rule: str | None = None

    @property
    def headline(self) -> Text:
        return (
            msg("The game is a **draw**.")
            if self.winner is None
            else msg("{side.The} **wins**.", side=Side(self.winner))
        )


def automatic_ending(board: chess.Board, mini: MiniGame | None) -> Ending | None:
    """An ending that needs nobody to claim it."""
    if mini is not None and (winner := mini.winner(board)) is not None:
        return Ending(None if winner == "draw" else winner, msg("Game over"), (mini.why_over(board),))
    state = verdict(board)
    if state not in AUTOMATIC:
        return None
    return Ending(
        not board.turn if state is Verdict.MATE else None, _NAMES[state], explain(board).sentences, LESSONS[state]
    )


def resignation(loser: chess.Color) -> Ending:
    text = msg("{side.The} has resigned, which gives the game to the other side.", side=Side(loser))
    return Ending(not loser, msg("Resignation"), (text,), "etiquette")


def agreement() -> Ending:
    return Ending(
        None, msg("Draw by agreement"), (msg("One side offered a draw, and the other accepted."),), "etiquette"
    )


def claimed(claimant: chess.Color, *, by_repetition: bool) -> Ending:
    if by_repetition:
        text = msg("{side.The} claimed a draw, because a position came up for the third time.", side=Side(claimant))
        return Ending(None, _NAMES[Verdict.FIVEFOLD], (text,), "repetition")
    text = msg("{side.The} claimed a draw, after fifty moves with no capture and no pawn move.", side=Side(claimant))
    return Ending(None, msg("Draw after 50 moves"), (text,), "fifty-moves")


def as_pgn(board: chess.Board, ending: Ending | None, computer: tuple[chess.Color, int] | None, day: date) -> str:
    """Standard PGN, so in English letters. ``computer`` is its colour and level."""
    import chess.pgn  # It brings in asyncio, so it waits until a game is saved.

    game = chess.pgn.Game.from_board(board)
    game.headers["Event"], game.headers["Date"] = "Aprende Xadrez", f"{day:%Y.%m.%d}"
    game.headers["Result"] = "*" if ending is None else {True: "1-0", False: "0-1", None: "1/2-1/2"}[ending.winner]
    if computer is not None:
        game.headers[chess.COLOR_NAMES[computer[0]].title()] = f"Aprende Xadrez {computer[1]}"
    return game.accept(chess.pgn.StringExporter()) + "\n"
