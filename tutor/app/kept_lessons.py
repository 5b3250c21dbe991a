"""A browser's folders last no longer than its tab, so a teacher's lessons are kept among the settings of the host."""

import base64
from pathlib import Path

from tutor.app.outlines import OUTLINES
from tutor.course.outline import LESSON_SUFFIXES
from tutor.files import write
from tutor.records.events import HOST
from tutor.records.store import Store

_PREFIX, _KEPT = "lesson/", (*LESSON_SUFFIXES, OUTLINES)


class KeptLessons:
    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self._stamps: dict[Path, tuple[int, int]] = {}
        self.lay_out()

    def lay_out(self) -> None:
        """Makes the folder as the records have it."""
        for name, body in self._store.settings([HOST], _PREFIX)[HOST].items():
            path = self._folder / bytes.fromhex(name).decode()
            data = base64.b64decode(body) if isinstance(body, str) else None
            if data is None:
                path.unlink(missing_ok=True)
            elif not path.exists() or path.read_bytes() != data:
                write(path, data)
        self._stamps = self._look()

    def gather(self) -> None:
        """Records what has changed in the folder."""
        stamps = self._look()
        for path in {path for path, _ in stamps.items() ^ self._stamps.items()}:
            body = base64.b64encode(path.read_bytes()).decode() if path in stamps else None
            self._store.set(HOST, _PREFIX + path.name.encode().hex(), body)
        self._stamps = stamps

    def _look(self) -> dict[Path, tuple[int, int]]:
        files = ((it, it.stat()) for it in self._folder.iterdir() if it.name.lower().endswith(_KEPT))
        return {path: (found.st_mtime_ns, found.st_size) for path, found in files}
