"""The first screen, for someone who cannot read it."""

import pygame
import pytest

from tests.app.headless import application
from tutor.app.frames import Say
from tutor.languages import LOCALES
from tutor.records.preferences import TEXT_SIZES
from tutor.window.drawing.theme import Color

OFFER = "Hello! Shall I read aloud to you? If you like, press the loudspeaker. To begin, press the big yellow button."


def test_the_voice_is_offered_aloud_once_and_stays_off_unless_it_is_taken(window, heard):
    driver = window("en", language_is_fixed=False)
    driver.press("voice-off")
    driver.wait(10)
    assert [it for it in heard if it[0]] == [(OFFER, "en")]
    driver.press("language-es")
    driver.press("start")
    assert (driver.frame.name, driver.frame.preferences.voice) == ("home", False)


def test_taking_the_voice_says_what_to_press_next(window, heard):
    driver = window("en", language_is_fixed=False)
    driver.press("voice-on")
    assert heard[-1][0].endswith("To begin, press the big yellow button.")
    assert window().frame.preferences.voice


@pytest.mark.parametrize("voice", [False, True])
def test_each_language_says_its_own_name(window, heard, voice):
    driver = window("en", language_is_fixed=False, voice=voice)
    for code in LOCALES:
        heard.clear()
        driver.press(f"language-{code}")
        assert heard == [(driver.control(f"language-{code}").spoken[1], code)]


def test_with_the_sound_off_nothing_is_said_unasked(window, heard):
    driver = window("en", language_is_fixed=False, sound=False)
    driver.press("language-es")
    driver.wait(2)
    assert heard == []


def test_a_front_end_with_no_speakers_gets_no_offer(tmp_path):
    app = application(tmp_path, "pt", language_is_fixed=False)
    frame = app.start(scripted=True)
    assert (frame.name, app.idle(), [it for it in frame.cues if isinstance(it, Say)]) == ("welcome", None, [])
    app.close()
    app.session.learner.store.close()


def test_the_keyboard_is_answered_while_the_voice_is_off(window, heard):
    driver = window("en", language_is_fixed=False)
    driver.keys(*[pygame.K_TAB] * 4)
    assert heard[-1][0] == "Read aloud to me"
    driver.key(pygame.K_RETURN)
    assert driver.frame.preferences.voice


@pytest.mark.parametrize("guide", [True, False])
@pytest.mark.parametrize("text", TEXT_SIZES)
def test_start_is_the_largest_button_and_the_only_gold_one(window, text, guide):
    driver = window(language_is_fixed=False, text=text, guide=guide)
    canvas, gold = driver.canvas, pygame.Color(Color.STAR.in_theme("light"))
    assert max(canvas.controls, key=lambda it: it.rect.width * it.rect.height).id == "start"
    assert [it.id for it in canvas.controls if driver.screen.get_at((it.rect.centerx, it.rect.y + 4)) == gold] == [
        "start"
    ]
    assert bool(canvas.figures) == guide


@pytest.mark.parametrize("motion", [True, False])
def test_the_hand_taps_for_a_while_and_then_nothing_is_drawn(window, motion):
    driver = window(language_is_fixed=False, motion=motion)
    driver.wait(1)
    assert driver.window.turn([]) == motion
    driver.wait(10)
    assert not driver.window.turn([])
