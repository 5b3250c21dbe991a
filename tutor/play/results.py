"""How a game ended, in words and as PGN."""

from datetime import date
from typing import NamedTuple

import chess

from tutor.play.minigames import MiniGame
from tutor.play.setup import Setup
from tutor.rules.briefs import brief_state
from tutor.rules.dead import cannot_mate, locked
from tutor.rules.draws import how_long, how_often
from tutor.rules.endings import AUTOMATIC, NO_MATE, Verdict, verdict
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.positions import has_both_kings
from tutor.text import Side, Text, msg

GAME_OVER = msg("Game over")
_NAMES = {
    Verdict.MATE: msg("Checkmate!"),
    Verdict.STALEMATE: msg("Draw by stalemate"),
    **dict.fromkeys(NO_MATE, msg("Draw: no mate is possible")),
    Verdict.FIVEFOLD: msg("Draw by repetition"),
    Verdict.SEVENTY_FIVE: msg("Draw after 75 moves"),
}
RULE_FOR = {
    Verdict.CHECK: "check",
    Verdict.MATE: "checkmate",
    Verdict.STALEMATE: "stalemate",
    **dict.fromkeys(NO_MATE, "dead-position"),
    **dict.fromkeys((Verdict.REPETITION, Verdict.FIVEFOLD), "repetition"),
    **dict.fromkeys((Verdict.FIFTY, Verdict.SEVENTY_FIVE), "fifty-moves"),
}
"""The page of the rule book that goes with each verdict."""


class Ending(NamedTuple):
    winner: chess.Color | None
    title: Text
    sentences: tuple[Text, ...]
    rule: str | None = None
    marks: tuple[Mark, ...] = ()


def outcome(winner: chess.Color | None, setup: Setup) -> Text:
    if (character := setup.character) is not None:
        return character.drew if winner is None else character.won if winner == setup.computer else character.beaten
    return msg("The game is a **draw**.") if winner is None else msg("{side.The} **wins**.", side=Side(winner))


def automatic_ending(board: chess.Board, mini: MiniGame | None) -> Ending | None:
    """An ending that needs nobody to claim it."""
    if mini is not None and (winner := mini.winner(board)) is not None:
        marks = each(Shape.CIRCLE, *chess.SquareSet(board.promoted))
        return Ending(None if winner == "draw" else winner, GAME_OVER, (mini.why_over(board),), marks=marks)
    state = verdict(board)
    if state not in AUTOMATIC or (state is Verdict.DEAD and mini is not None and not _is_stuck(board, mini)):
        return None
    if mini is not None:
        return Ending(None, GAME_OVER, (msg("Neither side is getting anywhere, so it is a draw."),))
    sentences, marks = brief_state(board, state)
    return Ending(not board.turn if state is Verdict.MATE else None, _NAMES[state], sentences, RULE_FOR[state], marks)


def _is_stuck(board: chess.Board, mini: MiniGame) -> bool:
    """A mini-game is won without a mate, so only a wall, which keeps a pawn of each side for ever, draws it."""
    found = locked(board)
    wall = board.pawns & found.fixed if found and not mini.no_move_loses else chess.BB_EMPTY
    return all(wall & board.occupied_co[color] for color in chess.COLORS)


def resignation(board: chess.Board, loser: chess.Color, mini: MiniGame | None) -> Ending:
    if mini is None and has_both_kings(board) and cannot_mate(board, not loser):
        text = msg(
            "{side.The} has resigned, but {other.the} could never give checkmate. So the game is a draw.",
            side=Side(loser),
            other=Side(not loser),
        )
        return Ending(None, msg("Resignation"), (text,), "etiquette")
    text = msg("{side.The} has resigned, which gives the game to the other side.", side=Side(loser))
    return Ending(not loser, msg("Resignation"), (text,), "etiquette")


def agreement() -> Ending:
    return Ending(
        None, msg("Draw by agreement"), (msg("One side offered a draw, and the other accepted."),), "etiquette"
    )


def claimed(board: chess.Board, claimant: chess.Color) -> Ending:
    text = msg("{side.The} claimed a draw.", side=Side(claimant))
    if board.is_repetition(3):
        return Ending(None, _NAMES[Verdict.FIVEFOLD], (text, *how_often(board)), "repetition")
    count = how_long(board) if board.is_fifty_moves() else msg("The move that was announced completes the fifty moves.")
    return Ending(None, msg("Draw after 50 moves"), (text, count), "fifty-moves")


def as_pgn(board: chess.Board, ending: Ending | None, computer: tuple[chess.Color, int] | None, day: date) -> str:
    """Standard PGN, so in English letters. ``computer`` is its colour and level."""
    import chess.pgn  # It brings in asyncio, so it waits until a game is saved.

    game = chess.pgn.Game.from_board(board)
    game.headers["Event"], game.headers["Date"] = "Aprende Xadrez", f"{day:%Y.%m.%d}"
    game.headers["Result"] = "*" if ending is None else {True: "1-0", False: "0-1", None: "1/2-1/2"}[ending.winner]
    if computer is not None:
        game.headers[chess.COLOR_NAMES[computer[0]].title()] = f"Aprende Xadrez {computer[1]}"
    return game.accept(chess.pgn.StringExporter()) + "\n"
