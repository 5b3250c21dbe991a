"""For each lesson, an activity for two players at a real board. It uses only what has been taught by then.

What each says of its position is proved in tests/paper/test_boardwork.py.
"""

from typing import NamedTuple

import chess

from tutor.paper.diagram import Diagram
from tutor.paper.document import MARGIN
from tutor.paper.facts import written
from tutor.paper.layout import GUTTER, Galley
from tutor.text import Listed, Notation, Text, msg, pmsg


class Boardwork(NamedTuple):
    title: Text
    fen: str
    wording: Text
    moves: str = ""
    """What stands for ``{moves}``: lines of play from the position, in UCI, with commas between them."""

    @property
    def board(self) -> chess.Board:
        return chess.Board(self.fen)

    @property
    def lines(self) -> list[list[chess.Move]]:
        return [list(map(chess.Move.from_uci, line.split())) for line in self.moves.split(",") if line]

    @property
    def rules(self) -> Text:
        moves = Listed(tuple(written(self.board, self._with_passes(line)) for line in self.lines))
        return self.wording._replace(args=(*self.wording.args, ("moves", moves)))

    def set(self, galley: Galley, y: float, side: float) -> float:
        """Across the page: the position, and beside it the words."""
        x, width = MARGIN + side + GUTTER, galley.pdf.epw - side - GUTTER
        below = galley.text([self.rules], x, galley.text([self.title], x, y, width, bold=True) + 0.6, width)
        return max(below, galley.diagram(Diagram(self.board.piece_map(), chess.WHITE), MARGIN, y, side))

    def _with_passes(self, line: list[chess.Move]) -> list[chess.Move]:
        """Where one side stays still, it passes."""
        board = self.board
        for move in line:
            if board.color_at(move.from_square) != board.turn:
                board.push(chess.Move.null())
            board.push(move)
        return board.move_stack


