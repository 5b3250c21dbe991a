"""The short form of each refusal: true of the position, and followed by a rule that does not repeat it."""

import chess
import pytest

from tests.support import english, position
from tutor import Reason, refuse
from tutor.course.rebuffs import rebuff
from tutor.rules.briefs import brief_refusal

CASTLES = "Ke1 Ra1 Rh1"
CASES = [
    ("Ra1 /", "", "b2b3", "Choose your piece first, and then where it goes."),
    ("Ra1 / Nb8", "", "b8c6", "That piece belongs to the other side, and White is to move."),
    ("Ra1 Na4 /", "", "a1a4", "Your knight is already on that square."),
    ("Ra1 /", "", "a1b3", "The rook moves only straight: forwards, backwards or sideways."),
    ("Qd1 /", "", "d1e3", "The queen moves straight or diagonally, without turning."),
    ("e2 /", "", "e2e5", "A pawn goes just one square, or two from its starting square."),
    ("e3 /", "", "e3e6", "From here the pawn goes just one square at a time."),
    ("e2 / Ng4", "", "e2g4", "A pawn goes straight ahead, and captures just one step diagonally."),
    (f"{CASTLES} / Ke8", "", "e1b1", "On either side, the king castles by going exactly two squares."),
    ("Bc1 / Nd2", "", "c1f4", "The bishop cannot jump over the knight."),
    (f"{CASTLES} / Ke8", "", "h1d1", "To castle, move the king first, and the rook follows."),
    ("Ra8 / Ke8", "", "a8e8", "The king is never captured."),
    ("e4 /", "", "e4e3", "A pawn never moves back or sideways."),
    ("e5 / d7 / b", "d7d5", "e5d5", "To capture en passant, go to the square that the other pawn skipped."),
    ("e4 / e5", "", "e4e5", "A pawn cannot capture what is straight ahead of it."),
    ("e2 / Ne3", "", "e2e4", "The black knight blocks your pawn's way."),
    ("e3 /", "", "e3e5", "This pawn has already moved, so it goes one square at a time."),
    ("e4 /", "", "e4d5", "A pawn goes diagonally only to capture, and that square is empty."),
    ("e5 / d6 / b", "d6d5", "e5d6", "That pawn has not just gone two squares, so there is no en passant."),
    ("e5 a2 / d7 h7 / b", "d7d5 a2a3 h7h6", "e5d6", "It is too late to take that pawn en passant."),
    ("a7 /", "", "a7a8", "There the pawn cannot stay a pawn."),
    ("a7 /", "", "a7a8k", "A pawn never becomes a king."),
    ("a5 /", "", "a5a6q", "That move promotes nothing, so make it without choosing a piece."),
    ("Ke1 / Rd8", "", "e1d1", "The king cannot go there: the rook attacks that square."),
    ("Ke2 / Re8", "", "e2e1", "There the rook would still attack your king."),
    ("Ke1 / Nd2 Bb4", "", "e1d2", "The king cannot capture that piece: the bishop defends it."),
    ("Ke1 / Ke3", "", "e1e2", "The two kings never touch, not even at a corner."),
    ("Ke1 Ne2 / Re8", "", "e2c3", "That would uncover your king, and the rook would attack him."),
    ("Ke1 a2 / Re8", "", "a2a3", "The rook would still be giving check to your king."),
    ("Ke1 a2 / Re8 Nf3", "", "a2a3", "Two pieces give check, so only the king can move."),
    ("Ka5 b5 / Ke8 Rh5 c7 / b", "c7c5", "b5c6", "With that pawn gone, the rook would attack your king."),
    ("Ke1 / Ke8", "", "e1g1", "To castle, the king needs your rook in that corner."),
    (f"{CASTLES} / Ke8", "e1e2 e8e7 e2e1 e7e8", "e1g1", "Your king has already moved, so he can no longer castle."),
    (f"{CASTLES} / Ke8", "h1h2 e8e7 h2h1 e7e8", "e1g1", "That rook has already moved, so you cannot castle with it."),
    (f"{CASTLES} Nb1 / Ke8", "", "e1c1", "You cannot castle with the knight in the way."),
    (f"{CASTLES} / Kb8 Re8", "", "e1g1", "You cannot castle while the rook gives check."),
    (f"{CASTLES} / Ke8 Bc4", "", "e1g1", "The king would cross a square that the bishop attacks."),
    (f"{CASTLES} / Ke8 Bc5", "", "e1g1", "The king would land on a square that the bishop attacks."),
]


@pytest.mark.parametrize(("pieces", "before", "attempt", "sentence"), CASES)
def test_a_refusal_in_brief(pieces, before, attempt, sentence):
    board, move = position(pieces, before), chess.Move.from_uci(attempt)
    assert english(brief_refusal(board, move, refuse(board, move))[0]) == sentence


def test_every_reason_is_among_them():
    reasons = {refuse(position(pieces, before), chess.Move.from_uci(move)).reason for pieces, before, move, _ in CASES}
    assert reasons == set(Reason)


@pytest.mark.parametrize(
    ("pieces", "attempt", "idea", "is_corrected"),
    [
        ("Ra1 / a4", "a1a8", "rook-jumps", False),
        ("e4 /", "e4e3", "pawn-goes-back", False),
        ("Nb1 /", "b1c4", "knight-three-and-one", True),
        ("Ke4 Ra6 / Kh6 Nf6", "e4d5", "pinned-guards-nothing", True),
    ],
)
def test_a_correction_is_added_only_where_it_says_something_new(pieces, attempt, idea, is_corrected):
    refused = rebuff(position(pieces), chess.Move.from_uci(attempt))
    assert (refused.idea.id, refused.idea.correction in refused.sentences) == (idea, is_corrected)
    assert len(refused.sentences) == 2
