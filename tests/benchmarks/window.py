"""Start-up, memory and responsiveness of the real window, each in processes of its own."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tutor.authoring.course import read_course
from tutor.course.attempt import Attempt, Result
from tutor.records.learner import Learner
from tutor.records.store import Store

LAUNCHES = 15

# Both programs end in the same way, as soon as their first frame is on the screen.
_FIRST_FRAME = """
import os, time
os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame
flip = pygame.display.flip
def stop():
    flip()
    print(time.time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
    os._exit(0)
pygame.display.flip = stop
"""
_BARE = "pygame.display.init(); pygame.display.set_mode((1280, 720)).fill('white'); pygame.display.flip()"
_TUTOR = "from tutor.cli.main import main; main()"


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def a_year_of_progress(folder):
    """Ten exercises a day."""
    chance = random.Random(1)
    steps = [(lesson.id, step) for lesson in read_course().lessons.values() for step in lesson.exercises]
    with closing(Store(folder)) as store:
        learner = Learner(store)
        learner.choose_language("pt")
        for lesson, step in chance.choices(steps, k=3650):
            learner.record(Attempt(lesson, step, Result.SOLVED, chance.randint(1, 3)))


def launch(program, *arguments):
    began = time.time()
    ended, peak = subprocess.check_output([sys.executable, "-c", _FIRST_FRAME + program, *arguments]).split()
    return (float(ended) - began) * 1000, int(peak) / 1024


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
    with tempfile.TemporaryDirectory() as folder:
        a_year_of_progress(Path(folder))
        runs = [(launch(_BARE), launch(_TUTOR, "--data-dir", folder)) for _ in range(LAUNCHES + 1)][1:]
    bare, tutor = (statistics.median(run[which][0] for run in runs) for which in (0, 1))
    print(f"first frame: {tutor:.0f} ms, bare pygame {bare:.0f} ms, ratio {tutor / bare:.2f}")
    print(f"peak memory at the course map: {max(run[1][1] for run in runs):.1f} MiB")
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy"}
    played = json.loads(subprocess.check_output([sys.executable, "-m", "tests.benchmarks.playing"], env=quiet))
    print(f"peak memory after the whole course: {played['peak']:.1f} MiB")
    for name in ("move", "refusal"):
        times = played[name]
        median, worst = statistics.median(times), percentile(times, 0.99)
        print(f"click to the frame of a {name}: median {median:.1f} ms, 99th percentile {worst:.1f} ms, n={len(times)}")
