"""The generated probes: sound, easy, varied, and each a trap for its wrong ideas."""

from dataclasses import replace
from functools import cache

import chess
import pytest

from tests.support import ENGLISH_SPEAKER, english
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson
from tutor.authoring.writer import lesson_text
from tutor.course.diagnosis import caught, fitting, reply
from tutor.course.goals.marking import MarkMoves
from tutor.practice.probes.table import PROBES, question
from tutor.rules.ideas.table import IDEAS
from tutor.rules.ideas.variant import Variant
from tutor.text import Prose

made = cache(question)
NAMES = list(PROBES)
WITHOUT_KINGS = NAMES[: NAMES.index("king-moves")]
BEFORE_SPECIAL_MOVES = NAMES[: NAMES.index("castle-king-to-b")]
each_probe = pytest.mark.parametrize("name", NAMES)


def sample(name, count=12):
    return [made(name, seed) for seed in range(count)]


def look(step):
    return step.id, step.board.root().fen(), tuple(step.board.move_stack), step.learner, step.goal, step.turned


def test_every_idea_has_a_probe_in_its_own_lesson():
    probed = {(idea, probe.lesson) for probe in PROBES.values() for idea in probe.ideas}
    assert {(idea.id, idea.lesson) for idea in IDEAS.values()} - probed == set()


@each_probe
def test_probes_pass_the_checker_and_read_back(name, tmp_path):
    steps, path = sample(name, 3), tmp_path / "probes.yaml"
    path.write_text("".join(lesson_text(Prose("Probes"), steps, ENGLISH_SPEAKER)), encoding="utf-8")
    file = read_lesson(path)
    proofs, faults = check_lesson(file)
    assert [english(fault.text) for fault in faults] == []
    assert len(proofs) == len(steps)
    assert list(map(look, file.lesson.steps)) == list(map(look, steps))


@each_probe
def test_a_believer_is_caught_and_the_answer_tells_which_idea_it_is(name):
    ideas = [IDEAS[idea] for idea in PROBES[name].ideas]
    for step in sample(name, 3):
        assert step.about == PROBES[name].ideas
        assert set(ideas) <= set(caught(step))
        assert [fitting(step, reply(step, idea.rules))[0] for idea in ideas] == ideas


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith("-moves") or name.startswith("pawn-")])
def test_more_stray_marks_than_telling_ones_blame_no_idea(name):
    step = made(name, 0)
    right, believed = reply(step, Variant()), [reply(step, idea.rules) for idea in caught(step)]
    strays = sorted(set(chess.SQUARES).difference(right, *believed))
    outnumbered = [marks for marks in believed if len(marks - right) + 1 < len(strays)]
    assert outnumbered
    assert [fitting(step, marks.union(strays)) for marks in outnumbered] == [[]] * len(outnumbered)


def test_one_stray_mark_does_not_hide_an_idea_that_leaves_squares_out():
    step, idea = made("rook-moves", 0), IDEAS["capture-compulsory"]
    marks, right = reply(step, idea.rules), reply(step, Variant())
    strays = sorted(set(chess.SQUARES).difference(right, *(reply(step, it.rules) for it in caught(step))))
    assert [idea in fitting(step, marks.union(strays[:count])) for count in range(3)] == [True, True, False]


@each_probe
def test_a_seed_gives_the_same_step_and_another_seed_another(name):
    assert look(question(name, 0)) == look(made(name, 0))
    steps = sample(name)
    assert len({step.id for step in steps}) == len(steps)
    assert len({look(replace(step, id="")) for step in steps}) >= 8


@each_probe
def test_probes_are_small_and_have_no_dots(name):
    for step in sample(name):
        assert not step.dots
        assert step.board.occupied.bit_count() <= 6 or PROBES[name].lesson == "setup"
        assert not step.board.pawns & chess.BB_BACKRANKS
        if isinstance(step.goal, MarkMoves):
            assert 1 <= len(step.goal.wanted(step)) <= (8 if name == "queen-moves" else 7)


@pytest.mark.parametrize("name", BEFORE_SPECIAL_MOVES)
def test_early_probes_have_nothing_that_is_taught_later(name):
    for step in sample(name):
        assert not step.special_moves
        assert not step.board.castling_rights or PROBES[name].lesson == "setup"
        assert not step.board.kings or name not in WITHOUT_KINGS


@each_probe
def test_both_sides_are_asked(name):
    assert {step.learner for step in sample(name)} == ({chess.WHITE} if name == "who-starts" else set(chess.COLORS))


@pytest.mark.parametrize(("name", "answers"), [("knight-captures", {"none", "one"}), ("board-way", {"yes", "no"})])
def test_the_answer_varies_where_the_words_do_not(name, answers):
    assert {reply(step, Variant()) for step in sample(name)} == answers


@pytest.mark.parametrize("name", [name for name in NAMES if PROBES[name].lesson == "castling"])
def test_a_castling_probe_catches_no_other_ban(name):
    for step in sample(name):
        assert {idea.id for idea in caught(step) if idea.lesson == "castling"} - {"castle-king-to-b"} <= {name}
