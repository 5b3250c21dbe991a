"""Where text is broken, and what the task's card leaves out."""

import pytest

from tutor.ui.typeset import layout


@pytest.mark.parametrize("width", range(130, 330, 20))
def test_a_move_number_stays_with_its_move(window, width):
    window()
    moves = "9. e4 e5 10. Cf3 Cc6 11. O-O d5 12. exd5 Dxd5 13. Tae1"
    lines = ["".join(run.text for run in line) for line in layout(moves, 24, width).lines]
    assert " ".join(lines) == moves
    assert not any(line.endswith(".") for line in lines)


@pytest.mark.parametrize("say", ["Jogas com as pretas. Faz o roque.", "Faz o roque."])
def test_the_side_to_play_is_shown_once(exercise, say):
    driver = exercise(f"white: Ke1, black: Ke8 Rh8, turn: black, goal: castle, say: {say}")
    assert driver.text.count("Jogas com as pretas") == 1
