"""Cuts one game into steps, so that each comment, arrow and circle comes with the position that it is about."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

import chess

from tutor.authoring.checker import is_wrong, led_through
from tutor.authoring.importing.items import exercise
from tutor.authoring.importing.notes import Note, prose
from tutor.course.activity import Try
from tutor.course.goals.mate import Mate
from tutor.course.lesson import Step, mistake_key
from tutor.course.solver.budget import LimitReachedError
from tutor.language.language import Language
from tutor.rules.positions import after
from tutor.text import Notation, Prose, Side, msg

_MOST_SHOWN = 12
"""Single moves in one demonstration, which plays without a stop."""
_MOST_ASKED = 12


class Ply(NamedTuple):
    board: chess.Board
    """The position before the move."""
    move: chess.Move
    note: Note
    others: dict[chess.Move, str]
    """The first moves of its commented variations, with their words."""


class Chapter(NamedTuple):
    start: chess.Board
    note: Note
    plies: list[Ply]
    learner: chess.Color
    language: Language

    def demonstration(self) -> Iterator[Step]:
        if self.note or not self.plies:
            yield self._still(self.start, self.note)
        yield from self._shown(self.plies)

    def commentary(self) -> list[Step]:
        """The author's moves, to follow a mate that the learner may have found another way; none if nothing is said."""
        return list(self._shown(self.plies)) if any(ply.note for ply in self.plies) else []

    def exercises(self) -> Iterator[Step]:
        """The learner must have a move among the plies."""
        first = 0 if self.start.turn == self.learner else 1
        if first and self.note:
            yield self._still(self.start, self.note)
        plies = self.plies
        whole = self._asked(first, len(plies)) if len(plies) <= _MOST_ASKED else None
        if whole is not None and isinstance(whole.goal, Mate) and self.reaches_mistakes(whole, first, len(plies)):
            if any(ply.note for ply in plies[first:-1]) or plies[-1].note.marks:
                yield from (whole, *self._replace(plies=plies[first:]).commentary())
            else:
                yield replace(whole, praise=prose(plies[-1].note.words))
            return
        cuts = [first]
        for at in range(first + 2, len(plies), 2):
            if plies[at - 2].note or plies[at - 1].note or plies[at].others or at - cuts[-1] >= _MOST_ASKED:
                cuts.append(at)
        for begin, following in zip_longest(cuts, cuts[1:]):
            # A reply opens the next step. The very last one is shown apart if anything is said of it.
            end = len(plies) if following is None else following - 1
            closing = (end - begin) % 2 == 0 and bool(plies[-2].note or plies[-1].note)
            if closing:
                end -= 1
            last, step = plies[end - 1], self._asked(begin, end)
            if last.note.marks:
                yield from (step, self._still(after(last.board, last.move), last.note))
            else:
                yield replace(step, praise=prose(last.note.words))
            if closing:
                yield from self._shown(plies[-1:])

    def _asked(self, begin: int, end: int) -> Step:
        before = self.plies[begin - 1] if begin else None
        board, note = (self.start, self.note) if before is None else (after(before.board, before.move), before.note)
        step = exercise(board, tuple(ply.move for ply in self.plies[begin:end]))
        return replace(self.with_mistakes(step, begin, end), say=prose(note.words), marks=note.marks)

    def with_mistakes(self, step: Step, begin: int, end: int) -> Step:
        """The step for those plies, with each commented variation of the learner's that it finds wrong."""
        foreseen = {
            (tuple(ply.move for ply in self.plies[begin:at]), move): Prose(words)
            for at in range(begin, end, 2)
            for move, words in self.plies[at].others.items()
        }
        keys = {(before, move): mistake_key(Try(move), before) for before, move in foreseen}
        step = replace(step, mistakes={keys[it]: words for it, words in foreseen.items()})
        return replace(step, mistakes={keys[it]: words for it, words in foreseen.items() if _fails(step, *it)})

    def reaches_mistakes(self, step: Step, begin: int, end: int) -> bool:
        """Whether the tutor defends as the author does, up to the last move that has a commented variation."""
        last = max((at for at in range(begin, end, 2) if self.plies[at].others), default=begin)
        try:
            return led_through(step, [ply.move for ply in self.plies[begin:last]]) is not None
        except LimitReachedError:
            return False

    def _still(self, board: chess.Board, note: Note) -> Step:
        say = prose(note.words) or msg("{side.The} is to move.", side=Side(board.turn))
        return Step("", board.copy(stack=False), self.learner, say=say, marks=note.marks)

    def _shown(self, plies: list[Ply]) -> Iterator[Step]:
        """Marks stay up for the whole of a step, so a move that has any is shown alone."""
        begin = 0
        for end, (ply, following) in enumerate(zip_longest(plies, plies[1:]), 1):
            if ply.note or following is None or following.note.marks or end - begin == _MOST_SHOWN:
                board, moves = plies[begin].board, tuple(shown.move for shown in plies[begin:end])
                say = prose(ply.note.words) or Prose(self.language.say(Notation(board.variation_san(moves))))
                yield Step("", board, self.learner, say=say, show=moves, marks=ply.note.marks)
                begin = end


def _fails(step: Step, before: tuple[chess.Move, ...], move: chess.Move) -> bool:
    try:
        return is_wrong(step, Try(move), before)
    except LimitReachedError:
        return False
