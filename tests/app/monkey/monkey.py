"""The monkey: errands that take it deep, and on each page whatever it has tried least."""

from collections import Counter, deque
from itertools import cycle

from tests.app.headless import as_intent
from tests.app.monkey import checks, games
from tests.app.monkey.front_end import FrontEnd
from tests.app.monkey.supplies import DAY, LINES, MOVES, NAMES, TODAY, any_text
from tutor.app.boards import SQUARES, Board
from tutor.app.intents import Clipboard, Draw, Go, Jump, MovePiece, PlacePiece, Press, Shortcut, TouchSquare, Typed
from tutor.app.pages import Finale, Form
from tutor.course.activity import Try
from tutor.course.logbook import FULL_GAME
from tutor.play.game import Game
from tutor.play.setup import frozen

# The kinds of button that lead to where an errand begins. Left to itself it would stay near home.
_PUPILS = (
    *("tab-lessons continue", "tab-lessons rank- lesson-", "tab-lessons rank- lesson-", "tab-lessons rank-1 lesson-"),
    *("tab-practice practice-", "tab-practice practice-", "tab-practice unit-", "tab-practice mixed-"),
    *("tab-practice continue", "tab-practice exam", "tab-practice placement-", "tab-practice ideas-", "trophies"),
    *("tab-rules rule-", "settings", "settings save-progress", ""),
    *("tab-play", "tab-play played played-", "tab-play played played- moment-"),
)
_TEACHERS = (
    *("", "", "pupils pupil-", "pupils pupil- join", "grid", "classes", "list", "list paste", "merge", "folder place-"),
    *("today", "print", "projector", "own", "own new ! add paste compose", "own open- step-", "own open-", "homework"),
)
_LEAVING = ("back", "settings", "switch", "cancel", "say", "to-pt", "to-es")
_DAYS = (0.01, 0.01, 1, 1, 3, 30, 366, 4000, -1, -400)
_DATES = (0.0, 951_782_400.0, 2.0**31, 4_102_444_800.0, TODAY)
"""A flat battery, a leap day, 2038 and 2100."""


