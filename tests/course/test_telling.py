"""The goals captures, result and board."""

import chess
import pytest

from tests.authoring.lesson_files import as_shown
from tests.practice.puzzle_measures import written
from tests.support import english, lesson_text, marked, play, said, started, step_of
from tutor.authoring import writer
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson
from tutor.course.activity import Choose, Command, Tone
from tutor.language.language import Language
from tutor.rules.ideas.table import IDEAS
from tutor.rules.marks import Shape

JUMP = "white: Nb1 | black: b2 b3 | goal: captures | move: b1c3"
TAKE = "white: Nb1 | black: b2 Rc3 | goal: captures | move: Nxc3"
IN_PASSING = "white: Ke1 e5 | black: Ke8 d7 | after: d7d5 | goal: captures | move: e5d6"
WHITE_MATES = "white: Kb6 Rh8 | black: Ka8 | turn: black | goal: result"
BLACK_MATES = "white: Kh1 | black: Kh3 Ra1 | goal: result"
STALEMATE = "white: Kh1 | black: Kh8 Qf2 | goal: result"
CHECK = "white: Kh1 | black: Kh8 Ra1 | goal: result"
ROOK_ENDING = "white: Ke1 Ra2 | black: Ke8 | goal: result"
TURNED = "turned: yes | goal: board"
CHOICES = {"captures": "none one several", "result": "white black draw nothing", "board": "yes no"}


@pytest.fixture
def read(tmp_path):
    def file_of(text):
        path = tmp_path / "mine.yaml"
        path.write_text(text, encoding="utf-8")
        return read_lesson(path)

    return file_of


def faults(file):
    return [english(fault.problem) for fault in check_lesson(file)[1]]


@pytest.mark.parametrize(
    ("text", "right", "sentence"),
    [
        (JUMP, "none", "lands on an empty square"),
        (TAKE, "one", "only the piece on the square where it lands"),
        (IN_PASSING, "one", "en passant"),
        (WHITE_MATES, "white", "The rook on h8 attacks the king on a8."),
        (BLACK_MATES, "black", "The rook on a1 attacks the king on h1."),
        (STALEMATE, "draw", "White has no legal move, and the king is not in check."),
        ("white: Ke1 Bc1 | black: Ke8 | goal: result", "draw", "mate"),
        (f"{ROOK_ENDING} | clock: 150", "draw", "75"),
        (f"{ROOK_ENDING} | clock: 100", "nothing", "claim"),
        (ROOK_ENDING, "nothing", "The king is not in check"),
        (CHECK, "nothing", "There is an answer."),
        ("goal: board", "yes", "The corner at your right is light"),
        ("fen: start | goal: board", "yes", "The corner at your right is light"),
        (TURNED, "no", "The corner at your right is dark"),
        (f"turn: black | {TURNED}", "no", "The corner at your right is dark"),
    ],
)
def test_the_rules_give_one_right_answer_and_the_reason(read, text, right, sentence):
    assert faults(read(lesson_text(text))) == []
    choices = [choice.id for choice in started(text).start().choices]
    assert choices == CHOICES[step_of(text).goal.name].split()
    for choice in choices:
        task = started(text)
        view = play(task, Choose(choice))
        assert (task.solved, view.feedback.tone) == ((True, Tone.SUCCESS) if choice == right else (False, Tone.MISS))
        assert sentence in said(view) or view.feedback.sentences[0] == task.fits[0].correction
        play(task, Choose(right))
        assert task.stars == (3 if choice == right else 2)


@pytest.mark.parametrize(
    ("text", "wrong", "idea"),
    [
        (JUMP, "several", "knight-takes-jumped"),
        (TAKE, "several", "knight-takes-jumped"),
        (STALEMATE, "black", "stalemate-wins"),
        (CHECK, "black", "check-is-mate"),
        (TURNED, "yes", "dark-corner"),
        ("goal: board", "no", "dark-corner"),
    ],
)
def test_a_wrong_answer_that_fits_an_idea_gets_its_correction(text, wrong, idea):
    assert play(started(text), Choose(wrong)).feedback.sentences[-1] == IDEAS[idea].correction


@pytest.mark.parametrize(("text", "wrong"), [(TAKE, "none"), (STALEMATE, "white")])
def test_a_wrong_answer_that_fits_no_idea_gets_none(text, wrong):
    sentences = play(started(text), Choose(wrong)).feedback.sentences
    assert [idea.id for idea in IDEAS.values() if idea.correction in sentences] == []


def test_the_move_is_shown_first_and_played_once_it_is_answered():
    task = started(TAKE)
    assert marked(task.start().scenes[-1], Shape.PATH) == "c3"
    assert play(task, Choose("none")).scenes[-1].pieces[chess.C3].symbol() == "r"
    assert play(task, Choose("one")).scenes[-1].pieces[chess.C3].symbol() == "N"


