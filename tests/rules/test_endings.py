"""How a game ends: naming and explaining the final position, claiming a draw, and counting and writing the moves."""

import os
import re
from pathlib import Path

import chess
import chess.pgn
import pytest

from tests.support import english, play, position, said, started
from tutor.course.activity import Choose, Command, Tone
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.rules.endings import LABELS, Verdict, explain, verdict

SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "
KNIGHTS = "Ke1 Ng1 a2 / Ke8 Ng8 a7"
ROOK = "Ke1 Ra2 / Ke8"

# What the explanation must say, in English, pt, pt_BR and es.
WORDS = {
    Verdict.NOTHING: ("the game goes on", "a partida continua", "a partida continua", "la partida sigue"),
    Verdict.CHECK: ("attacks the king", "ataca o rei", "ataca o rei", "ataca al rey"),
    Verdict.MATE: ("the king on", "o rei em", "o rei em", "al rey en"),
    Verdict.STALEMATE: ("is not in check", "não está em xeque", "não está em xeque", "no está en jaque"),
    Verdict.INSUFFICIENT: ("checkmate", "mate", "mate", "mate"),
    Verdict.REPETITION: ("three times", "três vezes", "três vezes", "tres veces"),
    Verdict.FIVEFOLD: ("five times", "quinta vez", "quinta vez", "quinta vez"),
    Verdict.FIFTY: ("fifty moves", "50 jogadas", "50 lances", "50 jugadas"),
    Verdict.SEVENTY_FIVE: ("75 moves", "75 jogadas", "75 lances", "75 jugadas"),
}


def assert_told(board, state):
    """The position has that name, and every language explains it in its own words and with the same squares."""
    assert verdict(board) is state
    sentences = explain(board).sentences
    squares = sorted(re.findall(r"[a-h][1-8]", english(*sentences)))
    for code, words in zip(("en", *LOCALES), WORDS[state], strict=True):
        language = Language(code)
        told = language.plain(*sentences)
        assert words in told.lower(), code
        assert sorted(re.findall(r"[a-h][1-8]", told)) == squares, code
        assert not re.search(r"[{}*]", told), code
        for text in (LABELS[state], *sentences):
            assert (language.plain(text) == english(text)) == (code == "en"), code


@pytest.mark.parametrize(
    ("pieces", "clock", "moves", "state", "sentence"),
    [
        (ROOK, 0, "", Verdict.NOTHING, "No piece attacks the white king."),
        (ROOK, 0, "a2a8", Verdict.CHECK, "There is an answer."),
        ("Ke6 Ra2 / Ke8", 0, "a2a8", Verdict.MATE, "The rook on a8 attacks the king on e8."),
        ("Kg1 Re1 Be2 / Ke8 Qd8 Bf8 f7", 0, "e2b5", Verdict.MATE, "No capture or block answers two checks at once."),
        ("Kf7 Qg1 / Kh8", 0, "g1g6", Verdict.STALEMATE, "Black has no legal move"),
        ("Kb6 Rh1 / Ka8 Bb8", 0, "h1h8", Verdict.STALEMATE, "The bishop on b8 cannot move without exposing the king."),
        ("Ke1 / Ke8", 0, "", Verdict.INSUFFICIENT, "Only the two kings are left."),
        ("Ke1 Nb1 / Ke8", 0, "", Verdict.INSUFFICIENT, "A king and one knight"),
        ("Ke1 / Ke8 Bc8", 0, "", Verdict.INSUFFICIENT, "A king and one bishop"),
        ("Ke1 Bf1 / Ke8 Bc8", 0, "", Verdict.INSUFFICIENT, "all on squares of one colour"),
        # Mate is possible here, although it cannot be forced.
        ("Ke1 Bc1 / Ke8 Bc8", 0, "", Verdict.NOTHING, "the game goes on"),
        ("Ke1 Nb1 Ng1 / Ke8", 0, "", Verdict.NOTHING, "the game goes on"),
        ("Ke1 / Ke8 a7", 0, "", Verdict.NOTHING, "the game goes on"),
        (KNIGHTS, 0, SHUFFLE, Verdict.NOTHING, "the game goes on"),
        (KNIGHTS, 0, SHUFFLE * 2, Verdict.REPETITION, "may claim a draw"),
        (KNIGHTS, 0, SHUFFLE + "e1d1 e8d8 d1e1 d8e8", Verdict.REPETITION, "may claim a draw"),
        (KNIGHTS, 0, SHUFFLE * 3, Verdict.REPETITION, "may claim a draw"),
        (KNIGHTS, 0, SHUFFLE * 4, Verdict.FIVEFOLD, "no need to claim"),
        # The first time does not count: White could still castle, or Black capture en passant.
        ("Ke1 Rh1 / Ke8", 0, "h1h2 e8d8 h2h1 d8e8 " * 2, Verdict.NOTHING, "the game goes on"),
        ("Ke1 c2 / Ke8 d4", 0, "c2c4 " + "e8d8 e1d1 d8e8 d1e1 " * 2, Verdict.NOTHING, "the game goes on"),
        (ROOK, 99, "", Verdict.NOTHING, "the game goes on"),
        (ROOK, 99, "a2a3", Verdict.FIFTY, "may claim a draw"),
        (KNIGHTS, 99, "a2a3", Verdict.NOTHING, "the game goes on"),
        (ROOK, 149, "", Verdict.FIFTY, "may claim a draw"),
        (ROOK, 149, "a2a8", Verdict.SEVENTY_FIVE, "no need to claim"),
        # Two endings at once: an automatic one comes before a claim, and mate before all.
        ("Ke6 Ra2 / Ke8", 99, "a2a8", Verdict.MATE, "attacks the king"),
        ("Ke6 Ra2 / Ke8", 149, "a2a8", Verdict.MATE, "attacks the king"),
        ("Kf7 Qg1 / Kh8", 99, "g1g6", Verdict.STALEMATE, "no legal move"),
        ("Ke1 Nb1 / Ke8", 100, "", Verdict.INSUFFICIENT, "ends at once"),
        (KNIGHTS, 100, SHUFFLE * 4, Verdict.FIVEFOLD, "no need to claim"),
        (KNIGHTS, 142, SHUFFLE * 2, Verdict.SEVENTY_FIVE, "no need to claim"),
    ],
)
def test_a_position_is_named_and_explained(pieces, clock, moves, state, sentence):
    board = position(pieces)
    board.halfmove_clock = clock
    for move in moves.split():
        board.push_uci(move)
    assert_told(board, state)
    assert sentence in english(*explain(board).sentences)


