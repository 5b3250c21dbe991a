"""The outlines of a teacher's lessons, remembered between starts: reading 200 imported games takes over a second."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tutor import __version__
from tutor.course.outline import Outline
from tutor.text import InputError, Prose, Text

OUTLINES = ".outlines.json"
FAULTY = ("miss",)
"""The picture of a lesson whose file has a fault."""
_MOST_BYTES = 4_000_001  # A larger file is refused anyway.
_TITLE = r"(?im)^t[ií]t\w+ *: *[\"']?(.+?)[\"']?\s*$"  # Not compiled here, since most starts do without it.

Reading = Iterator[tuple[Outline, Text | None] | None]
"""None for each step that is read, and then the result."""


def contents(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_MOST_BYTES)
    return None


def stand_in(path: Path, data: bytes | None) -> Outline:
    """For a file that has not been read yet: its title, if that is easy to see, and something left to solve."""
    title = re.search(_TITLE, (data or b"")[:2000].decode("utf-8-sig", errors="replace"))
    return Outline("", Prose(title[1] if title else path.stem), ("edit",), ("",), ("",))


class Outlines:
    """They go by a file's contents, since a copy from a stick or from a browser's records has a new time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[str, object] = {}
        with suppress(OSError, ValueError, RecursionError):
            self._kept = kept if isinstance(kept := json.loads(path.read_bytes()), dict) else {}
        self._saved = set(self._kept)
        self._keys: dict[Path, str] = {}

    def recall(self, path: Path, data: bytes | None) -> Outline | None:
        self._keys[path] = _key(data)
        match self._kept.get(self._keys[path]):
            case [str(title), list(steps)] if all(map(_is_a_step, steps)):
                ids, exercises = tuple(it[0] for it in steps), tuple(it[0] for it in steps if it[1])
                openings = tuple((name, Prose(part)) for name, _, part in steps if part)
                return Outline("", Prose(title), ("edit",), ids, exercises, openings=openings)
        self._saved.discard(self._keys[path])
        return None

    def read(self, path: Path) -> Reading:
        """With the file's first fault. A faulty file is not remembered, so that each start reports it."""
        from tutor.authoring.lessons import faults_of, reading  # A learner with no such lessons never needs it.

        work = reading(path, data := contents(path))
        while (file := next(work)) is None:
            yield None
        outline = file.lesson.outline()
        if faults := faults_of(file, data or b""):
            yield outline._replace(picture=FAULTY), faults[0].text
            return
        words = (outline.title, *(part for _, part in outline.openings))
        if all(isinstance(it, Prose) and it.catalog is None for it in words):
            title, *parts = (it[0] for it in words)
            named = dict(zip((step for step, _ in outline.openings), parts, strict=True))
            self._keys[path] = _key(data)
            self._kept[_key(data)] = [title, [[it, it in outline.exercises, named.get(it, "")] for it in outline.steps]]
        yield outline._replace(picture=("edit",)), None

    def save(self) -> None:
        """Those of the files in use. Where it cannot be written, the next start reads them again."""
        kept = {key: self._kept[key] for key in self._keys.values() if key in self._kept}
        if kept.keys() - self._saved:
            from tutor.files import write

            self._saved = set(kept)
            with suppress(InputError):
                write(self._path, json.dumps(kept).encode(), make_folder=True)


def _key(data: bytes | None) -> str:
    return "" if data is None else f"{__version__} {len(data)} {zlib.crc32(data):08x}"


def _is_a_step(kept: object) -> bool:
    return isinstance(kept, list) and list(map(type, kept)) == [str, bool, str]
