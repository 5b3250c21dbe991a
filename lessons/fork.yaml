title: The fork
language: en
picture: N fork
diagram: knight-fork
special-moves: no
recap:
  - In a fork, one piece attacks two or more enemy pieces at once; any piece can do it, even the king.
  - The other side has only one move, so it can usually save only one of them.
  - A fork with check is especially strong, as the check must be answered first.
  - A fork fails if your piece can be taken for nothing, or if one move saves both pieces.
steps:
  - id: pawn-fork
    part: Two at once
    say: The pawn attacks two pieces at once. That is a **fork**!
    white: Kg1 Nc3 Bc1 d4 e4 g2
    black: Kg8 Bd6 Nf6 f7 g7
    circles: d6 f6
    show: e4e5

  - id: with-a-pawn
    say: Your turn. Move a pawn so that it attacks **two pieces** at once.
    paper: adapted
    white: Kh2 Ra2 Be2 c4 d4 g2 h3
    black: Kg8 Rb6 Nd6 f7 g7 h6
    goal: fork
    hint: Look for two black pieces on the same rank, with one square between them.

  - id: one-is-lost
    say: Black can save only **one piece** from this fork. The rook escapes, and the pawn captures the knight.
    white: Kg1 Rf1 b2 c3 f2 g2 h3
    black: Kg8 Ra5 Nc5 f7 g7 h6
    show: b2b4 a5a8 b4c5

  - id: knight-fork
    say: "The **knight** is the master of forks. It attacks king and rook: he must flee, and the rook will fall."
    white: Kg1 Nd5 f2 g2
    black: Ke8 Ra8 b7 f7
    circles: a8
    show: d5c7

  - id: queen-first
    say: The knight forks your king and queen. May you move the queen to safety?
    white: Kg1 Qd4 f2 g2 h2
    black: Kg8 Nf4 Rc8 f7 g7
    after: f4e2
    goal: legal
    move: d4e3
    hint: After the queen's move, would your king still be in check?
    praise: The check comes first, which makes this fork so strong.

  - id: king-and-queen
    say: Fork the black **king and queen** with your knight.
    white: Kg1 Nf5 Rf1 f2 g2 h3
    black: Kg8 Qc6 f7 g7 h7
    dots: no
    goal: fork
    hint: Which check by your knight also attacks the queen?

  - id: any-piece
    part: Every piece can fork
    say: "**Every piece** can fork. The rook steps between two undefended pieces, and will win one."
    white: Kg1 Rd1 f2 h2
    black: Kh8 Bb7 Ne7 g7 h6
    circles: b7 e7
    show: d1d7

  - id: with-the-bishop
    say: Find the fork with your **bishop**.
    white: Kg1 Bf2 a4 g2 h3
    black: Kg7 Rb2 f7 g6 h7
    goal: fork
    hint: Which black piece stands on the same diagonal as its king?

  - id: with-the-queen
    say: The **queen** attacks in eight directions. From a safe square, give check and attack an undefended piece too.
    white: Kg1 Qd1 f2 g2 h3
    black: Kg8 Ra8 Be7 a7 g7 h6
    dots: no
    goal: fork
    hint: Find a square with one diagonal to the king and another to the rook.

  - id: with-a-black-pawn
    say: Now you play Black. Find the **fork** with a pawn.
    paper: adapted
    white: Kg1 Bc4 Ne4 f2 g2 h3
    black: Kg8 Be7 Nb8 c6 d7 f7 g7
    turn: black
    dots: no
    goal: fork
    hint: A pawn that is still at home may take a double step.
    praise: Your pawn on c6 defends the one that forks.

  - id: with-the-rook
    say: You play Black. Win a piece with a fork by your **rook**.
    white: Kf4 Nb4 g3 h4
    black: Kg7 Rd8 f7 g6
    turn: black
    dots: no
    goal: fork
    hint: The white king and knight stand on the same rank.

  - id: with-the-king
    say: Even a **king** can fork! Attack two pieces with your black king.
    white: Kh1 Nc4 Bd4 g2 h2
    black: Ke6 Bf8 f7 g6 h5
    turn: black
    dots: no
    goal: fork
    hint: Find a safe square that touches both the knight and the bishop.

  - id: does-it-work
    part: Will the fork work?
    say: On c7 your knight would attack the king and the rook. Would this fork **win the rook**?
    white: Kg1 Nb5 Rf1 a4 g2 h3
    black: Ke8 Ra8 Be5 a7 f7 g7
    arrows: b5c7
    goal: choice
    options:
      - Yes, the king must move
      - No, the king takes the knight
      - No, the bishop takes it
    answer: 3
    praise: The bishop guards that square, and a fork needs a safe one.
    mistakes:
      1: Black need not flee if a piece can capture your knight.
      2: The king is too far away, so look at the other black pieces.

  - id: the-safe-fork
    say: Your black knight has two forks. Choose the one on a **safe square**.
    white: Kg1 Rc1 Re1 f2 g2 h3
    black: Kg7 Ne5 Rd8 d6 f7 g6 h7
    turn: black
    dots: no
    goal: fork
    praise: You will win a rook, which is worth more than your knight.
    mistakes:
      e5f3: A pawn captures your knight there, so try the other fork.

  - id: slip-out
    say: The queen forks your black king and bishop. Find the one move that **saves both**.
    white: Kg1 Qc2 Rf1 f2 g2
    black: Ke8 Ra8 Rh8 Bg4 a7 f7 g7
    turn: black
    after: c2a4
    dots: no
    goal: line
    moves: g4d7
    hint: Can the attacked piece be the one that answers the check?
    praise: The bishop blocks the check, and your king defends it.

  - id: find-the-fork
    say: This time you choose the piece. Find the **fork** that wins material.
    paper: adapted
    white: Kg1 Re1 Nc3 Be3 b2 f2 g2 h3
    black: Kg8 Rc7 Rf6 Bf8 g7 h6
    dots: no
    goal: fork
    hint: Look for one square from which a piece would attack both rooks.
