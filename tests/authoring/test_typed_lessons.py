"""Lessons in a teacher's own words and quotes, and the exercises that other programs' files become."""

# A case to a line keeps the tables readable.
# ruff: noqa: E501

import re

import chess
import pytest

from tests.authoring.lesson_files import LADDER, as_shown, game, proved, told
from tests.support import DATA, REPOSITORY, english, lesson_text, play, said, started, step_of
from tutor.authoring import lessons, steps, writer
from tutor.authoring.checker import check_lesson
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.fields import COLORS, PIECE_NAMES
from tutor.authoring.goals import GOALS
from tutor.authoring.importing import import_file
from tutor.authoring.keywords import KEYS, KEYWORDS, TONGUES
from tutor.authoring.lessons import load_lesson, read_lesson
from tutor.authoring.manuscript import Manuscript
from tutor.course.activity import Command
from tutor.course.tallies import Display
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.play.pasted import read_pasted
from tutor.rules import checks
from tutor.rules.endings import Verdict
from tutor.text import fold

TYPED = DATA / "typed"


def read(text):
    return read_lesson(DATA / "mine.yaml", text.encode())


def faults(text, code="en"):
    return [f"{fault.line} {Language(code).plain(fault.problem)}" for fault in check_lesson(read(text))[1]]


def portuguese(*written):
    return lesson_text(*written).replace("title", "título").replace("language: en", "idioma: pt").replace("steps", "passos")  # fmt: skip


@pytest.fixture
def take(tmp_path):
    def run(text):
        (tmp_path / "source.txt").write_text(text, encoding="utf-8")
        report = import_file(tmp_path / "source.txt", tmp_path, "en", force=True)
        return proved(report), [english(text).partition("source.txt:")[2] for text in report.skipped]

    return run


@pytest.mark.parametrize(
    ("name", "typed", "shown"),
    [
        ("curly-options.yaml", "2", "2. Não, nunca"),
        ("curly-text.yaml", "Ta8 mate", " Atenção: dá mate. "),
        ("spanish-keys.yaml", "Ta8++", "Da mate."),
        ("trainer.fns", "dg7", " Treino. Mate em um. "),
        ("later-mistake.pgn", "Rg6|Df6|De8#", "Assim o rei fica afogado."),
    ],
)
def test_a_teachers_file_is_checked_and_played(tutor, tmp_path, name, typed, shown):
    path, folder = TYPED / name, tmp_path / "mine"
    if path.suffix == ".yaml":
        folder.mkdir()
        (folder / name).write_bytes(path.read_bytes())
    else:
        assert tutor("import", path, "-o", folder)[::2] == (0, "")
    assert tutor("check", folder).status == 0
    words = tutor("--plain", "--lessons", folder, "--lesson", path.stem, typed=typed.split("|")).words
    assert shown in words and re.search("Muito bem|Xeque-mate!", words)


def test_what_the_typed_lessons_mean():
    options, text, spanish = (load_lesson(TYPED / f"{name}.yaml").steps[0] for name in ("curly-options", "curly-text", "spanish-keys"))  # fmt: skip
    assert ([option.words for option in options.goal.options], options.goal.answer) == (["Sim, pode", "Não, nunca"], 1)
    assert text.say.words == "Atenção: dá mate."
    assert (spanish.goal.name, spanish.learner, spanish.board.fen()) == ("mate", chess.WHITE, "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")  # fmt: skip


def test_every_key_and_keyword_has_its_words_and_none_means_two_things():
    assert set(KEYS.rows) == {*lessons._KEYS, *steps._KEYS}
    assert set(KEYWORDS.rows) >= {*GOALS, *COLORS, *PIECE_NAMES, *Verdict, *Display, *checks.WayOut, "dead-position"}
    for glossary in (KEYS, KEYWORDS):
        for name in glossary.rows:
            assert {glossary.name(word) for word in glossary.spellings([name], "en")} == {name}


