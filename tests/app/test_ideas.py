"""What the tutor does about a wrong idea: it corrects, asks again, checks, and says it in words."""

import csv
from contextlib import closing

import pytest

from tests.app.headless import Headless, course, solutions
from tests.app.learners import Believer
from tests.records.enrolling import enrol
from tutor.app.intents import Go, Jump
from tutor.app.pages import Finale
from tutor.course.attempt import Attempt, Result
from tutor.course.diagnosis import caught
from tutor.practice.standing import TOPICS
from tutor.records.exchange import export, merge
from tutor.records.learner import Learner
from tutor.records.pupils import Entry
from tutor.records.store import Store
from tutor.rules.ideas.table import IDEAS

IDEA = "pawn-takes-ahead"
BELIEF, CORRECTION = "a pawn captures straight ahead", "A pawn never captures what stands right in front of it."


def err(it):
    """Answers as if a pawn captured straight ahead, and goes home."""
    first = it.send("lesson-pawn").view.progress.first
    it.send(Jump(course().lessons["pawn"].steps.index("queen-in-front") - first), "choice-yes")
    assert "A pawn cannot capture what is straight ahead" in f"{it.page.remark.text} {it.page.remark.folded}"
    it.send(Go.BACK)
    return it


def notes(page):
    return " ".join(note for group in page.groups for note in group.notes)


@pytest.mark.parametrize("button", ["mixed-", "practice-pawn"])
def test_one_answer_raises_a_suspicion_and_two_unaided_ones_clear_it(simulated, button):
    err(simulated())
    it = simulated().send("tab-practice", button)
    assert (list(it.learner.suspected), IDEA in it.puzzle.step.about) == ([IDEA], True)
    standing = []
    while not isinstance(it.page, Finale):
        is_about = IDEAS[IDEA] in caught(it.puzzle.step) and it.puzzle.is_telling
        it.answer().send("next")
        standing += [IDEA in it.learner.suspected] * is_about
    assert standing[:2] == [True, False]
    assert simulated().learner.suspected == {}


def test_a_right_answer_after_a_hint_clears_nothing(simulated):
    it = err(simulated()).send("tab-practice", "mixed-")
    while not isinstance(it.page, Finale):
        it.send("hint").do(it.puzzle.solution()).send("next")
    assert it.learner.suspected[IDEA].owed == 2


def test_mixed_practice_does_not_give_its_themes_away(simulated):
    it, titles = simulated().send("tab-practice", "mixed-"), set()
    while not isinstance(it.page, Finale):
        titles.add(it.frame.header.title)
        it.answer().send("next")
    assert (titles, len(it.page.findings)) == ({"Mixed practice"}, 6)


def test_review_goes_for_a_suspected_idea_first(simulated, data_dir):
    err(simulated()).learner.store.close()
    with closing(Store(data_dir)) as store, closing(Headless(data_dir, learner=Learner(store, lambda: 4e9))) as app:
        app.send("review")
        assert IDEA in app.puzzle.step.about


def test_the_learner_reads_it_in_words(simulated):
    it = simulated()
    assert "no wrong idea" in notes(it.send("tab-practice", "ideas-").page)
    err(it.send(Go.BACK, "tab-lessons")).send("tab-practice", "ideas-")
    assert f"You seem to think that \x02{BELIEF}\x02. {CORRECTION}" in notes(it.page)
    assert it.send("lesson-pawn").frame.header.title == "The pawn"


def test_so_does_a_teacher_on_another_computer(simulated, data_dir, tmp_path, tutor):
    with closing(Store(data_dir)) as store:
        enrol(store, [Entry("Ana", "5A")])
    it = err(simulated())
    assert f"Answered once as if they thought that {BELIEF}." in tutor("class", "report", "--lang", "en").words
    export(err(it).learner.store, file := tmp_path / "turma.xadrez")
    with closing(Store(tmp_path / "other")) as other:
        merge(other, [file])
    with closing(Headless(tmp_path / "other")) as app:
        assert f"One pupil seems to think that \x02{BELIEF}\x02 (Ana). {CORRECTION}" in notes(app.teach().page)
        app.send("grid")
        app.send(app.page.rows[0].pupil.button.id)
        assert f"Thinks that {BELIEF}." in notes(app.page)
    heading, row = csv.reader(tutor("class", "report", "--csv", "--lang", "en").out.splitlines(), delimiter=";")
    assert (heading[-1], row[-1]) == ("Wrong ideas", f"Thinks that {BELIEF}.")


def at_its_end(it, lesson):
    it.send(f"lesson-{lesson}")
    for solution in solutions(lesson):
        if isinstance(it.page, Finale):
            it.send(it.frame.obvious)
        it.do(solution).send("next")
    return it


@pytest.mark.parametrize("lesson", TOPICS)
def test_a_lesson_ends_with_an_unaided_check_on_its_ideas(simulated, lesson):
    with (it := simulated()).learner.together():
        for step in course().lessons[lesson].exercises:
            it.learner.record(Attempt(lesson, step, Result.SOLVED, 3))
    assert it.send(f"lesson-{lesson}", Jump(99)).frame.obvious == "check"
    assert [tool.label for tool in it.send("check").page.tools] == ["I don't know"]
    assert (it.sit().page.heading, it.learner.known) == ("You know it!", {lesson})
    assert 3 <= len(it.asked) <= 10
    own = {idea for idea in IDEAS.values() if idea.lesson == lesson}
    assert {idea for step in it.asked for idea in caught(step)} >= own


def test_a_check_names_the_idea_and_leads_to_practice(simulated):
    it = at_its_end(simulated(Believer, "bishop-jumps"), "bishop").send("check").sit()
    assert (it.page.heading, it.is_told(), it.learner.known) == ("This takes some practice", True, set())
    assert "bishop-jumps" in it.send(it.frame.obvious).puzzle.step.about


@pytest.mark.parametrize("unit", course().units, ids=lambda unit: unit.lessons[-1].id)
def test_a_unit_ends_with_a_mixed_check(simulated, unit):
    it = simulated().send("tab-practice", f"unit-{unit.lessons[-1].id}").sit()
    asked = {answer.ask.topic for answer in it.playing.activity._answers}
    assert asked >= {lesson.id for lesson in unit.lessons if lesson.id in TOPICS} or len(asked) == 8
    assert (it.page.heading, len(asked) > 1) == ("You know it!", True)


def test_the_last_lesson_of_a_unit_leads_to_it(simulated):
    it = at_its_end(simulated(), "values").send("check").sit()
    assert it.send(it.frame.obvious).frame.header.title == "Challenge: The board and the battle"
    assert it.sit().send(it.frame.obvious).frame.header.title == "Check"
