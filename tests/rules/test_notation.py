"""Moves and pieces in the letters of each language."""

import chess
import pytest

from tests.support import english, position, random_game
from tutor.rules.letters import LETTERS, localize
from tutor.rules.notation import parse_move, parse_placed
from tutor.text import InputError

ARMY = "Ke1 Ra1 Rh1 Nb1 Bc2 Qg3 c3 b7 / Kh6 d4 Na8"


@pytest.mark.parametrize(
    ("code", "text", "move"),
    [
        ("en", "Rf1", "h1f1"),
        ("pt", "Rf1", "e1f1"),
        ("es", "Rf1", "e1f1"),
        ("pt", "Tf1", "h1f1"),
        ("pt_BR", "Bb3", "c2b3"),
        ("es", "Ab3", "c2b3"),
        ("es", "Dg7+", "g3g7"),
        ("pt", "cxd4", "c3d4"),
        ("pt", "Cxd4", "b1d4"),
        ("pt", "C1d2", "b1d2"),
        ("pt", "C3D4", "c3d4"),
        ("pt", "b8=D", "b7b8q"),
        ("es", "bxa8A", "b7a8b"),
        ("pt", "b7b8r", "b7b8r"),
        ("pt", "b7b8R", "b7b8k"),
        ("pt", "b7b8c", "b7b8n"),
        ("en", "b8", "b7b8"),
        ("en", "O-O", "e1g1"),
        ("es", "0-0-0", "e1c1"),
        ("pt", "o\u2013o", "e1g1"),
        ("en", "e1h1", "e1g1"),
        ("en", " c3-c4! ", "c3c4"),
        ("en", "c3 c4", "c3c4"),
        ("en", "c\u00d7d4", "c3d4"),
        ("en", "Qh5", "g3h5"),
    ],
)
def test_an_attempt_is_read_whether_or_not_it_is_legal(code, text, move):
    assert parse_move(position(ARMY), text, LETTERS[code]).uci() == move


@pytest.mark.parametrize(
    ("code", "text", "message"),
    [
        ("en", "", "“” is not a move."),
        ("en", "e9", "“e9” is not a move."),
        ("pt", "Nf3", "“N” is not the letter of a piece. Use R (king), D (queen), T (rook), B (bishop), C (knight)"),
        ("es", "Bf3", "“B” is not the letter of a piece. Use R (king), D (queen), T (rook), A (bishop), C (knight)"),
        ("en", "Qd1", "White has no queen that “Qd1” could move."),
        ("pt", "Td1", "“Td1” could be the rook on a1 or on h1. Write both squares, as in a1d1."),
    ],
)
def test_what_is_no_move_is_explained(code, text, message):
    with pytest.raises(InputError) as caught:
        parse_move(position("Ra1 Rh1 /"), text, LETTERS[code])
    assert english(caught.value.text).startswith(message)


@pytest.mark.parametrize("code", LETTERS)
def test_every_legal_move_survives_being_written_and_read(code):
    for seed in range(20):
        board = random_game(seed, 20 + 4 * seed)
        for move in board.generate_legal_moves():
            assert parse_move(board, localize(board.san(move), LETTERS[code]), LETTERS[code]) == move


@pytest.mark.parametrize(("code", "written"), [("pt", "R D T B C O-O bxa8=D"), ("es", "R D T A C O-O bxa8=D")])
def test_notation_is_shown_in_the_learners_letters(code, written):
    assert localize("K Q R B N O-O bxa8=Q", LETTERS[code]) == written


@pytest.mark.parametrize(
    ("code", "text", "piece"),
    [("en", "Re1", chess.ROOK), ("pt", "Re1", chess.KING), ("es", "ae1", chess.BISHOP), ("pt", "E1", chess.PAWN)],
)
def test_a_placed_piece(code, text, piece):
    assert parse_placed(text, LETTERS[code]) == (piece, chess.E1)
