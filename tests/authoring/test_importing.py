"""PGN, lists of positions and the puzzle CSV, as lessons."""

# A case to a line keeps the tables readable.
# ruff: noqa: E501

import re
import shlex
import shutil
import tracemalloc
import unicodedata
from pathlib import Path

import chess
import chess.pgn
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.authoring.lesson_files import ANY_TEXT, LADDER, game, proved, told
from tests.support import DATA, REPOSITORY, english, random_game
from tutor.authoring.importing import Filter, UnclearLettersError, files, import_file
from tutor.authoring.lessons import read_lesson
from tutor.course.solver import mates
from tutor.languages import LOCALES
from tutor.rules.letters import LETTERS, localize
from tutor.text import InputError

STUDY = (DATA / "study.pgn").read_text(encoding="utf-8")
CSV = (DATA / "puzzles.csv").read_text(encoding="utf-8")
HEADER, *ROWS = CSV.splitlines(keepends=True)
ROOK = "4k3/8/8/8/8/8/8/R3K3 w - -"
PAWNS = "4k3/p7/8/8/8/8/P7/4K3 w - -"


@pytest.fixture
def take(tmp_path):
    """The steps that a text gives, and what it leaves out, from the line number on."""

    def run(data, **options):
        path = tmp_path / "source.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        report = import_file(path, tmp_path / "out", "en", force=True, **options)
        return proved(report), [english(text).removeprefix(f"{path}:") for text in report.skipped]

    return run


def test_a_study_keeps_its_comments_marks_and_mistakes(take, tmp_path):
    steps, skipped = take(STUDY)
    assert list(map(told, steps)) == [
        "show | Abertura. Começa pelo centro. | d4 e4",
        "show e2e4 e7e5 | 1. e4 e5",
        "show g1f3 | O cavalo ataca e5. | f3e5",
        "show b8c6 f1c4 f8c5 e1g1 | 2... Nc6 3. Bc4 Bc5 4. O-O",
        "line b5c7 | Garfo. Ganha a torre. | praise É um garfo! | not b5d6 Só dá xeque.",
        "after e8d7 | line c7a8",
        "mate 2 | Escada. Give checkmate in 2 moves. | praise Não há fuga.",
    ]
    assert (skipped, {step.learner for step in steps}) == ([], {chess.WHITE})
    assert read_lesson(tmp_path / "out" / "source.yaml").lesson.title.words == "Lições"


MEANINGS = [
    (game(LADDER, "1. Ra7 {Cut off.} Kg8 2. Rb8#"), ["mate 2", "show a2a7 | Cut off.", "show h8g8 b1b8 | 1... Kg8 2. Rb8#"]),
    (game("6k1/8/8/8/8/8/8/R1K1R3 w - -", "1. Re7 Kf8 2. Rb7 Kg8 3. Ra8#"), ["mate 3"]),
    (game("5k2/5ppp/8/8/8/8/8/R3K3 w - -", "1. Ra2 Kg8 2. Ra8#"), ["line a1a2 f8g8 a2a8"]),
    (game(LADDER, "{Go.} *", '[Termination "mate in 2"]'), ["mate 2 | Go."]),
    (game(LADDER, "{Look.} *"), ["show | Look."]),
    (game(PAWNS, "1. a4 a5 2. Kd2", '[Orientation "black"]'), ["after a2a4 | line a7a5 e1d2"]),
    (game(PAWNS, "1. a4 a5 {Stuck.}"), ["line a2a4", "show a7a5 | Stuck."]),
    (game(PAWNS, "1. a4 {Far. [%csl Ra4]}"), ["line a2a4", "show | Far. | a4"]),
    (game(PAWNS, "1. a4 (1. a3 a5 {Too slow.})"), ["line a2a4 | not a2a3 1. a3 a5 Too slow."]),
    (game("8/8/8/8/8/8/P7/8 w - -", "{No kings.} 1. a4"), ["line a2a4 | No kings."]),
    ('[ChapterMode "gamebook"]\n1. e4 e5 2. d4', ["line e2e4 e7e5 d2d4"]),
    ("1. e4 {[%clk 0:01:00]} e5 {+0.13/12 0.2s} *", ["show e2e4 e7e5 | 1. e4 e5"]),
    ("1. e4 {a {b} 100% **c: #1\x07} *", ["show e2e4 | a {b} 100% *c: #1"]),
    ("1. e4 ; to the end\n% ignored\ne5", ["show e2e4 | to the end", "show e7e5 | 1... e5"]),
    ("1. e4 [best by test] e5 [#]", ["show e2e4 e7e5 | 1. e4 e5"]),
    ("1. e4\n\n1. d4", ["show e2e4 | 1. e4", "show d2d4 | 1. d4"]),
    ("1. \u2658f3 \u265ef6", ["show g1f3 g8f6 | 1. Nf3 Nf6"]),
    ("1. e4 a6 2. e5 d5 {Past.} 3. exd6", ["show e2e4 a7a6 e4e5 d7d5 | Past.", "show e5d6 | 3. exd6"]),
    (f"[fen “{PAWNS}”]\n1. a4", ["line a2a4"]),
    (f"# Mine\n{LADDER} 0 1\n\n2. {PAWNS.removesuffix(' - -')} Who wins?", ["mate 2", "show | Who wins?"]),
    (PAWNS, ["show | White is to move."]),
    (f'{PAWNS} bm a4; id "P.1"; c0 "Run; now.";', ["line a2a4 | P.1. Run; now."]),
    (f"{LADDER} bm Ra7; dm 2;", ["mate 2"]),
    (f"{ROOK} pv Ta7 Rd8 Rd2;", ["line a1a7 e8d8 e1d2"]),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), MEANINGS)
