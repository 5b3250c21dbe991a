"""The window paints and presents only what has changed, and still shows what a whole repaint would."""

import random

import pygame
import pytest

from tests.window.driver import down, motion, painted, up
from tutor.window.drawing import art, brushes
from tutor.window.drawing.keeping import ALBUM
from tutor.window.drawing.screen import Daub, Screen, paint
from tutor.window.system.display import open_display


def pixels(surface):
    return surface.get_buffer().raw


class Monitor:
    """It gets only the pixels that are presented."""

    def __init__(self):
        self.surface, self.areas = None, []

    def flip(self):
        self.surface = pygame.display.get_surface().copy()
        self.areas.append(self.surface.get_rect())

    def update(self, areas):
        self.surface.blits([(pygame.display.get_surface(), it, it) for it in areas])
        self.areas += areas


@pytest.fixture
def monitor(monkeypatch):
    monitor = Monitor()
    monkeypatch.setattr("pygame.display.flip", monitor.flip)
    monkeypatch.setattr("pygame.display.update", monitor.update)
    return monitor


def test_every_frame_of_a_walk_is_what_a_whole_repaint_gives(monitor, exercise, monkeypatch):
    driver = exercise("white: Ke1 Rh1 Pa7, black: Kh8 Pg2 Pg7 Ph7, goal: mate")
    turn, matches = driver.window.turn, []

    def checked(*args, **options):
        if turn(*args, **options):
            matches.append(pixels(monitor.surface) == pixels(painted(driver.canvas)))

    monkeypatch.setattr(driver.window, "turn", checked)
    for event in (down(driver.point("e1")), *map(motion, ((300, 300), (790, 5), (600, 200))), up(driver.point("g1"))):
        driver.send(event)
    driver.wait(0.4)
    driver.press("why")
    driver.key(pygame.K_F4)
    driver.key(pygame.K_F1)
    driver.key(pygame.K_ESCAPE)
    driver.type("xyz")
    assert driver.window.notice
    driver.keys(pygame.K_TAB, pygame.K_TAB)
    driver.press("hint")
    driver.tap("a7", "a8")
    assert driver.painter.hand.offered
    driver.tap("a8")
    driver.wait(0.3)
    driver.wait(3)
    driver.resize(850, 610)
    driver.press("next")
    driver.wait(1)
    for name in ("back", "settings", "theme-dark", "text-large", "back", "tab-rules", "tab-play"):
        driver.press(name)
    assert len(matches) > 40
    assert all(matches)


def test_a_drag_presents_little_more_than_the_piece_and_a_still_page_nothing(monitor, exercise):
    driver = exercise("white: Ra1, goal: stars, stars: a5", motion=False)
    driver.send(down(driver.point("a1")), motion(driver.point("d4")))
    monitor.areas.clear()
    driver.send(motion(driver.point("e4")))
    assert 0 < sum(it.width * it.height for it in monitor.areas) <= 2 * driver.painter.geometry.side**2
    monitor.areas.clear()
    driver.send(pygame.event.Event(pygame.USEREVENT))
    assert monitor.areas == []


@pytest.mark.parametrize("kind", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_what_the_system_has_wiped_is_painted_again(monitor, window, kind):
    driver = window()
    before = pixels(monitor.surface)
    for surface in (driver.screen, monitor.surface):
        surface.fill("black")
    driver.send(pygame.event.Event(kind))
    assert pixels(monitor.surface) == before


def test_daubs_may_come_and_go_in_any_order_and_twice_over(monitor):
    open_display((40, 40))
    chance, screen, whole = random.Random(1), Screen(), (0, 0, 40, 40)
    places = [(chance.randrange(20), chance.randrange(20), 20, 20) for _ in range(4)]
    daubs = [Daub(brushes.box, it, (f"#{chance.getrandbits(24):06x}", 6), it) for it in places]
    daubs.append(Daub(brushes.dim, places[0], (), places[0]))
    for _ in range(300):
        frame = [Daub(brushes.fill, whole, ("#FFFFFF",), whole), *chance.choices(daubs, k=chance.randrange(7))]
        screen.show(pygame.display.get_surface(), frame)
        paint(wanted := monitor.surface.copy(), frame, [pygame.Rect(whole)])
        assert pixels(monitor.surface) == pixels(wanted)


def test_the_album_is_bounded_by_bytes_and_still_finds_what_is_in_use():
    open_display((800, 600))
    in_use = art.swatch("#000000")
    for shade in range(1, 100):
        art.swatch(f"#0000{shade:02x}")
    assert 1_000_000 < ALBUM.bytes <= 1_500_000
    assert art.swatch("#000000") is in_use
