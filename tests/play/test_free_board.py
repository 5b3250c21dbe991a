"""The free board: setting up, pasting, trying moves and asking."""

import io
import os
import re
from pathlib import Path

import chess
import chess.pgn
import pytest

from tests.play.games import FOOLS_MATE, SHUFFLE, fen_of, placement, title
from tests.support import english, marked, play, random_game, said
from tutor.course.activity import Choose, Command, GoTo, Mode, Paste, Put, Tone
from tutor.play.free_board import FreeBoard
from tutor.play.pasted import read_pasted
from tutor.rules.letters import LETTERS, localize
from tutor.rules.marks import Shape
from tutor.text import InputError

ASK, DONE = Choose("ask"), Choose("done")
KINGS = "4k3/8/8/8/8/8/8/R3K3"


def set_up(pieces):
    """Places FEN letters on squares from the tray, and stays in the editor."""
    board = FreeBoard()
    puts = [Put(chess.Piece.from_symbol(it[0]), chess.parse_square(it[1:])) for it in pieces.split()]
    play(board, Choose("edit"), Choose("clear"), *puts)
    return board


@pytest.mark.parametrize(
    ("pieces", "quiet", "moves", "name", "why"),
    [
        ("", 0, "", "The game goes on", "White is not in check, and has a legal move."),
        ("Ke1 / Ke8 Rh1", 0, "", "Check", "There is a way out, so it is not checkmate."),
        ("", 0, FOOLS_MATE, "Checkmate", "No piece can capture the attacker or block."),
        ("Kb6 Qc7 / Ka8 / b", 0, "", "Stalemate", "Black has no legal move"),
        ("Ke1 Nb1 / Ke8", 0, "", "Draw: no mate is possible", "one knight"),
        ("", 0, SHUFFLE * 2, "Repetition: may claim a draw", "three times"),
        ("", 0, SHUFFLE * 4, "Draw: five repetitions", "five times"),
        ("Ke1 Ra2 / Ke8", 100, "", "50 moves: may claim a draw", "fifty moves"),
        ("Ke1 Ra2 / Ke8", 150, "", "Draw: 75 moves", "75 moves"),
    ],
)
def test_it_says_what_a_position_is_and_why(pieces, quiet, moves, name, why):
    view = play(FreeBoard(), Paste(fen_of(pieces, quiet)), moves, ASK)
    assert title(view) == name
    assert why in said(view)


@pytest.mark.parametrize(
    ("pieces", "choices", "move", "tone", "why"),
    [
        ("Ke1 Rh1 ke8", [], "e1g1", Tone.NOTE, "King and rook have not moved"),
        ("Ke1 Rh1 ke8", ["h1"], "e1g1", Tone.REFUSAL, "already moved"),
        ("Ke1 Rh1 ke8", ["h1", "h1"], "e1h1", Tone.NOTE, "King and rook have not moved"),
        ("Ke1 Rh1 ke8 bc4", [], "e1g1", Tone.REFUSAL, "would cross a square that the bishop attacks"),
        ("Ke1 Rh1 ke8", ["black"], "h1h2", Tone.REFUSAL, "Black is to move"),
        ("Ke1 Ne2 ke8 re7", [], "e2c3", Tone.REFUSAL, "uncover your king, and the rook"),
        ("Nb1 Pb2 Pc2", [], "b1c3", Tone.NOTE, "jump"),
    ],
)
def test_a_move_is_explained_whether_or_not_it_is_legal(pieces, choices, move, tone, why):
    view = play(set_up(pieces), *map(Choose, choices), DONE, move)
    assert view.feedback.tone is tone
    assert why in said(view)


@pytest.mark.parametrize(
    ("pieces", "why", "ringed"),
    [
        ("Ke1 ke8 Pa1", "Clear a1.", "a1"),
        ("Ke1 ke8 Re4", "The black king is in check, but it is the other side's turn.", "e4"),
        ("Ke1 Kh1 ke8", "more than one king", "e1 h1"),
        ("Ke1 ke2", "other side's turn", "e1"),
        ("Ke1 ke8 nd3 nf3", "No move can have given these checks.", None),
        ("Ke1 ke8 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pa3", "more pieces than a game can give", None),
    ],
)
def test_an_impossible_position_is_explained_and_stays_to_be_mended(pieces, why, ringed):
    built = set_up(pieces).act(DONE)
    for view in (built, FreeBoard().act(Paste(placement(built) + " w"))):
        assert (title(view), view.mode) == ("This position is impossible", Mode.PUT)
        assert why in said(view)
        assert ringed is None or marked(view.scenes[-1], Shape.RING) == ringed


def test_a_tap_takes_a_piece_off_and_mends_the_position():
    view = play(set_up("Ke1 ke8 Pa1"), DONE, Put(chess.Piece.from_symbol("q"), chess.A1), DONE)
    assert (placement(view), view.mode) == ("4k3/8/8/8/8/8/8/4K3", Mode.MOVE)


def test_a_missing_king_is_explained_and_is_no_stalemate():
    board = set_up("Ke1 Ra1")
    assert "Black has no king" in said(board.act(DONE))
    assert said(play(board, "a1a2", ASK)).startswith("Black has no king")


def test_a_look_at_the_editor_keeps_the_history():
    assert len(play(FreeBoard(), "e2e4 e7e5", Choose("edit"), DONE).score.moves) == 2


def test_a_move_from_an_earlier_position_starts_another_line():
    board = FreeBoard()
    assert play(board, Paste("1. e4 e5 2. Nf3"), GoTo(1), "c7c5").score.moves == ("e4", "c5")
    assert board.act(Command.UNDO).score.moves == ("e4",)


