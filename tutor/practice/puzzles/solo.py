"""Puzzles for a piece that has the board to itself: stars and capture-all.

Levels 1 and 2 go round blockers. From level 3 the piece may not stop where it is attacked, and that must lengthen
the route.
"""

from collections.abc import Sequence
from dataclasses import replace

import chess

from tutor.course.goals.solo import CaptureAll, SoloGoal, Stars
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, Draft
from tutor.practice.trying import need
from tutor.rules.pieces import SEVENTH_RANK, forward, own_rank

FIRST_SAFE_LEVEL = 3

_STAR_PARS = ((2, 3), (4, 5), (6, 6), (7, 8), (9, 10))
# A rook or a queen is seldom more than two moves from a star.
_FAST_STAR_PARS = ((2, 3), (4, 4), (5, 5), (6, 6), (7, 9))
_PARS = ((2, 3), (4, 4), (5, 5), (6, 7), (8, 9))
_GUARDS = (chess.PAWN, chess.PAWN, chess.KNIGHT, chess.KNIGHT, chess.BISHOP, chess.BISHOP, chess.ROOK, chess.ROOK)
_MOST_STARS = 5
_FAR = 99


def stars(draft: Draft) -> Step:
    if draft.kind == chess.PAWN:
        return _pawn_stars(draft)
    board, safe = draft.board, draft.level >= FIRST_SAFE_LEVEL
    origin = _scatter(draft, draft.us, draft.kind)
    if safe:
        for _ in range(draft.by_level(2, 3, 4) + (draft.kind == chess.QUEEN)):
            guard = draft.pick(_spare(draft, _GUARDS))
            _scatter(draft, draft.them, guard, _near(origin, 5) & ~draft.posts(draft.them, guard, origin))
    else:
        _place_blockers(draft, origin)
    others = board.occupied & ~chess.BB_SQUARES[origin]
    attacked = chess.BB_EMPTY
    for square, enemy in board.piece_map(mask=board.occupied_co[draft.them]).items():
        attacked |= scenery.reach(enemy, square, others)
    piece = chess.Piece(draft.kind, draft.us)
    hard, easy = _Map(piece, others, attacked), _Map(piece, others if safe else chess.BB_EMPTY, chess.BB_EMPTY)
    fast = draft.kind in (chess.ROOK, chess.QUEEN)
    fewest, most = draft.by_level(*(_FAST_STAR_PARS if fast else _STAR_PARS))
    free = [square for square, moves in hard.distances(origin).items() if 0 < moves <= most]
    # A knight jumps over blockers, so they need not lengthen its way.
    detour = safe or draft.kind != chess.KNIGHT
    targets: list[chess.Square] = []
    while hard.tour(origin, targets) < fewest or len(targets) < draft.by_level(1 if detour else 2, 3, 3, 3, 4):
        need(len(targets) < _MOST_STARS)
        last = targets[-1] if targets else origin
        awkward = [star for star in free if hard.distances(last).get(star, _FAR) > easy.distances(last)[star]]
        drawn = [draft.pick(awkward if awkward and detour and turn % 2 else free) for turn in range(6)]
        options = [[*targets, star] for star in dict.fromkeys(drawn) if star not in targets]
        pars = [(hard.tour(origin, option), option) for option in options]
        fitting = [(par, option) for par, option in pars if par <= most]
        need(fitting)
        # A detour comes first. Then a piece that gets everywhere quickly needs the star that is farthest.
        _, targets = max(fitting, key=lambda fit: (detour and fit[0] > easy.tour(origin, fit[1]), fast and fit[0]))
    unhindered = easy.tour(origin, targets)
    need(not detour or hard.tour(origin, targets) > unhindered)
    step = _step(draft, Stars(frozenset(targets), safe=safe))
    # Capturing a guard may open a shorter way than the map knows.
    need(max(fewest, unhindered + detour) <= _par(step) <= most)
    return step


def _place_blockers(draft: Draft, origin: chess.Square) -> None:
    """The learner's own pawns: on the piece's lines, or right beside a knight."""
    lines = draft.board.attacks_mask(origin) & _near(origin, 3)
    for number in range(draft.level + 1):
        beside = draft.kind == chess.KNIGHT and number < 2
        _scatter(draft, draft.us, chess.PAWN, chess.BB_KING_ATTACKS[origin] if beside else lines)


