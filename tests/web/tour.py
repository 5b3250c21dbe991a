"""A way through every kind of page of the site. It yields a name wherever there is a new page to look at."""

from contextlib import closing

from tests.app.headless import solutions
from tests.app.walk import LONG, UNNAMED, school
from tests.records.enrolling import enrol
from tests.support import lesson_text
from tests.web.fingers import answer
from tutor.records.exchange import export
from tutor.records.pupils import Entry
from tutor.records.store import Store

MARKUP = "<img src=x>"


def class_file(folder):
    """The pupils of `school`, and one whose name and class are markup."""
    school(folder)
    with closing(Store(folder / "data")) as store:
        enrol(store, [Entry(MARKUP, "<b>5C</b>")])
        export(store, file := folder / "turma.xadrez")
    return file


def first(tab, *beginnings):
    tab.tap(*(f'main [data-id^="{it}"]' for it in beginnings))


def back(tab, screen="home"):
    while tab.frame["name"] != screen:
        tab.press("back")


def pupil(tab, cards, name):
    tab.press(next(it["button"]["id"] for it in cards if it["button"]["label"].startswith(name)))


def alone(tab):
    """From the first screen of a new learner."""
    yield "welcome"
    tab.press("start")
    yield "path"
    tab.press("continue")
    tab.touch(*["d2"] * (not tab.is_held("d2")), "e3")
    yield "refusal"
    tab.press("steps")
    yield "steps"
    tab.press("step-0")
    for solution in solutions("rook"):
        if tab.frame["page"]["type"] == "Finale":
            break
        for action in solution:
            answer(tab, action)
        tab.press("next")
    yield "stars"
    tab.press("parts")
    yield "parts"
    back(tab)
    tab.press("rank-4")
    yield "landscape"
    tab.press("tab-practice")
    yield "practice"
    tab.press("tab-rules")
    yield "rules"
    first(tab, "rule")
    yield "rule"
    back(tab)
    tab.press("tab-play")
    yield "opponents"
    first(tab, "free")
    yield "free-board"
    back(tab)
    tab.press("settings")
    yield "settings"
    tab.press("keys")
    yield "keys"
    back(tab, "settings")
    tab.press("save-progress")
    yield "name"
    back(tab)


def teaching(tab, folder):
    """From home. It ends at “Who are you?”."""
    tab.press("settings", "teachers")
    tab.submit("1")
    yield "gate"
    back(tab)
    tab.teach()
    tab.press("merge")
    tab.upload(class_file(folder))
    yield "merged"
    back(tab, "teacher")
    yield "teacher"
    tab.press("grid")
    yield "grid"
    pupil(tab, [it["pupil"] for it in tab.frame["page"]["rows"]], MARKUP)
    yield "pupil"
    first(tab, "delete")
    yield "question"
    back(tab, "teacher")
    tab.press("add")
    yield "portrait"
    back(tab, "teacher")
    tab.press("list")
    (names := folder / "names.txt").write_text(f"Ana\nAna\n{LONG}\n{MARKUP}", encoding="utf-8")
    tab.upload(names)
    yield "list"
    back(tab, "teacher")
    tab.press("projector")
    yield "projector"
    tab.press("lesson-rook", "slide-1", "pen")
    tab.touch("e4")
    assert tab.page.locator(".board-chalk").count() == 1
    yield "projected"
    back(tab, "teacher")
    tab.press("print")
    yield "printing"
    back(tab, "teacher")
    tab.press("own")
    (lesson := folder / f"{LONG}.yaml").write_text(lesson_text("white: Ra1 | goal: stars | stars: a5"), "utf-8")
    tab.upload(lesson)
    yield "own-lessons"
    first(tab, "open")
    yield "own-lesson"
    tab.press("step-1", "say_words")
    yield "words"
    tab.submit(MARKUP)
    yield "own-step"
    back(tab, "teacher")
    tab.press("homework")
    yield "homework"
    tab.press("lesson-en-passant")
    yield "link"
    back(tab, "who")
    yield "who"


def learning(tab):
    """From “Who are you?”, as the pupil who has something on every page."""
    pupil(tab, tab.frame["page"]["sections"][0]["cards"], LONG[:5])
    yield "news"
    tab.press("news")
    yield "trophies"
    back(tab)
    tab.press("tab-play")
    first(tab, "opponent")
    yield "which-game"
    back(tab)
    first(tab, "continue")
    yield "game"
    back(tab)
    first(tab, "played", "played")
    yield "moments"
    back(tab)
    tab.press("tab-practice")
    first(tab, "exam")
    yield "exam"
    tab.press("begin", "skip")
    yield "answer"
    back(tab)
    tab.press("switch", f"pupil-{UNNAMED}", "tab-practice")
    first(tab, "ideas")
    yield "ideas"
    first(tab, "exam")
    yield "findings"


def everywhere(tab, folder):
    yield from alone(tab)
    yield from teaching(tab, folder)
    yield from learning(tab)
