"""Every kind of page is accessible and fits, and the pages keep the focus, the scroll and what is typed."""

from typing import get_args

import pytest

from tests.web.tour import MARKUP, everywhere
from tutor.app.pages import Form, Sheet
from tutor.languages import LOCALES
from tutor.records.preferences import TEXT_SIZES, THEMES

pytestmark = pytest.mark.browser

NARROWEST = (320, 568)
SIZES = ((360, 640), (1280, 720), (640, 360), (768, 1024))
KINDS = {"Path", "Trophies", "Cards", "Grid", "Finale", "Board"}
KINDS |= {layout for kind in (Sheet, Form) for layout in get_args(kind.__annotations__["layout"])}

# As the preferences would, without a visit to the settings from each page.
DRESS = """([theme, scale]) => new Promise((done) => {
  document.documentElement.dataset.theme = theme;
  document.documentElement.style.setProperty("--text-scale", scale);
  requestAnimationFrame(() => setTimeout(done));
})"""
MISFITS = """() => {
  const found = [], app = document.querySelector("#app");
  const note = (fault, it) => found.push(`${fault}: ${it.outerHTML.slice(0, 120)}`);
  const scrollsSideways = (it) => it !== app && (getComputedStyle(it).overflowX === "auto" && !it.matches("main")
    || scrollsSideways(it.parentElement));
  const isUnseen = (it) => it !== app && (getComputedStyle(it).clipPath === "inset(50%)" || isUnseen(it.parentElement));
  for (const it of app.querySelectorAll("button, input, h1, h2, p, li, .label, .card")) {
    const { left, right, width, height } = it.getBoundingClientRect();
    if (!width || isUnseen(it)) continue;
    if ((left < -0.5 || right > innerWidth + 0.5) && !scrollsSideways(it.parentElement)) note("off the screen", it);
    if (it.matches("button:not([data-square]), input") && Math.min(width, height) < 43.5) note("small", it);
    const isCut = getComputedStyle(it).textOverflow === "ellipsis";
    if (it.matches("h1, h2, p, .label") && !isCut && it.scrollWidth > it.clientWidth + 1) note("too wide", it);
  }
  const inHeader = [...app.querySelectorAll(".header button:not(ol *)")].map((it) => [it, it.getBoundingClientRect()]);
  for (const [at, [it, one]] of inHeader.entries()) {
    const covers = ([, other]) => one.top < other.bottom && other.top < one.bottom && other.width
      && one.left < other.right - 1 && other.left < one.right - 1;
    if (inHeader.slice(at + 1).some(covers)) note("covered", it);
  }
  if (document.documentElement.scrollWidth > innerWidth) note("scrolls sideways", app);
  for (const it of app.querySelectorAll("img, b")) note("markup", it);
  return found;
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def misfits(tab, size, theme, text):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.evaluate(DRESS, [theme, str(TEXT_SIZES[text])])
    return tab.page.evaluate(MISFITS)


def keys(tab, *names):
    for name in names:
        tab.page.keyboard.press(name)
        tab.settle()


def focused(tab):
    return tab.page.evaluate("document.activeElement.dataset.id ?? document.activeElement.localName")


def test_every_kind_of_page_passes_axe_and_fits_a_finger_and_320_px(visit, tmp_path):
    tab, faults, kinds, languages, named = visit(), {}, set(), set(), set()
    for number, name in enumerate(everywhere(tab, tmp_path)):
        if name == "settings":
            tab.press("language-pt_BR")
        frame = tab.frame
        kinds.add(frame["page"].get("layout", frame["page"]["type"]))
        languages.add(frame["language"])
        if MARKUP in tab.text("#app"):
            named.add(name)
        theme, size = THEMES[number % len(THEMES)], SIZES[number % len(SIZES)]
        faults[name, "narrowest"] = misfits(tab, NARROWEST, theme, "largest")
        faults[name, size] = misfits(tab, size, theme, "normal")
        faults[name, size, theme] = tab.axe()
        if name in ("practice", "printing", "game"):
            keys(tab, "F4")
    assert not any(faults.values()), "\n".join(f"{where}: {it}" for where, it in faults.items() if it)
    assert (kinds, languages) == (KINDS, set(LOCALES))
    assert named >= {"grid", "pupil", "question", "list", "who"}


def test_the_keyboard_keeps_its_place_and_a_double_click_presses_once(visit):
    tab = visit(has_touch=False, is_mobile=False, viewport={"width": 800, "height": 500})
    keys(tab, "Enter")
    assert (tab.frame["name"], focused(tab)) == ("home", "h1")
    tab.page.focus("[data-id=tab-lessons]")
    keys(tab, "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    assert (focused(tab), tab.page.get_attribute(":focus", "aria-current")) == ("tab-rules", "page")
    keys(tab, *["ArrowDown"] * 8)
    rule, scroll = focused(tab), tab.page.evaluate("document.querySelector('#app main').scrollTop")
    assert scroll > 0
    keys(tab, "F4", "F4", "Enter")
    assert tab.frame["page"]["type"] == "Board"
    keys(tab, "Tab", "F3")
    assert tab.notice
    keys(tab, "Escape")
    assert (tab.notice, tab.frame["page"]["type"]) == ("", "Board")
    keys(tab, "Escape")
    assert (focused(tab), tab.page.evaluate("document.querySelector('#app main').scrollTop")) == (rule, scroll)

    place = tab.middle("[data-id=settings]")
    tab.press("settings")
    assert tab.middle("[data-id=say]") == place
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.settle()
    assert "Say" not in [it["type"] for it in tab.frame["cues"]]

    # With a mouse, a small window has room for a whole class.
    tab.page.set_viewport_size({"width": 800, "height": 600})
    tab.press("back")
    tab.teach()
    tab.page.evaluate(PASTE, "\n".join(f"Ana {letter}ima" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"))
    tab.wait("document.querySelector('form input')")
    tab.submit("4B")
    tab.press("grid")
    hidden = "(it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
    table = tab.page.locator(".class-grid > .card")
    assert (len(tab.frame["page"]["rows"]), table.evaluate(hidden)) == (25, [0, 0])
    assert table.evaluate("(it) => it.getBoundingClientRect().bottom") <= 600


def test_a_notice_leaves_the_feedback_in_view_and_a_form_keeps_what_is_typed(visit):
    tab = visit("#lesson=rook&lang=pt")
    tab.touch("e3")
    keys(tab, "F3")
    bubble, hint = (tab.page.locator(it).bounding_box() for it in (".board-bubble", "[data-id=hint]"))
    assert (bool(tab.notice), bubble["y"] + bubble["height"] <= hint["y"]) == (True, True)
    tab.touch("d6")
    assert (tab.notice, tab.frame["page"]["remark"]["tone"]) == ("", "success")

    tab.press("back", "settings", "teachers", "digit-1", "digit-0", "erase")
    keys(tab, "x", "2")
    assert tab.page.input_value("form input") == "12"
    tab.press("enter")
    assert (bool(tab.notice), tab.page.input_value("form input")) == (True, "")
    tab.press("back")
    assert tab.notice == ""
    tab.press("back")
    tab.teach()
    tab.press("add")
    tab.page.keyboard.type("Ana Rita")
    tab.press("piece-2", "to-es")
    assert tab.page.input_value("form input") == "Ana Rita"
    tab.page.focus("form input")
    tab.page.evaluate(PASTE, "Rui\nEva\n")
    tab.settle()
    assert tab.page.locator("form [role=checkbox]").all_inner_texts() == ["Rui", "Eva"]
