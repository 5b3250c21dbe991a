"""Three stars mean unaided and at the first try."""

import time
from contextlib import closing

import pytest

from tests.app.headless import course, solutions
from tests.app.learners import Guesser, HintFollower, Simulated
from tests.support import built_in
from tutor.app.intents import Go, Jump, MovePiece
from tutor.app.pages import Finale
from tutor.course.attempt import Attempt, Result
from tutor.records.learner import Learner
from tutor.records.store import Store


def at(it, lesson, step):
    it.send(f"lesson-{lesson}")
    return it.send(Jump(course().lessons[lesson].steps.index(step) - it.view.progress.first))


def solve(it):
    return it.do(it.puzzle.solution()).page.remark.stars


def offers_fresh(it):
    return "fresh" in [button.id for button in it.page.buttons]


@pytest.mark.parametrize("help", ["hint", "choice-yes"])
def test_nothing_wipes_a_hint_or_a_miss_until_the_next_day(simulated, data_dir, help):
    it = at(simulated(), "pawn", "queen-in-front").send(help, "restart", "undo")
    assert (solve(it), solve(it.send("restart"))) == (2, 2)
    assert solve(at(simulated(), "pawn", "queen-in-front")) == 2
    with closing(Store(data_dir)) as store:
        tomorrow = Learner(store, lambda: time.time() + 86_400)
        with closing(Simulated(data_dir, learner=tomorrow)) as it:
            assert solve(at(it, "pawn", "queen-in-front")) == 3


def test_leaving_unsolved_does_not_wipe_a_hint(simulated):
    it = at(simulated(), "pawn", "queen-in-front").send("hint", Go.BACK)
    assert solve(at(it, "pawn", "queen-in-front")) == 2


def test_after_help_a_fresh_position_earns_the_steps_stars(simulated):
    it = at(simulated(), "castling", "b1-attacked")
    assert not offers_fresh(it)
    assert (solve(it.send("hint")), offers_fresh(it)) == (2, True)
    step, own = it.send("fresh").puzzle.step, built_in("castling", "b1-attacked")
    assert (step.goal.name, step.board == own.board) == ("legal", False)
    assert (solve(it), offers_fresh(it), it.learner.done("castling")["b1-attacked"]) == (3, False, 3)


def test_fresh_positions_run_out_before_guessing_pays(simulated):
    it, count = at(simulated(), "castling", "b1-attacked"), 0
    while solve(it.send("hint")) and offers_fresh(it):
        it.send("fresh")
        count += 1
    assert count == 3
    assert it.page.remark.folded.endswith("Another day, you can win all three stars here.")


def test_more_stars_goes_to_just_the_steps_that_lack_them(simulated):
    it = simulated().send("lesson-bishop")
    for step, solution in zip(course().lessons["bishop"].steps, solutions("bishop"), strict=True):
        it.send(*["next"] * isinstance(it.page, Finale), *["hint"] * (step == "along-the-rank")).do(solution).send(
            "next"
        )
    assert (it.page.stars, it.page.exits[0].label) == (2, "More stars")
    assert solve(it.send("again")) == 3
    assert (type(it.send("next").page), it.page.stars) == (Finale, 3)


def test_an_illegal_attempt_costs_only_where_legality_is_the_question(simulated):
    rook = next(step for step in course().lessons["rook"].exercises if built_in("rook", step).goal.name == "stars")
    it = at(simulated(), "rook", rook)
    assert it.send(MovePiece(next(iter(it.page.grips)), "h8")).page.remark.tone == "refusal"
    assert solve(it) == 3
    at(it.send(Go.BACK), "castling", "every-rule")
    (right,) = it.puzzle.solution()
    king, target = right.move.uci()[:2], right.move.uci()[2:]
    assert it.send(MovePiece(king, target.translate(str.maketrans("cg", "gc")))).page.remark.tone == "refusal"
    assert solve(it) == 2


@pytest.mark.parametrize(("kind", "lesson"), [(Guesser, "promotion"), (HintFollower, "rook")])
def test_no_trick_turns_an_answer_that_was_seen_into_three_stars(simulated, kind, lesson):
    assert simulated(kind).take_lesson(lesson) in (1, 2)


def test_a_lesson_that_the_first_release_finished_keeps_its_stars(simulated):
    outline = course().lessons["pawn"]
    old = [step for step in outline.exercises if step not in outline.added]
    learner = simulated().learner
    for step in old:
        learner.store.record(learner.id, Attempt("pawn", step, Result.SOLVED, 2 if step == old[0] else 3), 1e9)
    it = simulated()
    assert outline.stars(it.learner.done("pawn")) == 3
    solve(at(it, "pawn", outline.added[0]).send("hint"))
    assert outline.stars(it.learner.done("pawn")) == 3


def test_a_skipped_puzzle_leads_to_its_lesson(simulated):
    it = simulated().send("tab-practice", "practice-castling", "skip")
    while not isinstance(it.page, Finale):
        it.do(it.puzzle.solution()).send("next")
    assert (it.page.stars, it.page.exits[-1].label) == (2, "Lesson: Castling")
    assert it.send("study").playing.activity._lesson.id == "castling"


def test_a_fresh_position_never_holds_up_whoever_has_solved_the_step(simulated):
    it = at(simulated(), "castling", "b1-attacked")
    assert "next" not in [button.id for button in it.send("hint").page.buttons]
    solve(it)
    assert "next" in [button.id for button in it.send("fresh", "hint").page.buttons]
