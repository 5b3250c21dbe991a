"""What each activity says of its position."""

import re
from itertools import permutations

import chess
import pytest

from tutor.authoring.course import read_course
from tutor.course.lesson import is_special
from tutor.language.language import Language
from tutor.paper.boardwork import BOARDWORK
from tutor.rules.positions import after, flaws, passed

LESSONS = list(read_course().lessons)
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def position(lesson):
    return BOARDWORK[lesson].board


def listed(lesson):
    return [line[0] for line in BOARDWORK[lesson].lines]


def end(lesson):
    board = position(lesson)
    for move in BOARDWORK[lesson].lines[0]:
        board = after(board if board.color_at(move.from_square) == board.turn else passed(board), move)
    return board


def play(moves, board=None):
    board = board or chess.Board()
    for move in moves.split():
        board.push_san(move)
    return board


def test_every_lesson_has_one():
    assert list(BOARDWORK) == LESSONS


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_position_is_possible_and_its_moves_are_legal_and_taught(lesson):
    work, taught = BOARDWORK[lesson], LESSONS[: LESSONS.index(lesson) + 1]
    assert flaws(work.board) == {}
    assert bool(work.moves) == ("{moves}" in work.wording.id)
    for line in work.lines:
        board = work.board
        for move in line:
            if not board.kings and board.color_at(move.from_square) != board.turn:
                board.push(chess.Move.null())
            assert board.is_legal(move) and ("castling" in taught or not is_special(board, move))
            board.push(move)


@pytest.mark.parametrize(
    ("lesson", "word"),
    [
        *(("bishop", "bishop"), ("queen", "queen"), ("knight", "knight"), ("king", "king"), ("board", "[a-h][1-8]")),
        *(("check", "(give|in|answers the|new) check|mate"), ("fork", "fork"), ("pin", "pin|pinned")),
        *(("checkmate", "(check)?mate"), ("stalemate", "stalemate"), ("castling", "castl\\w+")),
        *(("promotion", "promot\\w+"), ("en-passant", "en passant"), ("repetition", "claim\\w*")),
    ],
)
def test_no_earlier_activity_uses_a_lessons_word(lesson, word):
    earlier = " ".join(BOARDWORK[it].wording.id for it in LESSONS[: LESSONS.index(lesson)])
    assert re.findall(rf"\b(?:{word})\b", earlier) == []


def test_the_rook_takes_six_pawns_and_the_bishop_all_but_the_one_on_the_other_colour():
    assert (position("rook").pawns.bit_count(), len(BOARDWORK["rook"].lines[0]), end("rook").pawns) == (6, 6, 0)
    assert position("bishop").bishops & chess.BB_DARK_SQUARES
    assert end("bishop").pawns == position("bishop").pawns & chess.BB_LIGHT_SQUARES == chess.BB_E4


def test_the_knight_needs_four_jumps():
    reached = set(position("knight").pieces(chess.KNIGHT, chess.WHITE))
    for _ in range(3):
        reached |= {to for it in reached for to in chess.SquareSet(chess.BB_KNIGHT_ATTACKS[it])}
    assert reached.isdisjoint(chess.SquareSet(position("knight").pawns))
    assert (len(BOARDWORK["knight"].lines[0]), end("knight").pawns) == (4, 0)


def is_free(board, move):
    return board.is_capture(move) and not after(board, move).is_attacked_by(chess.BLACK, move.to_square)


@pytest.mark.parametrize(
    ("lesson", "count", "holds"),
    [
        ("queen", 2, chess.Board.is_capture),
        ("capture", 1, is_free),
        ("check", 4, chess.Board.gives_check),
        ("escape-check", 4, lambda board, _: board.is_check()),
        ("checkmate", 4, lambda board, move: after(board, move).is_checkmate()),
        ("castling", 1, chess.Board.is_castling),
        ("dead-position", 1, lambda board, _: board.is_check() and board.is_insufficient_material()),
        ("rook-mate", 1, lambda board, move: after(board, move).is_checkmate()),
    ],
)
def test_the_listed_moves_are_all_that_there_are(lesson, count, holds):
    board = position(lesson)
    assert {move for move in board.legal_moves if holds(board, move)} == set(listed(lesson))
    assert len(listed(lesson)) == count


