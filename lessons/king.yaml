title: The king
language: en
picture: K
diagram: one-square
special-moves: no
recap:
  - The king moves one square in any direction, never onto his own pieces, and starts beside his queen.
  - He never steps onto an attacked square, so he captures only undefended pieces.
  - The two kings never stand next to each other.
  - The king is never captured and has no price, so keep him sheltered.
steps:
  - id: first-steps
    part: Step by step
    say: The **king** moves just one square at a time. Collect the stars!
    paper: adapted
    white: Kd2
    goal: stars
    stars: d3 e4 f4 g3

  - id: one-square
    say: The king is slow, but he can step in **any direction**.
    white: Kd4
    lit: c3 c4 c5 d3 d5 e3 e4 e5
    show: d4e5 e5d4 d4c4 c4d4

  - id: round-the-pawns
    say: No dots now! Walk round your pawns to the stars.
    paper: adapted
    white: Kb2 b3 c3 c2
    piece: king
    dots: no
    goal: stars
    stars: b4 d4
    hint: The king can step diagonally too.

  - id: home
    say: "Each king **starts** beside his queen: White's on a dark square, Black's on a light one."
    white: Bc1 Qd1 Ke1 Bf1
    black: Bc8 Qd8 Ke8 Bf8
    circles: e1 e8

  - id: both-kings-home
    say: Put both kings on their **starting squares**.
    paper: adapted
    white: Bc1 Bf1
    black: Bc8 Bf8
    goal: place
    pieces: Ke1 Ke8
    hint: Between the bishops, White's king takes the dark square, and Black's the light one.

  - id: attacked-squares
    part: Only safe squares
    say: The king may never step onto an **attacked square**.
    white: Ke3
    black: Rd8
    arrows: d8d1
    crosses: d2 d3 d4

  - id: careful-walk
    say: Lead your king to the star. Avoid the squares that the knight **attacks**.
    paper: adapted
    white: Ke2
    black: Ne5
    goal: stars
    stars: g5

  - id: before-a-pawn
    say: May your king step **right in front** of the black pawn?
    white: Kd4 g3
    black: Kg7 e6
    goal: legal
    move: d4e5
    praise: A pawn attacks only diagonally, so the square in front is safe.

  - id: safe-squares
    say: Tap **every square** where your king may go.
    paper: adapted
    white: Ke3
    black: Ra4 Bh5
    goal: mark
    moves-of: e3
    hint: Leave out the squares that the rook and the bishop attack.

  - id: undefended-only
    part: The hungry king
    say: The king captures only pieces that are **not defended**.
    white: Kd4
    black: Nc4 Ne4 b5
    arrows: b5c4
    crosses: c4
    show: d4e4

  - id: hungry-king
    say: Capture all three pieces. If one is defended, capture its **defender** first.
    paper: adapted
    white: Kc3
    black: Nc4 d5 b3
    goal: capture-all
    hint: One pawn defends the knight, so capture that pawn before the knight.

  - id: take-the-rook
    say: May your king **capture** the black rook?
    white: Kf3 b2
    black: Kb7 Rg4 g5
    goal: legal
    move: f3g4
    hint: Does any black piece defend the rook?
    praise: A pawn defends only diagonally, so nothing defends the rook.

  - id: right-order
    say: Capture every piece with your black king. Find the right **order**!
    paper: adapted
    white: Nf5 g4 Be5
    black: Ke6
    turn: black
    dots: no
    goal: capture-all
    hint: Start with the bishop, which nothing defends.

  - id: one-of-three
    say: Your white king may capture **only one** of these pieces. Capture it!
    white: Ke4 a2
    black: Kc6 Nd5 Nf4 Be5
    piece: king
    dots: no
    goal: line
    moves: e4e5
    hint: Ask of each piece whether another black piece defends it.
    praise: The knights were defended, but the bishop was not.

  - id: never-touch
    part: Kings never touch
    say: A king attacks every square around him, so kings **never touch**.
    white: Ke3
    black: Ke6
    lit: d5 e5 f5 d6 f6 d7 e7 f7
    crosses: d5 e5 f5
    show: e3e4

  - id: guarded-by-a-king
    say: May your king **capture** this pawn?
    white: Kc4 a3
    black: Kb6 c5
    goal: legal
    move: c4c5
    hint: Look at where the black king stands.

  - id: keep-your-distance
    say: "**Only one** lit square is safe. Take your black king there."
    paper: no
    white: Kf3 h3
    black: Ke5 h6
    turn: black
    piece: king
    dots: no
    lit: d4 e4 f4
    goal: line
    moves: e5d4
    hint: Which lit square does not touch the white king, even at a corner?
    praise: There is still a square between the two kings.

  - id: no-price
    part: Keep the king safe
    say: "The king is **never captured**. He has no price: without him, there is no game."
    white: Kf1 Rd1 f2 g2 h3
    black: Kg8 Re8 f7 g7 h6
    circles: f1 g8

  - id: king-for-a-queen
    say: May you give up your king to win black pieces?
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
      1: A game can go on without a queen, but never without a king.
      2: Not even all the other pieces together are worth as much as the king.

  - id: shelter
    say: He is your most important piece. **Shelter** him behind his pawns.
    white: Kf1 Rd1 f2 g2 h3
    black: Kg8 Re8 f7 g7 h6
    lit: f2 g2 h3
    show: f1g1

  - id: run-for-shelter
    say: Your black king needs **shelter**. Find a safe way to the star.
    paper: adapted
    white: Ba3 Rd1
    black: Ke5 f7 g7 h6
    turn: black
    piece: king
    dots: no
    goal: stars
    stars: g8
    hint: The bishop guards one way in, so go round the other side.
