title: What the pieces are worth
language: en
picture: scales
diagram: queen
special-moves: no
recap:
  - A pawn is worth 1 point, a knight 3, a bishop 3, a rook 5 and a queen 9; the king has no price.
  - A queen equals two bishops and a knight, queen and pawn equal two rooks, and two bishops outweigh a rook.
  - A trade is good when you take more points than you give, and bad when you give more.
  - "The values are averages, not rules: a pawn gains value as it advances."
steps:
  - id: pawn-and-knight
    part: On the balance
    say: We weigh the pieces in **points**. A pawn is worth 1, and a knight 3.
    white: Nd3
    black: c6 d6 e6
    circles: d3
    balance: [N, P P P]

  - id: the-bigger-prize
    say: Your pawn on d4 has two captures. Take the piece that is **worth more**.
    white: d4 a2 g2
    black: Nc5 e5 h7
    goal: win-material
    mistakes:
      d4e5: A pawn is worth 1, and a knight 3.

  - id: bishop
    say: A bishop is worth **3 points**, the same as a knight.
    white: Bd3
    black: Nd6
    circles: d3
    balance: [B, N]

  - id: rook
    say: A rook is worth **5 points**, as much as a bishop and two pawns.
    white: Rd3
    black: Bc6 e6 f6
    circles: d3
    balance: [R, B P P]

  - id: bishops-or-rook
    say: Two white bishops against a black rook. Which side of the balance is **heavier**?
    paper: no
    white: Bc3 Bd3
    black: Re6
    balance: [B B, R]
    goal: choice
    options:
      - The two bishops
      - The rook
      - They weigh the same
    answer: 1
    praise: Two bishops make 6 points, and outweigh the rook's 5.
    mistakes:
      2: The rook is worth 5, but two bishops make 3 + 3.
      3: It is close, but 3 + 3 is more than 5.

  - id: queen
    part: The mighty queen
    say: The queen is worth **9 points**, as much as two bishops and a knight.
    white: Qd2
    black: Bc7 Ne7 Bf7
    circles: d2
    balance: [Q, B B N]

  - id: three-prizes
    say: Your black knight attacks three pieces. Capture the **most valuable**.
    paper: adapted
    white: Qc3 Rg5 Bf2
    black: Ne4 b7 h7
    turn: black
    dots: no
    goal: win-material

  - id: queen-or-rooks
    say: The white queen against two black rooks. Which side of the balance is **heavier**?
    paper: no
    white: Qd3
    black: Rc6 Re6
    balance: [Q, R R]
    goal: choice
    options:
      - The queen
      - The two rooks
      - They weigh the same
    answer: 2
    praise: Two rooks make 10 points, one more than the queen.
    mistakes:
      1: The queen is the strongest piece, but 5 + 5 is more than 9.
      3: The queen is worth 9, and the rooks 5 + 5.

  - id: add-a-pawn
    say: "Add a pawn to the queen, and the balance is **level**: 10 points each."
    white: Qd3 f3
    black: Rc6 Re6
    circles: f3
    balance: [Q P, R R]

  - id: add-them-up
    say: A white rook, bishop and pawn against the black queen. Which side of the balance is **heavier**?
    paper: no
    white: Rc3 Be3 f3
    black: Qd6
    balance: [R B P, Q]
    goal: choice
    options:
      - The three white pieces
      - The queen
      - They weigh the same
    answer: 3
    praise: 5 + 3 + 1 makes 9, just like the queen.
    mistakes:
      1: Count points, not pieces, so add 5, 3 and 1.
      2: The queen outweighs the rook and the bishop, but the pawn counts too.

  - id: good-trade
    part: Good trade, bad trade
    say: "In a **good trade** you take more than you give: here, a rook for a knight."
    white: Nf4
    black: Re6 f7
    balance: [N, R]
    show: f4e6 f7e6

  - id: choose-the-trade
    say: Both pieces that your bishop attacks are defended. Make the **good trade**.
    white: Bf4 a2 g2
    black: Rb8 Nd7 Nh6 a7 g7
    goal: win-material
    hint: Which capture brings you more than the 3 points of your bishop?
    praise: You gave 3 and took 5.
    mistakes:
      f4h6: A bishop and a knight are both worth 3, so that trade wins nothing.

  - id: bad-trade
    say: "In a **bad trade** you give more than you take: here, 9 points for 5."
    white: Qc2
    black: Rc6 b7
    balance: [Q, R]
    show: c2c6 b7c6

  - id: resist-the-rook
    say: Your black queen has two captures. Choose the one that is not a **bad trade**.
    white: Rd1 Bb3 a2 h4
    black: Qd8 a7 g7
    turn: black
    dots: no
    goal: win-material
    praise: A free pawn is better than a rook that costs you the queen.
    mistakes:
      d8d1: The rook is defended, so you would take 5 points and give 9.

  - id: material
    part: Winning material
    say: Your pieces are your **material**. Trade a pawn for a knight, and you win material.
    white: e4
    black: Nd5 c6
    balance: [P, N]
    show: e4d5 c6d5

  - id: cheapest-first
    say: A pawn defends the black rook. Capture the rook with the **right piece**.
    white: Qd1 Nf4 b2 g2
    black: Rd5 Be7 e6 h6
    dots: no
    goal: win-material
    hint: You will lose the piece that captures, so which one costs less?
    praise: When a piece is defended, capture it with your cheapest attacker.

  - id: defended-is-not-enough
    say: Your black rook is defended, but a **cheaper piece** attacks it. Keep your material safe!
    white: Bc1 Rf1 b2 c3 g2
    black: Rc5 Nf6 a7 b6 g7
    turn: black
    after: c1e3
    goal: protect
    hint: Move the rook away, or you will give 5 points for 3.
    mistakes:
      f6d7: Even with another defender, you would give 5 points for 3.

  - id: two-for-one
    say: Find the trade in which you give one rook and take **two pieces**.
    white: Rd1 Rd4 b2 g2
    black: Bd7 Nf6 Nb4 a5 g7
    dots: no
    goal: win-material
    hint: Your rooks share a file, so the one behind can capture back.
    praise: A bishop and a knight make 6 points, and your rook cost 5.

  - id: averages
    part: More than points
    say: The values are **averages**, not rules. A pawn gains value as it advances.
    white: b2 e4
    black: h7
    show: e4e5 e5e6 e6e7

  - id: almost-there
    say: One more step! On the **last rank**, a pawn becomes a stronger piece.
    white: b2 e7
    black: h7
    lit: e8
    arrows: e7e8

  - id: the-dearer-pawn
    say: Your black rook attacks two pawns. Capture the one that is **worth more**.
    white: Nh4 c6 a2
    black: Rc2 f7 h7
    turn: black
    goal: line
    moves: c2c6
    hint: Which white pawn is closer to the end of its way?
    praise: That pawn was only two steps from the last rank.
    mistakes:
      c2a2: That pawn has not left home, and the other is far more dangerous.

  - id: only-a-guide
    say: White has more points here. Does that mean that White has **won** the game?
    white: Kg1 Rb2 g3
    black: Kg7 Ne6 g6
    goal: choice
    options:
      - Yes, the points decide
      - No, they are only a guide
    answer: 2
    praise: Points guide your trades, but the attack on the king decides the game.
    mistakes:
      1: More material helps, but no rule of chess counts points.
