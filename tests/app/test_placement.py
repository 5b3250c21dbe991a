import pytest

from tests.app.learners import Believer, Guesser, KnowsThePieces, Simulated
from tutor.app.intents import Go
from tutor.course.activity import Command
from tutor.practice.standing import PIECES


def stops(it):
    pages = [it.send(rung.button.id).page for rung in it.page.ladder.rungs]
    return {stop.button.id.removeprefix("lesson-"): stop for page in pages for stop in page.stops}


def test_the_first_run_offers_both_ways_in_until_something_is_solved(simulated):
    it = simulated()
    assert [button.label for button in (it.page.today.button, *it.page.today.others)] == ["Start", "I know some chess"]
    assert it.send("continue").frame.header.title == "The rook"
    assert [button.id for button in it.send(Go.BACK).page.today.others] == ["placement"]
    assert it.send("continue").answer().send(Go.BACK).page.today.others == ()


def test_a_look_into_a_later_lesson_leaves_the_learner_where_they_were(simulated):
    it = simulated().send("continue").answer().send(Go.BACK, "lesson-bishop", "next", "hint", Go.BACK, "continue")
    assert (it.frame.header.title, it.frame.header.pips.step) == ("The rook", 1)
    it.send(Go.BACK, "lesson-bishop").answer().send(Go.BACK, "continue")
    assert it.frame.header.title == "The bishop"


@pytest.mark.parametrize(("seed", "guesses"), [(0, False), (1, True), (2, True)])
def test_whoever_knows_only_the_pieces_is_placed_after_them(simulated, seed, guesses):
    it = simulated(KnowsThePieces, seed, guesses=guesses).take_placement()
    assert len(it.asked) <= 15
    assert it.page.note.startswith("Start with the lesson \x02The board")
    it = simulated(KnowsThePieces)
    assert {name for name, stop in stops(it).items() if stop.note == "You know this"} == set(PIECES)
    assert ([stop.stars for stop in stops(it).values() if stop.stars], it.page.ladder.rank) == ([], 3)
    assert it.send("continue").frame.header.title == "The board"


def test_a_guesser_starts_at_the_start(simulated):
    it = simulated(Guesser).take_placement()
    assert (len(it.asked), it.learner.known) == (6, set())
    assert it.send(Go.BACK, "continue").frame.header.title == "The rook"


@pytest.mark.parametrize(("idea", "title"), [("pawn-takes-ahead", "The pawn"), ("castle-in-check", "Castling")])
def test_a_believer_is_sent_to_that_lesson(simulated, idea, title):
    it = simulated(Believer, idea).take_placement()
    assert title in it.page.note
    assert it.send(Go.BACK, "continue").frame.header.title == title


class HalfKnows(Simulated):
    def actions(self, task):
        is_new = self.playing.activity._upcoming()[0].topic in ("stalemate", "pin", "en-passant")
        return [Command.SKIP] if is_new else task.solution()


def test_nobody_is_sent_to_an_early_lesson_about_which_nothing_was_asked(simulated):
    it = simulated(HalfKnows).take_placement()
    assert it.send(Go.BACK, "continue").frame.header.title == "The pin"


def test_the_exam_does_not_lead_a_beginners_practice(simulated):
    it = simulated().send("tab-practice")
    assert (it.frame.obvious, it.page.banners) == ("mixed-", ())
    it.send("exam", "begin").sit(1).send(Go.BACK)
    assert [banner.line for banner in it.page.banners] == ["Exam"]


def test_whoever_knows_all_that_is_asked_is_offered_the_exam(simulated):
    it = simulated().take_placement()
    assert [button.id for button in it.page.exits] == ["map", "exam", "study"]
    assert it.send("study").playing.activity._lesson.id == "repetition"


def test_it_can_be_left_halfway(simulated):
    it = simulated().send("placement", "begin").sit(3).send(Go.BACK)
    assert it.learner.known == {"rook", "bishop", "queen"}
    assert it.send("continue").frame.header.title == "The knight"
