"""Names of files as each system's shell hands them over."""

import os
import sys
from pathlib import Path

from tutor.text import UsageError, msg


def typed_path(text: str) -> Path:
    """Windows' shells leave ``~`` as it is, and turn the end of ``"a folder\\"`` into a quote."""
    return Path(os.path.expanduser(text.removesuffix('"') if sys.platform == "win32" else text))  # noqa: PTH111


def expanded(paths: list[Path]) -> list[Path]:
    """Windows' shells leave wildcards to the program. One that matches nothing stays, to be reported as missing."""
    return [match for path in paths for match in _matches(path) or [path]]


def only_match(path: Path) -> Path:
    first, *others = expanded([path])
    if others:
        raise UsageError(msg("{file} stands for several files. Give one at a time.", file=str(path)))
    return first


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
        return []
    import glob  # Not needed to start.

    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]"))))  # noqa: PTH207
