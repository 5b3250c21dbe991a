title: Check
language: en
picture: k plus
diagram: three-answers
special-moves: no
recap:
  - A king under attack is in check; any piece can give check but the king, who can only uncover one.
  - "A check must be answered at once: flee, block or capture the attacker."
  - A check from a rook, bishop or queen also reaches the square behind the king.
  - No move may put or leave your own king in check.
steps:
  - id: what-it-is
    part: Attack the king
    say: The rook attacks the black king. An attack on the king is called **check**.
    white: Kg1 Ra1 g2 h2
    black: Kg7 g6 h6
    show: a1a7

  - id: with-the-rook
    say: Your turn! Attack the black king with your rook, to give **check**.
    paper: adapted
    white: Kg2 Rb1 f2 g3
    black: Ke6 f7 g6
    goal: check

  - id: with-the-bishop
    say: Now give **check** with your bishop, with no dots to help.
    paper: adapted
    white: Kg1 Bf1 f2 g2 h3
    black: Kg8 Nd7 a7 g7 h6
    dots: no
    goal: check
    hint: Start at the black king and follow his open diagonals.

  - id: is-it-check
    say: Look at the black pieces one by one. Is your white king in **check**?
    white: Kg1 Nd4 c3 g2 h2
    black: Kg8 Bb6 Re8 g7 h7
    goal: verdict
    options: nothing check
    praise: Your knight stands in the bishop's way, so there is no check.

  - id: with-the-queen
    say: Give check with your queen, on a square where she **cannot be captured**.
    white: Kg1 Qd1 g2 h2
    black: Kg8 Rf8 Nf6 g7 h7
    dots: no
    goal: check
    safe: yes

  - id: with-the-knight
    part: Who can give check?
    say: Every piece but the king can give **check**. As Black, give one with your knight.
    paper: adapted
    white: Kf2 Ra1 g2 h3
    black: Kg8 Nc5 f7 g7
    turn: black
    goal: check
    hint: Look for a square that is one L away from the white king.

  - id: with-a-pawn
    say: Even a pawn can attack a king. Give **check** with one of your black pawns.
    white: Ke4 g3 h4
    black: Kg7 d7 e6 h5
    turn: black
    dots: no
    goal: check
    mistakes:
      e6e5: A pawn attacks diagonally, never straight ahead.

  - id: uncovering
    say: Kings never touch, so a king cannot give check. But he can step aside and **uncover** one.
    white: Ke3 Re1 b3
    black: Ke7 b6 g6
    show: e3d4

  - id: step-aside
    say: Move your king so that another white piece gives **check**.
    white: Kc3 Bb2 a3
    black: Kg7 Ne8 g6 h7
    piece: king
    goal: check
    mistakes:
      c3d4: There your king still stands in the bishop's way.

  - id: three-answers
    part: Three ways out
    say: "Answer a check **at once**: flee with the king, block the line, or capture the attacker."
    white: Ke1 Bb5 Nc3 b2 f2
    black: Kg8 Ra8 f7 g7
    show: a8e8
    lit: d2 e4
    arrows: e1d2 c3e4 b5e8

  - id: block
    say: "You play Black. **Block** the check: put a piece between the bishop and your king."
    white: Kg1 Bf1 e4 f2 g2
    black: Ke8 Nb8 b7 c7 e5 f7
    turn: black
    after: f1b5
    goal: escape
    by: block

  - id: no-time-for-the-queen
    say: Black's bishop has just moved. May your rook capture the queen now?
    white: Kg1 Rd1 g2 h2
    black: Kg8 Qd7 Bf8 g7 h7
    after: f8c5
    goal: legal
    move: d1d7
    hint: What does the bishop attack from its new square?

  - id: rook-to-the-rescue
    say: The queen gives check. May you answer by moving your rook to f3?
    white: Kh1 Rf1 e2 g3 h2
    black: Kg8 Qd8 g7 h7
    after: d8d5
    goal: legal
    move: f1f3
    hint: With the rook on f3, would the queen still attack your king?
    praise: Your rook blocks the check, so your king does not have to flee.

  - id: capture
    say: The knight gives check to your black king. **Capture** the attacker.
    white: Kg1 Ne4 Rd1 g2 h2
    black: Kg8 Be7 Ra8 f7 g6 h7
    turn: black
    after: e4f6
    dots: no
    goal: escape
    by: capture

  - id: behind-the-king
    part: Behind the king
    say: The rook's attack also reaches **behind the king**. To flee, he must step off its line.
    white: Ke4 g2
    black: Kg7 Re8 h6
    arrows: e8e1
    crosses: e3
    show: e4d4

  - id: backing-away
    say: The rook gives check. May your king flee to b3?
    white: Kc3 a2
    black: Kf7 Rh8 g6
    after: h8h3
    goal: legal
    move: c3b3
    hint: With your king on b3, how far would the rook reach?
    praise: To flee, your king must leave the rook's rank.

  - id: flee
    say: The bishop gives check. **Flee** with your king to the only safe square.
    white: Kg2 Rf1 Ng1 f2 g3 h2
    black: Kg8 Be6 Rc8 f7 g7
    after: e6d5
    dots: no
    goal: escape
    by: flee

  - id: the-pin
    part: Keep your king covered
    say: "No move may leave your king in check. This knight must stay to shield him: it is **pinned**."
    white: Ke1 Ne4 d3 f2
    black: Kg8 Re8 f7 g7
    arrows: e8e1
    circles: e4

  - id: the-free-knight
    say: You play Black. Capture the rook with the knight that is **not pinned**.
    white: Kg1 Bb5 Rd4 f2 g2
    black: Ke8 Nc6 Nf5 b7 f7
    turn: black
    dots: no
    goal: line
    moves: f5d4
    hint: Which knight shields your king from the bishop?
    praise: The other knight stays on c6 to shield your king.

  - id: pinned-but-able
    say: The black queen pins your bishop. May the bishop capture her?
    white: Kb1 Bd3 a2 b2
    black: Kg8 Qg6 f7 g7
    goal: legal
    move: d3g6

  - id: the-only-answer
    say: Check! Can you flee, block or capture? Only **one move** saves your king.
    white: Kh1 Ng2 Bc5 a3 h2
    black: Kg8 Re8 Bc6 f7 g7
    after: e8e1
    dots: no
    goal: escape
    praise: Your king had no safe square, and your knight was pinned.
