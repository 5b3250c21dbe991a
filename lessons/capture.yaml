title: Capturing
language: en
picture: B p no
diagram: free
special-moves: no
recap:
  - A piece attacks every enemy piece that it could capture.
  - A piece is defended if its own side could capture back on its square.
  - "An attacked piece with no defender is free: you can capture it and lose nothing."
  - Any piece but the king may capture a defended piece, so first ask who can capture back.
steps:
  - id: attackers
    part: Find the attacker
    say: A piece **attacks** every enemy that it could capture. Two pieces attack this rook.
    white: Bb3 Ne3 a2 g2
    black: Rd5 a7 g7
    arrows: b3d5 e3d5

  - id: which-piece
    say: Only one of your pieces attacks the black knight. **Capture** the knight with it.
    white: Rd1 Be2 Nc3 b2 g2
    black: Nh5 a7 f7
    goal: win-material
    hint: From the black knight, look along its file, its rank and its diagonals.

  - id: under-its-nose
    say: The rook is touching your pawn. May the pawn **capture** it?
    white: Bc1 e4 b2
    black: Re5 b7 g6
    goal: legal
    move: e4e5

  - id: every-attacker
    say: Tap **every white piece** that attacks the pawn on d5.
    paper: adapted
    white: Rd1 Qh5 Bg2 Nc3 d4
    black: Nb6 d5 e6
    goal: mark
    attackers-of: d5

  - id: open-way
    say: Three pieces seem to attack the black rook, but **only one** does. Capture the rook!
    white: Rb1 Bf1 Nd4 b3 d3
    black: Rb5 g7 h6
    dots: no
    goal: win-material
    hint: Which of your pieces has nothing to stop it on the way?
    praise: Your own pawns were in the way of your rook and your bishop.

  - id: a-trade
    part: Capture back
    say: Your knight captures, and the pawn captures back. A knight for a knight is a **trade**.
    white: Nf3 c2 g2
    black: Ne5 d6 g7
    lit: e5
    show: f3e5 d6e5

  - id: defended-but-allowed
    say: A pawn defends the black rook. May your rook capture it all the same?
    white: Re1 a2 g3
    black: Re6 f7 a6
    goal: legal
    move: e1e6
    praise: Black can capture back, but only a king is forbidden to take a defended piece.
    mistakes:
      "no": Any piece but the king may capture a defended piece.

  - id: capture-back
    say: You play Black, and White has captured your bishop. **Capture back**!
    white: Bg5 Rc1 a2 f2
    black: Bf6 Nd7 Re8 a7 h7
    turn: black
    after: g5f6
    goal: line
    moves: d7f6
    hint: Which of your pieces was defending f6?
    praise: Your knight was the defender, so it is a bishop for a bishop.

  - id: every-defender
    say: Your knight attacks the black knight. Tap every black piece that **defends** it.
    paper: no
    white: Nd3 Rb1 b3 g2
    black: Nc5 Rc8 Bf8 b6 c6
    arrows: d3c5
    goal: mark
    squares: b6 f8
    hint: Which black pieces could capture your knight if it landed on c5?
    praise: The pawn on b6 and the bishop could both capture back on c5.
    mistakes:
      c8: The pawn on c6 is in this rook's way.
      c6: A pawn defends diagonally, never straight ahead.

  - id: free
    part: Free pieces
    say: An attacked piece with no defender is **free**, like the knight in the circle.
    white: Bd4 b2 h2
    black: Nb6 Nf6 a7 h7
    arrows: a7b6 d4f6
    circles: f6

  - id: take-the-free-one
    say: Your knight attacks two pieces. Capture the **free** one, and you lose nothing.
    white: Nd4 c3 g2
    black: Nc6 Bf5 b7 h7
    goal: win-material

  - id: false-defender
    say: Your bishop has two captures, and both look defended. Take the piece that is really **free**.
    white: Bf3 a2 g2
    black: Rc8 Nc6 Bh5 c7 g6
    dots: no
    goal: win-material
    hint: A defender needs an open way to the square, just as an attacker does.
    praise: The black rook could not defend the knight, with its own pawn in the way.

  - id: far-defender
    say: Capture the **free** piece with your black rook. A defender can stand far away!
    white: Rd1 Bg4 Na5 h3
    black: Rd5 g7 h6
    turn: black
    dots: no
    goal: win-material

  - id: one-of-three
    say: You play Black. Of your three captures, make the one that **costs you nothing**.
    white: Nb1 Nb3 Bc3 a2 c2
    black: Ra8 Be6 Bf6 b6 g7
    turn: black
    dots: no
    goal: win-material
    praise: The knight and the bishop were defended, but that pawn was free.
