"""Themes, sizes, motion, pictures and speech."""

import itertools

import pygame
import pytest

from tests.support import REPOSITORY
from tests.window.colours import VISIONS, contrast
from tutor.app.board_page import GOAL_PICTURES
from tutor.authoring.goals import GOALS
from tutor.languages import LOCALES
from tutor.records.preferences import THEMES
from tutor.window.board.bubble import LOOKS
from tutor.window.drawing import art
from tutor.window.drawing.theme import Color
from tutor.window.widgets.buttons import STYLES

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle"
ROUTE = "white: Ra1, goal: stars, stars: a5 e5"


def text_pairs():
    grounds = (Color.PAGE, Color.CARD, Color.WELL, Color.HOVER, Color.ACTION_GROUND)
    yield from itertools.product((Color.TEXT, Color.QUIET, Color.ACTION), grounds)
    for style in STYLES.values():
        yield from ((style.ink, ground) for ground in style[2:])
    for _, ink, ground, _ in LOOKS.values():
        yield from ((ink, ground), (Color.TEXT, ground), (Color.GUIDE, ground))
    yield from ((Color.ON_ACTION, Color.ACTION), (Color.ON_ACTION, Color.REFUSAL))
    squares = (Color.LIGHT_SQUARE, Color.DARK_SQUARE, Color.SELECTED)
    yield from ((Color.INK, square) for square in squares)
    yield from ((Color.ON_BANNER, Color.BANNER), (Color.GOOD_MARK, Color.PIECE_GROUND), (Color.REFUSAL, Color.WELL))


@pytest.mark.parametrize("theme", THEMES)
def test_text_has_enough_contrast(theme):
    least = 7 if theme == "contrast" else 4.5
    ratios = {
        (ink.name, ground.name): contrast(ink.in_theme(theme), ground.in_theme(theme)) for ink, ground in text_pairs()
    }
    assert {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least} == {}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES)
def test_marks_stand_out_from_their_white_edge_with_any_colour_vision(theme, vision):
    for mark in (Color.FAULT_MARK, Color.GUIDE_MARK, Color.TOUCH_MARK, Color.GOOD_MARK):
        assert contrast(mark.in_theme(theme), "#FFFFFF", vision) >= 3
    assert contrast(Color.LIGHT_SQUARE.in_theme(theme), Color.DARK_SQUARE.in_theme(theme), vision) >= 1.9


def test_no_two_marks_differ_by_colour_alone(window):
    window()

    def ink(name):
        picture = art.icon(name, 60, "#000000", "marks")
        return {
            (x, y) for x in range(60) for y in range(60) if picture.get_at((x, y)).a > 80 > picture.get_at((x, y)).r
        }

    shapes = {path.stem: ink(path.stem) for path in (REPOSITORY / "assets/marks").glob("*.svg")}
    for one, other in itertools.combinations(shapes, 2):
        assert len(shapes[one] ^ shapes[other]) > 0.25 * len(shapes[one] | shapes[other]), (one, other)


@pytest.mark.parametrize("locale", LOCALES)
def test_at_the_largest_text_the_controls_of_a_long_way_can_be_reached(window, monkeypatch, locale):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)
    driver = window(locale, text="largest", language_is_fixed=False)
    way = "start settings keys back theme-dark back tab-rules rule-etiquette back tab-play game-chess begin more save "
    way += "back free-board edit done back game-kings-and-pawns back tab-practice "
    way += "practice-pin hint skip back exam begin" + " skip next" * 17
    for name in [*way.split(), "finding-rook"]:
        driver.press(name)
        shown = [it.visible for it in driver.canvas.controls if it.visible and it.id != "scrollbar"]
        assert all(rect.collidelistall(shown) == [index] for index, rect in enumerate(shown)), name


def test_the_sizes_of_text_stay_in_view_when_one_is_chosen(window):
    driver = window()
    driver.press("settings")
    for name in ("text-largest", "text-normal"):
        driver.press(name)
        assert driver.control(name).visible == driver.control(name).rect


