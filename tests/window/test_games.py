"""Games and the free board by mouse, at the smallest size. The driver checks each frame for overflow."""

import random
import threading
from itertools import cycle

import chess
import chess.pgn
import pygame
import pytest

from tests.benchmarks.minigames import child
from tests.benchmarks.opponent import beginner
from tests.play.games import CAUTIONS, FOOLS_MATE, SHUFFLE, TWO, against, fen_of
from tests.window.driver import down, up
from tutor.authoring.games import read_games
from tutor.course.activity import Mode, Put, Tone, Try
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.play.game import Game
from tutor.play.results import automatic_ending
from tutor.play.setup import Setup
from tutor.text import BOLD

pytestmark = pytest.mark.usefixtures("made_once")

LISTED = ("more", "choice-moves-on", "resume")
every_locale = pytest.mark.parametrize("locale", LOCALES)


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)


def opened(window, locale, *presses):
    driver = window(locale)
    for name in ("tab-play", *presses):
        driver.press(name)
    return driver


def launched(window, locale, fen, setup=TWO):
    return window(locale, opening=lambda learner: Game(learner, 1, setup=setup._replace(notation=True), fen=fen))


def move(driver, moves):
    for uci in moves.split():
        driver.answer(Try(chess.Move.from_uci(uci)))


def is_told(driver):
    """Whether the prompt and the feedback are on the screen, and not in English."""
    view = driver.view
    is_said = driver.frame.page.remark.text.replace(BOLD, "") in driver.text
    is_english = Language("en").plain(view.prompt) in driver.text
    return is_said and driver.says(view.prompt) and driver.says(view.feedback.title) and not is_english


def play_out(driver, board, player, *, special_moves=True):
    """Plays for the learner until the game is over, keeping ``board`` in step by reading the move list."""
    chance = random.Random(1)
    while True:
        view = driver.view
        for san in view.score.moves[len(board.move_stack) :] if view.score else ():
            board.push_san(san)
            board.ep_square = board.ep_square if special_moves else None
        if driver.control("play-on"):
            assert is_told(driver)
            driver.press("play-on")
        elif view.pending:
            driver.time += 1
            driver.send()
        elif view.mode is Mode.MOVE:
            driver.answer(Try(player(board, chance)), dragging=board.fullmove_number % 3)
        else:
            assert is_told(driver)
            for square in () if special_moves else chess.SquareSet(board.promoted):
                (board := board.copy()).set_piece_at(square, chess.Piece(chess.PAWN, not board.turn))
            assert driver.painter.stage.shot.pieces == {
                chess.square_name(at): str(it) for at, it in board.piece_map().items()
            }
            return


@pytest.mark.parametrize(("side", "locale"), [("white", "pt"), ("black", "es")])
def test_a_whole_game_against_the_computer_is_played_and_saved(window, tmp_path, side, locale):
    driver, board = opened(window, locale, "game-chess", f"choice-{side}", "begin", *LISTED), chess.Board()
    assert driver.painter.geometry.black_below == (side == "black")
    play_out(driver, board, beginner)
    assert driver.control("move-back") is not None
    driver.press("more")
    driver.press("save")
    (file,) = (tmp_path / "data" / "games").iterdir()
    with file.open(encoding="utf-8") as pgn:
        saved = chess.pgn.read_game(pgn)
    assert list(saved.mainline_moves()) == board.move_stack
    assert saved.headers["Result"] != "*"


