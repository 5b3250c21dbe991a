"""Whatever a learner does, the guide says one short sentence, and names no square before squares have names."""

import random
import re
from statistics import mean

import chess
import pytest

from tests.course.provoking import in_course, in_lesson, lengths, provoked, refusals, shown
from tests.play.games import Notebook, pressable
from tests.support import EXHAUSTIVE, random_game
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.games import read_games
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Choose, Command, Paste, Try
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.play.setup import Setup
from tutor.practice.asking import Ask, probes_of, told
from tutor.practice.catalogue import LEVELS, kinds
from tutor.practice.probes.table import PROBES
from tutor.practice.standing import DRILLED, PIECES
from tutor.rules.briefs import brief_check, brief_special
from tutor.rules.ideas.table import IDEAS

MOST_WORDS, MOST_OF_HELP = 18, 12
SECOND_SENTENCE = re.compile(r"[.!?] +[¿¡A-ZÀ-Ý]")
NAMES = {
    "en": r"rank|file",
    "pt": r"coluna|fila|linha(?!s? reta)",
    "pt_BR": r"coluna|fileira",
    "es": r"columna|fila",
}
# The other kinds wait for later lessons.
FIRST_KINDS = ("mark", "stars", "capture-all", "legal")


def unfit(feedbacks):
    sentences = {it for code in LOCALES for it in shown(feedbacks, code)}
    helps = {Language(code).plain(it.help) for code in LOCALES for it in feedbacks if it and it.help}
    too_much = (it for it in sentences if len(it.split()) > MOST_WORDS or SECOND_SENTENCE.search(it))
    return sorted({*too_much, *(it for it in helps if len(it.split()) > MOST_OF_HELP)})


def naming(words):
    texts = ((code, Language(code).plain(it)) for it in set(words) if it is not None for code in NAMES)
    return sorted({text for code, text in texts if re.search(rf"\b([a-h][1-8]|{NAMES[code]})s?\b", text)})


def words_of(views):
    for view in views:
        yield from (view.prompt, view.status, *(choice.label for choice in view.choices))
        yield from (view.feedback.title, view.feedback.help, *view.feedback.sentences) if view.feedback else ()


def views_of(asks, seeds):
    steps = ((ask, ask.step(seed)) for ask in asks for seed in seeds)
    return [view for ask, step in steps for view in provoked(step, uncounted=ask.kind in PROBES)]


@pytest.mark.parametrize("lesson", read_course().lessons)
def test_a_lessons_feedback_is_one_short_sentence(lesson):
    assert unfit([view.feedback for _, view in in_lesson(lesson)]) == []


@pytest.mark.parametrize("topic", DRILLED)
def test_so_is_that_of_a_rules_practice_and_check(topic):
    asks = [*probes_of(topic), *(Ask(topic, kind) for kind in kinds(topic, 1))]
    assert unfit([view.feedback for view in views_of(asks, range(2))]) == []


def test_every_refusal_is_one_short_sentence_that_names_no_square():
    assert unfit(refusals()) == []
    assert naming(sentence for it in refusals() for sentence in it.sentences) == []


@pytest.mark.parametrize("code", LOCALES)
def test_the_sentences_have_twelve_words_on_average(code):
    assert mean(lengths(shown([*in_course(), *refusals()], code))) <= 12


@pytest.mark.parametrize("piece", PIECES)
def test_a_pieces_lesson_names_no_square(piece):
    assert naming(words_of(view for _, view in in_lesson(piece))) == []
    assert naming(load_lesson(lesson_path(piece)).recap) == []


@pytest.mark.parametrize("piece", PIECES)
def test_nor_do_its_practice_and_its_check(piece):
    views = views_of((Ask(piece, kind, level) for kind in FIRST_KINDS for level in LEVELS), range(2))
    views += views_of(probes_of(piece), range(3))
    assert naming(words_of(views)) == []
    assert unfit([view.feedback for view in views]) == []


def test_nor_do_the_wrong_ideas_about_the_pieces():
    assert naming(told(idea.id for idea in IDEAS.values() if idea.lesson in PIECES)) == []


def clumsy_game(activity, seed, turns):
    """The feedback to a learner who asks for hints, tries anything, and plays at random."""
    chance, view = random.Random(seed), activity.start()
    for _ in range(turns):
        if view.pending:
            actions = [Command.PROCEED]
        elif view.legal:
            stray = chess.Move(chance.choice(view.legal).from_square, chance.choice(chess.SQUARES))
            hints = [Command.HINT] * chance.choice((0, 0, 2))
            actions = [*hints, Try(stray if chance.random() < 0.3 else chance.choice(view.legal))]
        else:
            actions = chance.sample(pressable(view), 1)
        for action in actions:
            view = activity.act(action)
            yield view.feedback


@pytest.mark.parametrize("mini", [None, *read_games()])
def test_a_games_feedback_is_one_short_sentence(mini):
    seeds = range(3 if mini and EXHAUSTIVE else 1)
    games = (Game(Notebook(), seed, mini and read_games()[mini], Setup()) for seed in seeds)
    feedbacks = [it for seed, game in enumerate(games) for it in clumsy_game(game, seed, 80)]
    assert any(feedbacks) and unfit(feedbacks) == []


def test_so_is_that_of_the_free_board():
    board, feedbacks = FreeBoard(), []
    for seed in range(40):
        feedbacks += [board.act(it).feedback for it in (Paste(random_game(seed, 10 * seed).fen()), Choose("ask"))]
        feedbacks += clumsy_game(board, seed, 4)
    assert unfit(feedbacks) == []


def test_a_check_and_a_special_move_are_told_with_no_square():
    board = chess.Board("4k3/1P6/8/3pP3/8/8/8/4K2R w K d6")
    said = [brief_special(board, chess.Move.from_uci(it)) for it in ("e1g1", "e5d6", "b7b8q")]
    said += [brief_check(chess.Board(f"4r2k/8/8/8/8/{it}/8/4K3 w")) for it in ("8", "5n2")]
    assert len(set(said)) == 5 and naming(said) == []
