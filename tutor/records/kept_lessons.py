"""A teacher's lesson files are kept among the events too, so that they travel with the class and outlive a tab.

A note in their folder has each file's checksum from when both last agreed, which tells which of the two has changed.
"""

import base64
import json
import re
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from tutor.course.outline import LESSON_SUFFIXES
from tutor.files import write, write_new
from tutor.records.events import HOST, LESSON
from tutor.records.store import Store
from tutor.text import InputError

_NOTE = ".kept"
# A name may come from anybody's class file, and must not lead out of the folder.
_NAME = re.compile(r"[^.~/\\:\x00][^/\\:\x00]*")


class KeptLessons:
    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.lessons
        self._stamps: dict[Path, tuple[int, int]] | None = None

    def gather(self) -> None:
        """As `reconcile`, if a file has changed since."""
        with suppress(OSError):
            if self._look() != self._stamps:
                self.reconcile()

    def has_unrecorded(self) -> bool:
        """Whether a file has changed. Recorded blind, the change could undo one that another computer has made."""
        with suppress(OSError):
            sums = {it.name.lower(): _sum(it.read_bytes()) for it in self._look()}
            return sums != {name: it for name, it in self._noted().items() if it is not None}
        return False

    def reconcile(self) -> None:
        """Records the files that have changed, and writes those whose records have. What fails waits for next time."""
        with suppress(OSError, InputError):
            files = {it.name.lower(): it for it in self._look()}
            kept, before = self._kept(), self._noted()
            agreed = dict(before)
            for name in sorted({*files, *kept}):
                with suppress(OSError, InputError):
                    agreed[name] = self._settle(name, files.get(name), kept, before.get(name))
            if {*agreed.items()} - {*before.items()}:
                write(self._folder / _NOTE, json.dumps(agreed).encode(), make_folder=True)
            self._stamps = self._look()

    def _settle(self, name: str, path: Path | None, kept: dict[str, bytes | None], base: int | None) -> int | None:
        """Gives the checksum of what both then have. None stands for a lesson that is not there."""
        here, there = path.read_bytes() if path else None, kept.get(name)
        if name not in kept or (here != there and _sum(there) == base):
            self._keep(name, here)
            return _sum(here)
        if here != there:
            if path is not None and here is not None and _sum(here) != base:  # Both have changed, so both stay.
                copy = write_new((path.with_stem(f"{path.stem}-{it}") for it in count(2)), here, unless_there=True)
                self._keep(copy.name.lower(), here)
            if there is not None:
                write(path or self._folder / name, there, make_folder=True)
            elif path is not None:
                path.unlink()
        return _sum(there)

    def _keep(self, name: str, data: bytes | None) -> None:
        body = None if data is None else base64.b64encode(data).decode()
        with self._store.transaction():
            self._store.append(HOST, "setting", LESSON + name.encode(errors="surrogatepass").hex(), body)

    def _kept(self) -> dict[str, bytes | None]:
        kept = {}
        for key, body in self._store.settings([HOST], LESSON)[HOST].items():
            with suppress(ValueError):
                if _is_lesson(name := bytes.fromhex(key).decode(errors="surrogatepass").lower()):
                    kept[name] = base64.b64decode(body) if isinstance(body, str) else None
        return kept

    def _noted(self) -> dict[str, int | None]:
        with suppress(FileNotFoundError, ValueError):
            if isinstance(noted := json.loads((self._folder / _NOTE).read_bytes()), dict):
                return {name: it for name, it in noted.items() if isinstance(it, int | None)}
        return {}

    def _look(self) -> dict[Path, tuple[int, int]]:
        files = self._folder.iterdir() if self._folder.exists() else ()
        found = ((it, it.stat()) for it in files if _is_lesson(it.name.lower()) and it.is_file())
        return {path: (it.st_mtime_ns, it.st_size) for path, it in found}


def _is_lesson(name: str) -> bool:
    return name.endswith(LESSON_SUFFIXES) and _NAME.fullmatch(name) is not None


def _sum(data: bytes | None) -> int | None:
    return None if data is None else zlib.crc32(data)
