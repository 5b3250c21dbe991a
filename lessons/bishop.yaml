title: The bishop
language: en
picture: B
diagram: diagonals
special-moves: no
recap:
  - The bishop moves any distance along one diagonal, never jumps, and stops before its own pieces.
  - It may capture the first enemy piece in its path, and takes its place.
  - It stays on squares of one colour, so it takes both bishops to reach every square.
  - The bishops start on files **c** and **f**.
steps:
  - id: diagonals
    say: The **bishop** moves along diagonals. It goes as far as you like, forwards or backwards.
    white: Be4
    lit: b1 c2 d3 f5 g6 h7 h1 g2 f3 d5 c6 b7 a8
    show: e4h7 h7c2 c2e4 e4b7 b7g2 g2e4

  - id: first-diagonals
    say: Slide the bishop along its **diagonals** to collect both stars.
    paper: adapted
    white: Bc1
    goal: stars
    stars: g5 d8

  - id: one-direction
    say: The bishop **cannot turn** in the middle of a move. Reach the star in two moves, with no dots to help.
    paper: adapted
    white: Be2
    dots: no
    goal: stars
    stars: e6
    hint: Go out along one diagonal, and come back in along another.

  - id: black-zigzag
    say: Now you play Black. **Zigzag** from star to star, and collect one with every move.
    paper: adapted
    turn: black
    black: Bc8
    dots: no
    goal: stars
    stars: e6 b3 d1 h5

  - id: along-the-rank
    say: Nothing is in the way. Is the bishop's move to f4 **allowed**?
    white: Bc4
    goal: legal
    move: c4f4
    hint: Does the arrow follow a rank, a file or a diagonal?
    praise: Ranks and files are for the rook.

  - id: one-colour
    say: A bishop stays on squares of **one colour** all game. This one uses only the dark squares, which are half the board.
    white: Bb2
    show: b2f6 f6h4 h4e1 e1a5 a5c7
    arrows: b2f6 f6h4 h4e1 e1a5 a5c7

  - id: ever-reach
    say: This bishop may make as many moves as it likes. Tap the circles that it **can reach**.
    paper: no
    white: Bd3
    circles: b7 d6 g8 h4 a3
    goal: mark
    squares: b7 g8
    hint: Look at the colour of the square under the bishop.
    praise: Both are light squares, like the one that the bishop stands on.
    mistakes:
      d6: It is dark, and this bishop stays on light squares.
      h4: It is dark, and this bishop stays on light squares.
      a3: It is dark, and this bishop stays on light squares.

  - id: the-pair
    say: One bishop is on light squares, and the other on dark ones. The **bishop pair** reaches them all. Use both to collect the stars.
    paper: adapted
    turn: black
    black: Bb7 Bg7
    goal: stars
    stars: c3 a5 f3 h5
    hint: Look at the colour under each star. Which bishop stands on that colour?

  - id: blocked-and-capturing
    say: The bishop **never jumps**. On one side, its own pawn is in the way. On the other, it can capture the black rook.
    white: Bd2 f4
    black: Ra5
    crosses: f4 g5 h6
    arrows: d2a5
    show: d2a5

  - id: capture-round-the-pawn
    say: "**Capture** the three black pieces. Only your bishop moves, so it must go round your pawn."
    paper: adapted
    white: Bb2 d4
    black: Rf6 e7 h4
    piece: bishop
    goal: capture-all
    hint: Your pawn shuts the long diagonal. Start along the short one.

  - id: far-rook
    say: The bishop and the black rook are on the same diagonal. Is this capture **allowed**?
    white: Bg2 c6 f2 h2
    black: Ra8 a7
    goal: legal
    move: g2a8

  - id: between-pawns
    say: Pawns crowd round the bishop. Is the move to h6 **allowed**?
    white: Be3 e4 f3 d3
    black: e5 g6
    goal: legal
    move: e3h6
    praise: Only a piece on the diagonal itself can block a bishop.
    mistakes:
      "no": The pawns stand beside the diagonal, and the bishop slips between them.

  - id: only-move
    say: You may never pass, even when you have only **one legal move**. Find Black's only move.
    paper: adapted
    turn: black
    black: Bh8
    white: Rg7
    dots: no
    goal: capture-all
    hint: From a corner, a bishop has just one diagonal.
    praise: When a capture is your only legal move, you must make it.

  - id: starting-squares
    say: The bishops start on files **c** and **f**, on the same rank as the rooks. Black's are ready, so put yours in place.
    paper: adapted
    white: Ra1 Rh1
    black: Ra8 Bc8 Bf8 Rh8
    goal: place
    pieces: B B
    praise: One stands on a dark square, and the other on a light one.

  - id: hunt-the-rooks
    say: Capture both white rooks, but take care. If you stop on an **attacked** square, they will capture your bishop.
    paper: adapted
    turn: black
    black: Bf8
    white: Rc1 Rh4
    dots: no
    goal: capture-all
    safe: yes
    hint: Rooks attack along ranks and files, so come at them along a diagonal.
