"""Starting with a class folder that eight computers have filled for a year. It needs a display."""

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

from tests.app.headless import course
from tests.benchmarks.classroom import fill, seconds
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.records.events import HOST, ROOM, attempt_body
from tutor.records.folder import SharedFolder
from tutor.records.report import report
from tutor.records.store import Store
from tutor.rules.reasons import Reason

PUPILS, COMPUTERS, WEEKS, ATTEMPTS, RUNS = 25, 8, 35, 48, 7

# The real window. It takes the offer, taps a name as soon as all is still, and ends when that pupil's path is drawn.
_PUPIL = """
import os, sys, time
from pathlib import Path
from tutor.cli import desk, main
stick = Path(sys.argv.pop())
desk.sticks = lambda: [stick]
from tutor.window.window import Window, Press
turn = Window.turn
def play(window, events):
    drew = turn(window, events)
    if window.frame.name == "home" and drew:
        print(time.time(), flush=True)
        os._exit(0)
    if not window.worker.pending and window.frame.name in ("class_found", "who"):
        window.send(Press(window.frame.obvious or window.frame.page.numbered()[0].id))
    return drew
Window.turn = play
main.main()
"""


def a_year(root, folder):
    """A period a week, in which each step that is done also moves the pupil's bookmark."""
    chance, reasons, began = random.Random(1), list(Reason), time.time() - WEEKS * 7 * 86400
    steps = [(lesson.id, step) for lesson in course().lessons.values() for step in lesson.exercises]
    with ExitStack() as stack:
        stores = [stack.enter_context(closing(Store(root / f"pc{it}"))) for it in range(COMPUTERS)]
        fill(stores[0], PUPILS, 0)
        stores[0].set(HOST, f"{ROOM}language", "pt")
        everyone = stores[0].pupils()
        for week in range(WEEKS):
            for number, store in enumerate(stores):
                (shared := SharedFolder(store, folder)).take_in()
                with store.transaction():
                    for who in everyone[number::COMPUTERS]:
                        for minute, (lesson, step) in enumerate(chance.choices(steps, k=ATTEMPTS)):
                            when = began + week * 7 * 86400 + minute * 60
                            mistakes = (Mistake(chance.choice(reasons), lesson),) * (chance.random() < 0.3)
                            attempt = Attempt(lesson, step, Result.SOLVED, 3, 0, mistakes)
                            store.append(who, "attempt", "", attempt_body(attempt), when)
                            store.append(who, "setting", "place", [lesson, step], when)
                shared.give(thorough=True)


def start(data, stick):
    began = time.time()
    return float(subprocess.check_output([sys.executable, "-c", _PUPIL, "--data-dir", data, stick])) - began


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        root = Path(sys.argv[1] if sys.argv[1:] else name)  # A folder that is named is kept for the next run.
        folder, wiped = root / "PEN/class", root / "wiped"
        if not folder.exists():
            folder.mkdir(parents=True)
            a_year(root, folder)
        sizes = [it.stat().st_size for it in folder.iterdir()]
        print(f"{PUPILS * WEEKS * ATTEMPTS} attempts in {len(sizes)} files, {sum(sizes) / 2**20:.0f} MiB")
        for data, chosen in ((root / "with", str(folder)), (root / "without", False)):
            shutil.rmtree(data, ignore_errors=True)
            with closing(Store(data)) as store:
                SharedFolder(store, folder).sync()
                print(f"the first report after that: {seconds(lambda: report(store, course())):.2f} s")
                store.set(HOST, "folder", chosen)
        times = {"wiped": [], "with": [], "without": []}
        for _ in range(RUNS + 1):
            shutil.rmtree(wiped, ignore_errors=True)
            for data, its in times.items():
                its.append(start(root / data, folder.parent))
        for data, its in times.items():
            print(f"to a pupil's path, {data}: median {statistics.median(its[1:]):.2f} s, worst {max(its[1:]):.2f} s")
        with closing(Store(root / "with")) as store:
            shared = SharedFolder(store, folder)
            store.set(store.pupils()[0], "place", None)
            print(f"saving while a pupil works: {seconds(lambda: shared.sync(thorough=False)):.2f} s")
            print(f"saving on closing, with nothing new: {seconds(shared.sync):.2f} s")


if __name__ == "__main__":
    main()
