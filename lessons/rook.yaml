title: The rook
language: en
picture: R
diagram: straight-lines
special-moves: no
recap:
  - The rook starts in a corner, and moves straight, as far as you like.
  - It never jumps, and it stops before a piece of its own colour.
  - It may capture the first enemy piece in its path, and takes its place.
  - A piece is attacked if an enemy could capture it, and defended if its own side could capture back.
steps:
  - id: first-star
    part: Straight to the star
    say: Tap the **rook**, then the star.
    paper: adapted
    white: Rd2
    arrows: d2d6
    goal: stars
    stars: d6
    hint: The rook is the white piece, and it goes straight to the star.
    praise: You have made your first chess move!

  - id: straight-lines
    say: "The rook goes **straight**, as far as you like: forwards, backwards or sideways."
    white: Rd4
    lit: d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4
    show: d4d8 d8d2 d2d4 d4h4 h4b4 b4d4

  - id: file-then-rank
    say: Tap the rook and follow the **dots**. Collect both stars.
    paper: adapted
    white: Rb2
    goal: stars
    stars: b6 g6
    hint: Stop on one star, then go on to the other.

  - id: no-turning
    say: The rook **cannot turn** mid-move. Reach the star in two moves.
    paper: adapted
    white: Rg2
    dots: no
    goal: stars
    stars: c7
    hint: First stop level with the star, then go sideways.
    praise: You found the way with no dots to help!

  - id: own-piece-blocks
    part: Pieces in the way
    say: The rook **never jumps**, and only one piece fits on a square.
    white: Rf1 f6
    circles: f6
    crosses: f7 f8
    show: f1f5

  - id: go-round
    say: Your **pawns** block the way. Go round them to the star.
    paper: adapted
    white: Rc2 c4 d2 f5
    piece: rook
    goal: stars
    stars: c7
    hint: First move the rook sideways, to where no pawn blocks it.

  - id: capturing
    say: The rook can **capture** an enemy piece, and takes its place.
    white: Rb5
    black: g5
    arrows: b5g5
    show: b5g5

  - id: capture-four
    say: "**Capture** the four black pawns, one with each move."
    paper: adapted
    white: Rd2
    black: d4 d6 a6 a3
    goal: capture-all
    hint: Move the rook onto the nearest pawn in its path.

  - id: behind-an-enemy
    say: May your rook **capture** the black rook with this move?
    white: Ra3
    black: e3 Rg3
    goal: legal
    move: a3g3
    praise: The pawn is in the way, and the rook never jumps.
    mistakes:
      "yes": The rook can capture only the first piece in its path.

  - id: capture-is-optional
    say: The rook could capture. May it make **this move** instead?
    white: Re4
    black: e7
    goal: legal
    move: e4b4
    praise: You never have to capture, unless you have no other legal move.
    mistakes:
      "no": Capturing is your choice, unless you have no other legal move.

  - id: attacked
    part: Attack and defend
    say: "The black rook **attacks** every lit square: it could capture your pawn."
    white: c2
    black: Rc6
    lit: c2 c3 c4 c5 c7 c8 a6 b6 d6 e6 f6 g6 h6
    arrows: c6c2

  - id: avoid-attacks
    say: Reach the star. Never stop where a black rook **attacks**!
    paper: adapted
    white: Rb2 b6 e2
    black: Rd5 Rh4
    piece: rook
    goal: stars
    stars: g7
    safe: yes
    hint: You may cross an attacked square, as long as you do not stop there.

  - id: defended
    say: "The black rook **defends** its pawn: if you capture, it captures back."
    white: Re1
    black: e6 Ra6
    arrows: a6e6
    show: e1e6 a6e6

  - id: take-the-undefended
    say: Capture the pawn that is **not defended**.
    white: Rf4
    black: b4 f7 Rb8
    goal: line
    moves: f4f7
    hint: Which pawn is in the black rook's path, and which is not?
    praise: The black rook cannot capture back, so yours is safe.
    mistakes:
      f4b4: The black rook defends that pawn, and would capture yours.

  - id: corners
    part: White rooks, black rooks
    say: The rooks start in the **corners**. Put your two in place.
    paper: adapted
    black: Ra8 Rh8
    goal: place
    pieces: R R
    hint: Two corners are still empty, on your side of the board.

  - id: black-tour
    say: Now the **black** rook is yours. Collect a star with every move.
    paper: adapted
    turn: black
    black: Re7
    dots: no
    goal: stars
    stars: e2 b2 b5 h5
    praise: Black or white, a rook moves in just the same way.

  - id: all-its-moves
    say: Tap **every square** that the white rook can reach in one move.
    paper: adapted
    white: Rb2 b4 e2
    black: Rb1 b6
    goal: mark
    moves-of: b2
    hint: Look in all four directions, and count captures too.
