"""A step as an exercise for a pencil: its words, its diagram and every right answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import chess

from tutor.course.goals.base import MoveGoal, Outcome, TaskState, advance
from tutor.course.goals.claiming import ClaimDraw
from tutor.course.goals.finish import Finish
from tutor.course.goals.line import Line
from tutor.course.goals.marking import MarkAttackers, Marking, MarkMoves
from tutor.course.goals.mate import Mate
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Question, Quiz
from tutor.course.goals.solo import SoloGoal
from tutor.course.goals.writing import Write
from tutor.course.lesson import Goal, OnPaper, Step
from tutor.paper.diagram import Diagram
from tutor.paper.facts import facts, last_move, written
from tutor.rules.marks import Mark, Shape, each, path
from tutor.rules.pieces import home_squares
from tutor.rules.positions import after
from tutor.text import Notation, Noun, Text, Words, kind, msg, nmsg, noun, squares

_ROUTES_LISTED = 4


class PaperExercise(NamedTuple):
    prompt: Words
    diagram: Diagram
    how: Text | None
    """What to do with the pencil, unless the prompt says it."""
    answer: tuple[Words, ...]
    solution: tuple[Mark, ...] = ()
    """One right answer, to draw in the key."""
    turn: chess.Color | None = None
    facts: tuple[Text, ...] = ()
    options: tuple[Words, ...] = ()
    blanks: int = 0
    """How many lines there are to write on."""
    tray: tuple[tuple[chess.Piece, ...], ...] = ()
    """Groups of pieces to draw beside the board."""

    @property
    def solved(self) -> Diagram:
        return self.diagram._replace(marks=self.diagram.marks + self.solution)


def exercises(step: Step) -> list[PaperExercise]:
    """What the step gives on paper, by its key ``paper``."""
    goal = step.goal
    if goal is None or step.paper is OnPaper.LEFT_OUT:
        return []
    if step.paper is OnPaper.ADAPTED:
        step = replace(step, say=None, marks=())
    return list(_endings(step, goal)) if isinstance(goal, Finish) and step.say is None else [_exercise(step, goal)]


def _endings(step: Step, goal: Finish) -> Iterator[PaperExercise]:
    """The last mates in one and in two of an ending, which on paper has no opponent to play it against."""
    line = goal.best_line(step, goal.start(step))
    for moves in (1, 2):
        if len(line) >= 2 * moves - 1:
            board = after(step.board, *line[: len(line) - 2 * moves + 1]).copy(stack=False)
            board.halfmove_clock = 0
            yield _exercise(Step(step.id, board, step.learner, Mate(moves)), Mate(moves))


def _exercise(step: Step, goal: Goal) -> PaperExercise:
    board = step.board
    diagram = Diagram(board.piece_map(), step.learner, step.marks, last=last_move(board), turned=step.turned)
    balance = (step.balance.left, step.balance.right) if step.balance else ()
    plain = PaperExercise(
        step.say or goal.prompt(step), diagram, None, (), turn=board.turn, facts=tuple(facts(step)), tray=balance
    )
    match goal:
        case Marking():
            return _marking(step, goal, plain)
        case Question():
            return _question(step, goal, plain)
        case Place():
            return _placing(step, goal, plain)
        case Write():
            return _writing(step, goal)
        case SoloGoal():
            return _route(step, goal, plain)
    assert isinstance(goal, MoveGoal)
    return _moving(step, goal, plain)


def _marking(step: Step, goal: Marking, plain: PaperExercise) -> PaperExercise:
    wanted = sorted(goal.wanted(step))
    plain = plain._replace(
        answer=(msg("Answer: {squares}.", squares=squares(*wanted)),), solution=each(Shape.CIRCLE, *wanted), turn=None
    )
    if step.say is not None:
        return plain._replace(how=msg("Circle your answer on the board."))
    if isinstance(goal, MarkMoves):
        piece = noun(step.board, goal.origin)
        # No name of a square, since the piece lessons come before the names.
        prompt = msg("Circle **every square** to which {piece.coloured} can move.", piece=piece)
        if len(step.board.pieces(piece.piece.piece_type, piece.piece.color)) > 1:
            prompt = msg("Circle **every square** to which {piece.the} on the marked square can move.", piece=piece)
            plain = plain._replace(diagram=plain.diagram._replace(marks=each(Shape.LIT, goal.origin)))
    elif isinstance(goal, MarkAttackers):
        piece = noun(step.board, wanted[0])
        prompt = {
            chess.WHITE: msg("Circle **every white piece** that attacks {square}.", square=squares(goal.target)),
            chess.BLACK: msg("Circle **every black piece** that attacks {square}.", square=squares(goal.target)),
        }[piece.piece.color]
    else:
        prompt = nmsg(
            "Circle the square {squares}.", "Circle the squares {squares}.", len(wanted), squares=squares(*wanted)
        )
    return plain._replace(prompt=prompt)


def _question(step: Step, goal: Question, plain: PaperExercise) -> PaperExercise:
    reasoning, choices = goal.reasoning(step), goal.choices(step)
    right = next(label for value, label, *_ in choices if value == reasoning.answer)
    return plain._replace(
        diagram=plain.diagram._replace(marks=step.marks + goal.marks(step)),
        how=msg("Tick one answer."),
        options=tuple(choice.label for choice in choices),
        answer=(msg("Ticked: **{answer}**.", answer=right), *reasoning.sentences),
        turn=None if isinstance(goal, Quiz) else plain.turn,
    )


def _placing(step: Step, goal: Place, plain: PaperExercise) -> PaperExercise:
    homes = {piece: sorted(home_squares(piece) - step.board.occupied) for piece in goal.pieces}
    answer = tuple(_home_of(Noun(piece), goal.pieces.count(piece), free) for piece, free in homes.items())
    return plain._replace(
        how=msg("Draw a line from each piece to its square."),
        tray=(goal.pieces,),
        answer=answer,
        solution=each(Shape.CIRCLE, *(square for free in homes.values() for square in free)),
        turn=None,
    )


def _home_of(piece: Noun, count: int, free: list[chess.Square]) -> Text:
    where = squares(*free)
    if len(free) == count:
        return nmsg(
            "{piece.Coloured}: {squares}.", "{piece.Coloured_plural}: {squares}.", count, piece=piece, squares=where
        )
    return nmsg(
        "{piece.Coloured}: any of {squares}.",
        "{piece.Coloured_plural}: any of {squares}.",
        count,
        piece=piece,
        squares=where,
    )


def _writing(step: Step, goal: Write) -> PaperExercise:
    """The board is drawn before the move, or a capture would not show."""
    board = step.board.copy()
    while not (move := board.pop()):
        pass
    return PaperExercise(
        step.say or msg("**Write** the move that the arrow shows, with every sign that it needs."),
        Diagram(board.piece_map(), step.learner, (path(move),), turned=step.turned),
        msg("Write the move here."),
        (Notation("".join(goal.parts(step))),),
        turn=board.turn,
        facts=(msg("The pawn becomes {piece.a}.", piece=kind(move.promotion)),) if move.promotion else (),
        blanks=1,
    )


def _routes(step: Step, goal: MoveGoal, state: TaskState) -> Iterator[tuple[chess.Move, ...]]:
    for move in goal.best(step, state):
        ruling = goal.judge(step, state, move)
        rests = _routes(step, goal, advance(state, move, ruling)) if ruling.outcome is Outcome.ONWARD else [()]
        yield from ((move, *ruling.replies, *rest) for rest in rests)


def _route(step: Step, goal: SoloGoal, plain: PaperExercise) -> PaperExercise:
    start = goal.start(step)
    routes = list(islice(_routes(step, goal, start), _ROUTES_LISTED + 1))
    moves = list(filter(None, routes[0]))
    lines = [written(step.board, route) for route in routes]
    answer = _one_of(lines)
    if len(routes) > _ROUTES_LISTED:
        answer = msg("{route}. Any other route that does it in as many moves is right too.", route=lines[0])
    warning = (msg("Never stop on an attacked square."),) if goal.safe and step.say else ()
    return plain._replace(
        diagram=plain.diagram._replace(stars=start.stars),
        how=nmsg(
            "Do it in one move. Draw an arrow for it.", "Do it in **{n} moves**. Draw an arrow for each.", len(moves)
        ),
        facts=plain.facts + warning,
        answer=(answer,),
        solution=tuple(map(path, moves)),
    )


def _moving(step: Step, goal: MoveGoal, plain: PaperExercise) -> PaperExercise:
    board, start = step.board, goal.start(step)
    if isinstance(goal, Finish | ClaimDraw) or (isinstance(goal, Line) and len(goal.moves) > 2):
        line = goal.best_line(step, start)
        answer: list[Words] = [written(board, line)] if line else []
        if isinstance(goal, ClaimDraw):
            answer = [msg("{moves}, and a draw is claimed.", moves=answer[0]) if line else msg("Claim a draw")]
        elif isinstance(goal, Finish):
            answer = [msg("Any line that ends in checkmate, such as {moves}.", moves=answer[0])]
        return plain._replace(
            how=msg("Write your answer, with the moves of both sides."),
            blanks=4,
            answer=tuple(answer),
            solution=tuple(path(move) for move in line[:1] if move),
        )
    how = msg("Draw an arrow for your move.")
    accepted = list(goal.best(step, start))
    if isinstance(goal, Mate) and goal.within > 1:
        how = msg("Draw an arrow for your first move.")
        slower = (move for move in step.moves(board) if move not in accepted)
        accepted += [move for move in slower if goal.judge(step, start, move).outcome is not Outcome.MISSED]
    answer = [_one_of([written(board, [move]) for move in accepted])]
    if isinstance(goal, Mate) and len(line := goal.best_line(step, start)) > 1:
        answer.append(msg("(For example: {moves}.)", moves=written(board, line)))
    promotes = any(move.promotion for move in accepted)
    return plain._replace(
        how=msg("Draw an arrow for your move. If a pawn is promoted, write its new piece.") if promotes else how,
        blanks=int(promotes),
        answer=tuple(answer),
        solution=(path(accepted[0]),),
    )


def _one_of(answers: list[Notation]) -> Words:
    joined: Words = answers[0]
    for other in answers[1:]:
        joined = msg("{one} **or** {other}", one=joined, other=other)
    return joined
