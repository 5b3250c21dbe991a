title: When no mate is possible
language: en
picture: K k equal
diagram: bare-kings
recap:
  - When no series of legal moves can lead to mate, the position is dead and the game is drawn at once.
  - That is so with king against king, and with a king and one bishop or one knight against a lone king.
  - A locked wall of pawns is dead too, if nothing can ever get through.
  - Against a lone king, one pawn, one rook or one queen is enough to play on.
steps:
  - id: bare-kings
    part: Too few pieces
    say: "Two lone kings can never mate. With no mate possible, it is a **dead position**: a draw at once."
    white: Kc3 Rd1
    black: Ke7 Rd8
    show: d1d8 e7d8

  - id: last-pawn
    say: Black's last pawn could become a queen. **Capture** it to make a draw.
    white: Kf2
    black: Kb5 g4
    after: g4g3
    goal: escape
    by: capture
    praise: Only the kings are left, so it is a draw with no need to claim.

  - id: one-bishop
    say: A king and **one bishop** cannot mate a lone king. There is always a way out.
    white: Kh1
    black: Kf2 Bd5
    arrows: d5h1
    crosses: g1 g2
    lit: h2

  - id: one-knight
    say: A king and **one knight** cannot mate a lone king either. Tap your king's way out.
    paper: adapted
    white: Ka1
    black: Kb3 Nc2
    goal: mark
    moves-of: a1
    praise: There is always a way out, so this position is already a draw.

  - id: last-look
    say: Black takes your last rook. What is true now?
    paper: adapted
    white: Kg2 Rc5
    black: Kf6 Ba7
    after: a7c5
    goal: verdict
    options: nothing stalemate insufficient-material
    hint: Could Black ever mate with what is left?
    mistakes:
      stalemate: Your king has legal moves, so this is another kind of draw.

  - id: one-pawn
    part: Enough to play on
    say: "**One pawn** is enough to play on: it can promote, and then give mate."
    white: Kf7 g5
    black: Kh7
    show: g5g6 h7h8 g6g7 h8h7 g7g8q h7h6 g8g6

  - id: promote-well
    say: You have just one pawn. Promote it to a piece that gives **checkmate**.
    white: Kc6 f7
    black: Kc8
    dots: no
    goal: mate
    hint: You need a piece that attacks along the rank.
    mistakes:
      f7f8n: With just a knight, the position is dead and the game is drawn.
      f7f8b: With just a bishop, the position is dead and the game is drawn.

  - id: one-rook
    say: You are Black, and **one rook** is enough to play on too. Prove it with a checkmate.
    paper: adapted
    turn: black
    white: Kh5
    black: Kf5 Rc3
    dots: no
    goal: mate
    hint: Your king guards every way off the edge, so check along the edge.

  - id: so-few-pieces
    say: The rooks come off, and very little is left. What is true now?
    paper: adapted
    white: Kg2 Rc2
    black: Kd6 Rc7 b6
    after: c2c7 d6c7
    goal: verdict
    options: nothing insufficient-material
    hint: What could Black's last pawn become?
    praise: While a pawn can promote, mate is still possible.
    mistakes:
      insufficient-material: The pawn could still promote.

  - id: which-capture
    say: You are Black, and your king has two captures. Choose the one that leaves a **dead position**.
    turn: black
    white: Kh4 Nc5 e5
    black: Kd5
    dots: no
    goal: line
    moves: d5e5
    hint: Leave on the board the piece that could never mate you.
    mistakes:
      d5c5: The knight is worth more, but the pawn could still become a queen.

  - id: give-up-the-bishop
    say: Black's pawn is about to promote. Head for a **dead position**, even if it costs you your bishop.
    white: Kh2 Bg7
    black: Kc2 Be6 b2
    dots: no
    goal: line
    moves: g7b2 c2b2
    hint: Follow your bishop's long diagonal.
    praise: A bishop for a pawn is usually a bad trade, but here it saves you.

  - id: the-wall
    part: A wall of pawns
    say: No pawn can move or capture, and no king can cross this **wall**. The position is dead too.
    white: Ke2 a4 b3 c4 d3 e4 f3 g4 h3
    black: Kd6 a5 b4 c5 d4 e5 f4 g5 h4
    crosses: a3 c3 e3 g3 b5 d5 f5 h5

  - id: close-the-wall
    say: You are Black. Close the last gap in the **wall**, so that neither king can ever get through.
    turn: black
    white: Kf3 b4 d4 f4 h4
    black: Kc7 b5 d5 f5 h6
    dots: no
    goal: line
    moves: h6h5
    hint: Only one of your pawns can still move.
    praise: The pawns are locked and guard every gap, so the game is drawn.

  - id: a-way-round
    say: Every pawn is blocked here too. Is this a dead position?
    paper: no
    white: Kd2 a4 c4 e4
    black: Kd7 a5 c5 e5
    goal: choice
    options:
      - Yes, no pawn can move
      - No, the kings can go round
    answer: 2
    hint: Look at files **g** and **h**.
    praise: A king can go round and capture a pawn, so another may promote.
    mistakes:
      1: Files **g** and **h** are open, so a king can go round and capture pawns.

  - id: idle-bishop
    say: White has an extra bishop. Is that enough to play on?
    white: Ke2 Bd1 a4 c4 e4 g4
    black: Kd7 a5 c5 e5 g5
    goal: verdict
    options: nothing dead-position
    hint: Does the bishop move on the colour where Black's pawns stand?
    mistakes:
      nothing: The bishop keeps to its colour, so it can never capture a black pawn.
