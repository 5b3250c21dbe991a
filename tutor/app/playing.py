"""The one screen on which every activity is played: what reaches the activity, and what is said and sounded."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import chess

from tutor.app.board_page import board_page, castling_rooks, finale_page
from tutor.app.frames import Describe, Guide, PickUp, Pips, Signal
from tutor.app.intents import BoardIntent, Go, Jump, MovePiece, PlacePiece, Shortcut, TouchSquare, Typed
from tutor.app.offers import obvious
from tutor.app.remarks import remark, split
from tutor.app.session import Label, Session, Showing
from tutor.app.shots import shot, shots
from tutor.app.typed import lone_square, read_actions, what_to_type
from tutor.app.words import Word, read_word
from tutor.course.activity import Action, Activity, Command, GoTo, Mode, Offer, Paste, Put, Scene, Tap, Tone, Try, View
from tutor.course.outline import Kind, Link
from tutor.course.scenes import marked
from tutor.course.ways import CLAIMING, answered_like
from tutor.language.labels import step_caption
from tutor.language.language import Language
from tutor.language.narration import describe_balance
from tutor.rules.marks import Shape, each
from tutor.text import Noun, Prose, Words, msg

_SOUNDS = {Tone.SUCCESS: "success", Tone.REFUSAL: "wrong", Tone.MISS: "wrong"}


class Playing:
    def __init__(
        self, session: Session, activity: Activity, visit: Callable[[Link], None], *, guides: bool = True
    ) -> None:
        """If it ``guides``, it shows whoever is signed in how to answer, and notes in their record that it has."""
        self._session, self.activity, self._visit, self._guides = session, activity, visit, guides
        self.view = activity.start()
        self._before = Scene({})
        self._asked: Words | None = None
        self._suggested: Command | Offer | None = None
        self._may_guide = False
        self._is_explained = False
        """Whether “Why?” is open."""

    def start(self) -> None:
        self._session.show(self.board)
        self._announce()

    def board(self) -> Showing:
        session, view, first = self._session, self.view, obvious(self.view)
        session.offer(Shortcut.POSITION, self._describe)
        said = view.feedback and remark(session, view.feedback, self._is_explained, self._explain, self._take)
        return Showing(
            board_page(session, view, self.activity.lacks, tuple(shots(session, view, self._before)), said, self._take)
            if view.summary is None
            else finale_page(session, view.summary, self._take),
            view.title or "",
            (*_task_words(view), *self._feedback_words()),
            first.id if first is not None and first.enabled else None,
            tuple(what_to_type(view, session.language)),
            offers_settings=True,
            pips=self._pips(),
            subtitle=view.subtitle and session.button(*view.subtitle[:3], partial(self._take, view.subtitle, True)),
            on_line=self._read,
            on_paste=(lambda text: self._act(Paste(text))) if Command.PASTE in view.offers else None,
            on_board=self._gesture,
            on_idle=self._idle,
            on_leave=self.activity.leave,
        )

    def _pips(self) -> Pips | None:
        if self.view.progress is None:
            return None
        step, done, jumps, _ = self.view.progress
        caption = self._session.say(step_caption(self.view.title or Prose(""), min(step, len(done) - 1), len(done)))
        return Pips(step, done, _step_names(self._session.language.code, len(done)) if jumps else (), caption)

    def _explain(self, is_open: bool) -> None:
        """The activity is not told, so it costs no star."""
        self._is_explained = is_open
        self._session.saying = (self._reasons(),) if is_open else ()

    def _reasons(self) -> str:
        return "" if self.view.feedback is None else split(self._session.language, self.view.feedback)[1]

    def _feedback_words(self) -> tuple[Label, ...]:
        if (feedback := self.view.feedback) is None:
            return ()
        text, more = split(self._session.language, feedback)
        return tuple(filter(None, (feedback.title, text, more if self._is_explained else "", feedback.help)))

    def _take(self, offer: Offer, over: bool) -> None:
        """A link opens in this screen's place, unless it is to open ``over`` it."""
        if offer.to is Command.PASTE:
            self._session.cues.append(Signal.PASTE)
        elif offer.to is None:
            self._session.back()
        elif isinstance(offer.to, Link):
            if not (over or offer.to.kind in (Kind.RULE_ASIDE, Kind.DIPLOMA)):
                self._session.back()
            self._visit(offer.to)
        else:
            self._act(offer.to)

    def _gesture(self, intent: BoardIntent) -> None:
        view, at = self.view, chess.parse_square
        match intent:
            case MovePiece(origin, target, promotion):
                self._act(Try(chess.Move.from_uci(origin + target + promotion.lower())))
            case PlacePiece(piece, square):
                self._act(Put(chess.Piece.from_symbol(piece), at(square)))
            case TouchSquare(square) if view.mode is not Mode.WATCH or (view.choices and view.feedback is None):
                self._act(Tap(at(square)))
            case Jump(to):
                self._act(GoTo(to if view.progress is None or view.score is not None else view.progress.first + to))
            case Go.PROCEED if view.pending:
                self._act(Command.PROCEED)

    def _read(self, line: Typed) -> None:
        session, view, text = self._session, self.view, line.text
        word, square, held = read_word(text), lone_square(text), lone_square(line.held or "")
        held = held if held in view.movers else None
        is_placed = view.mode is Mode.PUT and square is not None
        is_answer = word is Command.PASTE or is_placed or (view.mode is Mode.WRITE and text and not text.isdigit())
        if self.activity.is_stale():
            self._act()
        elif word is Word.POSITION and view.scenes:
            self._describe()
        elif word is Word.WHY and self._reasons():
            self._explain(True)
        elif word is Command.NEXT and view.summary is not None:
            exits = view.summary.exits
            session.press(next((it.id for it in exits if it.to is Command.NEXT), exits[-1].id))
        elif not is_answer and session.pick(text):
            return
        elif (
            square is not None and square in view.movers and (held is None or square not in castling_rooks(view, held))
        ):
            self._pick_up(square)
        else:
            self._act(*read_actions(text, view, session.language, held))

    def _describe(self) -> None:
        if self.view.scenes:
            scene = self.view.scenes[-1]
            whole = shot(self._session, self.view, scene, scene, whole=True)
            self._session.cues.append(Describe(whole))
            self._session.saying = (whole.words,)

    def _pick_up(self, square: chess.Square) -> None:
        """Lessons speak of tapping a piece to see its dots, so typing its square does the same."""
        session, view, scene = self._session, self.view, self.view.scenes[-1]
        reach = (move.to_square for move in view.legal if view.dots and move.from_square == square)
        lit = marked(scene._replace(marks=()), each(Shape.CIRCLE, square) + each(Shape.DOT, *reach))
        piece = Noun(scene.pieces[square], square)
        text = session.say(
            msg("You have picked up {piece.the} on {piece.square}. Type the square where it goes.", piece=piece)
        )
        session.cues.append(PickUp(chess.square_name(square), text, shot(session, view, lit, lit)))
        session.saying = (text,)

    def _act(self, *actions: Action) -> None:
        """Stops at the first action that gets feedback."""
        self._before = self.view.scenes[-1] if self.view.scenes else Scene({})
        # An answer to a step whose file has changed was an answer to what the step used to be.
        for action in [Command.PROCEED] if self.activity.is_stale() else actions:
            self.view = self.activity.act(action)
            if self.view.feedback is not None and self.view.feedback.is_news:
                break
        self._announce()

    def _announce(self) -> None:
        """Says what is new, and leads the keyboard to what comes next."""
        session, view, feedback = self._session, self.view, self.view.feedback
        is_news = feedback is not None and feedback.is_news
        opens = self._asked is None or not view.scenes or view.scenes[0].cut
        asks = opens or (view.prompt != self._asked and not view.pending)
        if feedback is None or is_news:
            self._is_explained = False
        session.saying = (*(self._feedback_words() if is_news else ()), *(_task_words(view) if asks else ()))
        session.cues.append(Signal.PERFORM)
        if (view.summary is not None and view.summary.celebrates) or (is_news and feedback and feedback.celebrates):
            session.play("finish")
        elif is_news and feedback is not None and feedback.tone in _SOUNDS:
            session.play(_SOUNDS[feedback.tone])
        leads_on = view.suggested not in (None, self._suggested) and view.mode is not Mode.TAP
        if (leads_on or opens) and not view.switches:
            off_board = leads_on or view.mode in (Mode.WATCH, Mode.WRITE)
            session.cues.append(Signal.FOCUS_NOTHING if off_board else Signal.FOCUS_BOARD)
        self._asked, self._suggested = view.prompt, view.suggested
        goal = view.goal if self._guides else None
        is_unmet = goal is not None and not any(map(session.learner.has_met, answered_like(goal)))
        self._may_guide = is_unmet and (view.goal in CLAIMING or (feedback is None and opens))
        if is_unmet and view.goal and feedback is not None and feedback.tone is Tone.SUCCESS:
            session.chores.append(partial(session.learner.meet, view.goal))

    def _idle(self) -> bool:
        """A hand shows each way of answering, until the learner has used it. Of a claim, it shows only the button."""
        if self.activity.is_stale():
            self._act()
            return True
        example, self._may_guide = self.activity.example() if self._may_guide else None, False
        if self.view.goal in CLAIMING and example is not Command.CLAIM:
            example = None
        if example is None:
            self.activity.prepare()
        else:
            self._session.cues.append(Guide(_places(example)))
        return example is not None


def _places(example: Action) -> tuple[str, ...]:
    match example:
        case Try(move):
            return chess.square_name(move.from_square), chess.square_name(move.to_square)
        case Tap(square):
            return (chess.square_name(square),)
        case Put(piece, square):
            return f"tray-{piece}", chess.square_name(square)
    return (example.value,) if isinstance(example, Command) else ()


@lru_cache(maxsize=2)
def _step_names(code: str, count: int) -> tuple[str, ...]:
    return tuple(Language(code).say(msg("Step {number}", number=index + 1)) for index in range(count))


def _task_words(view: View) -> Iterator[Words]:
    """What a view asks, with the answers on offer."""
    if view.summary is not None:
        yield from (view.summary.heading, *view.summary.note, *view.summary.recap, *view.summary.ideas)
        return
    yield from (view.prompt, *view.points)
    yield from describe_balance(view.balance) if view.balance else ()
    for number, choice in enumerate(view.choices, 1):
        if choice.right is None and not any(other.right for other in view.choices):
            yield msg("{number}: {answer}.", number=number, answer=choice.label)
