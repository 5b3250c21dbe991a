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
    part: Out of danger
    say: The rook attacks your knight! The simplest way to protect it is to **move it away**.
    white: Nd4 a2 g2
    black: Ra8 b7 g7
    after: a8d8
    arrows: d8d4
    show: d4f3

  - id: save-the-bishop
    say: The rook attacks your bishop. Move the bishop to a **safe square**.
    paper: adapted
    white: Bc4 a3 g2
    black: Rh8 a6 b7 e6 f7
    after: h8c8
    piece: bishop
    goal: protect
    hint: Leave the rook's file, and keep away from the squares that the pawns attack.

  - id: no-duty
    say: The bishop attacks your knight. **May** you leave it there and move this pawn?
    white: Nc4 Rf1 a2 h2
    black: Be6 Rb8 a7 g7
    goal: legal
    move: h2h3
    praise: No rule makes you save the knight, but Black could take it for nothing.
    mistakes:
      "no": Saving the knight is wise, but no rule makes you do it.

  - id: one-safe-square
    say: Your knight is attacked. Move it to its **only safe square**.
    paper: adapted
    white: Nh4 a2 g2
    black: Bf8 a7 e4 h7
    after: f8e7
    piece: knight
    dots: no
    goal: protect
    hint: Which of the knight's three squares do the black pawns attack?

  - id: defend
    part: Call a defender
    say: You can also **defend** a piece. If Black captures your bishop, the pawn captures back.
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

  - id: who-is-in-danger
    say: Two of your pieces are attacked. Tap the one that has **no defender**.
    paper: no
    white: Nc3 Re1 Nf3 b2 h4 a5
    black: Ne4 Ra8 Re8 f5 g7
    goal: mark
    squares: a5
    hint: Look at what each black piece attacks, and remember your pawns.
    praise: The rook on a8 could take that pawn for nothing.
    mistakes:
      c3: That knight is attacked, but the pawn on b2 defends it.

  - id: defend-from-afar
    say: You play Black. The bishop attacks a pawn that cannot move, so **defend** it.
    white: Bb1 b4 g2 h3
    black: Rh8 b5 g7 h6
    turn: black
    after: b1d3
    dots: no
    goal: protect
    hint: A rook can defend from far away, along an open file or rank.

  - id: block
    part: Block the way
    say: You can **block** an attack too. Your bishop steps in between, where a pawn defends it.
    white: Nd2 Bg1 c3 h2
    black: Rd8 b7 g7
    arrows: d8d4
    circles: d2
    show: g1d4

  - id: shut-in-rook
    say: The bishop attacks your shut-in rook. **Block** the attack without losing anything.
    white: Ra1 Nb1 a2 c2 h2
    black: Bf8 Rh8 a7 g6 h7
    after: f8g7
    goal: protect
    hint: Which of your pieces would be defended on the bishop's diagonal?
    mistakes:
      b1c3: The piece that blocks needs a defender too.

  - id: a-step-back
    say: The bishop attacks your rook. May your pawn block with **this move**?
    white: Rb2 Ne2 d5 g2
    black: Bg7 Rf8 b6 g6
    goal: legal
    move: d5d4

  - id: close-the-diagonal
    say: You play Black. The bishop attacks your pawn on b7, so **block** the attack.
    white: Bf1 b6 g3 h2
    black: Ng6 b7 d6 e6 h7
    turn: black
    after: f1g2
    dots: no
    goal: protect
    hint: Which of your pieces can step onto the diagonal from g2 to b7?

  - id: take-the-attacker
    part: Capture the attacker
    say: The bishop attacks your knight, so your rook **captures the attacker**.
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
    hint: Which of your pieces can capture the rook?

  - id: four-ways
    say: "**Four ways** save this knight: move away, defend, block or capture the attacker."
    white: Nc2 Bf1 Bg3 Ra1 b3
    black: Rc7 a5 e6
    arrows: c2a3 a1c1 f1c4 g3c7
    circles: c2

  - id: find-the-danger
    say: You play Black, and one of your pieces is in danger. Find it and **protect** it.
    white: Rd1 Nd4 a2 g2
    black: Ra8 Bd7 Nf7 a7 g7
    turn: black
    after: d4f3
    dots: no
    goal: protect
    hint: Whose way did the white knight open when it moved?
    praise: The danger came from the white rook, not from the knight that moved.
