"""The built site on a server of its own, and a tab of Chromium that is used as a learner would."""

import json
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.gate import gate_answer
from tests.support import REPOSITORY, until

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATH = "/escola/xadrez/"
"""The site must work under any path."""
AXE = REPOSITORY / ".build" / "node_modules" / "axe-core" / "axe.min.js"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
UNOPTIMISED = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
"""Optimising Python's WebAssembly takes longer than most tests do."""

# The frames are read as the worker posts them, so the product has no door for tests.
SPY = """{
  const Real = Worker;
  window.Worker = class extends Real {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (typeof data.value === "string" && data.value.startsWith('{"frame":{')) window.reply = data.value;
      });
    }
  };
  addEventListener("securitypolicyviolation", (it) => console.error(`${it.violatedDirective} ${it.blockedURI}`));
}"""
SETTLED = """new Promise((done, fail) => {
  const root = document.documentElement, late = Date.now() + 90000;
  // A learner need not wait for the pieces to come to rest, only for a move that is still to come.
  const isPending = () => window.reply?.includes('"pending":true');
  const isStill = () => !window.isAwaited && !root.hasAttribute("data-busy") && !isPending();
  const look = () => {
    if (Date.now() > late) fail(new Error("it never settled"));
    else if (["failed", "old", "stopped"].includes(root.dataset.state)) done(root.dataset.state);
    else if (root.dataset.state === "running" && isStill()) done("running");
    else setTimeout(look, 8);
  };
  look();
})"""

TEXT = "(selector) => [...document.querySelectorAll(selector)].map((it) => it.innerText).join(' ')"
# While moves are being played, a tap can only pick a piece up.
IS_HELD = """(square) => !document.querySelector("[data-playing]")
  && Boolean(document.querySelector(`[aria-pressed=true][data-square="${square}"]`))"""


def built_site(folder):
    subprocess.run([sys.executable, REPOSITORY / ".build" / "web.py", "-o", folder], check=True)
    return Path(folder)


def chromium_options(*flags, whole=False):
    """Chromium's headless shell, if it is there, opens a tab in a fraction of the time, but installs nothing."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")[whole:]
    path = os.environ.get("TUTOR_TEST_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in TUTOR_TEST_CHROMIUM."
    return {"executable_path": path, "args": [*FLAGS, *flags]}


class Server:
    """It serves ``folder`` under `PATH`, notes what is asked for, and fails for any path with a word in ``broken``."""

    def __init__(self, folder):
        self.folder, self.asked, self.broken = folder, [], set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A tab that is closed in mid-download.
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, owner, *arguments):
        self.owner = owner
        super().__init__(*arguments, directory=str(owner.folder))

    def do_GET(self):
        self.owner.asked.append(self.path)
        if not self.path.startswith(PATH) or any(word in self.path for word in self.owner.broken):
            self.send_error(503)
        else:
            self.path = self.path.removeprefix(PATH[:-1])
            super().do_GET()

    def log_message(self, *_):
        pass


class Tab:
    """``page`` is Playwright's. ``errors`` has what the console reports, and any request to another origin."""

    def __init__(self, context, url, *, state="running", script=""):
        self.page, self.errors = context.new_page(), []
        self.cdp = context.new_cdp_session(self.page)
        self.page.add_init_script(SPY + script)
        own = ("data:", "blob:", url.split("#")[0].rpartition("/")[0])
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda it: it.url.startswith(own) or self.errors.append(it.url))
        self.page.goto(url)
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.settle(state)

    def settle(self, state="running"):
        assert self.page.evaluate(SETTLED) == state, self.errors

    def reload(self, state="running"):
        self.page.reload()
        self.settle(state)

    @property
    def frame(self):
        """The last one, as JSON has it."""
        return json.loads(self.page.evaluate("window.reply"))["frame"]

    def middle(self, selector):
        """Of what a finger would hit, once it has been scrolled into view. It must not be covered."""
        return self.page.evaluate(MIDDLE, selector)

    def tap(self, *selectors):
        """With a finger on a phone, and else with the mouse."""
        for selector in selectors:
            x, y = self.page.evaluate(AIM, selector)
            (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(x, y)
            self.settle()

    def press(self, *ids):
        self.tap(*(f'[data-id="{it}"]' for it in ids))

    def touch(self, *squares):
        self.tap(*(f'[data-square="{it}"]' for it in squares))

    def text(self, selector):
        return self.page.evaluate(TEXT, selector)

    def is_held(self, square):
        return self.page.evaluate(IS_HELD, square)

    def follow(self, link):
        self.page.evaluate("link => { window.reply = ''; location.hash = link; }", link)
        self.wait("window.reply")

    def wait(self, condition):
        """Not by Playwright's own waiting, which needs the `eval` that the page forbids."""
        until(lambda: self.page.evaluate(f"Promise.resolve({condition}).then(Boolean)"), seconds=60)
        self.settle()

    def submit(self, text):
        self.page.fill("input, textarea", text)
        self.page.keyboard.press("Enter")
        self.settle()

    def teach(self):
        """From a page with the settings' button."""
        self.press("settings", "teachers")
        self.submit(gate_answer(self.frame["page"]["heading"]))

    def upload(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press("choose-file")
        self.page.evaluate("window.reply = ''")
        chooser.value.set_files(paths)
        self.wait("window.reply")

    def download(self, folder, deed):
        with self.page.expect_download(timeout=60_000) as download:
            deed()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    @property
    def notice(self):
        return " ".join(self.page.locator(".notice").all_inner_texts()).strip()

    def axe(self):
        """What axe-core finds: each rule's name, with the elements."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
        return {it["id"]: [(node["html"][:160], node["failureSummary"]) for node in it["nodes"][:3]] for it in found}


MIDDLE = """async (selector) => {
  const element = [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length);
  if (!element) throw new Error(`no ${selector} on ${document.querySelector("#app main")?.dataset.screen}`);
  const middle = () => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const top = () => document.elementFromPoint(...middle());
  const isHit = () => element.contains(top());
  for (let tries = 0; tries < 5 && !isHit(); tries++) {
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  }
  if (!isHit()) throw new Error(`${selector} is under ${top()?.outerHTML.slice(0, 200)}`);
  return middle();
}"""
# A tap's click comes some time after the finger has lifted, so `SETTLED` waits for it. The board needs none.
AIM = f"""async (selector) => {{
  const place = await ({MIDDLE})(selector), kind = /data-(square|piece)/.test(selector) ? "pointerup" : "click";
  window.isAwaited = true;
  addEventListener(kind, () => (window.isAwaited = false), {{ capture: true, once: true }});
  return place;
}}"""
