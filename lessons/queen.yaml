title: The queen
language: en
picture: Q
diagram: rook-and-bishop
special-moves: no
recap:
  - The queen moves any distance along a rank, a file or a diagonal.
  - She never jumps, never turns during a move, and stops before her own pieces.
  - She may capture the first enemy piece in her path, and takes its place.
  - She is the strongest piece, and starts on file **d**.
steps:
  - id: rook-and-bishop
    say: The **queen** is a rook and a bishop in one. She goes as far as you like along a file, a rank or a diagonal.
    white: Qd4
    arrows: d4d8 d4h8 d4h4 d4g1 d4d1 d4a1 d4a4 d4a7
    show: d4d8 d8d4 d4h4 h4d4 d4a7 a7d4

  - id: straight-then-slanting
    say: Collect both stars. Move first like a rook, then along a **diagonal** like a bishop.
    paper: adapted
    white: Qc2
    goal: stars
    stars: c7 f4

  - id: three-kinds-of-line
    say: Collect a star with **every move**, with no dots to help.
    paper: adapted
    white: Qb1
    dots: no
    goal: stars
    stars: g6 c6 c3

  - id: black-tour
    say: Now you have the black queen. **Think** of the way first, then collect the five stars in five moves.
    paper: adapted
    turn: black
    black: Qd8
    dots: no
    goal: stars
    stars: h4 e1 b1 b5 c4
    hint: Only one star is in reach. From there, look for the next.

  - id: near-but-off-line
    say: The black rook is very close, and nothing stands in the way. May the queen **capture** it in one move?
    white: Qe3
    black: Rf5
    goal: legal
    move: e3f5
    mistakes:
      "yes": The rook is close, but it is on none of her lines.

  - id: changing-colour
    say: The queen has just moved like a bishop, on light squares. May her next move take her to g7, a **dark square**?
    white: Qd1
    after: d1g4
    goal: legal
    move: g4g7
    praise: On every move she chooses afresh, so she can reach both colours.
    mistakes:
      "no": She may move like a bishop on one turn, and like a rook on the next.

  - id: never-jumps
    say: The queen **does not jump** either. Her own pieces are in her way, but she can capture the black bishop.
    white: Qc2 c4 Rf2
    black: Bg6
    crosses: c4 c5 f2 g2
    arrows: c2g6
    show: c2g6

  - id: find-the-gap
    say: Your own pieces have the queen almost shut in. Find the **way out**, and reach the star.
    paper: adapted
    turn: black
    black: Qg7 Rg8 Rf7 f6 g6 h7 d5
    piece: queen
    goal: stars
    stars: b2
    hint: Try all eight directions. She can slip between pieces along a diagonal.

  - id: capture-four
    say: "**Capture** all four black pieces, one with each move. Only your queen moves."
    paper: adapted
    white: Qe1 e3
    black: Re7 Ba5 a7 g5
    piece: queen
    dots: no
    goal: capture-all

  - id: strongest
    say: The queen is the **strongest** piece. From here she can go to 27 squares, as many as a rook and a bishop together.
    white: Qe5
    lit: e1 e2 e3 e4 e6 e7 e8 a5 b5 c5 d5 f5 g5 h5 a1 b2 c3 d4 f6 g7 h8 b8 c7 d6 f4 g3 h2

  - id: pick-the-piece
    say: Only one of your pieces can collect the three stars in **three moves**. Find it, and collect them.
    paper: adapted
    white: Ra4 Bc1 Qh2
    goal: stars
    stars: f4 f7 d5
    hint: The way from star to star needs both straight and diagonal moves.

  - id: starting-square
    say: Each player has one queen, who starts on file **d**. White's is ready, so put the black queen in place.
    paper: adapted
    turn: black
    white: Ra1 Bc1 Qd1 Bf1 Rh1
    black: Ra8 Bc8 Bf8 Rh8
    goal: place
    pieces: Q
    praise: The two queens face each other along the same file.

  - id: undefended-first
    say: Capture both white pieces, and do not lose your queen. Begin with the one that is **not defended**.
    paper: adapted
    turn: black
    black: Qe7
    white: Rh4 Be4
    dots: no
    goal: capture-all
    safe: yes

  - id: all-her-moves
    say: Tap **every square** to which the white queen can go in one move.
    paper: adapted
    white: Qh1 Rf1 f3
    black: h4 Rh7
    goal: mark
    moves-of: h1
    hint: Follow her rank, her file and her diagonal. A capture is a move too.
