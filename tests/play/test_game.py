"""A full game: its endings, refusals, history and files, and the command that starts it."""

import io
import random
from contextlib import closing

import chess
import chess.pgn
import pytest

from tests.play.games import FOOLS_MATE, SHUFFLE, TWO, Notebook, buttons, fen_of, game_of, placement, pressable, title
from tests.support import english, play, random_game, said
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Command, GoTo, Mode, Paste, Put, Tap, Tone, Try
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.records.learner import Learner
from tutor.records.store import Store

WHITE, BLACK, DRAW = "1-0", "0-1", "1/2-1/2"
HEADLINES = {WHITE: "White wins.", BLACK: "Black wins.", DRAW: "The game is a draw."}
LISTED = ("more", "moves-on", "resume")
ROOKS = "Ke1 Ra2 / Ke8 Rh7"
CLAIM, RESIGN, OFFER, SAVE = Command.CLAIM, Choose("resign"), Choose("draw"), Choose("save")


def read_back(pgn):
    game = chess.pgn.read_game(io.StringIO(pgn))
    assert game.errors == []
    return game


@pytest.mark.parametrize(
    ("pieces", "quiet", "actions", "result", "name", "why"),
    [
        ("", 0, [FOOLS_MATE], BLACK, "Checkmate!", "The queen on h4 attacks the king on e1."),
        ("Kb6 Qh2 / Ka8", 0, ["h2c7"], DRAW, "Draw by stalemate", "Black has no legal move"),
        ("Ke1 Bc1 / Ke8 Rd2", 0, ["c1d2"], DRAW, "Draw: no mate is possible", "A king and one bishop"),
        ("", 0, [SHUFFLE * 4], DRAW, "Draw by repetition", "five times"),
        (ROOKS, 149, ["a2a3"], DRAW, "Draw after 75 moves", "75 moves"),
        ("Kb6 Rh1 / Ka8", 149, ["h1h8"], WHITE, "Checkmate!", "The rook on h8"),
        ("", 0, [SHUFFLE * 2, CLAIM], DRAW, "Draw by repetition", "White claimed"),
        ("", 0, [SHUFFLE * 2, "g1f3", CLAIM], DRAW, "Draw by repetition", "Black claimed"),
        (ROOKS, 100, [CLAIM], DRAW, "Draw after 50 moves", "White claimed"),
        (ROOKS, 99, ["a2a3", CLAIM], DRAW, "Draw after 50 moves", "Black claimed"),
        ("", 0, [RESIGN], BLACK, "Resignation", "White has resigned"),
        ("", 0, ["e2e4", RESIGN], WHITE, "Resignation", "Black has resigned"),
        ("", 0, ["e2e4 e7e5", OFFER, Choose("yes")], DRAW, "Draw by agreement", "the other accepted"),
    ],
)
def test_every_ending_is_named_explained_and_saved(pieces, quiet, actions, result, name, why):
    logbook = Notebook()
    game = game_of(pieces, quiet_plies=quiet, logbook=logbook)
    view = play(game, *actions)
    assert (english(view.prompt), title(view), view.mode) == (HEADLINES[result], name, Mode.WATCH)
    assert why in said(view)
    assert buttons(view).keys() - {"moments"} == {"undo", "more", "rematch"}
    assert view.feedback.rule is not None
    assert play(game, "a2a3 h7h6", RESIGN, OFFER, CLAIM).prompt == view.prompt
    assert "moves" not in logbook.game("chess")
    game.act(SAVE)
    assert read_back(logbook.saved[0]).headers["Result"] == result


@pytest.mark.parametrize(
    ("pieces", "quiet", "moves"), [("", 0, SHUFFLE + "g1f3 g8f6 f3g1"), (ROOKS, 98, "a2a3")], ids=["third", "fiftieth"]
)
def test_a_claim_that_rests_on_the_next_move_is_explained_and_plays_it(pieces, quiet, moves):
    logbook = Notebook()
    game = game_of(pieces, quiet_plies=quiet, logbook=logbook)
    assert "by announcing" in said(play(game, moves))
    assert "Black claimed" in said(game.act(CLAIM))
    game.act(SAVE)
    board = read_back(logbook.saved[0]).end().board()
    assert board.is_repetition(3) or board.is_fifty_moves()


def test_a_claim_needs_its_count_and_may_be_let_pass():
    game = game_of()
    assert CLAIM not in play(game, SHUFFLE).offers
    assert game.act(CLAIM).mode is Mode.MOVE
    assert "three times" in said(play(game, SHUFFLE))
    view = play(game, "e2e4")
    assert (view.mode, view.feedback, CLAIM in view.offers) == (Mode.MOVE, None, False)


