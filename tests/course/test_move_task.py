"""Playing a route: par and stars, dead ends, undo, hints, obstacles."""

import chess
import pytest

from tests.support import english, marked, names, play, said, started
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Choose, Command, Tap, Tone
from tutor.course.solver import routes
from tutor.practice.standing import PIECES
from tutor.rules.marks import Shape

ROUTE = "white: Ra1 | goal: stars | stars: a5 e5"
FORKED = "white: e2 | black: d3 | goal: stars | stars: d5 | special-moves: no"
HINT, UNDO, RESTART = Command.HINT, Command.UNDO, Command.RESTART


@pytest.mark.parametrize(
    ("actions", "stars"),
    [
        (["a1a5 a5e5"], 3),
        (["a1e1 e1e5 e5a5"], 2),
        (["a1a2 a2a3 a3a5 a5e5"], 2),
        (["a1a2 a2a3 a3a4 a4a5 a5e5"], 1),
        (["a1b2 a1a5 a5e5"], 3),
        (["a1b2 a1h8 a1c2 a1b3 a1a5 a5e5"], 2),
        ([HINT, "a1a5 a5e5"], 2),
        ([HINT, HINT, HINT, "a1a5 a5e5"], 2),
        (["a1h1", UNDO, "a1a5 a5e5"], 3),
        ([HINT, HINT, HINT, "a1h1 h1h2", RESTART, "a1a5 a5e5"], 2),
    ],
)
def test_stars_follow_the_moves_over_par(actions, stars):
    task = started(ROUTE)
    assert task.par == 2
    assert play(task, *actions).feedback.stars == task.stars == stars


@pytest.mark.parametrize(("misses", "stars"), [(1, 2), (2, 2), (3, 1)])
def test_a_refuted_move_costs_as_much_as_a_move_too_many(misses, stars):
    task = started("white: Ke1 Ra1 | black: Kh8 | goal: check")
    assert play(task, "a1a2 " * misses, "a1a8").feedback.stars == stars


def test_an_illegal_attempt_slides_back_and_costs_no_move():
    task = started(ROUTE)
    view = play(task, "a1a5 a5b6")
    (scene,) = view.scenes
    assert view.feedback.tone is Tone.REFUSAL
    assert (scene.refused.uci(), names(scene.pieces), marked(scene, Shape.CROSS)) == ("a5b6", "a5", "b6")
    assert (view.pace, english(view.status)) == ((1, 2), "You can do it in 2 moves.")
    assert task.mistakes == [("wrong-shape", "rook")]


def test_a_star_neither_blocks_nor_is_collected_in_passing():
    assert names(play(started(ROUTE), "a1a8").scenes[-1].stars) == "a5 e5"


def test_undo_and_restart_bring_back_the_stars():
    task = started("white: Ra1 | goal: stars | stars: a5 e5 e8")
    assert UNDO not in task.start().offers
    scene = play(task, "a1a5 a5e5", UNDO).scenes[-1]
    assert (names(scene.pieces), names(scene.stars)) == ("a5", "e5 e8")
    scene = play(task, RESTART).scenes[-1]
    assert (names(scene.pieces), names(scene.stars)) == ("a1", "a5 e5 e8")


@pytest.mark.parametrize(
    ("text", "move", "sentence", "lost"),
    [
        (FORKED, "e2e4", "From here you cannot reach that star.", "d5"),
        ("white: e2 | goal: stars | stars: e3 | special-moves: no", "e2e4", "A pawn never goes back", "e3"),
        (
            "white: e2 | black: d3 e4 | goal: capture-all | special-moves: no",
            "e2e3",
            "cannot capture those pieces.",
            "d3 e4",
        ),
    ],
)
def test_a_dead_end_is_announced_at_once_and_stands_until_undone(text, move, sentence, lost):
    task = started(text)
    view = play(task, move)
    assert english(view.feedback.title) == "Dead end"
    assert sentence in said(view)
    assert (marked(view.scenes[-1], Shape.RING), english(view.feedback.help)) == (lost, "Undo, or start again.")
    assert view.suggested is UNDO
    assert chess.E2 not in view.scenes[-1].pieces
    assert said(play(task, HINT)) == "Undo your last move, and look for another way."
    assert play(task, UNDO).suggested is None
    play(task, *task.solution())
    assert task.solved