def test_the_reference_has_every_word():
    page = (REPOSITORY / "docs/lesson-format.md").read_text(encoding="utf-8").partition("## Keys in Portuguese")[2]
    for glossary in (KEYS, KEYWORDS):
        for name in glossary.rows:
            rows = " ".join(line for line in page.splitlines() if line.startswith(f"| `{name}`"))
            assert set(glossary.spellings([name], "en")) <= set(re.findall("`(.*?)`", rows))


@pytest.mark.parametrize("code", ["pt", "es"])
def test_the_lesson_in_a_guide_is_sound_and_in_its_language(code):
    [lesson] = re.findall(r"```yaml\n(.*?)```", (REPOSITORY / f"docs/guia-{code}.md").read_text(encoding="utf-8"), re.S)
    assert (faults(lesson), {step.tongue for step in read(lesson).steps}) == ([], {code})


@pytest.mark.parametrize("code", LOCALES)
def test_the_course_reads_back_with_its_keys_in_a_language(code):
    for lesson in read_course().lessons:
        written = load_lesson(lesson_path(lesson)).steps
        text = "".join(writer._step_text(step, Language(code), code) for step in written)
        file = read(f"title: T\nlanguage: {code}\nsteps:{text}")
        assert not re.search(r"^ +(say|goal|white|turn):|(?<!id): (black|yes|stars|rook)$", text, re.MULTILINE)
        assert [as_shown(step, code) for step in file.lesson.steps] == [as_shown(step, code) for step in written]


@pytest.mark.parametrize("code", TONGUES)
def test_a_new_lesson_has_its_languages_keys_and_keeps_them_when_a_step_is_added(tutor, tmp_path, code):
    path = tmp_path / "mine.yaml"
    tutor("new", path, "--lang", code)
    Manuscript(path).add(step_of("white: Kh1 | black: Ke8 Ra8 | turn: black | goal: castle | side: long"))
    text = path.read_text(encoding="utf-8")
    keys = set(re.findall(r"^[- ]*([^\W\d][^\d :]*):", text, re.MULTILINE))
    assert keys == {KEYS.word(KEYS.name(key), code) for key in keys} and len(keys) > 15
    ending = {"en": "goal: castle\n    side: long", "pt": "objetivo: roque\n    lado: largo", "pt_BR": "objetivo: roque\n    lado: grande", "es": "objetivo: enroque\n    lado: largo"}  # fmt: skip
    assert text.endswith(f"{ending[code]}\n") and tutor("check", path).status == 0


@pytest.mark.parametrize("spell", [str, fold, str.upper, lambda word: word.replace("-", " ")])
def test_accents_case_and_hyphens_do_not_matter(spell):
    text = "{}: Re1 e5 | {}: Re8 d7 | {}: d5 | {}: {} | {}: {}".format(*map(spell, ["blancas", "negras", "después-de", "objetivo", "al-paso", "pieza", "peón"]))  # fmt: skip
    [step] = read(lesson_text(text, language="Español")).lesson.steps
    assert step.id == step_of("white: Ke1 e5 | black: Ke8 d7 | after: d5 | goal: en-passant | piece: pawn").id


@pytest.mark.parametrize(
    ("options", "states"),
    [
        ("[nada, xeque mate, posição morta]", "nothing mate dead-position"),
        ("nada, jaque mate, posicion muerta", "nothing mate dead-position"),
        ("nada xeque mate", "nothing check mate"),
        ("[nothing, check mate]", "nothing check mate"),
    ],
)
def test_the_states_of_a_verdict_may_have_spaces(options, states):
    step = step_of(f"white: Ke1 Ra1 | black: Ke8 | goal: veredicto | options: {options}")
    assert " ".join(step.goal.options) == states


