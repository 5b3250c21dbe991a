"""What the monkey types, pastes and brings: good, odd and broken."""

import shutil
from contextlib import closing

from tests.app.headless import course
from tests.app.monkey.games import POSITIONS
from tests.app.walk import LONG, school
from tests.records.enrolling import enrol
from tests.support import DATA, RELEASE, lesson_text
from tutor.app.words import WORDS
from tutor.course.attempt import Attempt, Result
from tutor.course.logbook import FULL_GAME
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.records.events import attempt_body
from tutor.records.exchange import export
from tutor.records.learner import Learner
from tutor.records.pupils import LONGEST_NAME, Entry
from tutor.records.store import Store

DAY = 86_400
TODAY = 1_800_000_000.0
NAMES = ("Ana", "ana ", "Rui", "Zé Maria", "5B", "6.º A", "Es", "名前", "علي", LONG, "W" * LONGEST_NAME, "ã" * 600)
ODD = (
    *("", " ", "0", "-1", "9" * 20, "9" * 5000, "²", "٣", "1.5", ".", "..", ",", ";;", "-", "?", "#", ":", "'", '"'),
    *("{", "{0}", "%s", "**", "*a**", "=1+1", "<b>", "\\", "a/b", "~", "CON", "null", "yes", "- a: [", "&a *a", "İß"),
    *("🙂", "e\u0301", "\u0301", "\u200b", "\u202eabc", "a\ud83d", "\x00", "\x1b[A", "a\tb", "a\u2028b"),
)
MOVES = (
    *("e4", "E2 E4", "e2-e4", "e2e2", "a1 a1", "e9", "i1", "Cf3", "Nf3", "Txd5", "exd5", "O-O", "0-0-0", "e8=D"),
    *("a7a8r", "a7a8k", "a7a8p", "Re1", "torre d5", "rei", "Da1+", "Dh5#", "e4 e5 Cf3", "b7 g2", "Ra1 ra8"),
    *("0000", "--", "x", "P@e4"),
)
LINES = (*(Language(code).plain(it) for code in LOCALES for it in WORDS.values()), *LOCALES, "1", "2", "3", "12")
GAMES = (
    *POSITIONS,
    *("8/8/8/8/8/8/8/8 w - -", "8/8/8/3R4/8/8/8/8", "kK6/8/8/8/8/8/8/P6p b KQ e3 -1 0", "8/8/8/8/8/8/8/9"),
    *("k7/8/8/8/8/8/8/KQ6 w - - 150 1", f"k7/8/8/8/8/8/8/KQ6 b - - {10**20} {10**20}", "k/k/k/k/k/k"),
    *("k7/8/1Q6/8/8/8/8/K7 b - - 0 0", "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w"),
    *("1. f3 e5 2. g4 Qh4# 0-1", "1. e4 e5 2. Cf3 Cc6 3. Bb5 (3. Bc4 {Zé", "Nf3 Nf6 Ng1 Ng8 " * 5),
    *("1. e4 e4", "1. e4 -- 2. d4", '[FEN "x"] 1. e4'),
)
LISTS = (
    *("Ana\nRui\nAna", "Nome;Turma\nAna;5B\nRui;5B\nEva;6A\nZé;", "Nome;Turma", "1\n2\n3", f"{LONG * 3}\tx\n\n\t\n"),
    "Nome,Turma\n" + "\n".join(f"Aluno {chr(65 + it % 26)}{'a' * (it // 26)},{it % 3 + 5}A" for it in range(40)),
)
_LESSON = lesson_text(
    "white: Ra1 | goal: stars | stars: a5", "white: Kg6 Qf1 | black: Kh8 | goal: mate", "white: Ra1 | goal: mate"
)


def mangled(chance, data):
    """A text or bytes with a piece cut out, repeated or put in another place."""
    one, other = sorted(chance.randint(0, len(data)) for _ in range(2))
    other = chance.choice((other, one + 1, one + 8))
    head, piece, tail = data[:one], data[one:other], data[other:]
    return chance.choice((head, head + tail, head + piece + piece + tail, head + tail[: len(piece)] + tail))


def any_text(chance, *likely):
    text = chance.choice(chance.choice((*likely, *likely, *likely, NAMES, ODD, ODD, MOVES, GAMES, LISTS)))
    return mangled(chance, text) if chance.random() < 0.1 else text


def stock(folder):
    """A folder of files to bring. Its class files are also what a computer may begin with."""
    files = school(folder).folder
    (files / "turma.xadrez").rename(files / "damaged.xadrez")
    with closing(Store(folder / "data")) as store:
        export(store, files / "school.xadrez")
    for name, fill in ("veteran", _veteran), ("crowd", _crowd):
        with closing(Store(folder / name)) as store:
            fill(store)
            export(store, files / f"{name}.xadrez")
    samples = ("licao.yaml", "study.pgn", "puzzles.csv", "progress-format-1.sqlite3", "rosters/school-export.csv")
    for path in (RELEASE / "turma.xadrez", *(DATA / it for it in samples), *(DATA / "workbooks").glob("*.xlsx")):
        shutil.copy(path, files)
    (files / "mine.yaml").write_text(_LESSON, encoding="utf-8")
    return files


def _veteran(store):
    """Every star, two rules at the top level with reviews a year apart, and more games than fill a page."""
    learner = Learner(store)
    with store.transaction():
        steps = (Attempt(it.id, step, Result.SOLVED, 3) for it in course().lessons.values() for step in it.steps)
        rounds = (Attempt(it, "", Result.SOLVED, 3, level=5) for it in ("knight", "castling") * 24)
        for days_ago, attempt in (*((1500, it) for it in steps), *zip(range(1490, 0, -31), rounds, strict=False)):
            store.append(learner.id, "attempt", "", attempt_body(attempt), TODAY - days_ago * DAY)
    with store.together():
        for number in range(14):
            game = {"side": "black", "level": number % 4 + 1, "fen": "7k/8/8/8/8/8/8/KQ6 w - - 0 1", "moves": "b1b7"}
            learner.games.finish(f"game{number}", game | {"winner": False})
            learner.games.win(f"game{number}", FULL_GAME, game["level"])
        learner.record_exam(24, 24, passed=True)


def _crowd(store):
    """More pupils than there are pictures, in classes of one and of very many, some with the longest names."""
    names = [*NAMES[:-1], *(f"Aluno {chr(65 + it % 26)}{'a' * (it // 26)}" for it in range(40))]
    enrol(
        store,
        [Entry(it.strip(), ("W" * LONGEST_NAME, "", "12.º")[at] if at < 3 else "5B") for at, it in enumerate(names)],
    )
