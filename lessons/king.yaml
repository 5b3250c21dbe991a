title: The king
language: en
picture: K
diagram: one-square
special-moves: no
recap:
  - The king moves one square in any direction, never onto his own pieces, and starts on file **e**.
  - He never steps onto an attacked square, so he captures only undefended pieces.
  - The two kings never stand next to each other.
  - The king is never captured and has no price, so keep him sheltered.
steps:
  - id: one-square
    say: The **king** is the most important piece, but he is slow. He moves just one square, in any direction.
    white: Kd4
    lit: c3 c4 c5 d3 d5 e3 e4 e5
    show: d4e5 e5d4 d4c4 c4d4

  - id: first-steps
    say: Walk your king to each star, one square at a time.
    paper: adapted
    white: Kd2
    goal: stars
    stars: d3 e4 f4 g3

  - id: round-the-pawns
    say: Now there are no dots. Walk round your own pawns and collect the stars.
    paper: adapted
    white: Kb2 b3 c3 c2
    piece: king
    dots: no
    goal: stars
    stars: b4 d4
    hint: The king can step diagonally too.

  - id: home
    say: Each king starts on file **e**, next to his queen. The two kings face each other.
    fen: start
    circles: e1 e8

  - id: both-kings-home
    say: Now you sit on Black's side. Put both kings on their **starting squares**.
    paper: adapted
    white: Ra1 Nb1 Bc1 Bf1 Ng1 Rh1
    black: Ra8 Nb8 Bc8 Bf8 Ng8 Rh8
    turn: black
    goal: place
    pieces: Ke8 Ke1

  - id: attacked-squares
    say: The king may never step onto an **attacked square**. The rook attacks the three squares with a cross, so he cannot go there.
    white: Ke3
    black: Rd8
    arrows: d8d1
    crosses: d2 d3 d4

  - id: safe-squares
    say: See what the black pieces attack. Then tap **every square** to which your king can move.
    paper: adapted
    white: Ke3
    black: Ra4 Bh5
    goal: mark
    moves-of: e3
    hint: Follow the rook's rank and the bishop's diagonal, and leave those squares out.

  - id: careful-walk
    say: You play Black. Lead your king to the star, on squares that the knight does not attack.
    paper: adapted
    white: Ne4
    black: Ke7
    turn: black
    goal: stars
    stars: g4

  - id: before-a-pawn
    say: May your king step to e5, right in front of the black pawn?
    white: Kd4 g3
    black: Kg7 e6
    goal: legal
    move: d4e5
    praise: That pawn attacks only d5 and f5.

  - id: undefended-only
    say: The king captures only **undefended** pieces. The pawn defends one of these knights, so he takes the other.
    white: Kd4
    black: Nc4 Ne4 b5
    arrows: b5c4
    crosses: c4
    show: d4e4

  - id: take-the-rook
    say: May your king **capture** the black rook?
    white: Kf3 b2
    black: Kb7 Rg4 g5
    goal: legal
    move: f3g4
    hint: Does any black piece defend the rook?
    praise: The pawn defends f4 and h4, but not the rook.

  - id: hungry-king
    say: Capture all the black pieces with your king. If a piece is defended, capture its **defender** first.
    paper: adapted
    white: Kc3
    black: Nc4 d5 b3
    goal: capture-all
    hint: The pawn on d5 defends the knight. Walk up to that pawn first.

  - id: right-order
    say: Now as Black, with no dots. Find the right **order**, and capture all the white pieces.
    paper: adapted
    white: Nf5 g4 Be5
    black: Ke6
    turn: black
    dots: no
    goal: capture-all
    hint: Nothing defends the bishop. The knight must wait until you have captured its defender.

  - id: never-touch
    say: A king attacks every square around him. So the two kings **never touch**, not even corner to corner.
    white: Ke3
    black: Ke6
    lit: d5 e5 f5 d6 f6 d7 e7 f7
    crosses: d5 e5 f5
    show: e3e4

  - id: keep-your-distance
    say: You play Black. Your king may go to **only one** of the three lit squares. Take him there.
    paper: no
    white: Kf3 h3
    black: Ke5 h6
    turn: black
    lit: d4 e4 f4
    piece: king
    dots: no
    goal: line
    moves: e5d4
    hint: Which lit square does not touch the white king, even at a corner?
    praise: On d4 there is still a square between the two kings.

  - id: guarded-by-a-king
    say: The black pawn is right next to your king. May he capture it?
    white: Kc4 a3
    black: Kb6 c5
    goal: legal
    move: c4c5

  - id: no-price
    say: The king is never captured. He has **no price**, as there is no game without him. Keep him sheltered behind his pawns.
    white: Kf1 Rd1 f2 g2 h3
    black: Kg8 Re8 f7 g7 h6
    lit: f2 g2 h3
    show: f1g1

  - id: king-for-a-queen
    say: Could you give up your king to win some black pieces?
    white: Kg1 Rd1 Nf3 f2 g2 h2
    black: Kg8 Qe7 Ra8 f7 g7 h7
    goal: choice
    options:
      - Yes, for the queen
      - Yes, for the queen and rook
      - No, never
    answer: 3
    praise: The king stays on the board from the first move to the last.
    mistakes:
      1: The queen is stronger, but the game can go on without her. Not without the king.
      2: Not even a whole army pays for the king. No move may give him away.

  - id: run-for-shelter
    say: Your black king needs **shelter**. Find a safe way to the star, behind his pawns.
    paper: adapted
    white: Ba3 Rd1
    black: Ke5 f7 g7 h6
    turn: black
    piece: king
    dots: no
    goal: stars
    stars: g8
    hint: The bishop attacks e7 and f8. Look for another way in.

  - id: one-of-three
    say: Three black pieces stand next to your king. Capture the only one that he may take.
    white: Ke4 a2
    black: Kc6 Nd5 Nf4 Be5
    piece: king
    dots: no
    goal: line
    moves: e4e5
    hint: Ask of each piece whether another black piece defends it.
    praise: The knights were defended, but the bishop was not.
