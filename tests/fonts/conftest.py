import pygame
import pytest

from tests.fonts.making import make_font
from tutor.fonts import finder
from tutor.fonts.finder import font_folders
from tutor.window.drawing import typeset
from tutor.window.drawing.keeping import ALBUM


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, request):
    """Where the system keeps its fonts. Only a test marked ``fonts`` sees the real ones."""

    def forget():
        for remembered in (finder._files, finder._first_with, typeset.layout, typeset._measured):
            remembered.cache_clear()
        ALBUM.clear()

    (made := tmp_path / "fonts" / "deep").mkdir(parents=True)
    folders = font_folders() if request.node.get_closest_marker("fonts") else [tmp_path / "absent", made.parent]
    monkeypatch.setattr(finder, "font_folders", lambda: folders)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.font.init()
    forget()
    yield made
    forget()


@pytest.fixture
def install(folder):
    return lambda name, letters, **options: make_font(letters, **options).save(folder / name)
