"""Prints the figures of docs/figures.md: ``python -m tests.benchmarks.browser SITE [sizes launch taps]``."""

import shutil
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.app.headless import course, solutions
from tests.benchmarks.window import a_year_of_progress
from tests.support import REPOSITORY
from tests.web.browsers import PATH, PHONE, Server, Tab, chromium_options
from tests.web.fingers import answer
from tutor.records.exchange import export
from tutor.records.store import Store

RUNS, SLOWDOWN = 9, 4
# With no robot's delay: the move is made as soon as the board is there, and timed until its feedback is painted.
_FIRST_MOVE = """window.firstMove = new Promise((done) => {
  const watch = (selector, then) => {
    const observer = new MutationObserver(() => {
      const found = document.querySelector(selector);
      if (found) observer.disconnect();
      if (found) then(found);
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  };
  const painted = (then) => requestAnimationFrame(() => setTimeout(then));
  watch("[data-square=d2]", () => painted(() => {
    const board = performance.now();
    const before = window.reply;
    document.querySelector("[data-square=e3]").click(); // A refused move, so the next launch has the same step.
    const look = () => (window.reply === before || document.querySelector("[data-busy]")
      ? setTimeout(look, 1) : painted(() => done([board, performance.now()])));
    look();
  }));
})"""
_STOCK = """<script type="module">
const code = `import { loadPyodide } from "${location.href}pyodide.mjs"; await loadPyodide(); postMessage(1)`;
const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
window.booted = new Promise((done) => (worker.onmessage = () => done(performance.now())));
</script>"""
# From a tap to the paint after the answer, and how much of that was Python's.
_TAPS = """{
  const Spied = Worker;
  let [began, python, isAnswered] = [0, 0, false];
  window.taps = [];
  window.Worker = class extends Spied {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        // Of work that was under way, only what the tap had to wait for.
        if (began) python += Math.min(data.took, performance.now() - began);
        isAnswered ||= Boolean(began) && String(data.value).startsWith('{"frame":{');
      });
    }
  };
  // A square answers when the finger lands, and a button when it lifts.
  const begin = (event) => ([began, python, isAnswered] = [event.timeStamp, 0, false]);
  let isOnBoard = false;
  window.touches = [];
  addEventListener("pointerdown", (event) => {
    isOnBoard = event.target.closest("[data-square]");
    if (!isOnBoard) return;
    begin(event);
    requestAnimationFrame(() => setTimeout(() => touches.push([performance.now() - event.timeStamp, 0])));
  }, true);
  addEventListener("pointerup", (event) => isOnBoard || begin(event), true);
  new MutationObserver(() => {
    if (!isAnswered || document.querySelector("[data-busy]")) return;
    const [from, its] = [began, python];
    [began, isAnswered] = [0, false];
    requestAnimationFrame(() => setTimeout(() => taps.push([performance.now() - from, its])));
  }).observe(document, { subtree: true, attributeFilter: ["data-busy"] });
}"""


def sizes(browser, server):
    def total():
        paths = {it.removeprefix(PATH) or "index.html" for it in server.asked}
        return sum((server.folder / it).stat().st_size for it in paths) / 1e6

    with browser.new_context(**PHONE) as context:
        server.broken = {"app-", "manifest"}
        (page := context.new_page()).goto(server.url)
        assert page.locator("#first-screen h1").is_visible()
        print(f"to the first painted screen: {(server.folder / 'index.html').stat().st_size / 1e3:.0f} kB")
    for name, workers in (("to the first move", "block"), ("to work offline", "allow")):
        server.broken, server.asked = set(), []
        with browser.new_context(**PHONE, service_workers=workers) as context:
            tab = Tab(context, f"{server.url}#lesson=rook&lang=pt")
            tab.touch("d6")
            tab.wait("true" if workers == "block" else "navigator.serviceWorker.controller")
        print(f"{name}: {total():.2f} MB")


