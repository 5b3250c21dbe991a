"""An activity's view as a page."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial

import chess

from tutor.app.boards import Board, Grip, MoveList, Remark, Scales, Shot, Vocabulary
from tutor.app.offers import as_offer, obvious, side_buttons
from tutor.app.pages import Button, Emphasis, Finale
from tutor.app.remarks import guide, mood
from tutor.app.session import Session
from tutor.app.shots import square_names
from tutor.app.words import WORDS, also, usual_words
from tutor.course.activity import Balance, Choice, Choose, Command, GoTo, Offer, Scene, Score, Summary, View
from tutor.language.grammar import phrase
from tutor.language.language import Language
from tutor.language.narration import describe_balance, describe_square, marks_at
from tutor.rules.castling import is_attempt
from tutor.rules.marks import Mark
from tutor.rules.pieces import PROMOTIONS, VALUES, forward
from tutor.text import Notation, Noun, kind, msg

# What each goal asks, for a learner who does not read yet. A lone piece would be taken for the one to use.
GOAL_PICTURES = {
    "stars": ("prize",),
    "capture-all": ("p", "n", "no"),
    "win-material": ("scales",),
    "protect": ("shield",),
    "fork": ("fork",),
    "check": ("k", "plus"),
    "escape": ("K", "shield"),
    "mate": ("k", "hash"),
    "finish": ("K", "k", "hash"),
    "stalemate": ("k", "equal"),
    "castle": ("K", "R", "swap"),
    "en-passant": ("P", "p", "slant"),
    "promote": ("P", "up"),
    "line": ("show-best",),
    "claim": ("claim",),
    "write": ("edit",),
    "mark": ("hand",),
    "legal": ("slant",),
    "verdict": ("K", "ask"),
    "result": ("flag", "ask"),
    "captures": ("p", "ask"),
    "board": ("board", "ask"),
    "place": ("board",),
    "choice": ("ask",),
}
_CHOICE_ICONS = {
    "yes": "thumb-up",
    "no": "thumb-down",
    "nothing": "replay",
    "draw": "equal",
    "check": "plus",
    "mate": "hash",
    "stalemate": "equal",
    "insufficient-material": "no",
    "dead-position": "no",
    "repetition": "restart",
    "fivefold-repetition": "restart",
    "fifty-moves": "clock",
    "seventy-five-moves": "clock",
}
_COMMANDS = tuple(word.value for word in WORDS)


def finale_page(session: Session, summary: Summary, take: Callable[[Offer, bool], None]) -> Finale:
    """``take`` is told whether what the offer leads to opens over this page."""
    say, findings = session.say, []
    for title, known, link in summary.findings:
        name, typed = (
            (f"part-at-{link.step}", []) if isinstance(link, GoTo) else (f"finding-{link.target}", [link.target])
        )
        offer = Offer(name, title, "yes" if known else "book", link)
        deed = partial(take, offer, True)
        findings.append(session.button(*offer[:3], deed, "known" if known else "study", also=typed))
    exits = tuple(_button(session, it, summary.exits[-1], take) for it in summary.exits)
    heading, note = say(summary.heading), say(*summary.note)
    recap, ideas = tuple(map(say, summary.recap)), tuple(map(say, summary.ideas))
    figure = guide(session, "cheering" if summary.celebrates else "calm")
    return Finale(
        heading,
        note,
        summary.stars,
        summary.celebrates,
        recap,
        ideas,
        tuple(findings),
        exits,
        figure,
        summary.is_finished,
    )


def board_page(
    session: Session,
    view: View,
    lacks: frozenset[Command],
    shots: tuple[Shot, ...],
    remark: Remark | None,
    take: Callable[[Offer, bool], None],
) -> Board:
    def choice(it: Choice, icon: str | None, emphasis: Emphasis, *, enabled: bool = True) -> Button:
        deed = partial(take, Offer(it.id, it.label, "", Choose(it.id)), False) if enabled else None
        return session.button(f"choice-{it.id}", it.label, icon, deed, emphasis, also=[it.id])

    def answer(it: Choice) -> Button:
        if it.right is not None:
            return choice(it, *(("yes", "chosen") if it.right else ("no", "wrong")), enabled=False)
        # An author's option shows its number, which is how the voice names it.
        icon = _CHOICE_ICONS.get(it.id, it.id if it.id.isdigit() and view.goal == "choice" else None)
        return choice(it, icon, "plain", enabled=not any(other.right for other in view.choices))

    say, scene, first = session.say, view.scenes[-1], obvious(view)
    onward = [] if first is None or view.suggested in view.tools else [first]
    code, picture = session.language.code, GOAL_PICTURES.get(view.goal or "", ())
    return Board(
        shots=shots,
        black_below=view.facing == chess.BLACK,
        turned=view.turned,
        mode=view.mode.value,
        grips=dict(_grips(view)),
        dots=view.dots,
        names=_names(code, scene, view.turned),
        prompt=say(view.prompt),
        points=tuple(map(say, view.points)),
        status=say(view.status or ""),
        picture=tuple(it.swapcase() if len(it) == 1 and view.facing == chess.BLACK else it for it in picture),
        remark=remark,
        scales=view.balance and _scales(session, view.balance),
        tray=tuple(map(str, view.tray)),
        moves=view.score and _moves(session, view.score),
        choices=tuple(map(answer, view.choices)),
        switches=tuple(
            session.group(label or "", *(choice(it, None, "chosen" if it.right else "plain") for it in options))
            for label, options in view.switches
        ),
        tools=tuple(_button(session, as_offer(it, view), first, take) for it in view.tools),
        buttons=tuple(_button(session, it, first, take) for it in (*side_buttons(view), *onward)),
        commands=_COMMANDS,
        also=_also(code, lacks, view.progress is None or view.progress.jumps),
        pending=view.pending,
        vocabulary=_vocabulary(code),
        guide=guide(session, mood(view.feedback)),
        figure=view.figure,
        pace=view.pace,
    )


def castling_rooks(view: View, origin: chess.Square) -> list[chess.Square]:
    """The rooks that the piece on ``origin`` tries to castle with, if it is taken onto them."""
    pieces = view.scenes[-1].pieces
    if pieces[origin].piece_type != chess.KING:
        return []
    board = chess.Board.empty()
    board.set_piece_map(pieces)
    board.turn = pieces[origin].color
    return [it for it in board.pieces(chess.ROOK, board.turn) if is_attempt(board, chess.Move(origin, it))]


def _button(session: Session, offer: Offer, first: Offer | None, take: Callable[[Offer, bool], None]) -> Button:
    deed = partial(take, offer, False) if offer.enabled else None
    return session.button(*offer[:3], deed, "primary" if offer == first else "plain")


def _grips(view: View) -> Iterator[tuple[str, Grip]]:
    for origin in sorted(view.movers):
        color, moves = view.scenes[-1].pieces[origin].color, [it for it in view.legal if it.from_square == origin]
        # The pieces are offered down the file from the square of the promotion.
        promotions = {
            chess.square_name(move.to_square): {
                chess.square_name(move.to_square - index * forward(color)): str(chess.Piece(it, color))
                for index, it in enumerate(PROMOTIONS)
            }
            for move in moves
            if move.promotion == chess.QUEEN
        }
        targets = square_names({move.to_square for move in moves})
        yield chess.square_name(origin), Grip(targets, promotions, square_names(castling_rooks(view, origin)))


def _scales(session: Session, balance: Balance) -> Scales:
    pans = balance.left, balance.right
    weights = tuple(sum(VALUES[it.piece_type] for it in pan) for pan in pans if balance.released)
    return Scales(tuple(tuple(map(str, pan)) for pan in pans), weights, session.say(*describe_balance(balance)))


def _moves(session: Session, score: Score) -> MoveList:
    moves = tuple(session.say(Notation(" ".join(score.moves))).split())
    return MoveList(moves, score.first_ply, score.shown, tuple(map(str, score.captured)), score.repeated)


def _names(code: str, scene: Scene, turned: bool) -> dict[str, str]:
    """Most squares are bare, and are called what they always are."""
    names = _bare_names(code, turned).copy()
    marked = {it for mark in scene.marks for it in (mark.square, mark.origin) if it is not None}
    for square in {*scene.pieces, *scene.stars, *marked}:
        marks = marks_at(scene, square) if square in marked else ()
        piece, has_star = scene.pieces.get(square), square in scene.stars
        names[chess.SQUARE_NAMES[square]] = _name(code, square, piece, has_star, marks, turned)
    return names


@cache
def _bare_names(code: str, turned: bool) -> dict[str, str]:
    return {name: _name(code, square, None, False, (), turned) for square, name in enumerate(chess.SQUARE_NAMES)}


@lru_cache(maxsize=512)
def _name(
    code: str, square: chess.Square, piece: chess.Piece | None, has_star: bool, marks: tuple[Mark, ...], turned: bool
) -> str:
    scene = Scene({square: piece} if piece else {}, frozenset([square] if has_star else []), marks)
    return Language(code).say(*describe_square(scene, square, turned=turned))


@cache
def _also(code: str, lacks: frozenset[Command], goes_back: bool) -> str:
    language = Language(code)
    return language.say(also(map(language.plain, usual_words(lacks, goes_back=goes_back))))


@cache
def _vocabulary(code: str) -> Vocabulary:
    language = Language(code)
    say, pieces = language.say, {symbol: chess.Piece.from_symbol(symbol) for symbol in "KQRBNPkqrbnp"}
    letters = {symbol: language.letters[piece.piece_type - 1] for symbol, piece in pieces.items()}
    return Vocabulary(
        {symbol: letter if symbol.isupper() else letter.lower() for symbol, letter in letters.items()},
        {symbol: say(phrase(Noun(piece), "coloured")) for symbol, piece in pieces.items()},
        {symbol: say(msg("You have picked up {piece.the}.", piece=Noun(piece))) for symbol, piece in pieces.items()},
        ", ".join(f"{letters[it]} {say(phrase(kind(pieces[it].piece_type), 'name'))}" for it in "KQRBNP"),
        say(msg("Board")),
        say(msg("Within reach.")),
        say(msg("Choose the new piece with the arrows. The first is the queen.")),
        (say(msg("One move back")), say(msg("One move on"))),
    )