def capture_all(draft: Draft) -> Step:
    if draft.kind == chess.PAWN:
        _pawn_walks(draft, captures=draft.by_level(0.8, 0.7, 0.6, 0.4, 0.3), ending_in_capture=True)
        step = _step(draft, CaptureAll(safe=draft.level >= FIRST_SAFE_LEVEL))
        need(draft.board.occupied_co[draft.them].bit_count() >= draft.by_level(2, 3, 3, 3, 4))
        return _proved_for_pawns(draft, step)
    board, kind, us, them = draft.board, draft.kind, draft.us, draft.them
    safe = draft.level >= FIRST_SAFE_LEVEL
    fewest, most = draft.by_level(*_PARS)
    moves = draft.chance.randint(fewest, most)
    victims = min(moves, draft.by_level(3, 4, 4, 5, 6) - (kind == chess.KING and draft.level > 1))
    quiet = sorted(range(1, moves), key=lambda _: draft.chance.random())[: moves - victims]
    # The route is walked backwards, so each piece that appears is one that is captured earlier.
    square = draft.pick_square(chess.BB_ALL)
    for move in range(moves, 0, -1):
        if move not in quiet:
            _scatter(draft, them, _victim(draft, square), chess.BB_SQUARES[square])
        origins = draft.reach(us, kind, square) & ~board.occupied
        if safe or kind == chess.KING or move == 1:
            origins = chess.SquareSet(to for to in chess.SquareSet(origins) if not board.is_attacked_by(them, to)).mask
        square = draft.pick_square(origins)
    board.set_piece_at(square, chess.Piece(kind, us))
    step = _step(draft, CaptureAll(safe=safe))
    if safe:
        defended = sum(board.is_attacked_by(them, victim) for victim in chess.scan_forward(board.occupied_co[them]))
        need(defended >= draft.by_level(1, 2, 3))
    need(fewest <= _par(step) <= most)
    return step


def _victim(draft: Draft, square: chess.Square) -> chess.PieceType:
    """Where squares must be safe, it defends a later victim if it can, which fixes the order of the captures."""
    if draft.level < FIRST_SAFE_LEVEL:
        return draft.pick(_spare(draft, _GUARDS if draft.kind == chess.KING else ANY))
    kinds = [kind for kind in _spare(draft, _GUARDS) if kind != draft.kind]
    return draft.pick([kind for kind in kinds if draft.reach(draft.them, kind, square) & draft.board.occupied] or kinds)


class _Map:
    """Distances for one piece among others that stay put. It is far quicker than the solver, and only a guide."""

    def __init__(self, piece: chess.Piece, occupied: chess.Bitboard, forbidden: chess.Bitboard) -> None:
        self._steps = [scenery.reach(piece, square, occupied) & ~occupied & ~forbidden for square in chess.SQUARES]
        self._known: dict[chess.Square, dict[chess.Square, int]] = {}
        self._tours: dict[tuple[chess.Square, frozenset[chess.Square]], int] = {}

    def distances(self, origin: chess.Square) -> dict[chess.Square, int]:
        if origin not in self._known:
            found = self._known[origin] = {}
            seen = frontier = chess.BB_SQUARES[origin]
            moves = 0
            while frontier:
                reached = chess.BB_EMPTY
                for square in chess.scan_forward(frontier):
                    found[square] = moves
                    reached |= self._steps[square]
                frontier, seen, moves = reached & ~seen, seen | reached, moves + 1
        return self._known[origin]

    def tour(self, origin: chess.Square, targets: list[chess.Square]) -> int:
        return self._tour(origin, frozenset(targets))

    def _tour(self, origin: chess.Square, targets: frozenset[chess.Square]) -> int:
        if (origin, targets) not in self._tours:
            ways = (self.distances(origin).get(it, _FAR) + self._tour(it, targets - {it}) for it in targets)
            self._tours[origin, targets] = min(ways, default=0)
        return self._tours[origin, targets]


def _near(square: chess.Square, distance: int) -> chess.Bitboard:
    return chess.SquareSet(other for other in chess.SQUARES if chess.square_distance(square, other) <= distance).mask


def _scatter(
    draft: Draft, color: chess.Color, kind: chess.PieceType, among: chess.Bitboard = chess.BB_ALL
) -> chess.Square:
    """Puts a piece on any of the squares: without kings, a position need not look like a game."""
    if kind == chess.PAWN:
        among &= ~chess.BB_BACKRANKS & ~SEVENTH_RANK[color]
    square = draft.pick_square(among & ~draft.board.occupied & ~draft.clear)
    draft.board.set_piece_at(square, chess.Piece(kind, color))
    return square