def test_going_on_in_a_dead_end_is_one_mistake():
    task = started(FORKED)
    assert play(task, "e2e4 e4e5", UNDO).suggested is UNDO
    assert [mistake.reason for mistake in task.mistakes] == ["dead-end"]


def test_hints_climb_from_the_idea_to_the_piece_to_the_move():
    task = started("white: Ra1 Bh2 | goal: stars | stars: a5 a7 | hint: Up first.")
    idea, piece, move, again = (task.act(HINT) for _ in range(4))
    assert said(idea) == "Up first."
    assert (said(piece), marked(piece.scenes[-1], Shape.TOUCH)) == ("Try your rook.", "a1")
    assert (said(move), marked(move.scenes[-1], Shape.PATH)) == ("Move your rook along the arrow.", "a7")
    assert again == move


def test_hints_start_again_from_where_the_learner_stands():
    task = started(f"{ROUTE} | hint: Up first.")
    assert said(play(task, HINT, HINT, "a1e1", HINT)).startswith("Look where you can go")
    assert marked(play(task, HINT).scenes[-1], Shape.PATH) == "e5"


def test_a_hint_names_the_piece_to_promote_to():
    task = started("white: Ke1 b7 | black: Kh5 h6 | goal: promote | to: knight")
    assert said(play(task, HINT, HINT, HINT)) == "Move the pawn along the arrow, and choose a knight."


def test_a_best_way_is_offered_only_after_a_longer_one():
    assert Command.SHOW_BEST not in play(started(ROUTE), "a1a5 a5e5").offers
    task = started(ROUTE)
    assert Command.SHOW_BEST in play(task, "a1e1 e1e5 e5a5").offers
    view = task.act(Command.SHOW_BEST)
    assert [(names(scene.pieces), names(scene.stars)) for scene in view.scenes] == [
        ("a1", "a5 e5"),
        ("a5", "e5"),
        ("e5", ""),
    ]
    assert (task.solved, task.stars) == (True, 2)


@pytest.mark.parametrize("touch", ["a3a4", Tap(chess.A3)])
def test_an_obstacle_says_that_it_stays(touch):
    task = started("white: Ra1 a3 | piece: rook | goal: stars | stars: a5")
    view = play(task, touch)
    assert (said(view), marked(view.scenes[-1], Shape.TOUCH)) == ("In this exercise only the rook moves.", "a1")
    assert (names(view.movers), task.par, task.mistakes) == ("a1", 3, [])


def test_a_promoted_pawn_may_still_move():
    task = started("white: e7 Ra1 | piece: pawn | goal: stars | stars: h5")
    assert play(task, "e7e8q e8h5").feedback.stars == 3


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("white: Ke1 Rh1 | black: Ke8 | goal: check", "e1g1"),
        ("white: Ke1 Rh1 | black: Ke8 | goal: check", "e1h1"),
        ("white: Ke1 e5 Ra1 | black: Ke8 d7 | after: d7d5 | goal: check", "e5d6"),
        ("white: e7 Ra1 | goal: stars | stars: a8", "e7e8"),
        ("white: e7 Ra1 | goal: stars | stars: a8", "e7e8q"),
    ],
)
def test_without_special_moves_one_is_put_off_to_a_later_lesson(text, move):
    task = started(f"{text} | special-moves: no")
    view = play(task, move)
    assert "later lesson" in said(view)
    assert view.scenes[-1].pieces == task.step.board.piece_map()
    assert chess.Move.from_uci(move) not in view.legal
    assert task.mistakes == []