def test_what_a_game_or_a_position_becomes(take, text, expected):
    steps, skipped = take(text)
    assert (list(map(told, steps)), skipped) == (expected, [])


GOOD = '\n\n[Event "Good"]\n1. d4 *'
LEFT_OUT = [
    ('[Variant "Atomic"]\n1. e4 *' + GOOD, 1, "1: That game is a variant, “Atomic”."),
    ("1. e4 e5\n2. Nf4 *" + GOOD, 2, "2: The game stops at move 2, Nf4. The knight moves in an L"),
    ("1. e4 -- 2. d5 *" + GOOD, 2, "1: The game stops at move 1, --."),
    ("1. e4\n{ open e5" + GOOD, 2, "2: A brace or a bracket opens here and is never closed"),
    ("1. e4\n(1. c4 e5 *" + GOOD, 2, "2: A brace or a bracket opens here and is never closed"),
    ("1. e4\ne5 [2. d4 *" + GOOD, 2, "2: A brace or a bracket opens here and is never closed"),
    ("1. e4 (1. c4 {Also.}) *" + GOOD, 2, "1: One variation is left out."),
    (game("8/8 w", "*") + GOOD, 1, "1: “8/8 w” is not a FEN."),
    (game("P7/8/8/8/8/8/8/8 w", "*") + GOOD, 1, "1: A pawn can never stand on the first or last rank."),
    ('[Event "Empty"]\n*' + GOOD, 1, "1: This game has no position, move or comment"),
    ("Nf3 Nf6 Ng1 Ng8 " * 251 + GOOD, 1, "1: This game has over 500 moves"),
    ("1. e4 " + "(1. d4) " * 7000 + GOOD, 1, "1: This game has over 500 moves"),
    ("1. e4 {" + "long " * 2100 + "}" + GOOD, 1, "1: A step from here is left out. This text has over"),
    (game(LADDER, "1. Ra7 (1. Rb7 {Wrong.}) Kg8 2. Rb8#"), 1, "1: One variation is left out."),
    (f"{PAWNS}\nDear parents", 1, "2: This line does not start with a FEN"),
    (f"{PAWNS}\n{PAWNS.replace(' w', ' x')}", 1, "2: “4k3/p7/8/8/8/8/P7/4K3 x - -” is not a FEN."),
    (f"{PAWNS} bm a3 a4;", 1, "1: This position has several best moves"),
    (CSV.replace("a1a8", "a1b8"), 2, "2: The game stops at move 2, a1b8."),
    (CSV.replace(" c2a1", ""), 2, "4: The moves of this puzzle do not end with the learner's"),
    (CSV + "cut,8/8", 3, "5: This row lacks the id, the FEN or the moves"),
    (CSV + ROWS[0], 3, "5: The puzzle 00abc is here a second time"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "arrived", "why"), LEFT_OUT, ids=[why for *_, why in LEFT_OUT])
