"""Worksheets, the summary and the diploma: what they ask, what the key accepts, and what reaches the page."""

import re
from datetime import date

import chess
import pytest

from tests.paper.reading import pages
from tests.support import lesson_text, step_of
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import load_lesson
from tutor.course.outline import Course, Kind, Link, Outline, Unit
from tutor.language.language import Language
from tutor.paper.diagram import Diagram, draw_diagram
from tutor.paper.diploma import diploma
from tutor.paper.document import Document
from tutor.paper.exercises import exercises
from tutor.paper.letters import misprints, printable
from tutor.paper.selection import select
from tutor.paper.summary import rules_summary
from tutor.paper.worksheets import Worksheets
from tutor.practice.standing import PIECES
from tutor.text import InputError, Prose

COURSE = read_course()
ENGLISH, PORTUGUESE = Language("en"), Language("pt")
SOURCES = [Link(Kind.LESSON, name) for name in COURSE.lessons] + [Link(Kind.PRACTICE, name) for name in PIECES]
LONG = "Maria da Conceição Albuquerque Gonçalves de Magalhães Peñaranda Núñez " * 2


def worksheets(*arguments, **options):
    return Worksheets(*arguments, **options).sheets(with_key=True)


def own(tmp_path, *steps):
    path = tmp_path / "mine.yaml"
    path.write_text("title: Mine\nlanguage: en\nsteps:\n" + "".join(f"  - {{{step}}}\n" for step in steps), "utf-8")
    course = Course((Unit(Prose("Own"), (Outline("own/mine", Prose("Mine"), (), (), (), path=path),)),))
    return Link(Kind.LESSON, "own/mine"), course, path


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: f"{source.kind.value}-{source.target}")
def test_every_lesson_and_piece_gives_exercises_for_a_pencil(source, printed, monkeypatch):
    (sheet,) = select(source, COURSE, count=12, sheets=1, seed=1, level=2)
    assert len(sheet) == 12 or (source.target == "first-game" and len(sheet) > 6)
    for exercise in sheet:
        words = ENGLISH.plain(exercise.prompt, *filter(None, [exercise.how]), *exercise.facts)
        assert re.search("Circle|Draw|Tick|Write", words)
        assert ENGLISH.plain(*exercise.answer)
    # Pieces take most of the time, and the other tests draw them.
    monkeypatch.setattr("tutor.paper.diagram.draw_piece", lambda *_: None)
    monkeypatch.setattr("tutor.paper.worksheets.select", lambda *_, **__: [sheet])
    assert pages(worksheets(source, COURSE, Language("es"), count=12, seed=1, paper="letter")) == 3
    assert not re.search(r"[_*{]", "".join(printed))


def test_no_sheet_speaks_of_material_before_the_lesson_that_teaches_the_word():
    lessons = list(COURSE.lessons)
    for name in lessons[lessons.index("board") : lessons.index("values")]:
        for step in load_lesson(lesson_path(name)).steps:
            assert not any("material" in ENGLISH.plain(it.prompt) for it in exercises(step)), step.id


def test_the_key_moves_the_rook_that_its_exercise_speaks_of():
    (step,) = (it for it in load_lesson(lesson_path("queen-mate")).steps if it.id == "save-the-wall")
    (exercise,) = exercises(step)
    assert exercise.solution[0].origin == chess.H2
    assert re.fullmatch(r"Rh2.* or Ra6-a2 \(For example: Rh2.*", ENGLISH.plain(*exercise.answer))


def test_a_drawing_that_is_repeated_has_its_font_and_styles_listed_on_every_page():
    pdf = Document("Boards", ENGLISH)
    for _ in range(2):
        pdf.add_page()
        draw_diagram(pdf, Diagram(chess.Board().piece_map(), chess.WHITE), 10, 10, 80)
    first, second = (
        {key[1]: set(map(str, it)) for key, it in pdf._resource_catalog.resources_per_page.items() if key[0] == page}
        for page in (1, 2)
    )
    assert first == second and len(first) == 2


