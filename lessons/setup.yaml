title: Setting up
language: en
picture: R N B
diagram: sixteen-each
special-moves: no
recap:
  - Turn the board so that a light corner is at your right.
  - "From **a** to **h**: rook, knight, bishop, queen, king, bishop, knight, rook."
  - The queen stands on her own colour, and the king on the other.
  - Eight pawns go in front, which makes 16 pieces for each player.
steps:
  - id: sixteen-each
    part: Line up your army
    say: "Each player starts with **16 pieces**: eight pawns in front, and the other eight behind."
    fen: start
    lit: a2 b2 c2 d2 e2 f2 g2 h2 a7 b7 c7 d7 e7 f7 g7 h7

  - id: the-order
    say: "The **order**, from **a** to **h**: rook, knight, bishop, queen, king, bishop, knight, rook."
    fen: start
    lit: a1 b1 c1 d1 e1 f1 g1 h1 a8 b8 c8 d8 e8 f8 g8 h8

  - id: from-the-corners
    say: Work **from the corners** inwards. Place your rooks, knights and bishops.
    paper: adapted
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/3QK3 w
    goal: place
    pieces: R R N N B B
    hint: Each white piece starts on the same file as its black twin.

  - id: knight-goes-home
    say: One of your pieces is out of place. Move it to its **starting square**.
    fen: rnbqkbnr/pppppppp/8/8/8/N7/PPPPPPPP/R1BQKBNR w
    goal: line
    moves: a3b1
    hint: Look for the gap in the rank nearest to you.
    praise: Each knight starts between a rook and a bishop.

  - id: queen-on-her-colour
    part: The queen's own colour
    say: "Each queen starts on **her own colour**: white on light, black on dark. Her king stands beside her."
    white: Qd1 Ke1
    black: Qd8 Ke8
    circles: d1 d8

  - id: make-room-for-the-queen
    say: The black queen is still in the box. Move the piece on **her square** to its own.
    fen: rnbk1bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b
    goal: line
    moves: d8e8
    hint: The black queen needs the dark one of the two middle squares.
    praise: The king takes the other colour, and leaves dark d8 for his queen.

  - id: from-blacks-side
    say: As Black, your queen is to the **right** of your king. Is all correct?
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b
    goal: choice
    options:
      - Yes, all is correct
      - No, swap king and queen
      - No, turn the board
    answer: 1
    hint: Look at the colour of the queen's square, and of the corner at your right.
    praise: "Go by colour, not by side: the queens face each other on file **d**."
    mistakes:
      2: The black queen is on a dark square, which is her own colour.
      3: The corner at your right is light, just as it should be.

  - id: spot-the-swaps
    say: On each side, two pieces have **swapped places**. Tap all four.
    paper: no
    fen: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBRN w
    goal: mark
    squares: d8 e8 g1 h1
    hint: Is there a rook in every corner, and each queen on her own colour?
    praise: The rook belongs in the corner, and the black queen on a dark square.

  - id: empty-board
    part: Ready to play
    say: Before the pieces go on, is this board the **right way round**?
    turn: black
    turned: yes
    goal: board
    hint: What colour is the corner nearest to your right hand?
    praise: The corner at your right must be light, so always look there first.

  - id: turned-board
    say: Someone has set up this board for a game. Look closely. Is anything **wrong**?
    fen: start
    turned: yes
    goal: choice
    options:
      - No, all is correct
      - The knights are misplaced
      - The board is sideways
    answer: 3
    hint: Look at the colours of the squares, as well as at the pieces.
    praise: The corner at your right is dark, so the board needs a quarter turn.
    mistakes:
      1: Look at the corner at your right, which should be light.
      2: The knights are in the right place, so look at the corners' colours.

  - id: who-begins
    say: All is ready. May the game **begin** with the move on the arrow?
    paper: no
    fen: start
    goal: legal
    move: d7d5
    hint: Which side makes the first move of a game?
    praise: Black may play it as soon as White has moved.

  - id: complete-the-army
    say: Half of Black's **16 pieces** are missing. Put them in place.
    paper: adapted
    turn: black
    black: Ra8 Ng8 a7 b7 d7 e7 g7 h7
    goal: place
    pieces: K Q B B N R P P
    praise: Now you can set up a real board by yourself.
