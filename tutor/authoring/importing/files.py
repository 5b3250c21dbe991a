"""One import, from telling what kind of file it is to saving the lessons."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from itertools import count as numbers
from pathlib import Path
from typing import NamedTuple

from tutor.authoring.checker import check_lesson
from tutor.authoring.course import located
from tutor.authoring.faults import TOO_MANY_FAULTS, LineError, blamed_on
from tutor.authoring.importing.games import detect_letters, read_game, study_name
from tutor.authoring.importing.items import Item, refused
from tutor.authoring.importing.notes import readable
from tutor.authoring.importing.positions import is_position, read_positions
from tutor.authoring.importing.puzzles import Filter, find_layout, read_puzzles
from tutor.authoring.lessons import read_lesson
from tutor.authoring.nodes import MAX_BYTES, encoding_of, opened, read_text, tidied
from tutor.authoring.writer import lesson_text
from tutor.course.lesson import Step
from tutor.course.outline import LESSON_SUFFIXES
from tutor.files import TakenError, write
from tutor.headway import counted
from tutor.language.language import Language
from tutor.rules.letters import LETTERS
from tutor.rules.pgn import WrittenGame, read_games
from tutor.text import Prose, Text, UsageError, msg

PUZZLES = 50
MOST_GAMES = 200
"""How many are taken when no count is given."""
STEPS_PER_LESSON = 50
MOST_SKIPPED = 500

_HEAD = 16_000
_PACKED = (b"\x28\xb5\x2f\xfd", b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"7z\xbc\xaf", b"Rar!")
_TAG = re.compile(r'^[ \t]*\[\w+[ \t]*["“]', re.MULTILINE)
_FIRST_MOVE = re.compile(r".?[a-h][1-8]", re.IGNORECASE)
_UNKNOWN = msg("This is not a PGN, a list of FEN, EPD or FNS positions, or the Lichess puzzle CSV.")
_EVERY_PUZZLE = Filter()


class ImportReport(NamedTuple):
    written: tuple[Path, ...]
    """Empty if nothing could be imported, and then ``skipped`` says why."""
    steps: int
    skipped: tuple[Text, ...]
    """What was left out, each with its place and its reason."""
    faults: int
    """How many of those are faults of the file, and not variations or what is past the default count."""


def import_file(
    path: Path,
    folder: Path,
    language: str,
    *,
    letters: str | None = None,
    exercises: bool | None = None,
    wanted: Filter = _EVERY_PUZZLE,
    count: int | None = None,
    force: bool = False,
    unique: bool = False,
) -> ImportReport:
    """Writes lessons in ``language``, named after the file, with every step proved.

    ``letters`` is the language of the file's piece letters. ``exercises`` makes every game an exercise, or none.
    A name that is taken is an error, unless ``force`` replaces the file or ``unique`` finds another name.
    Raises `InputError`, also for a file of no known kind. It may search for seconds: keep it off a window's frame.
    """
    speaker = Language(language)
    with blamed_on(path), tempfile.TemporaryDirectory() as spare:
        layout = find_layout(_head(path))
        most = count or (MOST_GAMES if layout is None else PUZZLES)
        if layout is not None:
            title, items = "", read_puzzles(path, layout, wanted)
        else:
            title, items = _games(path, speaker, letters, exercises, most)
            if wanted != _EVERY_PUZZLE:
                text = msg("Only the Lichess puzzle CSV has themes, ratings and pieces.")
                raise UsageError(located(path, None, text))
        batch = _Batch(path, speaker, Path(spare))
        has_more = batch.take(items, most)
        if not batch.parts and not batch.skipped:
            raise LineError(None, msg("No puzzle in this file is of the kind that you asked for."))
        written = _free_names(folder, path.stem, len(batch.parts), force=force, unique=unique)
        title = title or readable(re.sub(r"[_*]", " ", path.stem)) or "?"
        for number, (part, target) in enumerate(zip(batch.parts, written, strict=True), 1):
            [heading] = lesson_text(Prose(title if len(written) == 1 else f"{title} ({number})"), (), speaker)
            write(target, heading.encode() + part.read_bytes(), overwrite=force, make_folder=True)
    more = msg("Only the first {most} were taken. For more, use tutor import with --count.", most=most)
    rest = [located(path, None, more)] if has_more and not count else []
    return ImportReport(written, batch.steps, (*rest, *batch.skipped, *batch.remarks), len(batch.skipped))


def _head(path: Path) -> list[str]:
    with opened(path) as file:
        file.seek(0)  # This refuses a pipe, which could not be read again.
        data = file.read(_HEAD)
    if data.startswith(_PACKED):
        raise LineError(None, msg("This file is compressed. Unpack it, or save it as plain text, and import that."))
    text = data.decode(encoding_of(data), errors="replace")
    if "\0" in text:
        raise LineError(None, _UNKNOWN)
    return tidied(text.replace("\ufffd", " ")).split("\n")


def _games(
    path: Path, language: Language, letters: str | None, exercises: bool | None, most: int
) -> tuple[str, Iterator[Item]]:
    """The study's name, and its chapters."""
    text = read_text(path)
    listed = not _TAG.search(text) and any(map(is_position, text[:_HEAD].split("\n")))
    entries: list[WrittenGame | Item] = []
    for entry in counted(read_positions(text) if listed else read_games(text), msg("Reading the file…")):
        entries.append(entry)
        if len(entries) > most + MOST_SKIPPED:
            break
    games = [entry for entry in entries if isinstance(entry, WrittenGame)]
    if not (listed or _TAG.search(text) or any(map(_starts_with_a_move, games))):
        raise LineError(None, _UNKNOWN)
    alphabet, study = LETTERS[letters] if letters else detect_letters(path, games), study_name(games)
    return study, (
        read_game(entry, alphabet, language, study, exercises) if isinstance(entry, WrittenGame) else entry
        for entry in counted(entries or [refused(1, _UNKNOWN)], msg("Importing…"))
    )


