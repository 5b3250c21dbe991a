from functools import cache

import pytest

from tests.window.driver import Driver
from tutor.window.system.audio import samples

_samples = cache(samples)


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def sounds_made_once(monkeypatch):
    """Each window would work out the same waves."""
    monkeypatch.setattr("tutor.window.system.audio.samples", _samples)


@pytest.fixture
def window(tmp_path):
    """Opens the tutor. Opening it again is a restart on the same data folder."""
    opened = []

    def open_window(*args, folder="data", **options):
        if opened:
            opened.pop().close()
        opened.append(Driver(tmp_path / folder, *args, **options))
        return opened[0]

    yield open_window
    for driver in opened:
        driver.close()


@pytest.fixture
def exercise(window, tmp_path, monkeypatch):
    """Opens a lesson of one step, written as YAML keys."""

    def open_exercise(step, **options):
        path = tmp_path / "rook.yaml"
        path.write_text(f"title: Test\nlanguage: en\nsteps:\n  - {{{step}}}\n", encoding="utf-8")
        monkeypatch.setattr("tutor.app.activities.lesson_path", lambda _: path)
        driver = window(**options)
        driver.press("lesson-rook")
        return driver

    return open_exercise


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """What the voice is asked to say, each with its locale. No speech is made."""
    said = []
    monkeypatch.setattr(
        "tutor.voice.voice.Voice.say", lambda _, sentences, locale, queue: said.append((" ".join(sentences), locale))
    )
    return said
