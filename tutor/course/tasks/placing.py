"""An exercise that is answered by putting pieces from a tray on the board."""

from collections.abc import Sequence

import chess

from tutor.course.activity import Action, Answer, Feedback, Mode, Put, Scene, Tone, View
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.place import Place
from tutor.course.scenes import marked
from tutor.course.tasks.base import NOT_QUITE, Exercise, Hint
from tutor.rules.ideas.table import ideas
from tutor.rules.marks import Shape, each
from tutor.rules.pieces import WHERE_IT_STARTS, home_squares
from tutor.text import Noun, msg


class PlaceTask(Exercise[Place, Put]):
    is_telling = True
    _misplaced: chess.Piece | None = None
    """The piece of the last mistake, which is the one to help with."""

    def solution(self) -> list[Action]:
        return list(self._plan())

    def _plan(self) -> list[Put]:
        taken = chess.SquareSet(self._pieces())
        plan = []
        for piece in self._tray():
            square = min(home_squares(piece) - taken)
            taken.add(square)
            plan.append(Put(piece, square))
        return plan

    def _tray(self) -> list[chess.Piece]:
        tray = list(self.goal.pieces)
        for piece, _ in self._given:
            tray.remove(piece)
        return tray

    def _pieces(self) -> dict[chess.Square, chess.Piece]:
        return self.step.board.piece_map() | {square: piece for piece, square in self._given}

    def _scene(self) -> Scene:
        return Scene(self._pieces(), marks=self.step.marks)

    def _fill(self, view: View) -> View:
        return view._replace(mode=Mode.WATCH if self.solved else Mode.PUT, tray=tuple(self._tray()))

    def _answer(self, answer: Answer) -> View | None:
        if not isinstance(answer, Put) or answer.piece not in self._tray():
            return None
        if objection := self._objection(answer):
            text, marks = objection
            is_home = answer.square in home_squares(answer.piece)
            fits = [idea for idea in ideas() if not is_home and answer.square in idea.rules.homes(answer.piece)]
            words = (*self._fault(answer, Mistake(Miss.WRONG_HOME, "setup")), text, *self._suspect(fits))
            self._misplaced = answer.piece
            scene = marked(self._scene(), marks + each(Shape.CROSS, answer.square))
            return self._view([scene], Feedback(Tone.MISS, NOT_QUITE, words))
        return self._accept(answer)

    def _objection(self, put: Put) -> Hint | None:
        piece, square = put
        homes = home_squares(piece)
        if square in homes.mirror():
            return Hint(msg("That is the other army's side of the board."))
        if square not in homes:
            # Words such as "next to the corner" fit squares of other ranks too.
            is_astray = chess.square_rank(square) != chess.square_rank(min(homes))
            if is_astray and piece.piece_type not in (chess.PAWN, chess.ROOK):
                return self._area(piece)
            return Hint(WHERE_IT_STARTS[piece.piece_type])
        if square in self._pieces():
            return Hint(msg("That square is taken, so look for a free one."))
        return None

    def _area(self, piece: chess.Piece) -> Hint:
        """Lights the piece's rank, unless the step has lit its very squares."""
        homes, lit = home_squares(piece), (it.square for it in self.step.marks if it.shape is Shape.LIT)
        rank = () if homes.issubset(lit) else chess.SquareSet(chess.BB_RANKS[chess.square_rank(min(homes))])
        text = msg("{piece.Coloured} starts on one of the lit squares.", piece=Noun(piece))
        return Hint(text, each(Shape.LIT, *rank))

    def _right_answer(self) -> Hint:
        return Hint(msg("This is where the pieces start."))

    def reveal(self) -> View:
        view, rest = super().reveal(), {square: piece for piece, square in self._plan()}
        scene = view.scenes[-1]._replace(pieces=self._pieces() | rest, marks=self.step.marks + each(Shape.LIT, *rest))
        return self._view([scene], view.feedback)

    def _hints(self) -> Sequence[Hint]:
        piece, square = min(self._plan(), key=lambda put: put.piece != self._misplaced)
        return [
            Hint((None if self._given else self.step.hint) or WHERE_IT_STARTS[piece.piece_type]),
            self._area(piece),
            Hint(msg("Put {piece.coloured} here.", piece=Noun(piece)), each(Shape.TOUCH, square)),
        ]
