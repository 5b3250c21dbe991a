"""Games that are a move or two from an ending, and moves that lead there."""

import chess

from tutor.authoring.games import read_games
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.play.results import automatic_ending
from tutor.play.setup import Setup
from tutor.play.table import Table
from tutor.rules.endings import AUTOMATIC, DRAWS, Verdict, verdict
from tutor.rules.positions import after

_WALL = "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - -"
_QUIET = "r3k3/8/8/8/8/8/8/4K2R w - -"
POSITIONS = (
    "6k1/5ppp/8/8/8/8/8/R3K3 w - -",  # A mate.
    "7k/8/6K1/8/8/8/8/5Q2 w - -",  # A mate or a stalemate.
    "7k/5K1p/8/7P/8/8/8/8 w - -",  # A stalemate by a pawn.
    "8/8/8/3k4/8/2r5/1K6/8 w - -",  # The last piece is taken.
    "8/P6k/8/8/8/8/7K/8 w - -",  # A promotion, which may leave too little.
    "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6",  # Every special move.
    "7k/8/8/8/8/8/8/KR6 w - -",  # Whoever resigns it to a bare king draws.
    "7k/8/8/8/8/8/6q1/7K w - -",  # The only move takes the last piece.
    *(_WALL, _QUIET, _QUIET, _QUIET),
)
_WITH_KINGS = (_WALL, "7k/5K1p/6P1/8/8/8/8/8 w - -", "7k/5K1p/8/7P/8/8/8/8 w - -", "4k3/p7/8/8/8/8/P7/4K3 w - -")
_CLOCKS = (0, 0, 0, 0, 96, 98, 99, 99, 100, 147, 148, 149, 149)
_NUMBERS = (80, 99, 999, 5949, 99_999)
_SHUFFLES = (0, 0, 0, 0, 0, 6, 7, 7, 8, 14, 15, 15)
_OPENINGS = (
    "f2f3 e7e5 g2g4",
    "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6",
    "e2e4 a7a6 e4e5 a6a5 g1f3 a5a4 f1c4 d7d5",
    "a2a4 b7b5 a4b5 h7h5 b5b6 h5h4 b6a7 h4h3",
    "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5 f1a6 b7a6 g1f3 e5f3 e1e2",
)
_BY_WILL = (
    *("resignation", "resignation that draws", "agreement", "refused claim"),
    *(f"claim of {rule}{how}" for rule in ("repetition", "fifty-moves") for how in ("", " by the next move")),
)
_MINI = ("crossing", "last capture", "no move", "mate", "stalemate", "getting nowhere")
ENDINGS = {
    *(f"{table}: {how}" for table in ("two", "computer") for how in (*AUTOMATIC, *_BY_WILL)),
    *("computer: its own claim", "computer: its own mate", "computer: declined offer"),
    *(f"free board: {how}" for how in (*DRAWS, Verdict.MATE, Verdict.STALEMATE)),
    *(f"mini-game: {how}" for how in _MINI),
}
AIMS = ("end", "end", "repeat", "quiet", "special", "any")


def steer(chance, board, aim, mini=None):
    """A legal move that serves the aim, or else any. None if there is none."""
    moves, earlier = list(board.legal_moves), board.move_stack[-2:-1]
    serves = {
        "end": lambda it: mini.winner(after(board, it)) is not None if mini else _is_final(board, it),
        "repeat": lambda it: (
            it == chess.Move(earlier[0].to_square, earlier[0].from_square) if earlier else not board.is_zeroing(it)
        ),
        "quiet": lambda it: not board.is_zeroing(it),
        "special": lambda it: it.promotion or board.is_castling(it) or board.is_en_passant(it),
        "any": lambda _: True,
    }[aim]
    chance.shuffle(moves)
    serving = next(filter(serves, moves), None)
    return serving or next(filter(board.is_zeroing, moves) if aim == "end" else iter(()), moves[0] if moves else None)


