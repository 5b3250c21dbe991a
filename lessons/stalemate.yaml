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
    say: After this queen move, Black has no legal move but is not in check. That is **stalemate**.
    white: Kg6 Qd1
    black: Ke8
    show: d1d6

  - id: a-draw
    say: "Stalemate ends the game in a **draw**: nobody wins. Even all these extra pieces do not change that."
    white: Kg1 Qd1 Ra1 Bb3 f2 g2 h2
    black: Kh8
    show: a1a7

  - id: first-stalemate
    say: "See how it happens: give **stalemate**. Move your king so that he guards both lit squares and still defends the pawn."
    paper: adapted
    white: Kd6 e7
    black: Ke8
    lit: d7 f7
    goal: stalemate
    hint: Your king needs to touch d7, e7 and f7 at once.

  - id: with-the-queen
    say: The black king can still go to a3 and a5. Find a queen move that gives **stalemate**.
    white: Kc4 Qg1
    black: Ka4
    dots: no
    goal: stalemate
    hint: Guard a5 along the rank and a3 along a diagonal, from one square.
    mistakes:
      g1a1: In a game, that would win! Here, try it without check.
      g1a7: In a game, that would win! Here, try it without check.

  - id: with-the-rook
    say: Now you are Black. Give **stalemate** with your rook.
    paper: adapted
    turn: black
    white: Ka1
    black: Kc3 Rh2
    dots: no
    goal: stalemate
    hint: Find a square where your rook guards both a2 and b1, and your king defends it.

  - id: another-piece-moves
    say: The black king cannot move, but the pawn can, so it must. With even **one legal move**, there is no stalemate.
    white: Kf7 Bd3 b2
    black: Kh8 a5
    crosses: g8 g7 h7
    show: a5a4

  - id: look-at-every-piece
    say: It is your turn, and your white king has nowhere to go. Does the game go on, or how has it ended?
    white: Ka1 f4
    black: Kg6 Qc8 f5 g5
    after: c8c2
    goal: verdict
    options: nothing mate stalemate
    hint: Look at your pawn too. How does a pawn capture?
    praise: A capture is a move too.
    mistakes:
      stalemate: Your pawn is blocked, but it can still capture.

  - id: stop-the-pawn
    say: You are Black, and the white king already cannot move. Take away White's only move to give **stalemate**.
    turn: black
    white: Kh1 a4
    black: Kf2 a6 g3
    dots: no
    goal: stalemate
    hint: A pawn cannot move when something stands in front of it.

  - id: pieces-but-no-move
    say: You are Black, with king, bishop and pawn, and it is your turn. Does the game go on, or how has it ended?
    turn: black
    white: Kg6 Ra1 h4
    black: Kh8 Bg8 h5
    after: a1a8
    goal: verdict
    options: nothing mate stalemate
    hint: What would happen to your king if the bishop moved?
    mistakes:
      mate: There is no checkmate without a check.

  - id: leave-a-move
    say: When you are ahead, **leave a move** for the other side until you can mate. The queen keeps off b6, which would be stalemate.
    white: Kc6 Qe3
    black: Ka8
    circles: b6
    show: e3e7 a8b8 e7b7

  - id: win-not-draw
    say: You are a queen ahead, but many moves here only draw. Give **checkmate**, not stalemate.
    white: Kf7 Qd3
    black: Kh8
    dots: no
    goal: mate
    hint: The king already has no move. All that is missing is a safe check.
    mistakes:
      d3g6: Closer is not always better. To win, you need a check.

  - id: leave-the-knight
    say: You are Black, and you could take the knight. Think what White would have left, then **win** in one move.
    turn: black
    white: Kh1 Nd4
    black: Kh3 Qb4
    dots: no
    goal: mate
    hint: Leave the knight alone, and look at White's back rank.
    mistakes:
      b4d4: The knight was the only white piece that could still move.

  - id: who-wins
    say: You have only your king. It is your turn, you are not in check and you cannot move. Who wins?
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
      1: Extra pieces do not win by themselves. Black needed checkmate.
      3: A turn can never be skipped. With no legal move, the game ends.

  - id: a-way-out
    say: When you are behind, stalemate can **save you**. White's king cannot move, so White gives away the rook and draws.
    white: Kh1 Rb1
    black: Ka8 Qf2 a7 c6
    show: b1b8 a8b8

  - id: give-up-the-queen
    say: You are far behind, and your king cannot move. Give a check that **forces** Black to take your queen.
    white: Ka1 Qd5
    black: Kh8 Qf2 Rb2 a3 g7 h6
    goal: line
    moves: d5g8 h8g8
    hint: Put your queen right next to the black king.
    praise: You have saved the game with a draw.
    mistakes:
      d5d8: The king could flee to h7. Leave him nothing but the capture.
      d5a8: The king could flee to h7. Leave him nothing but the capture.

  - id: give-up-the-knight
    say: You are Black, and only your knight can move. Attack the king and the queen **at once**, even if it costs you the knight.
    turn: black
    white: Kg4 Qf7 d4
    black: Kh8 Nc6
    dots: no
    goal: line
    moves: c6e5 d4e5
    hint: Find the knight's only check.
    praise: White had to take the knight or lose the queen. You have your draw!

  - id: is-it-over
    say: You are Black, and it is your turn. Is the game **over**?
    turn: black
    white: Kd7 Nd4 a6 h2
    black: Ka8 a7
    after: d7c7
    goal: result
    hint: Is your king in check? Can your king or your pawn move?
    praise: White has more pieces, but nobody wins.

  - id: mate-or-stalemate
    say: You are White, and it is your turn. Which answer describes this position?
    white: Kd1 b4
    black: Kd3 Rh6 b5
    after: h6h1
    goal: verdict
    praise: No move and check is mate. No move and no check is stalemate.
    mistakes:
      stalemate: You have no move, but your king is in check. In stalemate he is not.
      check: A check with no answer is checkmate.
