"""Each reason, and each of its sentences, with its exact squares."""

import re

import chess
import pytest

from tests.language.catalogs import template
from tests.support import DATA, english, marked, position
from tutor import Reason, refuse
from tutor.language.language import DOMAIN, Language
from tutor.rules.marks import Shape


def cases():
    text = (DATA / "sentences.txt").read_text(encoding="utf-8")
    for head, sentence in re.findall(r"^([^#\s].*)\n((?: .*\n)+)", text, re.MULTILINE):
        pieces, before, move, reason, squares = map(str.strip, head.split("|"))
        yield position(pieces, before), move, reason, squares, " ".join(sentence.split())
    # With no moves at hand, only a right that is left on the other side tells who moved.
    either = "Your king or the rook on h1 has already moved, so you can no longer castle on this side."
    rook = "The rook on h1 has already moved. You can never castle with it in this game."
    yield chess.Board("4k3/8/8/8/8/8/8/R3K2R w - -"), "e1g1", "castle-right-lost", "e1 h1 g1", either
    yield chess.Board("4k3/8/8/8/8/8/8/R3K2R w Q -"), "e1g1", "castle-right-lost", "h1 g1", rook


CASES = list(cases())
REFUSALS = [refuse(board, chess.Move.from_uci(move)) for board, move, *_ in CASES]


@pytest.mark.parametrize(
    ("board", "move", "reason", "squares", "sentence"), CASES, ids=[f"{case[2]}-{case[1]}" for case in CASES]
)
def test_reason_squares_and_sentence(board, move, reason, squares, sentence):
    refusal = refuse(board, chess.Move.from_uci(move))
    assert refusal.reason == reason
    assert " ".join(map(chess.square_name, refusal.squares)) == squares
    assert english(refusal.text) == sentence


def test_the_cases_cover_all_25_reasons_and_every_sentence_of_the_refusing_modules():
    assert len({refusal.reason for refusal in REFUSALS}) == len(Reason) == 25
    modules = {f"tutor/rules/{name}.py" for name in ("refusals", "pawns", "castling", "king_safety")}
    written = {entry.id for entry in template(DOMAIN) if modules & {file for file, _ in entry.locations}}
    assert written
    assert written - {refusal.text.id for refusal in REFUSALS} == set()


@pytest.mark.parametrize("code", ["pt", "pt_BR", "es"])
def test_a_translation_names_the_same_squares(code):
    for refusal in REFUSALS:
        translated, source = Language(code).plain(refusal.text), english(refusal.text)
        assert translated != source
        assert set(re.findall(r"\b[a-h][1-8]\b", translated)) == set(re.findall(r"\b[a-h][1-8]\b", source)), translated


def test_a_wrong_shape_shows_where_the_piece_can_go():
    refusal = refuse(position("Na1 c2 /"), chess.Move.from_uci("a1a3"))
    assert (marked(refusal, Shape.CROSS), marked(refusal, Shape.DOT)) == ("a3", "b3")


@pytest.mark.parametrize(
    ("pieces", "move", "reason"),
    [
        ("Ke1 /", "e1g1", "wrong-shape"),
        ("Ke1 Bf1 Rh1 /", "e1g1", "wrong-shape"),
        ("e5 / d5", "e5d6", "pawn-nothing-to-capture"),
    ],
)
def test_special_moves_are_not_named_to_someone_who_has_not_met_them(pieces, move, reason):
    assert refuse(position(pieces), chess.Move.from_uci(move), special_moves=False).reason == reason
