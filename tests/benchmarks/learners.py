"""Plays simulated learners through the application, and prints the figures of docs/figures.md.

Arguments: some of believers, slips, guessers and placement (all). The same seeds give the same figures.
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path

from tests.app.headless import course
from tests.app.learners import Believer, Guesser, HintFollower, KnowsThePieces, Simulated, Slipper
from tutor.practice.standing import PIECES
from tutor.rules.ideas.table import IDEAS

EXAMS_FOR_AN_IDEA, EXAMS, PLACEMENTS, COURSES = 20, 400, 200, 3
IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None  # Most of an exam's time would go on the disk.


@contextmanager
def fresh(kind, *args, **options):
    with tempfile.TemporaryDirectory(dir=IN_MEMORY) as folder, closing(kind(Path(folder), *args, **options)) as learner:
        yield learner


def _believe(case):
    with fresh(Believer, *case) as it:
        return case[0], it.take_exam().has_passed(), it.is_told(), len(it.page.ideas) - it.is_told(), len(it.asked)


def _sit(case):
    with fresh(*case) as it:
        return it.take_exam().has_passed(), len(it.asked)


def _study(case):
    kind, seed, lesson = case
    with fresh(kind, f"{lesson}-{seed}") as it:
        return it.take_lesson(lesson)


def _place(case):
    with fresh(KnowsThePieces, case[0], guesses=case[1]) as it:
        return len(it.take_placement().asked), it.learner.known == set(PIECES), it.continues_to()


def believers(run):
    essential = [idea.id for idea in IDEAS.values() if idea.is_essential]
    sittings = list(run(_believe, product(essential, range(EXAMS_FOR_AN_IDEA))))
    ideas, passed, told, others, asked = zip(*sittings, strict=True)
    print(f"{len(essential)} essential ideas, {len(sittings)} exams of {min(asked)} to {max(asked)} questions")
    print(f"  passed {sum(passed)}; told their idea {sum(told)}; told an idea that they do not hold {sum(others)}")
    print("  passes by idea:", Counter(it for it, yes in zip(ideas, passed, strict=True) if yes) or "none")
    print("  not told, by idea:", Counter(it for it, yes in zip(ideas, told, strict=True) if not yes) or "none")


def _exams(run, kind, count):
    passed, asked = zip(*run(_sit, product([kind], range(count))), strict=True)
    print(f"{kind.__name__}: passed {sum(passed)} of {count} exams, of {min(asked)} to {max(asked)} questions")


def slips(run):
    _exams(run, Simulated, EXAMS_FOR_AN_IDEA)
    _exams(run, Slipper, EXAMS)


def guessers(run):
    for kind in (Guesser, HintFollower):
        _exams(run, kind, EXAMS)
        stars = Counter(run(_study, product([kind], range(COURSES), course().lessons)))
        print(f"  {stars.total()} lessons, by stars: {dict(sorted(stars.items()))}")


def placement(run):
    for guesses in (False, True):
        asked, exact, lessons = zip(*run(_place, product(range(PLACEMENTS), [guesses])), strict=True)
        print(f"Knows the pieces, and {'guesses' if guesses else 'admits'} the rest: {PLACEMENTS} tests")
        print(f"  {min(asked)} to {max(asked)} questions; just the pieces known {sum(exact)}; {Counter(lessons)}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (believers, slips, guessers, placement)}
    with ProcessPoolExecutor() as pool:
        for name in sys.argv[1:] or parts:
            parts[name](pool.map)
