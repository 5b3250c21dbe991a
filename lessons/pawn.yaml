title: The pawn
language: en
picture: P
diagram: diagonal-capture
special-moves: no
recap:
  - White's pawns start on rank 2, and Black's on rank 7.
  - A pawn steps one square ahead, never back, and any piece right in front blocks it.
  - From its starting square it may go two squares, if both are empty.
  - It captures and defends one step diagonally forward.
steps:
  - id: one-step
    say: White's **pawns** start on rank 2, and Black's on rank 7. A pawn goes one square ahead, and never back.
    white: a2 b2 c2 d2 e2 f2 g2 h2
    black: a7 b7 c7 d7 e7 f7 g7 h7
    show: e2e3 c7c6 b2b3 g7g6

  - id: first-steps
    say: Walk your pawn to the star, one step at a time.
    paper: adapted
    white: f3
    goal: stars
    stars: f6

  - id: no-way-back
    say: Only one of these pawns can reach the star. Take it there, with no dots to help.
    paper: adapted
    white: d3 d6 c5
    dots: no
    goal: stars
    stars: d5

  - id: the-other-way
    say: Now you play Black. Black pawns go the **opposite way** to white ones, towards rank 1. Collect both stars.
    paper: adapted
    white: e3
    black: b6 g5
    turn: black
    goal: stars
    stars: b4 g4

  - id: starting-ranks
    say: Put each of these four pawns on its **starting rank**, on any file that you like.
    paper: adapted
    white: Ra1 Nb1 Bc1 Qd1 Ke1 Bf1 Ng1 Rh1
    black: Ra8 Nb8 Bc8 Qd8 Ke8 Bf8 Ng8 Rh8
    goal: place
    pieces: d2 e2 d7 e7

  - id: double-step
    say: On its first move, a pawn may go two squares, if both are empty. This is the **double step**. After that, it goes one at a time.
    white: c2 d2 e2 f2
    lit: e3 e4
    show: e2e4 e4e5

  - id: one-or-two
    say: Collect both stars in three moves. Think which pawn needs the **double step**.
    paper: adapted
    white: c2 g2
    goal: stars
    stars: c5 g3
    mistakes:
      g2g4: The double step is a choice. This pawn needs just one square.

  - id: two-from-rank-three
    say: Both squares ahead are empty. May the pawn on b3 go to b5?
    white: a2 b3 c2
    black: f7 g6
    goal: legal
    move: b3b5
    hint: On which rank do White's pawns start?
    praise: One step, to b4, would be allowed.

  - id: late-double-step
    say: This game has gone on for forty moves. May the pawn on a2 still go two squares?
    white: Kg2 Rd2 a2 f4 g3
    black: Kg7 Rc6 b6 f5 h5
    goal: legal
    move: a2a4
    praise: What counts is the first move of that pawn, however late in the game.

  - id: blocked
    say: Any piece right in front of a pawn **blocks** it. These two meet, and now neither can go on.
    white: d2
    black: d7
    show: d2d4 d7d5

  - id: no-jumping
    say: The pawn on c2 has not moved yet, and c4 is empty. May it go there?
    white: Nc3 b2 c2 d4
    black: d5 e6
    goal: legal
    move: c2c4

  - id: diagonal-capture
    say: A pawn captures one step **diagonally forward**, never straight ahead. No other piece moves one way and captures another.
    white: e4
    black: Rd5 Ne5 Bf5
    arrows: e4d5 e4f5
    crosses: e5

  - id: zigzag
    say: Capture all the black pieces with your pawn.
    paper: adapted
    white: c2
    black: Nd3 Be4 Rd5 Qe6
    goal: capture-all

  - id: nothing-to-capture
    say: Your pawn is blocked. May it step diagonally to e5, to get past?
    white: d4
    black: d5
    goal: legal
    move: d4e5

  - id: round-the-block
    say: You play Black, and a white pawn stands in your way. **Capture** to change file, and reach the star.
    paper: adapted
    white: e4 Nd4 Bf6
    black: e7
    turn: black
    dots: no
    goal: stars
    stars: d3
    hint: The star is on file **d**. Which capture would take you to that file?

  - id: defending
    say: A pawn **defends** the two squares where it could capture. This one steps up to defend the knight. If the rook takes it, the pawn takes the rook.
    white: Ne5 d3
    black: Re8
    circles: c5 e5
    show: d3d4 e8e5 d4e5

  - id: defend-the-knight
    say: You play Black, and the rook attacks your knight. **Defend** the knight with one pawn move.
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
    say: You play Black. Capture the three pawns with your queen, and never stop on an **attacked** square.
    paper: adapted
    white: c3 d4 e5
    black: Qe7
    turn: black
    goal: capture-all
    safe: yes
    hint: White's pawns defend towards rank 8. Start with the one that no pawn defends.

  - id: queen-in-front
    say: You play Black. May your pawn **capture** the queen?
    white: Qg4 b3
    black: g5 a7
    turn: black
    goal: legal
    move: g5g4
    hint: Which two squares does your pawn attack?
    praise: It could capture her if she stood on f4 or h4.

  - id: every-pawn-move
    say: Tap **every square** to which the white pawn can go in one move. Captures count too.
    paper: adapted
    white: e2 Nf3
    black: Bd3 Re4 Nf1 Nd2
    goal: mark
    moves-of: e2

  - id: teamwork
    say: Collect both stars, with no dots to help. You will need all that a pawn can do.
    paper: adapted
    white: b2 f2
    black: Nc5 Bg3 f3 Ra3
    dots: no
    goal: stars
    stars: c6 g4
    hint: Each pawn needs one capture to get onto the file of its star.
