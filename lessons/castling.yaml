title: Castling
language: en
picture: K R swap
diagram: short-and-long
recap:
  - In one move, the king goes two squares towards either rook, and that rook lands on the square he crossed.
  - Neither of them may have moved before, and nothing may stand between them.
  - The king may not castle out of check, across an attacked square or onto one.
  - An attacked rook or an earlier check does not stop you.
steps:
  - id: watch
    part: Shelter your king
    say: "**Castling** shelters your king. He goes two squares towards the rook, which lands on the square he crossed."
    white: Ke1 Rh1 Nf3 f2 g2 h2
    black: Kg8 Rd8 Nf6 f7 g7 h7
    lit: f1
    show: e1g1

  - id: short
    say: This is **short** castling, on the kingside. One square is left beyond the king.
    white: Ke1 Ra1 Rh1 a2 b2 c2 f2 g2 h2
    black: Ke8 Ra8 Rh8 a7 b7 c7 f7 g7 h7
    lit: h1
    show: e1g1

  - id: king-first
    say: "Only castling moves two pieces, and it counts as one king move. Move the **king first**: the rook follows."
    paper: adapted
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq
    lit: g1
    goal: castle
    praise: Your king is sheltered, and your rook is out of the corner.

  - id: short-and-long
    part: Short and long
    say: Black castles short. White castles **long**, on the queenside, with two squares left beyond the king.
    white: Ke1 Ra1 Nc3 a2 b2 c2
    black: Ke8 Rh8 Nf6 f7 g7 h7
    lit: a1 b1
    show: e8g8 e1c1

  - id: castle-long
    say: White's kingside is on the right, and the queenside on the left. Castle **long**.
    white: Ke1 Ra1 Rh1 Be3 a2 b2 c2 h4
    black: Kg8 Ra8 Rf8 Bg6 a6 f7 g7 h7
    dots: no
    goal: castle
    side: long

  - id: short-as-black
    say: As Black, your kingside is on the left. Castle **short**.
    paper: adapted
    turn: black
    white: Kg1 Ra1 Rf1 Nc3 b2 f2 g2 h2
    black: Ke8 Ra8 Rh8 Be7 b7 f7 g7 h7
    dots: no
    goal: castle
    side: short

  - id: never-moved
    part: Who has moved?
    say: You may castle once a game, with a king and rook that have **never moved**. Coming back does not help.
    white: Ke1 Rh1 Bd3 f2 g2 h2
    black: Kg8 Rc8 Nd7 f7 g7 h6
    crosses: g1
    show: h1f1 d7f6 f1h1

  - id: king-came-back
    say: Watch the moves. May your king castle now?
    paper: adapted
    white: Ke1 Rh1 Nd4 a3 f2 g2 h2
    black: Kg8 Rb8 Bf8 a6 f7 g7 h7
    after: e1d2 b8b2 d2e1 g7g6
    goal: legal
    move: e1g1
    hint: Has your king stood on e1 for the whole game?

  - id: other-rook-moved
    say: You play Black. Watch which rook moves, then **castle** where you still may.
    paper: adapted
    turn: black
    white: Kg1 Ra1 Rf1 Nf3 a2 f2 g2 h2
    black: Ke8 Ra8 Rh8 Be6 a7 b7 c7 h7
    after: h8g8 g2g3 g8h8 g1g2
    dots: no
    goal: castle
    hint: One of your rooks has never left its corner.
    praise: When one rook has moved, you may still castle with the other.
    mistakes:
      e8g8: That rook has already moved, but your other rook has not.

  - id: clear-the-way
    part: Clear the way
    say: A piece **between** king and rook stops castling. Once it leaves, you may castle.
    white: Ke1 Rh1 Ng1 f2 g2 h2 d4
    black: Kc8 Rd8 Be7 a7 b7 c7 e6
    show: g1f3 e7f6 e1g1

  - id: piece-between
    say: Only one side is ready. **Castle** there.
    white: Ke1 Ra1 Rh1 Nb1 a2 b2 f2 g3 h2
    black: Kg8 Ra8 Rf8 Nc6 a7 b7 f7 g7 h7
    dots: no
    goal: castle
    hint: Look at every square between your king and each rook.
    mistakes:
      e1c1: Your knight is still between the king and that rook.

  - id: either-side
    say: Watch, then tap **every square** your king can go to. Consider castling too.
    paper: adapted
    white: Ke1 Qd1 Ra1 Rh1 a2 d2 e3 f2 g2 h4
    black: Kg8 Qd8 Rf8 Nc6 f7 g7 h7
    after: h1h3 c6e7 h3h1 e7g6
    goal: mark
    moves-of: e1
    hint: On each side, has the rook moved, and is the way clear?
    praise: "No castling here: one rook has moved, and your queen blocks the other."

  - id: three-safe-squares
    part: Three safe squares
    say: "To castle, the king needs **three safe squares**: where he starts, crosses and lands. Here one is attacked."
    white: Ke1 Rh1 Nc3 e4 f2 g2 h2
    black: Kg8 Rd8 Bc8 b6 f7 g7 h7
    after: c8a6
    lit: e1 f1 g1
    arrows: a6f1

  - id: out-of-check
    say: Your king and rook have never moved. May you castle now?
    white: Ke1 Ra1 Bg3 a2 b2 c2 f2
    black: Kg8 Ra8 Nf6 a7 f7 g7 h7
    after: a8e8
    goal: legal
    move: e1c1
    hint: What does the black rook attack?

  - id: across-attack
    say: Both ways are clear, but only one is safe. **Castle** on that side.
    white: Ke1 Ra1 Rh1 Nc3 a2 b2 c2 g2 h2
    black: Kg8 Ra8 Rf8 Nc6 a7 b7 g7 h7
    dots: no
    goal: castle
    hint: Follow each black rook down its file.
    praise: On the other side, your king would have crossed a square that a rook attacks.

  - id: onto-attack
    say: You play Black. Look where your king would land, and **castle** on the safe side.
    turn: black
    white: Kg1 Ra1 Rf1 Bh3 a2 f2 g3 h2
    black: Ke8 Ra8 Rh8 Nf6 a7 b7 f7 g7 h7
    dots: no
    goal: castle
    hint: Follow the white bishop's diagonal to your back rank.
    praise: On the other side, your king would have landed in check from the bishop.

  - id: safe-king-moves
    say: Tap **every square** your king can go to. Consider castling too.
    paper: adapted
    white: Ke1 Ra1 Rh1 a2 b2 c2 g2 h2
    black: Kg8 Rd8 Bc5 b7 f7 g7 h7
    goal: mark
    moves-of: e1
    hint: Follow the black rook's file and the bishop's diagonal.
    praise: No castling here, as both d1 and g1 are attacked.

  - id: after-a-check
    part: Allowed or not?
    say: A check stops castling only **while it lasts**. Block this one with a pawn, then castle.
    paper: no
    white: Ke1 Rh1 Bd3 b2 c2 f2 g2 h2
    black: Kg8 Rc8 Bf8 b7 f7 g7 h7
    after: f8b4
    dots: no
    goal: line
    moves: c2c3 b4e7 e1g1
    hint: Put a pawn between the bishop and your king, then castle.
    praise: Your king was in check but never moved, so he could still castle.

  - id: check-is-over
    say: You are Black. Watch the moves. May you castle now?
    paper: adapted
    turn: black
    white: Kg1 Qd1 Rf1 Nc3 f2 g2 h2
    black: Ke8 Qd8 Rh8 Bc8 Nf6 f7 g7 h7
    after: d1a4 c8d7 a4b3
    goal: legal
    move: e8g8
    hint: Has your king moved, or is he in check now?
    praise: Your bishop answered the check, so your king never had to move.

  - id: only-the-king
    say: Only the **king's squares** must be safe. The rook may be attacked, or cross an attacked square.
    white: Ke1 Ra1 Nf3 c2 f2 g2 h2
    black: Kg8 Rb8 Bg7 f7 g6 h7
    lit: e1 d1 c1
    arrows: g7a1 b8b1
    show: e1c1

  - id: rook-attacked
    say: Your king and rook have never moved. After this bishop move, may you castle?
    white: Ke1 Rh1 Be3 a3 f2 g3 h2
    black: Kg8 Rc8 Be6 a7 f7 g7 h7
    after: e6d5
    goal: legal
    move: e1g1
    hint: Does the bishop attack e1, f1 or g1?
    praise: The bishop attacks only your rook, and that does not stop castling.
    mistakes:
      no: The bishop attacks only your rook, and that does not stop castling.

  - id: b8-attacked
    say: You play Black. Look at both white bishops, and **castle** on the side that is allowed.
    turn: black
    white: Kg1 Rf1 Bf4 Bc4 a2 f2 g2 h2
    black: Ke8 Ra8 Rh8 a7 b7 c6 d7 g7 h7
    dots: no
    goal: castle
    hint: The bishops attack b8 and g8, but which would your king use?
    praise: A bishop attacks b8, but only your rook crosses that square.

  - id: for-ever
    part: All the rules together
    say: Some things stop castling only for a while. What stops it for the **rest of the game**?
    white: Ke1 Ra1 Rh1 Bd3 a2 b2 f2 g2 h2
    black: Kg8 Ra8 Rf8 Nc6 a7 b7 f7 g7 h7
    goal: choice
    options:
      - The king is in check
      - The king has moved
      - A piece is in the way
      - A square is attacked
    answer: 2
    hint: Which of these can never be undone?
    praise: Once your king has moved, even by castling, he can no longer castle.
    mistakes:
      1: Answer the check with another piece, and you may castle later.
      3: The piece can move away, and then you may castle.
      4: Once the attack on that square ends, you may castle.

  - id: b1-attacked
    say: Your king and rook have never moved. May you castle **long**?
    white: Ke1 Ra1 Nf3 a2 b2 f2 g2
    black: Kg8 Rf8 Bc8 a7 f7 g7
    after: c8f5
    goal: legal
    move: e1c1
    hint: Does the bishop attack e1, d1 or c1?
    praise: The bishop attacks b1, but only your rook crosses that square.

  - id: every-rule
    say: Now think of every rule. Watch the moves, then **castle** on the only side that is allowed.
    paper: adapted
    white: Ke1 Ra1 Rh1 Nb1 a2 b2 f2 g3 h2
    black: Kg8 Rf8 Qd8 Bc8 a7 b7 f7 g7 h7
    after: d8a5 b1c3 c8h3
    dots: no
    goal: castle
    hint: Which squares do the queen and the bishop attack now?
    praise: The check was over, the way was clear and your king's squares were safe.