def _spare(draft: Draft, kinds: Sequence[chess.PieceType]) -> list[chess.PieceType]:
    """The enemy pieces that are still in the box, so that one set is enough to lay out the puzzle."""
    return [kind for kind in kinds if scenery.has_spare(draft.board, chess.Piece(kind, draft.them))]


def _step(draft: Draft, goal: SoloGoal) -> Step:
    board = draft.board
    movers = board.pieces_mask(draft.kind, draft.us)
    need(not any(board.is_attacked_by(draft.them, mover) for mover in chess.scan_forward(movers)) or not goal.safe)
    obstacles = board.occupied_co[draft.us] & ~movers
    return Step("", board, draft.us, goal, piece=draft.kind if obstacles else None, special_moves=False)


def _par(step: Step) -> int:
    assert isinstance(step.goal, SoloGoal)
    return step.goal.distance(step, step.goal.start(step)) or _FAR


def _pawn_walks(draft: Draft, *, captures: float, ending_in_capture: bool) -> list[list[chess.Square]]:
    """Puts down the pawns, and a piece for each capture on their way. Returns the squares that each one visits."""
    us = draft.us
    moves = draft.chance.randint(*draft.by_level(*_PARS))
    # A pawn has five moves before it is promoted, so a longer route takes two pawns.
    first = moves if moves <= 5 else draft.chance.randint(max(2, moves - 5), min(5, moves - 2))
    walks, starts = [], chess.BB_ALL
    for length in filter(None, (first, moves - first)):
        ranks = chess.SquareSet(square for square in chess.SQUARES if own_rank(us, square) + length <= 7).mask
        walk = [_scatter(draft, us, chess.PAWN, ranks & starts)]
        for left in range(length, 0, -1):
            if ending_in_capture if left == 1 else draft.chance.random() < captures:
                walk.append(_pawn_victim(draft, chess.BB_PAWN_ATTACKS[us][walk[-1]], walk))
            else:
                walk.append(draft.pick_square(chess.BB_SQUARES[walk[-1] + forward(us)] & ~draft.board.occupied))
                draft.clear |= chess.BB_SQUARES[walk[-1]]
        walks.append(walk)
        starts = _near(walk[0], 3)
    return walks


def _pawn_victim(draft: Draft, among: chess.Bitboard, spared: list[chess.Square]) -> chess.Square:
    """An enemy piece that, where squares must be safe, attacks none of the ``spared``."""
    square = draft.pick_square(among & ~draft.board.occupied & ~draft.clear)
    # A pawn on the fourth rank could take a double step en passant.
    kinds = [kind for kind in _spare(draft, _GUARDS) if kind != chess.PAWN or own_rank(draft.us, square) != 4]
    if draft.level >= FIRST_SAFE_LEVEL:
        way = chess.SquareSet(spared).mask
        kinds = [kind for kind in kinds if not draft.reach(draft.them, kind, square) & way]
    return _scatter(draft, draft.them, draft.pick(kinds), chess.BB_SQUARES[square])


def _pawn_stars(draft: Draft) -> Step:
    """The pawn changes file only by capturing. Other captures lead it astray, and other pieces block it."""
    board, us = draft.board, draft.us
    walks = _pawn_walks(draft, captures=draft.by_level(0.3, 0.4, 0.4, 0.4, 0.4), ending_in_capture=False)
    empty = [square for walk in walks for square in walk[1:-1] if board.piece_at(square) is None]
    targets = {walk[-1] for walk in walks} | {square for square in empty if draft.chance.random() < 0.5}
    need(len(targets) > 1 and (draft.level == 1 or board.occupied_co[draft.them]))
    visited = [square for walk in walks for square in walk]

    def add_distraction() -> None:
        square = draft.pick([square for walk in walks for square in walk[:-1]])
        _pawn_victim(draft, chess.BB_PAWN_ATTACKS[us][square] | chess.BB_SQUARES[square + forward(us)], visited)

    for _ in range(draft.by_level(1, 2, 2, 2, 3)):
        draft.retry(add_distraction)
    return _proved_for_pawns(draft, _step(draft, Stars(frozenset(targets), safe=draft.level >= FIRST_SAFE_LEVEL)))


def _proved_for_pawns(draft: Draft, step: Step) -> Step:
    fewest, most = draft.by_level(*_PARS)
    par = _par(step)
    need(fewest <= par <= most and _par(replace(step, special_moves=True)) == par)
    return step