FAULTS = [
    ("texto: A. | brancs: Re1", ["5 “brancs” is not known here. Did you mean “brancas”?"]),
    ("objetivo: estrela", ["4 “estrela” is not known here. Did you mean “estrelas”?"]),
    ("texto: A. | vez: azuis", ["5 “azuis” is not known here. Use one of these: brancas, pretas."]),
    ("texto: A. | say: B.", ["5 The key “texto” is already on line 4. Remove one, or start a new step with a hyphen."]),
    ("texto: A. | pretas: Re8 | negras: Re7", ["6 The key “pretas” is already on line 5. Remove one, or start a new step with a hyphen."]),
    ("brancas: Ta1 | objetivo: estrelas", ["4 The key “estrelas” is missing here. Add it."]),
    ("texto: A. | fen: inicial | Brancas: Ta1", ["6 “fen” and “Brancas” cannot go together. Remove one of them."]),
    ("texto: A. | dica: B.", ["5 “dica” belongs to an exercise, and this step has no goal. Add a goal, or remove it."]),
    ("brancas: Re1 | pretas: Re8 | objetivo: roque", ["6 No move meets the goal roque here. Change the position or the goal."]),
    ("brancas: Re1 Ta1 | pretas: Re8 | objetivo: veredicto | opções: xeque afogado", ["6 The rules give the answer nada. Add it to the options."]),
    ("objetivo: escolha | opções: [“Sim, pode, Não] | resposta: 1", ["5 A quote in this list has no partner, so a comma may cut an item in two. Put a pair round each item."]),
    ('objetivo: escolha | opções: [“Sim, pode", “Não”] | resposta: 1', ["5 A quote in this list has no partner, so a comma may cut an item in two. Put a pair round each item."]),
    *((f"objetivo: escolha | opções: [{left}Sim, pode{right}, Não] | resposta: 1", ["5 A quote in this list has no partner, so a comma may cut an item in two. Put a pair round each item."]) for left, right in ("\u2019\u2019", "\u00b4\u00b4", "\u2039\u203a")),
    ("texto: “Atenção: dá mate.", ["4 The quotes on this line do not close round the whole text. Put one pair round all of it."]),
]  # fmt: skip


@pytest.mark.parametrize(("step", "expected"), FAULTS, ids=[step for step, _ in FAULTS])
def test_a_fault_speaks_in_the_files_own_keys(step, expected):
    assert faults(portuguese(step)) == expected


def test_a_broken_step_is_passed_over_under_a_heading_in_any_language():
    assert [fault[:8] for fault in faults(portuguese("texto:A. | brancas: Ta1", "txeto: B."))] == [
        "4 This l",
        "6 “txeto",
    ]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("“Regra #1: vê [bem], {sim}?”  # nota", "Regra #1: vê [bem], {sim}?"),
        ("“Olá” # nota", "Olá"),
        ("«Atenção: **mate**»", "Atenção: **mate**"),
        ("“**Mate**: diz “xeque”.”", "**Mate**: diz “xeque”."),
        ("\u2018Copo d\u2019água: sim\u2019", "Copo d\u2019água: sim"),
        ("“Em duas\n      linhas”", "Em duas linhas"),
        ("“Roque” ou “xeque”", "“Roque” ou “xeque”"),
        ("Ela diz “olá, tu: vem”.", "Ela diz “olá, tu: vem”."),
        ('"“Citado: sim”"', "“Citado: sim”"),
        (">\n      “Citado: sim”", "“Citado: sim”"),
    ],
)
def test_curly_quotes_round_a_text_are_quotes_and_within_it_are_text(written, words):
    assert step_of(f"say: {written}").say.words == words


@pytest.mark.parametrize("options", ["[“Sim, pode”, “Não: nunca”]", "[«Sim, pode»,«Não: nunca»]", '["Sim, pode", “Não: nunca”]', " |   - “Sim, pode” |   - “Não: nunca”"])  # fmt: skip
def test_curly_quotes_keep_an_option_whole(options):
    step = step_of(f"goal: choice | options: {options} | answer: “Não: nunca” | mistakes: |   “Sim, pode”: “Vê: não.”")
    assert ([it.words for it in step.goal.options], step.goal.answer) == (["Sim, pode", "Não: nunca"], 1)
    assert step.mistakes["1"].words == "Vê: não."


