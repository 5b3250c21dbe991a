"""Has Stockfish look for what the tutor overlooks.

Its best lines are followed against every answer, and the material is counted. A move that is called safe or winning is
contradicted by a forced result two points worse or by a short mate, a fork by a defence that loses nothing, and a
warning of the coach by a way to stay level. The small sample that the tests take catches only a gross fault.

``python -m tests.audit SEED [PRAISED WARNINGS]`` prints the figures, and each claim that is contradicted.
"""

import itertools
import os
import random
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import chess
import chess.engine

from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import load_lesson
from tutor.course.goals.base import Outcome
from tutor.play import coach
from tutor.play.opponent import choose_move
from tutor.practice.catalogue import LEVELS, kinds, puzzle
from tutor.practice.standing import PIECES
from tutor.rules.marks import Shape
from tutor.rules.positions import after, has_both_kings

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
MATE = 1000
DEPTH = 12
DEPTH_OF_ANSWERS = 10
TRIES = 2
"""How many first moves are tried, since the engine's favourite may win slowly where another wins at once."""
PLIES = 6
"""How far a line is followed. It goes on from there while it captures, promotes or answers a check."""
SHORT_MATE = 3
GOALS = ("win-material", "protect", "check", "fork")
DRILLS = (("capture", "win-material"), ("values", "win-material"), ("protection", "protect"), ("fork", "fork"))


class Claim(NamedTuple):
    """It is contradicted if the side to move after ``moves`` forces its gain since ``board`` up to ``enough``."""

    kind: str
    board: chess.Board
    moves: tuple[chess.Move, ...]
    enough: int
    agreed: tuple[chess.Move, ...] = ()
    """Moves that the tutor praises too, so that it is no contradiction to begin with one."""

    def __str__(self):
        return f"{self.kind}: {self.board.fen()} {self.board.variation_san(self.moves)}"


def lead(board, color):
    return sum(
        value * (len(board.pieces(kind, color)) - len(board.pieces(kind, not color))) for kind, value in VALUES.items()
    )


