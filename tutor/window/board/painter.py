"""The board page: the pointer and the keyboard on it, and its timing."""

from collections.abc import Iterator
from functools import partial

import pygame

from tutor.app.boards import Board, Glyph, Remark, Shot
from tutor.app.frames import Cue, Guide, PickUp, Signal
from tutor.app.intents import BoardIntent, Draw, Go, Jump, MovePiece, TouchSquare, Typed
from tutor.app.pages import Button
from tutor.window.board.column import Column
from tutor.window.board.geometry import Geometry, Spot, spot_of, square_of
from tutor.window.board.hand import Hand
from tutor.window.board.layout import arrange
from tutor.window.board.mistakes import Mistakes
from tutor.window.board.pointing import SECONDS, draw_pointing
from tutor.window.board.rehearsal import rehearse
from tutor.window.board.squares import draw_board, draw_held
from tutor.window.board.stage import Stage
from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.theme import Color
from tutor.window.pages.activity import ActivityPainter
from tutor.window.pages.painter import ARROWS, Shell
from tutor.window.widgets.confetti import SHOWER, draw_confetti
from tutor.window.widgets.guide import REACTION

_BOARD = "board"
# An instant reply from the computer would be over before a beginner has seen their own move land.
_COURTESY = 0.45
# After this many seconds with no answer, the hint button draws the eye.
_IDLE = 25


