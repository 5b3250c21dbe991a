"""What only some front ends have. It is handed to the application, which does without where there is none."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from tutor.text import Text, Words


class Folder(NamedTuple):
    title: Words
    path: Path
    files: list[Path]
    """Those of the kind that was asked for, the newest first."""


class Desk(Protocol):
    """Without one, a saved file is handed over as a cue."""

    def folders(self, data: Path, suffixes: Collection[str]) -> list[Folder]:
        """Where a teacher's files are likely to be."""

    def shared_places(self) -> list[Folder]:
        """Where a class may be waiting: sticks, network drives and the program's own folder. It lists no files."""

    def named_file(self, line: str) -> Path | None:
        """The file or folder, if the line is the path of one, as dropping it on a terminal writes it."""

    def open_in_viewer(self, path: Path) -> None: ...


class Speakers(Protocol):
    def problems(self) -> tuple[Text | None, Text | None]:
        """Why there is no sound, and why there is no voice, as far as is known yet."""