class Auditor:
    def __init__(self):
        path = shutil.which("stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
        assert path, "The audit needs Stockfish: apt-get install stockfish"
        self._engine = chess.engine.SimpleEngine.popen_uci(path, timeout=120)
        self._engine.configure({"Threads": 1, "Hash": 4})

    def close(self):
        self._engine.quit()

    def lines(self, board, count=1):
        """The engine's best lines, from an empty hash table, so that they never depend on what was asked before."""
        if not any(board.legal_moves):
            return [{"pv": [], "score": None}]
        return self._engine.analyse(
            board.copy(stack=False),
            chess.engine.Limit(depth=DEPTH if count <= TRIES else DEPTH_OF_ANSWERS),
            multipv=count,
            game=object(),
        )

    def gain(self, start, board, line, color, plies=PLIES):
        """What ``color`` has won since ``start`` once the line is played out. The score is read only for a mate."""
        mate = line["score"] and line["score"].pov(color).mate()
        if mate and abs(mate) <= SHORT_MATE:
            return MATE if mate > 0 else -MATE
        board, moves, played = board.copy(stack=False), list(line["pv"]), 0
        while any(board.legal_moves):
            if len(moves) == played:  # The engine's line may stop in the middle of an exchange.
                moves += self.lines(board)[0]["pv"]
            move = moves[played]
            if played >= plies and not (board.is_check() or board.is_capture(move) or move.promotion):
                break
            board.push(move)
            played += 1
        if board.is_checkmate():
            return -MATE if board.turn == color else MATE
        return lead(board, color) - lead(start, color)

    def forces(self, start, board, enough, agreed):
        """The line by which the side to move gains ``enough``, whichever answer its first move gets; or None."""
        color = board.turn
        for best in self.lines(board, TRIES):
            if not best["pv"] or best["pv"][0] in agreed or self.gain(start, board, best, color) < enough:
                continue
            then = after(board, best["pv"][0])
            answers = self.lines(then, then.legal_moves.count())
            if all(self.gain(start, then, answer, color, PLIES - 1) >= enough for answer in answers):
                return board.variation_san(best["pv"][:10])
        return None

    def contradiction(self, claim):
        """The line that contradicts the claim, or None."""
        board = after(claim.board, *claim.moves)
        if not has_both_kings(board):
            wanted = claim.enough + lead(claim.board, board.turn)
            return "by minimax" if reaches(board, wanted, 4) else None
        if claim.kind == "coach: mate":
            mate = self.lines(board)[0]["score"]
            is_lost = board.is_checkmate() or (mate and (mate.relative.mate() or 0) < 0)
            return None if is_lost else "no mate"
        return self.forces(claim.board, board, claim.enough, claim.agreed)

    def contradicted(self, verdicts):
        """Each verdict is the claims that one praise or warning makes. It fails with the first that does."""
        found = (
            next((f"{it} | {line}" for it in claims if (line := self.contradiction(it))), None) for claims in verdicts
        )
        return list(filter(None, found))


def reaches(board, wanted, plies):
    """Whether the side to move can force that lead. A plain minimax, as Stockfish needs both kings."""
    moves = list(board.legal_moves if plies > 0 else board.generate_legal_captures())
    if (plies <= 0 or not moves) and lead(board, board.turn) >= wanted:
        return True
    for move in sorted(moves, key=board.is_capture, reverse=True):
        board.push(move)
        held = reaches(board, 1 - wanted, plies - 1)
        board.pop()
        if not held:
            return True
    return False


def praise(step):
    """For each move that the step accepts, what is claimed of it."""
    goal, board = step.goal, step.board
    if goal is None or goal.name not in GOALS or not getattr(goal, "safe", True):
        return
    is_bound = len(list(step.moves(board))) < board.legal_moves.count()
    accepted = tuple(goal.best(step, goal.start(step)))
    for move in accepted:
        ruling = goal.judge(step, goal.start(step), move)
        assert ruling.outcome is Outcome.MET
        end = after(board, move, *ruling.replies)
        won = MATE if end.is_checkmate() else lead(end, board.turn) - lead(board, board.turn)
        if goal.name != "win-material":
            # A fork that wins nothing is as wrong as a safe move that loses two points.
            yield [Claim(goal.name, board, (move,), 0 if goal.name == "fork" else 2)]
        elif won == MATE:
            yield [Claim("mate", board, (move,), MATE)]
        else:
            most = [] if is_bound else [Claim("wins the most", board, (), won + 2, accepted)]
            yield [Claim(goal.name, board, (move,), 2 - won), *most]


def course():
    for lesson in read_course().lessons:
        for step in load_lesson(lesson_path(lesson)).steps:
            yield from praise(step)


def puzzles(seed) -> Iterator[list[Claim]]:
    """Without end: each goal in turn, with the topic and the level by chance."""
    chance = random.Random(seed)
    for number, goal in enumerate(itertools.cycle(GOALS)):
        topics = [*PIECES, *(topic for topic, kind in DRILLS if kind == goal)]
        pairs = [(topic, level) for topic in topics for level in LEVELS if goal in kinds(topic, level)]
        topic, level = chance.choice([pair for pair in pairs if goal != "check" or pair[1] >= 3])
        yield from praise(puzzle(topic, goal, level, f"{seed}-{number}"))


def beginners_moves(seed):
    """Without end: each position and move of games between the opponent's two lowest levels."""
    for number in itertools.count():
        chance, board = random.Random(f"{seed}-{number}"), chess.Board()
        while not board.is_game_over() and board.ply() < 100:
            move = choose_move(board, chance.choice((1, 1, 2)), chance)
            yield board.copy(stack=False), move
            board.push(move)


def warning(board, move):
    """What the coach claims of the move, if it warns of a loss or of a mate to come."""
    caution = coach.caution(board, move)
    arrows = [mark for mark in caution.marks if mark.shape is Shape.ATTACK] if caution else []
    if not arrows or caution.feedback.rule == "stalemate":
        return []
    replies = [
        it
        for it in after(board, move).legal_moves
        if (it.from_square, it.to_square) == (arrows[0].origin, arrows[0].square)
    ]
    if caution.feedback.rule == "checkmate":
        mating = (it for it in replies if after(board, move, it).is_checkmate())
        return [Claim("coach: mate", board, (move, next(mating, replies[0])), 0)]
    return [Claim("coach: loss", board, (move, replies[0]), 0)]


def warnings(seed):
    return filter(None, itertools.starmap(warning, beginners_moves(seed)))


def main(seed, praised=2000, warned=500):
    auditor = Auditor()
    for name, verdicts in (
        ("course", course()),
        ("puzzles", itertools.islice(puzzles(seed), int(praised))),
        ("warnings", itertools.islice(warnings(seed), int(warned))),
    ):
        verdicts = list(verdicts)
        found = auditor.contradicted(verdicts)
        print(f"{name}: {len(found)} of {len(verdicts)}", dict(Counter(it[0].kind for it in verdicts)))
        print(*found, sep="\n", flush=True)
    auditor.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
