import threading

import pygame
import pytest

from tests.window.driver import down, motion, up
from tutor.app.boards import SQUARES, Glyph
from tutor.app.intents import MovePiece
from tutor.course.activity import Command, Tone
from tutor.course.goals.solo import Stars
from tutor.window.board.geometry import Geometry, spot_of

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle, dots: no"
PROMOTE = "white: Kg1 b7, black: Kh7, goal: promote, to: knight"
ROUTE = "white: Ra1, goal: stars, stars: a5 e5"


@pytest.mark.parametrize("black_below", [False, True])
def test_every_pixel_belongs_to_the_square_drawn_there(black_below):
    geometry = Geometry(13, 60, 7, black_below)
    for square in SQUARES:
        rect = geometry.square_rect(square)
        points = [(x, y) for x in range(rect.left, rect.right) for y in range(rect.top, rect.bottom)]
        assert {geometry.square_at(point) for point in points} == {square}
    assert geometry.square_at((12, 60)) is None
    assert geometry.square_at((13, 115)) == ("h8" if black_below else "a1")


@pytest.mark.parametrize("target", ["c1", "a1"])
@pytest.mark.parametrize("dragging", [False, True])
def test_castling_by_either_gesture(exercise, target, dragging):
    driver = exercise(CASTLE)
    if dragging:
        driver.drag(driver.point("e1"), driver.point(target))
    else:
        driver.tap("e1", target)
    assert set(driver.painter.stage.glides) == {"c1", "d1"}
    assert (driver.piece_at("c1"), driver.piece_at("d1"), driver.view.feedback.tone) == ("K", "R", Tone.SUCCESS)


def test_a_refused_piece_slides_back_with_its_marks_and_sentence(exercise):
    driver = exercise(CASTLE, locale="en")
    driver.tap("e1", "g1")
    stage = driver.painter.stage
    assert stage.glides["e1"].points == (spot_of("e1"), spot_of("g1"), spot_of("e1"))
    assert stage.shows_marks
    assert Glyph("attack", "f1", "c4") in stage.shot.glyphs
    assert "The king would cross a square that the bishop attacks." in driver.text
    assert driver.screen.get_at(driver.point("d3")).r > 180 > driver.screen.get_at(driver.point("d3")).g


def test_a_stray_click_leaves_the_explanation(exercise):
    driver = exercise(CASTLE)
    driver.type("e1g1")
    driver.tap("h5")
    assert driver.view.feedback.tone is Tone.REFUSAL


def test_enter_on_an_empty_square_is_no_stray_click(exercise):
    driver = exercise(CASTLE, locale="en")
    driver.type("e1g1")
    driver.keys(pygame.K_UP, pygame.K_UP, pygame.K_RETURN)
    assert "Choose your piece first" in driver.text


def test_a_pawn_taken_en_passant_fades_and_sounds_though_the_move_glided_before_it_was_judged(exercise, monkeypatch):
    driver = exercise("white: Ke1 e5, black: Ke8 d7, after: d7d5, goal: en-passant")
    go_on, act, heard = threading.Event(), driver.playing.activity.act, []
    monkeypatch.setattr(driver.playing.activity, "act", lambda action: go_on.wait(30) and act(action))
    monkeypatch.setattr(driver.window.audio, "play", heard.append)
    driver.window.turn([down(driver.point("e5")), motion(driver.point("d6")), up(driver.point("d6"))])
    assert (driver.piece_at("d6"), driver.piece_at("d5")) == ("P", "p")
    go_on.set()
    driver.send()
    assert (driver.painter.stage.fading, "capture" in heard) == ({"d5": "p"}, True)


def test_clicking_another_piece_picks_that_one_and_a_second_click_puts_it_down(exercise):
    driver = exercise(CASTLE)
    driver.tap("a1", "h1")
    assert driver.painter.hand.selected == "h1"
    driver.tap("h1")
    assert (driver.painter.hand.selected, driver.view.feedback) == (None, None)


def test_the_promotion_picker_chooses_or_is_called_off(exercise):
    driver = exercise(PROMOTE)
    driver.tap("b7", "b8")
    assert list(driver.painter.hand.offered.values()) == list("QRBN")
    driver.tap("h1")
    assert (driver.painter.hand.offered, driver.piece_at("b7")) == ({}, "P")
    driver.tap("b7", "b8", "b5")
    assert (driver.piece_at("b8"), driver.view.feedback.tone) == ("N", Tone.SUCCESS)