# How the translations speak of the screen, and of the step before. A key that is missing lets them onto the page.
IN_PORTUGUESE = (
    r"(toca|toque) (em|n[oa]s?)|(os|dos|sem) pontos(?! decidem)|iluminad\w+|contador|balança|observ[ae]"
    r"|desta vez|agora (jogas|você joga)"
)
IN_SPANISH = (
    r"toca (el|la|las|los|tod[ao]s|cada)|(los|sin) puntos(?! deciden)|iluminad\w+|contador|balanza|observa"
    r"|esta vez|ahora juegas"
)
NOT_ON_PAPER = {"pt": IN_PORTUGUESE, "pt_BR": IN_PORTUGUESE, "es": IN_SPANISH}


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: f"{source.kind.value}-{source.target}")
def test_no_printed_page_needs_a_screen_or_the_step_before(source, printed, monkeypatch, request):
    # A step is printed as two exercises at most, so this sheet has all of the lesson's, and then puzzles.
    count = 2 * len(COURSE.lessons[source.target].exercises)
    sheets = select(source, COURSE, count=count, sheets=1, seed=1, level=2)
    monkeypatch.setattr("tutor.paper.diagram.draw_piece", lambda *_: None)
    monkeypatch.setattr("tutor.paper.worksheets.select", lambda *_, **__: sheets)
    monkeypatch.setattr("tutor.paper.document.Document.finished", lambda _: b"")  # The test above packs such a file.
    for code, phrases in NOT_ON_PAPER.items():
        printed.clear()
        worksheets(source, COURSE, Language(code), count=count, seed=1)
        page = " ".join(" ".join(printed).split())
        assert Language(code).plain(sheets[0][-1].prompt).split()[0] in page
        assert [found[0] for found in re.finditer(rf"\b({phrases})\b.{{,30}}", page, re.IGNORECASE)] == []
        assert not re.search("dos dois lados|de los dos bandos", page), "a pupil has to play the opponent's moves too"
        request.getfixturevalue("diagrams")  # They are the same in every language, and have now been drawn.


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("white: Ke1 Ra1, black: Kh8, goal: check", "Ta1-a8"),
        ("white: Ke1 Rb2, black: Kh8, goal: check", "Tb2-b8 Tb2-h2"),
        ("white: Ra1, goal: stars, stars: c3", "Ta1-a3 Ta3-c3 Ta1-c1 Tc1-c3"),
        ("white: Ke1 Ra1 Rh1, black: Ke8, goal: castle", "O-O O-O-O"),
        ("white: Ke1 a7, black: Kh6, goal: promote, to: knight", "a7-a8=C"),
        ("white: Kg6 Ra1, black: Kh8, goal: mate", "Ta1-a8"),
        ("white: Na1, goal: mark, moves-of: a1", "b3 c2"),
        ("white: Ke1 Nb1, black: Ke8 e7, after: b1c3, turn: black, goal: write", "Cc3"),
        ("white: Ke1, goal: place, pieces: N N", "b1 g1"),
    ],
)
def test_the_key_has_every_answer_in_the_learners_letters(tmp_path, step, answer):
    (exercise,) = exercises(load_lesson(own(tmp_path, step)[2]).steps[0])
    found = re.findall(r"O-O(?:-O)?|[A-Z]?[a-h][1-8](?:[-x][a-h][1-8])?(?:=.)?", PORTUGUESE.plain(*exercise.answer))
    assert sorted(found) == sorted(answer.split())


