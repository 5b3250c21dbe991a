"""What is said of each character is true of its level."""

import random

import chess
import pytest

from tests.support import position
from tutor.play.characters import CHARACTERS
from tutor.play.opponent import COMPUTER_LEVELS, choose_move
from tutor.resources import ASSETS

CHICK, RABBIT, FOX, OWL = CHARACTERS
ARMIES = "Kg1 Ra1 a2 b2 f2 g2 h2 {} / Kg8 Ra8 a7 b7 f7 g7 h7 {}"


def played(level, white, black):
    board = position(ARMIES.format(white, black))
    return [choose_move(board, level, random.Random(seed)) for seed in range(40)]


def test_each_level_has_a_character_with_a_drawing():
    assert CHARACTERS.keys() == COMPUTER_LEVELS.keys()
    assert all((ASSETS / "figures" / f"{it.figure}.svg").is_file() for it in CHARACTERS.values())


def test_the_chick_often_leaves_a_piece_to_be_taken_and_the_rabbit_sometimes():
    chick, rabbit, owl = (
        sum(move.from_square != chess.D4 for move in played(level, "Nd4", "e5 Nh6")) for level in (CHICK, RABBIT, OWL)
    )
    assert chick >= 10 and chick > rabbit > owl == 0


def test_the_rabbit_sees_most_captures():
    assert sum(move.to_square == chess.D5 for move in played(RABBIT, "Nc3", "Nd5")) >= 34


@pytest.mark.parametrize("white", ["Nc3", "Bb3", "Rd1"])
def test_the_fox_never_overlooks_an_unprotected_piece(white):
    assert {move.to_square for move in played(FOX, white, "Nd5")} == {chess.D5}


def test_the_owl_looks_furthest():
    *others, owl = COMPUTER_LEVELS.values()
    assert all(owl.plies > it.plies and owl.sparse_plies > it.sparse_plies for it in others)