def test_what_is_left_out_is_listed_and_the_rest_arrives(take, text, arrived, why):
    steps, [skipped] = take(text)
    assert (len(steps), skipped[: len(why)]) == (arrived, why)


def test_a_line_that_is_cut_short_is_shown_and_never_asked(take):
    steps, _ = take(game(PAWNS, "1. a4 a5 2. Kd2 Kd3"))
    assert [step.goal for step in steps] == [None]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "This is not a PGN"),
        (b"Dear parents,\nchess is on Monday.", "This is not a PGN"),
        (b"\x89PNG\r\n\x1a\n\0\0", "This is not a PGN"),
        (b"\x28\xb5\x2f\xfd", "This file is compressed."),
        (b"1. e4 " * 700_000, "This file is over 4 MB."),
        (CSV.encode() + b"x" * 20_000, "5: This line is far too long"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_imported_is_explained_and_writes_nothing(take, tmp_path, data, why):
    with pytest.raises(InputError) as error:
        take(data)
    assert why in english(error.value.text)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("locale", LETTERS)
@pytest.mark.parametrize("seed", range(3))
def test_piece_letters_are_detected(take, locale, seed):
    moves = random_game(seed, 80).move_stack
    steps, skipped = take(localize(chess.Board().variation_san(moves), LETTERS[locale]))
    assert ([move for step in steps for move in step.show], skipped) == (moves, [])


@pytest.mark.parametrize(
    ("text", "letters", "move"),
    [
        (game(ROOK, "1. Rd1"), "en", "a1d1"),
        (game(ROOK, "1. Rd1"), "es", "e1d1"),
        (game(ROOK, "1. Rd1 *") + "\n1. Cf3 *", None, "e1d1"),
        (game(ROOK, "1. Rd1 *") + "\n1. Nf3 *", None, "a1d1"),
        (game(ROOK, "1. Rd1 Rd8"), None, "e1d1"),
        (game(ROOK, "1. Rd1 (1. Ra7)"), None, "a1d1"),
    ],
)
def test_r_is_settled_by_the_rest_of_the_file_or_by_the_option(take, text, letters, move):
    assert take(text, letters=letters)[0][0].goal.moves[0].uci() == move


def test_letters_are_asked_for_when_two_readings_differ(take):
    with pytest.raises(UnclearLettersError) as error:
        take(game(ROOK, "1. Rd1"))
    assert re.search(r":3: In “Rd1”.*--letters", english(error.value.text))


def saved_otherwise(text):
    yield from (text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"))
    yield from (text.replace("\n", ending) for ending in ("\r\n", "\r", " \n\n"))
    yield from (unicodedata.normalize("NFD", text), text.replace(" ", "\u00a0"), text.replace(" - ", " \u2013 "))
    yield text.replace(" ", "\u00a0").encode("cp1252")


def spreadsheets():
    cells = [line.split(",") for line in CSV.splitlines()]
    yield from ("".join(ROWS), CSV + HEADER, f"My puzzles\n\n{CSV},,,\n", HEADER.lower() + "".join(ROWS))
    yield f"```csv\n{CSV}```\n"
    yield from (CSV.replace(",", delimiter) for delimiter in (";", "\t", ", "))
    yield "\n".join(",".join(f'"{cell}"' for cell in reversed(row)) for row in cells)


@pytest.mark.parametrize(
    ("sample", "data"),
    [(sample, data) for sample in (STUDY, CSV) for data in saved_otherwise(sample)]
    + [(CSV, data) for data in spreadsheets()],
    ids=lambda _: "",
)
def test_another_way_of_saving_gives_the_same_lesson(take, tmp_path, sample, data):
    take(sample)
    expected = (tmp_path / "out" / "source.yaml").read_bytes()
    assert take(data)[1] == []
    assert (tmp_path / "out" / "source.yaml").read_bytes() == expected


def test_puzzles_keep_their_ids_and_start_after_the_opponents_move(take):
    assert [(step.id, step.learner, told(step)) for step in take(CSV)[0]] == [
        ("00abc", chess.WHITE, "after f8g8 | mate 1"),
        ("1E234", chess.WHITE, "after g8h8 | mate 2"),
        ("Fork1", chess.BLACK, "after d1e1 | line b4c2 e1d2 c2a1"),
    ]


@pytest.mark.parametrize(
    ("options", "status", "expected"),
    [
        ("--theme mate", 0, "00abc 1E234"),
        ("--theme MATEIN1,fork", 0, "00abc Fork1"),
        ("--rating 600-1050", 0, "00abc 1E234"),
        ("--rating 1051-", 0, "Fork1"),
        ("--piece knight", 0, "Fork1"),
        ("--piece rook --rating 1000-2000", 0, "1E234"),
        ("--count 1", 0, "00abc"),
        ("--theme forks", 1, "Did you mean “fork”?"),
        ("--theme fork --piece rook", 1, "No puzzle in this file"),
        ("--rating 900-600", 2, "will not do for --rating"),
        ("--count 0", 2, "will not do for --count"),
    ],
)
def test_filters(tutor, tmp_path, options, status, expected):
    ran = tutor("import", DATA / "puzzles.csv", "-o", tmp_path, "--lang", "en", *options.split())
    ids = " ".join(step.id for step in read_lesson(tmp_path / "puzzles.yaml").lesson.steps)
    assert ran.status == status
    assert expected in ran.err if status else ids == expected


@pytest.mark.parametrize("rating", ["1050.0", "1.050", '"1,050"', "1 050", "1.05E+03", '"1050,00"'])
def test_a_rating_as_a_spreadsheet_writes_it(take, rating):
    steps, skipped = take(CSV.replace("1050", rating), wanted=Filter(ratings=range(1050, 1051)))
    assert ([step.id for step in steps], skipped) == (["1E234"], [])


def test_a_filter_names_the_cell_or_the_column_that_it_cannot_use(take):
    wanted = Filter(ratings=range(3000))
    assert take(CSV.replace("1050", "NaN"), wanted=wanted)[1] == ["3: “NaN” is not a rating, so this row is left out."]
    with pytest.raises(InputError) as error:
        take(CSV.replace("Rating,", "Elo,"), wanted=wanted)
    assert "no column “Rating”" in english(error.value.text)


def test_a_long_csv_takes_no_more_memory_than_a_short_one(tmp_path):
    def peak(rows):
        path = tmp_path / "long.csv"
        path.write_text(HEADER + ROWS[0] * rows + ROWS[2])
        tracemalloc.start()
        try:
            assert import_file(path, tmp_path, "en", wanted=Filter(("fork",)), force=True).steps == 1
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(200) + 200_000 > peak(50_000)


def test_many_puzzles_are_capped_by_default_and_shared_among_lessons(tmp_path):
    path = tmp_path / "many.csv"
    path.write_text("".join(ROWS[0].replace("00abc", f"p{number}") for number in range(60)))
    capped, whole = import_file(path, tmp_path, "pt"), import_file(path, tmp_path, "pt", count=99)
    assert (capped.steps, capped.faults, "Only the first 50" in english(*capped.skipped)) == (50, 0, True)
    assert ([it.name for it in whole.written], len(proved(whole))) == (["many-01.yaml", "many-02.yaml"], 60)


def test_endless_faults_end_the_import(take):
    steps, skipped = take(CSV + "junk\n" * 2000)
    assert (len(steps), len(skipped), "too many faults" in skipped[-1]) == (3, files.MOST_SKIPPED + 1, True)


def test_no_file_is_replaced_unasked(tutor, tmp_path):
    mine = tmp_path / "Study.yml"
    mine.write_text("mine")
    status, _, err = tutor("import", DATA / "study.pgn", "-o", tmp_path, "--lang", "en")
    assert (status, "--force" in err) == (1, True)
    assert import_file(DATA / "study.pgn", tmp_path, "pt", unique=True).written == (tmp_path / "study-2.yaml",)
    assert mine.read_text() == "mine"
    assert tutor("import", DATA / "study.pgn", "-o", tmp_path, "--force").status == 0
    assert len(read_lesson(mine).steps) == 7


def test_the_command_fails_for_a_fault_but_still_writes_the_rest(tutor, tmp_path, data_dir):
    (tmp_path / "course.pgn").write_text("1. e5 *" + GOOD)
    status, _, err = tutor("import", tmp_path / "course.pgn", "--as", "exercise")
    assert (status, "course.pgn:1: " in err) == (1, True)
    assert '"solution": ["d2d4"]' in tutor("check", data_dir / "lessons", "--json").out


@pytest.mark.parametrize("locale", [*LOCALES, "en"])
def test_the_starter_lesson_is_sound_and_never_replaces_a_file_unasked(tutor, tmp_path, locale):
    path = tmp_path / "aulas" / "aula.yaml"
    assert tutor("new", path.with_suffix(""), "--lang", locale).status == 0
    text = path.read_text(encoding="utf-8")
    assert tutor("check", path).status == 0
    assert f"{'language' if locale == 'en' else 'idioma'}: {locale}\n" in text and (" the " in text) == (locale == "en")
    path.write_text("mine")
    assert (tutor("new", path).status, path.read_text()) == (1, "mine")
    assert (tutor("new", path, "--force", "--lang", locale).status, path.read_text(encoding="utf-8")) == (0, text)


def test_the_examples_in_the_documentation_run(tutor, tmp_path, monkeypatch):
    page = (REPOSITORY / "docs" / "importing.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"`([\w/.]+)`:\n\n```\w*\n(.*?)```", page, re.DOTALL))
    monkeypatch.chdir(tmp_path)
    shutil.copy(DATA / "puzzles.csv", "lichess_db_puzzle.csv")
    for name in ("fork.pgn", "positions.epd"):
        Path(name).write_text(blocks[name], encoding="utf-8")
    commands = re.findall(r"^tutor ((?:new|import|check) .*)", page, re.MULTILINE)
    assert len(commands) == 5
    assert [tutor(*shlex.split(command)).status for command in commands] == [0] * 5
    assert Path("mine/fork.yaml").read_text(encoding="utf-8") == blocks["mine/fork.yaml"]


SAMPLES = [STUDY, CSV, f'{LADDER} bm Ra7; dm 2; id "A";\n{PAWNS} 0 1\n{ROOK} pv Ra7 Kd8;\n']
SCRAPS = st.sampled_from(
    [
        *'{}()[]";,%$*#\\ \t\n\0\x85\u2028İ♖²',
        *(
            "",
            "**",
            "--",
            "1.",
            "1-0",
            "Rd1",
            "Cf3",
            "O-O",
            "e8=K",
            "a1a1",
            "/8",
            "K",
            "k",
            " b ",
            " e3 ",
            "[%cal a1a1]",
        ),
        *(line for sample in SAMPLES for line in sample.splitlines(keepends=True)),
    ]
)
EDITS = st.tuples(st.integers(0, len(STUDY)), st.integers(0, 12), SCRAPS | ANY_TEXT)


@settings(max_examples=200, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(
    text=st.sampled_from(SAMPLES), edits=st.lists(EDITS, min_size=1, max_size=4), exercises=st.none() | st.booleans()
)
def test_a_mangled_file_gives_sound_lessons_or_messages(take, tmp_path, monkeypatch, text, edits, exercises):
    monkeypatch.setattr(mates, "NODES", 2_000)
    for place, length, insert in edits:
        start = place % (len(text) + 1)
        text = text[:start] + insert + text[start + length :]
    try:
        steps, skipped = take(text, exercises=exercises)
    except InputError as error:
        assert english(error.text).startswith(f"{tmp_path / 'source.txt'}:")
    else:
        assert steps or skipped
        assert all(re.match(r"\d+: \S", text) for text in skipped)