class BoardPainter(ActivityPainter):
    page: Board
    places_notice = True

    def __init__(self, shell: Shell, page: Board) -> None:
        super().__init__(shell, page)
        self.stage, self.hand, self.cursor = Stage(page.shots, self._announce), Hand(page), "e4"
        self.geometry = Geometry(0, 0, 1, page.black_below)
        self._column = Column(shell, self.scroller)
        self.example: tuple[str, ...] | None = None
        """Where the pointing hand goes."""
        self._drop: Spot | None = None
        self._sketch: Draw | None = None
        """What is being drawn."""
        self._shown_at = self._touched_at = shell.clock()
        self._reacted_at = float("-inf")
        self._said: Remark | None = None
        self._whole, self._mistakes = page, Mistakes()
        """The page as it came, of which `page` may leave out an old mistake."""
        self._beckons = False
        self._find_a_piece()
        if shell.frame.preferences.sound:
            shell.audio.open()

    @property
    def tray(self) -> dict[str, pygame.Rect]:
        return self._column.tray

    def renew(self, page: Board) -> None:
        self._column.is_new |= bool(page.remark and page.remark.more) and page.remark != self.page.remark
        self._whole = page
        self._show(self._mistakes.shown(page))

    def _show(self, page: Board) -> None:
        self.page, self.stage.shots = page, page.shots

    def _pick(self, square: str | None) -> None:
        """What was wrong with one piece's move is not left standing beside another's, or when it is put down."""
        if self.shell.frame.obvious is None and self._mistakes.pick(self._whole, square):
            self._show(self._mistakes.shown(self._whole))

    def still_true(self, sentences: tuple[str, ...]) -> tuple[str, ...]:
        old = self._whole.remark
        if old is None or old == self.page.remark:
            return sentences
        return tuple(it for it in sentences if it not in (old.title, old.text, old.more))

    def follow(self, cue: Cue) -> None:
        super().follow(cue)
        match cue:
            case Signal.PERFORM:
                self._perform()
            case Signal.FOCUS_BOARD if self.shell.by_keyboard:
                self.shell.focus(_BOARD)
            case Guide(places):
                self.example = places
            case PickUp(square):
                self.hand.let_go()
                self.cursor = self.hand.selected = square
                self._pick(square)

    def _perform(self) -> None:
        page, drop, self._drop = self._whole, self._drop, None
        self._mistakes.note(page)
        self._show(page)
        self.hand, self.example = Hand(page, self.hand.tray_piece, self.hand.selected), None
        self._column.is_new = True
        self._shown_at = self._touched_at = self.shell.clock()
        if page.remark is not None and (page.remark != self._said or page.shots[0].refused):
            self._reacted_at = self._shown_at
        self._said = page.remark
        self.geometry = self.geometry._replace(black_below=page.black_below)
        self.stage.motion = self.shell.frame.preferences.motion
        self.stage.play(self._shown_at, drop)
        if page.shots[0].cut:
            self._find_a_piece()

    def _find_a_piece(self) -> None:
        """Takes the cursor to the nearest that can move."""
        file, rank = spot_of(self.cursor)
        steps = {it: max(abs(x - file), abs(y - rank)) for it in self.page.grips for x, y in [spot_of(it)]}
        self.cursor = min(steps, key=steps.__getitem__, default=self.cursor)

    def _announce(self, shot: Shot) -> None:
        """Moves are told to whoever uses the keyboard, who may not see them."""
        if shot.sound is not None and self.shell.frame.preferences.sound:
            self.shell.audio.play(shot.sound)
        if self.shell.by_keyboard:
            self.shell.say(*shot.told, queue=True)

    def _answer(self, intent: BoardIntent | None, drop: Spot | None = None) -> None:
        if intent is None:
            return
        page, self._drop = self.page, drop
        if not isinstance(intent, MovePiece) or intent.target not in page.grips[intent.origin].targets:
            self.shell.send(intent)
            return
        self.stage.move_ahead(intent.origin, intent.target, self.shell.clock(), drop)
        self.hand, self._drop = Hand(page._replace(grips={})), None
        self.shell.send_when_drawn(intent)

    def tick(self) -> bool:
        shell, stage, now = self.shell, self.stage, self.shell.clock()
        if self.page.pending and not shell.is_waiting and not stage.has_more and now - self._shown_at >= _COURTESY:
            shell.send(Go.PROCEED, 0)
        beckoned, pointing = self._beckons, self.example is not None
        self._beckons = now - self._touched_at > _IDLE and shell.frame.obvious is None
        if pointing and stage.has_more:
            self._shown_at = now
        elif now - self._shown_at > SECONDS:
            self.example = None
        listens = shell.by_keyboard and shell.audio.voice.is_speaking
        remark = self.page.remark
        lasts = SHOWER if remark is not None and remark.celebrates else REACTION if self.page.guide else 0
        is_moving = self.animates(self.example is not None or now - self._reacted_at < lasts)
        has_changed = pointing != (self.example is not None) or self._beckons != beckoned
        return stage.tick(now, hold=listens) or is_moving or has_changed

    def can_swipe(self, point: Point) -> bool:
        return super().can_swipe(point) and not any(rect.collidepoint(point) for rect in self.tray.values())

    def press(self, point: Point) -> None:
        self._touched_at, self.example = self.shell.clock(), None
        if not (self._has_pen and self.press_other(point)):
            self.in_turn(partial(self._press, point))

    @property
    def _has_pen(self) -> bool:
        return self.page.chalk is not None and self.page.chalk.has_pen

    def press_other(self, point: Point) -> bool:
        square = self.geometry.square_at(point)
        self._sketch = Draw(square, square) if square and self.page.chalk and not self.hand.held else None
        return self._sketch is not None

    def _press(self, point: Point) -> None:
        spot, square = self.geometry.spot_at(point), self.geometry.square_at(point)
        for piece, rect in self.tray.items():
            if rect.collidepoint(point):
                self.hand.take(piece, spot)
                return
        # A press that cuts an animation short was aimed at another position, so it can only pick a piece up.
        grips, held = self.page.grips, self.hand.selected
        interrupts = self.stage.has_more and square not in grips and bool(grips) and not self.hand.keeps
        if square is not None:
            self.stage.skip()
        intent = None if interrupts else self.hand.press(square, spot)
        if square == self.hand.selected or held != self.hand.selected:
            self._pick(self.hand.selected)
        # A stray click on an empty square should not wipe an explanation that is being read.
        is_stray = self.page.grips and self.page.remark and square not in self.stage.shot.pieces
        self._answer(None if is_stray and isinstance(intent, TouchSquare) else intent)

    def drag(self, point: Point) -> bool:
        if sketch := self._sketch:
            self._sketch = sketch._replace(target=self.geometry.square_at(point) or sketch.target)
            return self._sketch != sketch
        return not self.shell.is_waiting and self.hand.drag(self.geometry.spot_at(point))

    def release(self, point: Point | None) -> None:
        sketch, self._sketch = self._sketch, None
        if sketch is None:
            self.in_turn(partial(self._release, point))
        elif point is not None and (square := self.geometry.square_at(point)):
            self.send(sketch._replace(target=square))

    def _release(self, point: Point | None) -> None:
        if point is not None:
            self.hand.drag(self.geometry.spot_at(point))
        drop, held = self.hand.held, self.hand.selected
        intent = self.hand.release(None if point is None else self.geometry.square_at(point))
        if held != self.hand.selected:
            self._pick(self.hand.selected)
        self._answer(intent, drop)

    def escape(self) -> None:
        if self.hand.let_go():
            self._pick(self.hand.selected)
        else:
            super().escape()

    def use(self, name: str) -> None:
        if name == _BOARD and self._has_pen:
            self.send(Draw(self.cursor, self.cursor))
        elif name == _BOARD:
            self.in_turn(self._use_cursor)
        elif name.startswith("tray-"):
            self.hand.take(name[-1], None)
        elif name in ("move-back", "move-next") and self.page.moves is not None:
            self.send(Jump(self.page.moves.shown + (1 if name == "move-next" else -1)))
        else:
            super().use(name)

    def submit(self, line: str) -> None:
        self.stage.skip()
        self.shell.send(Typed(line, self.hand.selected))

    def key(self, event: pygame.event.Event, focused: str | None) -> bool:
        self._touched_at, self.example = self.shell.clock(), None
        if event.key == pygame.K_F2:
            self.use("hint")
        elif event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.use("undo")
        elif event.key in ARROWS and (focused == _BOARD or (focused is None and not self.page.choices)):
            self._step(*(ARROWS[event.key] if focused else (0, 0)))
        else:
            return super().key(event, focused)
        return True

    def _step(self, right: int, down: int) -> None:
        """The cursor stops at the edge."""
        (file, rank), sign, words = spot_of(self.cursor), -1 if self.page.black_below else 1, self.page.vocabulary
        self.cursor = square_of(file + sign * right, rank - sign * down) or self.cursor
        self.shell.focus(_BOARD)
        offered = self.hand.offered.get(self.cursor)
        name = words.pieces[offered] if offered else self.page.names[self.cursor]
        self.shell.say(name, *([words.reach] if self.cursor in self.hand.targets else []))

    def _use_cursor(self) -> None:
        self.stage.skip()
        hand, words = self.hand, self.page.vocabulary
        held, kept, intent = hand.selected, hand.keeps, hand.press(self.cursor, spot_of(self.cursor))
        hand.release(self.cursor)
        if self.cursor == hand.selected or held != hand.selected:
            self._pick(hand.selected)
        if hand.offered:
            self.shell.say(words.promote)
        elif intent is None and hand.selected not in (None, None if kept else held):
            self.shell.say(words.picked[self.stage.shot.pieces[self.cursor]])
        self._answer(intent)

    def draw(self, canvas: Canvas) -> None:
        page, now = self.page, self.shell.clock()
        self.geometry = arrange(canvas, page.black_below).geometry
        canvas.control(_BOARD, self.geometry.rect, page.vocabulary.board, page.names[self.cursor], keys_only=True)
        sketch = [Glyph("chalk", self._sketch.target, self._sketch.origin)] if self._sketch else []
        strokes = page.chalk and (*page.chalk.strokes, *sketch)
        draw_board(canvas, self.geometry, self.stage, self.hand, strokes, turned=page.turned)
        lit = page._replace(tools=tuple(map(self._lit, page.tools)))
        self._column.draw(canvas, lit, self.stage.shot.meter, self.hand.tray_piece, now - self._reacted_at)
        if canvas.attention.focused == _BOARD:
            center = self.geometry.square_rect(self.cursor).center
            canvas.icon("cursor", center, self.geometry.side, Color.GUIDE_MARK, "marks")
        self.draw_top(canvas, self.geometry.rect)
        draw_held(canvas, self.geometry, self.stage, self.hand)
        if self.example is not None and not self.stage.has_more:
            draw_pointing(canvas, self.geometry, self.example, now - self._shown_at)
        if page.remark is not None and page.remark.celebrates:
            draw_confetti(canvas, now - self._reacted_at)

    def rehearse(self, canvas: Canvas) -> Iterator[object]:
        return rehearse(canvas, self.page)

    def _lit(self, tool: Button) -> Button:
        return tool._replace(emphasis="gold") if self._beckons and tool.id == "hint" and tool.enabled else tool


PAINTER = BoardPainter
