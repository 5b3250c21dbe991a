"""Prints what the sheets for 30 pupils take, as whole commands, and what the other printed things take.

Times are the CPU time of a new process, with its start and its files. Arguments: the topics to try (all).
"""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from subprocess import run

from tests.records.enrolling import enrol
from tests.support import REPOSITORY
from tutor.authoring.course import read_course
from tutor.practice.standing import PIECES
from tutor.records.pupils import Entry
from tutor.records.store import Store

PUPILS = ("--pupils", *(f"Pupil {number}" for number in range(1, 31)))


def seconds(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        files = ["-o", Path(folder) / "out.pdf", "--data-dir", folder]
        if arguments[0] in ("--lesson", "--piece"):
            files += ["--key", Path(folder) / "key.pdf", "--seed", "1"]
        if "--family" in arguments:
            with closing(Store(Path(folder))) as store:
                enrol(store, [Entry(name) for name in PUPILS[1:]])
        before = os.times()
        command = [sys.executable, "-m", "tutor", "worksheet", "--lang", "pt", *files, *arguments]
        done = run(command, cwd=REPOSITORY, capture_output=True, check=False)
        now = os.times()
    assert done.returncode == 0, done.stderr
    return now.children_user + now.children_system - before.children_user - before.children_system


def main(topics):
    print("| 30 pupils, with the key, s | the same sheet | each their own: easy | medium | hard | hard, 12 exercises |")
    sources = [("--lesson", it) for it in read_course().lessons] + [("--piece", it) for it in PIECES]
    for source in (it for it in sources if not topics or it[1] in topics):
        own = [("--different", "--difficulty", it) for it in ("easy", "medium", "hard")]
        times = (seconds(*source, *more, *PUPILS) for more in ((), *own, (*own[-1], "--count", "12")))
        print("|", *source, "|", *(f"{it:.1f} |" for it in times), flush=True)
    for other in (("--piece", "queen", "--level", "5", "--different", *PUPILS), ("--certificate", "1", *PUPILS)):
        print(*other[: other.index("--pupils")], f"for 30: {seconds(*other):.1f}")
    for other in (("--family",), ("--plan", "all"), ("--plan", "castling"), ("--rules",), ("--summary",)):
        print(*other, f"{seconds(*other):.1f}")


if __name__ == "__main__":
    main(sys.argv[1:])
