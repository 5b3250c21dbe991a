"""A game in progress: whose turn it is, how it ends, and what the computer does."""

import random

import chess

from tutor.play import opponent, results
from tutor.play.minigames import MiniGame
from tutor.play.setup import Setup
from tutor.play.table import Table
from tutor.rules.castling import one_spelling
from tutor.rules.draws import claim
from tutor.rules.endings import Verdict, verdict
from tutor.rules.pawns import reaches_last_rank

CLAIMABLE = (Verdict.REPETITION, Verdict.FIFTY)


class Match:
    def __init__(self, setup: Setup, table: Table, mini: MiniGame | None) -> None:
        self.setup, self.table, self.mini = setup, table, mini
        self._decided: results.Ending | None = None
        """An ending by the players' own will."""

    @property
    def board(self) -> chess.Board:
        return self.table.board

    @property
    def ending(self) -> results.Ending | None:
        return self._decided or results.automatic_ending(self.board, self.mini, self.setup)

    @property
    def is_computers_turn(self) -> bool:
        return self.board.turn == self.setup.computer

    @property
    def is_won(self) -> bool:
        """Whether a person has won."""
        return (ending := self.ending) is not None and ending.winner not in (None, self.setup.computer)

    @property
    def can_claim(self) -> bool:
        return self.mini is None and claim(self.board).granted

    @property
    def can_agree(self) -> bool:
        """Each side must have moved (FIDE 5.2.3). In a position that was set up, one whose army is not at home has."""
        board, home = self.board, chess.BaseBoard()
        return board.ply() >= 2 or all(board.occupied_co[it] != home.occupied_co[it] for it in chess.COLORS)

    @property
    def can_undo(self) -> bool:
        return self._decided is not None or self._before_last_own_move >= 0

    @property
    def _before_last_own_move(self) -> int:
        return len(self.board.move_stack) - (1 if self.setup.computer in (None, self.board.turn) else 2)

    def undo(self) -> None:
        """Takes back a decision or a move, and always as far as a person's turn: the computer would only repeat."""
        only_the_decision = self._decided is not None and not self.is_computers_turn
        self.table.cut(len(self.board.move_stack) if only_the_decision else self._before_last_own_move)
        self._decided = None

    def meant(self, move: chess.Move) -> chess.Move:
        """The attempt as the rules spell it. In a mini-game, reaching the last rank needs no choice of piece."""
        if self.mini is None:
            return one_spelling(self.board, move)
        if reaches_last_rank(self.board, move):
            return chess.Move(move.from_square, move.to_square, chess.QUEEN)
        return move

    def reply(self, chance: random.Random) -> chess.Move | None:
        """The computer's move, not yet played, or None when it would rather claim a draw."""
        board, level = self.board, self.setup.level
        if self.mini is not None:
            return opponent.choose_by_rules(board, level, chance, self.mini.winner)
        if verdict(board) in CLAIMABLE:
            # With the count of moves left in, even a won position would look drawn to it.
            afresh = board.copy(stack=False)
            afresh.halfmove_clock = 0
            if opponent.accepts_draw(afresh, board.turn, level):
                return None
        return opponent.choose_move(board, level, chance)

    def claim(self) -> None:
        """The side to move must have a claim. One that rests on the next move plays it, so that the score proves it."""
        claimant = self.board.turn
        if move := claim(self.board).move:
            self.table.push(move)
        self._decided = results.claimed(self.board, claimant, self.setup)

    def resign(self) -> None:
        self._decided = results.resignation(self.board, self.mini, self.setup)

    def agree_draw(self) -> bool:
        """Offers a draw, and says whether it is agreed: the computer may decline."""
        computer = self.setup.computer
        if computer is None or opponent.accepts_draw(self.board, computer, self.setup.level):
            self._decided = results.agreement(self.setup)
        return self._decided is not None
