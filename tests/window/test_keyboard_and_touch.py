"""The tutor with no mouse."""

import random

import chess
import pygame
import pytest

from tests.app.headless import course, solutions
from tests.support import EXHAUSTIVE
from tutor.course.activity import Choose, Command, Put, Tap, Tone, Try
from tutor.languages import LOCALES
from tutor.rules.letters import localize


def focus(driver, name):
    for _ in driver.canvas.controls * 2:
        if driver.canvas.attention.focused == name:
            return
        driver.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {name}")


def use(driver, name):
    focus(driver, name)
    driver.key(pygame.K_SPACE)


def walk_to(driver, square):
    focus(driver, "board")
    cursor, sign = chess.parse_square(driver.painter.cursor), 1 if driver.view.facing == chess.WHITE else -1
    right = sign * (chess.square_file(square) - chess.square_file(cursor))
    up = sign * (chess.square_rank(square) - chess.square_rank(cursor))
    keys = [pygame.K_RIGHT] * right + [pygame.K_LEFT] * -right + [pygame.K_UP] * up + [pygame.K_DOWN] * -up
    driver.keys(*keys, pygame.K_RETURN)


def by_cursor(driver, answer):
    match answer:
        case Try(move):
            if driver.painter.hand.selected != chess.square_name(move.from_square):
                walk_to(driver, move.from_square)
            walk_to(driver, move.to_square)
            for square, piece in driver.painter.hand.offered.items():
                if piece.lower() == move.uci()[4:]:
                    walk_to(driver, chess.parse_square(square))
        case Tap(square):
            walk_to(driver, square)
        case Put(piece, square):
            use(driver, f"tray-{piece.symbol()}")
            walk_to(driver, square)
        case Choose(choice):
            use(driver, f"choice-{choice}")
        case Command():
            use(driver, answer.value)


def by_typing(driver, answer):
    match answer:
        case Try(move):
            driver.type(move.uci())
        case Tap(square):
            driver.type(chess.square_name(square))
        case Put(piece, square):
            driver.type(localize(piece.symbol().upper(), driver.session.language.letters) + chess.square_name(square))
        case Choose(choice):
            driver.type(str(1 + [it.id for it in driver.view.choices].index(choice)))
        case Command():
            driver.type(answer.value)


@pytest.mark.usefixtures("unseen")
@pytest.mark.parametrize("turn", range(len(LOCALES) if EXHAUSTIVE else 1))
@pytest.mark.parametrize(("number", "lesson"), list(enumerate(course().lessons)))
def test_the_whole_course_by_keyboard_at_the_largest_text(window, number, lesson, turn):
    driver = window(LOCALES[(number + turn) % 3], text="largest", theme=("light", "dark", "contrast")[number // 3 % 3])
    driver.turn_to(lesson)
    use(driver, f"lesson-{lesson}")
    for index, solution in enumerate(solutions(lesson)):
        if driver.view.summary is not None:  # The end of a part.
            driver.key(pygame.K_RETURN)
        assert driver.view.progress.first + driver.view.progress.step == index
        for answer in solution:
            (by_typing if index % 3 else by_cursor)(driver, answer)
        assert not solution or driver.view.feedback.tone is Tone.SUCCESS
        driver.key(pygame.K_RETURN)
    assert driver.view.summary.stars == 3
    driver.key(pygame.K_ESCAPE)
    assert driver.frame.name == "home"


def test_a_practice_round_by_keyboard(window):
    driver = window("es")
    use(driver, "tab-practice")
    use(driver, "practice-knight")
    while driver.view.summary is None:
        for answer in driver.puzzle.solution():
            by_cursor(driver, answer)
        driver.key(pygame.K_RETURN)
    assert driver.view.summary.stars == 3


def test_a_game_by_keyboard(window, monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 3)
    driver, chance = window(), random.Random(3)
    driver.learner.know("notation", is_known=True)  # Until then a game shows no moves.
    for name in ("tab-play", "game-chess", "choice-level-3", "choice-coach-off", "begin"):
        use(driver, name)
    while driver.view.legal:
        by_cursor(driver, Try(chance.choice(driver.view.legal)))
        driver.wait(1)
    assert driver.view.score.moves[-1].endswith("#")


def test_the_keys_for_hint_undo_language_position_and_the_list_of_keys(exercise):
    driver = exercise("white: Ra1, goal: stars, stars: a5 e5", locale="en")
    driver.key(pygame.K_F2)
    assert driver.view.feedback.tone is Tone.HINT
    driver.type("Ra5")
    driver.key(pygame.K_F3)
    assert "Rook on a5. A star on e5." in driver.text
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (driver.piece_at("a1"), driver.window.notice) == ("R", "")
    driver.type("xyz")
    assert "“xyz” is not a move." in driver.text
    driver.key(pygame.K_F1)
    assert all(key in driver.text for key in ("F2", "F3", "F4", "F5", "F6", "F11", "Ctrl+Z", "Escape", "Tab"))
    driver.key(pygame.K_F4)
    assert driver.session.language.code == "pt"


def test_arrows_go_to_the_neighbouring_card_and_the_focus_shows(window):
    driver = window(size=(1280, 720))
    driver.press("tab-rules")
    cards = [it for it in driver.canvas.controls if it.id.startswith("rule-")]
    focus(driver, cards[0].id)
    driver.keys(pygame.K_RIGHT, pygame.K_DOWN)
    below = next(it for it in cards[2:] if it.rect.x == cards[1].rect.x)
    assert driver.canvas.attention.focused == below.id
    x, y = driver.control(below.id).rect.midleft
    assert driver.screen.get_at((x - 4, y)) == pygame.Color("#1D5B9E")


def finger(kind, point, number=1):
    return pygame.event.Event(kind, touch_id=1, finger_id=number, x=point[0] / 800, y=point[1] / 600, dx=0, dy=0)


@pytest.mark.parametrize("lesson", ["promotion", "setup"])
def test_a_lesson_by_touch_alone(window, lesson):
    driver = window()

    def stroke(start, end):
        # SDL follows each touch with a mouse event, which must not count twice.
        echo = pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=True)
        palm = finger(pygame.FINGERDOWN, (790, 590), 2)
        driver.send(
            finger(pygame.FINGERDOWN, start), echo, palm, finger(pygame.FINGERMOTION, end), finger(pygame.FINGERUP, end)
        )

    driver.drag, driver.click = stroke, lambda point: stroke(point, (point[0] + 4, point[1] - 5))
    driver.turn_to(lesson)
    driver.click(driver.control(f"lesson-{lesson}").rect.center)
    for index, solution in enumerate(solutions(lesson)):
        if driver.view.summary is not None:  # The end of a part.
            driver.press("next")
        for answer in solution:
            driver.answer(answer, dragging=index % 2)
        driver.press("next")
    assert (driver.view.summary.stars, driver.canvas.attention.hovered) == (3, None)


def test_a_finger_scrolls_the_cards_without_opening_one(window):
    driver = window()
    driver.press("tab-rules")
    last = [it.id for it in driver.canvas.controls if it.id.startswith("rule-")][-1]
    assert not driver.control(last).visible
    for _ in range(8):
        start, end = (100, 500), (100, 200)
        driver.send(finger(pygame.FINGERDOWN, start), finger(pygame.FINGERMOTION, end), finger(pygame.FINGERUP, end))
    assert (driver.frame.name, driver.control(last).visible) == ("home", driver.control(last).rect)
