"""What the marks on the board must leave in view, and when a mistake's marks go."""

import pygame
import pytest

from tutor.app.boards import Glyph
from tutor.records.preferences import THEMES
from tutor.rules.marks import Shape
from tutor.text import BOLD
from tutor.window.drawing import art
from tutor.window.drawing.theme import Color

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle, lit: g1"
ARROWS = ("attack", "path")


def picture(driver, square):
    return driver.screen.subsurface(driver.painter.geometry.square_rect(square)).copy()


def show(driver, **changes):
    stage = driver.painter.stage
    driver.painter.hand.selected = changes.pop("picked", None)
    stage.shots = (stage.shot._replace(**{"glyphs": (), "move": None, "refused": None} | changes),)
    driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))


def markings(square, other):
    """Every way in which a square can be marked."""
    for shape in Shape:
        yield shape.value, {"glyphs": (Glyph(shape.value, square, other if shape.value in ARROWS else None),)}
    yield "arrow from", {"glyphs": (Glyph("path", other, square),)}
    yield "picked", {"picked": square}
    yield "left", {"move": (square, other)}
    yield "landed", {"move": (other, square)}


def face(driver, square):
    """The pixels of the piece in the middle of its square."""
    side, piece = driver.painter.geometry.side, driver.piece_at(square)
    figure = pygame.Surface((side, side), pygame.SRCALPHA)
    drawing = art.piece(piece, round(side * 0.9))
    figure.blit(drawing, drawing.get_rect(center=(round(side / 2), round(side / 2))))
    middle = [(x, y) for x in range(side // 6, side * 2 // 3) for y in range(side // 4, side * 2 // 3)]
    seen = picture(driver, square)
    return [seen.get_at(it) for it in middle if all(figure.get_at((it[0] + n, it[1] + n)).a == 255 for n in (-1, 0, 1))]


@pytest.mark.parametrize("theme", THEMES)
def test_every_mark_shows_and_leaves_half_of_its_square_in_its_own_colour(exercise, theme):
    driver = exercise("white: Ka1, black: Kh8, say: Look.", theme=theme)
    for square, color in (("e4", Color.LIGHT_SQUARE), ("d4", Color.DARK_SQUARE)):
        for name, marking in markings(square, "f6"):
            show(driver, **marking)
            seen = picture(driver, square)
            own = pygame.mask.from_threshold(seen, pygame.Color(color.in_theme(theme)), (1, 1, 1))
            share = own.count() / seen.get_width() ** 2
            assert 0.45 < share < 1, (name, square)


@pytest.mark.parametrize("piece", ["N", "K", "Q", ""])
def test_no_mark_hides_a_face(exercise, piece):
    driver = exercise(f"white: {piece}d4, say: Look.", size=(1280, 720))
    bare = face(driver, "d4")
    assert len(bare) > 200
    for name, marking in markings("d4", "d7"):
        show(driver, **marking)
        assert name == "gone" or face(driver, "d4") == bare, name  # That one is for a square that has been emptied.


@pytest.mark.parametrize(("turn", "target"), [("b4", "b5"), ("d6", "c6"), ("f4", "f3"), ("d2", "e2")])
def test_a_knights_arrow_hides_neither_the_knight_nor_what_it_jumps(exercise, turn, target):
    others = ("c4", "b4", "d5", "d6", "e4", "f4", "d3", "d2")
    driver = exercise(f"white: Nd4 {' '.join(others)}, say: Look.", size=(1280, 720))
    bare, empty = [face(driver, it) for it in ("d4", *others)], pygame.image.tobytes(picture(driver, target), "RGB")
    show(driver, glyphs=(Glyph("path", target, "d4", turn),))
    assert [face(driver, it) for it in ("d4", *others)] == bare
    assert pygame.image.tobytes(picture(driver, target), "RGB") != empty


@pytest.mark.parametrize("way", ["click", "keys", "typing"])
def test_picking_another_piece_puts_the_refusal_away_and_leaves_the_task_s_own_marks(exercise, way):
    driver = exercise(CASTLE, locale="en")
    before = driver.painter.stage.shot.glyphs
    driver.tap("e1", "g1", "e1")
    assert "The king would cross" in driver.text
    if way == "click":
        driver.tap("e1", "h1")
    elif way == "keys":
        driver.keys(pygame.K_ESCAPE, *[pygame.K_RIGHT] * 4, pygame.K_RETURN)
    else:
        driver.key(pygame.K_ESCAPE)
        driver.type("h1")
    for _ in range(2):  # Nor does it come back with the language.
        shot = driver.painter.stage.shot
        assert (driver.painter.hand.selected, shot.glyphs, shot.refused) == ("h1", before, None)
        assert (driver.painter.page.remark, driver.control("rule")) == (None, None)
        assert [name for name, _ in driver.canvas.figures] == ["guide-calm"]
        driver.press("to-es")
    assert before == (Glyph("lit", "g1"),)
    driver.tap("g2")
    assert driver.painter.page.remark.tone == "refusal"


def test_help_that_came_with_a_second_miss_outlasts_the_refusal(exercise):
    driver = exercise(CASTLE, locale="en")
    driver.tap("h1", "g2", "f3")
    tip = driver.frame.page.remark.help
    driver.tap("e1")
    assert tip
    assert (driver.painter.page.remark.text, driver.painter.page.remark.help) == ("", tip)
    assert tip.replace(BOLD, "") in driver.text
    assert not {it.shape for it in driver.painter.stage.shot.glyphs} & {"cross", "ring", "attack"}


def test_being_told_to_start_with_a_piece_ends_when_one_is_picked_but_a_hint_stays(exercise):
    driver = exercise(CASTLE)
    driver.tap("e5")
    assert driver.painter.page.remark is not None
    driver.tap("h1")
    assert driver.painter.page.remark is None
    driver.press("hint")
    driver.tap("e1")
    assert driver.painter.page.remark.tone == "hint"


@pytest.mark.parametrize("theme", THEMES)
def test_a_lit_square_has_no_gold_and_no_frame(exercise, theme):
    driver = exercise("white: Ka1, say: Look.", theme=theme, size=(1280, 720))
    show(driver, glyphs=(Glyph("lit", "e4"),))
    seen = picture(driver, "e4")
    side, own = seen.get_width(), pygame.Color(Color.LIGHT_SQUARE.in_theme(theme))
    assert not any((it := seen.get_at((x, y))).r - it.b > 40 for x in range(side) for y in range(side))
    # A frame would be a line that runs unbroken along a side.
    assert all(own in [seen.get_at((x, y)) for x in range(side // 4, side * 3 // 4)] for y in range(side))


def test_an_attack_is_drawn_once_and_the_squares_closed_to_a_king_in_check_are_quieter(exercise):
    driver = exercise("white: Qe8, black: Kh8, say: Look.", size=(1280, 720))
    far, near, cross = Glyph("attack", "h8", "e8"), Glyph("attack", "g8", "e8"), Glyph("cross", "g7")

    def red(square, *glyphs):
        show(driver, glyphs=glyphs)
        return pygame.mask.from_threshold(picture(driver, square), pygame.Color("#C8471B"), (40, 40, 40)).count()

    assert red("g8", far, near) == red("g8", far) != red("g8", near)
    assert 0 < red("g7", cross, Glyph("check", "h8")) < red("g7", cross) / 2


def test_a_refusal_that_is_put_away_is_not_said_again_but_a_new_one_is(exercise, heard):
    driver = exercise(CASTLE, locale="en", voice=True)
    driver.tap("e1", "g1")
    driver.key(pygame.K_F5)
    whole = heard[-1][0]
    driver.key(pygame.K_ESCAPE)
    driver.tap("h1")
    driver.key(pygame.K_F5)
    assert "would cross" in whole
    assert heard[-1][0] == driver.frame.page.prompt
    driver.tap("e1", "g1")
    assert "would cross" in heard[-1][0]
