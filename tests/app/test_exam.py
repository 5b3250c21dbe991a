"""The exam, sat through the application. tests/benchmarks/learners.py sits many more."""

from contextlib import closing
from unittest.mock import patch

import pytest

from tests.app.learners import Believer, Guesser, HintFollower, Simulated, Slipper
from tests.records.enrolling import enrol
from tests.support import EXHAUSTIVE
from tutor.app.frames import HandOver, Notice
from tutor.app.intents import Go, Submit, Typed
from tutor.course.diagnosis import caught
from tutor.practice.exam import flawless
from tutor.practice.examination import MOST_SLIPS, QUESTIONS
from tutor.records.pupils import Entry
from tutor.records.store import Store
from tutor.rules.ideas.table import IDEAS

ESSENTIAL = [idea.id for idea in IDEAS.values() if idea.is_essential]


class Misses(Slipper):
    """It is wrong at the first of each of so many kinds of question."""

    def __init__(self, folder, count):
        super().__init__(folder)
        self.count, self.missed = count, set()

    def actions(self, task):
        if len(self.missed) == self.count or task.step.about in self.missed:
            return task.solution()
        self.missed.add(task.step.about)
        return self.slip(task.solution())


def ids(buttons):
    return [it.id for it in buttons]


@pytest.mark.parametrize("seed", range(3))
def test_it_catches_every_essential_idea_in_at_most_45_questions(seed):
    steps = [step for _, step in flawless(seed)]
    assert len(steps) <= 45
    assert {idea.id for step in steps for idea in caught(step)} >= set(ESSENTIAL)


def test_whoever_knows_all_is_asked_those_questions_and_prints_a_diploma(simulated):
    it = simulated().open_exam()
    assert it.page.note.startswith(f"{len(QUESTIONS)} questions")
    assert ids(it.page.exits) == ["map", "begin"]
    it.send("begin").sit()
    assert [step.id for step in it.asked] == [step.id for _, step in flawless(it.learner.game("exam")["seed"])]
    assert (it.page.heading, it.page.celebrates, it.has_passed()) == ("You know the rules!", True, True)
    it.send("diploma", Submit("  "))
    assert [cue.text for cue in it.frame.cues if isinstance(cue, Notice)] == [
        "Type your name, as it is to be on the diploma."
    ]
    (file,) = (cue for cue in it.send(Submit("Inês Sá"), Go.PROCEED).frame.cues if isinstance(cue, HandOver))
    assert (file.name, file.data[:4]) == ("diploma-Inês-Sá.pdf", b"%PDF")
    assert simulated().open_exam().page.heading == "You know the rules!"


@pytest.mark.slow
@pytest.mark.parametrize("idea", ESSENTIAL if EXHAUSTIVE else ESSENTIAL[::4])
def test_a_believer_fails_and_is_told_just_that_idea(simulated, idea):
    it = simulated(Believer, idea).take_exam()
    assert (it.has_passed(), it.is_told(), len(it.page.ideas)) == (False, True, 1)


def test_the_result_is_kept_and_leads_to_what_to_study(simulated):
    result = simulated(Believer, "castle-in-check").take_exam().page
    assert result.ideas == (
        "You seem to think that \x02castling is a way out of check\x02. Castling is never an answer to a check.",
    )
    assert ([it.label for it in result.findings], ids(result.exits)) == (["Castling"], ["again", "map", "study"])
    it = simulated().open_exam()
    assert it.page == result
    assert ("castling" in it.learner.known, "promotion" in it.learner.known) == (False, True)
    assert it.send("study").frame.header.title == "Castling"


def test_a_failed_sitting_takes_no_diploma_back(simulated):
    simulated().take_exam()
    it = simulated(Guesser).open_exam().send("again", "begin").sit()
    assert (it.page.heading, "diploma" in ids(it.page.exits)) == ("Not passed yet", True)


@pytest.mark.parametrize("kind", [Guesser, HintFollower])
def test_a_guesser_is_stopped_early_with_a_short_list(simulated, kind):
    it = simulated(kind).take_exam()
    assert not it.has_passed()
    assert len(it.asked) < len(QUESTIONS)
    assert 1 <= len(it.page.findings) <= 4
    assert it.learner.known == set()


@pytest.mark.parametrize(("count", "passes"), [(MOST_SLIPS, True), (MOST_SLIPS + 1, False)])
def test_each_slip_brings_two_more_questions_and_a_few_are_forgiven(simulated, count, passes):
    it = simulated(Misses, count).take_exam()
    assert (len(it.asked), it.has_passed()) == (len(QUESTIONS) + 2 * count, passes)
    assert len({step.id for step in it.asked}) == len(it.asked)


def test_every_miss_shows_the_right_answer(simulated):
    it = simulated(Slipper).open_exam().send("begin")
    with patch("tutor.practice.examination.Examination.take_in", lambda paper, _: paper.upcoming.pop(0)):
        for number in range(len(QUESTIONS)):
            it.do(it.slip(it.puzzle.solution())) if number % 2 else it.send("skip")
            shown = it.page.remark.help or it.page.remark.text
            assert any(words in shown for words in ("The answer is", "The right square", "This is where"))
            assert (it.page.mode, it.page.grips, [b for b in it.page.choices if b.enabled]) == ("watch", {}, [])
            it.send("next")


def test_there_is_no_help_and_no_second_try(simulated):
    it = simulated(Slipper).open_exam().send("begin")
    page, right = it.page, it.puzzle.solution()
    assert [button.label for button in (*page.tools, *page.buttons)] == ["I don't know", "It cannot move"]
    assert (it.send("hint", "restart", "next").page.remark, it.app.idle()) == (None, None)
    assert it.send(Typed("hint")).page.remark is None
    it.do(it.slip(list(right))).send("undo", "restart").do(right)
    assert it.page.remark.tone == "miss"


def test_it_is_resumed_after_closing_and_a_miss_is_not_shaken_off(simulated):
    it = simulated().open_exam().send("begin").sit(5).send("skip")
    following = it.send("next").puzzle.step.id
    it = simulated(seed=1).open_exam()
    assert (it.page.note, ids(it.page.exits)) == ("You have answered 6 questions.", ["map", "again", "begin"])
    assert it.send("begin").puzzle.step.id == following
    assert it.frame.header.pips.done[:7] == (*[True] * 5, False, False)
    assert (6 + len(it.sit().asked), it.has_passed()) == (len(QUESTIONS) + 2, True)


def test_a_pupils_diploma_needs_no_typing(data_dir):
    with closing(Store(data_dir)) as store:
        enrol(store, [Entry("Rui Peña", "5A")])
    with closing(Simulated(data_dir)) as it:
        cues = it.take_exam().send("diploma", Go.PROCEED).frame.cues
        assert [cue.name for cue in cues if isinstance(cue, HandOver)] == ["diploma-Rui-Peña.pdf"]