def test_safety_makes_a_defended_piece_wait():
    text = "white: Ra1 | black: a5 b6 | goal: capture-all"
    assert started(text).par == 3
    task = started(f"{text} | safe: yes")
    assert play(task, "a1a5").feedback.tone is Tone.MISS
    assert task.par == 4


def test_an_action_that_does_not_apply_changes_nothing():
    task = started(ROUTE)
    assert play(task, UNDO, Choose("yes"), Command.SHOW_BEST).feedback is None
    solved = play(task, "a1a5 a5e5")
    assert play(task, "e5e8", HINT).scenes == solved.scenes[-1:]


def test_a_step_too_large_to_search_can_still_be_played(monkeypatch):
    monkeypatch.setattr(routes, "NODES", 1)
    task = started(ROUTE)
    assert task.par is None
    assert "too large" in said(play(task, HINT, HINT))
    assert play(task, "a1h1").feedback is None
    assert play(task, "h1h5 h5e5 e5a5").feedback.tone is Tone.SUCCESS


def test_help_does_not_name_the_piece_that_has_just_been_tried():
    step = "white: Ra1 Bc1 | goal: line | moves: a1a5"
    assert english(play(started(step), "a1b2", "a1b2").feedback.help) == "Move your rook along the arrow."
    assert english(play(started(step), "c1c2", "c1c2").feedback.help) == "Try your rook."


def test_nor_the_file_that_has_just_been_tapped():
    for taps, help in (("e1 e2", "Tap here."), ("e1 d2", "Look along file e.")):
        task = started("white: Ka1 | goal: mark | squares: e4")
        views = [task.act(Tap(chess.parse_square(it))) for it in taps.split()]
        assert english(views[-1].feedback.help) == help


@pytest.mark.parametrize("square", [chess.H2, chess.E5])
def test_only_a_piece_that_has_a_move_is_marked_to_be_picked_up(square):
    step = "white: Ba6 Bc1 b2 d2 h2 | piece: bishop | goal: line | moves: a6c4"
    assert marked(started(step).act(Tap(square)).scenes[-1], Shape.TOUCH) == "a6"
    assert marked(started(f"{step} | dots: no").act(Tap(square)).scenes[-1], Shape.TOUCH) == ""


def test_a_refusal_shows_no_dots_in_a_step_that_has_none():
    step = "white: Na1 | goal: stars | stars: c5"
    assert marked(play(started(step), "a1a3").scenes[-1], Shape.DOT) != ""
    assert marked(play(started(f"{step} | dots: no"), "a1a3").scenes[-1], Shape.DOT) == ""


@pytest.mark.parametrize("lesson", PIECES)
def test_a_pieces_exercise_points_only_at_squares_to_go_to_or_that_its_words_explain(lesson):
    for step in load_lesson(lesson_path(lesson)).steps:
        if step.goal is not None and "lit square" not in english(step.say):
            assert [it for it in step.marks if it.shape is not Shape.PATH] == [], step.id


def test_one_move_is_not_counted_until_it_has_been_missed():
    task = started("white: Ra1 | goal: stars | stars: a5")
    assert (task.start().pace, task.start().status) == (None, None)
    view = play(task, "a1a2")
    assert (view.pace, english(view.status)) == ((1, 1), "The shortest way takes one move.")


@pytest.mark.parametrize(
    ("moves", "words"),
    [("a1a5 a5e5", "You found the shortest way."), ("a1a2 a2a5 a5e5", "You took 3 moves, and it can be done in 2.")],
)
def test_a_success_has_no_counter_no_hint_and_no_undo(moves, words):
    view = play(started(ROUTE), moves)
    assert (view.pace, view.status, view.tools, said(view)) == (None, None, (RESTART,), words)


def test_a_piece_that_takes_its_like_is_named_with_its_colour():
    view = play(started("white: Ra1 | black: Rh5 | goal: stars | stars: c8 | safe: yes"), "a1a5")
    assert said(view) == "That lets the black rook capture your rook."
