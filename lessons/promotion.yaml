title: Promotion
language: en
picture: P Q up
diagram: four-choices
recap:
  - On the last rank (rank 1 for Black), a pawn must become a queen, rook, bishop or knight of its colour, never a king.
  - It changes at once, on that square, whether it steps or captures.
  - The choice is not limited to captured pieces, so you may have several queens.
  - A queen is usually best, but a knight may mate and a rook may avoid stalemate.
steps:
  - id: watch
    part: From pawn to queen
    say: On the last rank, a pawn becomes a new piece of its colour. This is **promotion**.
    white: Kg2 c6 g3
    black: Kg7 h6
    lit: a8 b8 c8 d8 e8 f8 g8 h8
    show: c6c7 g7f6 c7c8q

  - id: first-queen
    say: Take your pawn to the last rank and choose a **queen**, the strongest piece.
    white: Ke4 a7
    black: Kg6 f6
    goal: promote
    to: queen

  - id: by-capture
    say: A pawn can also **capture** onto the last rank. It is promoted right there.
    white: Kg1 b7 f2 g2
    black: Kg7 Ra8 f7 g6
    show: b7a8q

  - id: straight-ahead
    say: May your pawn go to d8 and become a queen?
    white: Kc5 d7
    black: Kg7 Nd8 h6
    goal: legal
    move: d7d8q
    hint: Even on its last step, a pawn moves and captures like a pawn.

  - id: find-a-way
    say: Your pawns on b7 and e7 are blocked. Find a way to **promote** one to a queen.
    white: Kg1 b7 e7 h2
    black: Kh6 Nb8 Be8 Rf8 g6
    dots: no
    goal: promote
    to: queen
    hint: A pawn captures one step diagonally forward.

  - id: works-at-once
    say: The new piece attacks **at once**. Promote, and give checkmate.
    white: Kh2 d7 g2 h3
    black: Kg8 Ra2 f7 g7 h7
    dots: no
    goal: mate
    hint: Which new piece would attack the king along the back rank?

  - id: four-choices
    part: Four choices
    say: The pawn **must** become a queen, rook, bishop or knight. It never becomes a king, and it cannot stay a pawn.
    white: a7 c7 e7 g7
    show: a7a8q c7c8r e7e8b g7g8n

  - id: as-black
    say: Now you are Black, and your last rank is **rank 1**. Promote a pawn to a queen.
    paper: adapted
    turn: black
    white: Kb5 a4
    black: Kd6 a7 f2 h7
    dots: no
    goal: promote
    to: queen
    hint: Which of your pawns is one step from rank 1?

  - id: second-king
    say: May your pawn go to b8 and become a second **king**?
    white: Kc6 b7
    black: Kf7 g5
    goal: legal
    move: b7b8k
    hint: Remember the four pieces that a pawn may become.

  - id: no-waiting
    say: Your pawn is about to reach f8. When do you choose its new piece?
    white: Ke6 f7
    black: Kb6 a5
    arrows: f7f8
    goal: choice
    options:
      - At once, in the same move
      - On my next turn
      - Never, if I want a pawn
    answer: 1
    praise: The step and the change are one move, and the new piece stands on f8.
    mistakes:
      2: The move is not finished until the new piece is on the board.
      3: A pawn cannot stay a pawn on the last rank.

  - id: still-a-pawn
    say: You are Black. May your pawn go to b1 and **stay a pawn**?
    turn: black
    white: Kg3 h4
    black: Kd5 b2 g6
    goal: legal
    move: b2b1
    hint: Which rank is the last one for Black?
    praise: You choose the piece, but the pawn always changes.

  - id: your-choice
    say: The choice is always yours. You are Black, and this time promote to a **bishop**.
    paper: adapted
    turn: black
    white: Kg3 h4
    black: Ke5 c2 f5
    dots: no
    goal: promote
    to: bishop

  - id: more-queens
    part: More than one queen
    say: You may have a **second queen**, even if yours was never captured. Borrow one from another set!
    white: Kg1 Qd2 a7 g2 h2
    black: Kg6 Qe6 f7 g7
    circles: d2
    show: a7a8q

  - id: queen-still-there
    say: May your pawn go to d8 and become a queen?
    white: Kg2 Qc2 d7 h3
    black: Kg7 Qa3 f7 g6
    goal: legal
    move: d7d8q
    hint: Does it matter which pieces have been captured?

  - id: two-queens
    say: Your queen is still on the board. Promote your pawn to a **second queen**.
    white: Kh2 Qe3 b7 g3
    black: Kh7 Qf5 g6 h5
    dots: no
    goal: promote
    to: queen

  - id: third-knight
    say: You still have both of your knights. May your pawn become a third **knight**?
    white: Kg2 Nc3 Nf3 c7
    black: Kg7 Rh5 f7 g6
    goal: legal
    move: c7c8n
    hint: Does it matter which pieces have been captured?
    praise: A third knight is allowed, even if you must borrow it from another set.

  - id: most-queens
    say: You start with one queen and eight pawns. How many queens could you have at most?
    fen: start
    goal: choice
    options:
      - Two
      - Eight
      - Nine
    answer: 3
    praise: Nine are possible, though even four queens on the board are rare.
    mistakes:
      1: Every one of your pawns may become a queen.
      2: Count the queen that you start with too.

  - id: second-queen
    say: You are Black. Give checkmate with a **new piece**.
    turn: black
    white: Kh5 Rb6
    black: Kc8 Qg3 h2 a6
    dots: no
    goal: mate
    hint: A second queen would attack the whole of file **h**.

  - id: underpromotion
    part: Not always a queen
    say: Choosing a rook, bishop or knight is **underpromotion**. Here only a knight gives mate.
    white: Kb1 Rg1 Bb2 a2 f7
    black: Kh7 Qa4 b5 h6
    show: f7f8n

  - id: knight-mates
    say: You are Black. Choose your new piece with care, and give **checkmate** in one move.
    turn: black
    white: Kb2 Ra1 Bb1 a2 b3
    black: Kg8 Rc8 Bf8 d2 f7 g7
    dots: no
    goal: mate
    hint: Which piece would attack the king from d1?
    praise: People who compose chess problems love an underpromotion like this one.
    mistakes:
      d2d1q: A queen does not mate here, but one piece moves in a way she cannot.

  - id: queen-stalemates
    say: Careful! Here a new queen takes away the king's last square. That is **stalemate**, only a draw.
    white: Kc2 g7
    black: Ka1
    crosses: a2
    show: g7g8q

  - id: rook-not-queen
    say: A **rook** leaves him one square, and then gives mate.
    white: Kc2 g7
    black: Ka1
    lit: a2
    show: g7g8r a1a2 g8a8

  - id: avoid-stalemate
    say: Promote without giving stalemate. Then give **checkmate** on your next move.
    white: Kf6 f7
    black: Kh7
    dots: no
    goal: mate
    in: 2
    hint: Leave h6 free for the king, and then attack him along file **h**.
    mistakes:
      f7f8q: A queen gives stalemate, so choose a piece that leaves the king one square.

  - id: three-squares
    say: Your pawn can be promoted on three different squares. Choose the square and the piece that give **checkmate**.
    white: Kg2 Bf3 c7 f2 g3
    black: Kh8 Nb8 Rd8 g7 h7
    dots: no
    goal: mate
    hint: Which black piece guards the back rank?
