"""The guide, its bubble, and what else stands beside the board."""

import itertools

import pygame
import pytest

from tests.window.colours import contrast
from tests.window.driver import arrive, down, motion, painted, up
from tutor.app.frames import Pips
from tutor.records.preferences import TEXT_SIZES, THEMES
from tutor.text import BOLD
from tutor.window.drawing.keeping import ALBUM
from tutor.window.drawing.theme import Color
from tutor.window.widgets.pictures import draw_stars
from tutor.window.widgets.pips import draw_pips

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle"
ROUTE = "white: Ra1, goal: stars, stars: a5 e5"


def pixels(driver):
    return pygame.image.tobytes(driver.screen, "RGB")


def count(surface, color):
    """How many patches of that colour there are."""
    mask = pygame.mask.from_threshold(surface, pygame.Color(color.in_theme("light")), (2, 2, 2))
    return len(mask.connected_components(20))


@pytest.mark.parametrize("text", TEXT_SIZES)
def test_after_a_rehearsal_the_first_refusal_finds_its_guide_and_its_marks_made(exercise, monkeypatch, text):
    ALBUM.clear()
    driver, made = exercise("white: Ra1, goal: stars, stars: a5", size=(1280, 720), text=text), []
    before, load = driver.canvas.daubs.copy(), pygame.image.load
    while driver.window.rehearse():
        assert driver.canvas.daubs == before
    monkeypatch.setattr("pygame.image.load", lambda svg, name: made.append(svg.getvalue()) or load(svg, name))
    driver.tap("b2")
    assert driver.frame.page.remark.tone == "refusal"
    assert [it for it in made if b'viewBox="0 0 24 24"' not in it] == []  # A tool's small icon may change its colour.


def test_the_guide_is_there_from_the_start_and_its_mood_follows_the_feedback(exercise):
    driver, moods = exercise(CASTLE, size=(1280, 720)), []
    for squares in ((), ("e1", "g1"), ("e1", "c1")):
        driver.tap(*squares)
        moods += [name for name, _ in driver.canvas.figures]
    driver.press("next")
    assert (len(set(moods)), moods[0], driver.canvas.figures[0][0]) == (3, "guide-calm", "guide-cheering")


@pytest.mark.parametrize("moves", [True, False])
def test_it_reacts_briefly_unless_motion_is_reduced_and_then_nothing_is_drawn(exercise, moves):
    driver = exercise(CASTLE, size=(1280, 720), motion=moves)
    driver.tap("e1", "c1")
    driver.wait(0.2)
    hopping = driver.canvas.figures[0][1]
    driver.wait(2)
    assert (hopping != driver.canvas.figures[0][1]) == moves
    assert not driver.window.turn([])


def test_a_setting_hides_it_and_the_feedback_stays(exercise):
    driver = exercise(CASTLE, locale="en")
    for name in ("settings", "guide-off", "back"):
        driver.press(name)
    driver.tap("e1", "g1")
    assert (driver.canvas.figures, "The king would cross" in driver.text) == ([], True)
    driver.tap("e1", "c1")
    driver.press("next")
    assert driver.canvas.figures == []


def test_it_gets_smaller_and_then_goes_as_the_words_grow(exercise):
    driver, heights = exercise(CASTLE, size=(1280, 720), motion=False), []
    driver.tap("e1", "g1")
    remark = driver.frame.page.remark
    for words in range(0, 240, 8):
        arrive(driver, remark=remark._replace(more="palavra " * words))
        heights.append(sum(rect.height for _, rect in driver.canvas.figures))
        assert not any(rect.colliderect(it) for _, rect in driver.canvas.figures for _, it in driver.canvas.texts)
    assert (heights[:3], set(heights), heights[-1]) == ([144] * 3, {144, 80, 0}, 0)


def test_it_keeps_its_size_through_a_mistake_its_reasoning_and_a_success(exercise):
    driver = exercise(ROUTE, size=(1280, 720), motion=False)
    heights = [driver.canvas.figures[0][1].height]
    for deed, what in ((driver.tap, "b2"), (driver.press, "why"), (driver.tap, "a5"), (driver.tap, "e5")):
        deed(what)
        heights.append(driver.canvas.figures[0][1].height)
    assert heights == [144] * 5


@pytest.mark.parametrize("theme", THEMES)
def test_a_star_still_to_win_stands_out_from_the_bubble(exercise, theme):
    canvas = exercise(ROUTE, theme=theme).canvas
    ground = Color.ACTION_GROUND.in_theme(theme)
    canvas.fill(canvas.clip, ground)
    draw_stars(canvas, (0, 0), 24, 0)
    surface = painted(canvas)
    assert max(contrast(surface.get_at((x, 10)), ground) for x in range(24)) >= 3


