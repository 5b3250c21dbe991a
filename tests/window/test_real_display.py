"""The installed command on a real X server, with a real pointer."""

import os
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tutor.records.learner import Learner
from tutor.records.store import Store

pytestmark = pytest.mark.xvfb


@pytest.fixture
def display():
    """A screen of the window's own size, so that the window lies at its corner."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        names = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
        yield names | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEO_WINDOW_POS": "0,0"}
        server.terminate()


def switch_language(program, environment, display):
    """Opens a lesson in Portuguese, clicks on Spanish and closes the window."""
    command = [*program, "--lang", "pt", "--lesson", "rook"]
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as tutor:
        try:
            for _ in range(100):
                time.sleep(0.2)
                assert tutor.poll() is None
                subprocess.run(["xdotool", "mousemove", "1205", "30", "click", "1"], env=display, check=True)
                tree = subprocess.run(
                    ["xwininfo", "-root", "-tree"], env=display, capture_output=True, text=True
                ).stdout
                if "Aprende Ajedrez" in tree:
                    break
            assert "Aprende Ajedrez" in tree
        finally:
            tutor.terminate()  # SDL turns it into the event of a closed window.
    assert tutor.returncode == 0


def test_a_click_in_the_real_window_switches_the_language(display, tmp_path):
    switch_language([sys.executable, "-m", "tutor", "--data-dir", tmp_path], display, display)
    with closing(Store(tmp_path)) as store:
        assert Learner(store).language == "es"
