title: Reading and writing moves
language: en
picture: N edit
diagram: letter-and-square
recap:
  - Write the piece's letter (K king, Q queen, R rook, B bishop, N knight) and the square where it lands; a pawn has no letter.
  - "A capture has an x (Bxe5, or dxe5 for a pawn), a check ends with + and a checkmate with #."
  - Short castling is O-O, long castling is O-O-O, and a promotion names the new piece, as in e8=Q.
  - If two pieces of a kind can go to the square, add the starting file, as in Rad1, or the rank if they share a file.
steps:
  - id: letter-and-square
    part: A letter and a square
    say: In **notation**, a move is the piece's letter and its landing square. Nf3 is a knight to f3.
    fen: start
    display: notation
    lit: f3
    show: g1f3

  - id: five-letters
    say: "**K** is the king, **Q** the queen, **R** the rook, **B** the bishop and **N** the knight."
    white: Kg1 Re1 Nb1 f2 g3 h2
    black: Kg8 Qd8 Bc8 f7 g7 h7
    display: notation
    show: g1g2 d8d7 e1e3 c8a6 b1c3

  - id: read-a-move
    say: Several of your pieces can reach the lit square. Read the letter, and play **Be3**.
    paper: no
    white: Kg1 Re1 Bc1 Nc4 f2 g2
    black: Kg8 Ra8 Nf6 f7 g7
    display: notation
    lit: e3
    goal: line
    moves: c1e3
    hint: B stands for the bishop.

  - id: king-or-rook
    say: Now with no lit square. Play **Kd2**.
    paper: no
    white: Ke1 Ra2 Nb1 b3 g3
    black: Kf7 Rh8 b6 g6
    display: notation
    dots: no
    goal: line
    moves: e1d2
    hint: K stands for the king.
    mistakes:
      a2d2: K is the king, and R is the rook.
      b1d2: K is the king, and N is the knight.

  - id: pawn-move
    say: A pawn has **no letter**, so its move is just the square. Play **d4**.
    fen: start
    after: g1f3 g8f6
    display: notation
    dots: no
    goal: line
    moves: d2d4
    hint: Find the pawn on file **d**.
    mistakes:
      f3d4: With no letter in front, the move is a pawn's.

  - id: write-a-move
    say: Now **write** the move that you see. Choose the letter, and then the square.
    paper: adapted
    white: Kg1 Qd1 Nc3 f2 g2
    black: Kg8 Qe7 Bc8 f7 g7
    after: c3d5
    goal: write

  - id: captures
    part: Captures and checks
    say: A capture has an **x** before the square, as in Nxd5.
    white: Kg1 Nc3 f2 g2
    black: Kg8 Nd5 e6 f7 g7
    display: notation
    show: c3d5

  - id: pawn-captures
    say: When a pawn captures, the **file** that it left comes first, as in exd5.
    white: Kg1 e4 f2 g2
    black: Kg8 Nd5 f7 g7
    display: notation
    show: e4d5

  - id: read-a-capture
    say: You have three ways to take the pawn on d4. Play **cxd4**.
    white: Kg1 Nf3 c3 e3 f2 g2
    black: Kg8 Bg7 d4 f7 g6
    display: notation
    dots: no
    goal: line
    moves: c3d4
    hint: A small letter is a file, so find the pawn on file **c**.
    mistakes:
      f3d4: Pieces have capital letters, and the small **c** is a pawn's file.

  - id: write-a-pawn-capture
    say: You are Black. **Write** your pawn's move.
    paper: adapted
    turn: black
    white: Kc1 Nf4 b2 h3
    black: Kc8 Bd7 b7 g5
    after: g5f4
    goal: write
    hint: A pawn that captures starts with the file that it left.

  - id: check-and-mate
    say: A check ends with **+**, and a checkmate with **#**. Watch the rook give both.
    white: Kg1 Rd1 g2 h2
    black: Kh8 Bb4 g7 h7 a6
    display: notation
    show: d1d8 b4f8 d8f8

  - id: write-a-check
    say: You are Black. **Write** your bishop's move, with every sign that it needs.
    paper: adapted
    turn: black
    white: Ke1 Ra1 Nc3 e3 f2
    black: Kg8 Bg7 Nb8 f7 g6
    after: g7c3
    goal: write
    hint: Did the bishop capture, and does it attack the king now?

  - id: castling
    part: Castling and promotion
    say: Long castling is written **O-O-O**, and short castling **O-O**.
    white: Ke1 Ra1 a2 b2 c2
    black: Ke8 Rh8 f7 g7 h7
    display: notation
    show: e1c1 e8g8

  - id: read-castling
    say: You are Black, and you may castle on either side. Play **O-O-O**.
    paper: no
    turn: black
    white: Kg1 Ra1 Rf1 Nc3 a2 b2 f2 g2 h2
    black: Ke8 Ra8 Rh8 Nf6 a7 b7 c7 f7 g7
    display: notation
    dots: no
    goal: line
    moves: e8c8
    hint: The longer sign is for long castling.

  - id: read-a-promotion
    say: A promotion ends with = and the new piece, so e8=Q makes a queen. Now play **c8=N+**.
    paper: no
    white: Kf3 c7 g4
    black: Ke7 Qa7 g5
    display: notation
    dots: no
    goal: line
    moves: c7c8n
    hint: Move the pawn to c8, and choose the piece with the letter N.
    praise: Your new knight attacks the king and the queen at once.

  - id: write-it-all
    say: This move promotes and ends the game. **Write** it in full.
    paper: adapted
    white: Kh3 b7 g3
    black: Kg8 Ra2 f7 g7 h7
    after: b7b8q
    goal: write
    hint: First the square, then the new piece, and then the sign for checkmate.

  - id: two-knights
    part: As in a chess book
    say: "Both knights can reach the lit square, so the **starting file** follows the letter: Nbd2."
    white: Kg1 Nb1 Nf3 f2 g2
    black: Kg8 Bc8 Nf6 f7 g7
    display: notation
    lit: d2
    show: b1d2

  - id: which-rook
    say: You are Black, and both rooks can reach d8. Play **Rfd8**.
    turn: black
    white: Kg1 Rc1 Re1 a2 f2 g2 h3
    black: Kg8 Ra8 Rf8 a7 f7 g7 h6
    display: notation
    dots: no
    goal: line
    moves: f8d8
    hint: Take the rook on file **f** to d8.
    praise: If both stand on the same file, the starting rank is written instead.

  - id: move-numbers
    say: "In a game, each number has White's move and then Black's: **1. d4 d5**"
    fen: start
    display: notation
    show: d2d4 d7d5

  - id: read-a-game
    say: "Play White's moves: **1. e4 e5 2. Nf3 Nc6 3. Bb5**"
    paper: no
    fen: start
    display: notation
    dots: no
    goal: line
    moves: e2e4 e7e5 g1f3 b8c6 f1b5
    hint: Your moves are e4, Nf3 and Bb5.
    praise: Now you can follow the games in a chess book.
