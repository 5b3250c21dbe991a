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
    say: A piece **attacks** every enemy that it could capture. Here the bishop and the knight both attack the black rook.
    white: Bb3 Ne3 a2 g2
    black: Rd5 a7 g7
    arrows: b3d5 e3d5

  - id: which-piece
    say: Only one of your pieces attacks the black knight. Find it, and **capture** the knight.
    white: Rd1 Be2 Nc3 b2 g2
    black: Nh5 a7 f7
    goal: win-material
    hint: Start at the black knight. Look along its file, its rank and its diagonals.

  - id: every-attacker
    say: Tap **every white piece** that attacks the pawn on d5.
    paper: adapted
    white: Rd1 Qh5 Bg2 Nc3 d4
    black: Nb6 d5 e6
    goal: mark
    attackers-of: d5

  - id: open-way
    say: Now you play Black. Three of your pieces seem to attack the white rook, but **only one** does. Capture the rook with it.
    paper: adapted
    white: Rb4 g2 h3
    black: Rb8 Bf8 Nd5 b6 d6
    turn: black
    dots: no
    goal: win-material
    hint: Which of your pieces has nothing to stop it on the way?
    praise: Your own pawns were in the way of your rook and your bishop.

  - id: under-its-nose
    say: The black rook stands right next to your pawn. May the pawn capture it?
    white: Bc1 e4 b2
    black: Re5 b7 g6
    goal: legal
    move: e4e5

  - id: a-trade
    say: Your knight captures the black knight, and the pawn captures back. Each side loses a knight, and that is called a **trade**.
    white: Nf3 c2 g2
    black: Ne5 d6 g7
    lit: e5
    show: f3e5 d6e5

  - id: capture-back
    say: You play Black, and the white bishop has taken yours. **Capture back** to complete the trade.
    white: Bg5 Rc1 a2 f2
    black: Bf6 Nd7 Re8 a7 h7
    turn: black
    after: g5f6
    goal: line
    moves: d7f6
    hint: Which of your pieces was defending f6?
    praise: A bishop for a bishop. Your knight was the defender.

  - id: every-defender
    say: Your knight attacks the black knight. Tap every black piece that **defends** it.
    paper: no
    white: Nd3 Rb1 b3 g2
    black: Nc5 Rc8 Bf8 b6 c6
    lit: c5
    goal: mark
    squares: b6 f8
    hint: Picture your knight on c5. Which black pieces could capture it there?
    praise: The pawn on b6 and the bishop could both capture back on c5.
    mistakes:
      c8: The pawn on c6 is in this rook's way.
      c6: A pawn defends diagonally, never straight ahead.

  - id: defended-but-allowed
    say: A pawn defends the black rook. May your rook capture it all the same?
    white: Re1 a2 g3
    black: Re6 f7 a6
    goal: legal
    move: e1e6
    praise: Black can capture back, but only a king is forbidden to take a defended piece.

  - id: free
    say: An attacked piece with no defender is **free**. A pawn defends the knight on b6, so the bishop takes the other one and loses nothing.
    white: Bd4 b2 h2
    black: Nb6 Nf6 a7 h7
    arrows: a7b6 d4f6
    circles: f6
    show: d4f6

  - id: take-the-free-one
    say: Your knight attacks two pieces. Capture the **free** one.
    white: Nd4 c3 g2
    black: Nc6 Bf5 b7 h7
    goal: win-material

  - id: far-defender
    say: You play Black, and your rook has two captures. Take the **free** piece, and remember that a defender can stand far away.
    white: Rd1 Bg4 Na5 h3
    black: Rd5 g7 h6
    turn: black
    dots: no
    goal: win-material

  - id: false-defender
    say: Both pieces that your bishop attacks look defended. Capture the one that is really **free**.
    white: Bf3 a2 g2
    black: Rc8 Nc6 Bh5 c7 g6
    dots: no
    goal: win-material
    hint: A defender needs an open way to the square, just as an attacker does.
    praise: The black rook has its own pawn in the way.

  - id: one-of-three
    say: You play Black, and you have three captures. Find the only one that **costs you nothing**.
    white: Nb1 Nb3 Bc3 a2 c2
    black: Ra8 Be6 Bf6 b6 g7
    turn: black
    dots: no
    goal: win-material
    praise: The knight and the bishop were defended, but that pawn was free.
