"""The teacher's plans, and the rules for a child."""

import re
from functools import cache

import chess
import pytest

from tests.paper.reading import pages
from tests.support import EXHAUSTIVE, lesson_text
from tutor.authoring.course import read_course
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.paper import examples, layout
from tutor.paper.boardwork import BOARDWORK
from tutor.paper.pitfalls import pitfalls
from tutor.paper.plan import course_plan, lesson_plan
from tutor.paper.primer import PANELS, primer
from tutor.paper.selection import proved
from tutor.paper.sizes import LETTER, PAPERS
from tutor.rules.ideas.table import IDEAS
from tutor.rules.positions import flaws

COURSE = read_course()
questions = cache(examples.questions)


@pytest.fixture
def galleys(monkeypatch):
    """The size of type of each page, which must end above its footer. Nothing is drawn."""
    sizes = []

    def draw(galley):
        assert galley.end < galley.pdf.h - 9
        sizes.append(galley.size)

    monkeypatch.setattr(layout.Galley, "draw", draw)
    return sizes


@pytest.mark.parametrize("code", LOCALES)
@pytest.mark.parametrize("size", PAPERS if EXHAUSTIVE else [LETTER])  # It is the smaller.
def test_every_plan_fits_its_page_in_type_that_can_be_read(code, size, galleys, monkeypatch):
    monkeypatch.setattr("tutor.paper.plan.questions", questions)
    assert pages(course_plan(COURSE, Language(code), size)) == len(galleys) == 1 + len(COURSE.lessons)
    assert min(galleys) >= 8


@pytest.mark.parametrize("name", COURSE.lessons)
def test_every_lesson_has_things_to_show_and_ask_and_wrong_ideas(name):
    lesson = proved(name, COURSE)
    assert len(examples.demonstrations(name, lesson, 3)) == len(questions(name, lesson, 3)) == 3
    expected = {it.belief for it in pitfalls(name, lesson.steps)}
    assert expected and expected >= {it.belief for it in IDEAS.values() if it.lesson == name}


def told(some):
    return [[Language("en").plain(*words) for words in it.paragraphs] for it in some]


def shown(name, most=6):
    return told(examples.demonstrations(name, proved(name, COURSE), most))


@pytest.mark.parametrize(
    ("name", "most", "rules"),
    [
        ("rook", 3, ["straight"]),
        ("knight", 3, ["two squares straight"]),
        ("pawn", 3, ["one square at a time", "double step", "diagonally"]),
        ("king", 3, ["just one square"]),
        ("promotion", 6, ["That is stalemate"]),
        ("fifty-moves", 3, ["count aloud"]),
    ],
)
def test_what_is_shown_has_the_rule_and_needs_no_screen(name, most, rules):
    words = " ".join(map(" ".join, shown(name, most)))
    assert ([it for it in rules if it not in words], "Tap" in words) == ([], False)


def test_a_demonstration_is_read_after_its_moves():
    assert shown("stalemate")[0][0] == "Play: Qd1-d6."
    count, moves, words = shown("fifty-moves", 3)[1]
    assert (count.endswith("48."), moves.count("-"), words.startswith("Fifty moves")) == (True, 4, True)


def test_a_question_about_repetition_can_be_played_from_its_diagram():
    asked = questions("repetition", proved("repetition", COURSE), 3)
    for example, (moves, *_, answer) in zip(asked, told(asked), strict=True):
        board, played = chess.Board(None), re.findall(r"([a-h][1-8])[-x]([a-h][1-8])", moves)
        board.set_piece_map(example.diagram.pieces)
        board.turn = board.color_at(chess.parse_square(played[0][0]))
        for move in played:
            board.push_uci("".join(move))
        assert board.is_repetition(3) == answer.startswith("Ticked: Repetition")


def test_an_answer_makes_the_point_of_its_question():
    assert "6 points" in told(questions("values", proved("values", COURSE), 3))[-1][-1]


