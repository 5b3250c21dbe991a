"""Where text is broken, and what the task's card leaves out."""

import pytest

from tutor.window.drawing.typeset import layout


@pytest.mark.parametrize("width", range(130, 330, 20))
def test_a_move_number_stays_with_its_move(window, width):
    window()
    moves = "9. e4 e5 10. Cf3 Cc6 11. O-O d5 12. exd5 Dxd5 13. Tae1"
    lines = ["".join(run.text for run in line) for line in layout(moves, 24, width).lines]
    assert " ".join(lines) == moves
    assert not any(line.endswith(".") for line in lines)


@pytest.mark.parametrize("slash", ["/", "\\"])
@pytest.mark.parametrize("width", range(200, 400, 23))
def test_a_long_path_breaks_between_its_names(window, width, slash):
    window()
    path = slash.join(["home", "professora", "Documentos", "xadrez", "lessons", "torre.yaml:4:"])
    block = layout(path, 24, width)
    lines = [line[0].text for line in block.lines]
    assert ("".join(lines), block.width <= width) == (path, True)
    assert len(lines) > 1 and all(line.endswith(slash) for line in lines[:-1])


def test_a_name_longer_than_the_line_breaks_anywhere(window):
    window()
    path = "home/" + "torre" * 20 + "/a.yaml"
    block = layout(path, 24, 200)
    assert ("".join(line[0].text for line in block.lines), block.width <= 200) == (path, True)


@pytest.mark.parametrize(
    "say", ["Jogas com as pretas. Faz o roque.", "Agora jogas com as pretas e rocas.", "Faz o roque."]
)
def test_the_side_to_play_is_shown_once(exercise, say):
    driver = exercise(f"white: Ke1, black: Ke8 Rh8, turn: black, goal: castle, say: {say}")
    assert driver.text.lower().count("jogas com as pretas") == 1
