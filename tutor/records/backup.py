"""The progress file and its spare copy: checking them, making each again from both, and renewing the copy."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext, suppress
from itertools import count
from pathlib import Path

from tutor.files import locked, replacing, write_new
from tutor.records import fingerprint, summaries
from tutor.records.checking import State, examine, journal_of, readable_events
from tutor.records.database import (
    COPY_NAME,
    DEAD,
    FILE_NAME,
    READ_ERRORS,
    NewerFormatError,
    connect,
    create,
    insert,
    restore_profiles,
)
from tutor.records.events import Event
from tutor.text import Text, msg

_WELL = (State.SOUND, State.OLD, State.MISSING)
_LOCK = "progress"
_ONLY_IN_THE_COPY = f"""SELECT 1 FROM copy.events WHERE id NOT IN (SELECT id FROM main.log)
    AND (kind = 'deleted' OR learner NOT IN ({DEAD})) AND (kind != 'joined' OR name NOT IN ({DEAD})) LIMIT 1"""


def mend(folder: Path, held: Sequence[Event] = ()) -> Text | None:
    """Leaves a sound progress file with every sound event of the file, of its copy and of ``held``.

    Says what was wrong, if anything was. Raises OSError, `sqlite3.Error`, `InputError` or `NewerFormatError`.
    """
    progress, copy = folder / FILE_NAME, folder / COPY_NAME
    with locked(folder / _LOCK):
        states = _states(folder)
        if _are_well(states) and not held:
            fingerprint.take(folder)
            return None
        is_sound = states[progress] is State.SOUND  # Then it stays in place, as another copy may have it open.
        with nullcontext() if is_sound else replacing(progress) as draft:
            with closing(connect(progress) if is_sound else create(draft)) as db:
                damaged, recovered = _gather(db, states, held)
            kept = [_set_aside(path) for path in damaged]
            if not is_sound:
                journal_of(progress).unlink(missing_ok=True)  # SQLite would apply it to the new file.
        with suppress(OSError, sqlite3.Error):  # The progress is safe, and the next start tries again.
            if set(states.values()) != {State.MISSING}:
                _copy(progress, copy)
            fingerprint.take(folder)
    if progress in damaged:
        text = msg("The progress file was damaged. It has been kept as {file}.", file=str(kept[0]))
        if recovered:
            return msg("{problem} All that was sound in it and in its spare copy is in use.", problem=text)
        return msg("{problem} A new one was started.", problem=text)
    if damaged:
        return msg("The spare copy was damaged. It has been kept as {file}, and made again.", file=str(kept[0]))
    if recovered:
        return msg("Progress was missing from {file}, and has been brought back from a spare copy.", file=str(progress))
    return None


def unmended(folder: Path) -> tuple[sqlite3.Connection, State]:
    """Where nothing can be written: the progress file if it is sound, else all that can be read of it, in memory."""
    if (state := examine(folder / FILE_NAME)) is State.SOUND:
        return connect(folder / FILE_NAME), state
    damaged, _ = _gather(db := create(None), _states(folder), ())
    return db, State.DAMAGED if damaged else state


def glimpsed(folder: Path) -> sqlite3.Connection:
    """What the bytes of a file that another program holds show, in memory."""
    paths = folder / FILE_NAME, folder / COPY_NAME
    _gather(db := create(None), {path: State.DAMAGED if path.exists() else State.MISSING for path in paths}, ())
    return db


def put_away(folder: Path, *, copying: bool) -> None:
    """Checks both files and renews the copy. Anything amiss is left for the next start to mend and to tell."""
    with suppress(OSError, sqlite3.Error, NewerFormatError), locked(folder / _LOCK):
        if not _are_well(_states(folder)):
            fingerprint.drop(folder)
            return
        if copying:
            _copy(folder / FILE_NAME, folder / COPY_NAME)
        fingerprint.take(folder)


def _states(folder: Path) -> dict[Path, State]:
    """The progress file's, and then the copy's."""
    states = {path: examine(path) for path in (folder / FILE_NAME, folder / COPY_NAME)}
    for path, state in states.items():
        # One flipped bit makes a format look newer.
        if (
            state is State.NEWER
            and not fingerprint.is_unwritten(path)
            and states[folder / FILE_NAME] is not State.SOUND
        ):
            raise NewerFormatError
    return states


def _are_well(states: dict[Path, State]) -> bool:
    (progress, state), (copy, spare) = states.items()
    if state is not State.SOUND or spare not in _WELL:
        return False
    if spare is State.MISSING:
        return True
    with closing(connect(progress)) as db:
        db.execute("ATTACH ? AS copy", (str(copy),))
        return db.execute(_ONLY_IN_THE_COPY).fetchone() is None


def _gather(db: sqlite3.Connection, states: dict[Path, State], held: Sequence[Event]) -> tuple[list[Path], bool]:
    """Fills a database. Gives the files that are damaged, and whether it has more than a sound file had."""
    progress, copy = states
    found = {path: readable_events(path, state) for path, state in states.items()}
    damaged = {path for path, state in states.items() if state not in _WELL}
    events = {it[0]: it for proved in (held, found[progress][0], found[copy][0]) for it in proved}
    # Of two files without checksums, the one that is written less often is the likelier to be right.
    doubted = (progress, copy) if copy in damaged else (copy, progress)
    for path in doubted:
        if (unproved := found[path][1]) and _add_unproved(events, unproved):
            damaged |= {path} if damaged else {progress, copy}
    with db:
        added = insert(db, events.values())
        purged = summaries.forget_the_deleted(db)
        restore_profiles(db, are_proved=not any(unproved for _, unproved in found.values()))
        summaries.replay(db, None if added else ())
    if purged:
        db.execute("VACUUM")  # Or a deleted pupil's name would linger in the free pages.
    is_only_old = states[progress] is State.OLD and not damaged and len(events) == len(found[progress][1])
    if is_only_old and not _has_the_same_stars(db, progress):
        damaged.add(progress)
    had = set() if progress in damaged else {it[0] for part in found[progress] for it in part}
    recovered = any(it in events and it not in had for (it,) in db.execute("SELECT id FROM log"))
    return [path for path in states if path in damaged], recovered


def _add_unproved(events: dict[str, Event], unproved: Iterable[Event]) -> bool:
    """Says whether any is at odds with one that is known. One that differs only in its id is that same event."""
    known, at_odds = {it[1:] for it in events.values()}, False
    for event in unproved:
        if event[0] in events or event[1:] in known:
            at_odds |= events.get(event[0], event) != event
        else:
            events[event[0]] = event
    return at_odds


def _has_the_same_stars(db: sqlite3.Connection, old: Path) -> bool:
    """A file with no checksums can still be held to its own summaries."""
    with suppress(*READ_ERRORS), closing(connect(old)) as before:
        queries = (f"SELECT * FROM {table} WHERE learner NOT IN ({DEAD})" for table in ("best", "mistakes"))
        return all(set(db.execute(query)) == set(before.execute(query)) for query in queries)
    return False


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"progress-damaged-{number}.sqlite3") for number in count(1))
    return write_new(names, path.read_bytes(), unless_there=True)


def _copy(progress: Path, copy: Path) -> None:
    with replacing(copy) as draft:
        with closing(connect(progress)) as db, closing(connect(draft)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")
            db.execute("BEGIN")
            db.execute("PRAGMA user_version")  # Gives up on a file that is held, which backup() would not.
            db.backup(new)
        if examine(draft) is not State.SOUND:
            raise sqlite3.DatabaseError("the new copy is not sound")
