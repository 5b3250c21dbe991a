"""What a game shows: its prompt, its news and its buttons."""

from enum import Enum
from typing import TypeAlias

import chess

from tutor.course.activity import Choice, Choose, Command, Feedback, Offer, Scene, Tone, View
from tutor.course.logbook import Logbook
from tutor.course.outline import Kind, Link
from tutor.course.scenes import marked, still
from tutor.course.tasks.base import TAKE_NOTE, WELL_DONE
from tutor.play.coach import Caution
from tutor.play.credit import Credit
from tutor.play.match import CLAIMABLE, Match
from tutor.play.results import GAME_OVER, Ending, outcome
from tutor.play.setup import Setup
from tutor.play.sides import Sides
from tutor.rules.briefs import brief_check
from tutor.rules.checks import describe_check
from tutor.rules.draws import claim
from tutor.rules.endings import explain, verdict
from tutor.text import Side, Text, Words, msg

_CHECK = msg("Check!")
_ON_YOUR_OWN = msg("Now try with fewer hints, and earn your own win!")


def _offer(name: str, label: Text, icon: str) -> Offer:
    return Offer(name, label, icon, Choose(name))


_BEGIN = _offer("begin", msg("Start"), "next")
_NEW = _offer("new", msg("New game"), "restart")
_REMATCH = _offer("rematch", msg("Play again"), "restart")
_ONWARD = Offer("onward", msg("Continue"), "next", None)
_DRAW = _offer("draw", msg("Offer a draw"), "claim")
_MORE = _offer("more", msg("More"), "more")
_RESUME = _offer("resume", msg("Back to the game"), "next")
_PLAY_ON = _offer("play-on", msg("Keep it"), "next")
_RESIGN = _offer("resign", msg("Resign"), "flag")
FLIP = _offer("flip", msg("Turn the board"), "flip")
WHO_PLAYS = _offer("players", msg("Who plays"), "people")
_SAVE = _offer("save", msg("Save as PGN"), "save")


class Asking(Enum):
    MENU = "menu"
    DRAW = "draw"


Hold: TypeAlias = Asking | Caution | None
"""What holds the game up."""


def is_live(match: Match, hold: Hold) -> bool:
    return hold is None and not match.table.is_browsing and match.ending is None


def has_met(logbook: Logbook, lesson: str) -> bool:
    return lesson in logbook.known or any(logbook.done(lesson).values())


def reads_notation(logbook: Logbook, setup: Setup) -> bool:
    return setup.notation or has_met(logbook, "notation")


def choosing(match: Match) -> View:
    """Before the game: who plays, and how."""
    prompt = match.mini.say if match.mini else msg("Choose how you want to play.")
    switches = (*match.setup.switches(), match.setup.coach_switch())
    return View((still(match.board)._replace(cut=True),), prompt, switches=switches, suggested=_BEGIN)


def playing(match: Match, credit: Credit, hold: Hold, scenes: tuple[Scene, ...], feedback: Feedback | None) -> View:
    table, live = match.table, is_live(match, hold)
    movable = live and not match.is_computers_turn
    offers = {Command.HINT: movable, Command.UNDO: match.can_undo, Command.CLAIM: movable and match.can_claim}
    view = table.view(scenes, _prompt(match, credit, hold), feedback, movable=movable)._replace(
        offers=frozenset(command for command, offered in offers.items() if offered),
        tools=(Command.HINT, Command.UNDO, _MORE),
        pending=live and match.is_computers_turn,
    )
    if hold is Asking.MENU:
        return _menu(match, view)
    if hold is Asking.DRAW:
        return view._replace(choices=(Choice("yes", msg("Yes")), Choice("no", msg("No"))))
    if table.is_browsing:
        return view._replace(suggested=_RESUME)
    if hold is not None:
        scenes = (marked(view.scenes[-1], hold.marks),)
        return view._replace(scenes=scenes, feedback=hold.feedback, buttons=(_PLAY_ON,), suggested=Command.UNDO)
    view = view._replace(feedback=feedback or news(match))
    if ending := match.ending:
        if credit.is_led and view.feedback is not None and view.feedback.celebrates:
            view = view._replace(feedback=view.feedback._replace(celebrates=False, help=_ON_YOUR_OWN))
        view = view._replace(scenes=(*view.scenes[:-1], marked(view.scenes[-1], ending.marks)), suggested=_REMATCH)
        if match.mini is None and match.board.move_stack:
            moments = Offer("moments", msg("Look back at the game"), "next", Link(Kind.PLAYED, credit.key))
            view = view._replace(buttons=(_REMATCH,), suggested=moments)
        elif match.setup.computer is not None and match.is_won and not credit.is_led:
            view = view._replace(buttons=(_REMATCH,), suggested=_ONWARD)
    if match.mini is None:
        return view
    if ending and match.board.promoted:
        view = view._replace(scenes=(_still_a_pawn(view.scenes[-1], match.board, ending),))
    # With no promotion among the moves, a front end does not ask for the piece.
    legal = dict.fromkeys(chess.Move(move.from_square, move.to_square) for move in view.legal)
    is_quiet = view.feedback is None and view.prompt != match.mini.say
    return view._replace(legal=tuple(legal), status=match.mini.say if is_quiet else None)


