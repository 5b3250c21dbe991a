title: The board
language: en
picture: board
diagram: two-armies
special-moves: no
recap:
  - White starts, and the players take turns, one move each, with no passing.
  - The aim is to attack the enemy king so that he has no defence.
  - The board has 64 squares, with a light corner at your right.
  - A square is named by its file, **a** to **h**, and its rank, 1 to 8, such as e4.
steps:
  - id: two-armies
    say: "**Chess** stands for a war between two armies, White and Black, face to face. It is centuries old and has no luck in it. It is an art and a science too."
    fen: start
    show: d2d4 d7d5 g1f3 g8f6

  - id: first-move
    say: "**White** always starts, which is a slight advantage. Tap the white piece, then the star that the arrow points to."
    paper: adapted
    white: Rd2
    arrows: d2d6
    goal: stars
    stars: d6
    hint: The arrow starts at your piece and ends at the star.
    praise: That was your first chess move!

  - id: take-turns
    say: Players **take turns**, one move each, and may never pass. Now you play Black, so answer by following the arrow.
    paper: no
    fen: start
    after: e2e4
    arrows: e7e5
    piece: pawn
    goal: line
    moves: e7e5
    hint: Tap the black piece where the arrow starts, then the square where it ends.
    praise: Now it would be White's turn again.

  - id: six-kinds
    say: "There are six kinds of **piece**. From the left: pawn, rook, knight, bishop, king and queen. Tap the king."
    paper: no
    white: b4 Rc4 Nd4 Be4 Kf4 Qg4
    goal: mark
    squares: f4
    hint: The king has a cross on top of his crown.
    praise: He is the most important of all. In chess we say pieces, never counters.

  - id: the-aim
    say: The aim is to attack the enemy **king** so that he has no defence. Here the rook attacks, nothing can save the black king, and White wins.
    white: Kg1 Rd1 f2 g2 h2
    black: Kg8 f7 g7 h7
    show: d1d8

  - id: files
    say: A **file** is a vertical line of squares, from one player to the other. Files have letters, **a** to **h** from White's left. This is file **c**.
    white: Rc1
    lit: c1 c2 c3 c4 c5 c6 c7 c8
    show: c1c8

  - id: ranks
    say: A **rank** is a horizontal line of squares, from left to right. The ranks have numbers, 1 to 8 from White's side. This is rank 3.
    white: Ra3
    lit: a3 b3 c3 d3 e3 f3 g3 h3
    show: a3h3

  - id: square-names
    say: A square's **name** is its file's letter and its rank's number. The circle is on e4. Now tap b6 and g2.
    paper: no
    lit: e1 e2 e3 a4 b4 c4 d4
    circles: e4
    goal: mark
    squares: b6 g2
    hint: Find the letter at the edge, then follow that file up to the number.

  - id: light-corners
    say: The board has **64 squares**, light and dark. Each player has a light corner at their right hand. Tap both light corners.
    paper: no
    goal: mark
    squares: h1 a8
    hint: One is near your right hand. The other is as far from it as can be.
    praise: Remember it whenever you set out a board. Light on the right!
    mistakes:
      a1: This corner is dark. Try the one at your right.
      h8: This corner is dark. The other player faces you, so their right is your left.

  - id: diagonal
    say: A **diagonal** is a slanting line of squares of one colour. You play Black. Slide the bishop along the diagonal to c4.
    turn: black
    black: Bg8
    lit: g8 f7 e6 d5 c4 b3 a2
    goal: line
    moves: g8c4
    hint: From this side the letters and numbers run the other way. Look for **c** and 4.
    praise: A square keeps its name, whichever side you sit on.
