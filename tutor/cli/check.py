"""``tutor check``: proves lesson files."""

import sys
from collections.abc import Iterator
from pathlib import Path

from tutor.authoring.checker import as_json, check_lesson, doubts
from tutor.authoring.course import COURSE, lesson_path, located, read_course
from tutor.authoring.lessons import read_lesson
from tutor.course.outline import LESSON_SUFFIXES
from tutor.headway import counted, make_way
from tutor.language.language import Language
from tutor.text import InputError, msg


def check(paths: list[Path], language: Language, *, in_json: bool) -> int:
    files = [file for path in paths for file in _lesson_files(path)] or list(map(lesson_path, read_course().lessons))
    steps = exercises = faults = 0
    for file in counted(files, msg("Checking the lessons…")):
        proofs, found = check_lesson(lesson := read_lesson(file))
        found = sorted((*found, *lesson.long_parts), key=lambda fault: fault.line or 0)
        steps += len(proofs)
        exercises += sum(proof.goal is not None for proof in proofs)
        faults += len(found)
        outline = lesson.lesson.outline()
        warnings = [] if found else list(doubts(lesson))
        make_way()
        for proof in proofs if in_json else ():
            index = outline.steps.index(proof.step)
            part = outline.part_at(index) + 1 if outline.openings else None
            print(as_json(proof, lesson.lesson.steps[index], language, part))
        for fault in found:
            print(language.plain(fault.text), file=sys.stderr)
        for words in warnings:
            print(language.plain(*words), file=sys.stderr)
    summary = msg(
        "Lessons: {lessons}. Steps proved: {steps}, of which exercises: {exercises}. Faults: {faults}.",
        lessons=len(files),
        steps=steps,
        exercises=exercises,
        faults=faults,
    )
    print(language.plain(summary), file=sys.stderr if in_json or faults else sys.stdout)
    return 1 if faults else 0


def _lesson_files(path: Path) -> Iterator[Path]:
    if path.resolve() == COURSE.resolve():  # A shell's lessons/*.yaml takes in the list of lessons too.
        return
    if not path.is_dir():
        yield path
        return
    files = sorted(it for it in path.iterdir() if it.suffix.lower() in LESSON_SUFFIXES and it.name[0] not in ".~")
    lessons = [file for file in files if file.name != "course.yaml"]
    if not lessons:
        raise InputError(located(path, None, msg("This folder has no lesson. A lesson's name ends in .yaml or .yml.")))
    yield from lessons
