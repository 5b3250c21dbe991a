title: The bishop
language: en
picture: B
diagram: diagonals
special-moves: no
recap:
  - The bishop moves any distance along one diagonal, never jumps, and stops before its own pieces.
  - It may capture the first enemy piece in its path, and takes its place.
  - It stays on squares of one colour, so it takes both bishops to reach every square.
  - Each bishop starts near a rook, with one square between them.
steps:
  - id: diagonals
    part: Along the diagonals
    say: The **bishop** follows slanting lines, called **diagonals**, as far as you like.
    white: Be4
    lit: b1 c2 d3 f5 g6 h7 h1 g2 f3 d5 c6 b7 a8
    show: e4h7 h7c2 c2e4 e4b7 b7g2 g2e4

  - id: first-diagonals
    say: Slide the bishop along its **diagonals** to both stars.
    paper: adapted
    white: Bc1
    arrows: c1g5
    goal: stars
    stars: g5 d8
    praise: On a diagonal, the squares touch only at their corners.

  - id: one-direction
    say: The bishop **cannot turn** mid-move. Reach the star in two moves.
    paper: adapted
    white: Be2
    dots: no
    goal: stars
    stars: e6
    hint: Go out along one diagonal, and come back in along another.

  - id: along-the-rank
    say: Nothing is in the way. May the bishop make **this move**?
    white: Bc4
    goal: legal
    move: c4f4
    hint: Does the arrow go sideways, or along a diagonal?
    praise: That is a rook's move, and the bishop keeps to diagonals.

  - id: one-colour
    part: Always one colour
    say: A bishop keeps to **one colour**. This one stays on dark squares.
    white: Bb2
    show: b2f6 f6h4 h4e1 e1a5 a5c7
    arrows: b2f6 f6h4 h4e1 e1a5 a5c7

  - id: ever-reach
    say: With several moves, which pawns could this bishop **reach**? Tap them.
    paper: no
    white: Bd3
    black: b7 d6 f7 h4 a3
    goal: mark
    squares: b7 f7
    hint: Look at the colour of the square under the bishop.
    praise: This bishop reaches only the light squares, which are half the board.
    mistakes:
      d6: That pawn is on a dark square, and this bishop stays on light ones.
      h4: That pawn is on a dark square, and this bishop stays on light ones.
      a3: That pawn is on a dark square, and this bishop stays on light ones.

  - id: black-zigzag
    say: "**Zigzag** with the black bishop, and collect a star with every move."
    paper: adapted
    turn: black
    black: Bc8
    dots: no
    goal: stars
    stars: e6 b3 d1 h5
    praise: Forwards or backwards, your bishop never left the light squares.

  - id: the-pair
    say: One bishop for each colour! Collect the stars with your **bishop pair**.
    paper: adapted
    turn: black
    black: Bb7 Bg7
    goal: stars
    stars: c3 a5 f3 h5
    hint: For each star, use the bishop that stands on the same colour.
    praise: Together, the two bishops can reach every square.

  - id: starting-squares
    say: Your bishops **start** on the lit squares. Put them in place.
    paper: adapted
    white: Ra1 Rh1
    black: Ra8 Bc8 Bf8 Rh8
    lit: c1 f1
    goal: place
    pieces: B B
    hint: Leave one empty square between each rook and its bishop.
    praise: One stands on a dark square, and the other on a light one.

  - id: blocked-and-capturing
    part: The bishop goes hunting
    say: The bishop **never jumps**, but it can capture an enemy in its path.
    white: Bd4 f6
    black: Ra1
    circles: f6
    crosses: g7 h8
    show: d4e5 e5a1

  - id: capture-round-the-pawn
    say: Take the bishop round your pawn, and **capture** the three black pieces.
    paper: adapted
    white: Bb2 d4
    black: Rf6 e7 h4
    piece: bishop
    goal: capture-all
    hint: Your pawn shuts the long diagonal, so start along the short one.

  - id: far-rook
    say: May the bishop **capture** the rook with this move?
    white: Bg2 c6 f2 h2
    black: Ra8 a7
    goal: legal
    move: g2a8
    praise: Your own pawn is in the way, and the bishop never jumps.

  - id: between-pawns
    say: So many pawns! May the bishop make **this move**?
    white: Be3 e4 f3 d3
    black: e5 g6
    goal: legal
    move: e3h6
    praise: Only a piece on the diagonal itself can block a bishop.
    mistakes:
      "no": The pawns stand beside the diagonal, and the bishop slips between them.

  - id: only-move
    say: Your black bishop has **only one move**. Find it.
    paper: adapted
    turn: black
    black: Bh8
    white: Rg7
    dots: no
    goal: capture-all
    hint: From a corner, a bishop has just one diagonal.
    praise: When a capture is your only legal move, you must make it.

  - id: hunt-the-rooks
    say: Capture both rooks, but never stop on a square that they **attack**.
    paper: adapted
    turn: black
    black: Bf8
    white: Rc1 Rh4
    dots: no
    goal: capture-all
    safe: yes
    hint: Rooks attack in straight lines, so come at them along a diagonal.