def _starts_with_a_move(game: WrittenGame) -> bool:
    return bool(game.main.moves and _FIRST_MOVE.match(game.main.moves[0].word))


class _Batch:
    """Proved steps, kept on disk in parts the size of a lesson until all their names are known to be free."""

    def __init__(self, source: Path, language: Language, folder: Path) -> None:
        self._source, self._language, self._folder = source, language, folder
        self.parts: list[Path] = []
        self.skipped: list[Text] = []
        self.remarks: list[Text] = []
        self.steps = 0
        self._ids: list[str] = []
        self._size = 0

    def take(self, items: Iterable[Item], most: int) -> bool:
        """Whether there were more than ``most``."""
        taken = 0
        for item in items:
            if taken == most:
                return True
            for line, why in item.left_out:
                self._skip(line, why)
            if item.remark is not None:
                self.remarks.append(located(self._source, item.line, item.remark))
            texts = [(step.id, text) for step in item.steps if (text := self._proved(step, item.line))]
            # A chapter stays in one lesson.
            if texts and len(self._ids) + len(texts) > STEPS_PER_LESSON:
                self._ids = []
            for name, text in texts:
                self._add(name, text)
            if texts:
                taken += 1
            if len(self.skipped) >= MOST_SKIPPED:
                self._skip(item.line, TOO_MANY_FAULTS)
                break
        return False

    def _skip(self, line: int, why: Text) -> None:
        self.skipped.append(located(self._source, line, why))

    def _proved(self, step: Step, line: int) -> bytes | None:
        """The step's text, if that passes the same reading and proof as in ``tutor check``."""
        if step.id and step.id in self._ids:
            self._skip(line, msg("The puzzle {id} is here a second time, so it is left out.", id=step.id))
            return None
        heading, text = (part.encode() for part in lesson_text(Prose("-"), [step], self._language))
        _, faults = check_lesson(read_lesson(self._source, heading + text))
        if faults:
            self._skip(line, msg("A step from here is left out. {why}", why=faults[0].problem))
            return None
        return text

    def _add(self, name: str, text: bytes) -> None:
        if not self._ids or self._size + len(text) > MAX_BYTES // 4:
            self.parts.append(self._folder / str(len(self.parts)))
            self._ids, self._size = [], 0
        with self.parts[-1].open("ab") as file:
            file.write(text)
        self._ids.append(name)
        self._size += len(text)
        self.steps += 1


def _free_names(folder: Path, stem: str, parts: int, *, force: bool, unique: bool) -> tuple[Path, ...]:
    """A lesson's id is its stem, so ``Mates.yml`` takes the name of ``mates.yaml`` too."""
    try:
        taken = {file.stem.lower(): file for file in folder.iterdir() if file.suffix.lower() in LESSON_SUFFIXES}
    except OSError:
        taken = {}
    # In a folder of lessons, a hidden file and course.yaml are passed over.
    stem = stem.lstrip(".") or "_"
    if stem.lower() == "course":
        stem += "-1"
    for copy in numbers(1):
        base = stem if copy == 1 else f"{stem}-{copy}"
        stems = [base] if parts == 1 else [f"{base}-{part + 1:0{max(2, len(str(parts)))}}" for part in range(parts)]
        clash = next((taken[name.lower()] for name in stems if name.lower() in taken), None)
        if clash is None or (force and not unique):
            break
        if not unique:
            raise TakenError(clash)
    return tuple(taken.get(name.lower(), folder / f"{name}.yaml") for name in stems)
