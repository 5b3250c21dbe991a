title: The pawn
language: en
picture: P
diagram: diagonal-capture
special-moves: no
recap:
  - The pawns start side by side, in front of the other pieces. The two colours walk in opposite directions.
  - A pawn steps one square ahead, never back, and any piece right in front blocks it.
  - From its starting square it may go two squares, if both are empty.
  - It captures and defends one step diagonally forward.
steps:
  - id: first-steps
    part: Always forward
    say: The **pawn** walks forward, one square at a time. Reach the star!
    paper: adapted
    white: f3
    goal: stars
    stars: f6

  - id: no-way-back
    say: Pawns **never go back** or sideways. Take the correct one to the star.
    paper: adapted
    white: d3 d6 c5
    dots: no
    goal: stars
    stars: d5

  - id: blocked
    say: Any piece right in front of a pawn **blocks** it.
    white: d3
    black: Nd6
    circles: d6
    show: d3d4 d4d5

  - id: who-can-walk
    say: "**Only one** of your pawns can walk. Move it!"
    white: b4 d3 e5 g3 Bg4
    black: Rb5 e6
    piece: pawn
    dots: no
    goal: line
    moves: d3d4
    hint: Look for the pawn with an empty square right in front.
    praise: That pawn had a clear way, and the others are blocked.
    mistakes:
      b4b5: The rook is right in front of that pawn, and blocks it.
      e5e6: The black pawn is right in front, so yours is blocked.
      g3g4: Your own pieces block a pawn too.

  - id: home
    part: Face to face
    say: The pawns **start** side by side, in front of the other pieces.
    white: Ra1 Nb1 Ng1 Rh1 a2 b2 c2 d2 e2 f2 g2 h2
    black: Ra8 Nb8 Ng8 Rh8 a7 b7 c7 d7 e7 f7 g7 h7
    lit: a2 b2 c2 d2 e2 f2 g2 h2 a7 b7 c7 d7 e7 f7 g7 h7

  - id: starting-ranks
    say: Put these four pawns on squares where they can **start**.
    paper: adapted
    white: Ra1 Nb1 Ng1 Rh1
    black: Ra8 Nb8 Ng8 Rh8
    goal: place
    pieces: d2 e2 d7 e7
    hint: Each pawn starts one step ahead of the pieces of its colour.

  - id: one-step
    say: White and black pawns walk in **opposite directions**.
    white: c2 d2 e2 f2
    black: c7 d7 e7 f7
    show: e2e3 e7e6 e3e4 e6e5

  - id: the-other-way
    say: Now you sit on **Black's side**. Walk your pawns to the stars.
    paper: adapted
    white: e3
    black: b6 g5
    turn: black
    goal: stars
    stars: b4 g4

  - id: double-step
    part: The double step
    say: "On its first move, a pawn may go two empty squares: the **double step**."
    white: c2 d2 e2 f2
    lit: e3 e4
    show: e2e4

  - id: one-or-two
    say: One square or two? Collect both stars in **three moves**.
    paper: adapted
    white: c2 g2
    goal: stars
    stars: c5 g3
    mistakes:
      g2g4: The double step is a choice, and this pawn needs just one square.

  - id: two-from-rank-three
    say: The way is clear. Is this double step **allowed**?
    white: a2 b3 c2
    black: f7 g6
    goal: legal
    move: b3b5
    hint: Is this pawn still on its starting square?
    praise: This pawn has already moved, so it goes one square at a time.

  - id: late-double-step
    say: It is late in the game. Is this double step still **allowed**?
    white: Bg2 Rd2 a2 f4 g3
    black: Ng7 Rc7 b6 f5 h5
    goal: legal
    move: a2a4
    praise: It is this pawn's first move, however late in the game.

  - id: no-jumping
    say: This pawn has not moved yet. Is its double step **allowed**?
    white: Nc3 b2 c2 d4
    black: d5 e6
    goal: legal
    move: c2c4
    praise: A pawn never jumps, so both squares must be empty.

  - id: diagonal-capture
    part: Zigzag captures
    say: A pawn captures one step **diagonally forward**, never straight ahead.
    white: e4
    black: Rd5 Ne5 Bf5
    arrows: e4d5 e4f5
    crosses: e5

  - id: zigzag
    say: Only the pawn moves one way and captures another. **Capture** all four pieces!
    paper: adapted
    white: c2
    black: Nd3 Be4 Rd5 Qe6
    goal: capture-all

  - id: nothing-to-capture
    say: Your pawn is blocked. Is this diagonal step **allowed**?
    white: d4
    black: d5
    goal: legal
    move: d4e5

  - id: queen-in-front
    say: May your black pawn **capture** the queen?
    white: Qg4 b3
    black: g5 a7
    turn: black
    goal: legal
    move: g5g4
    hint: Which two squares does your pawn attack?
    praise: The queen is straight ahead, and a pawn captures only diagonally.

  - id: round-the-block
    say: Take your black pawn to the star. You will need a **capture**.
    paper: adapted
    white: e4 Nd4 Bf6
    black: e7
    turn: black
    dots: no
    goal: stars
    stars: d3
    hint: Which capture would leave the star straight ahead of your pawn?

  - id: every-pawn-move
    say: Tap **every square** where the white pawn can move or capture.
    paper: adapted
    white: e2 Nf3
    black: Bd3 Re4 Nf1 Nd2
    goal: mark
    moves-of: e2

  - id: defending
    part: Little guards
    say: A pawn **defends** the two squares where it could capture.
    white: Ne5 d4
    black: Re8
    arrows: d4c5 d4e5

  - id: capturing-back
    say: If the rook captures the knight, the pawn **captures the rook**.
    fen: 4r3/8/8/4N3/3P4/8/8/8 b
    turn: white
    show: e8e5 d4e5

  - id: defend-the-knight
    say: The rook attacks your black knight. **Defend** it with a pawn.
    white: Rd1
    black: Nd4 d6 e7 g6
    turn: black
    piece: pawn
    goal: line
    moves: e7e5
    hint: Your pawn must end up one diagonal step behind the knight.
    praise: If the rook takes the knight now, your pawn takes the rook.
    mistakes:
      d6d5: A pawn does not defend the square straight ahead of it.

  - id: pawn-chain
    say: Capture the pawns with your black queen. Never stop on an **attacked** square.
    paper: adapted
    white: c3 d4 e5
    black: Qe7
    turn: black
    goal: capture-all
    safe: yes
    hint: Start with the pawn that no other pawn defends.

  - id: teamwork
    say: Collect both stars. Use **everything** that a pawn can do!
    paper: adapted
    white: b2 f2
    black: Nc5 Bg3 f3 Ra3
    dots: no
    goal: stars
    stars: c6 g4
    hint: Each pawn needs one capture to line up with its star.
