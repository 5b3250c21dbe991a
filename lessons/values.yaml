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
    say: We weigh the pieces in **points**. A pawn is worth 1 and a knight 3, so one knight balances three pawns.
    white: Nd3
    black: c6 d6 e6
    circles: d3
    balance: [N, P P P]

  - id: bishop
    say: A bishop is worth **3 points** too. It moves very differently from a knight, but the two weigh the same.
    white: Bd3
    black: Nd6
    circles: d3
    balance: [B, N]

  - id: the-bigger-prize
    say: The pieces of an army are its **material**. Your pawn on d4 has two captures, so choose the one that wins more.
    white: d4 a2 g2
    black: Nc5 e5 h7
    goal: win-material
    mistakes:
      d4e5: A pawn is worth 1, and a knight 3.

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
      2: A rook outweighs one bishop. But two bishops make 3 + 3.
      3: It is close, but 3 + 3 is more than 5.

  - id: queen
    say: The queen is worth **9 points**. It takes two bishops and a knight to balance her.
    white: Qd2
    black: Bc7 Ne7 Bf7
    circles: d2
    balance: [Q, B B N]

  - id: three-prizes
    say: You play Black, with no dots. Your knight attacks three pieces, so take the **most valuable**.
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
      1: She is the strongest piece, but 5 + 5 is more than her 9.
      3: Nearly. The queen is worth 9, and the rooks 5 + 5.

  - id: add-a-pawn
    say: Give the queen a pawn, and the balance is **level**. A queen and a pawn make 10 points, just like two rooks.
    white: Qd3 f3
    black: Rc6 Re6
    circles: f3
    balance: [Q P, R R]

  - id: good-trade
    say: In a **good trade** you take more than you give. White gives a knight, worth 3, for a rook, worth 5.
    white: Nf4
    black: Re6 f7
    balance: [N, R]
    show: f4e6 f7e6

  - id: choose-the-trade
    say: Both pieces that your bishop attacks are defended. Make the **good trade**.
    white: Bf4 a2 g2
    black: Rb8 Nd7 Nh6 a7 g7
    goal: win-material
    hint: You will lose the bishop, worth 3. Which capture brings you more than that?
    praise: You gave 3 and took 5.
    mistakes:
      f4h6: A bishop and a knight are both worth 3.

  - id: bad-trade
    say: In a **bad trade** you give more than you take. The queen captures a rook, but White pays 9 points for 5.
    white: Qc2
    black: Rc6 b7
    balance: [Q, R]
    show: c2c6 b7c6

  - id: resist-the-rook
    say: You play Black, and your queen has two captures. Win material, and keep clear of a **bad trade**.
    white: Rd1 Bb3 a2 h4
    black: Qd8 a7 g7
    turn: black
    dots: no
    goal: win-material
    praise: A free pawn is better than a rook that costs you the queen.
    mistakes:
      d8d1: You would take 5 points and give 9.

  - id: cheapest-first
    say: Two of your pieces attack the rook, and a pawn defends it. Capture the rook with the **right piece**.
    white: Qd1 Nf4 b2 g2
    black: Rd5 Be7 e6 h6
    dots: no
    goal: win-material
    hint: The piece that captures will be taken. Which one costs you less?
    praise: When a piece is defended, capture it with your cheapest attacker.

  - id: defended-is-not-enough
    say: You play Black. Your rook is defended, but a **cheaper piece** attacks it, so find a move that loses nothing.
    white: Bc1 Rf1 b2 c3 g2
    black: Rc5 Nf6 a7 b6 g7
    turn: black
    after: c1e3
    goal: protect
    hint: Capturing back would bring you 3 points for your 5. Move the rook away.
    mistakes:
      f6d7: Another defender does not help. You would still give 5 for 3.

  - id: two-for-one
    say: Sometimes a rook is a fair price. Find the trade in which you give one rook and take **two pieces**.
    white: Rd1 Rd4 b2 g2
    black: Bd7 Nf6 Nb4 a5 g7
    dots: no
    goal: win-material
    hint: Your rooks stand on the same file. The second can capture back after the first.
    praise: A bishop and a knight make 6 points, and your rook cost 5.

  - id: averages
    say: The values are **averages**, not rules. A pawn gains value as it advances, because on the last rank it will become a stronger piece.
    white: b2 e4
    black: h7
    lit: e8
    show: e4e5 e5e6 e6e7

  - id: the-dearer-pawn
    say: You play Black, and your rook attacks two pawns. Capture the one that is **worth more**.
    white: Nh4 c6 a2
    black: Rc2 f7 h7
    turn: black
    goal: line
    moves: c2c6
    hint: Which white pawn is closer to the end of its way?
    praise: That pawn was only two steps from the last rank.
    mistakes:
      c2a2: That pawn had not left home. The other is far more dangerous.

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
      1: Count points, not pieces. Add 5, 3 and 1.
      2: She outweighs the rook and the bishop, but the pawn counts too.

  - id: only-a-guide
    say: White has more points than Black here. Does that mean that White has **won** the game?
    white: Rb2 g3
    black: Ne6 g6
    goal: choice
    options:
      - Yes, the points decide
      - No, they are only a guide
    answer: 2
    praise: Points help you choose your trades. The game is decided by the attack on the king.
    mistakes:
      1: More material helps, but no rule of chess counts points.