def _is_final(board, move):
    board.push(move)
    is_final = not any(board.legal_moves) or board.is_insufficient_material() or board.halfmove_clock >= 150
    board.pop()
    return is_final


def position(chance):
    """Either side's, with its counters near their limits."""
    board = chess.Board(chance.choice(POSITIONS))
    board.halfmove_clock, board.fullmove_number = (
        0 if board.ep_square else chance.choice(_CLOCKS),
        chance.choice(_NUMBERS),
    )
    return board.mirror() if chance.random() < 0.5 else board


def near_the_end(chance, mini=None):
    """A game's table, and the aim that ends it."""
    if mini is not None:
        return _mini_game(chance, mini), "end"
    if chance.random() < 0.25:  # Only a game from the usual start earns anything.
        table = Table(chess.Board())
        for move in chance.choice(_OPENINGS).split():
            table.push(chess.Move.from_uci(move))
        return table, chance.choice(("end", "end", "special"))
    table, shuffles = Table(position(chance)), chance.choice(_SHUFFLES)
    _play_on(chance, table, "repeat", shuffles)
    return table, "repeat" if shuffles else "quiet" if table.board.halfmove_clock else "end"


def _mini_game(chance, mini):
    has_kings = "K" in mini.fen and chance.random() < 0.8
    table = Table(chess.Board(chance.choice(_WITH_KINGS) if has_kings else mini.fen), special_moves=False)
    if not has_kings:
        _play_on(chance, table, chance.choice(("end", "any")), 80, mini)
    return table


def _play_on(chance, table, aim, plies, mini=None):
    """It stops short of an ending."""
    for _ in range(plies):
        table.push(steer(chance, table.board, aim, mini))
        if automatic_ending(table.board, mini, Setup()):
            table.cut(len(table.board.move_stack) - 1)
            return


def any_mini_game(chance):
    return chance.choice([*read_games().values(), *(it for it in read_games().values() if "K" in it.fen)])


def any_setup(chance):
    return Setup(
        chance.choice(("white", "black", "both")), chance.randint(1, 4), chance.random() < 0.2, chance.random() < 0.5
    )


def board_of(activity):
    """With the mini-game, if it is one. None where no game is played."""
    if isinstance(activity, Game):
        return activity._match.board, activity._mini
    return (activity.table.in_view, None) if isinstance(activity, FreeBoard) else None


def ending_of(activity, view, plies_before):
    """Its name in `ENDINGS`, if the view is of one."""
    if isinstance(activity, FreeBoard):
        is_judged = view.feedback is not None and view.feedback.rule
        return name if is_judged and (name := f"free board: {verdict(activity.table.in_view)}") in ENDINGS else None
    if not isinstance(activity, Game) or view.feedback is None:
        return None
    match, title = activity._match, view.feedback.title.id
    table, board = "two" if match.setup.computer is None else "computer", match.board
    if title == "Offer declined":
        return "computer: declined offer"
    if view.legal or view.pending or (ending := match.ending) is None:
        return None
    if match.mini is not None:
        return f"mini-game: {_how_a_mini_game_ends(board, match.mini)}"
    if match._decided is None:
        is_lost = ending.winner is not None and not match.is_won
        return "computer: its own mate" if is_lost else f"{table}: {verdict(board)}"
    if ending.rule == "etiquette":
        draws = " that draws" if ending.winner is None else ""
        return f"{table}: {f'resignation{draws}' if ending.title.id == 'Resignation' else 'agreement'}"
    if "{rival}" in ending.sentences[0].id:
        return "computer: its own claim"
    return f"{table}: claim of {ending.rule}{' by the next move' if len(board.move_stack) > plies_before else ''}"


def _how_a_mini_game_ends(board, mini):
    has_nothing, is_stuck = not board.occupied_co[board.turn] & ~board.kings, not any(board.legal_moves)
    holds = board.promoted, has_nothing, is_stuck and mini.no_move_loses, board.is_checkmate(), is_stuck, True
    return next(how for how, it in zip(_MINI, holds, strict=True) if it)
