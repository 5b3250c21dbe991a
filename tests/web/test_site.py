"""The site as a whole: loading, failing to, working offline, updating, links, and the single file."""

import base64
import hashlib
import json
import re
import shutil

import pytest

from tests.web.browsers import PATH, PHONE, chromium_options
from tests.web.fingers import first_exercise

pytestmark = pytest.mark.browser

INSTALLED = "navigator.serviceWorker.controller"
UPDATE = """navigator.serviceWorker.getRegistration().then(async (it) => {
  await it.update();
  const worker = it.installing ?? it.waiting ?? it.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 20));
  return worker.state;
})"""
# A stand-in for the device's voices: it shows which is chosen and what it is given, and nothing about their sound.
VOICES = """{
  const voice = (name, lang, localService) => ({ name, lang, localService });
  const voices = [voice("remote", "es-ES", false), voice("Brasil", "pt-BR", true), voice("Portugal", "pt_PT", true)];
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speak = (it) => said.push([it.voice.name, it.text]);
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
}"""


def test_the_downloads_are_within_their_limits_even_from_a_server_that_compresses_nothing(site):
    edition = json.loads(re.match(r"const EDITION = (.*);", (site / "service-worker.js").read_text("utf-8"))[1])
    sizes = {name: (site / name.replace("./", "index.html")).stat().st_size for name in edition["files"]}
    assert sizes["./"] <= 100_000
    assert sum(size for name, size in sizes.items() if not name.endswith(".png")) <= 8_000_000
    assert sum(sizes.values()) <= 10_000_000


def test_the_licences_ship(site):
    headings = " ".join(re.findall("^==== (.*) ====", (site / "licences.txt").read_text("utf-8"), re.MULTILINE)).lower()
    for name in (
        "notice",
        "mpl-2.0",
        "python.txt",
        "chess",
        "pyyaml",
        "fsrs",
        "fpdf2",
        "fonttools",
        "babel",
        "fontpkg",
    ):
        assert name in headings


def test_a_failed_download_gets_a_sentence_and_a_retry(visit, server):
    server.broken = {"python"}
    tab = visit(locale="es-MX", state="failed")
    assert tab.text("#first-screen [role=status]").strip().startswith("No se ha podido cargar")
    assert tab.axe() == {}
    server.broken, tab.errors[:] = set(), []
    with tab.page.expect_navigation():
        tab.page.click("#retry")
    tab.settle()
    assert (tab.frame["name"], tab.frame["language"]) == ("welcome", "es")


def test_an_old_browser_and_one_with_no_scripts_are_told(visit, chromium, server):
    tab = visit(locale="pt-BR", script="delete window.DecompressionStream", state="old")
    assert tab.text("#first-screen [role=status]").strip().startswith("Este navegador é antigo demais")
    assert (tab.axe(), server.asked[0], [it for it in server.asked if ".bin" in it]) == ({}, PATH, [])
    with chromium.new_context(**PHONE, java_script_enabled=False) as context:
        (page := context.new_page()).goto(server.url)
        page.get_by_text("es demasiado antiguo").wait_for()
        assert page.get_by_text("é demasiado antigo").is_visible()


def test_it_can_be_installed(playwright, server, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options(whole=True)) as browser:
        faults, cdp = [], browser.new_cdp_session(page := browser.pages[0])
        for name in ("licences.txt", ""):
            page.goto(server.url + name)
            faults.append(cdp.send("Page.getInstallabilityErrors")["installabilityErrors"])
    assert [bool(it) for it in faults] == [True, False], faults


def test_it_restarts_offline_and_updates_whole_or_not_at_all(visit, server, site, tmp_path):
    tab = visit("#lesson=rook&lang=pt", service_workers="allow")
    tab.wait(INSTALLED)
    first_exercise(tab, "rook")

    server.folder = newer = shutil.copytree(site, tmp_path / "newer", ignore=shutil.ignore_patterns("*.html"))
    keeper = (site / "service-worker.js").read_text("utf-8").replace('"version": "', '"version": "newer-')
    old = next(site.glob("*/start.js")).parent.name
    (newer / old).rename(newer / "app-newer")
    index = (site / "index.html").read_bytes()
    (newer / "index.html").write_bytes(changed := index.replace(old.encode(), b"app-newer"))
    keeper = keeper.replace(old, "app-newer").replace(integrity(index), integrity(changed))
    (newer / "service-worker.js").write_text(keeper, "utf-8")
    (damaged := newer / "app-newer" / "dom.js").write_bytes(b"// cut short")
    assert tab.page.evaluate(UPDATE) == "redundant"

    server.broken = {"/"}
    tab.cdp.send("Network.clearBrowserCache")
    tab.reload()
    assert (old in tab.text("#site"), tab.frame["header"]["pips"]["done"][0]) == (True, True)

    shutil.copyfile(site / old / "dom.js", damaged)
    server.broken, server.asked = set(), []
    assert tab.page.evaluate(UPDATE) == "activated"
    assert [it for it in server.asked if ".bin" in it] == []
    server.broken = {"/"}
    tab.cdp.send("Network.clearBrowserCache")
    tab.reload()
    assert ("app-newer" in tab.text("#site"), tab.frame["header"]["pips"]["done"][0]) == (True, True)
    tab.errors[:] = [it for it in tab.errors if "503" not in it and "integrity" not in it]


