title: En passant
language: en
picture: P p slant
diagram: watch
recap:
  - When a pawn's double step lands beside an enemy pawn, that pawn may take it en passant.
  - The capturing pawn lands on the square that was skipped.
  - Only a pawn may do it, and only on the very next move.
  - It is your choice, unless it is your only legal move.
steps:
  - id: double-step
    part: A surprising capture
    say: The black pawn goes **two squares**. It skips the lit square and lands beside yours.
    white: Kg1 e5 g2
    black: Kg8 d7 g7
    lit: d6
    show: d7d5

  - id: watch
    say: Your pawn may take it **en passant**, “in passing”, as if the black pawn had gone just one square.
    white: Kg1 e5 g2
    black: Kg8 d7 g7
    lit: d6
    show: d7d5 e5d6

  - id: first-capture
    say: "Take the black pawn **en passant**: move yours to the lit square."
    paper: adapted
    white: Ke3 b5 h3
    black: Kf7 a7 h6
    after: a7a5
    lit: a6
    goal: en-passant
    praise: It is the only capture that does not land where the captured piece stood.

  - id: where-it-lands
    say: Your pawn can capture en passant. Tap the square where it would **land**.
    paper: no
    white: Kc2 b2 f5
    black: Kc7 b6 g7
    after: g7g5
    goal: mark
    squares: g6
    hint: Where would the black pawn stand if it had gone just one square?
    praise: Your pawn lands on the skipped square, and the black one leaves the board.
    mistakes:
      g5: That pawn is the one captured, but yours lands on the square that it skipped.
      f6: That is an ordinary step, and a pawn captures diagonally.

  - id: one-step-only
    say: Watch the black pawn. May you take it en passant?
    paper: adapted
    white: Kf3 c5 g3
    black: Kf7 d6 g6
    after: d6d5
    goal: legal
    move: c5d6
    hint: How many squares did the black pawn go?

  - id: without-dots
    say: Your pawn has two captures. With no dots to help, play the one that is **en passant**.
    paper: adapted
    white: Kg1 Bf1 d5 f2 g2
    black: Kg8 Nc6 e7 f7 g7
    after: e7e5
    dots: no
    goal: en-passant

  - id: now-or-never
    part: Now or never
    say: En passant is allowed only on the **very next move**. Here White moves the king instead, and the chance is gone.
    white: Kb1 a2 h5
    black: Kb8 a6 g7
    crosses: g6
    show: g7g5 b1c2 b8c7

  - id: too-late
    say: Watch all three moves. May you take the pawn on f5 en passant now?
    paper: adapted
    white: Kg1 Nb1 e5 h2
    black: Kg8 Bc8 e6 f7 h7
    after: f7f5 b1c3 c8d7
    goal: legal
    move: e5f6
    hint: What was Black's last move?

  - id: as-black
    say: Now you are Black. Watch the white pawn, then take it **en passant**.
    paper: adapted
    turn: black
    white: Kf2 Ne2 b2 g3
    black: Ke7 Be6 c4 g6
    after: b2b4
    dots: no
    goal: en-passant
    praise: Black captures en passant from rank 4, and White from rank 5.

  - id: last-look
    say: Your pawn moves up, and then Black's lands beside it. May you take it en passant?
    white: Kc1 Re1 b2 g4
    black: Kc8 Rd8 b7 h7
    after: c8b8 g4g5 h7h5
    goal: legal
    move: g5h6
    hint: Was the last move a pawn's double step?
    praise: It does not matter how long your own pawn has stood there.

  - id: which-pawn
    say: You are Black. Two pawns land beside yours. Take the one that can still be taken **en passant**.
    turn: black
    white: Kg1 c2 e2 h2
    black: Kg8 d4 b7 h7
    after: e2e4 g8f7 c2c4
    dots: no
    goal: en-passant
    hint: Which white pawn moved last?

  - id: pawns-only
    part: Pawn takes pawn
    say: "**Only a pawn** captures en passant. The bishop goes to the skipped square, but captures nothing."
    white: Kg2 Bf4 f2 h3
    black: Kg8 Nb8 d7 f7
    circles: d5
    show: d7d5 f4d6

  - id: by-a-rook
    say: The black pawn went two squares. May your rook take it en passant?
    white: Kg1 Rd5 g2
    black: Kg8 Nb8 e7 g7
    after: e7e5
    goal: legal
    move: d5e6
    hint: Which pieces can capture en passant?
    praise: Your rook can take that pawn only in the usual way, on e5.

  - id: of-a-rook
    say: The black rook went two squares. May your pawn take it en passant?
    white: Kg2 Bf1 c5 h3
    black: Kg8 Rb7 g7
    after: b7b5
    goal: legal
    move: c5b6
    hint: Whose double step is this rule about?
    praise: En passant is always one pawn taking another.

  - id: which-piece
    say: You are Black. **Capture** the pawn that has just moved.
    turn: black
    white: Kh1 Rd1 Bc2 f2 h2
    black: Kg8 Ra3 Ne5 g4 h7
    after: f2f4
    dots: no
    goal: en-passant
    hint: Only one kind of piece captures en passant.
    mistakes:
      e5f3: A knight captures only what stands on the square where it lands.
      a3f3: A rook captures only what stands on the square where it lands.

  - id: the-reason
    part: No slipping past
    say: Long ago pawns moved only **one square**, and could be taken like this. The double step came later.
    white: Kd3 a4 g5
    black: Kd6 a5 h7
    show: h7h6 g5h6

  - id: your-pawn-taken
    say: Can **your pawn** slip past? Move it from g2 to g4, watch, and then capture back.
    paper: no
    white: Kd3 a4 g2 h2
    black: Kd5 a5 f4 h6
    goal: line
    moves: g2g4 f4g3 h2g3
    hint: Play g2 to g4, and then capture with your pawn on h2.
    praise: Before a double step, look for enemy pawns beside the landing square.

  - id: why
    say: Your pawn's double step did not save it. Why does this rule exist?
    white: Kf1 a2 g2
    black: Kf6 b4 g6
    after: a2a4 b4a3
    goal: choice
    options:
      - So pawns can move sideways
      - So no pawn dodges a capture
      - To forbid the double step
    answer: 2
    praise: The double step makes a pawn faster, but must not dodge a capture.
    mistakes:
      1: The black pawn went diagonally forward, as in any pawn capture.
      3: The double step is allowed, but the enemy pawn keeps its chance to capture.

  - id: optional
    part: Take it or not?
    say: You may capture en passant here, but you **do not have to**. Find the checkmate instead.
    white: Kg1 Re1 b5 g2 h2
    black: Kh8 Ra4 c7 g7 h7
    after: c7c5
    dots: no
    goal: mate
    hint: Look at Black's back rank.
    mistakes:
      b5c6: En passant is allowed, but your rook has a much better move.

  - id: walk-on
    say: You could capture en passant. May your pawn go to f6 **instead**?
    white: Kd2 a2 f5
    black: Kb7 a6 e7
    after: e7e5
    goal: legal
    move: f5f6
    hint: Is en passant your only legal move?
    praise: The choice is yours, but the chance to capture will not come back.

  - id: out-of-check
    say: You are Black. This looks like mate, but there is **one way out**. Find it.
    turn: black
    white: Ke3 a4 f4 g2 h3
    black: Kh5 a5 g6 h4 h6
    after: g2g4
    dots: no
    goal: escape
    hint: The pawn that gives check has just gone two squares.
    praise: When en passant is your only legal move, you must play it.

  - id: keep-the-king-safe
    say: Two of your pawns stand beside the black pawn, but only one may take it. Capture **en passant**.
    white: Ke1 Nh4 c5 e5 f2
    black: Kg8 Re8 d7 f7 g7
    after: d7d5
    dots: no
    goal: en-passant
    hint: One of your pawns shields your king.
    praise: Like any move, en passant must leave your own king safe.