@pytest.mark.parametrize(("text", "guide"), list(itertools.product(TEXT_SIZES, [True, False])))
def test_the_bubble_and_its_reasoning_can_be_read_at_the_smallest_size(exercise, text, guide):
    theme = THEMES[list(TEXT_SIZES).index(text)]
    driver = exercise(CASTLE, text=text, guide=guide, theme=theme)
    driver.tap("e1", "g1")
    driver.wait(2)
    driver.press("why")
    assert driver.frame.page.remark.more.replace(BOLD, "") in driver.text
    shown = [it.visible for it in driver.canvas.controls if it.visible and it.id != "scrollbar"]
    assert all(rect.collidelistall(shown) == [index] for index, rect in enumerate(shown))
    assert all(rect.collidelist(shown) < 0 for _, rect in driver.canvas.figures)
    driver.press("why")
    assert (driver.frame.page.remark.more, driver.control("rule").enabled) == ("", True)


@pytest.mark.parametrize("moves", [True, False])
def test_a_victory_is_celebrated_once(exercise, moves):
    driver = exercise(CASTLE, motion=moves, guide=False)
    driver.tap("e1", "c1")
    driver.wait(3)
    plain = pixels(driver)
    arrive(driver, remark=driver.frame.page.remark._replace(celebrates=True))
    driver.wait(1)
    during = pixels(driver)
    driver.wait(3)
    assert (during != pixels(driver), plain != pixels(driver)) == (moves, True)
    arrive(driver)
    driver.wait(1)
    assert not driver.window.turn([])


def test_the_opponent_is_drawn_beside_the_task(exercise):
    driver = exercise(CASTLE)
    arrive(driver, figure="fox")
    assert [name for name, _ in driver.canvas.figures] == ["fox", "guide-calm"]


def test_the_opponent_does_not_seem_to_ask_the_coach_s_question(exercise):
    driver = exercise(CASTLE)
    driver.window.frame = driver.frame._replace(obvious="undo")
    arrive(driver, figure="fox")
    assert [name for name, _ in driver.canvas.figures] == ["guide-calm"]


def test_each_move_leaves_a_footprint(exercise):
    driver = exercise(ROUTE, size=(1280, 720), guide=False)
    card = pygame.Rect(driver.painter.geometry.rect.right, 76, 600, 250)
    for made in range(3):
        arrive(driver, pace=(made, 2))
        # A footprint is two soles and two heels.
        assert count(driver.screen.subsurface(card), Color.ACTION) in (2 * made, 4 * made)


@pytest.mark.parametrize(("steps", "patches"), [(7, 3), (31, 1)])
def test_a_part_has_pips_and_a_long_run_is_one_bar(exercise, steps, patches):
    canvas = exercise(CASTLE, size=(1280, 720)).canvas
    canvas.fill(canvas.clip, "white")
    draw_pips(canvas, pygame.Rect(200, 10, 600, 48), 660, Pips(3, tuple(it < 3 for it in range(steps)), (), ""))
    assert (count(painted(canvas), Color.ACTION), count(painted(canvas), Color.STAR)) == (patches, 1)


def test_only_a_finished_recap_has_ticks(exercise, monkeypatch):
    driver, icons = exercise(CASTLE), []
    driver.tap("e1", "c1")
    driver.press("next")
    monkeypatch.setattr("tutor.window.drawing.canvas.Canvas.icon", lambda _, name, *__: icons.append(name))
    for ticks in (True, False):
        icons.clear()
        arrive(driver, recap=("Um.", "Dois."), ticks=ticks, findings=())
        assert (("yes" in icons), "Dois." in driver.text) == (ticks, True)


def test_a_button_shows_each_of_its_states(exercise):
    driver = exercise(ROUTE, motion=False)
    rect, looks = driver.control("undo").rect, []

    def look():
        looks.append(pygame.image.tobytes(driver.screen.subsurface(rect.inflate(10, 10)), "RGB"))

    look()
    driver.tap("a2")
    look()
    for event in (motion(rect.center), down(rect.center)):
        driver.send(event)
        look()
    driver.send(motion((0, 0)), up((0, 0)))
    while driver.canvas.attention.focused != "undo":
        driver.key(pygame.K_TAB)
    look()
    assert len(set(looks)) == 5
