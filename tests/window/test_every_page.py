"""Every page that the application can give, drawn."""

import itertools
import shutil
from contextlib import closing
from typing import get_args, get_type_hints
from unittest.mock import patch

import pytest

from tests.app.headless import Headless
from tests.app.walk import intent_for, school, screens, ways
from tests.support import EXHAUSTIVE
from tests.window.places import LAYOUTS, in_the_place
from tutor.app import pages
from tutor.app.frames import Page
from tutor.app.intents import Press
from tutor.authoring.manuscript import objection
from tutor.languages import LOCALES
from tutor.records.preferences import TEXT_SIZES, THEMES
from tutor.rules.ideas.table import IDEAS
from tutor.window.drawing.canvas import SMALLEST_TARGET

pytestmark = pytest.mark.usefixtures("unseen")

SIZES = [(800, 600), (1024, 600), (1024, 768), (800, 1200), (1366, 700), (3840, 2160)]
LOOKS = [(locale, SIZES[0], text) for locale in LOCALES for text in ("normal", "largest")]
LOOKS += [(LOCALES[number % 3], size, "normal") for number, size in enumerate(SIZES[1:])]
LOOKS = [(*look, THEMES[number % 3]) for number, look in enumerate(LOOKS)]
if EXHAUSTIVE:
    LOOKS = list(itertools.product(LOCALES, SIZES[:1], TEXT_SIZES, THEMES))
NOTICE = "Não foi possível guardar o ficheiro, porque a pasta já não existe. Escolhe outra pasta e tenta outra vez."


@pytest.fixture(autouse=True, scope="module")
def vetted_once():
    """Many ways lead through the editor, which proves every goal for the same position on each."""
    found = {}

    def vet(step):
        if (key := (step.board.fen(), step.goal, step.show)) not in found:
            found[key] = objection(step)
        return found[key]

    with patch("tutor.app.classroom.step_page.objection", vet):
        yield


def test_the_walk_meets_every_screen_kind_of_page_and_layout():
    names, kinds, layouts = (set(column) for column in zip(*(kind[:3] for kind in ways()), strict=True))
    # A browser's own are in tests/web/tour.py. Those of a class folder need another start: see test_class_folder.py.
    assert names == set(screens("keeping_up.py", "carrying.py", "homework.py"))
    assert kinds == set(Page.split(" | "))
    assert layouts - {""} == {
        it for kind in (pages.Sheet, pages.Form) for it in get_args(get_type_hints(kind)["layout"])
    }


def test_every_page_survives_json_and_the_walk_meets_the_covers_results_and_wrong_ideas(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)
    stick, headings, naming = school(tmp_path), set(), set()
    for number, (kind, way) in enumerate(ways().items()):
        folder = shutil.copytree(tmp_path / "data", tmp_path / str(number))
        with closing(Headless(folder, "pt", desk=stick, language_is_fixed=False)) as app:
            for step in way:
                app.send(intent_for(step, app.frame, app))
            assert app.frame.name == kind[0]
            if kind[1] in ("Finale", "Sheet"):
                headings.add(kind[1] == "Finale" and app.view.summary.heading[0])
                if app.session.say(IDEAS["rook-jumps"].belief) in repr(app.page):
                    naming.add(kind[0])
    assert naming == {"to_work_on", "board", "teacher", "pupil_page", "held_ideas"}
    assert headings >= {
        *("Do you know the rules?", "Carry on where you left off", "Not passed yet"),
        *("What do you know already?", "Your place in the course", "This takes some practice"),
    }


@pytest.mark.parametrize("locale", LOCALES)
def test_every_page_fits_and_speaks_and_no_controls_overlap(window, tmp_path, monkeypatch, locale):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)
    stick = school(tmp_path)
    for number, (kind, way) in enumerate(ways().items()):
        folder = shutil.copytree(tmp_path / "data", tmp_path / str(number))
        driver = window(locale, folder=folder, desk=stick, language_is_fixed=False)
        for step in way:
            driver.intend(intent_for(step, driver.frame, driver))
        showing = driver.session.visits[-1].showing
        assert driver.session.say(*showing.speech), kind
        for _, size, text, theme in (it for it in LOOKS if it[0] == locale):
            driver.dress(size, text=text, theme=theme)
            frame, wanted = driver.frame, "largest" if showing.is_projected else text
            assert (frame.name, frame.language, frame.preferences.text) == (kind[0], locale, wanted)
            check_controls(driver, kind, size, text)
            if kind[1] == "Board":
                assert driver.painter.geometry.rect.width >= 0.5 * min(size)
        if locale == "pt":
            check_places(driver, kind)


def check_places(driver, kind):
    """No button takes the place of Next, and a notice covers no control."""
    for size, text in LAYOUTS[:3]:
        driver.window.notice = ""
        driver.dress(size, text=text, theme="light")
        if kind[1] in ("Board", "Finale"):
            # A teacher pages through a projected lesson without moving the mouse.
            paging = {"next"} if driver.session.visits[-1].showing.is_projected else set()
            assert set(in_the_place(driver)) <= {driver.frame.obvious, *paging}, kind
        before = {it.id for it in driver.canvas.controls}
        driver.session.tell(NOTICE)
        driver.intend(Press("nothing"))
        driver.send()
        notice = driver.control("notice").rect
        assert driver.screen.get_rect().contains(notice), kind
        areas = {it.id: it.rect if it.id == "board" else it.visible for it in driver.canvas.controls}
        assert [name for name, area in areas.items() if area.colliderect(notice)] == ["notice", "dismiss"], kind
        assert {it for it in before if not it.startswith("move-")} <= set(areas), kind


def check_controls(driver, *where):
    shown = [it for it in driver.canvas.controls if it.visible and it.enabled]
    for index, control in enumerate(shown):
        assert control.spoken and control.rect.height >= SMALLEST_TARGET, (*where, control.id)
        assert control.visible.collidelistall([other.visible for other in shown]) == [index], (*where, control.id)
        assert control.visible == control.rect or driver.control("scrollbar"), (*where, control.id)
