"""The place of Next, which only the obvious action may take."""

from tutor.window.board.layout import onward_place

# The tools under the column, under the board, and under the board in two rows.
LAYOUTS = [((1280, 720), "normal"), ((800, 600), "normal"), ((800, 600), "largest"), ((1024, 768), "large")]


def in_the_place(driver):
    place = onward_place(driver.canvas)
    return [it.id for it in driver.canvas.controls if it.visible.colliderect(place)]
