title: Stalemate
language: en
picture: k equal
diagram: no-move-no-check
special-moves: no
recap:
  - It is stalemate when the player to move has no legal move and is not in check.
  - The game ends at once in a draw, however many pieces one side has.
  - If any of that player's pieces can still move, it is not stalemate.
  - Avoid stalemate when you are ahead, and look for it when you are behind.
steps:
  - id: no-move-no-check
    part: No move, no check
    say: Now it is Black's turn. Black is not in check, but has no legal move. That is **stalemate**.
    white: Kg6 Qd1
    black: Ke8
    show: d1d6

  - id: first-stalemate
    say: Try giving **stalemate**. Your king must guard both lit squares and still defend the pawn.
    paper: adapted
    white: Kd6 e7
    black: Ke8
    lit: d7 f7
    goal: stalemate
    hint: Your king needs to touch d7, e7 and f7 at once.

  - id: a-draw
    say: Stalemate ends the game in a **draw**. Nobody wins, even with all these extra pieces.
    white: Kg1 Qd1 Ra1 Bb3 f2 g2 h2
    black: Kh8
    show: a1a7

  - id: with-the-rook
    say: The black king is in the corner. Give **stalemate** with your rook.
    white: Kc6 Rh7
    black: Ka8
    goal: stalemate
    hint: Find a safe square from which your rook guards both a7 and b8.

  - id: who-wins
    say: It is your turn. You are not in check, and you cannot move. Who wins?
    white: Kh4
    black: Kf5 Rb8 Bd6 a5 h5 g6
    after: b8b3
    goal: choice
    options:
      - Black, with more pieces
      - "Nobody: it is a draw"
      - "Nobody yet: I skip my turn"
    answer: 2
    praise: Stalemate is a draw, however large the lead.
    mistakes:
      1: To win, Black needed checkmate, not just more pieces.
      3: Nobody may skip a turn, so with no legal move the game ends.

  - id: with-the-queen
    say: The black king still has two squares. Give **stalemate** with your queen.
    white: Kc4 Qg1
    black: Ka4
    dots: no
    goal: stalemate
    hint: Guard a5 along the rank and a3 along a diagonal, from one square.
    mistakes:
      g1a1: That mate would win a game, but here try it without check.
      g1a7: That mate would win a game, but here try it without check.

  - id: another-piece-moves
    part: Look at every piece
    say: The black king cannot move, but the pawn can. With even **one legal move**, there is no stalemate.
    white: Kf7 Bd3 b2
    black: Kh8 a5
    crosses: g8 g7 h7
    show: a5a4

  - id: look-at-every-piece
    say: Your turn, and your white king cannot move. Does the game go on, or how has it ended?
    white: Ka1 f4
    black: Kg6 Qc8 f5 g5
    after: c8c2
    goal: verdict
    options: nothing mate stalemate
    hint: Can your pawn capture anything?
    praise: Your pawn can still capture, so the game goes on.
    mistakes:
      stalemate: Your pawn is blocked, but it can still capture.

  - id: pieces-but-no-move
    say: You play Black, and it is your turn. Does the game go on, or how has it ended?
    turn: black
    white: Kg6 Ra1 h4
    black: Kh8 Bg8 h5
    after: a1a8
    goal: verdict
    options: nothing mate stalemate
    hint: What would happen to your king if the bishop moved?
    mistakes:
      mate: There is no checkmate without a check.

  - id: stop-the-pawn
    say: You play Black. Take away White's only move, to give **stalemate**.
    turn: black
    white: Kh1 a4
    black: Kf2 a6 g3
    dots: no
    goal: stalemate
    hint: A pawn cannot advance when something stands in front of it.

  - id: leave-a-move
    part: Win, do not draw
    say: When ahead, **leave a move** for the other side until you mate. Queen to b6 would have been stalemate.
    white: Kc6 Qe3
    black: Ka8
    circles: b6
    show: e3e7 a8b8 e7b7

  - id: win-not-draw
    say: "Careful: many moves here only draw. Give **checkmate**, not stalemate."
    white: Kf7 Qd3
    black: Kh8
    dots: no
    goal: mate
    hint: The king already has no move, so you only need a safe check.
    mistakes:
      d3g6: That is stalemate, and to win you need a check.

  - id: mate-or-stalemate
    say: You are White, and it is your turn. Which answer describes this position?
    white: Kd1 b4
    black: Kd3 Rh6 b5
    after: h6h1
    goal: verdict
    praise: You have no move and you are in check, so it is checkmate.
    mistakes:
      stalemate: Your king is in check, so it cannot be stalemate.
      check: A check with no answer is checkmate.

  - id: leave-the-knight
    say: You play Black. That knight is tempting, but try to **win** in one move.
    turn: black
    white: Kh1 Nd4
    black: Kh3 Qb4
    dots: no
    goal: mate
    hint: Leave the knight alone, and look at White's back rank.
    mistakes:
      b4d4: Without the knight, White has no move, and that is stalemate.

  - id: a-way-out
    part: One last trick
    say: When you are behind, stalemate can **save you**. White gives away the rook, and has no move left.
    white: Kh1 Rb1
    black: Ka8 Qf2 a7 c6
    show: b1b8 a8b8

  - id: give-up-the-queen
    say: Your king cannot move. To draw, give a check that **forces** Black to take your queen.
    white: Ka1 Qd5
    black: Kh8 Qf2 Rb2 a3 g7 h6
    goal: line
    moves: d5g8 h8g8
    hint: Put your queen right next to the black king.
    praise: You have saved the game with a draw.
    mistakes:
      d5d8: The king could flee to h7, so leave him nothing but the capture.
      d5a8: The king could flee to h7, so leave him nothing but the capture.

  - id: give-up-the-knight
    say: Only your black knight can move. To draw, offer it by attacking king and queen **at once**.
    turn: black
    white: Kg4 Qf7 d4
    black: Kh8 Nc6
    dots: no
    goal: line
    moves: c6e5 d4e5
    hint: Find the knight's only check.
    praise: White took the knight to save the queen, and you have your draw!

  - id: is-it-over
    say: You are Black, and it is your turn. Is the game **over**?
    turn: black
    white: Kd7 Nd4 a6 h2
    black: Ka8 a7
    after: d7c7
    goal: result
    hint: Look for a check, then for a move of your king or pawn.
    praise: It is stalemate, so nobody wins, though White has more pieces.
