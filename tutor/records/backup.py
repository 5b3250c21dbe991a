"""The last good copy of the progress file."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from tutor.records.database import NewerFormatError, open_database
from tutor.text import Text, msg

COPY_NAME = "progress-copy.sqlite3"
# Copying a whole class's year to a USB stick at each exit would keep a pupil waiting.
_LARGE, _DAY = 8_000_000, 86_400


def is_due(progress: Path) -> bool:
    try:
        age = time.time() - progress.with_name(COPY_NAME).stat().st_mtime
        return progress.stat().st_size < _LARGE or not 0 <= age < _DAY
    except OSError:
        return True


def keep_copy(db: sqlite3.Connection, progress: Path) -> None:
    """The old copy stays unless the new one is whole."""
    with suppress(OSError, sqlite3.Error, NewerFormatError):
        _copy(db, progress.with_name(COPY_NAME))


def replace_damaged(progress: Path) -> Text:
    """Sets the file aside under a new name, brings back the copy if it can, and says what it did."""
    names = (progress.with_name(f"progress-damaged-{number}.sqlite3") for number in count(1))
    aside = str(progress.rename(next(name for name in names if not name.exists())))
    if _restore(progress):
        return msg(
            "The progress file could not be read. It has been kept as {file}, and its last good copy is in use.",
            file=aside,
        )
    return msg(
        "The progress file could not be read. It has been kept as {file}, and a new one was started.", file=aside
    )


def _restore(progress: Path) -> bool:
    """Puts the copy in the place of the progress file, and says whether there was a sound one."""
    copy = progress.with_name(COPY_NAME)
    with suppress(OSError, sqlite3.Error, NewerFormatError):
        if copy.stat().st_size:
            with closing(sqlite3.connect(copy)) as db:
                _copy(db, progress)
            return True
    return False


def _copy(db: sqlite3.Connection, target: Path) -> None:
    draft = target.with_name(f"{target.name}.{os.getpid()}.draft")
    try:
        with closing(sqlite3.connect(draft)) as new:
            db.backup(new)
        open_database(draft, thorough=True).close()
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