class Monkey(FrontEnd):
    def __init__(self, device, chance, tally):
        super().__init__(device, chance, tally)
        self._tried, self._stale = Counter(), deque(["back"], maxlen=40)

    def live(self, intents):
        self._restart()
        self._wander(6, 0)  # A first screen never comes again.
        self._go_home()
        errands = cycle((self._play, self._play, self._teach, self._play, self._play, self._learn))
        while self.sent < intents:
            next(errands)()
            self._go_home()
            if self._chance.random() < 0.15:
                self._pass_time()
            if self._chance.random() < 0.02:
                self._restart()

    # Errands

    def _learn(self):
        self._sign_in()
        self._follow(self._chance.choice(_PUPILS))
        skill, steps = self._chance.choice(((0.3, 40), (0.3, 40), (0.7, 80), (0.9, 150), (1, 250)))
        self._wander(steps, skill)

    def _teach(self):
        self._follow("settings teachers")
        if self.frame.name == "gate":
            self.send(self.device.submitting(self.device.gate_answer))
        self._follow(self._chance.choice(_TEACHERS))
        self._wander(self._chance.choice((3, 10, 30, 80)), 0.3)

    def _play(self):
        """A game near its end is resumed, given on the command line, or pasted on the free board."""
        chance, how = self._chance, self._chance.choices(("kept", "mini", "command", "free"), (24, 8, 1, 6))[0]
        mini = games.any_mini_game(chance) if how == "mini" else None
        (table, aim), setup = games.near_the_end(chance, mini), games.any_setup(chance)
        if how == "command":
            self._restart(lambda learner: Game(learner, 1, None, setup, table.board.fen()))
        self._sign_in()
        if how == "free":
            self._follow("tab-play free-board")
            self.send(Clipboard(f'[FEN "{table.start.fen()}"]\n{table.start.variation_san(table.board.move_stack)}'))
        elif how != "command":
            self.device.session.learner.keep_game(mini.id if mini else FULL_GAME, frozen(setup, table))
            self.last.append(("kept", frozen(setup, table)))
            self._follow(f"tab-play game-{mini.id if mini else FULL_GAME} resume guest pupil- own")
        if chance.random() < 0.1:  # At once, while one side may still have nothing to mate with.
            self._follow("more resign")
        for _ in range(chance.choice((2, 2, 4, 4, 8, 25))):
            self._take_a_turn(aim if chance.random() < 0.8 else chance.choice(games.AIMS))

    def _take_a_turn(self, aim):
        chance, ids = self._chance, [it.id for it in self._buttons]
        luck, game = chance.random(), games.board_of(self._activity())
        if "claim" in ids and luck < 0.4:
            self._follow("claim")
        elif game and luck < 0.7 and self.frame.page.grips and (move := games.steer(chance, game[0], aim, game[1])):
            self._act(Try(move))
        elif luck < 0.8:
            self._follow(chance.choice(("more resign", "more draw choice-yes", "more draw", "ask", "undo", "play-on")))
        elif luck < 0.85 and isinstance(self._activity(), Game) and self.frame.page.grips and "claim" not in ids:
            self._claim_wrongly(self._activity()._match)
        else:
            self._do_anything()

    def _claim_wrongly(self, match):
        self._send(Typed("claim"))
        assert match.ending is None, "a claim with no grounds has ended the game"
        self._tally.endings[f"{'computer' if match.setup.character else 'two'}: refused claim"] += 1

    def _sign_in(self):
        self._follow("switch" if self._chance.random() < 0.1 else "")
        for _ in range(3):  # The language, who is there, and that pupil's language.
            self._follow({"welcome": "start", "who": "pupil-"}.get(self.frame.name, ""))
        assert self.frame.name not in ("welcome", "who"), f"no way home from {self.frame.name}"

    def _follow(self, way):
        """As far as it is offered. An exclamation mark fills in a form."""
        for step in way.split():
            fitting = [it for it in self._buttons if it.id == step or (step[-1] == "-" and it.id.startswith(step))]
            if step == "!":
                self._submit()
            elif fitting:
                self._press(self._chance.choice(fitting))

    def _wander(self, steps, skill):
        for _ in range(self._chance.randint(steps // 2, steps)):
            if not (self._chance.random() < skill and self._do_right()):
                self._do_anything()
            if skill > 0.5 and not self.frame.trail[1:]:
                return

    def _go_home(self):
        """Slow work may take a press, and a link that was waiting for a pupil may open on the way."""
        for _ in range(len(self.frame.trail) + 3):
            if back := self.frame.header.back:
                self.send(self._chance.choice((Press(back.id), Go.BACK)), calmly=True)
        assert not self.frame.trail[1:], f"no way home from {self._where}"

    def _pass_time(self):
        clock, chance = self.device.clock, self._chance
        clock.now = max(0.0, clock.now + DAY * chance.choice(_DAYS)) if chance.random() < 0.9 else chance.choice(_DATES)
        self.last.append(("the time is", clock.now))

    # Single steps

    def _do_right(self):
        """What a good pupil would do in an activity, if there is such a thing."""
        activity = self._activity()
        activity = getattr(activity, "_run", activity)
        made = getattr(activity, "_made", [])[getattr(activity, "_index", 0) :] if hasattr(activity, "_made") else []
        task = made[0].task if made else getattr(activity, "_task", None)
        is_asked = task is not None and isinstance(self.frame.page, Board) and not getattr(activity, "_verdict", None)
        if is_asked and (action := task.example()) is not None:
            self._act(action)
        elif activity is not None and self.frame.obvious is not None and not self._is_at_a_result():
            self._follow(self.frame.obvious)
        else:
            return False
        return True

    def _is_at_a_result(self):
        """Of a test, where the obvious thing is seldom the only one worth trying."""
        return isinstance(self.frame.page, Finale) and self.frame.page.findings and self._chance.random() < 0.5

    def _do_anything(self):
        page = self.frame.page
        weights = {
            self._press_something: 60,
            self._gesture: 50 if isinstance(page, Board) and self.device.has_board else 1,
            self._submit: 30 if isinstance(page, Form) else 0.5,
            self._type: 15 if isinstance(page, Board) or not self.device.has_board else 3,
            self._paste: 2,
            self._bring: 1.5 if self.device.session.learner.is_host else 0.3,
            self._press_unoffered: 4,
            self._suffer: 1,
        }
        self._chance.choices(list(weights), list(weights.values()))[0]()

    def _press_something(self):
        kinds = {}
        for button in self._buttons:
            kinds.setdefault(checks.kind_of(button.id), []).append(button)
        self._tally.offered.update(f"{self._where}: {it}" for it in kinds)
        weights = [(0.05 if it in _LEAVING else 1) / (1 + self._tried[self._where, it]) for it in kinds]
        self._press(self._chance.choice(self._chance.choices(list(kinds.values()), weights)[0]))

    def _press(self, button):
        before, where, kind, session = self.frame, self._where, checks.kind_of(button.id), self.device.session
        self._tried[where, kind] += 1
        self._tally.pressed.add(f"{where}: {kind}")
        self._stale.append(button.id)
        if checks.is_the_front_ends(button, before.page):
            self._bring() if button.chooses_file else self._submit()
            return
        session.do_chores()
        is_free, changes = session.slow_work is None, session.learner.store._db.total_changes
        self._send(self.device.pressing(button, before.page))
        if is_free and not checks.has_shown_something(before, self.frame):
            session.do_chores()
            has_stored = session.learner.store._db.total_changes != changes
            assert has_stored or checks.may_do_nothing(button, before.page), f"{kind} of {where} does nothing"
        self._go_on()

    def _press_unoffered(self):
        stale = Press(self._chance.choice(self._stale))
        self.send(self._chance.choice((stale, stale, Press(self._chance.choice(list(Shortcut)).value), *Go)))

    def _act(self, action):
        intent = as_intent(action)
        if isinstance(intent, Press):
            self._follow(intent.id) if any(it.id == intent.id for it in self._buttons) else self.send(intent)
        elif self.device.has_board:
            self.send(intent)
        elif isinstance(intent, PlacePiece):
            self.send(Typed(self.frame.page.vocabulary.letters[intent.piece] + intent.square))
        else:
            promotion = self.frame.page.vocabulary.letters[intent[2]] if intent[2:] and intent[2] else ""
            self.send(Typed("".join(intent[:2]) + promotion))

    def _gesture(self):
        """Any that a board can send, whether or not this page has asked for it."""
        chance, page = self._chance, self.frame.page
        origin, target = chance.sample(SQUARES, 2)
        grips, tray = (page.grips, page.tray) if isinstance(page, Board) else ({}, ())
        if grips and chance.random() < 0.9:
            grip = grips[origin := chance.choice(list(grips))]
            likely = (*grip.targets, *grip.rooks) if chance.random() < 0.6 else ()
            target = chance.choice(likely or [it for it in SQUARES if it != origin])
        promotes = (origin in grips and target in grips[origin].promotions) or chance.random() < 0.03
        gestures = {
            MovePiece(origin, target, chance.choice("qrbnQ") if promotes else ""): 20 if grips else 1,
            TouchSquare(target): 3 if grips or tray else 6,
            PlacePiece(chance.choice(tray or "KQRBNPkqrbnp"), target): 20 if tray else 0.5,
            Jump(chance.choice((-1, 0, 1, 2, 3, 5, 8, 999))): 1,
            Draw(origin, chance.choice((origin, target))): 4 if getattr(page, "chalk", None) else 0.3,
        }
        self.send(chance.choices(list(gestures), list(gestures.values()))[0])

    def _type(self):
        chance = self._chance
        labels = [it.label for it in self._buttons]
        squares = (" ".join(chance.sample(SQUARES, chance.randint(1, 2))), *getattr(self.frame.page, "grips", ()))
        self.send(
            Typed(any_text(chance, LINES, MOVES, labels, squares), chance.choice((None, None, *squares[1:2], "h4")))
        )

    def _submit(self):
        field = getattr(self.frame.page, "field", None)
        likely = (field.text if field else "", str(getattr(self.device, "pen", "")))
        text = any_text(self._chance, NAMES, likely)
        self.send(self.device.submitting(text[: field.longest] if field else text))

    def _bring(self):
        self.send(self.device.bringing())

    def _suffer(self):
        """Something that is no intent, at any moment."""
        luck = self._chance.random()
        if luck < 0.1:
            self._restart()
        elif luck < 0.3:
            self._pass_time()
        else:
            self.last.append((self._where, "an accident"))
            if frame := self.device.accident():
                self._see(frame)
            self._go_on()