def test_a_check_is_told_along_with_a_claim():
    view = play(game_of(ROOKS, quiet_plies=99), "a2a8")
    assert "attacks the king" in said(view) and "fifty moves" in said(view)


@pytest.mark.parametrize(("pieces", "claims"), [("Ke1 Qa2 / Ke8", True), ("Ke1 a2 / Ke8 Qh7", False)])
def test_the_computer_claims_only_a_draw_that_suits_it(pieces, claims):
    game = game_of(pieces, Setup(coach=False), quiet_plies=99)
    view = play(game, "e1d1", Command.PROCEED)
    assert (title(view) == "Draw after 50 moves") is claims
    view = game.act(Command.UNDO)
    assert (view.mode, view.score, view.pending) == (Mode.MOVE, None, False)


@pytest.mark.parametrize(
    ("pieces", "answer"), [("Ke1 Qa2 / Ke8 h7", "Draw by agreement"), ("Ke1 a2 / Ke8 Qh7", "Offer declined")]
)
def test_the_computer_answers_an_offer(pieces, answer):
    assert title(game_of(pieces, Setup()).act(OFFER)) == answer


def test_a_person_may_decline_and_nobody_accepts_what_was_not_offered():
    assert play(game_of(), OFFER, Choose("no"), Choose("yes")).mode is Mode.MOVE


def test_it_is_the_learner_who_resigns_and_may_think_again():
    game = game_of(setup=Setup("black"))
    view = game.act(RESIGN)
    assert "You have resigned" in said(view) and "The Chick won" in english(view.prompt)
    assert game.act(Command.UNDO).pending


OPEN = "Ke1 Rh1 e5 a2 / Ke8 d7 h7"


@pytest.mark.parametrize(
    ("moves", "attempt", "why", "rule"),
    [
        ("e1e2 h7h6 e2e1 h6h5", "e1g1", "Your king has already moved", "castling"),
        ("h1h2 h7h6 h2h1 h6h5", "e1h1", "That rook has already moved", "castling"),
        ("a2a3 d7d5 a3a4 h7h6", "e5d6", "too late", "en-passant"),
        ("a2a3 d7d6 a3a4 d6d5", "e5d6", "has not just gone two squares", "en-passant"),
        ("a2a3 h7h6", "h1g2", "rook", "rook"),
    ],
)
def test_a_refusal_uses_the_history_even_after_a_restart_and_feeds_review(data_dir, moves, attempt, why, rule):
    with closing(Store(data_dir)) as store:
        learner = Learner(store, lambda: 1e9)
        learner.keep_game("chess", Setup()._asdict() | {"fen": fen_of(OPEN), "moves": moves})
        view = play(Game(learner, 1), attempt)
        assert (view.feedback.tone, view.feedback.rule, view.mode) == (Tone.REFUSAL, rule, Mode.MOVE)
        assert why in said(view)
        assert Learner(store, lambda: 1e9 + 3 * 86400).due() == [rule]


def test_a_mistake_between_two_people_feeds_the_review_too():
    logbook = Notebook()
    assert play(game_of(logbook=logbook), "e2e5").feedback.tone is Tone.REFUSAL
    assert [attempt.lesson for attempt in logbook.attempts] == ["pawn"]


def test_stepping_through_the_moves_shows_positions_and_captures_but_changes_nothing():
    game = game_of()
    last = play(game, "e2e4 d7d5 e4d5 c7c5 d5c6")
    assert last.score.moves == ("e4", "d5", "exd5", "c5", "dxc6")
    assert [piece.symbol() for piece in last.score.captured] == ["p", "p"]
    view = play(game, GoTo(3), "d8d5")
    assert (view.score.shown, len(view.score.captured), view.mode) == (3, 1, Mode.WATCH)
    assert placement(game.act(GoTo(-5))) == chess.STARTING_BOARD_FEN
    assert game.act(Choose("resume")).score == last.score


def test_the_board_faces_the_learner_until_it_is_turned():
    game = game_of(setup=Setup("black"))
    assert [game.start().facing, game.act(Choose("flip")).facing] == [chess.BLACK, chess.WHITE]


def test_undo_goes_back_to_the_learners_turn():
    game = game_of(setup=Setup("black", coach=False))
    first = game.act(Command.PROCEED)
    assert Command.UNDO not in first.offers
    assert play(game, "g8f6", Command.PROCEED, Command.UNDO).score == first.score


