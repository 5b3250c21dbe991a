"""The mini-games: their files, their rules, and whether a child can win them."""

from contextlib import closing

import chess
import pytest

from tests.benchmarks.minigames import share_won
from tests.play.games import TWO, Notebook, fen_of, title
from tests.support import english, play, said
from tests.terminal.typist import lines_for
from tutor.authoring.course import read_course
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, Mode, Tone
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.rules.marks import Mark, Shape
from tutor.rules.positions import after

GAMES = read_games()
PIECES = ("rook", "bishop", "knight", "queen")


def mini_at(name, pieces):
    return Game(Notebook(), 1, GAMES[name], TWO, fen_of(pieces))


def test_each_follows_the_lesson_that_it_needs():
    lessons = {f"{piece}-and-pawns": piece for piece in PIECES} | {"pawn-war": "pawn", "kings-and-pawns": "king"}
    assert {name: mini.lesson for name, mini in GAMES.items()} == lessons
    assert set(lessons.values()) <= set(read_course().lessons)


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_are_shown_before_and_during_the_game(name):
    game = Game(Notebook(), 1, GAMES[name])
    before, first = game.start(), game.act(Choose("begin"))
    assert before.prompt == first.prompt == GAMES[name].say
    assert ("cannot move, loses." in said(first)) is GAMES[name].no_move_loses
    assert play(game, min(it.uci() for it in first.legal), Choose("play-on"), Command.PROCEED).status == GAMES[name].say


@pytest.mark.parametrize(
    ("name", "pieces", "move", "headline", "why"),
    [
        ("pawn-war", "a7 / h2", "a7a8", "White wins.", "crossed the board"),
        ("pawn-war", "a4 / b5", "a4b5", "White wins.", "captured everything"),
        ("pawn-war", "a4 h2 / a6", "a4a5", "White wins.", "Black cannot move."),
        ("rook-and-pawns", "Rh1 / h5", "h1h5", "White wins.", "captured everything"),
        ("rook-and-pawns", "Rh1 / a2 / b", "a2a1", "Black wins.", "crossed the board"),
        ("bishop-and-pawns", "Bc4 / d5 / b", "d5c4", "Black wins.", "captured everything"),
        ("knight-and-pawns", "Ng1 / f4", "g1f3", "White wins.", "Black cannot move."),
        ("queen-and-pawns", "Qd1 / c2 / b", "c2d1", "Black wins.", "crossed the board"),
        ("kings-and-pawns", "Ka1 e7 / Kd7 h7", "e7e8", "White wins.", "crossed the board"),
        ("kings-and-pawns", "Kg6 a2 / Ka8 h7", "g6h7", "White wins.", "captured everything"),
        ("kings-and-pawns", "Kc8 b6 a6 / Ka8 a7", "b6b7", "White wins.", "no move saves him"),
        ("kings-and-pawns", "Kc8 a5 / Ka8 a7", "a5a6", "The game is a draw.", "Black cannot move."),
    ],
)
def test_every_way_to_end(name, pieces, move, headline, why):
    view = play(mini_at(name, pieces), move)
    assert (english(view.prompt), title(view), view.mode) == (headline, "Game over", Mode.WATCH)
    assert why in said(view)


def test_kings_that_only_shuffle_come_to_a_draw():
    view = play(mini_at("kings-and-pawns", "Ka1 d4 / Ka8 d5"), "a1b1 a8b8 b1a1 b8a8 " * 4)
    assert (english(view.prompt), view.mode) == ("The game is a draw.", Mode.WATCH)


@pytest.mark.parametrize(
    ("name", "pieces", "moves", "rule"),
    [
        ("pawn-war", "e5 / d7 / b", "d7d5 e5d6", "pawn"),
        ("kings-and-pawns", "Ke1 a2 / Ke8 a7", "e1g1", "king"),
    ],
)
def test_special_moves_are_neither_allowed_nor_mentioned(name, pieces, moves, rule):
    view = play(mini_at(name, pieces), moves)
    assert (view.feedback.tone, view.feedback.rule) == (Tone.REFUSAL, rule)


def test_the_pawn_that_wins_stays_a_pawn_and_gives_no_check():
    scene = play(mini_at("kings-and-pawns", "Ka1 e7 / Kd7 h7"), "e7e8").scenes[-1]
    assert (scene.pieces[chess.E8].symbol(), scene.marks) == ("P", (Mark(Shape.CIRCLE, chess.E8),))


def test_no_piece_is_asked_for_on_the_last_rank():
    assert mini_at("pawn-war", "a7 / h7").start().legal == (chess.Move.from_uci("a7a8"),)


def test_each_is_kept_apart_from_the_others():
    logbook = Notebook()
    left = play(Game(logbook, 1, GAMES["pawn-war"], Setup()), "e2e4", Command.PROCEED)
    assert Game(logbook, 2).start().score is None
    assert Game(logbook, 2, GAMES["pawn-war"]).start().score == left.score


@pytest.mark.parametrize("color", chess.COLORS, ids=chess.COLOR_NAMES.__getitem__)
@pytest.mark.parametrize("name", GAMES)
def test_a_child_beats_level_1_more_often_than_not(name, color):
    assert share_won(GAMES[name], color, 15) > 0.5


@pytest.mark.parametrize("piece", ["bishop", "knight"])
def test_the_weaker_pieces_win_against_any_defence(piece):
    mini, known = GAMES[f"{piece}-and-pawns"], {}

    def mover_wins(board):
        key = board.pawns, board.occupied, board.turn
        if key not in known:
            winner = mini.winner(board)
            later = (after(board.copy(stack=False), move) for move in board.legal_moves)
            known[key] = not all(map(mover_wins, later)) if winner is None else winner == board.turn
        return known[key]

    assert mover_wins(chess.Board(mini.fen))


def test_the_end_of_a_lesson_that_has_been_checked_leads_to_its_game(tutor, data_dir):
    with closing(Store(data_dir)) as store:
        Learner(store).know("rook", is_known=True)
    typed = [*lines_for("rook", "en"), "rook against pawns"]
    assert "The rook wins by taking" in tutor("--lesson", "rook", "--text", "--lang", "en", typed=typed).words


def test_in_the_terminal(tutor):
    typed = ["a4", "b5", "axb5", "h6", "b6", "h5", "bxa7", "h4", "a8"]
    ran = tutor("play", "pawn-war", "--two-players", "--no-coach", "--text", "--lang", "en", typed=typed)
    assert ran.status == 0
    assert "White wins. >> Game over A pawn of White has crossed the board." in ran.words


def test_a_win_over_the_computer_leads_on_and_can_be_played_again():
    game = Game(Notebook(), 1, GAMES["rook-and-pawns"], Setup(), fen_of("Ra1 / a5"))
    game.start()
    won = play(game, "a1a5")
    assert (won.suggested.id, won.suggested.to, [it.id for it in won.buttons]) == ("onward", None, ["rematch"])