@pytest.mark.parametrize(("turn", "corner"), [("white", "h1"), ("black", "a8")])
def test_the_second_hint_circles_the_learners_right_corner(turn, corner):
    view = play(started(f"turn: {turn} | {TURNED}"), Command.HINT, Command.HINT)
    assert (view.turned, marked(view.scenes[-1], Shape.CIRCLE)) == (True, corner)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("white: Nb1 | goal: captures | move: b1b3", "The goal captures needs a legal move. The knight moves in an L"),
        ("white: Nb1 | goal: captures | move: a1a2", "The goal captures needs a legal move. There is no piece on a1."),
        ("white: Nb1 | goal: captures", "“move”"),
        ("white: Ke1 Ra1 | goal: result", "The goal result needs both kings on the board."),
        ("white: Ra1 | black: Ke8 | goal: result", "The goal result needs both kings on the board."),
        ("white: Nb1 | goal: board | move: b1c3", "“move”"),
        (f"{JUMP} | mistakes: {{two: No.}}", "“two” is not known here."),
        (f"{STALEMATE} | mistakes: {{mate: No.}}", "“mate” is not known here."),
        (f"{JUMP} | mistakes: {{none: No.}}", "none is listed as a mistake, but the tutor does not find it wrong"),
        (f"{STALEMATE} | mistakes: {{draw: No.}}", "draw is listed as a mistake"),
        (f"{TURNED} | mistakes: {{no: No.}}", "no is listed as a mistake"),
    ],
)
def test_a_faulty_step_is_reported(read, text, fault):
    [found] = faults(read(lesson_text(text)))
    assert fault in found


FORESEEN = [
    (
        f"{TAKE} | mistakes: {{none: A., several: B.}}",
        "brancas: Cb1 | pretas: b2 Tc3 | objetivo: capturas | jogada: Cxc3 | erros: {nenhuma: A., várias: B.}",
        "blancas: Cb1 | negras: b2 Tc3 | objetivo: capturas | jugada: Cxc3 | errores: {ninguna: A., varias: B.}",
    ),
    (
        f"{JUMP} | mistakes: {{one: A.}}",
        "brancas: Cb1 | pretas: b2 b3 | objetivo: capturas | lance: b1c3 | erros: {uma: A.}",
        "blancas: Cb1 | negras: b2 b3 | objetivo: capturas | jugada: b1c3 | errores: {una: A.}",
    ),
    (
        f"{BLACK_MATES} | mistakes: {{white: A., draw: B., nothing: C.}}",
        "brancas: Rh1 | pretas: Rh3 Ta1 | objetivo: resultado | erros: {brancas: A., empate: B., nada: C.}",
        "blancas: Rh1 | negras: Rh3 Ta1 | objetivo: resultado | errores: {blancas: A., tablas: B., nada: C.}",
    ),
    (
        f"{STALEMATE} | mistakes: {{black: A.}}",
        "brancas: Rh1 | pretas: Rh8 Df2 | objetivo: resultado | erros: {pretas: A.}",
        "blancas: Rh1 | negras: Rh8 Df2 | objetivo: resultado | errores: {negras: A.}",
    ),
    (
        f"{TURNED} | mistakes: {{yes: A.}}",
        "rodado: sim | objetivo: tabuleiro | erros: {sim: A.}",
        "girado: sí | objetivo: tablero | errores: {sí: A.}",
    ),
    (
        "goal: board | mistakes: {no: A.}",
        "objetivo: tabuleiro | erros: {não: A.}",
        "objetivo: tablero | errores: {no: A.}",
    ),
]
every_step = pytest.mark.parametrize("text", [text for text, *_ in FORESEEN])


@every_step
def test_a_foreseen_mistake_gets_the_authors_words(text):
    mistakes = step_of(text).mistakes
    assert mistakes
    for wrong, words in mistakes.items():
        assert words in play(started(text), Choose(wrong)).feedback.sentences


@pytest.mark.parametrize(("text", "pt", "es"), FORESEEN)
def test_portuguese_and_spanish_spellings_give_the_same_step(read, text, pt, es):
    for code, spelt in (("pt", pt), ("es", es)):
        file = read(lesson_text(spelt, language=code))
        assert faults(file) == []
        assert as_shown(file.lesson.steps[0], "en") == as_shown(step_of(text), "en")


@every_step
@pytest.mark.parametrize("code", ["en", "pt", "pt_BR", "es"])
def test_what_is_written_reads_back(read, text, code):
    step = step_of(text)
    in_its_keys = read(f"title: T\nlanguage: {code}\nsteps:{writer._step_text(step, Language(code), code)}")
    for file in (written([step], code), in_its_keys):
        assert faults(file) == []
        assert [as_shown(it, code) for it in file.lesson.steps] == [as_shown(step, code)]
