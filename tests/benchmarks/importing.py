"""How long the readers take, and in how much memory, on a huge puzzle file and on lessons past the limits."""

import os
import subprocess
import sys
import tempfile
from itertools import chain, repeat
from pathlib import Path

from tests.support import DATA, REPOSITORY
from tests.test_every_fault import LIMITS

ROWS = 2_000_000


def measure(name, *arguments):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    process = subprocess.Popen(command, cwd=REPOSITORY, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    seconds, code = used.ru_utime + used.ru_stime, os.waitstatus_to_exitcode(status)
    print(f"{name}: {seconds:.1f} s of CPU, {used.ru_maxrss / 1024:.0f} MiB, exit status {code}")


def main():
    header, mate, _, fork = (DATA / "puzzles.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for rows in (1000, ROWS):
            with (folder / "puzzles.csv").open("w", encoding="utf-8") as file:
                file.writelines(chain([header], repeat(mate, rows), [fork]))
            options = "--theme", "fork", "--force", "--data-dir", folder
            measure(f"{rows:,} rows, of which only the last is wanted", "import", folder / "puzzles.csv", *options)
        for limit, (text, _) in LIMITS.items():
            (folder / "large.yaml").write_text(text(), encoding="utf-8")
            measure(f"past the limit on {limit}", "check", folder / "large.yaml", "--data-dir", folder)


if __name__ == "__main__":
    main()
