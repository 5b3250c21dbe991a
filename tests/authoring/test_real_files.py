"""What is imported from other people's files, held to python-chess's own reading of them."""

import io
import os
import re
from pathlib import Path

import chess
import chess.pgn
import pytest

from tests.authoring.lesson_files import proved
from tests.support import EXHAUSTIVE, play
from tutor.authoring.importing import import_file
from tutor.course.tasks import task_for

pytestmark = pytest.mark.outside_data

# Each file with the games that it gives, and the faults that it has: variants, empty games and an illegal move.
FILES = {
    "endings/checkmate": (60, 0),
    "endings/fifty_moves": (6, 0),
    "endings/insufficient": (6, 0),
    "endings/repetition": (59, 0),
    "endings/stalemate": (4, 0),
    "letters/letters_en": (20, 0),
    "letters/letters_es": (20, 0),
    "letters/letters_pt": (20, 0),
    "odd/antichess-programfox": (0, 2),
    "odd/chessbase-empty-line": (1, 0),
    "odd/chessops_headers-and-moves-on-the-same-line": (0, 3),
    "odd/chessops_leading-whitespace": (4, 0),
    "odd/cutechess-fischerrandom": (0, 4),
    "odd/dartchess_wcc_2023_eolcomment": (3, 0),
    "odd/kokopu_annotations": (1, 0),
    "odd/kokopu_optional-kings": (0, 3),
    "odd/pgn-extract_nested-comment": (1, 0),
    "odd/pgn-extract_test-promotion-in": (8, 0),
    "odd/pychess_mate_in_2_latin1": (166, 0),
    "odd/uci-moves": (1, 0),
    "odd/utf8-bom": (0, 2),
    "studies/2nd-part-game-puzzles": (16, 0),
    "studies/gamebook": (20, 0),
    "studies/practice-checkmate-patterns-i": (17, 0),
    "studies/practice-greek-gift": (6, 0),
    "studies/practice-piece-checkmates-i": (6, 0),
    "studies/practice-the-fork": (18, 1),
    "studies/queen-vs-7th": (18, 0),
}


def outside(name):
    return Path(os.environ["TUTOR_TEST_DATA"]) / name


def games_in(name):
    """The games of ordinary chess that have a position or a move."""
    text = outside(f"pgn/{re.sub('_(pt|es)$', '_en', name)}.pgn").read_text(encoding="utf-8-sig", errors="replace")
    # python-chess needs a tag on a line of its own, and no comment inside another.
    text = re.sub(r'(?m)^ *(\[Variant "\w+"\]) *(?=1)', r"\1\n", text).replace("{ a nested comment }", "")
    file = io.StringIO(re.sub(r"(?m)^ +\[(?=Variant)", "[", text))
    return [
        game
        for game in iter(lambda: chess.pgn.read_game(file), None)
        if game.headers.get("Variant", "Standard") in ("Standard", "From Position")
        and (game.next() or "FEN" in game.headers)
    ]


def seen(board):
    """Without castling rights: some files claim impossible ones, which python-chess takes for Chess960."""
    return board.board_fen(), board.turn


def played(board, moves):
    """Each move with the position that it is made in."""
    board = board.copy()
    for move in moves:
        yield seen(board), move
        board.push(move)


def accepts(step, move):
    task = task_for(step)
    task.start()
    play(task, move.uci())
    return not task.mistakes and task.moves_so_far()[:1] == [move]


def test_every_file_is_listed():
    assert set(outside("pgn").glob("*/*.pgn")) == {outside(f"pgn/{name}.pgn") for name in FILES}


@pytest.mark.parametrize("name", FILES)
def test_demonstrations_show_every_position_and_move_and_no_other(tmp_path, name):
    games = games_in(name)
    report = import_file(outside(f"pgn/{name}.pgn"), tmp_path, "pt", exercises=False)
    steps = proved(report)
    assert (len(games), report.faults) == FILES[name]
    assert [ply for step in steps for ply in played(step.board, step.show)] == [
        ply for game in games for ply in played(game.board(), game.mainline_moves())
    ]
    assert {seen(game.board()) for game in games} <= {seen(step.board) for step in steps}


# These have only games from the start, which are demonstrations either way. One file of each folder shows that.
ALIKE = ("endings/checkmate", "endings/fifty_moves", "endings/repetition", "letters/letters_en", "letters/letters_es")


@pytest.mark.parametrize("name", [it for it in FILES if it not in ALIKE])
def test_a_game_with_a_position_of_its_own_asks_for_its_authors_move(tmp_path, name):
    report = import_file(outside(f"pgn/{name}.pgn"), tmp_path, "pt")
    steps, games = proved(report), games_in(name)
    assert report.faults == FILES[name][1]
    assert {seen(game.board()) for game in games} <= {seen(step.board.root()) for step in steps}
    asked = [game for game in games if game.board() != chess.Board() or game.headers.get("ChapterMode") == "gamebook"]
    assert any(step.goal for step in steps) == bool(asked)
    for game in asked:
        plies = list(played(game.board(), game.mainline_moves()))
        # An interactive chapter ends with the learner's move.
        first = int("ChapterMode" in game.headers and len(plies) % 2 == 0)
        for position, move in plies[first : first + 1]:
            assert any(accepts(step, move) for step in steps if step.goal and seen(step.board) == position), position


def test_every_real_puzzle_arrives_and_each_mate_is_a_mate_goal(tmp_path):
    head, *lines = outside("lichess-puzzles.csv").read_bytes().splitlines(keepends=True)
    every = 1 if EXHAUSTIVE else 5
    (path := tmp_path / "lichess-puzzles.csv").write_bytes(b"".join([head, *lines[::every]]))
    rows = [line.split(",") for line in path.read_text().splitlines()[1:]]
    report = import_file(path, tmp_path, "en", count=5000)
    steps = proved(report)
    assert ([step.id for step in steps], report.skipped) == ([row[0] for row in rows], ())
    # Some rows end in mate without having the theme, and those become mates too.
    themed = {(row[0], int(found[1])) for row in rows if (found := re.search(r"mateIn([123])", row[7]))}
    assert len(themed) >= 1100 // every
    assert themed <= {(step.id, step.goal.within) for step in steps if step.goal.name == "mate"}
