"""The path and the shelf, drawn."""

import itertools
from contextlib import closing

import pygame
import pytest

from tests.app.headless import course
from tests.app.travels import lessons_of, solve
from tests.window.colours import contrast
from tests.window.driver import pressed
from tutor.app.intents import Go, Press
from tutor.app.journey import LANDSCAPES
from tutor.languages import LOCALES
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.records.preferences import TEXT_SIZES, THEMES
from tutor.records.store import Store
from tutor.text import msg
from tutor.window.drawing.canvas import SMALLEST_TARGET
from tutor.window.drawing.theme import Color
from tutor.window.drawing.tones import PALETTES, palette

pytestmark = pytest.mark.usefixtures("made_once")

LOOKS = [(*it, THEMES[at % 3], (800, 600)) for at, it in enumerate(itertools.product(TEXT_SIZES, LOCALES), 1)]
LOOKS += [("largest", "es", "light", (1280, 720)), ("normal", "pt", "dark", (1280, 720))]


def assert_sound(driver):
    """Every control is large enough and within the window's width, and no two controls or texts overlap."""
    controls = [it for it in driver.canvas.controls if it.enabled]
    shown = [it.visible for it in controls if it.visible]
    assert [it.id for it in controls if it.rect.top >= driver.canvas.top and min(it.rect.size) < SMALLEST_TARGET] == []
    assert [it.id for it in controls if it.rect.left < 0 or it.rect.right > driver.canvas.width] == []
    assert [it for it in shown if len(it.collidelistall(shown)) > 1] == []
    places = [it.rect for it in controls if it.id in {stop.button.id for stop in driver.frame.page.stops}]
    assert [it for it in places if len(it.collidelistall(places)) > 1] == []


@pytest.mark.parametrize(("text", "locale", "theme", "size"), LOOKS)
def test_every_landscape_fits_with_news_and_a_teacher_s_lessons(window, tmp_path, text, locale, theme, size):
    with closing(Store(tmp_path / "data")) as store:
        solve(learner := Learner(store, lambda: 1e9), *lessons_of(2), "rook")
        learner.know("bishop", is_known=True)
        store.set(HOST, "today", list(course().lessons)[::2])
    driver = window(locale, size, text=text, theme=theme)
    assert driver.control("news") and driver.control("review")
    for rank in range(1, 9):
        driver.press(f"rank-{rank}")
        assert driver.frame.page.title in driver.text
        assert_sound(driver)
    driver.press("trophies")
    assert driver.frame.name == "shelf"


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("text", ["normal", "largest"])
def test_the_name_of_every_part_fits_beside_a_review_and_its_stop_is_in_view(window, tmp_path, locale, text):
    with closing(Store(tmp_path / "data")) as store:
        solve(Learner(store, lambda: 1e9), "dead-position", parts=1)
    driver = window(locale, text=text)
    for lesson in course().lessons.values():
        longest = max(lesson.parts, key=lambda it: len(driver.session.say(it.title or "")))
        driver.learner.bookmark(lesson.id, longest.steps[0])
        driver.intend(Press("tab-lessons"))
        driver.send()
        stop = driver.control(f"lesson-{lesson.id}")
        assert stop.visible == stop.rect, lesson.id


@pytest.mark.parametrize("is_done", [False, True])
@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
def test_the_first_unit_needs_no_scrolling_and_no_name_lies_on_the_road(window, size, locale, is_done, monkeypatch):
    driver = window(locale, size)
    solve(driver.learner, *lessons_of(1) if is_done else ())
    driver.press("tab-lessons")
    driver.press("rank-2")
    assert (len(driver.frame.page.stops), driver.control("scrollbar")) == (13, None)
    names = [rect for text, rect in driver.canvas.texts if text in {it.button.label for it in driver.frame.page.stops}]
    monkeypatch.setattr("tutor.window.pages.path.road.Road.draw_stops", lambda *_: None)
    driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
    road = pygame.Color(palette(driver.frame.page.landscape, "light").road)
    under = (driver.screen.subsurface(it.inflate(0, -6)) for it in names)
    assert len(names) >= 13
    assert [pygame.mask.from_threshold(it, road, (2, 2, 2)).count() for it in under] == [0] * len(names)


def test_a_name_scrolls_out_of_sight_with_its_stop(window):
    driver, counts = window(text="largest"), set()
    for offset in range(0, 400, 15):
        driver.painter.scroller.offset = offset
        driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
        top, written = driver.control("scrollbar").rect.top, [text for text, _ in driver.canvas.texts]
        gone = [it for it in driver.frame.page.stops if driver.control(it.button.id).rect.centery < top - 10]
        assert [it for it in gone if it.button.label in written or driver.control(it.button.id).visible] == []
        counts.add(len(gone))
    assert len(counts) > 1


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", [*LANDSCAPES, "castle", "school"])
def test_text_can_be_read_on_the_sky_the_ground_and_the_road(name, theme):
    assert min(contrast(Color.TEXT.in_theme(theme), it) for it in palette(name, theme)[:4]) >= 4.5
    assert [other for other, it in PALETTES.items() if it.ground == PALETTES[name].ground] == [name]


def test_a_long_notice_leaves_today_s_button_in_view(window):
    driver = window("en", text="largest")
    driver.session.tell(*[msg("A few questions find where you should start.")] * 6)
    driver.press("rank-5")
    assert_sound(driver)
    assert driver.control("continue").rect.bottom <= driver.canvas.height


def test_the_arrows_follow_the_road_and_the_focus_shows(window):
    driver = window(size=(1280, 720))
    while driver.canvas.attention.focused != "lesson-rook":
        driver.key(pygame.K_TAB)
    driver.keys(pygame.K_RIGHT, pygame.K_RIGHT)
    x, y = driver.control("lesson-bishop").rect.midleft
    assert driver.screen.get_at((x - 4, y)) == pygame.Color(Color.GUIDE.in_theme("light"))
    driver.send(*pressed(pygame.K_RETURN))
    assert driver.view.title == course().lessons["bishop"].title


@pytest.mark.parametrize("motion", [True, False])
def test_the_pawn_rises_once_unless_motion_is_reduced_and_then_nothing_is_drawn(window, motion):
    driver = window(size=(1280, 720), motion=motion)
    driver.press("continue")
    solve(driver.learner, *lessons_of(1))
    driver.intend(Go.BACK)
    driver.send()
    file = driver.control("rank-2").rect.union(driver.control("rank-3").rect)
    before = pygame.image.tobytes(driver.screen.subsurface(file), "RGB")
    assert driver.says(msg("Your pawn moves up!"))
    driver.wait(3)
    assert (pygame.image.tobytes(driver.screen.subsurface(file), "RGB") != before) == motion
    assert not driver.window.turn([])