def launch(browser, server):
    def first_move(context):
        tab = Tab(context, f"{server.url}#lesson=rook&lang=pt")
        times = tab.page.evaluate("firstMove")
        assert tab.frame["page"]["remark"]
        tab.page.close()
        return times

    def new_context(workers):
        context = browser.new_context(**PHONE, service_workers=workers, reduced_motion="reduce")
        context.add_init_script(_FIRST_MOVE)
        return context

    with tempfile.TemporaryDirectory() as name:
        stock = shutil.copytree(REPOSITORY / ".build" / "node_modules" / "pyodide", Path(name) / "stock")
        (stock / "index.html").write_text(_STOCK, encoding="utf-8")
        a_year_of_progress(Path(name) / "year")
        with closing(Store(Path(name) / "year")) as store:
            export(store, file := Path(name) / "year.xadrez")
        empty, year = new_context("allow"), new_context("allow")
        for context in (empty, year):
            (tab := Tab(context, f"{server.url}#lang=pt")).wait("navigator.serviceWorker.controller")
            if context is year:
                tab.press("settings")
                tab.upload(file)
            tab.page.wait_for_timeout(3000)
            tab.page.close()
        times = {"stock Pyodide": [], "a first visit": [], "later, empty": [], "later, with a year": []}
        with closing(Server(stock)) as bare:
            for _ in range(RUNS):
                with browser.new_context(**PHONE) as context:
                    (page := context.new_page()).goto(bare.url)
                    times["stock Pyodide"].append([page.evaluate("booted")] * 2)
                with new_context("block") as context:
                    times["a first visit"].append(first_move(context))
                times["later, empty"].append(first_move(empty))
                times["later, with a year"].append(first_move(year))
    medians = {name: [statistics.median(it) for it in zip(*runs, strict=True)] for name, runs in times.items()}
    for name, (board, move) in medians.items():
        ratio = move / medians["stock Pyodide"][1]
        print(f"{name}: board at {board:.0f} ms, first move answered at {move:.0f} ms, {ratio:.2f} times stock")
    print(f"a year against empty: {medians['later, with a year'][1] / medians['later, empty'][1] - 1:+.1%}")


def taps(browser, server):
    for rate in (1, SLOWDOWN):
        print(f"with the CPU slowed {rate} times")
        _taps(browser, server, rate)


def _taps(browser, server, rate):
    with browser.new_context(**PHONE, service_workers="block") as context:
        tab = Tab(context, f"{server.url}#lang=pt", script=_TAPS)
        tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        found = {"an answer": [], "Next": []}

        def note(kind, deed):
            tab.page.wait_for_timeout(250)  # Nobody taps faster.
            tab.page.evaluate("taps.length = 0")
            deed()
            tab.page.wait_for_timeout(100)
            found[kind] += tab.page.evaluate("taps")

        for lesson in list(course().lessons)[::7]:
            tab.follow(f"#lesson={lesson}")
            for solution in solutions(lesson):
                if tab.frame["page"]["type"] == "Finale":
                    note("Next", lambda: tab.press("next"))
                for action in solution:
                    note("an answer", lambda action=action: answer(tab, action))
                note("Next", lambda: tab.press("next"))
        found["the board's first reaction"] = tab.page.evaluate("touches")
    for kind, samples in found.items():
        # Chromium slows only the page's own thread, so Python's time is multiplied here.
        for name, factor in (("as timed", 0), ("with Python slowed too", rate - 1))[:rate]:
            if factor and not any(python for _, python in samples):
                continue
            cuts = statistics.quantiles([whole + factor * python for whole, python in samples], n=20)
            print(f"{kind}, {name}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, of {len(samples)}")


if __name__ == "__main__":
    parts = {it.__name__: it for it in (sizes, launch, taps)}
    with sync_playwright() as playwright, closing(Server(Path(sys.argv[1]))) as served:
        chromium = playwright.chromium.launch(**chromium_options())
        for part in sys.argv[2:] or parts:
            parts[part](chromium, served)
