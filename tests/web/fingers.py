"""Answers exercises as a finger would, in any browser. A tab has ``frame``, ``tap``, ``press`` and ``touch``."""

import chess

from tests.app.headless import as_intent, solutions
from tutor.course.activity import Put, Tap, Try
from tutor.text import BOLD


def answer(tab, action):
    match action:
        case Try(move):
            origin, target, piece = as_intent(action)
            if not tab.is_held(origin):
                tab.touch(origin)
            tab.touch(target)
            if move.promotion:
                offered = tab.frame["page"]["grips"][origin]["promotions"][target]
                tab.touch(next(square for square, it in offered.items() if it.lower() == piece))
        case Tap(square):
            tab.touch(chess.square_name(square))
        case Put(piece, square):
            tab.tap(f'[data-piece="{piece.symbol()}"]')
            tab.touch(chess.square_name(square))
        case _:
            tab.press(as_intent(action).id)


def first_exercise(tab, lesson):
    for solution in solutions(lesson):
        for action in solution:
            answer(tab, action)
        if solution:
            break
        tab.press("next")
    assert tab.frame["page"]["remark"]["tone"] == "success"


def shows(tab, text):
    return " ".join(text.replace(BOLD, "").split()) in " ".join(tab.text("#app").split())


def play_steps(tab, lesson, count=None):
    """From its first, with every task and every success read off the page."""
    for solution in solutions(lesson)[:count]:
        if (page := tab.frame["page"])["type"] == "Finale":
            tab.press("next")
            page = tab.frame["page"]
        assert shows(tab, page["prompt"]), page["prompt"]
        for action in solution:
            answer(tab, action)
        if solution:
            remark = tab.frame["page"]["remark"]
            assert (remark["tone"], remark["stars"]) == ("success", 3), (lesson, page["prompt"], remark)
            assert remark["title"] in tab.text("#app main [role=status]")
        tab.press("next")


def replay(tab, lesson):
    """To its finale."""
    play_steps(tab, lesson)
    assert (tab.frame["page"]["stars"], shows(tab, tab.frame["page"]["heading"])) == (3, True)