@pytest.mark.parametrize("locale", ["en", "pt", "es"])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_read_in_any_letters(locale, seed):
    moves = tuple(random_game(seed, 120).move_stack)
    pasted = read_pasted(localize(chess.Board().variation_san(moves), LETTERS[locale]))
    assert (pasted.moves, pasted.problem) == (moves, None)


@pytest.mark.parametrize(
    ("text", "start", "moves", "problem"),
    [
        (f"  {KINGS} w Q - 0 1\n", KINGS, "", None),
        (f"{KINGS} w Q - 1. 0-0-0 Re7", KINGS, "e1c1 e8e7", None),
        (f'[FEN "{KINGS} b - - 0 9"]\n\n9... Kd7 *', KINGS, "e8d7", None),
        (f"1. e4 {{as in {KINGS} w}} e5", None, "e2e4 e7e5", None),
        (f'1. e4 *\n\n[FEN "{KINGS} w"]\n1. Ra2', None, "e2e4", None),
        ('[White "a ] b"]\n1. e4\n\n[White "c"]\n1. d4', None, "e2e4", None),
        ("\ufeff1.e4! (1.d4 (1.c4) 1-0) 1\u2026e5 $1 ; 2.f4\n2.Cf3 ... Cc6 +- 1-0", None, "e2e4 e7e5 g1f3 b8c6", None),
        ("e4 a6, e5 d5, exd6 e.p. a5.", None, "e2e4 a7a6 e4e5 d7d5 e5d6 a6a5", None),
        ("E2E4 E7E5", None, "e2e4 e7e5", None),
        ("1. e4 e5 2. Re2", None, "e2e4 e7e5 e1e2", None),
        (f"{KINGS} w Rd1", KINGS, "a1d1", "R could be the king or the rook"),
        (f"{KINGS} w Rd1 Re7 Ta8 Th1", KINGS, "e1d1 e8e7 a1a8", "stops at move 2, Th1"),
        ("1. e4 e5 2. Cf4", None, "e2e4 e7e5", "stops at move 2, Cf4. The knight"),
        ("1. e4 -- 2. d5", None, "e2e4", "stops at move 1, --"),
    ],
)
def test_what_is_pasted(text, start, moves, problem):
    pasted = read_pasted(text)
    assert pasted.start.board_fen() == (start or chess.STARTING_BOARD_FEN)
    assert " ".join(map(str, pasted.moves)) == moves
    assert pasted.problem is None if problem is None else problem in english(pasted.problem)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no position or game"),
        ("Dear parents,", "no position or game"),
        ("a" * 300_000, "no position or game"),
        ("{" * 300_000, "no position or game"),
        ("1" * 300_000, "no position or game"),
        ("8/" * 9000, "is not a FEN"),
        ("8/8/8/8/8/8/8 w", "is not a FEN"),
        ("tcbdrbct/pppppppp/8/8/8/8/PPPPPPPP/TCBDRBCT w", "in English letters"),
        ('[Variant "Atomic"]\n1. e4', "a variant, “Atomic”"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_explained_and_changes_nothing(text, why):
    view = play(FreeBoard(), "e2e4", Paste(text))
    assert why in said(view) and len(said(view)) < 250
    assert view.score.moves == ("e4",)


def games_in(folder):
    """The text of each game in the outside data."""
    for path in sorted((Path(os.environ["TUTOR_TEST_DATA"]) / "pgn" / folder).glob("*.pgn")):
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        yield path.stem, text, re.split(r"\n\s*\n(?=\[Event )", text)


def key_to(text):
    game = chess.pgn.read_game(io.StringIO(text))
    return game.board().board_fen(), tuple(filter(None, game.mainline_moves()))


@pytest.mark.outside_data
def test_real_games_in_three_alphabets():
    files = {name: games for name, _, games in games_in("letters")}
    assert len(files) == 3
    for games in files.values():
        for text, original in zip(games, files["letters_en"], strict=True):
            start, moves, problem = read_pasted(text)
            assert (start.board_fen(), moves, problem) == (*key_to(original), None)


@pytest.mark.outside_data
@pytest.mark.parametrize("folder", ["odd", "endings", "studies"])
def test_real_files_are_read_as_python_chess_reads_them_or_explained(folder):
    read = 0
    for name, whole, games in games_in(folder):
        for text in (whole, *games):
            FreeBoard().act(Paste(text))
            try:
                start, moves, problem = read_pasted(text)
            except InputError:
                assert "[Variant " in text or not key_to(text)[1], name
                continue
            if moves and problem is None:
                assert (start.board_fen(), moves) == key_to(text), name
                read += 1
    assert read > 20


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["paste 1. f3 e5 2. g4 Dh4#", ""], ["1. f3 e5 2. g4 Qh4#", ">> Checkmate"]),
        ([f"{KINGS} w", "O-O-O", "a1 a7"], ["already moved", "That move is allowed"]),
        (["set up", "clear", "Ke1 ke8 Pa1", "", "a1", "black", "", "Ke7"], ["Clear a1.", "no mate is possible"]),
    ],
)
def test_in_the_terminal(tutor, typed, shown):
    ran = tutor("play", "free-board", "--text", "--lang", "en", typed=typed)
    assert (ran.status, ran.err) == (0, "")
    assert [words for words in shown if words not in ran.words] == []


def test_an_impossible_fen_on_the_command_line_opens_the_board_to_explain_it(tutor):
    ran = tutor("play", "free-board", "--fen", "k7/8/8/8/8/8/8/RK6 w", "--text", "--lang", "en")
    assert ran.status == 0 and "This position is impossible" in ran.words
