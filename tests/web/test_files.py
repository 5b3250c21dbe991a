"""Files by upload and download."""

import re
import zlib
from contextlib import closing

import pytest

from tests.app.headless import Headless, as_intent, solutions
from tests.support import RELEASE
from tests.web.fingers import first_exercise
from tutor.records.pupils import pupils
from tutor.records.store import Store

pytestmark = pytest.mark.browser

LESSON = """title: <i>A torre</i> da Inês
language: pt
steps:
  - say: Leva a <b>torre</b> à estrela.
    white: Ta1
    goal: stars
    stars: a5
"""


def test_a_class_file_goes_to_the_desktop_and_comes_back(visit, tutor, data_dir, tmp_path):
    # A stand-in for a phone's sheet of apps to share with.
    share = "navigator.canShare = () => true; navigator.share = async ({ files }) => (window.shared = files[0].name)"
    tab = visit("#lesson=rook&lang=pt", script=share)
    first_exercise(tab, "rook")
    tab.press("back", "settings", "save-progress")
    homework = tab.download(tmp_path, lambda: tab.submit("Inês Sá"))
    assert (homework.name, homework.name in tab.notice) == ("progresso-Inês-Sá.xadrez", True)
    tab.press("act")
    assert tab.page.evaluate("window.shared") == homework.name

    assert tutor("class", "merge", homework).status == 0
    with closing(Headless(data_dir)) as desktop:
        assert desktop.session.learner.done("rook")["first-star"] == 3
        desktop.send("lesson-bishop", "next", *map(as_intent, solutions("bishop")[1]))
    back = tmp_path / "turma.xadrez"
    assert tutor("class", "export", back).status == 0

    tab.upload(back)
    assert (tab.frame["name"], tab.frame["header"]["trophies"]["stars"]) == ("home", 6)
    tab.teach()
    tab.press("merge")
    tab.upload(RELEASE / "turma.xadrez")
    assert tutor("class", "merge", RELEASE / "turma.xadrez").status == 0
    tab.reload()
    with closing(Store(data_dir)) as store:
        names = [it.name for it in pupils(store)]
    assert len(names) > 1 and all(name in tab.text("#app main") for name in names)


def test_the_libraries_for_pdfs_and_workbooks_come_only_when_one_is_asked_for(visit, server, tmp_path):
    tab = visit("#lang=pt_BR")
    tab.teach()
    tab.press("print")
    assert not any("paper" in path for path in server.asked)
    server.broken = {"paper"}
    tab.press("summary")
    assert "precisa de internet" in tab.notice
    server.broken, tab.errors[:] = set(), []
    for button in ("summary", "worksheets"):
        pdf = tab.download(tmp_path, lambda button=button: tab.press(button)).read_bytes()
        assert (pdf[:5], b"Atkinson" in pdf, b"/FontFile2" in pdf) == (b"%PDF-", True, True)
    tab.press("back", "list")
    assert not any("workbooks" in path for path in server.asked)
    tab.upload(RELEASE.parent / "workbooks" / "escola.xlsx")
    tab.press("row-1")
    assert "Inês Gonçalves" in tab.page.locator('.ticks [aria-checked="false"]').first.text_content()
    tab.press("back", "merge")
    tab.upload(RELEASE / "turma.xadrez")
    tab.press("back")
    assert tab.download(tmp_path, lambda: tab.press("csv")).read_bytes().startswith(b"\xef\xbb\xbf")
    tab.press("print")
    (diploma, *_) = tab.frame["page"]["groups"][-2]["buttons"]
    assert tab.download(tmp_path, lambda: tab.press(diploma["id"])).read_bytes().startswith(b"%PDF-")
    # The browser draws the letters that the tutor's font lacks. Hardly any font has the last of them.
    tab.press("back")
    for name in ("**Олена** محمد", "Li \U00030000"):
        tab.press("add")
        tab.submit(name)
        assert name in tab.text(".notice").replace("\u200e", "")
    tab.press("print", "sheets-same")
    pdf = tab.download(tmp_path, lambda: tab.press("worksheets")).read_bytes()
    pages = re.findall(rb"/FlateDecode\n/Length \d+\n>>\nstream\n(.*?)\nendstream", pdf, re.DOTALL)
    assert sum(zlib.decompress(it).count(b"/IM true") for it in pages) == 2
    assert ("“Li _”" in tab.notice, "Олена" in tab.notice) == (True, False)


def test_a_teachers_lesson_is_kept_and_its_words_are_only_text(visit, tmp_path):
    (good := tmp_path / "lição.yaml").write_text(LESSON, encoding="utf-8")
    (bad := tmp_path / "má.yaml").write_text(LESSON.replace("Ta1", "Ta9"), encoding="utf-8")
    (game := tmp_path / "mate.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1", encoding="utf-8")
    tab = visit("#lang=pt")
    tab.teach()
    tab.press("own")
    tab.upload(bad)
    assert "má.yaml:5" in tab.notice
    tab.upload(good)
    tab.upload(game)
    tab.reload()
    tab.press("rank-1")
    assert len(tab.frame["page"]["stops"]) == 2
    tab.press("lesson-own/lição")
    assert "Leva a <b>torre</b> à estrela." in tab.text("#app main")
    assert tab.page.locator("#app b, #app i").count() == 0
    tab.touch(*["a1"] * (not tab.is_held("a1")), "a5")
    assert tab.frame["page"]["remark"]["tone"] == "success"


def test_a_teacher_copies_a_link_that_opens_the_practice(visit):
    tab = visit("#lang=es", permissions=["clipboard-read", "clipboard-write"])
    tab.teach()
    tab.press("homework", "practice-knight", "copy")
    tab.wait("document.querySelector('.notice')")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    pupil = visit(url=link)
    assert (pupil.frame["language"], "caballo" in pupil.page.title(), pupil.frame["page"]["type"]) == (
        "es",
        True,
        "Board",
    )


def test_where_the_clipboard_cannot_be_read_there_is_a_box_to_paste_into(visit):
    tab = visit("#play=free-board&lang=pt", script="navigator.clipboard.readText = () => Promise.reject(new Error())")
    tab.press("paste")
    tab.page.locator("dialog textarea").press_sequentially("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    assert tab.axe() == {}
    tab.press("pasted")
    tab.wait("!document.querySelector('dialog')")
    assert tab.frame["page"]["shots"][-1]["pieces"] == {"a1": "R", "e1": "K", "e8": "k"}
