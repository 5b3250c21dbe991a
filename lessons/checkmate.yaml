title: Checkmate
language: en
picture: k hash
diagram: no-answer
special-moves: no
recap:
  - "Checkmate is a check with no answer: no flight, no block and no capture."
  - Whoever gives checkmate wins at once; the king is never captured, and stays on the board.
  - Look for a defended queen next to the king, or a rook on the back rank.
  - Every piece but the king can give checkmate.
steps:
  - id: no-answer
    part: No way out
    say: "**Checkmate**, or mate, is a check with no answer. Black cannot flee, block or capture."
    white: Kg1 Ra1 Rb7 g2 h2
    black: Ke8 g6 h5
    show: a1a8

  - id: game-over
    say: "Whoever gives checkmate **wins**, as Black does here. The king is never captured: he stays on the board."
    fen: start
    show: f2f3 e7e5 g2g4 d8h4

  - id: first-mate
    say: One rook keeps the black king on the edge. Give **checkmate** with the other.
    white: Kb2 Rg1 Rd3 a2
    black: Kh7 a5 b6
    crosses: g6 g7 g8
    goal: mate
    hint: Attack the king along file **h**, the only one that he has left.
    praise: You have won the game!
    mistakes:
      d3d7: Check him along file **h**, so that he has nowhere to go.

  - id: room-to-flee
    say: The black rook attacks your king. Is it checkmate, or only check?
    white: Kg1 Na5 f2 g2 h3
    black: Kg8 Rc8 f7 g7 h6
    after: c8c1
    goal: verdict
    options: check mate
    hint: Can you flee, block or capture?
    praise: Your king can flee to h2, so it is only check.

  - id: is-it-over
    say: You are White, and it is your turn. Is the game **over**?
    white: Ka4 Rh1 g2
    black: Kc4 Rd8 f7
    after: d8a8
    goal: result
    hint: Can you flee, block or capture?
    praise: Checkmate ends the game, with your king still on the board.

  - id: defended-queen
    part: The defended queen
    say: The queen mates right next to the king. She is **defended**, so he cannot capture her.
    white: Kg1 Qh5 Bd3 f2 g2 h2
    black: Kg8 Qc7 Rf8 f7 g7 h7
    show: h5h7

  - id: queen-and-king
    say: Give checkmate with your queen, on a square where your king **defends** her.
    white: Kf6 Qb7
    black: Kg8 a5
    goal: mate
    hint: Look at the squares that touch both kings.
    mistakes:
      b7h7: Your king is too far away to defend your queen there.
      b7f7: Your queen is defended there, but she leaves the corner open.

  - id: queen-and-knight
    say: Now you play Black. Give **checkmate** with your queen, where she is defended.
    paper: adapted
    turn: black
    white: Kg1 Qa4 Rf1 f2 g2 h2
    black: Kg8 Qg5 Nf4 f7 g7 h7
    dots: no
    goal: mate
    hint: Which square beside the white king do your queen and knight both attack?

  - id: one-way-out
    say: You are Black, and this looks like checkmate. It is not! Find the one **answer**.
    turn: black
    white: Kg1 Qe4 Ng5 f2 g2 h2
    black: Kg8 Qc2 Rf8 f7 g7 h7
    after: e4h7
    dots: no
    goal: escape
    hint: Can one of your pieces capture the queen from far away?
    praise: Before you give up, always think of all three answers.

  - id: back-rank
    part: Behind the pawns
    say: The king's own pawns shut him in on the back rank, where he starts. The rook gives a **back-rank mate**.
    white: Kg1 Rd1 f2 g2 h3
    black: Kg8 Ra3 f7 g7 h7
    show: d1d8

  - id: behind-the-pawns
    say: The black king is shut in by his pawns. Find the check that is **checkmate**.
    white: Kg2 Re2 Nc5 f2 g3
    black: Kb8 Rh5 a7 b7 c7 g6
    goal: mate
    hint: Which of your pieces can attack the whole back rank?
    mistakes:
      c5d7: A knight cannot guard the whole back rank, but a rook can.

  - id: mate-or-check
    say: The black rook attacks your king. Is it checkmate, or only check?
    white: Kh1 Bc4 a4 g2 h2
    black: Kg7 Rd8 g6 h7
    after: d8d1
    goal: verdict
    options: check mate
    hint: "Think of all three answers: flee, block and capture."
    praise: Your bishop can block on f1, so it is only check.
    mistakes:
      mate: A king who cannot flee may still be saved by another piece.

  - id: bishop-cannot-help
    say: The rook attacks your black king. Is it checkmate, or only check?
    turn: black
    white: Kg1 Re1 Bb2 f2 g2
    black: Kh8 Ra5 Bg7 g6 h7
    after: e1e8
    goal: verdict
    options: check mate
    hint: If your bishop blocked on f8, which other piece would attack your king?
    praise: Your pinned bishop may not leave its diagonal to block on f8.
    mistakes:
      check: Your pinned bishop may not leave its diagonal to block on f8.

  - id: take-the-guard
    say: You play Black. A white rook guards the back rank, but you can still give **checkmate**.
    turn: black
    white: Kg1 Rc1 Qa7 f2 g2 h2
    black: Kh7 Rc8 Re8 g7 h6
    dots: no
    goal: mate
    hint: A capture can be checkmate too.
    mistakes:
      e8e1: The white rook can capture yours there, so remove that guard instead.

  - id: every-piece
    part: Who can give mate?
    say: "**Every piece** but the king can give checkmate. One bishop checks, and the other guards the way out."
    white: Kg1 Be2 Bf4 f2 g2 h2
    black: Kc8 Rd8 Nd7 a7 c6 g7
    show: e2a6

  - id: bishop-mates
    say: Your king guards the way out of the corner. Give checkmate with your **bishop**.
    white: Kf7 Bc1 a3
    black: Kh8 a4 h7
    goal: mate
    hint: Find the long diagonal that ends at the black king.

  - id: knight-mates
    say: You play Black, and the white king has no room. Give checkmate with your **knight**.
    turn: black
    white: Kh1 Rg1 Qb3 g2 h2
    black: Kh8 Rd8 Ne4 g7 h7
    dots: no
    goal: mate
    hint: From which square can your knight give check without being captured?

  - id: pawn-mates
    say: Even the smallest piece can win the game. Give checkmate with a **pawn**.
    white: Kh3 Ra6 f2 g2
    black: Kh5 Rc7 f7 g5
    dots: no
    goal: mate
    hint: A pawn on its starting square may go two squares.

  - id: who-wins
    say: White has just given checkmate, but Black has more pieces. What happens now?
    turn: black
    white: Kf6 Rh1
    black: Kf8 Qb4 Na5 a7 b6
    after: h1h8
    goal: choice
    options:
      - White captures the king
      - Black wins, with more pieces
      - White has won
    answer: 3
    praise: Checkmate ends the game, whatever pieces are left.
    mistakes:
      1: The game is already over, and the king is never captured.
      2: It is checkmate that decides the game, not the number of pieces.

  - id: three-checks
    say: Three of your pieces can give check. Find the one move that is **checkmate**.
    white: Kg1 Rd4 Bf1 Ne7 f2 g5
    black: Kh7 Rf8 Ra2 Bb7 f7 g7
    dots: no
    goal: mate
    hint: Your knight guards g8 and g6, so find a check that covers the rest.
