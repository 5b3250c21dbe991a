"""The hand shows each way of answering once, and what is said of a typed line is true with no numbers in view."""

import pytest

from tests.app.headless import course
from tutor.app.board_page import GOAL_PICTURES
from tutor.app.frames import Guide, Notice
from tutor.app.intents import Jump, Typed
from tutor.app.typed import read_actions
from tutor.course.activity import Command, View
from tutor.course.ways import WAYS
from tutor.language.language import Language
from tutor.text import InputError, Prose


def at(it, lesson, step):
    it.send(f"lesson-{lesson}")
    return it.send(Jump(course().lessons[lesson].steps.index(step) - it.view.progress.first))


def hand(it):
    frame = it.app.idle()
    return next((cue.places for cue in (frame.cues if frame else ()) if isinstance(cue, Guide)), None)


def test_every_goal_has_one_way():
    assert sorted(goal for way in WAYS for goal in way) == sorted(GOAL_PICTURES)


def test_whoever_has_moved_is_shown_no_other_move_but_is_shown_tapping(simulated):
    it = at(simulated(), "rook", "first-star")
    assert (hand(it), hand(it.do(it.puzzle.solution()))) == (("d2", "d6"), None)
    assert hand(at(simulated(), "rook", "take-the-undefended")) is None
    assert hand(at(simulated(), "rook", "all-its-moves")) is not None


def test_a_goal_that_was_stored_counts_for_its_whole_way(simulated):
    it = simulated()
    it.learner.meet("mate")
    assert hand(at(it, "rook", "first-star")) is None


def test_of_a_claim_only_the_button_is_shown(simulated):
    it = at(simulated(), "repetition", "queen-checks")
    assert hand(it) is None
    assert hand(it.do(it.puzzle.solution()[:-1])) == ("claim",)


def test_a_move_typed_at_a_question_is_not_answered_with_numbers(simulated):
    it = at(simulated(), "rook", "behind-an-enemy").send(Typed("a3a4"))
    assert [cue.text for cue in it.frame.cues if isinstance(cue, Notice)] == ["Here you choose one of the answers."]
    with pytest.raises(InputError) as refused:
        read_actions("e2e4", View((), Prose(""), suggested=Command.UNDO), Language("en"))
    assert Language("en").say(refused.value.text) == "Choose one of the options, or press Enter for: Undo."
