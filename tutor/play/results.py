"""How a game ended, in words and as PGN."""

from datetime import date
from typing import NamedTuple

import chess

from tutor.play.characters import CHARACTERS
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


def outcome(winner: chess.Color | None, setup: Setup, *, is_led: bool = False) -> Text:
    """``is_led`` is for a win that hints made, which does not count."""
    if is_led:
        return msg("**Good practice!** You won with the help of the hints.")
    if (character := setup.character) is not None:
        return character.drew if winner is None else character.won if winner == setup.computer else character.beaten
    return msg("The game is a **draw**.") if winner is None else msg("{side.The} **wins**.", side=Side(winner))


def _of(side: chess.Color, setup: Setup, *, colour: Text, you: Text, rival: Text) -> Text:
    """The sentence about ``side``. Only two people are told apart by their colours."""
    return colour if setup.computer is None else rival if side == setup.computer else you


def automatic_ending(board: chess.Board, mini: MiniGame | None, setup: Setup) -> Ending | None:
    """An ending that needs nobody to claim it."""
    if mini is not None and (winner := mini.winner(board)) is not None:
        marks = each(Shape.CIRCLE, *chess.SquareSet(board.promoted))
        return Ending(None if winner == "draw" else winner, GAME_OVER, (_why_over(board, setup),), marks=marks)
    state = verdict(board)
    if state not in AUTOMATIC or (state is Verdict.DEAD and mini is not None and not _is_stuck(board, mini)):
        return None
    if mini is not None:
        return Ending(None, GAME_OVER, (msg("Neither side is getting anywhere, so it is a draw."),))
    (first, *rest), marks = brief_state(board, state)
    name = CHARACTERS[setup.level].subject
    if state is Verdict.MATE:
        you = msg("Your king is in check, and nothing can save him.")
        rival = msg("{rival} cannot get the king out of your check.", rival=name)
        first = _of(board.turn, setup, colour=first, you=you, rival=rival)
    elif state is Verdict.STALEMATE:
        you = msg("You have no legal move, and your king is not in check.")
        rival = msg("{rival} has no legal move, and the king is not in check.", rival=name)
        first = _of(board.turn, setup, colour=first, you=you, rival=rival)
    sentences = first, *rest
    return Ending(not board.turn if state is Verdict.MATE else None, _NAMES[state], sentences, RULE_FOR[state], marks)


def _why_over(board: chess.Board, setup: Setup) -> Text:
    """Of a mini-game."""
    side, name = board.turn, CHARACTERS[setup.level].subject
    if board.promoted:
        side = not side
        colour = msg("A pawn {side.of} has crossed the board.", side=Side(side))
        you = msg("Your pawn has crossed the board.")
        rival = msg("{rival} has brought a pawn across the board.", rival=name)
    elif not board.occupied_co[side] & ~board.kings:
        side = not side
        colour = msg("{side.The} has captured everything that there was to capture.", side=Side(side))
        you = msg("You have captured everything that there was to capture.")
        rival = msg("{rival} has captured everything that there was to capture.", rival=name)
    elif board.is_check():
        colour = msg("The king is attacked, and no move saves him.")
        you = msg("Your king is attacked, and no move saves him.")
        rival = msg("{rival} cannot save the king from your attack.", rival=name)
    else:
        colour = msg("{side.The} cannot move.", side=Side(side))
        you, rival = msg("You have no move left."), msg("{rival} has no move left.", rival=name)
    return _of(side, setup, colour=colour, you=you, rival=rival)


def _is_stuck(board: chess.Board, mini: MiniGame) -> bool:
    """A mini-game is won without a mate, so only a wall, which keeps a pawn of each side for ever, draws it."""
    found = locked(board)
    wall = board.pawns & found.fixed if found and not mini.no_move_loses else chess.BB_EMPTY
    return all(wall & board.occupied_co[color] for color in chess.COLORS)


def resignation(board: chess.Board, mini: MiniGame | None, setup: Setup) -> Ending:
    """The learner resigns. Between two people, the side to move does."""
    loser, name = board.turn if setup.computer is None else not setup.computer, CHARACTERS[setup.level].subject
    is_draw = mini is None and has_both_kings(board) and cannot_mate(board, not loser)
    if is_draw:
        colour = msg(
            "{side.The} has resigned, but {other.the} could never give checkmate. So the game is a draw.",
            side=Side(loser),
            other=Side(not loser),
        )
        you = msg("{rival} could never give checkmate, so your resignation is a draw.", rival=name)
    else:
        colour = msg("{side.The} has resigned, which gives the game to the other side.", side=Side(loser))
        you = msg("You have resigned, and that ends the game.")
    text = colour if setup.computer is None else you
    return Ending(None if is_draw else not loser, msg("Resignation"), (text,), "etiquette")


def agreement(setup: Setup) -> Ending:
    text = msg("One side offered a draw, and the other accepted.")
    if setup.character is not None:
        text = msg("{rival} accepted your offer of a draw.", rival=setup.character.subject)
    return Ending(None, msg("Draw by agreement"), (text,), "etiquette")


def claimed(board: chess.Board, claimant: chess.Color, setup: Setup) -> Ending:
    text = _of(
        claimant,
        setup,
        colour=msg("{side.The} claimed a draw.", side=Side(claimant)),
        you=msg("You claimed a draw."),
        rival=msg("{rival} claimed a draw.", rival=CHARACTERS[setup.level].subject),
    )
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
