"""What is loaded by the first frame, which decides how soon it comes, and by a session, which decides its memory."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support import REPOSITORY
from tutor.records.learner import Learner
from tutor.records.store import Store

# At the first frame it lists the modules. Then it imports all that lessons, practice and games use, and lists again.
_PROGRAM = """
import importlib, os, pkgutil, sys
import tutor.window, pygame
def stop():
    print(*sys.modules)
    for name in ("app", "course", "play", "practice", "rules", "voice", "window.board"):
        package = importlib.import_module(f"tutor.{name}")
        for it in pkgutil.iter_modules(package.__path__):
            importlib.import_module(f"tutor.{name}.{it.name}")
    assert tutor.voice.mixer.open_mixer() and pygame.mixer.Sound(buffer=bytes(2)).play()
    print(*sys.modules, flush=True)
    os._exit(0)
pygame.display.flip = stop
from tutor.cli.main import main
main()
"""


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    with closing(Store(folder := tmp_path_factory.mktemp("data"))) as store:
        Learner(store).choose_language("en")
    command = [sys.executable, "-c", _PROGRAM, "--data-dir", folder]
    names = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, cwd=REPOSITORY, env=names, capture_output=True, text=True, check=True)
    return [set(line.split()) for line in done.stdout.splitlines()[-2:]]


def test_the_first_frame_loads_little(loaded):
    assert "tutor.window.pages.path.painter" in loaded[0]
    heavy = {"chess", "yaml", "fsrs", "fpdf", "espeakng_loader", "pygame.mixer"}
    ours = {"tutor.course.activity", "tutor.app.boards", "tutor.cli.arguments"}
    standard = {"argparse", "dataclasses", "difflib", "gettext", "inspect", "shutil", "tempfile", "traceback"}
    assert loaded[0] & (heavy | ours | standard) == set()
    assert len([it for it in loaded[0] if it.startswith("tutor")]) <= 105


def test_learning_and_playing_load_no_large_library(loaded):
    assert {"chess", "yaml", "tutor.practice.trying", "tutor.play.game"} <= loaded[1]
    assert loaded[1] & {"_hashlib", "_ssl", "asyncio", "babel", "fpdf", "fontTools", "html.entities"} == set()