def test_what_is_said_of_the_first_units_positions():
    start = chess.Board()
    for lesson, kinds in (("pawn", start.pawns), ("king", start.pawns | start.kings)):
        assert position(lesson).piece_map() == start.piece_map(mask=kinds)
    assert set(position("board").piece_map()) == {chess.C5, chess.D5, chess.E5}
    swapped = start.piece_map() | {chess.D1: start.piece_at(chess.E1), chess.E1: start.piece_at(chess.D1)}
    assert position("setup").piece_map() == swapped
    assert len(list(position("capture").generate_legal_captures())) == 3
    pieces = position("values").piece_map().values()
    assert [sum(VALUES[it.piece_type] for it in pieces if it.color == side) for side in chess.COLORS] == [9, 9]


def test_the_knight_is_saved_in_four_ways():
    board = position("protection")
    assert board.is_attacked_by(chess.BLACK, chess.D4) and not board.is_attacked_by(chess.WHITE, chess.D4)
    moved, defended, blocked, captured = (after(board, move) for move in listed("protection"))
    assert not moved.piece_at(chess.D4) and not any(moved.generate_legal_captures())
    assert defended.is_attacked_by(chess.WHITE, chess.D4)
    assert not blocked.is_attacked_by(chess.BLACK, chess.D4) and blocked.is_attacked_by(chess.WHITE, chess.D5)
    assert not captured.occupied_co[chess.BLACK]


def test_the_fork_wins_the_rook_and_the_pins_hold():
    forked = after(position("fork"), *listed("fork"))
    assert forked.is_check()
    assert all(after(forked, it).is_legal(chess.Move.from_uci("c7a8")) for it in forked.legal_moves)
    board = position("pin")
    assert [board.is_pinned(chess.WHITE, it) for it in (chess.C3, chess.E4, chess.F1)] == [True, True, False]
    assert not any(board.generate_legal_moves(board.knights))
    assert {chess.square_name(it.to_square)[0] for it in board.generate_legal_moves(board.rooks)} == {"e"}


def test_mate_stalemate_and_the_special_moves():
    mate, stalemate, neither = (after(position("stalemate"), it) for it in listed("stalemate"))
    assert mate.is_checkmate() and stalemate.is_stalemate() and not neither.is_game_over()
    board = position("castling")
    assert board.has_kingside_castling_rights(chess.WHITE) and board.is_attacked_by(chess.BLACK, chess.F1)
    assert play("f8=Q", position("promotion")).is_stalemate() and end("promotion").is_checkmate()
    assert play("f8=R", position("promotion")).legal_moves.count() == 1
    board = position("en-passant")
    doubles = [it for it in board.legal_moves if chess.square_distance(it.from_square, it.to_square) == 2]
    assert len(doubles) == 5 and all(after(board, it).has_legal_en_passant() for it in doubles)


@pytest.mark.parametrize(("piece", "mates"), [("Q", True), ("R", True), ("B", False), ("N", False)])
def test_only_a_queen_or_a_rook_mates_a_lone_king(piece, mates):
    """The king is mated in a corner if anywhere."""

    def is_mate(king, square):
        board = chess.Board("7k/8/8/8/8/8/8/8 b")
        board.set_piece_at(king, chess.Piece.from_symbol("K"))
        board.set_piece_at(square, chess.Piece.from_symbol(piece))
        return board.is_checkmate() and board.is_valid()

    assert (
        any(is_mate(*it) for it in permutations(range(63), 2) if it[0] in (chess.G6, chess.F7, chess.F8, chess.H6))
        == mates
    )


def test_the_games_and_the_draws():
    twice = end("repetition")
    assert twice.is_repetition(2) and not twice.is_repetition(3)
    assert play("Nc3 Nc6 Nb1 Nb8", twice).is_repetition(3) and twice.turn == chess.WHITE
    for lesson in ("fifty-moves", "queen-mate", "etiquette"):
        assert position(lesson).is_valid() and not position(lesson).is_game_over()
    read = re.search(r"1\. (.*?) and", Language("en").plain(BOARDWORK["notation"].rules))[1]
    assert play(re.sub(r"\d\. ", "", read)).board_fen() == position("notation").board_fen()
    assert play("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 O-O").board_fen() == position("first-game").board_fen()
