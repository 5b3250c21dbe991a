"""``tutor new``: writes a starter lesson."""

from pathlib import Path

from tutor.authoring.starter import starter_lesson
from tutor.course.outline import LESSON_SUFFIXES
from tutor.files import write
from tutor.language.language import Language
from tutor.text import UsageError, msg


def new(path: Path, language: Language, *, force: bool) -> int:
    if path.is_dir():
        raise UsageError(msg("{folder} is a folder. Give the name of the lesson file too.", folder=str(path)))
    if path.suffix.lower() not in LESSON_SUFFIXES:
        path = path.with_name(f"{path.name}.yaml")
    write(path, starter_lesson(language).encode(), overwrite=force, make_folder=True)
    text = msg(
        "The lesson is in {file}. Change it in a text editor, and open it with: {command}",
        file=str(path),
        command=command_to_open(path.parent),
    )
    print(language.plain(text))
    return 0


def command_to_open(folder: Path) -> str:
    """Double quotes serve in the shells of every system."""
    return f'tutor --lessons "{folder}"'
