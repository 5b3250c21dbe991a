"""Each wrong idea, where it goes astray and on a near position where it does not. No answer here is computed."""

import chess
import pytest

from tests.support import names, position
from tutor.rules.ideas.table import IDEAS
from tutor.rules.ideas.variant import Variant


def answer(rules, question):
    """A question is ``"position | moves shown | what is asked"``, with no moves if there are none.

    It asks for the moves from a square, whether a move is allowed, what it ``takes``, the ``verdict``, the ``home`` of
    a piece, or the colour of the right ``corner``. A position may end in ``@`` and its count of single moves.
    """
    pieces, *shown, asked = (part.strip() for part in question.split("|"))
    pieces, _, clock = pieces.partition("@")
    board = chess.Board() if pieces == "start" else position(pieces)
    board.halfmove_clock = int(clock or 0)
    for move in " ".join(shown).split():
        board.push_uci(move)
    match asked.split():
        case ["verdict"]:
            return rules.verdict(board).value
        case ["corner"]:
            return "dark" if rules.is_turned else "light"
        case ["home", symbol]:
            return names(rules.homes(chess.Piece.from_symbol(symbol)))
        case ["takes", move]:
            return names(rules.victims(board, chess.Move.from_uci(move)))
        case [square] if square in chess.SQUARE_NAMES:
            return names({move.to_square for move in rules.moves(board, chess.parse_square(square))})
    return "yes" if rules.allows(board, chess.Move.from_uci(asked)) else "no"


