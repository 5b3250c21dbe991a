title: Protecting your pieces
language: en
picture: N shield
diagram: four-ways
special-moves: no
recap:
  - After each enemy move, ask which of your pieces are attacked.
  - "There are four ways to protect a piece: move it away, defend it, block the attack or capture the attacker."
  - Make sure that the piece you move is safe on its new square.
  - "Only the king must be kept safe: you may leave another piece under attack, and risk losing it."
steps:
  - id: move-away
    say: The black rook attacks your knight, which has no defender. The simplest way to protect a piece is to **move it away**.
    white: Nd4 a2 g2
    black: Ra8 b7 g7
    after: a8d8
    arrows: d8d4
    show: d4f3

  - id: save-the-bishop
    say: Now the rook attacks your bishop. Move the bishop to a **safe square**.
    paper: adapted
    white: Bc4 a3 g2
    black: Rh8 a6 b7 e6 f7
    after: h8c8
    piece: bishop
    goal: protect
    hint: Leave the rook's file, and keep away from the squares that the pawns attack.

  - id: one-safe-square
    say: You play Black, and your knight is attacked. With no dots to help, move it to its **only safe square**.
    paper: adapted
    white: Bf1 a2 e5 h2
    black: Nh5 a7 g7
    turn: black
    after: f1e2
    piece: knight
    dots: no
    goal: protect
    hint: The knight has three moves. Which squares do the white pawns attack?

  - id: who-is-in-danger
    say: Two of your pieces are attacked. Tap the one that is **in danger**, because nothing defends it.
    paper: no
    white: Nc3 Re1 Nf3 b2 h4 a5
    black: Ne4 Ra8 Re8 f5 g7
    goal: mark
    squares: a5
    hint: Pawns count too. For each attacked piece, look for a defender.
    praise: The rook on a8 could take that pawn for nothing.
    mistakes:
      c3: It is attacked, but the pawn on b2 defends it.

  - id: defend
    say: The second way is to **defend** the piece. Now if Black takes your bishop, the pawn captures back, and it is only a trade.
    white: Bc4 b2 g2
    black: Be6 f7 a7
    lit: c4
    show: b2b3 e6c4 b3c4

  - id: defend-the-pawn
    say: The black knight attacks your pawn on d4, which cannot move. **Defend** it.
    white: Ng1 d4 a2 g2
    black: Nb8 d5 a7 g7
    after: b8c6
    goal: protect
    hint: Move your knight to a square from which it could capture on d4.

  - id: defend-from-afar
    say: You play Black, and the bishop attacks a pawn that cannot move. **Defend** that pawn.
    white: Bb1 b4 g2 h3
    black: Rh8 b5 g7 h6
    turn: black
    after: b1d3
    dots: no
    goal: protect
    hint: A rook can defend from far away, along an open file or rank.

  - id: block
    say: The third way is to **block** the attack. The bishop steps between the rook and your knight, on a square that a pawn defends.
    white: Nd2 Bg1 c3 h2
    black: Rd8 b7 g7
    arrows: d8d4
    circles: d2
    show: g1d4

  - id: shut-in-rook
    say: The bishop attacks your rook, which is shut in. **Block** the attack without losing anything.
    white: Ra1 Nb1 a2 c2 h2
    black: Bf8 Rh8 a7 g6 h7
    after: f8g7
    goal: protect
    hint: Two of your pieces can reach the bishop's diagonal. Which would be defended there?
    mistakes:
      b1c3: The piece that blocks needs a defender too.

  - id: a-step-back
    say: The bishop attacks your rook. May your pawn go to d4 to block the attack?
    white: Rb2 Ne2 d5 g2
    black: Bg7 Rf8 b6 g6
    goal: legal
    move: d5d4

  - id: close-the-diagonal
    say: You play Black, and the bishop attacks your pawn on b7 from far away. **Block** the attack.
    white: Bf1 b6 g3 h2
    black: Ng6 b7 d6 e6 h7
    turn: black
    after: f1g2
    dots: no
    goal: protect
    hint: Follow the diagonal from g2 to b7. Which of your pieces can step onto it?

  - id: take-the-attacker
    say: The fourth way is to **capture the attacker**. The bishop attacks your knight, so your rook captures the bishop.
    white: Nc3 Rh4 a2 g2
    black: Bb4 a7 f7
    circles: c3
    show: h4b4

  - id: save-both
    say: The rook attacks both your knights. Find the one move that **saves both**.
    white: Nb4 Ng4 Bg1 a2 h2
    black: Rd8 Nf8 b7 g7
    after: d8d4
    dots: no
    goal: protect
    hint: If one knight moves away, the rook takes the other. What attacks the rook?

  - id: no-duty
    say: The bishop attacks your knight. May you leave it there and move your pawn to h3?
    white: Nc4 Rf1 a2 h2
    black: Be6 Rb8 a7 g7
    goal: legal
    move: h2h3
    praise: No rule makes you save the knight. But Black could then take it for nothing.

  - id: four-ways
    say: "Here all **four ways** save your knight: move it away, defend it, block the attack or capture the attacker."
    white: Nc2 Bf1 Bg3 Ra1 b3
    black: Rc7 a5 e6
    circles: c2
    arrows: c2a3 a1c1 f1c4 g3c7

  - id: find-the-danger
    say: You play Black, and White's move has put one of your pieces in danger. Find it, and **protect** it in any way you like.
    white: Rd1 Nd4 a2 g2
    black: Ra8 Bd7 Nh6 a7 g7
    turn: black
    after: d4f3
    dots: no
    goal: protect
    hint: The white knight attacks nothing. But whose way has it opened?
    praise: The danger came from the white rook, not from the knight that moved.