@pytest.mark.parametrize(
    ("step", "fact", "last"),
    [
        ("fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6, goal: en-passant", "dashed arrow", "d7d5"),
        ("fen: 4k3/8/8/8/8/8/8/R3K2R w Q -, goal: castle", "rook on h1 moved earlier", None),
        ("white: Ke1 Ra1 Rh1, black: Ke8, after: h1h2 e8d8 h2h1 d8e8, goal: castle", "Rh1-h2, Ke8-d8, Rh2-h1", "d8e8"),
        ("white: Ke1 Rh1, black: Ke8, after: e8d8, goal: castle", "h1 have not moved", "e8d8"),
        ("white: Ke1 Ra1, black: Ke8, clock: 100, goal: verdict", "no pawn move: 50", None),
    ],
)
def test_what_the_diagram_cannot_show_is_told(tmp_path, step, fact, last):
    (exercise,) = exercises(load_lesson(own(tmp_path, step)[2]).steps[0])
    assert fact in ENGLISH.plain(*exercise.facts)
    assert exercise.diagram.last == (last and chess.Move.from_uci(last))


@pytest.mark.parametrize(
    ("key", "prompts", "marked"),
    [
        ("dots: no", ["Tap them now"], True),
        ("paper: yes", ["Tap them now"], True),
        ("paper: adapted", ["Circle every square to which the white knight can move."], False),
        ("Papel: Adaptado", ["Circle every square to which the white knight can move."], False),
        ("paper: no", [], False),
        ("papel: não", [], False),
    ],
)
def test_the_key_paper_decides_what_is_printed(key, prompts, marked):
    found = exercises(step_of(f"say: Tap them now | {key} | white: Na1 | lit: a1 | goal: mark | moves-of: a1"))
    assert [ENGLISH.plain(one.prompt) for one in found] == prompts
    assert any(one.diagram.marks for one in found) == marked


@pytest.mark.parametrize(
    ("keys", "prompts"),
    [
        ("say: Win.", ["Win."]),
        ("say: Win. | paper: adapted", ["Give checkmate in one move.", "Give checkmate in 2 moves."]),
        ("dots: no", ["Give checkmate in one move.", "Give checkmate in 2 moves."]),
    ],
)
def test_an_ending_without_its_words_becomes_its_last_mates(keys, prompts):
    found = exercises(step_of(f"{keys} | white: Ke1 Qb1 | black: Ke5 | goal: finish"))
    assert [ENGLISH.plain(one.prompt) for one in found] == prompts


def test_a_teachers_lesson_keeps_its_words_however_long(tmp_path, printed):
    source, course, _ = own(
        tmp_path,
        "say: Tap -- now __here__, white: Na1, goal: mark, squares: b3",
        f"say: {'Muito texto. ' * 400}, white: Ke1 Ra1, black: Ke8, clock: 100, goal: claim",
        "white: Kg6 Qa1, black: Kg8, goal: finish",
    )
    worksheets(source, course, PORTUGUESE, count=6, seed=0)
    assert "Tap -- now __here__" in printed
    assert " ".join(printed).count("Muito") == 400


@pytest.mark.parametrize(
    "step",
    [
        "say: Look, white: Ra1",
        "white: Ke1, black: Ke8, goal: mate",
        "white: Zz9",
        "white: Ra1, goal: stars, stars: a4, paper: no",
    ],
)
def test_a_lesson_with_nothing_sound_to_print_is_refused_by_name(tmp_path, step):
    source, course, _ = own(tmp_path, step)
    with pytest.raises(InputError) as refusal:
        worksheets(source, course, ENGLISH, count=6, seed=0)
    assert "mine" in ENGLISH.plain(refusal.value.text)


