"""A seeded monkey at the site, on a phone. For a long run: ``python -m tests.web.monkey GESTURES [SEED]``.

The seed settles only its own choices: it seldom waits for the page, so no two runs are quite the same.
"""

import os
import random
import sys
import tempfile
from collections import Counter, deque
from contextlib import closing
from itertools import cycle
from pathlib import Path

from tests.app.monkey.supplies import GAMES, LINES, LISTS, MOVES, NAMES, any_text, stock
from tests.gate import gate_answer
from tests.web.browsers import PHONE, Server, Tab, built_site, chromium_options

# An apology quotes the error. It is caught as it leaves the worker, since the next tap may wipe it.
APOLOGIES = r"""{
  let reply;
  Object.defineProperty(window, "reply", {
    get: () => reply,
    set(it) {
      reply = it;
      const apology = it.match(/"text":"[^"]*[a-z](Error|Exception|Iteration)\([^}]*/);
      if (apology) console.error(apology[0]);
    },
  });
}"""
# The middle of one of those that match, in view or not, and whatever lies over it.
_PLACE = """([selector, luck]) => {
  const all = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
  const element = all[Math.floor(luck * all.length)];
  element?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
_UNFILLED = r"document.body.innerText.match(/\bundefined\b|\bNaN\b|\[object \w+\]/)?.[0]"
_KEYS = (
    *("Tab", "Shift+Tab", "Enter", "Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown") * 3,
    *("Escape", "Backspace", "PageDown", "PageUp", "Home", "End", "F1", "F2", "F3", "F4", "F6", "Control+z", *"e41"),
)
_BUTTONS = ("main button:enabled:not([data-square]), dialog button",) * 6 + ("button:enabled:not([data-id=back])",)
_TEACHER = "settings teachers !"
_WAYS_IN = (
    *("tab-lessons continue", "tab-play opponent-", "tab-play free-board", "tab-practice practice-", _TEACHER),
    *("tab-rules rule-", f"{_TEACHER} merge choose-file", "tab-play game-", "tab-lessons rank- lesson-", "settings"),
    *("tab-practice exam", f"{_TEACHER} projector lesson- slide-", "trophies", f"{_TEACHER} own choose-file", ""),
    *(f"{_TEACHER} list choose-file", "tab-play free-board edit", "tab-lessons rank- lesson-", f"{_TEACHER} grid"),
)
_STRETCH = 30


class Monkey:
    def __init__(self, tab, files, seed):
        self._tab, self._page, self._chance, self._frame = tab, tab.page, random.Random(seed), tab.frame
        self.seen, self.done, self._last = Counter(), Counter(), deque(maxlen=15)
        self._page.on("filechooser", lambda it: it.set_files(self._chance.choice(sorted(files.iterdir()))))

    def run(self, gestures):
        """A reload takes seconds, so it comes seldom, but early."""
        weights = {self._tap: 36, self._move: 20, self._drag: 12, self._key: 20, self._write: 6, self._paste: 2}
        weights |= {self._history: 3, self._rotate: 3}
        for number, way in zip(range(gestures // _STRETCH), cycle(_WAYS_IN), strict=False):
            self._go_in(way)
            for gesture in self._chance.choices(list(weights), list(weights.values()), k=_STRETCH):
                self._do(gesture)
            if number % 12 == 1:
                self._do(self._tab.reload)
            self._find_the_way_out()
            assert not self._tab.errors, (self._tab.errors, *self._last)

    def _do(self, gesture):
        name, self._frame = gesture.__name__.strip("_"), self._tab.frame
        self.seen[self._frame["name"]] += 1
        self.done[name] += 1
        self._last.append((self._frame["name"], name, gesture()))
        if self._chance.random() < 0.5:
            self._tab.settle()
        assert not self._tab.errors, (self._tab.errors, *self._last)

    def _go_in(self, way):
        for _ in range(3):
            self._press({"welcome": "start", "who": "pupil-"}.get(self._tab.frame["name"]))
        for step in way.split():
            if step == "!" and (frame := self._tab.frame)["name"] == "gate":
                self._tab.submit(gate_answer(frame["page"]["heading"]))
            else:
                self._press(step)

    def _press(self, beginning):
        buttons = self._page.locator(f'button[data-id^="{beginning}"]:enabled')
        if beginning and (count := buttons.count()):
            buttons.nth(self._chance.randrange(count)).dispatch_event("click")
            self._tab.settle()

    def _find_the_way_out(self):
        """By a finger on the button, which nothing may cover once Escape has closed what was open."""
        self._tab.settle()
        assert not (unfilled := self._page.evaluate(_UNFILLED)), (unfilled, *self._last)
        self._page.keyboard.press("Escape")
        self._tab.settle()
        for _ in range(len(self._tab.frame["trail"]) + 2):
            if self._tab.frame["trail"][1:]:
                self._tab.press("back")
        assert not self._tab.frame["trail"][1:], self._last

    def _place(self, selector):
        size, chance = self._page.viewport_size, self._chance
        anywhere = [chance.uniform(0, size["width"]), chance.uniform(0, size["height"])]
        return self._page.evaluate(_PLACE, [selector, chance.random()]) or anywhere

    def _tap(self):
        place = self._place(self._chance.choice((*_BUTTONS, "[data-square]", "nothing")))
        for _ in range(self._chance.choice((1, 1, 1, 1, 2))):
            self._page.touchscreen.tap(*place)
        return place

    def _move(self):
        """A piece to one of its targets, by two taps or by a drag."""
        if not (grips := self._frame["page"].get("grips")):
            return self._tap()
        origin = self._chance.choice(list(grips))
        squares = origin, self._chance.choice(grips[origin]["targets"] or [origin])
        places = [self._place(f'[data-square="{it}"]') for it in squares]
        if self._chance.random() < 0.5:
            self._stroke(places)
        else:
            for place in places:
                self._page.touchscreen.tap(*place)
        return squares

    def _drag(self):
        places = [self._place(self._chance.choice(("[data-square], [data-piece]", "nothing"))) for _ in range(3)]
        self._stroke(places, self._chance.choice(("touchEnd", "touchEnd", "touchCancel")), self._chance.random() < 0.2)
        return places

    def _stroke(self, places, end="touchEnd", has_second_finger=False):
        for at, (x, y) in enumerate(places):
            points = [{"x": x, "y": y, "id": 0}, *([{"x": x + 40, "y": y, "id": 1}] if has_second_finger else [])]
            kind = "touchMove" if at else "touchStart"
            self._tab.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._tab.cdp.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        if has_second_finger:  # It may have zoomed.
            self._tab.cdp.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    def _key(self):
        self._page.keyboard.press(key := self._chance.choice(_KEYS))
        return key

    def _write(self):
        text = any_text(self._chance, NAMES, MOVES, LINES)[:200]
        self._page.evaluate("document.querySelector('dialog textarea, main input, main textarea')?.focus()")
        self._page.keyboard.insert_text(text)
        self._page.keyboard.press("Enter")
        return text

    def _paste(self):
        self._page.evaluate(_PASTE, text := any_text(self._chance, GAMES, LISTS))
        return text[:80]

    def _history(self):
        """Never back from the first screen, which leaves the site."""
        self._tab.settle()
        steps = self._chance.choice((-1, -1, -2, 1))
        self._page.evaluate("steps => history.state.depth + steps > 0 && history.go(steps)", steps)
        self._page.wait_for_timeout(100)
        return steps

    def _rotate(self):
        size = self._page.viewport_size
        self._page.set_viewport_size({"width": size["height"], "height": size["width"]})


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = os.environ.get("TUTOR_TEST_SITE") or built_site(Path(scratch, "site"))
        with closing(Server(site)) as server, closing(playwright.chromium.launch(**chromium_options())) as browser:
            tab = Tab(browser.new_context(**PHONE, locale="pt-PT"), server.url, script=APOLOGIES)
            monkey = Monkey(tab, stock(Path(scratch, "stock")), int(sys.argv[2]) if sys.argv[2:] else 0)
            monkey.run(int(sys.argv[1]))
    print(f"{monkey.done.total()} gestures, no error:", dict(monkey.done), dict(monkey.seen.most_common()))
