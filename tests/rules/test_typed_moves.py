"""Moves as people write them, through every door by which a move comes in."""

# A case to a line keeps the tables readable.
# ruff: noqa: E501

import json
import random
import re

import chess
import pytest

from tests.support import DATA, english, lesson_text, play, position, random_game
from tutor.app.typed import read_actions
from tutor.authoring.importing import import_file
from tutor.authoring.lessons import load_lesson, read_lesson
from tutor.course.activity import Paste, key
from tutor.course.goals.writing import Write
from tutor.course.lesson import Step
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.play.free_board import FreeBoard
from tutor.play.pasted import Pasted, read_pasted
from tutor.rules.letters import LETTERS, localize
from tutor.rules.notation import parse_move
from tutor.rules.pgn import read_games
from tutor.rules.positions import after, plies_in_position
from tutor.rules.scoresheet import move_words
from tutor.text import InputError

GAMES = [json.loads(line) for line in (DATA / "typed/games.jsonl").read_text(encoding="utf-8").splitlines()]
every_game = pytest.mark.parametrize(
    ("text", "moves", "code"),
    [(game["text"], game["moves"], code) for game, code in zip(GAMES, ["pt", "pt", "pt", "en", "en", "en", "pt", "en", "es", "pt", "es"], strict=True)],
)  # fmt: skip


def uci(moves):
    return " ".join(move.uci() for move in moves)


def imported(tmp_path, text):
    (tmp_path / "game.pgn").write_text(text, encoding="utf-8")
    report = import_file(tmp_path / "game.pgn", tmp_path, "en", exercises=False)
    assert report.skipped == ()
    return uci(move for step in load_lesson(report.written[0]).steps for move in step.show)


def in_a_lesson(board, text, code):
    lesson = lesson_text(f"say: A. | fen: {board.fen()} | show: {json.dumps(text)}", language=code)
    file = read_lesson(DATA / "mine.yaml", lesson.encode())
    assert [english(fault.problem) for fault in file.faults] == []
    return uci(file.lesson.steps[0].show)


def typed(board, text, code):
    [action] = read_actions(text, FreeBoard(Pasted(board)).start(), Language(code))
    return key(action)


def solves_writing(board, move, text, code):
    task = task_for(Step("", after(board, chess.Move.from_uci(move)), board.turn, Write()))
    play(task, *read_actions(text, task.start(), Language(code)))
    return task.solved and not task.mistakes


@every_game
def test_a_typed_game_is_imported_pasted_and_read_in_a_lesson(tmp_path, text, moves, code):
    pasted = read_pasted(text)
    assert (uci(pasted.moves), pasted.problem) == (moves, None)
    assert len(play(FreeBoard(), Paste(text)).score.moves) == len(moves.split())
    assert imported(tmp_path, text) == moves
    assert in_a_lesson(pasted.start, text.rpartition("\n")[2], code) == moves


@every_game
def test_a_typed_game_is_read_move_by_move(tutor, text, moves, code):
    board, words = read_pasted(text).start, move_words(text.rpartition("\n")[2])
    for word, move in zip(words, moves.split(), strict=True):
        assert typed(board, word, code) == move
        why = [tutor("why", board.fen(), it, "--json", "--lang", code).out for it in (word, move)]
        assert why[0] == why[1] and json.loads(why[0])["legal"]
        board = after(board, chess.Move.from_uci(move))


@every_game
def test_a_typed_game_is_played_before_why_answers(tutor, text, moves, code):
    fen, written = read_pasted(text).start.fen(), text.rpartition("\n")[2]
    why = [tutor("why", fen, "--after", it, "--json", "--lang", code).out for it in (written, moves)]
    assert why[0] == why[1] and json.loads(why[0])["verdict"]