def test_a_later_mistake_is_told_at_its_own_move_and_at_no_other(take):
    [step], skipped = take((TYPED / "later-mistake.pgn").read_text(encoding="utf-8"))
    assert (told(step), skipped) == ("mate 2 | Mate em dois. | not f5g6 h8g8 e7f6 Assim o rei fica afogado.", [])
    task = task_for(step)
    task.start()
    assert "Assim" not in said(play(task, "e7f6"))
    assert said(play(task, "f5g6 e7f6")).startswith("Assim o rei fica afogado.")
    assert "Assim" not in said(play(task, "e7e6"))
    assert said(play(task, Command.RESTART, "f5g6 e7f6")).startswith("Assim") and play(task, "e7e8") and task.solved


TWO_DEFENCES = "6k1/8/8/8/8/8/R7/1R2K3 w - -"


@pytest.mark.parametrize(
    "text",
    [
        game(TWO_DEFENCES, "1. Ra7 Kf8 2. Rb8# (2. Rb6 {Too low.})"),
        game(TWO_DEFENCES, "1. Ra7 Kh8 2. Rb8# (2. Rb6 {Too low.})"),
        game(TWO_DEFENCES, "1. Ra7 {Cut.} Kh8 2. Rb8# (2. Rb5 (2. Rb6 {Too low.}))"),
        game(TWO_DEFENCES, "1. Ra7 Kh8 2. Kd2 Kg8 3. Rb8# (3. Rb6 {Too low.})"),
        game(TWO_DEFENCES, "1. Ra7 (1. Rb6 {Too low.})", '[Termination "mate in 2"]'),
        game(LADDER.replace(" w", " b"), "1... Kg8 2. Ra7 Kh8 3. Rb8# (3. Rb6 {Too low.})", '[ChapterMode "gamebook"]'),
        game(TWO_DEFENCES, "1. Kd2 Kh8 2. Kd3 Kg8 3. Kd4 (3. Rb6 {Too low.})"),
    ],
)
def test_a_learner_who_follows_the_authors_moves_is_told_of_the_mistake(take, text):
    [step] = [step for step in take(text)[0] if step.mistakes]
    [(moves, words)] = step.mistakes.items()
    task = task_for(step)
    task.start()
    assert (moves[-4:], words.words) == ("b1b6", "Too low.")
    assert said(play(task, " ".join(moves.split()[::2]))).startswith("Too low.")


def test_a_lesson_may_foresee_a_later_mistake():
    line = (
        "fen: start | goal: line | moves: e4 e5 Nf3 | mistakes: |   e2 e3: One. |   1. e4 e5 2. Ke3: Far. |   {}: No."
    )
    task = started(line.format("e4 e5 Qh5"))
    assert said(play(task, "e2e3")).startswith("One. ")
    assert said(play(task, "e2e4 e1e3")).startswith("Far. The king goes the same ways")
    assert said(play(task, "d1h5")).startswith("No. ")
    assert faults(lesson_text(line.format("e4 e5 Qh5"))) == []
    assert faults(lesson_text(line.format("e4 c5 Qh5")))[0].startswith("10 The exercise never gets to the last move of “e4 c5 Qh5”.")  # fmt: skip
    assert faults(lesson_text(line.format("e4 e5 Nf3")))[0].startswith("10 e4 e5 Nf3 is listed as a mistake, but")
    solo = "white: Ra1 | goal: stars | stars: h8 | mistakes: |   Ra4 Rb5: Straight."
    assert faults(lesson_text(solo)) == []
    assert said(play(started(solo), "a1a4 a4b5")).startswith("Straight. ")


