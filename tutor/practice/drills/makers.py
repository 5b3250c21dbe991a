"""The maker of each kind of drill."""

from tutor.practice.drills import (
    basics,
    captures,
    castling,
    draws,
    en_passant,
    king_states,
    notation,
    pins,
    promotion,
    tactics,
)
from tutor.practice.drills.cases import Drill

DRILLS: dict[str, dict[str, Drill]] = {
    "board": basics.BOARD,
    "setup": basics.SETUP,
    "capture": captures.CAPTURE,
    "protection": {"protect": tactics.PROTECT},
    "values": captures.VALUE,
    "check": {"verdict": king_states.CHECK_OR_NOT, "check": tactics.CHECK},
    "escape-check": {"escape": king_states.ONE_WAY_OUT},
    "fork": {"fork": tactics.FORK},
    "pin": pins.PIN,
    "checkmate": {"verdict": king_states.MATE_OR_NOT, "mate": tactics.CHECKMATE},
    "stalemate": {"verdict": king_states.STALEMATE_OR_NOT, "stalemate": king_states.GIVE_STALEMATE},
    "castling": castling.CASTLING,
    "promotion": promotion.PROMOTION,
    "en-passant": en_passant.EN_PASSANT,
    "repetition": draws.REPETITION,
    "fifty-moves": draws.FIFTY_MOVES,
    "dead-position": draws.DEAD_POSITION,
    "notation": notation.NOTATION,
}
"""By lesson id, in the order of the course, and then by the name of the goal."""