PASSING = position("Ke1 e5 / Ke7 d7 / b", "d7d5")
PROMOTING = position("Ka1 b7 / Kh6 Nc8")
MATING = position("Ke1 Ra1 / Kg8 f7 g7 h7")
START = chess.Board()
EN_PASSANT = ["e.p.", "ep", "a.p.", "ap", "e. p.", "E.P.", "e.p", "(e.p.)", "[ep]", "(a.p.)", "en passant", "al paso", "(na passagem)"]  # fmt: skip
SPELLINGS = [
    *((PASSING, "es", form.format(mark), "e5d6") for mark in EN_PASSANT for form in ("exd6+{}", "exd6+ {}", "exd6 {}+", "exd6 {} +") if " " in form or " " not in mark),
    *((PASSING, "pt", text, "e5d6") for text in ("exd6ep+", "exd6a.p.+", "exd6(ep)+", "e:d6+", "Exd6+", "EXD6+", "exd6 e.p. xeque")),
    *((PROMOTING, "pt", text, "b7b8q") for text in ("b8(D)", "b8/D", "b8D", "b8=D", "b8=d", "b8 (D)", "b8=(D)", "b8(♕)", "b8=♛\ufe0f", "b8=D=", "b8(D)!", "B8=D")),
    *((PROMOTING, "es", text, "b7c8n") for text in ("bxc8(C)", "bxc8/C±", "bxc8c")),
    *((START, "pt", f"Cf3{sign}", "g1f3") for sign in ("=", "±", "∓", "⩲", "∞", "+-", "-+", "+/-", "+=", "=/+", "!?", "‼", "(!)", " (=)", " +\u2212", "$1", " (D)")),
    *((START, "es", text, "g1f3") for text in ("cf3", "CF3", "♘f3", "♘\ufe0ff3", "♞\ufe0ef3", "♘ f3", "1.Cf3", "1.- Cf3", "1-Cf3")),
    *((MATING, "pt", f"Ta8{end}", "a1a8") for end in ("++", "‡", "mate", " mate", " Mate!", " xeque-mate", " xeque mate", " jaque mate", " checkmate", "# (mate)")),
    *((PASSING, "es", text, "e5d6") for text in ("exd6+ a/p", "exd6 e/p +", "exd6 a.p. ¡jaque!")),
    *((PROMOTING, "pt", text, "b7b8q") for text in ("b8 = D", "b8= D", "b8 =♕", "b8 D", "b8(=D)", "b8[D]", "b8 ( D )!")),
    *((START, "es", text, "g1f3") for text in ("Cf3¡!", "Cf3¿?", "¡Cf3!", "Cf3²", "Cf3µ", "Cf3~", "1) Cf3", "Cf3;", "Cf3 ½-½")),
    *((MATING, "es", f"Ta8{end}", "a1a8") for end in (" ¡Mate!", " ¡jaque mate!", " y mate", " e xeque-mate", ", mate.", "# 1:0", "#1-0", "++1:0", " mate (1-0)")),
    (START, "pt", "cc3", "b1c3"),
    (position("Ke1 Rh1 / Ka8"), "pt", "0 - 0", "e1g1"),
]  # fmt: skip


@pytest.mark.parametrize(("board", "code", "text", "move"), SPELLINGS, ids=[it[2] for it in SPELLINGS])
def test_every_reader_takes_the_same_spellings(board, code, text, move):
    assert parse_move(board, text, LETTERS[code]).uci() == move
    assert typed(board, text, code) == in_a_lesson(board, text, code) == move
    assert solves_writing(board, move, text, code)
    pasted = read_pasted(f'[FEN "{board.fen()}"]\n{text} *')
    assert (uci(pasted.moves), pasted.problem) == (move, None)


@pytest.mark.parametrize("text", ["e1g1 O-O", "d7-d8 R:d8", "d7d8 C-f3", "bxc8 Dxc8", "bxc8 ♘ f3"])
def test_the_next_move_is_not_taken_for_a_promotion(text):
    assert move_words(text) == text.split(" ", 1)


@pytest.mark.parametrize("text", ["cxd4", "Cd4", "Cxd4e", "Cxd5", "Txd4", "xd4"])
def test_writing_a_move_still_takes_its_own_parts(text):
    board = position("Ka1 Nf3 / Kh8 d4")
    assert solves_writing(board, "f3d4", "Cxd4", "pt")
    assert solves_writing(board, "f3d4", text, "pt") == text.startswith("Cxd4")


BOTH, PINNED = position("Ke1 Bd2 b2 / Ke8 Nc3"), position("Kb1 Bd2 b2 / Ke8 c3 Rb8")


