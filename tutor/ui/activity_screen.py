"""The one screen on which every activity is played."""

from collections import deque
from collections.abc import Callable
from functools import partial

import chess
import pygame

from tutor.course.activity import (
    Action,
    Activity,
    Command,
    GoTo,
    Kind,
    Link,
    Offer,
    Paste,
    Progress,
    Scene,
    Tap,
    Tone,
    Try,
    View,
)
from tutor.language.labels import as_offer, side_buttons
from tutor.text import InputError, Prose
from tutor.ui import theme
from tutor.ui.board import draw_board, draw_held
from tutor.ui.canvas import Canvas, Point
from tutor.ui.clipboard import clipboard_text
from tutor.ui.ending import CELEBRATION, draw_ending
from tutor.ui.geometry import Geometry, Spot
from tutor.ui.hand import Hand
from tutor.ui.panel import Panel
from tutor.ui.screen import Screen, Window, draw_header, header_height
from tutor.ui.sound import Sound
from tutor.ui.stage import Stage
from tutor.ui.widgets import PLAIN, PRIMARY, Button, draw_row, in_rows

_SOUNDS = {Tone.SUCCESS: Sound.SUCCESS, Tone.REFUSAL: Sound.WRONG, Tone.MISS: Sound.WRONG}
# Most answers are judged within this many seconds, and then show in the frame of the click.
_PATIENCE = 0.004
# An instant reply from the computer would be over before a beginner has seen their own move land.
_COURTESY = 0.45


