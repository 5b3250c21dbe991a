"""What to type to solve a built-in lesson in the terminal."""

import chess

from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Choose, Command, Put, Tap, Try
from tutor.course.tasks import task_for
from tutor.rules.letters import LETTERS, localize


def lines_for(lesson, code):
    """Moves are typed as coordinates and in the language's piece letters by turns."""
    lines = []
    for number, step in enumerate(load_lesson(lesson_path(lesson)).steps):
        lines += ["2"] if number and step.part else []  # The next part, and not a review that may be due.
        task = task_for(step)
        view = task.start()
        for answer in task.solution():
            lines.append(_typed(answer, view, LETTERS[code], algebraic=number % 2))
            view = task.act(answer)
        lines.append("")
    return lines


def _typed(answer, view, letters, algebraic):
    match answer:
        case Try(move) if algebraic:
            board = chess.Board.empty()
            board.set_piece_map(view.scenes[-1].pieces)
            board.turn = view.facing
            if board.piece_type_at(move.from_square) == chess.PAWN and board.piece_at(move.to_square) is None:
                board.ep_square = move.to_square  # So that en passant is written as a capture.
            return localize(board.san(move), letters)
        case Try(move):
            return move.uci()
        case Tap(square):
            return chess.square_name(square)
        case Put(piece, square):
            return letters[piece.piece_type - 1] + chess.square_name(square)
        case Choose(choice):
            return str(1 + [it.id for it in view.choices].index(choice))
        case Command():
            return answer.value