# By idea: a question with the true answer and the believer's, then a near one with the answer of both.
CASES = {
    "turns-corner": (("Ra1 / | a1c3", "no", "yes"), ("Ra1 a2 Nb1 / | a1c3", "no")),
    "never-backwards": (("Rd4 / | d4d2", "yes", "no"), ("Rd4 / | d4b4", "yes")),
    "capture-compulsory": (("Rd4 / d6 | d4a4", "yes", "no"), ("Rd4 / e6 | d4a4", "yes")),
    "lands-on-own": (("Ra1 a3 Nb1 / | a1", "a2", "a2 a3 b1"), ("Ra1 / a3 Nb1 | a1", "a2 a3 b1")),
    "rook-jumps": (("Rd1 d3 / | d1d5", "no", "yes"), ("Bc1 d2 / | c1e3", "no")),
    "rook-aslant": (("Rd4 / | d4f6", "no", "yes"), ("Rd4 / | d4e6", "no")),
    "bishop-jumps": (("Ba1 / f6 | a1h8", "no", "yes"), ("Qa1 / f6 | a1h8", "no")),
    "bishop-straight": (("Bc1 / | c1c4", "no", "yes"), ("Bc1 c2 / | c1c4", "no")),
    "queen-jumps": (("Qd1 d2 / | d1d4", "no", "yes"), ("Rd1 d2 / | d1d4", "no")),
    "queen-as-knight": (("Qd1 / | d1e3", "no", "yes"), ("Qd1 / | d1e4", "no")),
    "knight-blocked": (("Nb1 b2 c2 / | b1", "a3 c3 d2", "a3 d2"), ("Nb1 b2 / | b1", "a3 c3 d2")),
    "knight-takes-jumped": (("Nd4 / d5 e6 | takes d4e6", "e6", "d5 e6"), ("Nd4 d5 / e6 | takes d4e6", "e6")),
    "knight-two-in-line": (("Na1 / | a1", "b3 c2", "a3 b3 c1 c2 c3"), ("Na1 a3 c3 Bc1 / | a1", "b3 c2")),
    "knight-three-and-one": (("Na1 / | a1", "b3 c2", "b3 b4 c2 d2"), ("Na1 b4 d2 / | a1", "b3 c2")),
    "pawn-takes-ahead": (("e4 / e5 | e4", "", "e5"), ("e4 Ne5 / | e4", "")),
    "pawn-steps-aslant": (("e4 / | e4", "e5", "d5 e5 f5"), ("e4 / d5 f5 | e4", "d5 e5 f5")),
    "pawn-never-takes": (("e4 / d5 | e4", "d5 e5", "e5"), ("e4 / d6 | e4", "e5")),
    "pawn-goes-back": (("/ a5 / b | a5", "a4", "a4 a6 b5 b6"), ("Na6 Nb6 Bb5 / a5 / b | a5", "a4")),
    "pawn-takes-back": (("e4 / Nd4 Bf3 | e4", "e5", "d4 e5 f3"), ("e4 Nd4 Bf3 / | e4", "e5")),
    "pawn-always-two": (("e3 / | e3", "e4", "e4 e5"), ("e3 / e5 | e3", "e4")),
    "pawn-two-at-first": (("start | e2e4 e7e5 | d2", "d3 d4", "d3"), ("start | e2e4 | d7", "d5 d6")),
    "pawn-jumps": (("e2 / Ne3 | e2", "", "e4"), ("e3 / Ne4 | e3", "")),
    "king-is-taken": (
        ("Kg1 f2 g2 h2 / Kg8 Ra1 | verdict", "mate", "check"),
        ("Kg1 f2 g2 h3 / Kg8 Ra1 | verdict", "check"),
    ),
    "king-slides": (("Ka1 / Kh7 | a1a5", "no", "yes"), ("Ka1 / Kh7 | a1b3", "no")),
    "king-into-attack": (("Ka1 / Kh8 Rb8 | a1", "a2", "a2 b1 b2"), ("Ka1 / Kh8 Rc8 | a1", "a2 b1 b2")),
    "king-takes-defended": (("Ka1 / Kh8 Na2 b3 | a1", "b1 b2", "a2 b1 b2"), ("Ka1 / Kh8 Na2 b4 | a1", "a2 b1 b2")),
    "kings-touch": (("Ka1 h2 / Kc2 | a1", "a2", "a2 b1 b2"), ("Ka1 h2 / Kc2 Rb8 | a1", "a2")),
    "king-never-takes": (("Ka1 / Kh8 Na2 | a1", "a2 b1 b2", "b1 b2"), ("Ka1 / Kh8 Na2 b3 | a1", "b1 b2")),
    "dark-corner": (("start | corner", "light", "dark"), ("start | home Q", "d1")),
    "king-queen-changed": (("start | home q", "d8", "e8"), ("start | home b", "c8 f8")),
    "black-starts": (("start | e7e5", "no", "yes"), ("start | e2e4 e7e5 | d7d5", "no")),
    "check-ignored": (("Ke1 Nb1 / Kh8 Re8 | b1", "", "a3 c3 d2"), ("Ke1 Nd2 / Kh8 Ba5 | d2", "")),
    "only-king-answers": (("Ke1 Nc3 / Kh8 Re8 | c3", "e2 e4", ""), ("Ke1 Nc3 / Kh8 Re8 | e1", "d1 d2 f1 f2")),
    "retreat-on-line": (("Ke2 / Kh8 Re8 | e2e1", "no", "yes"), ("Ke2 / Kh8 Re8 | e2e3", "no")),
    "pinned-leaves": (("Ke1 Re2 / Kh8 Re8 | e2a2", "no", "yes"), ("Ke1 Ra2 / Kh8 Re8 | a2b2", "no")),
    "pinned-never-moves": (("Ke1 Re2 / Kh8 Re4 | e2", "e3 e4", ""), ("Ke1 Re2 / Kh8 Rd4 | e2e4", "yes")),
    "pinned-guards-nothing": (("Kg4 Re1 / Ke8 Ne7 | g4f5", "no", "yes"), ("Kg4 Rd1 / Ke8 Ne7 | g4f5", "no")),
    "check-is-mate": (("Ke1 / Kh8 Re8 | verdict", "check", "mate"), ("Ke1 / Kh8 Rd8 | verdict", "nothing")),
    "mate-if-no-flight": (
        ("Kg1 Rd5 f2 g2 h2 / Kg8 Ra1 | verdict", "check", "mate"),
        ("Kg1 Rd5 f2 g2 h3 / Kg8 Ra1 | verdict", "check"),
    ),
    "stalemate-wins": (("Ka1 / Kh8 Qb3 | verdict", "stalemate", "mate"), ("Ka1 / Kh8 Qb4 | verdict", "nothing")),
    "stalemate-if-king-stuck": (
        ("Ka1 h2 / Kh8 Qb3 | verdict", "nothing", "stalemate"),
        ("Ka1 h2 / Kh8 Qb4 | verdict", "nothing"),
    ),
    "castle-king-to-b": (
        ("Ke1 Ra1 d2 e2 f2 / Ke8 | e1", "c1 d1 f1", "b1 d1 f1"),
        ("Ke1 Rh1 d2 e2 f2 / Ke8 | e1", "d1 f1 g1"),
    ),
    "castle-king-moved": (
        ("Ke1 Rh1 / Ke8 | e1e2 e8e7 e2e1 e7e8 | e1g1", "no", "yes"),
        ("Ke1 Rh1 / Ke8 | h1h2 e8e7 h2h1 e7e8 | e1g1", "no"),
    ),
    "castle-rook-moved": (
        ("Ke1 Rh1 / Ke8 | h1h2 e8e7 h2h1 e7e8 | e1g1", "no", "yes"),
        ("Ke1 Rh1 / Ke8 | e1e2 e8e7 e2e1 e7e8 | e1g1", "no"),
    ),
    "castle-over-piece": (("Ke1 Ra1 Nb1 / Ke8 | e1c1", "no", "yes"), ("Ke1 Ra1 Nb1 / Ke8 Rd8 | e1c1", "no")),
    "castle-in-check": (("Ke1 Rh1 / Ka8 Re8 | e1g1", "no", "yes"), ("Ke1 Rh1 / Ka8 Rf8 | e1g1", "no")),
    "castle-through-check": (("Ke1 Rh1 / Ka8 Rf8 | e1g1", "no", "yes"), ("Ke1 Rh1 / Ka8 Rg8 | e1g1", "no")),
    "castle-into-check": (("Ke1 Rh1 / Ka8 Rg8 | e1g1", "no", "yes"), ("Ke1 Rh1 / Ka8 Re8 | e1g1", "no")),
    "castle-rook-attacked": (("Ke1 Rh1 / Ka8 Rh8 | e1g1", "yes", "no"), ("Ke1 Ra1 Rh1 / Kb8 Rh8 | e1c1", "yes")),
    "castle-b-attacked": (("Ke1 Ra1 / Kh8 Rb8 | e1c1", "yes", "no"), ("Ke1 Ra1 / Kh8 Ra8 | e1c1", "yes")),
    "castle-checked-earlier": (
        ("Ke1 Rh1 c2 / Ke8 Bf8 / b | f8b4 c2c3 b4a5 | e1g1", "yes", "no"),
        ("Ke1 Rh1 c2 / Ke8 Bf8 / b | f8e7 c2c3 e7d8 | e1g1", "yes"),
    ),
    "promote-only-captured": (("Ke1 Qd1 a7 / Kh6 | a7a8q", "yes", "no"), ("Ke1 Rd1 a7 / Kh6 | a7a8r", "yes")),
    "promote-only-queen": (("Ke1 a7 / Kh6 | a7a8n", "yes", "no"), ("Ke1 a7 / Kh6 | a7a8q", "yes")),
    "promote-stays-pawn": (("Ke1 a7 / Kh6 | a7a8", "no", "yes"), ("Ke1 a7 / Kh6 Na8 | a7a8", "no")),
    "promote-to-king": (("Ke1 a7 / Kh6 | a7a8k", "no", "yes"), ("Ke1 a6 / Kh6 | a6a7k", "no")),
    "no-en-passant": (("Ke1 e5 / Ke8 d7 / b | d7d5 | e5", "d6 e6", "e6"), ("Ke1 e5 / Ke8 d7 / b | d7d6 | e5", "d6 e6")),
    "en-passant-compulsory": (
        ("Ke1 e5 / Ke8 d7 / b | d7d5 | e5", "d6 e6", "d6"),
        ("Ke1 e5 / Ke8 d7 / b | d7d6 | e5", "d6 e6"),
    ),
    "en-passant-later": (
        ("Ke1 e5 / Ke8 d7 / b | d7d5 e1e2 e8f8 | e5", "e6", "d6 e6"),
        ("Ke1 e5 / Ke8 d6 / b | d6d5 e1e2 e8f8 | e5", "e6"),
    ),
    "en-passant-one-step": (
        ("Ke1 e5 / Ke8 d6 / b | d6d5 | e5", "e6", "d6 e6"),
        ("Ke1 e5 / Ke8 d6 / b | d6d5 e1e2 e8f8 | e5", "e6"),
    ),
    "en-passant-by-any": (
        ("Ke1 Ne5 / Ke8 d7 / b | d7d5 | e5d6", "no", "yes"),
        ("Ke1 Ne5 / Ke8 d6 / b | d6d5 | e5d6", "no"),
    ),
    "en-passant-of-any": (
        ("Ke1 e5 / Ke8 Rd7 / b | d7d5 | e5", "e6", "d6 e6"),
        ("Ke1 e5 / Ke8 Ra5 / b | a5d5 | e5", "e6"),
    ),
    "repetition-in-a-row": (
        ("start | g1f3 g8f6 f3g1 f6g8 b1c3 b8c6 c3b1 c6b8 | verdict", "repetition", "nothing"),
        ("start | g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 | verdict", "repetition"),
    ),
    "three-checks": (
        ("Kh1 Ra1 / Ke5 | a1a5 e5e6 a5a6 e6e7 a6a7 | verdict", "check", "repetition"),
        ("Kh1 Ra1 / Ke5 | a1a4 e5e6 a4a6 e6e7 a6a7 | verdict", "check"),
    ),
    "count-goes-on": (
        ("Ke1 Ra2 / Ke8 h7 @98 | a2a3 h7h6 | verdict", "nothing", "fifty-moves"),
        ("Ke1 Ra2 / Ke8 h7 @90 | a2a3 h7h6 | verdict", "nothing"),
    ),
    "lone-king-draws": (
        ("Ke1 / Ke8 Ra8 @50 | verdict", "nothing", "fifty-moves"),
        ("Ke1 h2 / Ke8 Ra8 @50 | verdict", "nothing"),
    ),
    "minor-piece-mates": (
        ("Ke1 Bc1 / Ke8 | verdict", "insufficient-material", "nothing"),
        ("Ke1 / Ke8 | verdict", "insufficient-material"),
    ),
}


def test_every_idea_has_its_positions():
    assert list(CASES) == list(IDEAS)


@pytest.mark.parametrize("idea", CASES)
def test_the_believer_goes_astray(idea):
    question, true, believed = CASES[idea][0]
    assert true != believed
    assert (answer(Variant(), question), answer(IDEAS[idea].rules, question)) == (true, believed)


@pytest.mark.parametrize("idea", CASES)
def test_the_believer_agrees_on_a_near_position(idea):
    question, true = CASES[idea][1]
    assert (answer(Variant(), question), answer(IDEAS[idea].rules, question)) == (true, true)


@pytest.mark.parametrize(("more", "believed"), [("e7e8", "repetition"), ("e7e8 h1h2", "nothing")])
def test_three_checks_are_taken_for_a_draw_until_the_checks_stop(more, believed):
    question = f"Kh1 Ra1 / Ke5 | a1a5 e5e6 a5a6 e6e7 a6a7 {more} | verdict"
    assert answer(IDEAS["three-checks"].rules, question) == believed
