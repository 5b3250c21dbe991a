"""An activity on a projector: it is large, and the teacher draws on it."""

import re

import chess

from tutor.app.boards import Board, Chalk, Glyph
from tutor.app.intents import BoardIntent, Draw, Typed
from tutor.app.playing import Playing
from tutor.app.session import Showing
from tutor.course.activity import Action, Scene
from tutor.language.narration import describe_marks
from tutor.rules.arrows import elbow
from tutor.rules.marks import Mark, Shape
from tutor.text import InputError, fold, msg, pmsg

PEN, WIPE = pmsg("with a pen", "Draw"), pmsg("what was drawn", "Erase")
_HOW = msg("For an arrow type “{pen} e2 e4”, for a circle “{pen} e4”, and “{wipe}” to remove them.", pen=PEN, wipe=WIPE)
_STROKE = re.compile(r"([a-h][1-8])[\s>-]*([a-h][1-8])?")


class Projecting(Playing):
    """What is drawn is no business of the activity's. It stays until the position changes."""

    _marks: tuple[Mark, ...] = ()
    _has_pen = False

    def board(self) -> Showing:
        session = self._session
        showing = super().board()._replace(subtitle=None, offers_settings=False, is_projected=True)
        if not isinstance(showing.page, Board):
            return showing
        pen = session.option("pen", PEN, "edit", self._take_pen, chosen=self._has_pen)
        wipe = session.button("wipe", WIPE, "clear", self._wipe if self._marks else None)
        chalk = Chalk(tuple(map(self._glyph, self._marks)), self._has_pen, self._told(*self._marks))
        # The words get the room of the guide and of the goal's picture.
        page = showing.page._replace(chalk=chalk, guide=None, picture=())
        return showing._replace(page=page, tools=(pen, wipe), how=(_HOW, *showing.how))

    def _take_pen(self) -> None:
        self._has_pen = not self._has_pen

    def _wipe(self) -> None:
        self._marks, self._has_pen = (), False

    def _glyph(self, mark: Mark) -> Glyph:
        ends = mark.origin, elbow(mark, self.view.scenes[-1].pieces, ())
        return Glyph(
            "chalk", chess.square_name(mark.square), *(it if it is None else chess.square_name(it) for it in ends)
        )

    def _told(self, *marks: Mark) -> str:
        return self._session.say(*describe_marks(Scene(self.view.scenes[-1].pieces, marks=marks)))

    def _draw(self, origin: str, target: str) -> None:
        """Drawing the same again takes it away."""
        start, end = chess.parse_square(origin), chess.parse_square(target)
        mark = Mark(Shape.CIRCLE, end) if start == end else Mark(Shape.PATH, end, start)
        self._marks = tuple(it for it in self._marks if it != mark) if mark in self._marks else (*self._marks, mark)

    def _gesture(self, intent: BoardIntent) -> None:
        if not isinstance(intent, Draw):
            super()._gesture(intent)
        elif self.view.scenes:
            self._draw(*intent)

    def _read(self, line: Typed) -> None:
        """Squares are drawn on after the pen's name or “arrow”, with a ``>`` between them, or while the pen is held."""
        first, _, rest = line.text.lower().partition(" ")
        is_named = fold(first) in (fold(self._session.say(it)) for it in (PEN, msg("arrow")))
        stroke = _STROKE.fullmatch(rest.strip() if is_named else line.text.lower())
        if not self.view.scenes:
            super()._read(line)
        elif stroke and (is_named or self._has_pen or ">" in line.text):
            self._draw(stroke[1], stroke[2] or stroke[1])
        elif (is_named and rest) or ">" in line.text:
            raise InputError(_HOW)
        elif fold(first) == fold(self._session.say(WIPE)):
            self._wipe()
        else:
            super()._read(line)

    def _act(self, *actions: Action) -> None:
        before = self.view
        super()._act(*actions)
        steps = {it.progress and it.progress.first + it.progress.step for it in (before, self.view)}
        if len(steps) > 1 or not self.view.scenes or self.view.scenes[-1].pieces != self._before.pieces:
            self._wipe()
