import pytest
import yaml

from tutor.authoring.course import COURSE, lesson_path, read_course
from tutor.authoring.lessons import load_lesson


def test_the_units_are_those_that_a_yaml_parser_reads():
    units = yaml.safe_load(COURSE.read_text(encoding="utf-8"))["units"]
    read = [(unit.title.words, [lesson.id for lesson in unit.lessons]) for unit in read_course().units]
    assert read == [(unit["title"], unit["lessons"].split()) for unit in units]


@pytest.mark.parametrize("outline", read_course().lessons.values(), ids=lambda outline: outline.id)
def test_the_outline_agrees_with_the_lesson(outline):
    lesson = load_lesson(lesson_path(outline.id))
    assert outline.title == lesson.title
    assert outline.steps == tuple(step.id for step in lesson.steps)
    assert outline.exercises == tuple(step.id for step in lesson.steps if step.goal is not None)


def test_each_lesson_has_a_picture_of_its_own():
    pictures = [outline.picture for outline in read_course().lessons.values()]
    assert all(pictures)
    assert len(set(pictures)) == len(pictures)
