title: Getting out of check
language: en
picture: K shield
diagram: double
special-moves: no
recap:
  - To answer a check, flee, block or capture the attacker; a knight's check cannot be blocked.
  - The king cannot retreat along the line of a rook, bishop or queen that gives check.
  - In a discovered check, one piece moves away and uncovers the attack of another.
  - In a double check, two pieces give check at once, and only the king may move.
steps:
  - id: try-all-three
    part: Flee, block or capture
    say: Check! Often only one of the **three answers** works. Here nothing can block or capture, so the king flees.
    white: Ke1 Na4 f2 g2
    black: Kb8 Rh8 a7 b7
    after: h8e8
    show: e1d2

  - id: only-flee
    say: The bishop gives check. Find the answer that works, and **get out of check**.
    white: Kg1 Ra1 b2 g2 h2
    black: Kg8 Be7 Nc6 f7 g7
    after: e7c5
    goal: escape
    praise: Nothing could block or capture the bishop, so fleeing was the only way.

  - id: only-block
    say: This time your king has nowhere to go. Find the **only answer**.
    paper: adapted
    white: Ke1 Qd1 Bf1 d2 e2 f4 g2 h2
    black: Kg8 Qd8 Be7 d5 g7 h7
    after: e7h4
    goal: escape
    praise: Even a pawn can shield a king.

  - id: only-capture
    say: The queen gives check right next to your king! Find the **only answer**.
    white: Kg1 Rf1 Ne1 f2 g2 h2
    black: Kg8 Qg5 Bb7 f7 g7
    after: g5g2
    dots: no
    goal: escape
    praise: The bishop defended the queen, so your king could not take her himself.

  - id: knights-jump
    part: Tricky checks
    say: A knight jumps, so its check **cannot be blocked**. That leaves capturing it or fleeing.
    white: Ke1 Ra1 Bc1 b2 f2
    black: Kg8 Ne5 Rc8 f7 g7
    after: e5d3
    show: e1d2

  - id: between-knight-and-king
    say: The knight gives check. May your rook step in between, on f2?
    white: Kg1 Rf1 a2 g2 h2
    black: Kg8 Nd4 Re8 g7 h7
    after: d4e2
    goal: legal
    move: f1f2
    hint: With the rook on f2, would the knight still attack your king?
    praise: The knight would simply jump over the rook.

  - id: walled-in
    say: You play Black, and your king is walled in. Answer the **knight's check**.
    white: Kg1 Ng5 Re1 g2 h2
    black: Kh8 Rg8 Bb3 g7 h7
    turn: black
    after: g5f7
    dots: no
    goal: escape
    hint: Which of your pieces can capture the knight?

  - id: off-the-line
    say: Backing away does not end a check by queen, rook or bishop. To flee, **leave the line** of attack.
    white: Kd4 Rb1 a4
    black: Kg8 Qg7 h7
    arrows: g7a1
    crosses: c3 e5
    show: d4c4

  - id: ways-out
    say: The rook checks your black king. Tap **every square** to which he can flee.
    paper: adapted
    white: Kg2 Ra1 c4 g3
    black: Ke6 Rh8 f7 g6
    turn: black
    after: a1e1
    goal: mark
    moves-of: e6
    hint: Leave out the rook's whole file, and mind the pawn on c4.

  - id: leave-the-diagonal
    say: Now a bishop gives check. Find your black king's **only safe square**.
    paper: adapted
    white: Kg1 Bf1 Rd1 g2 h5
    black: Kf7 Rf8 Be7 f6 g7
    turn: black
    after: f1c4
    dots: no
    goal: escape
    praise: Your king has stepped off the bishop's diagonal.

  - id: discovered
    part: Discovered check
    say: The bishop moves away, and the rook behind it gives check. That is a **discovered check**.
    white: Kg1 Re1 Be4 g2 h2
    black: Ke8 Rh8 Nb6 f7 g7
    show: e4d3

  - id: uncover-it
    say: Give a **discovered check** yourself.
    paper: adapted
    white: Kg1 Bb3 Nc3 d5 g2 h3
    black: Kg8 Rf8 b7 g7 h7
    goal: check
    hint: What stands between your bishop and the black king?

  - id: the-real-attacker
    say: The black knight has moved, and you are in check. **Capture** the piece that gives it.
    paper: adapted
    white: Ke1 Ba4 Rh1 g2 h3
    black: Kg8 Re8 Ne5 f7 g7
    after: e5g4
    silent: yes
    dots: no
    goal: escape
    by: capture
    mistakes:
      h3g4: The knight only uncovered the check, and another piece gives it.

  - id: double
    part: Double check
    say: Two checks at once make a **double check**. The queen cannot capture both attackers, so the king must move.
    white: Kg1 Rd1 Bd2 f2 g2
    black: Kd8 Qh5 b7 c7
    show: d2g5

  - id: two-at-once
    say: You play Black. See which pieces attack your king, and find the **only answer**.
    white: Kg1 Qc2 Re1 Ne4 g2 h2
    black: Ke8 Qd8 Bf8 Rh8 g7 h7
    turn: black
    after: e4f6
    silent: yes
    dots: no
    goal: escape
    hint: When two pieces give check, which of yours must move?
    praise: It was a double check, so taking the knight would not have been enough.

  - id: king-takes-one
    say: The rook and the bishop give double check. May your king capture the rook?
    white: Kg1 Ra1 Nb3 g2 h2
    black: Kg8 Bb6 Rf2 g7 h7
    after: f2f1
    goal: legal
    move: g1f1
    praise: Even in a double check, the king may capture an undefended piece.

  - id: which-answer
    say: Check! Flee, block or capture? Find the **one move** that saves your king.
    white: Kh1 Rg1 Ra3 Bb1 g2
    black: Kg8 Qd8 Rf8 f7 g7
    after: d8h4
    dots: no
    goal: escape
    praise: Help can come from the far side of the board.