@pytest.mark.parametrize(
    ("board", "code", "text", "attempt", "in_a_game"),
    [
        (BOTH, "en", "bxc3", "b2c3", "b2c3"),
        (BOTH, "en", "Bxc3", "d2c3", "d2c3"),
        (BOTH, "es", "bc3", "b2c3", "b2c3"),
        (BOTH, "pt", "be3", "d2e3", "d2e3"),
        (PINNED, "en", "bxc3", "b2c3", "d2c3"),
        (position("Ke1 Bd2 b2 / Ke8"), "pt", "bc3", "d2c3", "d2c3"),
        (position("Ke1 Bd2 b2 / Ke8"), "pt", "bb4", "d2b4", "d2b4"),
        (position("Ke1 Bd2 b5 / Ke8 c3"), "pt", "bxc3", "d2c3", "d2c3"),
        (position("Ke1 Bf1 a2 / Ke8"), "es", "ab5", "f1b5", "f1b5"),
        (position("Ke1 Qe2 d2 / Ke8 e7"), "es", "dxe7", "e2e7", "e2e7"),
        (position("Ke1 Nb1 Nf3 c2 / Ke8"), "pt", "cbd2", "b1d2", "b1d2"),
        (position("Ke1 Ra1 / Ke8 Bh8"), "en", "rd1", "a1d1", "a1d1"),
    ],
)
def test_a_small_letter_is_a_piece_unless_it_is_a_pawns_capture(board, code, text, attempt, in_a_game):
    assert typed(board, text, code) == attempt
    assert parse_move(board, text, LETTERS[code], played=True).uci() == in_a_lesson(board, text, code) == in_a_game


@pytest.mark.parametrize("text", ["bc3", "BXC3"])
def test_two_legal_readings_are_never_guessed_at(text):
    with pytest.raises(InputError) as caught:
        typed(BOTH, text, "pt")
    assert english(caught.value.text) == f"“{text}” could be the pawn on b2 or the bishop on d2. Write b2c3 or d2c3."


def test_a_game_with_small_piece_letters_stops_where_one_could_be_a_file():
    game = "1. d4 {}f6 2. Bd2 Ne4 3. e3 Nc3 4. bxc3"
    assert uci(read_pasted(game.format("N")).moves).endswith("b2c3")
    pasted = read_pasted(game.format("n"))
    assert (len(pasted.moves), "could be the pawn on b2 or the bishop on d2" in english(pasted.problem)) == (6, True)


@pytest.mark.parametrize("code", ["en", "pt", "es"])
def test_a_game_in_small_letters_is_read_right_or_stops(code):
    read = 0
    for seed in range(12):
        moves = random_game(seed, 60).move_stack
        pasted = read_pasted(localize(chess.Board().variation_san(moves), LETTERS[code]).lower())
        assert list(pasted.moves) == moves[: len(pasted.moves)]
        assert list(pasted.moves) == moves or "could be" in english(pasted.problem)
        read += len(pasted.moves)
    assert read > 500


def test_a_lesson_keeps_a_small_letter_as_the_pawns_file():
    assert in_a_lesson(BOTH, "bc3", "en") == "b2c3"


@pytest.mark.parametrize("result", ["1:0", "0:1", "1 - 0", "1x0", "½:½", "1/2 - 1/2", "0,5-0,5", "(1-0)", "1\u20130."])
def test_a_result_ends_the_game(result):
    games = read_games(f"1. e4 e5 {result} 1. d4 d5 2. c4 {result}")
    assert [[move.word for move in game.main.moves] for game in games] == [["e4", "e5"], ["d4", "d5", "c4"]]