def test_the_window_draws_while_the_computer_thinks_and_loses_no_click(window, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr("tutor.play.opponent.choose_move", lambda *_: released.wait(20) and chess.Move.from_uci("e2e4"))
    driver = launched(window, "pt", chess.STARTING_FEN, Setup("black"))
    driver.time += 1
    driver.window.turn([])
    switch = driver.control("to-es").rect.center
    assert driver.window.turn([down(switch), up(switch)])
    assert (driver.canvas.attention.hovered, driver.piece_at("e4")) == ("to-es", None)
    released.set()
    driver.send()
    assert driver.piece_at("e4") == "P" and "Contra el Pollito" in driver.text


@every_locale
def test_two_people_play_across_a_restart(window, locale):
    driver = opened(window, locale, "game-chess", "choice-both", "begin", "own", *LISTED)
    move(driver, "f2f3 e7e5 e1e3")
    assert driver.view.feedback.tone is Tone.REFUSAL and is_told(driver)
    driver = opened(window, locale, "continue", "more", "flip", "move-back")
    assert (driver.painter.geometry.black_below, driver.piece_at("e5")) == (True, None)
    driver.press("resume")
    move(driver, "g2g4")
    driver.press("play-on")
    move(driver, "d8h4")
    assert is_told(driver) and "Dh4#" in driver.text
    driver.press("rule")
    driver.press("back")
    driver.press("more")
    driver.press("new")
    assert driver.control("begin") is not None


@pytest.mark.parametrize(
    ("name", "locale", "side"), list(zip(read_games(), cycle(LOCALES), cycle(["white", "black"]), strict=False))
)
def test_every_mini_game_is_played_to_its_end(window, name, locale, side):
    driver, mini = opened(window, locale), read_games()[name]
    driver.learner.know("notation", is_known=True)
    for control in (f"game-{name}", "more", "new", f"choice-{side}", "begin"):
        driver.press(control)
    play_out(driver, board := chess.Board(mini.fen), child, special_moves=False)
    assert driver.says(automatic_ending(board, mini, Setup(side)).sentences[0])


@every_locale
def test_the_rules_of_every_mini_game_fit(window, locale):
    driver = opened(window, locale)
    for name, mini in read_games().items():
        for control in (f"game-{name}", "more", "new"):
            driver.press(control)
            assert driver.says(mini.say)
        driver.press("back")


@every_locale
def test_every_ending_fits_with_its_moves(window, locale):
    for pieces, quiet, moves, presses in [
        ("", 0, FOOLS_MATE, []),
        ("Kg1 Nf5 Bh4 Re1 Bb3 / Ke8 Be7 Rd8 Rf8 d7 Nh8", 0, "f5g7", []),
        ("Kc8 Bh1 Nd7 h4 / Ka8 Nb7 a7 h5 Qa6", 0, "", ["more", "resign"]),
        ("Kc7 Bh1 Nd7 h3 / Ka8 Nb7 h5", 0, "h3h4", ["more", "draw", "choice-yes"]),
        ("Kb6 Bh1 Nd7 h3 / Ka8 Nb7 h5", 0, "h3h4", []),
        ("Ke1 Bc1 / Ke8 Rd2", 0, "c1d2", []),
        ("Ke1 Ra2 / Ke8", 149, "a2a3", []),
        ("Ke1 Ra2 / Ke8", 99, "a2a8", ["claim"]),
        ("", 0, SHUFFLE * 2, ["claim"]),
    ]:
        driver = launched(window, locale, fen_of(pieces, quiet))
        driver.press("own")
        move(driver, moves)
        for name in presses:
            driver.press(name)
        assert is_told(driver) and driver.control("rematch") is not None, pieces
        assert not moves or driver.control("move-back") is not None, pieces


@every_locale
def test_every_warning_fits_and_can_be_heeded(window, locale):
    for pieces, attempt, *_ in CAUTIONS:
        driver = launched(window, locale, fen_of(pieces), Setup())
        move(driver, attempt)
        assert is_told(driver)
        driver.press("undo")
        assert driver.piece_at(attempt[:2]) is not None


@pytest.mark.parametrize(
    ("locale", "text", "theme"), [("pt", "normal", "light"), ("pt_BR", "largest", "dark"), ("es", "large", "contrast")]
)
def test_three_moments_are_played_again_and_the_game_is_stepped_through(window, locale, text, theme):
    driver = window(locale, text=text, theme=theme)
    game = Game(driver.learner, 1, setup=Setup(coach=False))
    against(game, "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 d8g5 a2a3 g5d8 f3g5 a7a6 d1h5 a6a5 h5f7")
    game.leave()
    driver.press("tab-play")
    assert driver.control("prize-chick") is not None
    moments = [it for section in driver.frame.page.sections for it in section.cards if it.board]
    assert [it.button.emphasis for it in moments] == ["study", "study", "plain"]
    assert len({it.rect.y for it in driver.canvas.controls if it.id.startswith("moment-")}) == 1
    for name in ("missed-gift", "hung", "mate"):
        driver.press(f"moment-{name}")
        driver.answer(driver.puzzle.solution()[0])
        assert driver.control("practise") is not None
        driver.press("done")
    driver.press("played")
    for name in (driver.frame.page.numbered()[0].id, "replay", "next"):
        driver.press(name)
    assert driver.piece_at("e4") == "P"


@every_locale
def test_the_free_board(window, monkeypatch, locale):
    driver = opened(window, locale, "free-board", "edit", "clear")
    for number, placed in enumerate(["Ke1", "Rh1", "ke8", "Pa8", "Be4", "Qe6"]):
        driver.answer(Put(chess.Piece.from_symbol(placed[0]), chess.parse_square(placed[1:])), dragging=number % 2)
    driver.press("done")
    assert is_told(driver) and len(driver.view.feedback.sentences) == 2
    driver.tap("a8", "e6")
    driver.press("choice-h1")
    driver.press("done")
    move(driver, "e1g1")
    assert driver.view.feedback.rule == "castling" and is_told(driver)
    for text in [
        "8/8/8/8/8/8/x " * 99,
        "P3k3/8/8/8/8/8/8/K3R2K w",
        "1. e4 e5 2. O-O",
        "1. e4 e5 2. Ac4 a6 3. Dh5 a5 4. Dxf7#",
    ]:
        monkeypatch.setattr("tutor.window.window.clipboard_text", lambda text=text: text)
        driver.key(pygame.K_v, pygame.KMOD_CTRL)
        driver.press("ask" if driver.view.feedback is None else "to-" + locale[:2])
        assert is_told(driver)
    assert driver.view.feedback.rule == "checkmate"
    driver.press("move-back")
    assert driver.piece_at("h5") == "Q"
