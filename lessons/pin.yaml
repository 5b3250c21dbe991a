title: The pin
language: en
picture: n pin
diagram: pinned
special-moves: no
recap:
  - "No move may expose your king: a piece that alone shields him from a rook, bishop or queen is pinned."
  - A pinned piece may only move along the line of the pin or capture the piece that pins it, if its own way of moving allows.
  - A pinned knight can never move.
  - "A pinned piece still attacks: it can give check, and the enemy king may not step onto a square that it guards."
steps:
  - id: pinned
    part: The king's shield
    say: "No move may expose your king. Your rook is **pinned**: it alone shields him from the bishop."
    white: Kg1 Re3 a2 g2 h2
    black: Kg8 Bb6 a7 g7 h6
    arrows: b6g1
    circles: e3

  - id: the-other-pawn
    say: Two of your pawns attack the knight. Capture it with the one that is **not pinned**.
    white: Kg1 Ra1 f2 g2 h2
    black: Kg8 Bb6 Ng3 a7 f7 g7 h6
    goal: win-material
    hint: Follow the black bishop's diagonal all the way to your king.

  - id: find-the-pins
    say: Three black pieces point at your king. Tap every white piece that is **pinned**.
    paper: no
    white: Ke1 Qd1 Nc3 Be3 f2 g3
    black: Kg8 Qh4 Re8 Bb4 f7 g7
    goal: mark
    squares: c3 e3
    hint: Look for a piece that stands alone between your king and an attacker.
    praise: The knight and the bishop are pinned, as each shields your king alone.
    mistakes:
      f2: If this pawn moved, the one on g3 would still shield your king.
      g3: If this pawn moved, the one on f2 would still shield your king.

  - id: frozen-knight
    say: A pinned **knight** can never move. Every jump would expose your king.
    white: Kd1 Nd4 a2 g2
    black: Kg8 Rd8 f7 g7
    arrows: d8d1
    crosses: b3 b5 c2 c6 e2 e6 f3 f5

  - id: free-the-knight
    say: Your knight is pinned. **Free it** by putting another piece between it and your king.
    white: Ke1 Bc1 Nc3 b2 d3 f2
    black: Kg8 Bb4 Nf6 e5 f7 g7
    dots: no
    goal: line
    moves: c1d2
    hint: There is one empty square between the knight and your king.
    praise: Now the bishop shields your king, and the knight may jump again.

  - id: along-the-line
    part: Along the line
    say: A pinned piece may move **along the pin**, if its own way of moving allows.
    white: Ke1 Re3 d4 f2
    black: Kf8 Re8 f7 g7
    arrows: e8e1
    show: e3e5

  - id: take-the-pinner
    say: The queen pins your rook. Move it along the pin to **win material**.
    white: Kg1 Rg3 Rf1 f2 h2
    black: Kg8 Qg6 Nb3 f7 g7 h6
    circles: g3
    goal: win-material
    hint: A pinned piece may capture the piece that pins it.

  - id: pawn-on-the-file
    say: The rook pins your pawn on e3. May the pawn step forward?
    white: Ke1 Nb1 e3 g2
    black: Kg8 Re8 f7 g7
    goal: legal
    move: e3e4

  - id: pinned-queen
    say: Your black queen is pinned. Tap **every square** to which she can move.
    paper: adapted
    white: Kg1 Ba4 Rf1 b3 g2
    black: Ke8 Qd7 f7 g7
    turn: black
    goal: mark
    moves-of: d7
    hint: She must stay on the bishop's diagonal, and may even capture the bishop.

  - id: queen-or-bishop
    say: Your black pawn attacks the queen and the bishop. Make the **one capture** that it is allowed.
    white: Kh1 Qg6 Be6 g2 h3
    black: Kg8 Qa7 Rf8 f7 g7 h6
    turn: black
    piece: pawn
    dots: no
    circles: f7
    goal: line
    moves: f7e6
    hint: Which white piece pins the pawn?
    praise: Your pawn could capture the piece that pinned it, but not the queen.

  - id: still-attacks
    part: Pinned but dangerous
    say: A pinned piece **still attacks**. The knight cannot move, yet it keeps your king off the crossed squares.
    white: Kc3 Re1 b2
    black: Ke8 Ne5 d6 f7
    arrows: e1e8
    crosses: c4 d3

  - id: pinned-defender
    say: Your bishop pins the black knight. May your king capture the pawn on f4?
    white: Kf3 Bb3 a4 h3
    black: Kg8 Ne6 f4 g7 h7
    goal: legal
    move: f3f4
    praise: Against a king, even a pinned piece is a defender.

  - id: mind-the-knight
    say: You play Black, and the white knight is pinned. Check! Find your king's **only safe square**.
    white: Kg1 Ra1 Nd4 c3 h4
    black: Kf6 Re7 Bb6 a7 e5 g7
    turn: black
    after: a1f1
    dots: no
    goal: escape
    praise: The knight is pinned, but it still guards e6.

  - id: still-checks
    say: A pinned piece can even **give check**. Watch the white rook slide along the pin.
    white: Kc1 Rc2 b2 d5
    black: Kg6 Rc8 g7 h7
    arrows: c8c1
    show: c2c6

  - id: check-from-the-pin
    say: Your bishop is pinned. **Give check** with it all the same.
    white: Kg1 Bf2 c3 g2 h2
    black: Kg7 Bb6 a7 f7 g6 h7
    dots: no
    goal: check
    hint: From which square on the black bishop's diagonal would you attack the king?

  - id: pin-the-queen
    part: Win with a pin
    say: Now use a pin yourself. **Pin** the queen with your rook, then capture her.
    paper: no
    white: Kg1 Ra1 Nf3 f2 g2 h3
    black: Ke8 Qe6 b7 f7 g7
    goal: line
    moves: a1e1 e6e1 f3e1
    hint: The black king and queen stand on the same file.
    praise: The pin won you a queen for a rook.

  - id: no-capturing-back
    say: Your queen captures the knight safely. The pawn is pinned, so it **cannot capture back**.
    white: Kg1 Qd3 Bb3 g2 h2
    black: Kg8 Ra8 Ng6 a7 f7 g7 h6
    arrows: b3g8
    circles: f7
    show: d3g6

  - id: false-defender
    say: You play Black. Capture the white piece whose defender is **pinned**.
    white: Kh1 Rd1 Nh3 g2 h2
    black: Kg8 Rh6 Bb7 a6 f7 g6
    turn: black
    dots: no
    goal: win-material
    hint: Which white piece stands between your bishop and the white king?
    praise: The pawn on g2 is pinned, so it cannot capture back.