@pytest.mark.parametrize("lesson", ["castling", "etiquette"])
def test_different_sheets_differ_and_a_seed_repeats_them(lesson):
    first, again, other = (
        select(Link(Kind.LESSON, lesson), COURSE, count=6, sheets=5, seed=seed, level=2) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert all(first.count(sheet) == 1 for sheet in first)


@pytest.mark.parametrize("code", ["pt", "pt_BR", "es", "en"])
def test_the_summary_has_every_recap_on_two_pages(code, printed):
    language = Language(code)
    assert pages(rules_summary(COURSE, language, "letter" if code == "es" else "a4")) == 2
    assert all(language.plain(lesson.title) in printed for lesson in COURSE.lessons.values())


@pytest.mark.parametrize(
    ("name", "shown", "warned"),
    [
        ("Joa\u0303o  Nu\u0301n\u0303ez\u200b", "João Núñez", False),
        ("Nguyễn", "Nguyên", True),
        ("Li 李", "Li _", True),
        ("**Ana**", "**Ana**", False),
    ],
)
def test_a_name_is_printed_as_nearly_as_the_font_allows(name, shown, warned, printed):
    diploma(name, date(2026, 3, 1), PORTUGUESE)
    assert printable(name) == shown
    assert {shown, "1 de março de 2026"} <= set(printed)
    assert bool(misprints([name])) == warned


def test_the_command_prints_a_sheet_for_each_pupil_and_keeps_an_existing_file(tutor, tmp_path, printed):
    file = tmp_path / "out.pdf"
    ran = tutor("worksheet", "--piece", "rook", "--different", "--pupils", LONG, "李", "-o", file)
    assert (ran.status, pages(file.read_bytes())) == (0, 3)
    assert "李" in ran.err
    assert "à mão: _." in " ".join(printed)
    refused = tutor("worksheet", "--diploma", LONG, "-o", file)
    assert (refused.status, "--force" in refused.err, pages(file.read_bytes())) == (1, True, 3)
    assert tutor("worksheet", "--diploma", "W" * 300, "-o", file, "--force").status == 0
    assert pages(file.read_bytes()) == 1


@pytest.mark.parametrize(
    ("arguments", "file", "status", "named"),
    [
        (["--diploma", "Ana"], "missing/out.pdf", 1, "out.pdf"),
        (["--diploma", " "], "out.pdf", 2, "vazio"),
        (["--lesson", "rok"], "out.pdf", 2, "rok"),
        (["--lesson", "rook", "--different"], "out.pdf", 2, "--pupils"),
        (["--lesson", "rook", "--seed", "x"], "out.pdf", 2, "--seed"),
        (["--summary", "--count", "12"], "out.pdf", 2, "--count"),
        (["--plan", "rok"], "out.pdf", 2, "rok"),
        (["--plan", "rook", "--key", "key.pdf"], "out.pdf", 2, "--key"),
        (["--rules", "--class", "3A"], "out.pdf", 2, "--class"),
        (["--rules", "--paper", "a3"], "out.pdf", 2, "letter"),
        (["--lesson", "rook", "--level", "1", "--difficulty", "hard"], "out.pdf", 2, "--difficulty"),
        (["--certificate", "7"], "out.pdf", 2, "--certificate"),
        (["--family"], "out.pdf", 1, "alunos"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(tutor, tmp_path, arguments, file, status, named):
    ran = tutor("worksheet", *arguments, "-o", tmp_path / file)
    assert (ran.status, named in ran.err, (tmp_path / file).exists()) == (status, True, False)


@pytest.mark.parametrize("in_data_folder", [True, False])
def test_the_command_prints_a_teacher_s_own_lesson(tutor, data_dir, tmp_path, in_data_folder):
    folder = data_dir / "lessons" if in_data_folder else tmp_path / "stick"
    folder.mkdir(parents=True)
    (folder / "Mine.yaml").write_text(lesson_text("white: Ra1 | goal: stars | stars: a5"), encoding="utf-8")
    where = () if in_data_folder else ("--lessons", str(folder))
    assert tutor("worksheet", "--lesson", "mine", "-o", str(tmp_path / "mine.pdf"), *where).status == 0
    assert (tmp_path / "mine.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("lesson", PIECES)
def test_a_piece_lessons_sheet_asks_nothing_by_a_squares_name(lesson):
    (sheet,) = select(Link(Kind.LESSON, lesson), COURSE, count=24, sheets=1, seed=1, level=1)
    asked = [PORTUGUESE.plain(it.prompt, *it.facts, *it.options) for it in sheet]
    assert [words for words in asked if re.search(r"\b[a-h][1-8]\b", words)] == []