def between_two(view: View, match: Match, sides: Sides, hold: Hold) -> View:
    """With the players' names. A learner who has only watched has no game to look back at."""
    setup, ending = match.setup, match.ending
    color = match.board.turn if ending is None else ending.winner
    name = None if color is None else sides.player(setup, color).name
    if setup.white and name is not None and hold is None and not match.table.is_browsing:
        if ending is not None:
            view = view._replace(prompt=msg("**{name}** wins!", name=name))
        elif match.mini is None or view.prompt != match.mini.say:
            view = view._replace(
                prompt=msg("**{name}** is to move, with {side.the}.", name=name, side=Side(match.board.turn))
            )
    if ending is not None and hold is None and not match.table.is_browsing and not sides.has_own(setup):
        view = view._replace(buttons=(), suggested=_REMATCH)
    status = sides.caption(setup) if hold is None and ending is None else None
    return view._replace(status=view.status or status, subtitle=None if ending else WHO_PLAYS)


def _still_a_pawn(scene: Scene, board: chess.Board, ending: Ending) -> Scene:
    """Promotion is taught after the mini-games, so the pawn that has won is shown as it was."""
    last = board.peek()
    pieces = {**scene.pieces, last.to_square: chess.Piece(chess.PAWN, not board.turn)}
    return scene._replace(
        pieces=pieces, marks=ending.marks, move=chess.Move(last.from_square, last.to_square), told=None
    )


def _menu(match: Match, view: View) -> View:
    is_full, is_on = match.mini is None, match.ending is None
    offered = {
        FLIP: True,
        _SAVE: is_full,
        _DRAW: is_full and is_on,
        _RESIGN: is_full and is_on,
        _NEW: not (is_full and is_on and match.can_undo),
    }
    buttons = tuple(it for it in offered if offered[it])
    return view._replace(score=None, switches=(match.setup.coach_switch(),), buttons=buttons, suggested=_RESUME)


def _prompt(match: Match, credit: Credit, hold: Hold) -> Words:
    side, character = Side(match.board.turn), match.setup.character
    if hold is Asking.DRAW:
        return msg("{side.The} offers a draw. Does the other side accept?", side=side)
    if match.table.is_browsing:
        return msg("This is an earlier position.")
    if isinstance(hold, Caution):
        return msg("Do you want to take that move back?")
    if ending := match.ending:
        result = outcome(ending.winner, match.setup, is_led=credit.is_led)
        if ending.winner is not None and not match.is_won:
            return msg("{result} Every game teaches you something.", result=result)
        return result
    if match.mini is not None and (hold is Asking.MENU or _is_opening(match)):
        return match.mini.say
    if character is None:
        return msg("{side.The} is to move.", side=side)
    return character.thinks if match.is_computers_turn else msg("It is **your move**.")


def _is_opening(match: Match) -> bool:
    """Whether a person is about to make their first move."""
    return not match.is_computers_turn and not match.can_undo


def aim(match: Match, logbook: Logbook) -> Feedback | None:
    """Nothing is locked, so a game may come before the lesson that says how it is won."""
    is_first_move = match.board == chess.Board() and not match.is_computers_turn
    if not (is_first_move and match.setup.coach) or has_met(logbook, "checkmate"):
        return None
    text = msg("You win by **checkmate**: attack the other king so that nothing can save him.")
    return Feedback(Tone.NOTE, TAKE_NOTE, (text,), rule="checkmate")


def news(match: Match, remark: Feedback | None = None) -> Feedback | None:
    """What the position itself has to say, with the coach's ``remark`` on the move that led to it."""
    board, mini = match.board, match.mini
    if ending := match.ending:
        return _last_word(match, ending)
    if mini is not None:
        if board.is_check() and not match.is_computers_turn:
            return Feedback(Tone.NOTE, TAKE_NOTE, (msg("Your king is attacked: find a way to save him."),))
        return remark or (Feedback(Tone.NOTE, TAKE_NOTE, mini.small_print()) if _is_opening(match) else None)
    check = (brief_check(board), describe_check(board)) if board.is_check() else ()
    if remark is not None:
        # Only the first sentence is sure to be read, and a check must be answered.
        sentences = remark.sentences + check if match.is_computers_turn else check + remark.sentences
        return remark._replace(sentences=sentences)
    if match.can_claim and not match.is_computers_turn:
        granted = claim(board)
        why = explain(board).sentences if verdict(board) in CLAIMABLE else granted.sentences
        rule = "repetition" if granted.by_repetition else "fifty-moves"
        return Feedback(Tone.NOTE, _CHECK if check else TAKE_NOTE, check + why, rule=rule)
    return Feedback(Tone.NOTE, _CHECK, check) if check else None


def _last_word(match: Match, ending: Ending) -> Feedback:
    title, is_won = ending.title, match.is_won
    if title == GAME_OVER and ending.winner is not None and match.setup.computer is not None:
        title = WELL_DONE if is_won else msg("Good try!")
    tone = Tone.SUCCESS if is_won else Tone.NOTE
    return Feedback(tone, title, ending.sentences, rule=ending.rule, celebrates=is_won)
