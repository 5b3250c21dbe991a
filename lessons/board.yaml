title: The board
language: en
picture: board
diagram: two-armies
special-moves: no
recap:
  - A square is named by its file, **a** to **h**, and its rank, 1 to 8, such as e4.
  - The board has 64 squares, with a light corner at your right.
  - The aim is to attack the enemy king so that nothing can save him.
  - White starts, and the players take turns, one move each, with no passing.
steps:
  - id: files
    part: Squares have names
    say: "**Files** are vertical, lettered **a** to **h** from White's left. This is file **c**."
    white: Rc1
    lit: c1 c2 c3 c4 c5 c6 c7 c8
    show: c1c8 c8c1

  - id: ranks
    say: "**Ranks** are horizontal, numbered 1 to 8 from White's side. This is rank 3."
    white: Ra3
    lit: a3 b3 c3 d3 e3 f3 g3 h3
    show: a3h3 h3a3

  - id: where-they-cross
    say: File **e** and rank 4 cross at the square named **e4**. Take the rook there.
    paper: no
    white: Re1
    lit: e1 e2 e3 e4 e5 e6 e7 e8 a4 b4 c4 d4 f4 g4 h4
    goal: line
    moves: e1e4
    hint: Go up the lit file, and stop where the lit rank crosses it.
    praise: A square's name is its file's letter and its rank's number.

  - id: square-names
    say: First the letter, then the number. Tap **b6** and **g2**.
    paper: no
    goal: mark
    squares: b6 g2
    hint: Find the letter at the edge, then follow that file up to the number.
    praise: File **a** is at White's left, and rank 1 is on White's side.

  - id: sixty-four
    part: From both sides
    say: The board has **64 squares**, light and dark. The corner at your right is always light.
    circles: h1

  - id: light-corners
    say: The player facing you has a light corner at their right too. Tap **both light corners**.
    paper: no
    goal: mark
    squares: h1 a8
    hint: One is at your right, and the other as far from it as can be.
    praise: "Remember it whenever you set out a board: light on the right!"
    mistakes:
      a1: "This corner is dark: your light corner is at your right."
      h8: "This corner is dark: the other player's right is your left."

  - id: diagonal
    say: Now you sit on Black's side. Slide the bishop along the **diagonal** to **c4**.
    turn: black
    black: Bg8
    lit: g8 f7 e6 d5 c4 b3 a2
    goal: line
    moves: g8c4
    hint: From this side, the letters and numbers run the other way.
    praise: A square keeps its name, whichever side you sit on.

  - id: two-armies
    part: Two armies meet
    say: "**Chess** stands for a war between two armies, White and Black, face to face."
    fen: start
    show: d2d4 d7d5 g1f3 g8f6

  - id: six-kinds
    say: There are six kinds of **piece**. Tap the one that is never captured.
    paper: no
    white: b4 Rc4 Nd4 Be4 Kf4 Qg4
    goal: mark
    squares: f4
    hint: It is the king, who has a cross on top of his crown.
    praise: That is the king, and all six are called pieces, never counters.

  - id: the-aim
    say: To win, attack the enemy **king** so that nothing can save him, as White does here.
    white: Kg1 Rd1 f2 g2 h2
    black: Kg8 f7 g7 h7
    show: d1d8

  - id: centuries-old
    say: People have played chess for **centuries**. It is a game, an art and a science.
    fen: start
    show: e2e4 e7e5 g1f3 b8c6 f1c4 f8c5

  - id: first-move
    say: "**White** always starts, which is a slight advantage. Begin the game: knight to **f3**."
    paper: no
    fen: start
    arrows: g1f3
    goal: line
    moves: g1f3
    hint: The knight on g1 jumps over your pawns to f3.
    praise: "Chess has no luck in it: only your ideas count."

  - id: take-turns
    say: "Players **take turns**, one move each, and never pass. Answer for Black: pawn to **d5**."
    paper: no
    fen: start
    after: g1f3
    piece: pawn
    dots: no
    goal: line
    moves: d7d5
    hint: Find your pawn on file **d**, and move it two squares.
    praise: You have made your move, so it is White's turn again.