BOARDWORK = {
    "rook": Boardwork(
        pmsg("activity", "The rook's harvest"),
        "8/3p2p1/8/8/p2p4/8/2p3p1/R7",
        msg(
            "The black pawns stay still. One player captures them all with the rook, one with each move, while the "
            "other checks that it goes straight and never jumps. Solution: {moves}. Then each sets out six pawns for "
            "the other to capture in as few moves as possible."
        ),
        "a1a4 a4d4 d4d7 d7g7 g7g2 g2c2",
    ),
    "bishop": Boardwork(
        pmsg("activity", "The pawn that gets away"),
        "8/4p3/8/2p3p1/4p3/8/5p2/2B5",
        msg(
            "The black pawns stay still. One player captures as many as possible with the bishop, and the other checks "
            "each diagonal. Which pawn can never be captured? The one on the other colour. Solution: {moves}. Then "
            "each sets out five pawns, and the other says beforehand which will get away."
        ),
        "c1g5 g5e7 e7c5 c5f2",
    ),
    "queen": Boardwork(
        pmsg("activity", "Hide from the queen"),
        "8/6p1/4p3/1p6/p2Q4/5p2/2p5/8",
        msg(
            "One player puts the queen on any square. The other hides six pawns where she cannot capture them in "
            "one move. The first wins a point for each pawn that she attacks, and then they change places. In the "
            "diagram, two are badly hidden: {moves}."
        ),
        "d4a4, d4g7",
    ),
    "knight": Boardwork(
        pmsg("activity", "The knight's race"),
        "8/6p1/8/8/8/8/8/N7",
        msg(
            "The pawn stays still. Each player says in how many jumps the knight can capture it. Whoever says fewer "
            "must show it, saying “one, two, turn” at every jump, and wins a point if it works. Here four are enough: "
            "{moves}. Then the knight goes back to its corner, and they put the pawn on another square."
        ),
        "a1b3 b3d4 d4f5 f5g7",
    ),
    "pawn": Boardwork(
        pmsg("activity", "Pawn war"),
        "8/pppppppp/8/8/8/8/PPPPPPPP/8",
        msg(
            "White starts, and the players take turns to move one pawn. The first to take a pawn to the far side of "
            "the board wins. A player who has no move loses. They change colours after each game. Watch that pawns "
            "walk straight ahead and capture only diagonally."
        ),
    ),
    "king": Boardwork(
        pmsg("activity", "Kings and pawns"),
        "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3",
        msg(
            "White starts. The first to take a pawn to the far side of the board wins. A king is never captured, and "
            "may never be left under attack: such a move is taken back, and the player makes another. A player with no "
            "move loses if their king is attacked; if he is not, it is a draw."
        ),
    ),
    "board": Boardwork(
        pmsg("activity", "Battleships"),
        "8/8/8/2PPP3/8/8/8/8",
        msg(
            "One player secretly writes down a ship: three squares side by side, such as c5, d5 and e5 in the diagram. "
            "The other names a square and puts any piece on it: a white one for a hit, a black one for a miss. When "
            "the ship is sunk, or the 16 black pieces run out, they change places. The fewest misses win."
        ),
    ),
    "setup": Boardwork(
        pmsg("activity", "Spot the mistake"),
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR",
        msg(
            "The players set up all the pieces, with a light corner at their right. One looks away while the other "
            "swaps two different pieces. The first must find them and put them back, and then they change places. "
            "In the diagram, the white king and queen have been swapped."
        ),
    ),
    "capture": Boardwork(
        pmsg("activity", "Free or defended?"),
        "8/2p2p2/3p3p/6p1/2B5/5N2/8/3R4",
        msg(
            "White has three captures. One player tries each, and the other captures back if possible; then the "
            "pieces go back to their squares. Only one capture costs nothing: {moves}. Next, each moves the black "
            "pawns about so that just one is free, and the other must find it."
        ),
        "c4f7",
    ),
    "protection": Boardwork(
        pmsg("activity", "Four ways to the rescue"),
        "3r4/8/8/R7/3NP2B/8/2P5/8",
        msg(
            "The black rook attacks the knight. The players take turns to save it in a new way, putting the pieces "
            "back each time: move it away, defend it, block the attack, capture the attacker. For example, in that "
            "order: {moves}. Then each builds a position with an attacked piece for the other to save."
        ),
        "d4f3, c2c3, a5d5, h4d8",
    ),
    "values": Boardwork(
        pmsg("activity", "The chess shop"),
        "8/8/3q4/8/8/2RNP3/8/8",
        msg(
            "The kings stay in the box. One player puts out up to three black pieces, and the other pays for them with "
            "white pieces of other kinds that are worth exactly as much, if it can be done. In the diagram, a rook, a "
            "knight and a pawn pay for the queen: 5 + 3 + 1 = 9. Then each takes a handful, and they add up who has "
            "more."
        ),
    ),
    "check": Boardwork(
        pmsg("activity", "The hunt for checks"),
        "4k3/8/8/8/4N3/8/8/R4BK1",
        msg(
            "One player gives check with a white piece, and the other gets the black king out of it; then the "
            "pieces go back. They take turns until nobody finds a new check. There are four: {moves}. Then they put "
            "the black king on another safe square, and hunt again."
        ),
        "a1a8, f1b5, e4d6, e4f6",
    ),
    "escape-check": Boardwork(
        pmsg("activity", "Every way out"),
        "4r1k1/8/8/1B6/8/8/3P1P2/4K3",
        msg(
            "White is in check. The players take turns to show a new answer, and say whether it flees, blocks or "
            "captures. There are four: {moves}. Then each adds or moves pieces so that only one answer is left, and "
            "the other must find it."
        ),
        "e1d1, e1f1, b5e2, b5e8",
    ),
    "fork": Boardwork(
        pmsg("activity", "The fork factory"),
        "r3k3/8/8/3N4/8/8/6P1/6K1",
        msg(
            "White finds the knight's fork, Black answers the check, and White captures. For example: {moves}. Then "
            "each builds a fork backwards: put the knight down, put the black king and rook on squares that it "
            "attacks, and take the knight one jump back. The other must find the fork."
        ),
        "d5c7 e8d7 c7a8",
    ),
    "pin": Boardwork(
        pmsg("activity", "Lift it and look"),
        "6k1/4r3/8/b7/4R3/2N5/8/4KB2",
        msg(
            "The players lift each white piece but the king, one at a time. If the king is then attacked, the piece "
            "is pinned. Here the knight is pinned and cannot move, the rook is pinned and may move only along its "
            "file, and the bishop is not pinned. Then each builds a pin for the other to find."
        ),
    ),
    "checkmate": Boardwork(
        pmsg("activity", "Is it really mate?"),
        "6k1/1Q6/6K1/8/8/8/8/8",
        msg(
            "One player gives check with the queen. The other tries to flee, block or capture; if nothing works, it is "
            "mate and the first wins a point. The pieces go back, and they change places; no check may be given twice. "
            "There are four mates: {moves}. Then each builds a mate with the two rooks for the other to test."
        ),
        "b7g7, b7a8, b7b8, b7c8",
    ),
    "stalemate": Boardwork(
        pmsg("activity", "Mate, stalemate or neither"),
        "7k/5K2/8/6Q1/8/8/8/8",
        msg(
            "One player moves the queen. The other asks two questions: is the black king in check, and has Black a "
            "legal move? Then that player says “mate”, “stalemate” or “play on”, the queen goes back, and they "
            "change places. One of each, in that order: {moves}."
        ),
        "g5g7, g5g6, g5e3",
    ),
    "castling": Boardwork(
        pmsg("activity", "The castle's guard"),
        "4k3/8/8/8/2b5/8/8/R3K2R w KQ",
        msg(
            "The white king and rooks have not moved. One player puts the black bishop on any empty square. The "
            "other says on which sides White may castle, and castles if possible, king first. Then the pieces go "
            "back, and they change places. In the diagram the bishop attacks f1, so only long castling is allowed: "
            "{moves}."
        ),
        "e1c1",
    ),
    "promotion": Boardwork(
        pmsg("activity", "Choose your piece"),
        "8/5P1k/5K2/8/8/8/8/8",
        msg(
            "White promotes the pawn to each of the four pieces in turn, and Black looks for a move. A queen gives "
            "stalemate, and a bishop or a knight cannot mate, but a rook wins: {moves}. Then they play with only the "
            "kings and all the pawns, on their starting squares, promoting and going on to checkmate."
        ),
        "f7f8r h7h6 f8h8",
    ),
    "en-passant": Boardwork(
        pmsg("activity", "No slipping past"),
        "8/p1pp1pp1/8/1P2P2P/8/8/8/8 b",
        msg(
            "Black moves any pawn two squares, and White captures it en passant at once, as in {moves}: the black pawn "
            "leaves the board from d5. The pieces go back, and after five turns they change places. Then they play "
            "with only the pawns, on their starting squares: the first to cross the board wins, and en passant is "
            "allowed."
        ),
        "d7d5 e5d6",
    ),
    "repetition": Boardwork(
        pmsg("activity", "Here again!"),
        chess.STARTING_FEN,
        msg(
            "This position has appeared once, so the players raise one finger. They play {moves}, and raise a "
            "second. Now they bring it back with the other two knights. That is the third time: White, who is to "
            "move, claims a draw. Then they try it from a position of their own."
        ),
        "g1f3 g8f6 f3g1 f6g8",
    ),
    "fifty-moves": Boardwork(
        pmsg("activity", "Keep the count"),
        "1r4k1/6pp/8/8/8/8/6PP/R5K1",
        msg(
            "The players play on from here, White first. Each time that both have moved with no capture and no pawn "
            "move, they make a stroke on paper. Any capture or pawn move crosses out all the strokes. Which pair "
            "gets the highest count? Only at 50 may a draw be claimed."
        ),
    ),
    "dead-position": Boardwork(
        pmsg("activity", "Can you build a mate?"),
        "7k/8/6K1/4B3/8/8/8/8 b",
        msg(
            "With the two kings and one white piece, placed as they like, the players try to build a checkmate. "
            "They try the queen, a rook, a bishop and a knight. It can be done with the queen or the rook, but "
            "never with the others: those positions are dead. In the diagram, the king still has a way out: "
            "{moves}."
        ),
        "h8g8",
    ),
    "queen-mate": Boardwork(
        pmsg("activity", "The queen's chase"),
        "8/8/4k3/8/8/8/8/3QK3",
        msg(
            "White starts, and tries to give checkmate; Black runs away and counts the moves. Then they change "
            "colours, and the quicker mate wins. Stalemate, or losing the queen, is only a draw. Whoever is stuck "
            "shrinks the box with the queen, leaves the king two squares, and brings the white king close."
        ),
    ),
    "rook-mate": Boardwork(
        pmsg("activity", "Further and further from mate"),
        "4k3/8/4K3/8/8/8/8/7R",
        msg(
            "White gives checkmate in one move: {moves}. Then they start again with the white king one rank further "
            "back each time, and at last with the black king in the centre. They change colours after each mate. "
            "Stalemate or losing the rook is a draw, and after 50 moves Black may claim one."
        ),
        "h1h8",
    ),
    "notation": Boardwork(
        pmsg("activity", "A game by post"),
        "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b",
        msg(
            "From the starting position, one player reads out {opening} and the other plays the moves. The board "
            "must then match the diagram. Next they play five moves each of a new game and write them down. They "
            "swap papers with another pair, replay that game, and compare the boards.",
            opening=Notation("1. e4 d5 2. exd5 Qxd5 3. Nc3"),
        ),
    ),
    "first-game": Boardwork(
        pmsg("activity", "Three points for a good start"),
        "r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQ1RK1",
        msg(
            "The players begin a whole game. After ten moves each, they score a point for a pawn in the centre, one "
            "for having brought out a knight and a bishop, and one for having castled. In the diagram, both have "
            "all three. Then they play on, asking before each move what the other threatens."
        ),
    ),
    "etiquette": Boardwork(
        pmsg("activity", "A game with an arbiter"),
        chess.STARTING_FEN,
        msg(
            "Two pairs join up: two pupils play, and the others are the arbiters. The players shake hands, move "
            "with one hand, and say “I adjust” before they straighten a piece. The arbiters see that a touched "
            "piece is moved, if it can be, and that an illegal move is taken back. Halfway through, they change "
            "places."
        ),
    ),
}
