title: The knight
language: en
picture: N
special-moves: no
recap:
  - "The knight moves in an L: two squares straight, then one to the side."
  - It is the only piece that jumps, and it captures only where it lands.
  - It changes square colour with every move, and can reach every square.
  - The knights start next to the rooks, on the b and g files.
steps:
  - id: the-l
    say: "The **knight** looks like a horse. It moves in an L: two squares straight, then one to the side."
    white: Nd3
    lit: d4 d5 e5
    arrows: d3d5 d5e5
    show: d3e5

  - id: first-leaps
    say: Collect the stars, one L at a time. Tap the knight, and the dots show where it can land.
    white: Nc2
    goal: stars
    stars: d4 f5 g7

  - id: corner-to-corner
    say: You can also picture a block of 3 by 2 squares, upright or on its side. The knight goes from one corner to the **opposite corner**.
    white: Nc4
    lit: c4 d4 e4 c5 d5 e5
    show: c4e5 e5c4

  - id: every-way
    say: The L can point **any way**, backwards too. Tap every square to which this knight can move.
    white: Ne4
    goal: mark
    moves-of: e4
    hint: Count two squares up, down, left or right. Each time, turn to both sides.

  - id: without-dots
    say: Now there are no dots. Count "one, two, turn" and collect the stars.
    white: Ne6
    dots: no
    goal: stars
    stars: g5 f3 d2 b3

  - id: home-and-jump
    say: The knights start next to the rooks, on the b and g files. They are the only pieces that can **jump** over others.
    fen: start
    circles: b1 g1 b8 g8
    show: g1f3 b8c6

  - id: out-of-the-stable
    say: Now you play Black. Jump over your pawns and collect the stars, using both knights.
    black: Ra8 Nb8 Bc8 Qd8 Ke8 Bf8 Ng8 Rh8 a7 b7 c7 d7 e7 f7 g7 h7
    turn: black
    piece: knight
    goal: stars
    stars: c6 f6 e4

  - id: four-knights
    say: Put the four knights on their **starting squares**.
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
    say: The knight **captures** only on the square where it lands. The pieces that it jumps over stay where they are.
    white: Nc3
    black: Rc4 Bd4 Qd5
    circles: d5
    show: c3d5

  - id: capture-trail
    say: Capture all the black pieces. Even the one right next to you needs an L.
    white: Nf2
    black: Rf3 Be4 Bg5
    goal: capture-all
    mistakes:
      f2f3: That rook is too close. Start with another piece.

  - id: taken-square
    say: The knight wants to jump from g1 to e2. Is that **allowed**?
    white: Ng1 Be2 Rh1 f2 g2 h2
    goal: legal
    move: g1e2

  - id: over-the-wall
    say: You play Black. Find a way past the white wall and collect the stars, with no dots to help.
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
    black: Nd5
    turn: black
    goal: stars
    stars: d4
    hint: Jump away first. Look for the squares that are one L from the star.

  - id: long-ride
    say: No square is out of reach. Ride to the far corner, and collect the other star on the way.
    white: Na1
    dots: no
    goal: stars
    stars: e3 h8
    hint: Plan backwards. Only f7 and g6 are one L from the corner.

  - id: defender-first
    say: You play Black. Capture both white pieces, and never stop on an **attacked** square.
    white: Rb4 Bf4
    black: Ne6
    turn: black
    dots: no
    goal: capture-all
    safe: yes

  - id: who-takes-the-queen
    say: Just one of your pieces can capture the black queen right now. Find it, and capture her.
    white: Rd1 Bg2 Qh5 Ne4 Nb4
    black: Qd5 Bd3 Rf5
    dots: no
    goal: line
    moves: b4d5
    hint: Follow each piece's way to the queen. Is anything standing in it?
    praise: The rook, the bishop and your queen were blocked. Nothing blocks a jump.