class ActivityScreen(Screen):
    """The activity runs in the worker. Input that comes while it thinks waits its turn, so none is lost."""

    def __init__(self, window: Window, make: Callable[[], Activity]) -> None:
        super().__init__(window)
        self._activity: Activity | None = None
        self.view = View((), Prose(""))
        self.stage, self.hand = Stage(window.play), Hand(self.view)
        self.geometry = Geometry(0, 0, 1, chess.WHITE)
        self.tray: dict[chess.Piece, pygame.Rect] = {}
        self._thinking, self._closed = True, False
        self._waiting: deque[Callable[[], None]] = deque()
        self._drop: Spot | None = None
        self._shown_at = window.now
        window.worker.submit(partial(self._start, make), self._arrive)

    def _start(self, make: Callable[[], Activity]) -> View | InputError:
        try:
            self._activity = make()
            return self._activity.start()
        except InputError as error:
            return error

    def act(self, action: Action) -> None:
        self._in_turn(partial(self._send, action))

    def _in_turn(self, deed: Callable[[], None]) -> None:
        if self._thinking:
            self._waiting.append(deed)
        else:
            deed()

    def _send(self, action: Action | None, drop: Spot | None = None) -> None:
        if action is None or self._activity is None:
            return
        self._thinking, self._drop, view = True, drop, self.view
        self.window.worker.submit(partial(self._activity.act, action), self._arrive)
        self.window.worker.deliver(_PATIENCE)
        if self._thinking and self.view is view and isinstance(action, Try) and action.move in view.legal:
            self._move_meanwhile(action.move)

    def _move_meanwhile(self, move: chess.Move) -> None:
        scene = self.stage.scene
        pieces = dict(scene.pieces)
        pieces[move.to_square] = pieces.pop(move.from_square)
        self.stage.show([Scene(pieces, scene.stars - {move.to_square}, move=move)], self.window.now, self._drop)
        self.hand, self._drop = Hand(View((), self.view.prompt)), None

    def _arrive(self, view: View | InputError) -> None:
        if self._closed:
            return
        if isinstance(view, InputError):
            self.window.back()
            self.window.tell(view.text)
            return
        if view.summary is not None and view.summary.celebrates:
            self.window.play(Sound.FINISH)
        elif view.feedback is not None and view.feedback is not self.view.feedback and view.feedback.tone in _SOUNDS:
            self.window.play(_SOUNDS[view.feedback.tone])
        self.view, self.hand, self._shown_at = view, Hand(view, self.hand.tray_piece), self.window.now
        self.geometry = self.geometry._replace(facing=view.facing)
        self.stage.show(view.scenes, self.window.now, self._drop)
        self._thinking, self.scroller.offset = False, 0
        while self._waiting and not self._thinking:
            self._waiting.popleft()()
        if self._activity is not None and not self._thinking:
            self.window.worker.submit(self._activity.prepare)

    def tick(self) -> bool:
        ready = not self._thinking and not self.stage.has_more and self.window.now - self._shown_at >= _COURTESY
        if self.view.pending and ready:
            self._send(Command.PROCEED)
        celebrating = self.view.summary is not None and self.window.now - self._shown_at < CELEBRATION + 0.1
        return self.stage.tick(self.window.now) or celebrating

    def press(self, point: Point) -> None:
        self._in_turn(partial(self._press, point))

    def _press(self, point: Point) -> None:
        spot, square = self.geometry.spot_at(point), self.geometry.square_at(point)
        for piece, rect in self.tray.items():
            if rect.collidepoint(point):
                self.hand.take(piece, spot)
                return
        # A press that cuts an animation short was aimed at another position, so it can only pick a piece up.
        interrupts = self.stage.has_more and square not in self.view.movers and bool(self.view.movers)
        if square is not None:
            self.stage.skip()
        answer = None if interrupts else self.hand.press(square, spot)
        if not (isinstance(answer, Tap) and self.view.movers and self._is_stray(answer)):
            self._send(answer)

    def _is_stray(self, tap: Tap) -> bool:
        """A stray click on an empty square should not wipe an explanation that is being read."""
        return self.view.feedback is not None and tap.square not in self.stage.scene.pieces

    def drag(self, point: Point) -> bool:
        return not self._thinking and self.hand.drag(self.geometry.spot_at(point))

    def release(self, point: Point | None) -> None:
        self._in_turn(partial(self._release, point))

    def _release(self, point: Point | None) -> None:
        if point is not None:
            self.hand.drag(self.geometry.spot_at(point))
        drop = self.hand.held
        self._send(self.hand.release(None if point is None else self.geometry.square_at(point)), drop)

    def confirm(self) -> None:
        self._in_turn(self._confirm)

    def _confirm(self) -> None:
        view = self.view
        if view.summary is not None:
            self._take(view.summary.exits[-1])
        elif view.suggested is not None:
            self._take(as_offer(view.suggested, view))

    def _take(self, offer: Offer) -> None:
        if offer.to is Command.PASTE:
            self.paste(clipboard_text())
        elif offer.to is None:
            self.window.back()
        elif isinstance(offer.to, Link):
            if offer.to.kind is not Kind.RULE_ASIDE:
                self.window.back()
            self.window.open(offer.to)
        else:
            self.act(offer.to)

    def paste(self, text: str) -> None:
        if Command.PASTE in self.view.offers:
            self.act(Paste(text))

    def escape(self) -> None:
        if not self.hand.let_go():
            self.window.back()

    def leave(self) -> None:
        self._closed = True
        self.window.worker.submit(self._finish)

    def _finish(self) -> None:
        if self._activity is not None:
            self._activity.leave()

    def draw(self, canvas: Canvas) -> None:
        view, top = self.view, header_height(canvas)
        if view.summary is not None:
            area = pygame.Rect(0, top, canvas.width, canvas.height - top)
            exits = [self._button(offer, view.summary.exits[-1]) for offer in view.summary.exits]
            elapsed = self.window.now - self._shown_at
            draw_ending(canvas, area, self.scroller, view.summary, exits, self.window.open, elapsed)
            self.tray = {}
        else:
            self._draw_step(canvas, top)
        free = draw_header(canvas, self.window, view.title, self.window.back)
        if view.progress is not None:
            self._draw_progress(canvas, free, view.progress)
        draw_held(canvas, self.geometry, self.stage, self.hand)

    def _draw_step(self, canvas: Canvas, top: int) -> None:
        view, gap, row = self.view, canvas.px(12), max(canvas.target, canvas.px(54))
        self.geometry, column, tools = _arrange(canvas, top, row, view.facing)
        draw_board(canvas, self.geometry, self.stage, self.hand, turned=view.turned)
        always = [self._button(tool, view.suggested) for tool in view.tools]
        onward = [] if view.suggested is None or view.suggested in view.tools else [view.suggested]
        rows = in_rows(
            canvas, [self._button(it, view.suggested) for it in (*side_buttons(view), *onward)], column.width
        )
        if tools is not None:
            draw_row(canvas, tools, always)
        elif always:
            rows.append(always)
        panel = Panel(canvas, view, self.act, self.hand.tray_piece)
        top = column.bottom - len(rows) * (row + gap)
        if view.scenes:
            panel.draw(
                pygame.Rect(column.topleft, (column.width, top - column.y)), self.scroller, self.stage.scene.tally
            )
        self.tray = panel.tray
        for number, buttons in enumerate(rows):
            draw_row(canvas, pygame.Rect(column.x, top + gap + number * (row + gap), column.width, row), buttons)

    def _button(self, which: Command | Offer, obvious: Command | Offer | None) -> Button:
        offer = as_offer(which, self.view)
        action = partial(self._take, offer) if offer.enabled else None
        return Button(offer.id, offer.label, offer.icon, action, PRIMARY if which == obvious else PLAIN)

    def _draw_progress(self, canvas: Canvas, free: pygame.Rect, progress: Progress) -> None:
        stride = max(1, min(canvas.px(30), free.width // len(progress.done)))
        left = max(free.x, min(self.geometry.rect.right, free.right) - stride * len(progress.done))
        for index, done in enumerate(progress.done):
            place, name = pygame.Rect(left + index * stride, free.y, stride, free.height), f"step-{index}"
            if progress.jumps:
                canvas.control(name, place, partial(self.act, GoTo(index)))
            tall = index == progress.step or name == canvas.attention.hovered
            pip = pygame.Rect(0, 0, max(1, stride - canvas.px(4)), canvas.px(18 if tall else 10))
            pip.center = place.center
            canvas.box(pip, theme.STAR if index == progress.step else theme.ACTION if done else theme.EDGE, 5)


def _arrange(
    canvas: Canvas, top: int, row: int, facing: chess.Color
) -> tuple[Geometry, pygame.Rect, pygame.Rect | None]:
    """The largest board that fits, the column beside it, and a row for the tools if that column is too narrow."""
    gap, bottom = canvas.margin, min(canvas.margin, canvas.px(20))
    width, height = canvas.width - 2 * canvas.margin - gap, canvas.height - top - bottom
    tools_below = width - height < canvas.px(480)
    side = min(height - (row + canvas.px(10) if tools_below else 0), width - canvas.px(366)) // 8
    column = min(width - 8 * side, canvas.px(680))
    geometry = Geometry((canvas.width - 8 * side - gap - column) // 2, top, side, facing)
    board = geometry.rect
    tools = pygame.Rect(board.x, board.bottom + canvas.px(10), board.width, row) if tools_below else None
    return geometry, pygame.Rect(board.right + gap, top, column, (tools or board).bottom - top), tools