def test_preferences_take_effect_and_are_remembered(window):
    driver = window()
    height = driver.canvas.texts[-1][1].height
    for name in ("settings", "text-large", "theme-dark", "motion-off", "fullscreen-on"):
        driver.press(name)
    assert pygame.display.get_surface().get_flags() & pygame.FULLSCREEN
    driver.key(pygame.K_F11)
    assert pygame.display.get_surface().get_size() == (800, 600)
    driver = window()
    assert driver.screen.get_at((2, 2)) == pygame.Color(Color.PAGE.in_theme("dark"))
    assert driver.canvas.texts[-1][1].height > height
    assert not driver.frame.preferences.motion


def test_with_less_motion_nothing_glides(exercise):
    driver = exercise(CASTLE, motion=False)
    driver.tap("e1", "c1")
    assert (driver.piece_at("c1"), driver.painter.stage.glides) == ("K", {})


def test_every_goal_has_a_picture_of_its_own():
    assert set(GOAL_PICTURES) == set(GOALS)
    assert len(set(GOAL_PICTURES.values())) == len(GOALS)


def test_a_hand_shows_only_the_first_exercise_of_a_kind(exercise):
    driver = exercise(ROUTE)
    assert driver.painter.example == ("a1", "a5")
    driver.tap("a5", "e5")
    assert exercise(ROUTE).painter.example is None
    assert exercise(CASTLE).painter.example is not None


@pytest.mark.parametrize("motion", [True, False])
def test_no_hand_rests_on_an_answer_and_the_touch_mark_goes_round_them_all(exercise, monkeypatch, motion):
    hands = []
    monkeypatch.setattr("tutor.window.board.pointing.draw_hand", lambda *place: hands.append(place))
    driver = exercise("white: Ke1, black: Ke8, goal: choice, options: [um, dois, três], answer: 1", motion=motion)
    answers = [driver.control(f"choice-{number}").rect for number in (1, 2, 3)]
    for _ in range(5):
        driver.wait(0.9)
        mark = pygame.mask.from_threshold(driver.screen, pygame.Color(Color.TOUCH_MARK.in_theme("light")), (2, 2, 2))
        first, *others = mark.get_bounding_rects()
        assert all(first.unionall(others).contains(answer) for answer in answers)
    assert hands == []


def test_the_hint_button_draws_the_eye_after_a_while(exercise):
    driver = exercise(ROUTE)
    corner = driver.control("hint").rect.inflate(-16, -16).topleft
    driver.wait(20)
    assert driver.screen.get_at(corner) == pygame.Color("#FFFFFF")
    driver.wait(10)
    assert driver.screen.get_at(corner) == pygame.Color(Color.STAR.in_theme("light"))


def test_the_task_the_feedback_and_the_choices_are_spoken_and_follow_the_language(exercise, heard):
    driver = exercise("white: Ra1, goal: legal, move: a1b2", locale="en", voice=True)
    assert heard[-1] == ("Is the move that the arrow shows \x02allowed\x02? 1: Yes. 2: No.", "en")
    driver.press("choice-yes")
    assert heard[-1][0].startswith("Not quite The rook never goes diagonally")
    driver.press("to-es")
    assert (heard[-1][1], "La torre" in heard[-1][0]) == ("es", True)
    driver.press("say")
    assert heard[-1] == next(words for words in heard if words[1] == "es")


def test_the_cursor_says_each_square_and_the_opponent_s_move_is_told(exercise, heard):
    driver = exercise("white: Kf6 Ra1, black: Kh8, goal: mate, in: 2", locale="en", voice=True)
    driver.key(pygame.K_TAB)
    assert heard[-1][0] == "Board \x02f6\x02, the white king."
    driver.keys(pygame.K_RETURN, pygame.K_UP)
    assert [words for words, _ in heard[-2:]] == [
        "You have picked up the king.",
        "\x02f7\x02, a light square. Within reach.",
    ]
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert heard[-1][0] == "The black king goes from \x02h8\x02 to \x02h7\x02."
