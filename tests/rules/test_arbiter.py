"""Claims, resignations and agreed draws, as an arbiter rules them, and what is said of a position."""

import json
import random

import chess
import pytest

from tests.play.games import SHUFFLE, TWO, Notebook, game_of, title
from tests.support import english, marked, play, position, said, scattered
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, Paste
from tutor.language.language import Language
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.rules.draws import when_it_stood
from tutor.rules.endings import explain
from tutor.rules.marks import Shape

DRAW = "The game is a draw."


def game_from(fen, setup=TWO, mini=None):
    return Game(Notebook(), 1, mini, setup, fen)


@pytest.mark.parametrize(
    "fen",
    [
        "k2KB3/p2PPP2/P7/8/8/8/8/8 w - - 99 90",  # Each quiet move stalemates.
        "k7/8/1K6/8/8/8/8/7R w - - 99 90",  # One of them mates.
    ],
)
def test_a_claim_ahead_of_the_fiftieth_move_is_a_draw(fen):
    game = game_from(fen)
    assert Command.CLAIM in game.start().offers
    view = play(game, Command.CLAIM)
    assert (english(view.prompt), title(view)) == (DRAW, "Draw after 50 moves")


def test_every_claim_that_is_offered_works():
    chance, claimed = random.Random(1), 0
    while claimed < 150:
        board = scattered(chance, chance.choice(["KQk", "KRkp", "KPkq", "KQQk"]))
        board.halfmove_clock = chance.choice((99, 100))
        if board.is_valid() and Command.CLAIM in (game := game_from(board.fen())).start().offers:
            claimed += 1
            assert english(play(game, Command.CLAIM).prompt) == DRAW, board.fen()


@pytest.mark.parametrize(
    ("pieces", "headline"),
    [
        ("Ke3 Qd3 / Ke6", DRAW),
        ("Ke3 Qd3 / Ke6 Ng8", DRAW),
        ("Ke3 Rd3 / Ke6 Ng8", "Black wins."),  # The rook can fill its own king's last square.
        ("Ke3 Qd3 / Ke6 h7", "Black wins."),
        ("Ke3 / Ke6 Qa8", "Black wins."),
        ("Kh1 Ra1 / Kc5 Qg2", DRAW),  # White must take the queen.
    ],
)
@pytest.mark.parametrize("setup", [TWO, Setup("white")])
def test_resigning_loses_only_to_a_side_that_could_mate(pieces, headline, setup):
    logbook = Notebook()
    game = game_of(pieces, setup, logbook=logbook)
    view = play(game, Choose("resign"))
    against_the_chick = "You drew with the Chick." if headline == DRAW else "The Chick won"
    assert english(view.prompt).startswith(headline if setup == TWO else against_the_chick)
    who = "Black" if setup == TWO else "The Chick"
    assert (f"{who} could never give checkmate" in said(view)) == (headline == DRAW)
    play(game, Choose("save"))
    assert f'[Result "{"1/2-1/2" if headline == DRAW else "0-1"}"]' in logbook.saved[0]


def test_resigning_a_mini_game_loses_it():
    mini = read_games()["bishop-and-pawns"]
    game = Game(Notebook(), 1, mini, Setup("black"))
    assert english(play(game, Choose("resign")).prompt).startswith("The Chick won")


@pytest.mark.parametrize("setup", [TWO, Setup("white")])
@pytest.mark.parametrize("moves", ["", "e2e4"])
def test_no_draw_is_agreed_before_each_side_has_moved(moves, setup):
    game = game_of(setup=setup)
    view = play(game, moves, Choose("draw"))
    assert said(view) == "A draw may be agreed only after each side has made a move."
    assert english(play(game, Choose("yes")).prompt) != DRAW


@pytest.mark.parametrize(
    ("moves", "actions", "when"),
    [
        (SHUFFLE * 2, [], "at the start, and after moves 2 and 4 of Black."),
        (SHUFFLE * 2, [Command.CLAIM], "at the start, and after moves 2 and 4 of Black."),
        (SHUFFLE + "g1f3 g8f6 f3g1", [], "at the start, and after move 2 of Black."),
        (SHUFFLE + "g1f3 g8f6 f3g1", [Command.CLAIM], "at the start, and after moves 2 and 4 of Black."),
        ("e2e4 g8f6 g1f3 f6g8 f3g1 b8c6 b1c3 c6b8 c3b1", [], "after moves 1, 3 and 5 of White."),
        (SHUFFLE * 4, [], "at the start, and after moves 2, 4, 6 and 8 of Black."),
    ],
)
def test_a_repetition_says_when_the_position_stood(moves, actions, when):
    assert f"That position stood {when}" in said(play(game_of(), moves, *actions))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("pt", "Essa posição surgiu no início e depois das jogadas 31 e 33 das brancas."),
        ("pt_BR", "Essa posição surgiu no início e depois dos lances 31 e 33 das brancas."),
        ("es", "Esa posición se dio al principio y después de las jugadas 31 y 33 de las blancas."),
    ],
)
def test_the_moves_are_numbered_from_the_fen(code, text):
    board = chess.Board("4k3/8/8/8/8/8/R7/4K3 b - - 0 29")
    for move in "e8e7 a2a3 e7e8 a3a2 e8e7 a2a3 e7e8 a3a2".split():  # noqa: SIM905
        board.push_uci(move)
    assert Language(code).plain(when_it_stood(board)) == text


