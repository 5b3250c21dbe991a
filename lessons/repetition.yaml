title: Repetition
language: en
picture: q restart
diagram: three-times
recap:
  - When the same position appears three times, in a row or not, the player to move may claim a draw.
  - The pieces, their squares, the side to move and the castling and en passant rights must all be the same.
  - You may also claim by announcing the move that would bring the position a third time; the fifth time is a draw with no claim.
  - Perpetual check is one way to force a repetition.
steps:
  - id: three-times
    part: Three times the same
    say: "The same position keeps coming back: that is **repetition**. The counter shows how many times it has appeared."
    white: Kg1 Rc1 f2 g3
    black: Kg8 Re8 f7 h6
    display: repetition
    arrows: c1c4 e8e5
    show: c1c4 e8e5 c4c1 e5e8 c1c4 e8e5 c4c1 e5e8

  - id: bring-it-back
    say: Move your knight **back** to the lit square, and watch the counter.
    paper: no
    white: Kg2 Nf3 a4 g3
    black: Kg7 Be7 a5 g6
    after: f3d4 e7c5
    display: repetition
    lit: f3
    goal: line
    moves: d4f3 c5e7
    praise: Black went back too, so the first position has now appeared twice.

  - id: first-claim
    say: The third time does not end the game, but on your turn you may **claim** a draw. Do it!
    paper: no
    white: Kh1 Rf1 g2 h2
    black: Kg8 Qd4 a6 g7 h7
    after: f1e1 d4d2 e1f1 d2d4 f1e1 d4d2 e1f1 d2d4
    display: repetition
    goal: claim
    hint: The counter has reached three, so claim instead of moving.
    praise: It is a draw, and Black does not have to agree.

  - id: only-twice
    say: Watch the moves, and count how often the position appears. What is true now?
    paper: adapted
    white: Kc1 Bd3 b2 f4
    black: Kb8 Nf6 b7 f7
    after: d3c4 f6g4 c4d3 g4f6
    goal: verdict
    options: nothing repetition
    hint: The position before the first move counts as the first time.

  - id: not-in-a-row
    part: Really the same?
    say: The three times need **not be in a row**. The rooks wander off, but the position returns.
    white: Kb1 Rh1 a2 b3
    black: Kb7 Rf8 a6 c6
    display: repetition
    show: b1b2 b7b6 b2b1 b6b7 h1h4 f8f5 h4h2 f5f6 h2h1 f6f8

  - id: whose-turn
    say: A position repeats only with the **same side** to move. Walk your king along the arrows, and watch the counter.
    paper: no
    white: Ke3 b4 g4
    black: Ke6 b5 g5
    display: repetition
    arrows: e3d2 d2e2 e2e3
    goal: line
    moves: e3d2 e6d6 d2e2 d6e6 e2e3
    hint: Your king goes from e3 to d2, then to e2, then to e3.
    praise: The pieces are back, but it is Black's turn, so the position is new.

  - id: same-rights
    say: "Castling and en passant **rights** must match too. This king returns but can no longer castle: a new position."
    white: Ke1 Rh1 f2 g2 h3
    black: Kg8 Ra8 f7 g7 h6
    display: repetition
    circles: e1 h1
    show: e1e2 a8b8 e2e1 b8a8

  - id: lost-right
    say: You are Black. After the double step, both kings go and return. Why is the counter still at one?
    paper: no
    turn: black
    white: Kg1 c2 g2
    black: Kg8 d4 g7
    after: c2c4 g8f7 g1f2 f7g8 f2g1
    display: repetition
    goal: choice
    options:
      - It is the other side's turn
      - King moves do not count
      - En passant is gone
    answer: 3
    hint: What could your pawn on d4 do the first time?
    praise: You can no longer capture en passant, so the position is new.
    mistakes:
      1: It was your turn then, and it is your turn now.
      2: Any piece can repeat a position, and so can the king.

  - id: perpetual
    part: Checks without end
    say: White is behind, but the queen can check for ever. This **perpetual check** forces a repetition.
    white: Kh2 Qh5 g2 h3
    black: Kg8 Qb2 Ra3 b4 g7
    display: repetition
    show: h5e8 g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8

  - id: queen-checks
    say: You are two rooks behind. Keep checking from the lit squares until you can **claim** a draw.
    paper: no
    white: Kh2 Qf6 f2 g2 h3
    black: Kg8 Qb3 Ra8 Rf8 a5 f7 h7
    display: repetition
    lit: g5 f6
    goal: claim
    moves: f6g5 g8h8 g5f6 h8g8 f6g5 g8h8 g5f6 h8g8
    hint: Go between g5 and f6, and claim when the counter reaches three.
    praise: Perpetual check has saved a lost game.

  - id: three-checks
    say: Black gives three checks in a row. What is true now?
    paper: adapted
    white: Ke2 Ra1 a4
    black: Kg7 Rh8 g6
    after: h8h2 e2e3 h2h3 e3e4 h3h4
    goal: verdict
    options: check repetition
    hint: Has your king stood on the same square twice?
    praise: Each check made a new position, so nothing was repeated.

  - id: knight-checks
    say: You are Black. Give **perpetual check** with your knight, and claim the draw.
    paper: no
    turn: black
    white: Kf1 Qb6 a7
    black: Kh7 Rd2 Nf3 g7 h6
    display: repetition
    piece: knight
    dots: no
    goal: claim
    moves: f3h2 f1e1 h2f3 e1f1 f3h2 f1e1 h2f3 e1f1
    hint: Keep checking with the knight, and claim when the counter reaches three.
    praise: White never had time to promote.

  - id: repeat-and-claim
    part: Draw or play on?
    say: You are Black. Take your king to d7, back to e7, and then **claim** the draw.
    paper: no
    turn: black
    white: Ke4 Rb6 e5 g4
    black: Ke7 Ra8 g5
    after: e7d7 e4d5 d7e7 d5e4
    display: repetition
    dots: no
    goal: claim
    moves: e7d7 e4d5 d7e7 d5e4
    hint: Go to d7, then e7, and claim when the counter reaches three.

  - id: announce
    say: "The arrow's move would bring a position back for the third time. You may **announce** it without playing it: claim now."
    paper: no
    white: Kg1 Ne3 g2
    black: Kg7 Ra8 g6 h5
    after: a8a3 e3f1 a3a8 f1e3 a8a3 e3f1 a3a8
    display: repetition
    arrows: f1e3
    goal: claim
    hint: Claim before you move, while it is still your turn.

  - id: play-on
    say: This is the third time, but you **do not have to** claim. As Black, win in one move.
    paper: adapted
    turn: black
    white: Kh1 Qa4 Rc1 g2 h2
    black: Kg8 Qg6 Nf4 g7 h6
    after: g8h7 a4a3 h7g8 a3a4 g8h7 a4a3 h7g8 a3a4
    display: repetition
    dots: no
    goal: mate
    hint: Your knight defends a square next to the white king.
    praise: Claiming is a choice, so play on when you can win.

  - id: five-times
    say: Nobody has claimed. As Black, move your bishop to e6 and back until the position appears **five times**.
    paper: no
    turn: black
    white: Kd4 Be3 b4 h4
    black: Kc6 Bc8 b5 h5
    after: c8e6 e3g5 e6c8 g5e3 c8e6 e3g5 e6c8 g5e3
    display: repetition
    goal: line
    moves: c8e6 e3g5 e6c8 g5e3 c8e6 e3g5 e6c8 g5e3
    hint: Move your bishop between c8 and e6, and watch the counter.
    praise: The fifth time, the game is drawn with no need to claim.

  - id: different-moves
    say: No counter now. Remember the first position. What is true at the end?
    paper: adapted
    white: Kg1 Nc3 d4 h2
    black: Kg8 Nc6 d6 h7
    after: c3e2 c6e7 e2c3 e7c6 g1f2 g8f7 f2g1 f7g8
    goal: verdict
    options: nothing repetition fivefold-repetition
    hint: Count the times that the position appears, whichever pieces moved in between.
    praise: It is the position that must repeat, not the moves.
    mistakes:
      nothing: The moves were different, but they brought back the same position.
