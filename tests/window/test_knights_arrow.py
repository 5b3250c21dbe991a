"""A knight's arrow is the L that was taught, in the window and on paper."""

import chess
import pytest

from tests.support import ENGLISH_SPEAKER, position
from tutor.paper.diagram import Diagram, draw_diagram
from tutor.paper.document import Document
from tutor.rules.arrows import elbow
from tutor.rules.marks import path


@pytest.mark.parametrize(
    ("pieces", "route", "turn"),
    [
        ("Ng1 /", "g1f3", "g3"),
        ("Ng1 /", "g1e2", "e1"),
        ("Nf3 /", "g1f3", "g3"),
        ("Nf2 / Be4", "f2e4 e4g5", "g4"),
        ("Qe3 /", "e3f5", None),
        ("Ng1 /", "g1g3", None),
    ],
)
def test_the_turn_comes_after_two_squares(pieces, route, turn):
    marks = [path(chess.Move.from_uci(move)) for move in route.split()]
    assert elbow(marks[-1], position(pieces).piece_map(), marks) == (turn and chess.parse_square(turn))


def test_the_hint_in_the_window_goes_round_the_corner(exercise):
    driver = exercise("white: Ng1 g2, piece: knight, goal: stars, stars: f3")

    def colours():
        driver.settle()
        return [driver.screen.get_at(driver.point(square)) for square in (chess.G3, chess.F2)]

    corner, aside = colours()
    for _ in range(3):
        driver.press("hint")
    assert colours()[0] != corner
    assert colours()[1] == aside


def test_paper_draws_two_legs_at_a_right_angle(monkeypatch):
    shafts = []
    monkeypatch.setattr(Document, "polyline", lambda _, points, **style: None if style else shafts.append(points))
    pdf = Document("A sheet", ENGLISH_SPEAKER)
    pdf.add_page()
    diagram = Diagram(position("Ng1 /").piece_map(), chess.WHITE, (path(chess.Move.from_uci("g1f3")),))
    draw_diagram(pdf, diagram, 10, 10, 80)
    (start, turn, end), _rim = shafts[-2:]
    assert (start[0], turn[1]) == pytest.approx((turn[0], end[1]))
    assert start[1] - turn[1] > turn[0] - end[0] > 0
