"""Stockfish looks for what the tutor overlooks: in the whole course, and in a sample of puzzles and warnings."""

from itertools import islice

import chess
import pytest

from tests import audit
from tests.support import EXHAUSTIVE

pytestmark = pytest.mark.stockfish

PRAISED = (100, 2) if EXHAUSTIVE else (50, 1)


@pytest.fixture(scope="module")
def auditor():
    engine = audit.Auditor()
    yield engine
    engine.close()


def test_the_course_praises_nothing_that_loses(auditor):
    verdicts = list(audit.course())
    assert len(verdicts) > 30
    assert auditor.contradicted(verdicts) == []


@pytest.mark.parametrize(("verdicts", "count", "most"), [(audit.puzzles, *PRAISED), (audit.warnings, 25, 1)])
def test_a_sample_holds(auditor, verdicts, count, most):
    """At the target of 0.5%, a sample of this size has more than ``most`` in under one run of thirty."""
    found = auditor.contradicted(islice(verdicts("sample"), count))
    assert len(found) <= most, found


@pytest.mark.parametrize(
    ("kind", "fen", "moves", "enough"),
    [
        ("protect", "6k1/4qp2/6p1/7p/7P/2P5/8/2RR2K1 w", "d1d4", 2),
        ("protect", "4qk2/p6R/Pp2pp2/8/5P2/2R1P1P1/7K/8 b", "e8a8", 2),
        ("protect", "1k5r/ppp5/8/3Q4/7p/7P/1PPP3r/2K5 w", "d5d3", 2),
        ("protect", "8/8/4p3/8/8/8/8/3Q4 w", "d1d5", 2),
        ("coach: loss", "4r2k/6pp/7N/8/2Q5/8/5PPP/6K1 w", "c4g8 e8g8", 0),
        ("coach: loss", "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq", "f3e5 g4d1", 0),
        ("coach: mate", chess.STARTING_FEN, "f2f3 e7e5", 0),
    ],
)
def test_the_audit_catches_a_claim_that_is_false(auditor, kind, fen, moves, enough):
    line = tuple(map(chess.Move.from_uci, moves.split()))
    assert auditor.contradiction(audit.Claim(kind, chess.Board(fen), line, enough))
