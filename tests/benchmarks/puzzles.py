"""Prints the generator's figures in docs/figures.md. Times are this process's CPU time, so a busy machine will do."""

import sys
import time
from collections import defaultdict
from dataclasses import replace
from statistics import mean, median, quantiles

from tests.practice.puzzle_measures import hardness, idea, turns_on_the_king, written
from tutor.authoring.checker import check_lesson
from tutor.course.activity import Command
from tutor.course.tasks import task_for
from tutor.practice.catalogue import LEVELS, PIECE_KINDS, kinds, puzzle
from tutor.practice.standing import PIECES

MIXED = 200
"""For each piece and level, the first so many puzzles, a kind at a time, are also checked and compared."""


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), (time.process_time() - began) * 1000


def opening_and_hint(step):
    """Opening the step, which finds its par, and the slowest of the three hints. A copy has no search remembered."""
    task, opening = timed(task_for, replace(step))
    task.start()
    for _ in range(2):  # As making the next puzzle does, this pushes the step's searches out of their caches.
        task_for(replace(step))
    return opening, max(timed(task.act, Command.HINT)[1] for _ in range(3))


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def main(each=40):
    making, hinting, hard, asked = defaultdict(list), defaultdict(list), defaultdict(list), defaultdict(list)
    opening, distinct, ideas, faults = defaultdict(list), {}, {}, 0
    for piece in PIECES:
        for level in LEVELS:
            steps = []
            for seed in range(each):
                for kind in kinds(piece, level):
                    step, spent = timed(puzzle, piece, kind, level, seed)
                    steps.append(step)
                    making[kind, piece, level].append(spent)
                    opened, hinted = opening_and_hint(step)
                    opening[kind].append(opened)
                    hinting[kind].append(hinted)
                    hard[kind, level].append(hardness(step))
                    if kind == "legal":
                        asked[level].append((step.goal.reasoning(step).answer == "yes", turns_on_the_king(step)))
            steps = steps[:MIXED]
            distinct[piece, level] = len({(step.board.fen(), step.goal) for step in steps}) / len(steps)
            ideas[piece, level] = len(set(map(idea, steps))) / len(steps)
            faults += len(check_lesson(written(steps))[1])
    heads = "| kind | worst median, ms | worst p95, ms | slowest opening, ms | slowest hint, ms |"
    print(heads, *(f"level {level} |" for level in LEVELS))
    for kind in PIECE_KINDS:
        cells = [cell for cell in making if cell[0] == kind]
        times = (
            max(median(making[cell]) for cell in cells),
            max(p95(making[cell]) for cell in cells),
            max(opening[kind]),
            max(hinting[kind]),
        )
        means = (f"{mean(hard[kind, level]):.1f} |" if (kind, level) in hard else "|" for level in LEVELS)
        print(f"| `{kind}` |", *(f"{spent:.0f} |" for spent in times), *means)
    slowest = sorted(making, key=lambda cell: -median(making[cell]))[:5]
    print("slowest medians:", [(*cell, round(median(making[cell]))) for cell in slowest])
    print(f"least distinct: {min(distinct.values()):.1%}; faults: {faults}")
    print("least distinct by idea:", [(*cell, ideas[cell]) for cell in sorted(ideas, key=ideas.get)[:5]])
    for level, answers in asked.items():
        allowed, about_the_king = map(mean, zip(*answers, strict=True))
        print(f"legal, level {level}: {allowed:.0%} yes, {about_the_king:.0%} in check or refused for the king")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
