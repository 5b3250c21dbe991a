from functools import cache

import pytest

from tests.window.driver import Driver, Inline
from tutor.window.drawing import typeset
from tutor.window.system.audio import samples

_samples = cache(samples)
# The tutor's own caches of text hold about one page.
_TEXTS = {
    "tutor.window.drawing.typeset._measured": cache(typeset._measured),
    "tutor.window.drawing.canvas.layout": cache(typeset.layout),
}


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def sounds_made_once(monkeypatch):
    """Each window would work out the same waves."""
    monkeypatch.setattr("tutor.window.system.audio.samples", _samples)


@pytest.fixture(autouse=True)
def collector_left_alone(monkeypatch):
    """It is tuned for a process that has one window, and here would keep every closed one for ever."""
    monkeypatch.setattr("tutor.window.window._settle_collector", lambda: None)


@pytest.fixture
def made_once(monkeypatch):
    """For tests that open many windows: each picture is made, and each text laid out, only once for them all."""
    monkeypatch.setattr("tutor.window.drawing.keeping._LEAST", 200_000_000)
    for name, function in _TEXTS.items():
        monkeypatch.setattr(name, function)


@pytest.fixture
def unseen(monkeypatch, made_once):
    """For long walks that look at no pixel. Every frame is laid out, and every picture made, but nothing is painted.

    The application runs when the window waits for it, so there are no frames in between, and no second thread.
    Closing makes no spare copy of the progress.
    """
    monkeypatch.setattr("tutor.window.window.Screen.show", lambda *_: None)
    monkeypatch.setattr("tutor.window.window.Worker", Inline)
    monkeypatch.setattr("tutor.records.backup.put_away", lambda *_, **__: None)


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
