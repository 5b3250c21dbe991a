"""The open progress file: it is checked before it is trusted, mended when damage shows, and copied on closing."""

import errno
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tutor.failures import cause, unreadable
from tutor.records import fingerprint
from tutor.records.database import (
    COPY_NAME,
    FILE_NAME,
    FORMAT,
    READ_ERRORS,
    NewerFormatError,
    connect,
    create,
    is_damage,
    read_header,
    system_error,
)
from tutor.records.events import Event
from tutor.text import InputError, Listed, Text, Words, msg

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

# Reading or copying a whole class's year on a USB stick would keep a pupil waiting.
_LARGE, _DAY = 8_000_000, 86_400


class Connection:
    """It never raises for a bad file or disk: it says so in `notice`, and goes on unsaved.

    Only `transaction` raises. It may be used from any thread, by one at a time. Whoever is ``hurried`` must call
    `check` soon, since a large file has then been opened unchecked.
    """

    def __init__(self, folder: Path, *, hurried: bool = False) -> None:
        self.path = folder / FILE_NAME
        self.notice: Words | None = None
        """What has yet to be told."""
        self.repair: Text | None = None
        """What was wrong with the files, if anything was."""
        self.trouble: Text | None = None
        """Why it has failed to save, if it has."""
        self._in_memory: Text | None = None
        """Why nothing reaches the disk, if that is so."""
        self._unsaved: list[Job[object]] = []
        self._only_in_memory: list[Job[object]] = []
        self._is_hurried, self._is_checked = hurried, False
        self._has_changed = self._was_managed = self._is_gathering = False
        if not self._open_as_it_is():
            self._open()
        self._file = self._look()

    def check(self, *, thorough: bool = False) -> None:
        """Mends any damage. Unless it is ``thorough``, it does only what a hurried start has left undone."""
        if not (self._is_checked or fingerprint.is_unchanged(self.path.parent)) or (thorough and not self._is_sound()):
            self._reopen(keeping=self._has_changed)
        self._is_checked = True

    def close(self) -> None:
        """Tries once more to save what could not be, and renews the spare copy if anything was saved."""
        if self._only_in_memory:
            self._db.close()
            self._in_memory, self._unsaved, self._is_hurried = None, self._only_in_memory, False
            self._open()
        elif self._has_changed and self._look() != self._file:  # It has been deleted, or mended by another copy.
            self._reopen(keeping=True)
        self._save()
        self._db.close()
        if not self._is_checked:  # The start did not get so far, perhaps for damage. The next is not to be hurried.
            fingerprint.drop(self.path.parent)
        elif self._in_memory is None and self._has_changed:
            from tutor.records.backup import put_away

            # What a teacher has deleted must leave the copy too, however large the file.
            put_away(self.path.parent, copying=self._was_managed or self._is_copy_due)

    def read(self, job: Job[T], otherwise: T) -> T:
        try:
            return self._mending(job)
        except (*READ_ERRORS, OSError) as error:
            self._warn(self._failed(error))
            return otherwise

    def write(self, job: Job[object]) -> None:
        """Runs the job in a transaction. One that fails is tried again later, so running it twice must do no harm."""
        if self._in_memory is not None:
            self._warn(self._in_memory)
            self._only_in_memory.append(job)
        self._unsaved.append(job)
        if not self._is_gathering:
            self._save()

    @contextmanager
    def together(self) -> Iterator[None]:
        """What is written within is saved at its end, so that a slow disk is waited for once."""
        was_gathering, self._is_gathering = self._is_gathering, True
        try:
            yield
        finally:
            self._is_gathering = was_gathering
            if not was_gathering:
                self._save()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or else none of it and `InputError` says why."""
        self.check()
        if self._in_memory is not None:
            raise InputError(self._in_memory)
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.Error as error:
            if is_damage(error):
                self._reopen(keeping=True)
            raise InputError(self._failed(error)) from None
        self._has_changed = self._was_managed = True

    def _save(self) -> None:
        def save(db: sqlite3.Connection) -> None:
            with db:
                db.execute("BEGIN IMMEDIATE")
                for job in self._unsaved:
                    job(db)
            self._unsaved, self._has_changed = [], True
            db.execute("PRAGMA shrink_memory")  # Or the pages of a long session would pile up.

        if self._unsaved:
            self.read(save, None)

    def _mending(self, job: Job[T]) -> T:
        try:
            return job(self._db)
        except READ_ERRORS as error:
            if self._db.in_transaction:  # Its owner hears of the error, and undoes it whole.
                raise InputError(self._failed(error)) from None
            if not is_damage(error) or self._in_memory is not None:
                raise
        self._reopen(keeping=True)
        return job(self._db)

    def _reopen(self, *, keeping: bool = False) -> None:
        """With ``keeping``, what the open file still gives is kept, since the disk may no longer have it."""
        from tutor.records.checking import proved_events

        if self._in_memory is None:
            held = proved_events(self._db) if keeping else []
            self._db.close()
            self._open(held)
            self._file = self._look()

    def _is_sound(self) -> bool:
        from tutor.records.checking import State, examine

        with suppress(OSError, sqlite3.Error):
            return examine(self.path) is State.SOUND and self._look() == self._file
        return False

    def _look(self) -> int | None:
        """Which file has that name now."""
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _open_as_it_is(self) -> bool:
        """Says whether it could: the file must be as it was left, or so large that its check is put off."""
        folder = self.path.parent
        with suppress(OSError, *READ_ERRORS):
            header = read_header(self.path)
            is_put_off = self._is_hurried and self._is_large and fingerprint.is_noted(folder)
            if header.is_whole and header.format == FORMAT and (is_put_off or fingerprint.is_unchanged(folder)):
                with ExitStack() as unless_it_answers:
                    self._db = unless_it_answers.enter_context(closing(connect(self.path)))
                    self._db.execute("PRAGMA user_version")
                    unless_it_answers.pop_all()
                self._is_checked = not is_put_off
                return True
        return False

    def _open(self, held: Sequence[Event] = ()) -> None:
        from tutor.records.backup import mend

        folder, self._is_checked = self.path.parent, True
        try:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                self._tell_of(mend(folder, held))
                self._db = connect(self.path)
            except (OSError, sqlite3.Error, InputError) as error:
                self._make_do(error)
            return
        except NewerFormatError:
            why = msg(
                "{file} comes from a newer version of the tutor, and is left as it is. Until you update, your "
                "progress will not be saved.",
                file=str(self.path),
            )
        except (OSError, sqlite3.Error) as error:
            why = self._failed(error)
        self._db, self._in_memory = create(None), why
        self._warn(why)

    def _make_do(self, error: Exception) -> None:
        """Opens whatever can be read, where the files cannot be checked or mended."""
        from tutor.records.backup import glimpsed, unmended
        from tutor.records.checking import State

        folder, why = self.path.parent, self._failed(error)
        if isinstance(error, sqlite3.Error) and system_error(error, self.path).errno == errno.EBUSY:
            self._db, state = glimpsed(folder) if self._is_hurried else create(None), State.MISSING
        else:
            self._db, state = unmended(folder)
        self._in_memory = None if state is State.SOUND else why
        if state not in (State.SOUND, State.OLD):  # Those can be read in full, so only a write is told.
            self._warn(why)
        elif isinstance(error, OSError) and error.filename == str(copy := folder / COPY_NAME):
            self._tell_of(unreadable(copy, error).text)

    @property
    def _is_large(self) -> bool:
        return self.path.stat().st_size >= _LARGE

    @property
    def _is_copy_due(self) -> bool:
        try:
            return not (self._is_large and 0 <= time.time() - self.path.with_name(COPY_NAME).stat().st_mtime < _DAY)
        except OSError:
            return True

    def _failed(self, error: Exception) -> Text:
        if isinstance(error, InputError):
            return error.text
        if is_damage(error):
            return msg("{file} is damaged. Close the tutor and open it again.", file=str(self.path))
        why = cause(system_error(error, self.path), self.path, is_writing=True)
        return msg("The progress cannot be saved in {folder}. {cause}", folder=str(self.path.parent), cause=why)

    def _warn(self, text: Text) -> None:
        if self.trouble is None:
            self.trouble = text
            self._tell(msg("{problem} You can go on without saving.", problem=text))

    def _tell_of(self, repair: Text | None) -> None:
        if repair is not None and repair != self.repair:
            self.repair = repair
            self._tell(repair)

    def _tell(self, text: Words) -> None:
        self.notice = text if self.notice is None else Listed((self.notice, text))