def test_a_miss_is_refuted_and_then_taken_back(exercise):
    driver = exercise("white: Kg1 Ra1, black: Kg8 f7 g7 h6, goal: mate")
    driver.tap("a1", "a8")
    driver.wait(1.5)
    assert (driver.piece_at("a8"), driver.piece_at("h7")) == ("R", "k")
    driver.settle()
    assert (driver.piece_at("a1"), driver.piece_at("g8")) == ("R", "k")
    driver.press("replay")
    assert driver.piece_at("a8") == "R"


def test_input_during_an_animation_is_not_lost(exercise):
    driver = exercise("white: Ke1 e5, black: Ke8 d7, after: d7d5, goal: en-passant")
    assert driver.piece_at("d7") == "p"
    driver.tap("e5", "d6")
    assert driver.view.feedback.tone is Tone.SUCCESS
    assert Glyph("gone", "d5") in driver.painter.stage.shot.glyphs


def test_a_slow_search_holds_up_no_frame_and_loses_no_click(exercise, monkeypatch):
    driver = exercise(ROUTE)
    go_on, judge = threading.Event(), Stars.judge
    monkeypatch.setattr(Stars, "judge", lambda *arguments: go_on.wait(30) and judge(*arguments))
    for square in ("a5", "e5"):
        assert driver.window.turn([down(driver.point(square)), up(driver.point(square))])
    assert (driver.piece_at("a5"), driver.view.feedback) == ("R", None)
    go_on.set()
    driver.send()
    assert (driver.piece_at("e5"), driver.view.feedback.stars) == ("R", 3)


def test_a_slow_move_may_be_sent_while_earlier_scenes_still_play(exercise, monkeypatch):
    driver = exercise("white: Ra1, after: a1a3, goal: stars, stars: a5")
    go_on, judge = threading.Event(), Stars.judge
    monkeypatch.setattr(Stars, "judge", lambda *arguments: go_on.wait(30) and judge(*arguments))
    assert driver.piece_at("a1") == "R"
    driver.painter._answer(MovePiece("a3", "a5"))
    assert driver.piece_at("a5") == "R"
    go_on.set()


@pytest.mark.parametrize("ending", ["off the board", "focus lost"])
def test_a_drag_that_is_called_off_moves_nothing(exercise, ending):
    driver = exercise(ROUTE)
    driver.send(down(driver.point("a1")), motion(driver.point("a5")))
    assert driver.painter.hand.held is not None
    driver.send(up((799, 300)) if ending == "off the board" else pygame.event.Event(pygame.WINDOWFOCUSLOST))
    assert (driver.painter.hand.held, driver.piece_at("a1"), driver.view.feedback) == (None, "R", None)


def test_a_shaky_click_across_an_edge_is_not_a_move(exercise):
    driver = exercise(CASTLE)
    x, y = driver.painter.geometry.square_rect("e1").midtop
    driver.drag((x, y + 2), (x, y - 3))
    assert (driver.painter.hand.selected, driver.view.feedback) == ("e1", None)


def test_after_a_longer_route_a_best_one_is_shown(exercise):
    driver = exercise(ROUTE)
    assert set(driver.painter.hand.targets) >= {"a5", "h1"}
    driver.tap("a2", "a5", "e5")
    assert driver.view.feedback.stars == 2
    driver.press("show-best")
    driver.settle()
    assert driver.painter.stage.shot.glyphs == (
        Glyph("path", "a5", "a1"),
        Glyph("path", "e5", "a5"),
    )


@pytest.mark.parametrize("goal", ["goal: legal, move: e5d6", "goal: verdict", "goal: write"])
def test_trying_to_move_in_a_question_points_to_the_buttons_and_costs_nothing(exercise, goal):
    driver = exercise(f"white: Ke1 e5, black: Ke8 d7, after: d7d5, {goal}", locale="es")
    driver.drag(driver.point("e5"), driver.point("d6"))
    assert "Aquí respondes con los botones" in driver.text
    assert (driver.piece_at("e5"), Command.REPLAY in driver.view.offers) == ("P", True)
    while driver.view.suggested is None:
        driver.answer(driver.playing.activity.example())
    assert driver.view.feedback.stars == 3


def test_a_click_on_the_board_leaves_the_explanation_of_a_wrong_answer(exercise):
    driver = exercise("white: Ke1 e5, black: Ke8 d7, after: d7d5, goal: legal, move: e5d6")
    driver.press("choice-no")
    driver.tap("e5")
    assert driver.view.feedback.tone is Tone.MISS