def test_a_count_that_has_passed_its_limit_is_given_as_it_is():
    assert "has appeared 4 times." in said(play(game_of(), SHUFFLE * 3, Command.CLAIM))
    assert "has made 61 moves" in said(game_of("Ke1 Ra2 / Ke8", quiet_plies=122).start())


def test_the_score_rings_the_moves_after_which_it_stood():
    assert play(game_of(), "e2e4 e7e5 " + SHUFFLE).score.repeated == ()
    assert play(game_of(), "e2e4 e7e5 " + SHUFFLE * 2).score.repeated == (2, 6, 10)


def test_a_time_with_a_castling_right_is_not_counted():
    board = position("Ke1 Rh1 / Ke8", "h1h2 e8e7 h2h1 e7e8 " * 3)
    assert english(when_it_stood(board)) == "That position stood after moves 2, 4 and 6 of Black."


@pytest.mark.parametrize(
    ("pasted", "special"),
    [
        ("e4 a6 e5 d5", " The pawn on d5 may be captured en passant, on this move only."),
        ("e4 a6 e5 d5 a3 a5", ""),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", " White may castle on either side."),
        ("3rk3/8/8/8/8/8/8/R3K2R w KQ", " White may castle short."),
        ("4kr2/8/8/8/8/8/8/R3K2R w KQ", " White may castle long."),
        ("4k3/P6P/8/8/8/8/8/4K3 w", " The pawns on a7 and h7 may promote."),
    ],
)
def test_the_free_board_gives_no_advice_but_names_a_special_move(pasted, special):
    view = play(FreeBoard(), Paste(pasted), Choose("ask"))
    assert said(view) == "White is not in check, and has a legal move." + special
    assert not marked(view.scenes[-1], Shape.PATH)


def test_the_free_board_does_not_give_the_way_out_of_a_check():
    view = play(FreeBoard(), Paste("e4 e5 Qh5 a6 Qxf7+"), Choose("ask"))
    assert (title(view), marked(view.scenes[-1], Shape.PATH)) == ("Check", "")


@pytest.mark.parametrize(
    ("pieces", "why"),
    [
        ("Kh1 Bg2 h2 / Kc7 Bb7 Ra1", "The bishop on g2 cannot leave its diagonal"),
        ("Kh1 Rh2 Bg1 / Kc7 Rh8 Be4", "The rook on h2 cannot leave its file"),
        ("Kh1 Rg1 h2 / Kc7 Ra1 Be4", "The rook on g1 cannot leave its rank"),
        ("Kh1 Ng2 h2 / Kc7 Bb7 Re1", "The knight on g2 cannot move"),
    ],
)
def test_a_pinned_piece_is_said_not_to_move_only_if_it_cannot(pieces, why):
    assert why in english(*explain(position(pieces)).sentences)


def test_why_answers_lines_with_and_without_a_move(tutor):
    lines = [
        {"fen": chess.STARTING_FEN},
        {"fen": chess.STARTING_FEN, "move": None, "after": "f3 e5 g4 Qh4"},
        {"fen": chess.STARTING_FEN, "after": SHUFFLE * 2},
        {"fen": "8/8/4k3/8/8/4K3/8/8 w"},
        {"fen": chess.STARTING_FEN, "move": "e4"},
        {"fen": "8/8/8/8/8/4K3/8/8 w"},
    ]
    status, out, err = tutor("why", "--json", "--lang", "en", typed=[json.dumps(line) for line in lines])
    answers = [json.loads(line) for line in out.splitlines()]
    assert [it.get("verdict") for it in answers] == [
        "nothing",
        "mate",
        "repetition",
        "insufficient-material",
        None,
        None,
    ]
    assert answers[4]["legal"] is True
    assert (status, err.strip()) == (1, "Line 6: Black has no king, and in a game each side has one.")