def test_an_unfinished_game_survives_a_restart_with_its_repetitions(data_dir):
    with closing(Store(data_dir)) as store:
        left = play(game_of(setup=TWO._replace(notation=True), logbook=Learner(store)), SHUFFLE * 2)
        assert len(left.score.moves) == 8
    with closing(Store(data_dir)) as store:
        game = Game(Learner(store), 2)
        assert game.start().score == left.score
        assert title(game.act(CLAIM)) == "Draw by repetition"
    with closing(Store(data_dir)) as store:
        view = Game(Learner(store), 3).start()
        assert view.suggested.id == "begin"
        assert [option.id for it in view.switches for option in it.options if option.right] == ["both", "coach-off"]


@pytest.mark.parametrize(
    "damage",
    [
        {"side": []},
        {"level": 9},
        {"level": {}},
        {"fen": 7},
        {"fen": None},
        {"fen": "8/8/8/8/8/8/4P3/8 w"},
        {"moves": "e2e5"},
        {"moves": "0000"},
        {"moves": ["e2e4"]},
    ],
    ids=str,
)
def test_a_kept_game_that_makes_no_sense_gives_way_to_a_new_one(damage):
    logbook = Notebook()
    logbook.keep_game("chess", Setup()._asdict() | {"fen": chess.STARTING_FEN, "moves": "e2e4"} | damage)
    assert Game(logbook, 1).start().suggested.id == "begin"


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        ("Ke1 Rh1 e5 b7 / Ke8 Ra8 d7 / b", "d7d5 e5d6 a8a7 e1g1 e8d7 b7b8n"),
        *(("", " ".join(map(str, random_game(seed, 70).move_stack))) for seed in range(2)),
    ],
    ids=["special moves", "random", "another"],
)
def test_saved_pgn_reads_back_move_for_move(data_dir, pieces, moves):
    with closing(Store(data_dir)) as store:
        views = play(game := game_of(pieces, logbook=Learner(store)), moves, SAVE), game.act(SAVE)
    files = sorted((data_dir / "games").iterdir())
    for view, file in zip(views, files, strict=True):
        assert str(file) in said(view)
        saved = read_back(file.read_text(encoding="utf-8"))
        assert (saved.board().fen(), " ".join(map(str, saved.mainline_moves()))) == (fen_of(pieces), moves)


def test_a_game_that_cannot_be_saved_says_so(data_dir):
    with closing(Store(data_dir)) as store:
        (data_dir / "games").write_text("in the way")
        assert title(game_of(logbook=Learner(store)).act(SAVE)) == "Not saved"


def test_the_computers_move_does_not_wipe_an_answer():
    assert title(play(game_of(setup=Setup("black")), SAVE, Command.PROCEED)) == "Saved"


PASTES = ["", "1. e4 e5 2. Re3", "8/8/8/8/8/8/8/8 w", "P3k3/8/8/8/8/8/8/K3R2K w", "k7/2Q5/1K6/8/8/8/8/8 b"]
STRAYS = ["begin", "new", "yes", "resign", "draw", "resume", "done", "ask", "a1", "level-9", "coach-", ""]


def any_action(view, chance):
    """Mostly what the view invites, and now and then anything at all."""
    square, other = chance.sample(chess.SQUARES, 2)
    invited = [Command.PROCEED] * view.pending + [Try(move) for move in view.legal]
    invited += [Put(piece, square) for piece in view.tray]
    choices = [*view.choices, *(option for switch in view.switches for option in switch.options)]
    offered = pressable(view) + [Choose(choice.id) for choice in choices]
    stray = [
        Try(chess.Move(chance.choice([square, *view.movers]), other, chance.choice([None, None, *chess.PIECE_TYPES]))),
        Tap(square),
        GoTo(chance.randint(-1, 12)),
        Paste(chance.choice(PASTES)),
        Choose(chance.choice(STRAYS)),
        chance.choice(list(Command)),
    ]
    return chance.choice(chance.choice([actions for actions in (invited, invited, offered, stray) if actions]))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(["chess", "an ending", "free-board", *read_games()])))
