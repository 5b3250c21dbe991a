"""A finished game opened again: move by move, or one of its moments as an exercise."""

from datetime import date
from typing import NamedTuple

import chess

from tutor.course.activity import AIDS, Action, Activity, Command, GoTo, Offer, Scene, View
from tutor.course.logbook import Logbook
from tutor.course.outline import Kind, Link
from tutor.course.scenes import played
from tutor.course.tasks import task_for
from tutor.play.game_view import reads_notation
from tutor.play.moments import Moment, thawed_moments
from tutor.play.results import outcome
from tutor.play.setup import Setup, kept_setup, thawed
from tutor.play.table import Table
from tutor.text import Text, Words, msg, pmsg

_DONE = Offer("done", msg("Back to the moments"), "next", None)


class PastGame(NamedTuple):
    """A finished game as it is kept, of which only what is asked for is read."""

    key: str
    kept: dict[str, object]
    day: date

    @property
    def setup(self) -> Setup:
        return kept_setup(self.kept) or Setup()

    @property
    def winner(self) -> chess.Color | None:
        return winner if isinstance(winner := self.kept.get("winner"), bool) else None

    @property
    def own(self) -> chess.Color | None:
        """The learner's side. An old game between two people does not say."""
        if (computer := self.setup.computer) is not None:
            return not computer
        return own if isinstance(own := self.kept.get("own"), bool) else None

    @property
    def is_led(self) -> bool:
        return self.kept.get("led") is True

    @property
    def outcome(self) -> Text:
        return outcome(self.winner, self.setup, is_led=self.is_led)

    def moments(self) -> list[Moment]:
        return thawed_moments(self.kept.get("moments"))

    def table(self) -> Table | None:
        return thawed(self.kept, special_moves=True)[1]


class Replay(Activity):
    lacks = AIDS | {Command.REPLAY}

    def __init__(self, logbook: Logbook, game: PastGame, table: Table) -> None:
        self._game, self._table = game, table
        self._lists_moves = reads_notation(logbook, game.setup)
        table.browse(0)

    def start(self) -> View:
        return self._view((self._table.scene()._replace(cut=True),))

    def act(self, action: Action) -> View:
        table = self._table
        before, was = table.in_view, table.shown
        if isinstance(action, GoTo):
            table.browse(action.step)
        elif action is Command.NEXT:
            table.browse(was + 1)
        return self._view(played(before, table.board.move_stack[was : was + 1]) if table.shown == was + 1 else ())

    def _view(self, scenes: tuple[Scene, ...]) -> View:
        table, setup = self._table, self._game.setup
        if not table.is_browsing:
            prompt = self._game.outcome
        elif table.shown:
            last = (len(table.board.move_stack) + 1) // 2
            prompt = msg("Move {number} of {last}.", number=(table.shown + 1) // 2, last=last)
        else:
            prompt = msg("This is how the game began.")
        view = table.view(scenes, prompt, None, movable=False)
        return view._replace(
            title=msg("A game of chess"),
            facing=self._game.own is not chess.BLACK,
            figure=setup.character and setup.character.figure,
            score=view.score if self._lists_moves else None,
            offers=frozenset({Command.NEXT} if table.is_browsing else ()),
            tools=(
                Offer("earlier", pmsg("move", "Previous"), "back", GoTo(table.shown - 1), table.shown > 0),
                Command.NEXT,
            ),
            buttons=() if table.is_browsing else (Offer("again", msg("See again"), "replay", GoTo(0)),),
            suggested=Command.NEXT if table.is_browsing else None,
        )


class MomentRun(Activity):
    """It earns no stars and changes no standing, since the learner has seen the position before."""

    def __init__(self, moment: Moment, topic: Words) -> None:
        """``topic`` is the title of the lesson whose practice goes with it."""
        self._theme, self._task = moment.theme, task_for(moment.step())
        label = msg("Practise: {lesson}", lesson=topic)
        self._practice = Offer("practise", label, "target", Link(Kind.PRACTICE, moment.theme.topic))

    def start(self) -> View:
        return self._dressed(self._task.start())

    def act(self, action: Action) -> View:
        return self._dressed(self._task.act(action))

    def _dressed(self, view: View) -> View:
        view = view._replace(title=self._theme.title, feedback=view.feedback and view.feedback._replace(stars=0))
        return view._replace(buttons=(self._practice,), suggested=_DONE) if self._task.solved else view
