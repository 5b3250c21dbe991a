title: Playing at a real board
language: en
picture: P hand
diagram: touch-move
recap:
  - On your turn, a piece that you touch on purpose must be moved, or captured if it is the opponent's, where that is legal.
  - Say “I adjust” before you straighten a piece, and move with one hand; once you let go, a legal move stays.
  - Saying “check” is optional, and taking the king wins nothing. An illegal move is taken back; in a tournament, a second one loses.
  - Resigning loses, or draws if the other side cannot mate. You may agree a draw once each side has moved.
steps:
  - id: touch-move
    part: Touch it, move it
    say: "The rule is **touch-move**: touch your piece on purpose, on your turn, and you must move it if you can."
    fen: start
    arrows: b1c3
    show: b1c3

  - id: touched-the-knight
    say: Your rook could take the queen, but you touched your **knight**. Win what you can with it.
    white: Kg1 Rd1 Rf1 Nc3 f2 g2 h2
    black: Kg8 Qd7 e4 f7 g7 h6
    circles: c3
    touched: c3
    goal: win-material
    praise: A pawn instead of a queen, so think first and touch afterwards!

  - id: no-legal-move
    say: You touched your pinned knight. It has **no legal move**, so win material with another piece.
    white: Ke1 Ra1 Nd2 e3 f2
    black: Kg8 Bb4 Na6 f7 g7
    circles: d2
    touched: d2
    dots: no
    goal: win-material
    hint: Look along your rook's file.
    praise: Touch-move never makes you play an illegal move.

  - id: holding
    say: While you **hold** a piece, you may still choose where it goes.
    white: Kg1 Nf3 d3 f2 g2
    black: Kg8 Bb6 c7 f7 g7
    lit: d2 d4 e1 e5 g5 h2 h4
    circles: f3

  - id: released
    say: Once you **let go** of the piece on a legal square, the move is made.
    white: Kg1 Nf3 d3 f2 g2
    black: Kg8 Bb6 c7 f7 g7
    lit: e5
    show: f3e5

  - id: let-go
    say: You **let go** of your bishop on g5, and then notice the pawn on h6. What now?
    white: Kg1 Bg5 Nc3 f2 g2
    black: Kg8 Be6 Nc6 g7 h6
    arrows: c1g5
    goal: choice
    options:
      - The bishop stays on g5
      - I choose another square
      - I move another piece instead
    answer: 1
    hint: Are you still holding the bishop?
    praise: Even a move that loses a piece stays, so look before you let go!
    mistakes:
      2: You may choose another square only while you still hold the piece.
      3: You have already made your move, and it cannot be taken back.

  - id: enemy-piece
    part: Careful hands
    say: Touch an **enemy piece** on purpose, on your turn, and you must capture it if you can.
    white: Kg1 Rd1 f2 g2 h3
    black: Kg8 Nd6 f7 g7 h6
    circles: d6
    show: d1d6

  - id: touched-an-enemy
    say: You are Black, and you touched the **white bishop**. Make your move.
    turn: black
    white: Kg1 Bg4 Na5 f2 g2
    black: Kg8 Ra8 Nf6 f7 g7
    circles: g4
    touched: g4
    dots: no
    goal: line
    moves: f6g4
    hint: Which of your pieces attacks g4?
    praise: Your rook could reach the knight too, but touching the bishop decided it.
    mistakes:
      a8a5: At a real board, touching the bishop rules out that move.

  - id: i-adjust
    say: To straighten a piece on your turn, first say **“I adjust”**. You may then still move any piece.
    white: Kg1 Ra1 Bf1 a2 f2 g2
    black: Kg8 Rc8 Nf6 a7 f7 g7
    circles: a1
    show: f1d3

  - id: adjusted-first
    say: As Black, you said “I adjust” and straightened your king. Now play your **best move**.
    turn: black
    white: Kh1 Rg1 Qa4 g2 h2
    black: Kg8 Ne4 Rf8 g7 h7
    circles: g8
    dots: no
    goal: mate
    hint: You may move any piece, and your knight has a checkmate.
    praise: You spoke before touching, so your king did not have to move.

  - id: one-hand
    say: "Make every move with **one hand**. As Black, castle: king first, then rook."
    turn: black
    white: Kg1 Rd1 Rf1 Nf3 c2 f2 g2 h2
    black: Ke8 Ra8 Rh8 Be7 c6 f7 g7 h7
    dots: no
    goal: castle
    praise: If you touched the rook first, you would have to make a rook move instead.

  - id: silent-check
    part: Illegal moves
    say: Saying “check” is **optional**. Black moves without a word. Make a legal reply.
    white: Ke1 Ra1 Nb1 a2 f2 g2
    black: Kg8 Re8 Be7 a7 f7 g7
    after: e7f6
    silent: yes
    dots: no
    goal: escape
    hint: The bishop has uncovered the rook.
    praise: A check counts, whether or not anyone says it.

  - id: back-it-goes
    say: This jump ignores the check. An **illegal move** is taken back, but touch-move still holds.
    white: Ke1 Nb1 Rh1 f2 g2
    black: Kg8 Bb4 f7 g7
    arrows: b1a3
    crosses: a3
    circles: b4

  - id: taken-back
    say: As Black, you moved your bishop and stayed in check. That was taken back. Make a **legal move**.
    turn: black
    white: Kg1 Bb5 Nf3 f2 g2
    black: Ke8 Bc8 Rh8 f7 g7
    circles: c8
    touched: c8
    dots: no
    goal: escape
    hint: Your bishop can block the check.
    praise: The piece that you touched had a legal move, so it had to make it.

  - id: taking-the-king
    say: Suppose that you miss this check and move a pawn. Black wants to take your king. What happens?
    white: Kg1 Rb1 a2 g2 h2
    black: Kg8 Qe7 a6 f7 g7
    after: e7c5
    arrows: c5g1
    goal: choice
    options:
      - Black takes him and wins
      - The game is a draw
      - My move is taken back
    answer: 3
    hint: Is a move that leaves your king in check allowed?
    praise: The king is never captured, so your move is undone and you answer the check.
    mistakes:
      1: Taking the king wins nothing, as a move that leaves him in check is illegal.
      2: The game goes on, from the position before the illegal move.

  - id: two-illegal-moves
    say: This pinned knight cannot jump. In a **tournament**, your second illegal move loses, unless the other side cannot mate.
    white: Ke1 Rh1 Nc3 f2 g2 h2
    black: Kg8 Rf8 Bb4 f7 g7 h7
    arrows: c3d5
    crosses: d5
    circles: b4

  - id: second-illegal-move
    say: In a tournament, you already made one illegal move. Now you castle here and press the clock, ending your turn. What happens?
    white: Ke1 Rh1 Bd3 f2 g2 h2
    black: Kg8 Ra8 Nc6 f7 g7 h7
    after: a8e8
    arrows: e1g1
    goal: choice
    options:
      - It is only taken back
      - I lose the game
      - The game is a draw
    answer: 2
    hint: Castling out of check is illegal, so how many illegal moves is that?
    praise: The second illegal move loses in a tournament, but friends just take it back.
    mistakes:
      1: That is for a first illegal move, and castling out of check is your second.
      3: That would be so only if Black could not mate, and Black has plenty of pieces.

  - id: resigning
    part: When someone resigns
    say: A player may **resign**, or give up. Black says “I resign” and shakes your hand. What is the result?
    white: Kg2 Qd5 Ra1 f2 g3
    black: Kg7 g6 h7
    goal: choice
    options:
      - A draw, as there was no mate
      - I win
      - I still have to give mate
    answer: 2
    hint: Which side has given up the game?
    praise: Resigning ends the game at once, but nobody ever has to resign.
    mistakes:
      1: You could still give mate, so Black loses by resigning.
      3: The game ends as soon as a player resigns.

  - id: nobody-to-lose-to
    say: If the other side could never give mate, like this lone king, resigning is a **draw**.
    white: Kc3 Rh2
    black: Ke5
    circles: e5

  - id: resigning-to-a-lone-king
    say: You are Black, with only your king. White says “I resign”. What is the result?
    turn: black
    white: Kf4 Qb3
    black: Kd6
    goal: choice
    options:
      - I win
      - White wins, with the queen
      - The game is a draw
    answer: 3
    hint: Could you ever give checkmate with what you have?
    praise: Your lone king cannot mate, but with even one pawn you would win.
    mistakes:
      1: A lone king can never give mate, so you cannot win.
      2: Whoever resigns never wins, whatever pieces are left.

  - id: offer-a-draw
    part: Shall we draw?
    say: You may **offer a draw** just after your move. Both sides must agree, and both must have moved.
    white: Kf2 Bd3 a4 g4
    black: Kf7 Bd6 a5 g5
    show: d3e4

  - id: too-early
    say: You are Black. White makes the first move and offers a draw. May you agree now?
    fen: start
    after: c2c4
    goal: choice
    options:
      - Yes, if we both want it
      - No, I have not moved yet
      - No, only after 40 moves
    answer: 2
    hint: How many moves has each side made?
    praise: A draw may be agreed only once each side has made a move.
    mistakes:
      1: Wanting it is not enough, as each side must have made a move.
      3: One move by each side is enough, unless a tournament asks for more.

  - id: both-agree
    say: You offered a draw with your last move. Black thinks and says “I accept”. What is the result?
    white: Ke3 Rb2 f4 h4
    black: Kf6 Ra5 f5 h5
    goal: choice
    options:
      - The game is a draw
      - I lose, because I offered
      - I may still change my mind
    answer: 1
    hint: What have the two of you just agreed?
    praise: When both players agree, the game is drawn, so shake hands!
    mistakes:
      2: Offering a draw is not resigning, so nobody loses.
      3: An offer cannot be taken back, and accepting it ends the game.

  - id: decline-the-draw
    say: You are Black, and White offers a draw. **Decline** it by playing the move that wins.
    turn: black
    white: Kg1 Qa4 Rf1 f2 g3 h2
    black: Kg8 Qh3 Bc6 b7 f7 g7
    after: a4a7
    dots: no
    goal: mate
    hint: Your bishop defends a square next to the white king.
    praise: Look before you accept a draw, and always end with “good game”!
