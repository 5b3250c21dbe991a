"""Keys, difficulty, the size of paper, reports and certificates, by command and from the teacher's pages."""

from contextlib import closing

import chess
import pytest

from tests.app.headless import Headless, Stick, course
from tests.paper.reading import pages, paper
from tests.records.enrolling import enrol
from tutor.app.frames import HandOver
from tutor.app.intents import Submit, Typed
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.outline import Kind, Link
from tutor.paper.difficulty import Difficulty
from tutor.paper.selection import select
from tutor.paper.sizes import usual_paper
from tutor.practice.standing import PIECES
from tutor.records.learner import Learner
from tutor.records.pupils import Entry, pupils
from tutor.records.store import Store
from tutor.rules.marks import Shape
from tutor.rules.reasons import Reason


@pytest.fixture
def school(data_dir):
    """Ana has finished the first unit, has three of three in forks, and errs in castling. Rui has done nothing."""
    with closing(Store(data_dir)) as store:
        enrol(store, [Entry("Ana Sá", "3A"), Entry("Rui", "3B")])
        ana = Learner(store, who=pupils(store)[0].id)
        slip = Mistake(Reason.CASTLE_THROUGH_CHECK, "castling")
        for lesson in PIECES:
            ana.know(lesson, is_known=True)
        for _ in range(3):
            ana.record(Attempt("fork", "a", Result.SOLVED, level=1))
            ana.record(Attempt("castling", "a", Result.LEFT, mistakes=(slip,), fits=("castle-through-check",)))
        return ana.id


