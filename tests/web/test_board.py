"""What the browser's board does by itself: gestures, keys, and fitting a small screen."""

import pytest

from tutor.text import BOLD

pytestmark = pytest.mark.browser

# It keeps the page's messages from the worker, as if Python were in the middle of something slow.
HOLD = """() => {
  const post = Worker.prototype.postMessage, held = [];
  Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)); };
  window.release = () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}"""
IN_VIEW = """(selector) => new Promise(requestAnimationFrame).then(() => {
  const element = document.querySelector(selector), box = element.getBoundingClientRect();
  const ends = [box.top + 2, box.bottom - 2].map((y) => document.elementFromPoint(box.x + box.width / 2, y));
  return box.left >= 0 && box.right <= innerWidth && ends.every((it) => element.contains(it));
})"""
REMARK = ".board-page [role=status]"
SCROLLED = "[...document.querySelectorAll('*')].some((it) => it.scrollTop || it.scrollLeft)"


def square(name):
    return f'[data-square="{name}"]'


def pieces(tab):
    return tab.frame["page"]["shots"][-1]["pieces"]


def picked(tab):
    return [it.get_attribute("data-square") for it in tab.page.locator("[data-square][aria-pressed=true]").all()]


def finger(tab, kind, *points):
    tab.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})


def carry(tab, origin, target):
    """A drag that has not been let go. It starts at a selector, and the piece must be under the finger at its end."""
    (x, y), end = tab.middle(origin), tab.middle(square(target))
    finger(tab, "touchStart", (x, y))
    finger(tab, "touchMove", ((x + end[0]) / 2, (y + end[1]) / 2))
    finger(tab, "touchMove", end)
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    assert tab.page.locator(".board-held .art").is_visible()
    box = tab.page.locator(".board-held").bounding_box()
    assert [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2] == pytest.approx(end, abs=2)


def keys(tab, *names):
    for name in names:
        tab.page.keyboard.press(name)
        tab.settle()


def test_a_finger_drags_without_scrolling_or_waiting_for_python(visit):
    tab = visit("#play=free-board&lang=pt", reduced_motion="no-preference")
    tab.page.evaluate(HOLD)
    carry(tab, square("e2"), "e4")
    finger(tab, "touchEnd")
    carry(tab, square("e7"), "e5")
    finger(tab, "touchEnd")
    assert "e2" in pieces(tab)
    tab.page.evaluate("release()")
    tab.settle()
    assert (pieces(tab)["e4"], pieces(tab)["e5"]) == ("P", "p")

    carry(tab, square("g1"), "f3")
    finger(tab, "touchCancel")
    tab.settle()
    assert "g1" in pieces(tab)

    tab.press("edit")
    carry(tab, '[data-piece="q"]', "d5")
    finger(tab, "touchEnd")
    tab.settle()
    assert pieces(tab)["d5"] == "q"
    assert not tab.page.evaluate(SCROLLED)


def test_a_piece_stays_in_the_hand_through_a_change_of_language_and_is_promoted(visit):
    tab = visit("#play=free-board&lang=pt")
    tab.submit("4k3/P7/8/8/8/8/8/4K2R w K - 0 1")
    tab.touch("a7")
    tab.press("to-es")
    assert (tab.frame["language"], picked(tab)) == ("es", ["a7"])
    tab.touch("a8")
    assert "caballo" in tab.page.get_attribute(square("a5"), "aria-label").lower()
    tab.touch("h4")  # Beside the offers, which calls the move off.
    assert (pieces(tab)["a7"], picked(tab)) == ("P", [])
    tab.touch("a7", "a8", "a5")
    assert pieces(tab)["a8"] == "N"

    for name in ("e8", "e7", "e1", "h1"):  # As a screen reader does it, with no pointer.
        tab.page.dispatch_event(square(name), "click")
        tab.settle()
    assert (pieces(tab)["g1"], pieces(tab)["f1"]) == ("K", "R")


def test_the_keyboard_alone_plays_and_is_told_what_happens(visit):
    tab = visit("#lesson=rook&lang=es", has_touch=False, is_mobile=False, viewport={"width": 1280, "height": 720})
    status, news = tab.page.locator(REMARK).element_handle(), tab.page.locator("#announcements")
    keys(tab, "Tab", "ArrowUp", "ArrowRight", "Enter")
    assert tab.frame["page"]["remark"]["title"] in status.inner_text()
    assert tab.frame["page"]["remark"]["tone"] == "refusal"
    keys(tab, "ArrowLeft", *["ArrowUp"] * 3, "Space")
    assert tab.page.locator(":focus").get_attribute("data-id") == "next"
    tab.page.keyboard.press("Enter")
    news.get_by_text("La torre va en línea recta").wait_for(state="attached")

    tab.page.evaluate("location.hash = '#play=chess'")
    tab.page.wait_for_selector('[data-id="begin"]')
    keys(tab, "Enter", *"e2", "Enter")
    assert picked(tab) == ["e2"]
    keys(tab, *"e4", "Enter")
    assert pieces(tab)["e4"] == "P"
    assert tab.frame["page"]["shots"][-1]["told"][0].replace(BOLD, "") in news.text_content()
    keys(tab, "Escape", "ArrowRight", "Enter")
    assert picked(tab) == ["f2"]
    keys(tab, "Escape")
    assert (picked(tab), tab.frame["name"]) == ([], "board")


def test_the_task_the_board_and_its_feedback_are_in_view_and_the_board_stays_put(visit):
    tab = visit("#play=chess&lang=es")
    tab.press("begin")
    for width, height in ((320, 568), (640, 360)):
        tab.page.set_viewport_size({"width": width, "height": height})
        place = tab.page.locator("[role=grid]").bounding_box()
        assert place["width"] >= 280
        tab.touch("a1", "a5")
        for selector in (".board-prompt", "[role=grid]", REMARK, '[data-id="rule"]'):
            assert tab.page.evaluate(IN_VIEW, selector), (width, selector)
        assert tab.page.locator("[role=grid]").bounding_box() == place
        tab.touch("b1")
        assert not tab.page.inner_text(REMARK)
        tab.submit("zz")
        assert tab.notice
        assert tab.page.evaluate(IN_VIEW, "[role=grid]")
        # Upright, the board lends the notice its room, or the feedback would have to.
        assert (tab.page.locator("[role=grid]").bounding_box() == place) == (width > height)
        tab.press("dismiss")
        assert tab.page.locator("[role=grid]").bounding_box() == place


def test_every_button_of_a_games_menus_and_of_its_end_is_in_view_on_an_upright_phone(visit):
    def hidden():
        tab.page.wait_for_timeout(100)
        ids = tab.page.eval_on_selector_all(".board-page [data-id]", "all => all.map((it) => it.dataset.id)")
        return [it for it in ids if not tab.page.evaluate(IN_VIEW, f'[data-id="{it}"]')]

    tab = visit("#play=chess&lang=es")
    assert hidden() == []
    tab.press("choice-both", "choice-coach-off", "begin", "own")
    tab.touch("f2", "f3", "e7", "e5", "g2", "g4")
    tab.press("more")
    assert hidden() == []
    tab.press(tab.frame["obvious"])
    tab.touch("d8", "h4")
    assert (tab.frame["page"]["grips"], hidden()) == ({}, [])
    tab.press("rule")
    assert tab.page.evaluate(IN_VIEW, ".board-points")
