"""Prints, for each drill and level, the CPU time to make a step, how many differ, and their size.

Arguments: how many steps of each (200), and then the rules (all).
"""

import random
import statistics
import sys
import time

from tutor.practice.catalogue import LEVELS
from tutor.practice.drills.makers import DRILLS


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    print("rule, kind; then for each level: median/95th percentile in ms, distinct, mean pieces")
    for rule in sys.argv[2:] or DRILLS:
        for kind, drill in DRILLS[rule].items():
            print(f"{rule:13} {kind:12}", *(_measure(drill, level, count) for level in LEVELS), sep=" | ", flush=True)


def _measure(drill, level, count):
    times, steps = [], []
    for seed in range(count):
        start = time.process_time()
        steps.append(drill(random.Random(seed), level))
        times.append(1000 * (time.process_time() - start))
    distinct = len({(step.board.epd(), step.goal) for step in steps}) / count
    men = statistics.mean(step.board.occupied.bit_count() for step in steps)
    return f"{statistics.median(times):3.0f}/{statistics.quantiles(times, n=20)[-1]:<4.0f} {distinct:4.0%} {men:4.1f}"


if __name__ == "__main__":
    main()
