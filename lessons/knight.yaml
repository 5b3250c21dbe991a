title: The knight
language: en
picture: N
diagram: eight-ways
special-moves: no
recap:
  - "The knight moves in an L: two squares straight, then one to the side."
  - It alone jumps over pieces, of either colour. It captures only where it lands, and never lands on its own pieces.
  - It changes square colour with every move, and can reach every square.
  - The knights start next to the rooks.
steps:
  - id: first-leaps
    part: One, two, turn
    say: "The **knight** moves in an L: two squares straight, one sideways. Collect the stars!"
    paper: adapted
    white: Nc2
    arrows: c2d4
    goal: stars
    stars: d4 f5 g7

  - id: eight-ways
    say: The L can point **any way**, even backwards.
    white: Nd5
    circles: c7 e7 f6 f4 e3 c3 b4 b6
    show: d5e7 e7d5 d5b4 b4d5

  - id: without-dots
    say: No dots now! Count "one, two, turn" and collect the stars.
    paper: adapted
    white: Ne6
    dots: no
    goal: stars
    stars: g5 f3 d2 b3

  - id: corner-to-corner
    say: In this block of six squares, the knight goes to the **farthest corner**.
    white: Nc4
    lit: c4 d4 e4 c5 d5 e5
    circles: c4 e5
    show: c4e5 e5c4

  - id: every-way
    say: Tap **every square** that this knight can reach with one L.
    paper: adapted
    white: Ng4
    goal: mark
    moves-of: g4
    hint: Count two squares straight and one sideways, in every direction.

  - id: over-the-wall
    part: Up and over
    say: Only the knight can **jump** over pieces. Jump the wall to the stars!
    paper: adapted
    white: Nc4
    black: a5 b5 c5 d5 e5 f5 g5 h5
    goal: stars
    stars: d6 e4 f6

  - id: surrounded
    say: Your knight is surrounded! Is this jump **allowed**?
    white: Nd4 c3 d3 e3 c4 e4
    black: c5 d5 e5
    goal: legal
    move: d4e6
    praise: The knight jumps over pieces of either colour.

  - id: taken-square
    say: This jump is an L too. Is it **allowed**?
    white: Ng1 Be2 Rh1 f2 g2 h2
    goal: legal
    move: g1e2
    hint: Look at the square where the knight would land.

  - id: home
    say: The knights start **next to the rooks**.
    white: Ra1 Nb1 Ng1 Rh1
    black: Ra8 Nb8 Ng8 Rh8
    circles: b1 g1 b8 g8

  - id: four-knights
    say: Put the four knights on their **starting squares**.
    paper: adapted
    white: Ra1 Rh1 Qd1
    black: Ra8 Rh8 Qd8
    goal: place
    pieces: Nb1 Ng1 Nb8 Ng8

  - id: out-of-the-stable
    say: Now you play Black. Jump out with **both knights** and collect the stars.
    paper: adapted
    black: Ra8 Nb8 Ng8 Rh8 a7 b7 c7 d7 e7 f7 g7 h7
    turn: black
    piece: knight
    dots: no
    goal: stars
    stars: c6 f6 e4

  - id: where-it-lands
    part: Jump and capture
    say: The knight **captures** only where it lands. The other pieces stay.
    white: Nc3
    black: Rc4 Bd4 Qd5
    circles: d5
    show: c3d5

  - id: capture-trail
    say: "**Capture** the three black pieces, one with each jump."
    paper: adapted
    white: Nf2
    black: Rf3 Be4 Bg5
    goal: capture-all
    mistakes:
      f2f3: That rook is too close for an L, so start with another piece.

  - id: jumped-over
    say: "**How many** pieces does the knight capture with this jump?"
    white: Nf3
    black: Re3 Bd3
    goal: captures
    move: f3d4
    hint: What stands on the square where the knight lands?
    praise: The knight lands on an empty square, so the rook and bishop stay.

  - id: defender-first
    say: Capture both pieces with your black knight. Never stop on an **attacked** square.
    paper: adapted
    white: Rb4 Bf4
    black: Ne6
    turn: black
    dots: no
    goal: capture-all
    safe: yes
    hint: The rook defends the bishop, so go for the rook first.

  - id: who-takes-the-queen
    say: "**Only one** of your pieces can capture the black queen. Capture her!"
    white: Rd1 Bg2 Qh5 Ne4 Nb4
    black: Qd5 Bd3 g5
    dots: no
    goal: line
    moves: b4d5
    hint: Which piece can reach the queen even with others in the way?
    praise: Your rook, bishop and queen were blocked, but nothing blocks a jump.

  - id: changing-colour
    part: The long ride
    say: "Dark, light, dark, light: each jump lands on the **other colour**."
    white: Na4
    circles: b2 d3 e5 g6
    show: a4b2 b2d3 d3e5 e5g6

  - id: two-moves-later
    say: The knight is on a light square. Where is it after **two jumps**?
    white: Nf5
    goal: choice
    options:
      - On a dark square
      - On a light square
      - It depends on the moves
    answer: 2
    praise: The first jump lands on a dark square, and the second on a light one.
    mistakes:
      1: That is after one jump, and the second changes the colour again.
      3: Whichever way the L points, it ends on the other colour.

  - id: next-door
    say: So close! Take your black knight to the star in **three jumps**.
    paper: adapted
    black: Nd5
    turn: black
    goal: stars
    stars: d4
    hint: Jump away first, then look for a square one L from the star.

  - id: long-ride
    say: The knight can reach **every square**. Collect both stars, the nearer one first.
    paper: adapted
    white: Na1
    dots: no
    goal: stars
    stars: e3 h8
    hint: "Plan backwards: which squares are one L from the star in the corner?"