@pytest.mark.parametrize(
    ("names", "size"),
    [
        *((f"LANG={it}.UTF-8", "letter") for it in ("es_MX", "es_CO", "es_CL", "es_VE", "es_GT", "es_US", "en_US")),
        *((f"LANG={it}", "a4") for it in ("es_ES@euro", "es_AR", "es_PE", "pt_BR", "pt_PT", "es", "C.UTF-8")),
        ("LANG=es_ES LC_PAPER=es_MX", "letter"),
        ("LANGUAGE=es-MX:es:en-US", "letter"),
        ("LANGUAGE=es-419:es", "letter"),
        ("LANGUAGE=es-419:es-AR", "a4"),
        ("LANGUAGE=en-US:pt-PT", "a4"),
        ("LANGUAGE=pt:en-US", "a4"),
    ],
)
def test_the_region_decides_the_paper(names, size, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.environ", dict(it.split("=") for it in names.split()))
    assert usual_paper() == size


@pytest.mark.parametrize(
    "what", ["--lesson rook", "--plan rook", "--rules", "--diploma A", "--certificate 1", "--family"]
)
def test_the_command_follows_the_region_unless_told(what, tutor, school, tmp_path, printed, diagrams, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    for size, flags in (("letter", ()), ("a4", ("--paper", "A4"))):
        assert tutor("worksheet", *what.split(), *flags, "-o", tmp_path / size).status == 0
        assert paper((tmp_path / size).read_bytes()) == size


def test_the_key_is_a_file_of_its_own_with_every_pupils_answers_drawn(tutor, tmp_path, printed, diagrams):
    sheets, key = tmp_path / "a.pdf", tmp_path / "key.pdf"
    command = "worksheet", "--lesson", "check", "--different", "--pupils", "Ana", "Rui", "--key", key, "-o"
    assert tutor(*command, sheets).status == 0
    assert (pages(sheets.read_bytes()), pages(key.read_bytes())) == (2, 1)
    asked, solved = diagrams[:12], diagrams[12:]
    assert [it.pieces for it in asked] == [it.pieces for it in solved]
    assert min(printed.sizes) >= 7
    arrows = [sum(mark.shape is Shape.PATH for it in some for mark in it.marks) for some in (asked, solved)]
    assert arrows[0] < arrows[1]
    refused = tutor(*command, tmp_path / "b.pdf")
    assert (refused.status, "key.pdf" in refused.err, (tmp_path / "b.pdf").exists()) == (1, True, False)
    assert tutor(*command, key, "--force").status == 2


def sheet(lesson, level, count=6):
    return select(Link(Kind.LESSON, lesson), course(), count=count, sheets=1, seed=1, level=level)[0]


@pytest.mark.parametrize("lesson", ["castling", "etiquette"])
def test_an_easy_sheet_has_a_lessons_first_exercises_and_a_hard_one_its_last(lesson):
    whole = [it.diagram.pieces for it in sheet(lesson, 2, count=len(course().lessons[lesson].exercises))]
    easy, hard = (
        [whole.index(it.diagram.pieces) for it in sheet(lesson, level) if it.diagram.pieces in whole]
        for level in (Difficulty.EASY, Difficulty.HARD)
    )
    assert max(easy) < min(hard)
    assert len(hard) == (3 if lesson == "castling" else 6)


def test_the_first_sheets_and_the_easy_ones_have_white_at_the_bottom():
    first = [it for lesson in PIECES for it in sheet(lesson, 2, count=12)] + sheet("check", Difficulty.EASY, count=12)
    assert {it.diagram.facing for it in first} == {chess.WHITE}
    assert {it.turn for it in first} >= {chess.WHITE, chess.BLACK}
    assert chess.BLACK in {it.diagram.facing for it in sheet("setup", Difficulty.EASY, count=12)}


def test_the_family_is_told_what_is_true_of_its_own_child(tutor, school, tmp_path, printed, diagrams):
    file = tmp_path / "a.pdf"
    assert tutor("worksheet", "--family", "--pupils", "ana sa", "-o", file).status == 0
    for words in (
        "6 das 28 lições",
        "3 de 3 O ataque duplo",
        "vai ajudar: O roque",
        "(O roque): «A casa por onde o rei passa",
        "lição: O tabuleiro",
    ):
        assert words in printed.words
    assert (pages(file.read_bytes()), "%" in printed.words, "Rui" in printed.words) == (1, False, False)
    printed.clear()
    assert tutor("worksheet", "--family", "--class", "3b", "-o", file, "--force").status == 0
    assert ("Rui ainda não tem" in printed.words, "Ana" in printed.words) == (True, False)
    assert "Eva" in tutor("worksheet", "--family", "--pupils", "Eva", "-o", file, "--force").err
    assert "3A, 3B" in tutor("worksheet", "--family", "--class", "9", "-o", file, "--force").err
    assert "--pupils" in tutor("worksheet", "--certificate", "2", "-o", file, "--force").err


def test_the_teacher_prints_each_kind_on_the_chosen_paper(school, data_dir, tmp_path, printed, diagrams):
    (folder := tmp_path / "pen").mkdir()
    with closing(Headless(data_dir, "pt", desk=(stick := Stick(folder)))) as app:

        def made(*presses):
            printed.clear()
            app.send(*presses, f"place-{folder}")
            pdf = stick.opened[-1].read_bytes()
            assert paper(pdf) == "letter"
            return pages(pdf)

        app.teach().send("print", "paper-letter")
        assert (made("plan"), made("rules"), made("families")) == (1, 2, 2)
        assert made("difficulty-easy", "sheets-different", "worksheets") == 2
        (key,), sheets = folder.glob("soluções*"), stick.opened[-1]
        assert (key.name in app.notice, key.name.replace("soluções", "fichas")) == (True, sheets.name)
        assert key not in stick.opened
        assert [it.pieces for it in diagrams[-24:-12]] == [it.pieces for it in diagrams[-12:]]
        app.send("certificates")
        assert [it.notes for it in app.page.groups[:2]] == [("Ana Sá",), ("Ainda ninguém acabou esta unidade.",)]
        assert (made("certificates-1"), "Ana Sá" in printed, "As peças" in printed) == (1, True, True)
        assert (made("blank-2"), "Ana Sá" in printed) == (1, False)
        app.send("back", "back", "pupils", f"pupil-{school}")
        assert (made("family"), made("certificates")) == (1, 1)


def test_with_no_folders_the_key_waits_for_a_press_and_is_that_of_the_last_sheets(data_dir, diagrams):
    def handed(*presses):
        (file,) = (cue for cue in app.send(*presses) if isinstance(cue, HandOver))
        return file.name

    with closing(Headless(data_dir, "es")) as app:
        app.teach().send("print")
        assert not any(it.enabled for group in app.page.groups for it in group.buttons if it.id == "key")
        sheets = handed("worksheets")
        assert handed("source", "lesson-king", "count-12", "key").split("-")[1:] == sheets.split("-")[1:]


def test_a_learner_gets_a_units_certificate_from_its_trophy(data_dir, printed):
    learner = Learner(Store(data_dir))
    for lesson in PIECES:
        learner.know(lesson, is_known=True)
    with closing(Headless(data_dir, "es", learner=learner)) as app:
        app.send("trophies")
        assert [it.id for it in app.page.numbered()] == ["trophy-unit-1"]
        (file,) = (cue for cue in app.send(Typed("1"), Submit("Ana")) if isinstance(cue, HandOver))
    assert (file.name, {"Ana", "Las piezas"} <= set(printed)) == ("certificados-Ana-1.pdf", True)
