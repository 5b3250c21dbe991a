"""Parts in a lesson file, and what `tutor check` holds of them."""

import json

import pytest

from tutor.authoring.lessons import load_lesson


def lesson(tmp_path, *parts, key="part"):
    """Each part is its name, or None, and its number of steps."""
    lines = ["title: T", "language: en", "steps:"]
    for name, count in parts:
        for number in range(count):
            lines += [f"  - say: Step {len(lines)}.", *([f"    {key}: {name}"] if name and not number else [])]
    (path := tmp_path / "mine.yaml").write_text("\n".join(lines), "utf-8")
    return path


@pytest.mark.parametrize(
    ("parts", "numbers"),
    [
        ([(None, 9)], [None] * 9),
        ([("One", 7), ("Two", 1)], [1] * 7 + [2]),
        ([(None, 2), ("Two", 2)], [1, 1, 2, 2]),
        ([(1, 1), ("yes", 1), (1, 1)], [1, 2, 3]),
    ],
)
@pytest.mark.parametrize("key", ["part", "Parte"])
def test_each_step_has_the_number_of_its_part(tutor, tmp_path, parts, numbers, key):
    status, out, _ = tutor("check", str(lesson(tmp_path, *parts, key=key)), "--json")
    assert (status, [json.loads(line)["part"] for line in out.splitlines()]) == (0, numbers)


@pytest.mark.parametrize(("parts", "line"), [([("One", 1), ("Two", 8)], 6), ([(None, 8), ("Two", 1)], 4)])
def test_a_long_part_is_a_fault_with_its_place_but_can_be_played(tutor, tmp_path, parts, line):
    status, _, err = tutor("check", str(path := lesson(tmp_path, *parts)), "--lang", "es")
    assert status == 1
    assert f"mine.yaml:{line}: La parte que empieza aquí tiene 8 pasos, y el máximo es 7." in err
    assert len(load_lesson(path).steps) == 9


@pytest.mark.parametrize("name", ["[a, b]", "{a: b}", '""'])
def test_a_part_needs_a_name(tutor, tmp_path, name):
    status, _, err = tutor("check", str(lesson(tmp_path, (name, 2))), "--lang", "en")
    assert (status, "mine.yaml:5: " in err) == (1, True)
