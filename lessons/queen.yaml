title: The queen
language: en
picture: Q
diagram: rook-and-bishop
special-moves: no
recap:
  - The queen goes as far as you like, straight like a rook or diagonally like a bishop.
  - She never jumps, never turns during a move, and stops before her own pieces.
  - She may capture the first enemy piece in her path, and takes its place.
  - She is the strongest piece, and starts between the bishops, facing the other queen.
steps:
  - id: rook-and-bishop
    part: Two pieces in one
    say: "The **queen** moves like a rook or like a bishop: you choose!"
    white: Qd4
    arrows: d4d8 d4h8 d4h4 d4g1 d4d1 d4a1 d4a4 d4a7
    show: d4d8 d8d4 d4h4 h4d4 d4a7 a7d4

  - id: straight-then-slanting
    say: "Collect both stars: first go **straight**, then **diagonally**."
    paper: adapted
    white: Qc2
    goal: stars
    stars: c7 f4

  - id: three-kinds-of-line
    say: No dots now! Collect a star with **every move**.
    paper: adapted
    white: Qb1
    dots: no
    goal: stars
    stars: g6 c6 c3

  - id: near-but-off-line
    say: The rook is so close! May the queen **capture** it like this?
    white: Qe3
    black: Rf5
    goal: legal
    move: e3f5
    praise: That move is neither straight nor diagonal.
    mistakes:
      "yes": The rook is close, but it is on none of her lines.

  - id: changing-colour
    say: The queen moved like a bishop. May she now go to this **dark square**?
    white: Qd1
    after: d1g4
    goal: legal
    move: g4g7
    praise: On every move she chooses afresh, so she can reach both colours.
    mistakes:
      "no": She may move like a bishop, and next time like a rook.

  - id: never-jumps
    part: Find a way through
    say: Even the queen **never jumps**. She stops before her own pieces.
    white: Qc2 c6 Rg2
    circles: c6 g2
    crosses: c7 c8 h2
    show: c2c5 c5c2 c2f2 f2c2

  - id: capture-four
    say: "**Capture** the four black pieces with your queen, one with each move."
    paper: adapted
    white: Qe1 e3
    black: Re7 Ba5 a7 g5
    piece: queen
    dots: no
    goal: capture-all
    hint: Your pawn blocks the way ahead, so start along a diagonal.

  - id: find-the-gap
    say: Your black queen is almost shut in. Find her **way out** to the star.
    paper: adapted
    turn: black
    black: Qg7 Rg8 Rf7 f6 g6 h7 d5
    piece: queen
    goal: stars
    stars: b2
    hint: She can slip between pieces along a diagonal.

  - id: undefended-first
    say: Capture both white pieces. Begin with the one that is **not defended**.
    paper: adapted
    turn: black
    black: Qe7
    white: Rh4 Be4
    dots: no
    goal: capture-all
    safe: yes
    hint: One white piece defends the other, so capture the defender first.

  - id: strongest
    part: The strongest piece
    say: The queen is the **strongest** piece. From here she reaches 27 squares!
    white: Qe5
    lit: e1 e2 e3 e4 e6 e7 e8 a5 b5 c5 d5 f5 g5 h5 a1 b2 c3 d4 f6 g7 h8 b8 c7 d6 f4 g3 h2

  - id: pick-the-piece
    say: Choose the right piece, and collect the stars in **three moves**.
    paper: adapted
    white: Ra4 Bc1 Qh2
    goal: stars
    stars: f4 f7 d5
    hint: The way from star to star needs both straight and diagonal moves.

  - id: starting-square
    say: The queens **start** face to face. Put your black queen in place.
    paper: adapted
    turn: black
    white: Ra1 Bc1 Qd1 Bf1 Rh1
    black: Ra8 Bc8 Bf8 Rh8
    goal: place
    pieces: Q
    hint: From the white queen, come straight down to the gap between your bishops.
    praise: Each player has one queen, and she starts between the bishops.

  - id: black-tour
    say: "**Plan** your way, then collect five stars in five moves."
    paper: adapted
    turn: black
    black: Qd8
    dots: no
    goal: stars
    stars: h4 e1 b1 b5 c4
    hint: Begin with the only star that the queen reaches in one move.

  - id: all-her-moves
    say: Tap **every square** that the queen can reach in one move.
    paper: adapted
    white: Qh1 Rf1 f3
    black: h4 Rh7
    goal: mark
    moves-of: h1
    hint: Look ahead, sideways and diagonally, and count captures too.
