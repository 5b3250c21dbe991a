"""Progress in the browser's storage: nothing that has been shown is lost."""

import os
import signal
import subprocess
from contextlib import closing, suppress

import pytest

from tests.app.headless import solutions
from tests.support import until
from tests.web.browsers import PHONE, Tab, chromium_options
from tests.web.fingers import first_exercise

pytestmark = pytest.mark.browser

# All that is in the storage, with a checkpoint's bytes as Latin-1.
STORED = """new Promise((done) => {
  indexedDB.open("aprende-xadrez").onsuccess = ({ target: { result: db } }) => {
    const reading = db.transaction(["log", "notes"]);
    const [log, kept] = [reading.objectStore("log").getAll(), reading.objectStore("notes").get("checkpoint")];
    reading.oncomplete = () => {
      db.close();
      done({ log: log.result.join(), checkpoint: new TextDecoder("latin1").decode(kept.result?.bytes) });
    };
  };
})"""
# Keeps the storage to itself, as a slow disk would.
HOLD = """new Promise((done) => {
  window.isHeld = true;
  indexedDB.open("aprende-xadrez").onsuccess = ({ target: { result: db } }) => {
    const log = db.transaction("log", "readwrite").objectStore("log");
    const hold = () => window.isHeld && (log.count().onsuccess = () => done(Boolean(hold())));
    hold();
  };
})"""
FULL = """{
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...given) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return add.apply(this, given);
  };
}"""


def has_begun(tab, lesson):
    """Whether its first exercise is done."""
    tab.follow(f"#lesson={lesson}")
    return tab.frame["header"]["pips"]["done"][list(map(bool, solutions(lesson))).index(True)]


def test_a_success_is_shown_only_once_it_is_stored_and_outlives_a_killed_browser(playwright, server, tmp_path):
    def browser():
        return playwright.chromium.launch_persistent_context(
            tmp_path, **chromium_options(), **PHONE, service_workers="block"
        )

    tab = Tab(browser(), f"{server.url}#lesson=rook&lang=pt")
    tab.page.evaluate(HOLD)
    tab.page.touchscreen.tap(*tab.middle("[data-square=d6]"))
    until(lambda: tab.frame["page"]["remark"])  # The worker has answered.
    tab.page.wait_for_timeout(500)
    assert tab.text("#app main [role=status]") == ""
    tab.page.evaluate("window.isHeld = false")
    tab.settle()
    assert tab.frame["page"]["remark"]["title"] in tab.text("#app main [role=status]")
    processes = subprocess.check_output(["pgrep", "-f", f"user-data-dir={tmp_path}"]).split()
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(int(process), signal.SIGKILL)
    with closing(browser()) as again:
        assert has_begun(Tab(again, server.url), "rook")


def test_two_new_tabs_are_one_learner_and_lose_nothing_of_each_other(visit):
    one = visit("#lesson=rook&lang=pt")
    other = visit("#lesson=bishop&lang=pt", beside=one)
    first_exercise(one, "rook")
    first_exercise(other, "bishop")
    one.press("back")
    one.wait("JSON.parse(window.reply).frame.header.trophies.stars === 6")
    other.page.close()
    one.reload()
    assert (one.frame["name"], has_begun(one, "rook"), has_begun(one, "bishop")) == ("home", True, True)


def test_a_deleted_pupil_leaves_the_log_and_the_checkpoint_and_a_bad_checkpoint_is_done_without(visit, tmp_path):
    tab = visit("#lang=pt")
    tab.teach()
    names = [f"{first} {last}" for first in ("Ana", "Rui", "Eva", "Ivo", "Lia") for last in ("Sá", "Paz", "Luz", "Gil")]
    (roster := tmp_path / "turma.csv").write_text("\n".join(["Zulmira Quintas", *names]), encoding="utf-8")
    tab.press("list")
    tab.upload(roster)
    tab.submit("5A")
    tab.wait(f"{STORED}.then((it) => it.checkpoint.includes('Zulmira'))")
    tab.press("pupils")
    cards = (card["button"] for section in tab.frame["page"]["sections"] for card in section["cards"])
    tab.press(next(it["id"] for it in cards if "Zulmira" in it["label"]), "delete")
    for _ in range(2):
        tab.press(next(it["id"] for it in tab.frame["page"]["groups"][0]["buttons"] if it["icon"] == "clear"))
    tab.wait(f"{STORED}.then((it) => it.checkpoint)")
    assert [("Zulmira" in it, "Lia Gil" in it) for it in tab.page.evaluate(STORED).values()] == [(False, True)] * 2
    tab.page.evaluate(
        """new Promise((done) => {
          indexedDB.open("aprende-xadrez").onsuccess = ({ target: { result: db } }) => {
            const notes = db.transaction("notes", "readwrite").objectStore("notes");
            notes.put({ seen: 1e6, bytes: new ArrayBuffer(4096) }, "checkpoint").onsuccess = () => done(db.close());
          };
        })"""
    )
    tab.follow("#lesson=king")
    tab.reload()
    cards = tab.frame["page"]["sections"][0]["cards"]
    assert (tab.frame["name"], len(cards)) == ("who", len(names))
    tab.press(cards[0]["button"]["id"])
    assert tab.frame["header"]["title"] == "O rei"  # The link has waited through the reload.


def test_a_full_device_is_told_once_and_nothing_is_lost_when_there_is_room_again(visit):
    tab = visit("#lesson=rook&lang=es", script=FULL)
    tab.page.evaluate("window.isFull = true")
    first_exercise(tab, "rook")
    assert "no tiene espacio" in tab.notice
    tab.press("dismiss")
    tab.follow("#lesson=bishop")
    first_exercise(tab, "bishop")
    assert tab.notice == ""
    tab.page.evaluate("window.isFull = false")
    tab.press("next")
    tab.wait(f"{STORED}.then((it) => it.log.includes('first-diagonals'))")
    tab.reload()
    assert (has_begun(tab, "rook"), has_begun(tab, "bishop")) == (True, True)


def test_with_no_storage_it_says_so_once_and_progress_can_still_be_saved_in_a_file(visit, tmp_path):
    refuse = """const get = () => { throw new DOMException("", "SecurityError"); };
      for (const it of ["indexedDB", "localStorage", "BroadcastChannel"]) Object.defineProperty(window, it, { get });
      Object.defineProperty(navigator, "serviceWorker", { get });"""
    tab = visit("#lesson=rook&lang=pt_BR", script=refuse)
    assert "não deixa o programa salvar" in tab.notice
    tab.press("dismiss")
    first_exercise(tab, "rook")
    assert tab.notice == ""
    tab.press("settings", "save-progress")
    assert b'"rook"' in tab.download(tmp_path, lambda: tab.submit("")).read_bytes()


def test_it_asks_the_browser_to_keep_its_storage_and_fills_it_again_if_it_is_emptied(visit):
    tab = visit("#lesson=rook&lang=pt", script="navigator.storage.persist = async () => (window.hasAsked = true)")
    first_exercise(tab, "rook")
    tab.wait("window.hasAsked")
    assert '"attempt"' in tab.page.evaluate(STORED)["log"]
    tab.page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('aprende-xadrez').onsuccess = () => done()))")
    tab.press("settings", "sound-off")
    assert '"attempt"' in tab.page.evaluate(STORED)["log"]
