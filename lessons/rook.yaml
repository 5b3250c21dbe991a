title: The rook
language: en
picture: R
diagram: straight-lines
special-moves: no
recap:
  - The rook starts in a corner, and moves any distance along a rank or a file.
  - It never jumps, and it stops before a piece of its own colour.
  - It may capture the first enemy piece in its path, and takes its place.
  - A piece is attacked if an enemy could capture it, and defended if its own side could capture back.
steps:
  - id: straight-lines
    say: The **rook** moves in a straight line, along its file or its rank. It goes as far as you like, forwards, backwards or sideways.
    white: Rd4
    lit: d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4
    show: d4d8 d8d2 d2d4 d4h4 h4b4 b4d4

  - id: file-then-rank
    say: The dots show where the rook can go. Stop on each **star** to collect it.
    paper: adapted
    white: Rb2
    goal: stars
    stars: b6 g6

  - id: no-turning
    say: The rook **cannot turn** in the middle of a move. Reach the star in two moves, this time without dots.
    paper: adapted
    white: Rg2
    dots: no
    goal: stars
    stars: c7
    hint: First go to the star's file or to its rank.

  - id: black-tour
    say: The black rook moves in just the same way. Collect one star with **every move**.
    paper: adapted
    turn: black
    black: Re7
    dots: no
    goal: stars
    stars: e2 b2 b5 h5

  - id: own-piece-blocks
    say: The rook **never jumps**, and only one piece fits on a square. So the rook stops before its own pawn.
    white: Rf1 f6
    crosses: f6 f7 f8
    show: f1f5

  - id: go-round
    say: Your own pawns are **in the way**, and they stay where they are. Take the rook round them to the star.
    paper: adapted
    turn: black
    black: Rc7 c5 d7 f4
    piece: rook
    goal: stars
    stars: c2
    hint: Step aside to a file with no pawn on it.

  - id: capturing
    say: The rook may **capture** an enemy piece in its path. It stops on that square, and the enemy piece leaves the board.
    white: Rb5
    black: g5
    arrows: b5g5
    show: b5g5

  - id: capture-four
    say: "**Capture** all four black pawns, one with each move. They will not move in this exercise."
    paper: adapted
    white: Rd2
    black: d4 d6 a6 a3
    goal: capture-all

  - id: behind-an-enemy
    say: The rook wants to capture the bishop on g3. Is this move **allowed**?
    white: Ra3
    black: e3 Bg3
    goal: legal
    move: a3g3
    mistakes:
      "yes": The rook can capture only the first piece in its path.

  - id: capture-is-optional
    say: The rook could capture the pawn on e7. May it go to **b4** instead?
    white: Re4
    black: e7
    goal: legal
    move: e4b4
    praise: You never have to capture, unless you have no other legal move.
    mistakes:
      "no": Capturing is your choice, unless you have no other legal move.

  - id: attacked
    say: A piece is **attacked** when an enemy could capture it. This rook attacks all the lit squares, and the pawn is on one.
    white: c2
    black: Rc6
    lit: c2 c3 c4 c5 c7 c8 a6 b6 d6 e6 f6 g6 h6
    arrows: c6c2

  - id: avoid-attacks
    say: Now the black rooks will capture yours if they can. Reach the star without stopping on an **attacked** square.
    paper: adapted
    white: Rb2 b6 e2
    black: Rd5 Rh4
    piece: rook
    goal: stars
    stars: g7
    safe: yes

  - id: defended
    say: This pawn is **defended** by the black rook. If your rook captures the pawn, the black rook captures back.
    white: Re1
    black: e6 Ra6
    arrows: a6e6
    show: e1e6 a6e6

  - id: take-the-undefended
    say: Your rook attacks two pawns. Capture the one that is **not defended**.
    turn: black
    black: Rf5
    white: b5 f2 Rb1
    goal: line
    moves: f5f2
    hint: Follow the white rook's file and rank. Which pawn does it reach?
    praise: The white rook does not reach f2, so it cannot capture back.
    mistakes:
      f5b5: The rook on b1 defends that pawn.

  - id: corners
    say: Each player has two rooks, which start in the **corners**. Black's are ready, so put yours in place.
    paper: adapted
    black: Ra8 Rh8
    goal: place
    pieces: R R

  - id: all-its-moves
    say: Tap **every square** to which the white rook can go in one move.
    paper: adapted
    white: Rb2 b4 Be2
    black: Nb1 b6
    goal: mark
    moves-of: b2
    hint: Look in all four directions. A capture is a move too.
