"""A school's worth of records: the teacher's grid, a pupil's start-up, export and merge. It needs a display."""

import os
import random
import statistics
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path

from tests.app.headless import course
from tests.benchmarks.window import _TUTOR, launch
from tests.records.enrolling import enrol
from tests.window.driver import Driver
from tutor.app.classroom.gate import open_room
from tutor.app.intents import Press
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.records.events import HOST, attempt_body
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, pupils
from tutor.records.store import Store
from tutor.records.summaries import replay
from tutor.rules.reasons import Reason

PUPILS, ATTEMPTS, RUNS = 300, 500_000, 15
GIVEN = "Ana Inês João Íñigo Lúcia Tomás Sofía Martim Núria Gonçalo Rui Begoña Caio Helena Vítor".split()  # noqa: SIM905
SURNAMES = "Silva Muñoz Gonçalves Peña Araújo Ruiz Simões Ibáñez Sá Brandão".split()  # noqa: SIM905


def fill(store, count, attempts):
    """Classes of 25, each pupil with a school year of attempts all over the course."""
    chance = random.Random(1)
    names = chance.sample([" ".join(words) for words in product(GIVEN, SURNAMES, SURNAMES)], count)
    enrol(store, [Entry(name, f"5{'ABCDEFGHIJKL'[index // 25]}") for index, name in enumerate(names)])
    steps = [(lesson.id, step) for lesson in course().lessons.values() for step in lesson.exercises]
    each, began, reasons = -(-attempts // count), time.time() - 300 * 86400, list(Reason)
    with store.transaction():
        for pupil in pupils(store):
            slips = chance.uniform(0.05, 0.5)
            for number, (lesson, step) in enumerate(chance.choices(steps, k=each)):
                mistakes = (Mistake(chance.choice(reasons), lesson),) * (chance.random() < slips)
                attempt, when = Attempt(lesson, step, Result.SOLVED, 3, 0, mistakes), began + number / each * 2e7
                store.append(pupil.id, "attempt", "", attempt_body(attempt), when)
    store.write(replay)
    Learner(store, who=HOST).choose_language("pt")


def seconds(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def grid_seconds(folder):
    """From passing the gate, which reads the class, to the grid drawn."""
    with closing(Driver(folder, size=(1280, 720))) as driver:
        return seconds(
            lambda: (open_room(driver.session), driver.intend(Press("")), driver.send(), driver.press("grid"))
        )


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        school, alone, file = (Path(name) / it for it in ("school", "alone", "class.xadrez"))
        with closing(Store(alone)) as store:
            fill(store, 1, ATTEMPTS // PUPILS)
        with closing(Store(school)) as store:
            print(f"writing and replaying {ATTEMPTS} attempts: {seconds(lambda: fill(store, PUPILS, ATTEMPTS)):.0f} s")
            print(f"export: {seconds(lambda: export(store, file)):.1f} s, {file.stat().st_size / 2**20:.0f} MiB")
            print(f"merge with nothing new: {seconds(lambda: merge(store, [file])):.1f} s")
            pupil = pupils(store)[0].name
        for folder in (alone, school):
            store = Store(folder)
            store.set(HOST, "today", [])
            print(f"closing after a change, {folder.name}: {seconds(store.close):.2f} s")
        with closing(Store(Path(name) / "class")) as store, closing(Store(Path(name) / "wiped")) as wiped:
            fill(store, 25, ATTEMPTS // PUPILS * 25)
            print(f"merge of 25 pupils into a wiped computer: {seconds(lambda: merge(wiped, [store.path])):.1f} s")
        starts = {"alone": (alone,), "who are you": (school,), "--learner": (school, "--learner", pupil)}
        runs = [[launch(_TUTOR, "--data-dir", *it)[0] for it in starts.values()] for _ in range(RUNS + 1)][1:]
        for start, times in zip(starts, zip(*runs, strict=True), strict=True):
            print(f"first frame, {start}: {statistics.median(times):.0f} ms")
        times = [grid_seconds(school) for _ in range(RUNS)]
        print(f"grid of {PUPILS}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
