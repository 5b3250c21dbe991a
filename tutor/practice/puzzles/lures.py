"""Wrong moves that look right. Each function adds pieces to a draft so that the learner has one more."""

from collections.abc import Callable, Sequence

import chess

from tutor.course.solver import material
from tutor.course.solver.node import SearchNode
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft
from tutor.practice.trying import need
from tutor.rules.pieces import VALUES

_GUARDS = (chess.PAWN,) * 7 + ANY


def tempt(
    draft: Draft,
    lure: Callable[[Draft], None],
    count: Callable[[chess.Board], int],
    wanted: int,
    holds: Callable[[chess.Board], bool],
) -> None:
    """Adds lures until the board has a ``count`` of them as wanted, and dresses it. It ``holds`` throughout."""
    board = draft.board

    def add() -> None:
        lure(draft)
        scenery.need_no_check(board)
        need(count(board) > found and holds(board))

    need(holds(board))
    while (found := count(board)) < wanted:
        draft.retry(add)
    draft.dress(holds)
    need(count(board) >= wanted)


def idle_check(draft: Draft) -> None:
    """A piece that can give check, to no purpose."""
    _add_checker(draft, ANY_OFFICER)


def bad_check(draft: Draft) -> None:
    """A piece that can give check, but only on squares where it is taken. A queen has too many to guard."""
    board = draft.board
    for post in chess.scan_forward(_add_checker(draft, [kind for kind in ANY_OFFICER if kind != chess.QUEEN])):
        if not board.is_attacked_by(draft.them, post):
            _guard(draft, post)


def _guard(draft: Draft, square: chess.Square) -> None:
    draft.retry(lambda: need(scenery.is_quiet(draft.board, draft.aim(draft.them, draft.pick(_GUARDS), square))))


def _add_checker(draft: Draft, kinds: Sequence[chess.PieceType]) -> chess.Bitboard:
    """Returns the squares on which the new piece can give check."""
    board, us = draft.board, draft.us
    kind = draft.pick([kind for kind in kinds if scenery.has_spare(board, chess.Piece(kind, us))])
    king = draft.king(draft.them)
    posts = draft.posts(us, kind, king) & ~board.occupied
    post = draft.pick_square(posts)
    origin = draft.put(us, kind, draft.posts(us, kind, post) & ~posts)
    need(scenery.is_quiet(board, origin))
    draft.clear |= chess.between(origin, post) | chess.BB_SQUARES[post] | chess.between(post, king)
    return posts & board.attacks_mask(origin)


def bad_capture(draft: Draft) -> None:
    """A defended piece, on offer to one that is worth as much or more."""
    board, us, them = draft.board, draft.us, draft.them
    # A pawn's only fair bait is a pawn, which could capture it in turn.
    is_by_kind = draft.chance.random() < (0.15 if draft.kind == chess.PAWN else 0.6)
    takers = board.pieces_mask(draft.kind, us) if is_by_kind else board.occupied_co[us] & ~board.kings & ~board.pawns
    is_there = takers and draft.chance.random() < 0.7
    taker = draft.pick_square(takers) if is_there else draft.put(us, draft.pick(ANY_OFFICER))
    kind = board.piece_type_at(taker) or chess.PAWN
    was_loose = scenery.is_loose(board, taker) and bool(takers >> taker & 1)
    cheap = [bait for bait in ANY if kind == chess.KING or VALUES[bait] <= VALUES[kind]]
    bait = draft.put(them, draft.pick(cheap), board.attacks_mask(taker))
    draft.clear |= chess.between(taker, bait)
    if not board.is_attacked_by(them, bait):
        _guard(draft, bait)
    need(was_loose or kind == chess.PAWN or not scenery.is_loose(board, taker))


def bad_forcing_move(draft: Draft) -> None:
    draft.pick((idle_check, bad_capture))(draft)


def hangs(board: chess.Board, move: chess.Move) -> bool:
    """Whether the move seems to leave its piece to be taken. Only the judge knows for sure."""
    return scenery.is_loose(SearchNode.of(board).after(move), move.to_square)


def wins_nothing(board: chess.Board) -> bool:
    """Whether the learner has no mate and no winning capture, which would be better than what is asked."""
    return material.threat(SearchNode.of(board).passed()).gain <= 0


def counterplay(played: SearchNode) -> int:
    """How many checks the side to move has, and captures other than of the piece that has just moved."""
    return len(played.checks()) + sum(move.to_square != played.last for move in played.takings())


def safe_checks(board: chess.Board) -> list[chess.Move]:
    """The checks that seem to cost nothing. Each may put off a loss or gain a move, which leaves a puzzle in doubt."""
    node = SearchNode.of(board)
    return [check for check in node.checks() if not hangs(node, check)]