@pytest.mark.parametrize(
    ("tags", "moves", "expected"),
    [
        ("", "1. e4 e5 2. Nf3 Nc6", "after e2e4 | line e7e5 g1f3 b8c6"),
        ("", "1. e4 e5 2. Nf3", "line e2e4 e7e5 g1f3"),
        ('[Orientation "white"]', "1. e4 e5 2. Nf3 Nc6", "line e2e4 e7e5 g1f3 b8c6"),
        ('[FEN "4k3/p7/8/8/8/8/P7/4K3 b - -"]', "1... a5 2. a4", "after a7a5 | line a2a4"),
    ],
)
def test_an_interactive_chapter_goes_to_the_side_that_moves_last(take, tags, moves, expected):
    assert list(map(told, take(f'[ChapterMode "gamebook"]{tags}\n\n{moves} *')[0])) == [expected]


FORK = "r3k3/7p/8/1N6/8/8/P7/4K3 w"
FNS = [
    ((TYPED / "trainer.fns").read_text(encoding="utf-8"), "mate 1 | Treino. Mate em um."),
    (f"{FORK}  - 0 1|<br>Garfo &amp; <i>mais</i> \u2013 1<BR/>Escola|1.Nc7+!+- Kd7 2.Nxa8 1-0", "line b5c7 e8d7 c7a8 | Garfo & mais \u2013 1. Escola."),
    (f'{FORK} - - 0 37||37.Nc7+|[Site "X"][Result "1-0"] 1.e4 e5 1-0', "line b5c7"),
    (f"{FORK} - - 0 1|Ganha!<br>Solução: 1.Cc7+|1.Cc7+ (1.Cd6+ {{Só xeque.}})", "line b5c7 | Ganha! | not b5d6 Só xeque."),
    *((f"{FORK} - - 0 1|Ganha!<br>{answer}|1.Nc7+", "line b5c7 | Ganha!") for answer in ("Solução: Cc7+", "Solución:Nc7", "[1.Nc7+]", "«Cc7»", "♘\ufe0fc7", "b5\u2013c7", "Cb5-c7", "cc7", "<!-- nota -->")),
    (f"{FORK} - - 0 1|Ganha!<br>1.Cc7+|b5c7", "line b5c7 | Ganha!"),
    (f"{FORK} - - 0 1|Olha para c7<br>Depois de Dc7|1.Nc7+", "line b5c7 | Olha para c7. Depois de Dc7."),
    ("4k3/8/8/8/8/8/8/4K2R w K - 0 1|Vai<br>0-0!|1.O-O", "line e1g1 | Vai."),
    (f"{LADDER} 0 1|Escada<br>1.Ta7 Rg8 2.Tb8#", "mate 2 | Escada."),
    (f"{FORK} - - 0 1|1.Nc7+", "line b5c7"),
    (f"{LADDER} 0 1|Escada", "mate 2 | Escada."),
    (f"{FORK} - - 0 1|<b>Pensa</b>|", "show | Pensa."),
    ("4k3/p7/8/8/8/8/P7/4K3 b  - 0 1|Vai|1...a5 2.a4", "line a7a5 a2a4 | Vai."),
    (f"{chess.STARTING_FEN}|Abre|1.e4 e5", "line e2e4 e7e5 | Abre."),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), FNS)
def test_a_lucas_chess_line_is_an_exercise_without_its_markup_or_its_answer(take, text, expected):
    found, skipped = take(text)
    assert (list(map(told, found)), skipped) == ([expected], [])


def test_a_faulty_solution_is_listed_at_its_line_and_a_line_can_be_pasted(take):
    text = FNS[0][0].strip()
    found, [skipped] = take(f"{text}\n\n{text.replace('Qg7#', 'Qf3')}")
    assert (found[0].goal.name, skipped[:34]) == ("mate", "3: The game stops at move 1, Qf3. ")
    assert read_pasted(text)[1:] == ((chess.Move.from_uci("g1g7"),), None)
