"""A teacher's lessons are there from the first frame, and nothing waits for them to be read."""

import json
from contextlib import closing

import pytest

from tests.app.headless import Headless, course
from tests.app.walk import school
from tests.support import lesson_text
from tutor.app.intents import Press
from tutor.app.library import Library
from tutor.authoring import lessons
from tutor.records.pupils import choose_lessons
from tutor.records.store import Store

STEPS = "say: Look. | part: One", "white: Ra1 | goal: stars | stars: a5 | part: Two"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lessons").mkdir()
    for name in ("mine", "other"):
        (tmp_path / f"lessons/{name}.yaml").write_text(f"# {name}\n{lesson_text(*STEPS)}", encoding="utf-8")
    return tmp_path


@pytest.fixture
def parsed(monkeypatch):
    names, read = [], lessons.reading
    monkeypatch.setattr(lessons, "reading", lambda path, data: names.append(path.stem) or read(path, data))
    return names


def library(folder):
    (it := Library(course(), folder / "lessons")).refresh()
    return it


@pytest.mark.parametrize("was_read", [False, True])
def test_todays_own_lesson_is_on_the_first_frame_with_no_file_parsed(folder, parsed, was_read):
    with closing(Store(folder)) as store:
        choose_lessons(store, ["own/other"])
    if was_read:
        library(folder)
    parsed.clear()
    with closing(Headless(folder)) as app:
        assert (app.page.today.lead, parsed) == ("Your lesson for today", [])
        assert app.page.today.line == lessons.load_lesson(folder / "lessons/other.yaml").title.words
        app.send("continue")
        assert app.page.prompt == "Look."


def test_each_idle_moment_reads_one_new_file_and_a_later_start_none(folder, parsed):
    with closing(Headless(folder)) as app:
        assert (app.app.idle() is not None, parsed) == (True, ["mine"])
        assert (app.app.idle() is not None, app.app.idle(), parsed) == (True, None, ["mine", "other"])
        first = app.session.library.course
    (folder / "lessons/mine.yaml").touch()
    assert (library(folder).course, len(parsed)) == (first, 2)
    (folder / "lessons/mine.yaml").write_text(lesson_text("id: new | say: New."), encoding="utf-8")
    assert library(folder).course.lessons["own/mine"].steps == ("new",)


def test_a_long_file_is_read_a_few_steps_at_a_time_or_whole_when_it_is_opened(folder, monkeypatch):
    (folder / "lessons/mine.yaml").write_text(
        lesson_text(*(f"id: s{n} | say: A." for n in range(40))), encoding="utf-8"
    )
    (folder / "lessons/other.yaml").unlink()
    steps, read = [], lessons.read_step
    monkeypatch.setattr(lessons, "read_step", lambda *args, **more: steps.append(1) or read(*args, **more))
    with closing(Headless(folder)) as app:
        app.app.idle()
        assert 0 < len(steps) <= 4
        assert len(app.app.handle(Press("lesson-own/mine")).header.pips.done) == 40


def test_a_teacher_who_comes_straight_from_the_list_of_names_finds_them(folder):
    school(folder / "school")
    (folder / "lessons").rename(folder / "school/data/lessons")
    with closing(Headless(folder / "school/data")) as app:
        assert app.frame.name == "who"
        assert len(app.teach().session.library.course.lessons["own/mine"].steps) == 2


@pytest.mark.parametrize(
    "spoil", [lambda _: "{", lambda _: "[1]", lambda it: json.dumps({key: ["T", [3]] for key in it})]
)
def test_damaged_outlines_are_read_again(folder, parsed, spoil):
    first, kept = library(folder).course, folder / "lessons/.outlines.json"
    kept.write_text(spoil(json.loads(kept.read_text(encoding="utf-8"))), encoding="utf-8")
    assert (library(folder).course, library(folder).course, len(parsed)) == (first, first, 4)


def test_every_start_reports_a_faulty_file_and_none_a_lesson_with_no_steps_yet(folder):
    (folder / "lessons/bad.yaml").write_text("title: T\nlanguage: en\nsteps: soon", encoding="utf-8")
    (folder / "lessons/new.yaml").write_text("title: T\nlanguage: en\nsteps: []", encoding="utf-8")
    for it in (library(folder), library(folder)):
        assert ["bad.yaml" in repr(fault) for fault in it.take_faults()] == [True]
        assert [own.id for own in it.own if own.id not in it.course.lessons] == ["own/new"]