def integrity(data):
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def test_the_single_file_runs_from_a_stick_keeps_progress_and_makes_a_pdf(visit, site, tmp_path):
    (stick := tmp_path / "Pen da Conceição").mkdir()
    tab = visit(url=shutil.copyfile(site / "aprende-xadrez.html", stick / "aprende-xadrez.html").as_uri())
    tab.press("start")
    assert "e não neste ficheiro" in tab.notice
    tab.press("lesson-rook")
    first_exercise(tab, "rook")
    tab.press("back")
    stars = tab.frame["header"]["trophies"]["stars"]
    tab.reload()
    assert (tab.frame["header"]["trophies"]["stars"], stars > 0, tab.notice) == (stars, True, "")
    tab.press("settings")
    assert tab.download(tmp_path, lambda: tab.press("licences")).read_bytes() == (site / "licences.txt").read_bytes()
    tab.press("back")
    tab.teach()
    tab.press("print")
    assert tab.download(tmp_path, lambda: tab.press("summary")).read_bytes().startswith(b"%PDF-")


def test_back_goes_back_and_a_link_opens_in_a_running_tab(visit):
    def back_to(name):
        tab.page.evaluate("history.back()")
        tab.wait(f"JSON.parse(window.reply).frame.name === '{name}'")

    tab = visit("#lesson=rook")
    assert (tab.frame["name"], tab.page.url.endswith("#lesson=rook")) == ("board", True)
    tab.press("settings", "keys", "back")
    tab.wait("history.state.depth === 3")
    back_to("board")
    back_to("home")
    assert "#" not in tab.page.url
    tab.follow("#play=pawn-war&lang=es")
    assert (tab.frame["name"], tab.frame["language"]) == ("board", "es")
    tab.follow("#lesson=torre")
    assert (tab.frame["name"], "lesson=torre" in tab.notice) == ("home", True)
    assert "#" not in tab.page.url
    tab.follow("#exam")
    assert tab.notice == ""


def test_the_policy_stops_scripts_and_other_origins(visit, server):
    tab = visit()
    other = server.url.replace("127.0.0.1", "localhost")
    asked = len(server.asked)
    tab.page.evaluate(
        """async (other) => {
          document.body.insertAdjacentHTML("beforeend", `<img src="${other}" onerror="window.hasRun = true">`);
          await fetch(other).catch(() => {});
        }""",
        other,
    )
    tab.wait("document.querySelector('body > img').complete")
    assert (tab.page.evaluate("window.hasRun"), server.asked[asked:]) == (None, [])
    assert any(it.startswith("connect-src") for it in tab.errors)
    tab.page.close()
    tab.errors.clear()


def test_it_follows_the_systems_look_until_another_is_chosen(visit):
    tab = visit("#lang=pt", color_scheme="dark")
    assert tab.page.evaluate("({...document.documentElement.dataset})").items() >= {"theme": "dark", "calm": ""}.items()
    tab.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    tab.wait("document.querySelector('html[data-theme=light]:not([data-calm])')")
    tab.press("settings", "theme-light")
    tab.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    tab.wait("document.querySelector('html[data-calm]')")
    assert tab.page.get_attribute("html", "data-theme") == "light"


def test_only_a_local_voice_speaks_and_a_language_without_one_is_told(visit):
    tab = visit("#lesson=rook&lang=pt", script=VOICES)
    tab.press("settings", "voice-on", "back")
    tab.wait("said.some(([, text]) => text.includes('torre'))")

    def said_again():
        tab.page.evaluate("said.length = 0")
        tab.press("say")
        tab.wait("said.length")
        return tab.page.evaluate("said")

    tab.follow("#play=chess")
    tab.press("begin")
    task = said_again()
    tab.touch("e2", "e5")
    assert len(said_again()) > len(task)
    tab.page.keyboard.press("Escape")  # It puts the pawn down, and the mistake away.
    assert said_again() == task
    tab.press("to-es")
    assert "no tiene una voz propia" in tab.notice
    said = tab.page.evaluate("said")
    assert ({name for name, _ in said}, any("*" in text for _, text in said)) == ({"Portugal"}, False)
