"""``--lessons`` and ``--lesson``, which more than one command takes."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.app.library import Library
from tutor.authoring.course import located, read_course
from tutor.course.outline import OWN
from tutor.text import InputError, msg

if TYPE_CHECKING:
    from argparse import Namespace


def open_library(arguments: "Namespace", data: Path) -> Library:
    others = [] if arguments.lessons is None else [arguments.lessons]
    for other in others:
        if not other.is_dir():
            raise InputError(located(other, None, msg("This is not a folder. Name the folder that holds the lessons.")))
        os.scandir(other).close()  # Raises for a folder that cannot be read.
    return Library(read_course(), data / "lessons", others)


def lesson_id(name: str, library: Library) -> str:
    """A teacher's lesson may go by its file's name, unless a built-in lesson has that id."""
    library.refresh()
    return next((lesson for lesson in (name.lower(), OWN + name.lower()) if lesson in library.course.lessons), name)