def test_a_plan_has_every_part_and_lasts_45_minutes(printed, diagrams):
    language, lesson = Language("es"), proved("castling", COURSE)
    assert pages(lesson_plan("castling", COURSE, language)) == 1
    corrections = [it.correction for it in IDEAS.values() if it.lesson == "castling"]
    answers = [it.paragraphs[-1] for it in questions("castling", lesson, 3)]
    letters = "".join(printed.words.split())
    for words in (*zip((*lesson.recap, *corrections, BOARDWORK["castling"].rules)), *answers):
        assert "".join(language.plain(*words).split()) in letters
    assert re.findall(r"\d+\u2013(\d+)", printed.words) == ["3", "11", "17", "29", "41", "45"]
    assert diagrams[-1].pieces == BOARDWORK["castling"].board.piece_map()


def test_the_year_has_a_week_for_each_lesson_and_challenge_and_own_lessons_follow(
    tutor, data_dir, tmp_path, printed, diagrams, monkeypatch
):
    (folder := data_dir / "lessons").mkdir(parents=True)
    (folder / "good.yaml").write_text(lesson_text("white: Ra1 a3 | goal: legal | move: a1a5"), encoding="utf-8")
    (folder / "torn.yaml").write_text(lesson_text("white: Ke1 | black: Ke8 | goal: mate"), encoding="utf-8")
    assert tutor("worksheet", "--plan", "good", "-o", tmp_path / "one.pdf").status == 0
    assert re.findall(r"\d+\u2013(\d+)", printed.words)[-1] == "45"
    assert Language("pt").plain(IDEAS["rook-jumps"].belief) in printed.words
    assert "torn.yaml" in tutor("worksheet", "--plan", "torn", "-o", tmp_path / "no.pdf").err
    monkeypatch.setattr("tutor.paper.plan._page", lambda pdf, *_: pdf.add_page())
    assert tutor("worksheet", "--plan", "all", "-o", tmp_path / "all.pdf").status == 0
    assert pages((tmp_path / "all.pdf").read_bytes()) == 1 + len(COURSE.lessons) + 2
    assert ("36 semanas" in printed.words, printed.words.count("Desafio:"), "torn.yaml" in "".join(printed)) == (
        True,
        6,
        True,
    )


def ease(code, text):
    """Flesch's reading ease as fitted to Spanish by Szigriszt and to Portuguese by Martins. A run of vowels is counted
    as one syllable."""
    words, sentences = re.findall(r"\w+", text), len(re.findall(r"[.!?]+", text))
    syllables = len(re.findall("[aeiouáéíóúàâêôãõü]+|\\by\\b", text.lower())) / len(words)
    length = len(words) / sentences
    return 206.835 - 62.3 * syllables - length if code == "es" else 248.835 - 84.6 * syllables - 1.015 * length


@pytest.mark.parametrize("code", LOCALES)
def test_a_child_can_read_the_rules(code, galleys):
    language = Language(code)
    text = language.plain(*(it.words for it in PANELS))
    lengths = [len(it.split()) for it in re.split(r"(?<=[.!?]) ", text)]
    assert (sum(lengths) / len(lengths) < 6.5, max(lengths) <= 13, ease(code, text) > 85) == (True, True, True)
    assert [pages(primer(language, it)) for it in PAPERS] == [2, 2]
    assert min(galleys) >= 12


def test_the_childs_pictures_are_true():
    boards = {it.title.id: chess.Board(it.fen) for it in PANELS}
    assert all(flaws(it) == {} for it in boards.values())
    assert boards["Check"].is_check() and not boards["Check"].is_checkmate()
    assert boards["Checkmate"].is_checkmate() and boards["Stalemate"].is_stalemate()
    assert boards["More draws"].is_insufficient_material()
    assert not any(boards["When you cannot castle"].generate_castling_moves())
    for panel in PANELS:
        board = boards[panel.title.id]
        legal = {move.uci()[:4] for move in board.legal_moves}
        for move in map(chess.Move.from_uci, panel.arrows.split()):
            assert move.uci() in legal or move.to_square in board.attacks(move.from_square)
        for cross in panel.crosses:
            assert board.color_at(cross) == board.turn or board.is_attacked_by(not board.turn, cross)