def final_positions(name):
    path = Path(os.environ["TUTOR_TEST_DATA"]) / "pgn" / "endings" / f"{name}.pgn"
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors
            yield game.end().board()


FILES = {
    "checkmate": Verdict.MATE,
    "stalemate": Verdict.STALEMATE,
    "insufficient": Verdict.INSUFFICIENT,
    "repetition": Verdict.REPETITION,
    "fifty_moves": Verdict.FIFTY,
}
AUTOMATIC = {
    chess.Termination.CHECKMATE: Verdict.MATE,
    chess.Termination.STALEMATE: Verdict.STALEMATE,
    chess.Termination.INSUFFICIENT_MATERIAL: Verdict.INSUFFICIENT,
    chess.Termination.FIVEFOLD_REPETITION: Verdict.FIVEFOLD,
    chess.Termination.SEVENTYFIVE_MOVES: Verdict.SEVENTY_FIVE,
}


@pytest.mark.outside_data
def test_every_file_of_real_endings_is_judged():
    assert {path.stem for path in Path(os.environ["TUTOR_TEST_DATA"]).glob("pgn/endings/*.pgn")} == set(FILES)


@pytest.mark.outside_data
@pytest.mark.parametrize("name", FILES)
def test_a_real_game_ends_as_its_file_says(name):
    boards = list(final_positions(name))
    assert boards
    for board in boards:
        state = FILES[name]
        if state not in AUTOMATIC.values() and (outcome := board.outcome()):
            state = AUTOMATIC[outcome.termination]
        assert_told(board, state)
        if state is Verdict.MATE:
            culprits = (*board.checkers(), board.king(board.turn))
            assert all(chess.square_name(square) in english(explain(board).sentences[0]) for square in culprits)


SHUFFLING = "white: Ke1 Ng1 a2 | black: Ke8 Ng8 a7"
WAITING = "white: Ke1 Ra2 | black: Ke8"


@pytest.mark.parametrize(
    ("step", "moves", "granted", "sentence"),
    [
        (f"{SHUFFLING} | after: {SHUFFLE * 2}", "", True, "has appeared 3 times"),
        (
            f"{SHUFFLING} | after: g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8",
            "",
            True,
            "brings a position for the third time",
        ),
        (f"{SHUFFLING} | moves: {SHUFFLE * 2}", "", False, "has appeared once"),
        (f"{SHUFFLING} | moves: {SHUFFLE * 2}", "g1f3 f3g1", False, "has appeared 2 times"),
        (f"{SHUFFLING} | moves: {SHUFFLE * 2}", "g1f3 f3g1 g1f3 f3g1", True, "has appeared 3 times"),
        (f"{WAITING} | clock: 122", "", True, "has made 61 moves"),
        (f"{WAITING} | clock: 99", "", True, "completes the fifty moves"),
        (f"{WAITING} | clock: 98 | moves: a2a3 e8e7", "", False, "is at 49 of 50"),
        (f"{WAITING} | clock: 98 | moves: a2a3 e8e7", "a2a3", True, "has made 50 moves"),
    ],
)
def test_a_claim_is_granted_only_when_it_is_due(step, moves, granted, sentence):
    task = started(f"{step} | goal: claim")
    view = play(task, moves, Command.CLAIM)
    assert (task.solved, view.feedback.tone) == (granted, Tone.SUCCESS if granted else Tone.MISS)
    assert (Command.CLAIM in view.offers) is not granted
    assert sentence in said(view)