@pytest.mark.parametrize(
    ("text", "moves", "comments"),
    [
        ("1. e4 e5; 2. Cf3 Cc6;\n3. Ab5 a6;", "e4 e5 Cf3 Cc6 Ab5 a6", []),
        ("1.e4 e5 ;2.Cf3 {Bem; sim.} Cc6; 3.Bb5 1:0", "e4 e5 Cf3 Cc6 Bb5", ["Bem; sim."]),
        ("1. e4; e5; 2. Cf3; Cc6", "e4 e5 Cf3 Cc6", []),
        ("1. e4; 1\u2026 e5; 2. Cf3; boa jogada", "e4 e5 Cf3", ["boa jogada"]),
        ("1. e4 e5 (1... c5 2. Cf3 d6 3. d4); 2. Cf3", "e4 e5 Cf3", []),
        ("1. e4 e5; 2. Cf9 Cc6", "e4 e5 Cf9 Cc6", []),
        ("1) e4 e5; 2) Cf3", "e4 e5 Cf3", []),
        ("1 e4 e5; 2 Cf3 Cc6; 3 Ab5", "e4 e5 Cf3 Cc6 Ab5", []),
        ("e4 e5; Cf3 Cc6; Ab5", "e4 e5 Cf3 Cc6 Ab5", []),
        ("1. e4 e5; 2. Cf3 Cc6; 3. Ab5 a6 etc.", "e4 e5 Cf3 Cc6 Ab5 a6 etc", []),
        ("1. e4 e5; 2. Cf3 (desenvolve) Cc6; 3. Bb5", "e4 e5 Cf3 Cc6 Bb5", []),
        ("1. e4 e5; 2. Cf3 Cc; 3. Bb5", "e4 e5 Cf3 Cc Bb5", []),
        ("1. e4 e5; 2. Cf3 Cc6; Bb5 é a espanhola", "e4 e5 Cf3 Cc6", ["Bb5 é a espanhola"]),
        ("1. e4 e5; 2. f4 is risky; 3. Nf3 follows\n2. Nf3", "e4 e5 Nf3", ["2. f4 is risky; 3. Nf3 follows"]),
        ("e4 ; c5\ne5", "e4 e5", ["c5"]),
        ("1. e4 e5; 2. f4 is the gambit", "e4 e5", ["2. f4 is the gambit"]),
        ("1. e4 e5; 2. f4 exf4\n2. Nf3", "e4 e5 Nf3", ["2. f4 exf4"]),
        ("1. e4 e5 2. Nf3 ; 2. f4", "e4 e5 Nf3", ["2. f4"]),
        ("1. e4 e5\n; 2. f4 exf4", "e4 e5", ["2. f4 exf4"]),
        ("1. e4 ; c5\ne5", "e4 e5", ["c5"]),
        ("1. e4 ; 1. A good start\ne5", "e4 e5", ["1. A good start"]),
    ],
)
def test_a_semicolon_parts_numbered_moves_and_else_starts_a_comment(text, moves, comments):
    [game] = read_games(text)
    assert " ".join(move.word for move in game.main.moves) == moves
    assert [it.strip() for move in game.main.moves for it in move.comments if it.strip()] == comments


def test_semicolons_part_the_moves_of_a_whole_game_on_one_line():
    moves = random_game(3, 160).move_stack
    assert list(read_pasted(re.sub(r" (?=\d+\.)", "; ", chess.Board().variation_san(moves))).moves) == moves


@pytest.mark.parametrize("text", ["e4 (e5) Nf3", "e4 -- Nf3", "e4 {good} e5", "e4 then e5"])
def test_a_lesson_passes_over_nothing_that_could_be_a_move(text):
    lesson = lesson_text(f"say: A. | fen: start | show: {text}")
    [fault] = read_lesson(DATA / "mine.yaml", lesson.encode()).faults
    assert "is not a move" in english(fault.problem)


def test_a_new_board_has_a_history_of_its_own():
    board = random_game(1, 30)
    later = after(board, next(iter(board.legal_moves)))
    assert later.root() == chess.Board()
    later.pop(), later.pop()
    assert (board.fen(), len(board.move_stack), later) == (random_game(1, 30).fen(), 30, random_game(1, 29))
    assert board.pop() == random_game(1, 30).peek() and board == later


def test_the_times_that_a_position_stood_are_those_that_python_chess_counts():
    most = 0
    for seed in range(40):
        chance, board = random.Random(seed), position("Ke1 Rh1 e5 / Ke8 Ra8 d7 / b", "d7d5")
        for _ in range(40):
            moves = [move for move in board.legal_moves if not board.is_zeroing(move) and move.to_square in (3, 4, 6, 7, 56, 57, 60, 61)]  # fmt: skip
            board.push(chance.choice(moves or list(board.legal_moves)))
            count = len(plies_in_position(board))
            assert board.is_repetition(count) and not board.is_repetition(count + 1)
            most = max(most, count)
    assert most >= 3
    assert plies_in_position(position("Ke1 e5 / Ke8 d7 / b", "d7d5" + " e1d1 e8d8 d1e1 d8e8" * 2)) == [5, 9]
