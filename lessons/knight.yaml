title: The knight
language: en
picture: N
diagram: eight-ways
special-moves: no
recap:
  - "The knight moves in an L: two squares straight, then one to the side."
  - It alone jumps over pieces, of either colour. It captures only where it lands, and never lands on its own pieces.
  - It changes square colour with every move, and can reach every square.
  - The knights start next to the rooks, on files **b** and **g**.
steps:
  - id: the-l
    say: "The **knight** looks like a horse. It moves in an L: two squares straight, then one to the side."
    white: Nd3
    lit: d4 d5 e5
    arrows: d3d5 d5e5
    show: d3e5

  - id: first-leaps
    say: The dots show where the knight can land. Collect the stars, one L at a time.
    paper: adapted
    white: Nc2
    goal: stars
    stars: d4 f5 g7

  - id: corner-to-corner
    say: Here is another way to see it. In a block of 3 by 2 squares, the knight goes from one corner to the **farthest corner**.
    white: Nc4
    lit: c4 d4 e4 c5 d5 e5
    show: c4e5 e5c4
    circles: c4 e5

  - id: eight-ways
    say: The L can point **any way**, backwards too. This knight can go to any of the eight circles.
    white: Nd5
    circles: c7 e7 f6 f4 e3 c3 b4 b6
    show: d5e7 e7d5 d5b4 b4d5

  - id: every-way
    say: Near the edge, a knight has fewer moves. Tap **every square** to which this one can go in one move.
    paper: adapted
    white: Ng4
    goal: mark
    moves-of: g4
    hint: Count two squares straight, then one to the side. Try every direction.

  - id: without-dots
    say: Now there are no dots. Count "one, two, turn" and collect the stars.
    paper: adapted
    white: Ne6
    dots: no
    goal: stars
    stars: g5 f3 d2 b3

  - id: home-and-jump
    say: The knights start next to the rooks, on files **b** and **g**. They are the only pieces that can **jump** over others.
    fen: start
    circles: b1 g1 b8 g8
    show: g1f3 b8c6

  - id: out-of-the-stable
    say: Now you play Black. Jump over your pawns and collect the stars, using both knights.
    paper: adapted
    black: Ra8 Nb8 Bc8 Qd8 Ke8 Bf8 Ng8 Rh8 a7 b7 c7 d7 e7 f7 g7 h7
    turn: black
    piece: knight
    goal: stars
    stars: c6 f6 e4

  - id: four-knights
    say: Put the four knights on their **starting squares**.
    paper: adapted
    white: Ra1 Rh1 Qd1
    black: Ra8 Rh8 Qd8
    goal: place
    pieces: Nb1 Ng1 Nb8 Ng8

  - id: surrounded
    say: White and black pieces surround your knight. May it go to e6?
    white: Nd4 c3 d3 e3 c4 e4
    black: c5 d5 e5
    goal: legal
    move: d4e6
    praise: Their colour makes no difference, and they all stay on the board.

  - id: where-it-lands
    say: The knight **captures** only on the square where it lands. The other pieces stay where they are.
    white: Nc3
    black: Rc4 Bd4 Qd5
    circles: d5
    show: c3d5

  - id: capture-trail
    say: "**Capture** the three black pieces, one with each L. They will not move."
    paper: adapted
    white: Nf2
    black: Rf3 Be4 Bg5
    goal: capture-all
    mistakes:
      f2f3: That rook is too close. Start with another piece.

  - id: jumped-over
    say: The knight jumps to d4. **How many** pieces does it capture?
    white: Nf3
    black: Re3 Bd3
    goal: captures
    move: f3d4
    hint: What stands on the square where the knight lands?
    praise: The rook and the bishop stay on the board.

  - id: taken-square
    say: The knight wants to jump from g1 to e2. Is that **allowed**?
    white: Ng1 Be2 Rh1 f2 g2 h2
    goal: legal
    move: g1e2

  - id: over-the-wall
    say: You play Black. Find a way past the white wall and collect the stars, with no dots to help.
    paper: adapted
    white: a4 b4 c4 d4 e4 f4 g4 h4
    black: Nb6
    turn: black
    dots: no
    goal: stars
    stars: e3 g2

  - id: changing-colour
    say: "Dark, light, dark, light: the knight **changes square colour** with every move. Given enough moves, it can reach every square."
    white: Nb2
    circles: b2 d3 e5 g6
    show: b2d3 d3e5 e5g6

  - id: two-moves-later
    say: This knight stands on a light square. Where will it be after **two moves**?
    white: Nf5
    goal: choice
    options:
      - On a dark square
      - On a light square
      - It depends on the moves
    answer: 2
    praise: The first move lands on a dark square, and the second on a light one again.
    mistakes:
      1: That is after one move. The second move changes the colour again.
      3: Whichever way the L points, it ends on the other colour.

  - id: next-door
    say: The star is right next to your black knight, too close for one L. Get there in **three moves**.
    paper: adapted
    black: Nd5
    turn: black
    goal: stars
    stars: d4
    hint: Jump away first. Look for the squares that are one L from the star.

  - id: long-ride
    say: The knight can reach any square. Collect the nearer star, then go on to the far corner.
    paper: adapted
    white: Na1
    dots: no
    goal: stars
    stars: e3 h8
    hint: Plan backwards. Only f7 and g6 are one L from the corner.

  - id: defender-first
    say: You play Black. Capture both white pieces, and never stop on an **attacked** square.
    paper: adapted
    white: Rb4 Bf4
    black: Ne6
    turn: black
    dots: no
    goal: capture-all
    safe: yes
    hint: The rook defends the bishop, so go for the rook first.

  - id: who-takes-the-queen
    say: Just one of your pieces can capture the black queen right now. Find it, and capture her.
    white: Rd1 Bg2 Qh5 Ne4 Nb4
    black: Qd5 Bd3 g5
    dots: no
    goal: line
    moves: b4d5
    hint: Follow each piece's way to the queen. Is anything standing in it?
    praise: The rook, the bishop and your queen were blocked. Nothing blocks a jump.