def test_moving_instead_of_claiming_is_explained_and_costs_a_star():
    task = started(f"{WAITING} | clock: 100 | goal: claim")
    assert "has to be claimed" in said(play(task, "a2a3"))
    assert not task.solved
    assert play(task, Command.CLAIM).feedback.stars == 2


@pytest.mark.parametrize(
    ("step", "parts", "in_spanish"),
    [
        ("white: Ke1 e2 | black: Ke8 | after: e2e4", "e4", "e4"),
        ("white: Ke1 Ra2 | black: Ke8 | after: e1d1", "K d1", "Rd1"),
        ("white: Ke1 Bf1 a2 | black: Ke8 b5 | after: f1b5", "B x b5 +", "Axb5+"),
        ("turn: black | white: Ke1 d4 | black: Ke8 e5 | after: e5d4", "e x d4", "exd4"),
        ("white: Ke1 e5 | black: Ke8 d7 | after: d7d5 e5d6", "e x d6", "exd6"),
        ("white: Kg2 Ra1 Rf1 | black: Ke8 | after: a1d1", "R a d1", "Tad1"),
        ("white: Kg2 Ra1 Ra5 | black: Ke8 | after: a1a3", "R 1 a3", "T1a3"),
        ("white: Ke1 Rh1 | black: Ke8 | after: e1g1", "O-O", "O-O"),
        ("white: Ke1 Ra1 | black: Kd8 | after: e1c1", "O-O-O +", "O-O-O+"),
        ("white: Ke6 a7 | black: Ke8 | after: a7a8q", "a8 =Q #", "a8=D#"),
    ],
)
def test_a_move_is_written_part_by_part(step, parts, in_spanish):
    task = started(f"{step} | goal: write")
    view = task.start()
    for part in parts.split():
        assert not task.solved
        assert part in [choice.id for choice in view.choices]
        view = task.act(Choose(part))
    assert view.feedback.stars == 3
    assert Language("es").plain(view.scenes[-1].tally.label) == in_spanish


@pytest.mark.parametrize(
    ("right", "wrong", "sentence"),
    [
        ("", "K", "First comes the letter of the piece: B for the bishop."),
        ("B", "b5", "This move captures, so an x comes before the square."),
        ("B x", "f1", "Next comes the square where the piece lands."),
        ("B x b5", "x", "This move gives check, so it ends with +."),
    ],
)
def test_a_wrong_part_is_explained_and_not_written(right, wrong, sentence):
    task = started("white: Ke1 Bf1 a2 | black: Ke8 b5 | after: f1b5 | goal: write")
    view = play(task, *map(Choose, (*right.split(), wrong)))
    assert said(view) == sentence
    assert english(view.scenes[-1].tally.label) == right.replace(" ", "") + "_"


def tallies(step):
    return [scene.tally for scene in started(f"say: Watch. | {step}").start().scenes]


@pytest.mark.parametrize(
    ("step", "counts"),
    [
        (f"{SHUFFLING} | display: repetition | show: {SHUFFLE * 2}", "1/3 " * 4 + "2/3 " * 4 + "3/3"),
        (
            f"{SHUFFLING} | display: repetition | show: {SHUFFLE * 4}",
            "1/3 " * 4 + "2/3 " * 4 + "3/3 " * 4 + "4/5 " * 4 + "5/5",
        ),
        (f"{SHUFFLING} | display: fifty-moves | clock: 98 | show: {SHUFFLE}", "49/50 49/50 50/50 50/50 51/75"),
        (f"{SHUFFLING} | display: fifty-moves | clock: 60 | show: g1f3 a7a6", "30/50 30/50 0/50"),
        ("white: Ke1 Ra2 | black: Ke8 a7 | display: fifty-moves | clock: 60 | show: a2a7", "30/50 0/50"),
        (f"{WAITING} | display: fifty-moves | clock: 61 | show: a2a8", "30/50 31/50"),
    ],
)
def test_a_counter_follows_the_moves(step, counts):
    assert [f"{tally.reached}/{tally.limit}" for tally in tallies(step)] == counts.split()


def test_a_counter_goes_back_with_undo():
    task = started(f"{SHUFFLING} | display: repetition | goal: claim | moves: {SHUFFLE * 2}")
    assert play(task, "g1f3 f3g1").scenes[-1].tally.reached == 2
    assert play(task, Command.UNDO).scenes[-1].tally.reached == 1


def test_the_notation_shows_the_last_six_moves_in_the_learners_letters():
    first, second, *_, last = tallies("fen: start | display: notation | show: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6")
    assert english(first.label) == "The moves are written here."
    assert english(second.label) == "1. e4"
    assert Language("pt").plain(last.label) == "1... e5 2. Cf3 Cc6 3. Bb5 a6 4. Bxc6"


def test_a_step_without_a_display_has_no_counter():
    assert tallies(f"{WAITING} | show: a2a3") == [None, None]
