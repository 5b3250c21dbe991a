"""Start-up, memory and responsiveness of the real window, each in processes of its own."""

import itertools
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tests.app.travels import solve
from tutor.app.class_folder import ClassFolder
from tutor.app.journey import Journey
from tutor.app.trophies import won
from tutor.authoring.course import lesson_path, read_course
from tutor.cli import desk
from tutor.course.attempt import Attempt, Result
from tutor.records.learner import Learner
from tutor.records.store import Store

LAUNCHES = 25
SETTLING, RESTING = 30, 20
"""Seconds. A board's animations are over after the first, and a class folder is synced once in the second."""
_QUIET = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy", "SPEECHD_ADDRESS": "inet_socket"}
"""The tutor declines a speech service at such an address, so eSpeak NG speaks, inside the process that is measured."""

# Both programs end in the same way, as soon as their first frame is on the screen. Each imports pygame
# for itself, as it does when a user starts it.
_FIRST_FRAME = """
import os, sys, time
os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
def stop(flip):
    flip()
    print(time.time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
    os._exit(0)
class Watch:
    def find_spec(name, *_):
        if name == "pygame.draw":  # The one that pygame imports after its display.
            display = sys.modules["pygame.display"]
            display.flip = lambda flip=display.flip: stop(flip)
            sys.meta_path = [it for it in sys.meta_path if it is not Watch]
sys.meta_path.insert(0, Watch)
"""
_BARE = (
    "import pygame; pygame.display.init(); pygame.display.set_mode((1280, 720)).fill('white'); pygame.display.flip()"
)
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
        learner.notice(it.id for it in won(Journey(read_course(), learner)))()


def a_first_day(folder):
    """The first unit's landscape has the most stops."""
    with closing(Store(folder)) as store:
        (learner := Learner(store)).choose_language("pt")
        solve(learner, "rook", "bishop")


def launch(program, *arguments):
    began = time.time()
    ended, peak = subprocess.check_output([sys.executable, "-c", _FIRST_FRAME + program, *arguments]).split()
    return (float(ended) - began) * 1000, int(peak) / 1024


def start_up():
    for name, progress in (("a year of progress", a_year_of_progress), ("a first day", a_first_day)):
        start_up_after(name, progress)


def start_up_after(name, progress):
    with tempfile.TemporaryDirectory() as folder:
        progress(Path(folder))
        runs = [(launch(_BARE), launch(_TUTOR, "--data-dir", folder)) for _ in range(LAUNCHES + 1)][1:]
    bare, tutor = (statistics.median(run[which][0] for run in runs) for which in (0, 1))
    print(f"first frame after {name}: {tutor:.0f} ms, bare pygame {bare:.0f} ms, ratio {tutor / bare:.2f}")
    print(f"peak memory at the home screen: {max(run[1][1] for run in runs):.1f} MiB")


def play(scenario, width=1280, height=720):
    command = [sys.executable, "-m", "tests.benchmarks.playing", scenario, str(width), str(height)]
    return json.loads(subprocess.check_output(command, env=os.environ | _QUIET))


def cpu_seconds(process):
    return sum(int(it.read_text().split()[0]) for it in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9


def idle():
    """Three copies of the real command, side by side, each with the guide in view."""
    ways = {"at the path": (), "at a board": ("--lesson", "rook"), "at the path, with a class folder": ()}
    with tempfile.TemporaryDirectory() as top, ExitStack() as at_the_end:
        folders, shared = [Path(top, str(number)) for number in range(len(ways))], Path(top, "class")
        for folder in folders:
            a_first_day(folder)
        shared.mkdir()
        with closing(Store(folders[-1])) as store:
            ClassFolder(store, desk).choose(shared, writing=True)
        running = []
        for folder, options in zip(folders, ways.values(), strict=True):
            command = [sys.executable, "-m", "tutor", "--data-dir", folder, *options]
            running.append(at_the_end.enter_context(subprocess.Popen(command, env=os.environ | _QUIET)))
            at_the_end.callback(running[-1].terminate)
        time.sleep(SETTLING)
        before = list(map(cpu_seconds, running))
        time.sleep(RESTING)
        for name, process, used in zip(ways, running, before, strict=True):
            assert process.poll() is None
            print(f"idle {name}: {(cpu_seconds(process) - used) / RESTING:.2%} of a core")


def memory():
    played = play("memory")
    print(f"peak memory after a spoken lesson, a round and a game: {played['peak']:.1f} MiB")
    quarters = (next(size for actions, size in played["resident"] if actions >= 2500 * n) for n in range(1, 5))
    sizes = ", ".join(f"{size:.1f}" for size in quarters)
    print(f"resident after each 2,500 more actions: {sizes} MiB; peak {played['last peak']:.1f}")


def latency():
    for size in ((1280, 720), (1920, 1080)):
        for name, samples in play("latency", *size).items():
            times, cpu = zip(*samples, strict=True)
            figures = f"median {statistics.median(times):.1f} ms, 99th percentile {percentile(times, 0.99):.1f} ms"
            figures += f" ({percentile(cpu, 0.99):.1f} ms of CPU)"
            print(f"{size[0]}x{size[1]}, input to its frame, {name}: {figures}, n={len(times)}")


def checking():
    for copies in (1, 10):
        files = [str(lesson_path(lesson)) for lesson in read_course().lessons]
        with tempfile.TemporaryDirectory() as folder:
            for copy, file in itertools.product(range(copies), files):
                shutil.copy(file, Path(folder) / f"{copy}-{Path(file).name}")
            began = time.perf_counter()
            subprocess.run([sys.executable, "-m", "tutor", "check", folder], capture_output=True, check=True)
            print(f"tutor check on {copies * len(files)} lessons: {time.perf_counter() - began:.1f} s")


PARTS = {"start-up": start_up, "idle": idle, "memory": memory, "latency": latency, "checking": checking}


def main(parts=()):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
    for part in parts or PARTS:
        PARTS[part]()
