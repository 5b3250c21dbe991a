import argparse
import faulthandler
import sys
import tempfile
import time
from pathlib import Path

from tests.app.monkey.lives import Tally, lives, stocked

ENOUGH = 200_000
"""A run of so many intents fails if there is a screen or an ending that it has not reached."""
_PATIENCE = 900
"""Seconds, after which a life is taken to hang."""

parser = argparse.ArgumentParser("python -m tests.app.monkey", description="Sends random intents, and checks frames.")
parser.add_argument("count", type=int, help=f"of intents; from {ENOUGH:,} on, everything must be reached")
parser.add_argument("seed", type=int, nargs="?", default=0, help="of the first life; the next has the next number")
arguments, tally = parser.parse_args(), Tally()
with tempfile.TemporaryDirectory() as scratch:
    supplies = stocked(Path(scratch, "stock"))
    for seed, fault in lives(Path(scratch), supplies, arguments.count, arguments.seed, tally):
        print(fault or f"seed {seed}: {tally.intents.total():,} intents so far", flush=True)
        faulthandler.dump_traceback_later(_PATIENCE, exit=True)
print(*tally.report(), f"{1000 * time.process_time() / (tally.intents.total() or 1):.2f} ms of CPU an intent", sep="\n")
sys.exit(bool(tally.faults) or (arguments.count >= ENOUGH and bool(tally.missed())))
