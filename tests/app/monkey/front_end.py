"""The monkey as a front end: it sends intents, does what the cues ask, and checks and counts every frame."""

from collections import deque

from tests.app.monkey import checks, games
from tests.app.monkey.supplies import GAMES, LISTS, any_text
from tutor.app.boards import Board
from tutor.app.frames import Signal
from tutor.app.intents import Clipboard, Go, Press
from tutor.app.pages import Finale

_MOST_NEWS = 100


class FrontEnd:
    def __init__(self, device, chance, tally):
        self.device, self._chance, self._tally = device, chance, tally
        self.sent, self.last = 0, deque(maxlen=25)
        self.frame, self._buttons = None, []
        self._where = ""
        """The screen's name, or at a board the activity's."""
        self._plies, self._ending = 0, None

    def _restart(self, opening=None):
        self.last.append((self._where, "restart"))
        self.frame = None
        self._see(self.device.start(opening))
        self._idle()

    def _paste(self):
        self.send(Clipboard(any_text(self._chance, *[GAMES if isinstance(self.frame.page, Board) else LISTS] * 3)))

    def send(self, intent, *, calmly=False):
        self._send(intent)
        self._go_on(calmly=calmly)

    def _send(self, intent):
        self.last.append((self._where, intent))
        self.sent += 1
        self.device.clock.now += 0.25
        self._tally.intents[type(intent).__name__] += 1
        trail, where, is_free = self.frame.trail, self._where, self.device.session.slow_work is None
        self._see(self.device.handle(intent))
        if is_free and trail[1:] and intent in (Go.BACK, Press("back")):
            assert trail[-1] not in self.frame.trail, f"Back does not lead out of {where}"

    def _go_on(self, *, calmly=False):
        """What the frame asks for. Now and then the learner is quicker."""
        cues, is_in_time = self.frame.cues, calmly or self._chance.random() < 0.95
        if Signal.CLOSE in cues:
            self._restart()
        elif Signal.PASTE in cues:
            self._paste()
        elif Signal.PROCEED in cues or (getattr(self.frame.page, "pending", False) and is_in_time):
            self.send(Go.PROCEED if is_in_time else Go.BACK, calmly=calmly)
        elif not calmly and self._chance.random() < 0.25:
            self._idle()

    def _idle(self):
        for _ in range(_MOST_NEWS):
            if (news := self.device.app.idle()) is None:
                return
            self.last.append((self._where, "news"))
            self._see(news)
            if Signal.CLOSE in news.cues:
                self._restart()
        raise AssertionError(f"{self._where} never comes to rest")

    def _see(self, frame):
        before, self.frame, self._buttons = self.frame, frame, checks.offered(frame)
        checks.check_frame(frame, before, self._buttons, self.device.session)
        if before is not None and before.trail[-1] not in frame.trail:
            self._tally.left[self._where] += 1
        activity = self._activity()
        self._where = frame.name if activity is None else type(activity).__name__
        self._tally.pages[self._where] += 1
        if activity is not None:
            view = self.device.view
            ending, was = games.ending_of(activity, view, self._plies), self._ending
            self._ending, self._plies = ending, len(activity._match.board.move_stack) if activity.has_players else 0
            self._tally.endings.update([ending] if ending not in (None, was) else [])
            if isinstance(frame.page, Finale):
                self._tally.finales[f"{self._where}: {getattr(view.summary.heading, 'id', 'its title')}"] += 1

    def _activity(self):
        return self.device.playing.activity if self.frame.name == "board" else None
