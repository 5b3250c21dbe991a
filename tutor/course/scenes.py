"""Scenes made from positions and moves."""

from collections.abc import Iterable

import chess

from tutor.course.activity import Pause, Scene
from tutor.course.tallies import Display, tally
from tutor.rules.describe import describe_move
from tutor.rules.endings import AUTOMATIC, explain, king_state
from tutor.rules.marks import Mark, Shape, check_marks
from tutor.rules.pieces import victim_square
from tutor.rules.positions import after


def still(
    board: chess.Board,
    marks: tuple[Mark, ...] = (),
    stars: frozenset[chess.Square] = frozenset(),
    display: Display | None = None,
) -> Scene:
    last = next((move for move in reversed(board.move_stack) if move), None)
    return Scene(board.piece_map(), stars, marks, last, tally=tally(display, board))


def state_marks(board: chess.Board) -> tuple[Mark, ...]:
    """Shows a check, or why a mated or stalemated king cannot move."""
    state = king_state(board)
    return explain(board, state).marks if state in AUTOMATIC else check_marks(board)


def played(
    board: chess.Board,
    moves: Iterable[chess.Move],
    stars: frozenset[chess.Square] = frozenset(),
    display: Display | None = None,
) -> tuple[Scene, ...]:
    """A scene after each move. The side to move on ``board`` collects the stars; passes are not shown."""
    scenes = []
    collector = board.turn
    for move in moves:
        gone = (Mark(Shape.GONE, victim_square(board, move)),) if move and board.is_en_passant(move) else ()
        if move and board.turn == collector:
            stars -= {move.to_square}
        told = describe_move(board, move) if move else None
        board = after(board, move)
        if move:
            scenes.append(still(board, gone + state_marks(board), stars, display)._replace(pause=Pause.BEAT, told=told))
    return tuple(scenes)


def marked(scene: Scene, marks: tuple[Mark, ...]) -> Scene:
    return scene._replace(marks=tuple(dict.fromkeys(scene.marks + marks)))
