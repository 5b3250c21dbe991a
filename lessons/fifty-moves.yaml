title: The fifty-move rule
language: en
picture: R clock
diagram: the-count
recap:
  - After fifty moves by each player with no capture and no pawn move, the player to move may claim a draw.
  - You may also claim by announcing the move that completes the fifty.
  - Any capture or pawn move, by either side, sends the count back to zero, but a check does not.
  - At 75 moves each the game is drawn with no claim, unless the last move gives checkmate.
steps:
  - id: the-count
    part: Back to zero
    say: This **counter** goes up each time both sides move with no capture and no pawn move.
    white: Kf3 Ra4 g3
    black: Kf6 Rb5 g6
    clock: 40
    display: fifty-moves
    show: a4a2 b5c5 f3e3 f6g5 e3f3 c5b5

  - id: back-to-zero
    say: Any **pawn move** or **capture**, by either side, sends the counter back to zero.
    white: Kd3 Bc1 b4
    black: Kd5 Ne6 b5 h7
    clock: 70
    display: fifty-moves
    arrows: h7h5
    show: c1e3 e6c7 e3f2 h7h5

  - id: move-a-pawn
    say: Send the counter back to zero with a **pawn move**.
    paper: no
    white: Kc3 Nd3 a4 g3
    black: Kd5 Be7 a5 h7
    clock: 62
    display: fifty-moves
    goal: line
    moves: g3g4
    hint: One of your pawns is blocked, so move the other.
    praise: A pawn never goes back, so the game has moved on and the count restarts.

  - id: capture-something
    say: There are no pawns left. Send the counter back to zero with a **capture**.
    paper: no
    white: Kf2 Ra1 Bf1
    black: Kg6 Rc8 Nb5
    clock: 84
    display: fifty-moves
    dots: no
    goal: line
    moves: f1b5
    hint: Follow your bishop's diagonals.

  - id: check-counts
    say: Does a check send the counter back to zero? Give a safe **check** with your rook, and see.
    paper: adapted
    white: Kf2 Rb1 h4
    black: Ke7 Bg6 h5
    clock: 79
    display: fifty-moves
    piece: rook
    goal: check
    safe: yes
    praise: The counter went up, because a check counts like any other move.

  - id: fifty
    part: Fifty each
    say: "**Fifty moves** each, with no capture and no pawn move! The player to move may claim a draw."
    white: Kd3
    black: Kd6 Rg8
    clock: 96
    display: fifty-moves
    show: d3e4 g8g4 e4f5 g4a4

  - id: first-claim
    say: "At 50, the game does not end by itself. It is your turn: **claim** the draw."
    paper: no
    white: Ke3
    black: Ke6 Rh8
    clock: 96
    after: e3d4 h8h4 d4e3 e6e5
    display: fifty-moves
    goal: claim
    hint: The counter has reached 50, so claim instead of moving.
    praise: Black had enough to win, but did not mate in time.

  - id: fifty-each
    say: Each side has made 25 moves, 50 in all, with no capture and no pawn move. What is true now?
    white: Kd2 Nf3
    black: Kd5 Rg4
    clock: 50
    goal: verdict
    options: nothing fifty-moves
    hint: Does the rule add up the moves of both players?
    praise: The rule asks for fifty moves by each player.
    mistakes:
      fifty-moves: The rule asks for fifty moves by each player.

  - id: lone-king
    say: Your king has held out alone for 30 moves. What is true now?
    white: Kf4
    black: Kc5 Bb7 Ne8
    clock: 60
    goal: verdict
    options: nothing fifty-moves
    hint: How many moves does the rule ask for?
    praise: He must hold out for 20 more moves.

  - id: hold-out
    say: You are Black. Move your king until the counter reaches 50, then **claim** the draw.
    paper: no
    turn: black
    white: Kb6 Bd7 Ne4
    black: Ka8
    clock: 96
    display: fifty-moves
    dots: no
    goal: claim
    moves: a8b8 e4c5 b8a8 d7e6
    hint: Go to the only safe square each time, and claim at 50.
    praise: Just in time, as White needed only two more moves!

  - id: announce
    part: Just in time
    say: "Your next move would complete the 50. You may **announce** it without playing it: claim now."
    paper: no
    white: Kg2 Re2
    black: Kg5 Qd4
    clock: 99
    display: fifty-moves
    goal: claim
    hint: Claim before you move, while it is still your turn.

  - id: keep-the-win
    say: You are Black and far ahead, but the counter is at 49. Send it **back to zero**.
    paper: no
    turn: black
    white: Ke4 c4
    black: Kg7 Rb8 c5 a6
    clock: 99
    display: fifty-moves
    dots: no
    goal: line
    moves: a6a5
    hint: With nothing to capture, what else starts the count again?
    praise: Now White cannot claim, and you have fifty more moves.
    mistakes:
      b8e8: A check does not stop the count, so White could claim a draw.

  - id: either-side
    say: The count was at 49 before these two moves. What is true now?
    paper: adapted
    white: Kg2 Rd1
    black: Kg7 Re6 f7
    clock: 98
    after: d1d4 f7f5
    goal: verdict
    options: nothing fifty-moves
    hint: Which piece did Black move?
    praise: Nothing was captured, but a pawn move is enough to start the count again.
    mistakes:
      fifty-moves: Nothing was captured, but a pawn move is enough to start the count again.

  - id: seventy-five
    part: The limit is 75
    say: If nobody claims, play goes on. At **75 moves** each, the game is drawn by itself.
    white: Kd4 Rh2 Bf3
    black: Kd7 Ra6
    clock: 146
    display: fifty-moves
    show: h2h7 d7d6 f3e4 a6a5

  - id: mate-comes-first
    say: You are Black, and this move completes the 75. **Checkmate** still wins. Find it!
    turn: black
    white: Ke1 Rh8
    black: Ke3 Rb5 Bd5
    clock: 149
    display: fifty-moves
    dots: no
    goal: mate
    hint: Your king guards the squares in front of White's, so check with your rook.
    praise: With any other move, the game would have ended in a draw.

  - id: last-look
    say: The count was at 74 before these two moves. What is true now?
    paper: adapted
    white: Kc3 Rd4
    black: Kf6 Qg2
    clock: 148
    after: d4d3 g2c6
    goal: verdict
    options: nothing mate fifty-moves seventy-five-moves
    hint: Was there a capture, a pawn move or a checkmate?
    praise: The last move gave check, but only checkmate would have won.
    mistakes:
      fifty-moves: From 50 you may claim, but at 75 the game is already over.
      mate: Your king is in check, but he has squares to flee to.