def test_no_run_of_actions_raises_or_leaves_nothing_to_do(seed, name):
    chance, logbook, language = random.Random(f"{name} {seed}"), Notebook(), Language(LOCALES[seed % len(LOCALES)])
    fen = fen_of("Kc6 b6 h7 / Ka8 g2", 97) if name == "an ending" else None
    for _ in range(3):
        activity = FreeBoard() if name == "free-board" else Game(logbook, seed, read_games().get(name), fen=fen)
        view = activity.start()
        for _ in range(200 if name == "free-board" else 50):
            view = activity.act(any_action(view, chance))
            assert view.pending or view.legal or view.choices or view.suggested
            assert "{" not in language.plain(view.prompt, *(view.feedback.sentences if view.feedback else ()))


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["draughts"], 2, "draughts"),
        (["--level", "5"], 2, "--level"),
        (["--level", "2", "--two-players"], 2, "cannot go together"),
        (["free-board", "--level", "2"], 2, "cannot go together"),
        (["pawn-war", "--fen", chess.STARTING_FEN], 2, "cannot go together"),
        (["--fen", "nonsense"], 1, "is not a FEN"),
        (["--fen", ""], 1, "is not a FEN"),
        (["--fen", "8/8/8/8/8/8/8/K7 w"], 1, "Black has no king"),
        (["--fen", "k7/8/8/8/8/8/8/RK6 w"], 1, "other side's turn"),
        (["free-board", "--fen", "nonsense"], 1, "no position or game"),
    ],
)
def test_faulty_commands(tutor, arguments, status, told):
    ran = tutor("play", *arguments, "--text", "--lang", "en")
    assert (ran.status, ran.out) == (status, "")
    assert told in ran.err


@pytest.mark.parametrize(
    ("arguments", "setup"),
    [
        (["--level", "3"], Setup(level=3)),
        (["--two-players", "--no-coach"], TWO),
        (["--fen", fen_of("Ke1 a2 / Ke8 e7 / b")], Setup("black")),
    ],
)
def test_options_start_the_game_at_once(tutor, data_dir, arguments, setup):
    assert tutor("play", *arguments, "--text", typed=["e6" if setup.side == "black" else "e4"]).status == 0
    with closing(Store(data_dir)) as store:
        kept = Learner(store).game("chess")
    assert kept.items() > setup._asdict().items()
    assert len(kept["moves"].split()) == (1 if setup.computer is None else 2)


@pytest.mark.parametrize(
    ("arguments", "typed", "shown"),
    [
        ([], ["Two players", "", "f3", "e5", "g4", "play on", "Qh4"], ["Watch your king!", "Black wins."]),
        ([], ["Black", "5", ""], ["5. Rabbit", "The Rabbit is thinking", "It is your move."]),
        (
            ["--two-players"],
            [*LISTED, "e2 e5", "e4", "e5", "Ba6", "", "d4"],
            ["not allowed", "Careful!", "1. e4 e5 2. d4"],
        ),
        (["--two-players"], [*(SHUFFLE * 2).split(), "claim"], ["White claimed a draw"]),
        (["--two-players"], ["e4", "e5", "more", "offer a draw", "yes"], ["Draw by agreement"]),
        (["--level", "1"], ["e4", "more", "resign", "more", "save as pgn"], ["You have resigned", ".pgn"]),
        (["--two-players"], [*LISTED, "e4", "d5", "exd5", "previous", ""], ["Captured: p", "earlier", "Black is to"]),
        (["--fen", fen_of("Kb6 Qh2 / Ka8")], ["Qc7", "play on"], ["take that move back?", "Draw by stalemate"]),
    ],
)
def test_in_the_terminal(tutor, arguments, typed, shown):
    ran = tutor("play", *arguments, "--text", "--lang", "en", typed=typed)
    assert (ran.status, ran.err) == (0, "")
    rest = ran.words
    for words in shown:
        assert words in rest
        rest = rest.partition(words)[2]


@pytest.mark.parametrize(("locale", "bishop"), [("pt", "Bc4"), ("pt_BR", "Bc4"), ("es", "Ac4")])
def test_the_terminal_resumes_and_lists_moves_in_the_learners_letters(tutor, locale, bishop):
    tutor("play", "--two-players", "--text", "--lang", locale, typed=[*LISTED, "e4", "Cf6", bishop, "Tg8", "Rf1"])
    assert f"1. e4 Cf6 2. {bishop} Tg8 3. Rf1" in tutor("play", "--text", "--lang", locale).words


def test_whoever_has_not_met_checkmate_is_told_how_a_game_is_won(tmp_path):
    with closing(Store(tmp_path)) as store:
        learner = Learner(store)
        assert said(Game(learner, 0, setup=Setup()).start()).startswith("You win by")
        learner.know("checkmate", is_known=True)
        assert Game(learner, 0, setup=Setup()).start().feedback is None
