title: Your first game
language: en
picture: P p people
diagram: the-plan
recap:
  - Start by taking the centre with a pawn.
  - Bring out your knights and bishops before your queen, and castle early.
  - Before every move, ask what the other side threatens.
  - In Scholar's mate, queen and bishop attack f7 (or f2), so defend that square or block the attack.
steps:
  - id: the-centre
    part: A good start
    say: Start with a pawn in the **centre**, the lit squares. It opens lines for your pieces.
    fen: start
    lit: d4 e4 d5 e5
    show: e2e4 e7e5

  - id: take-the-centre
    say: Start the game by moving the pawn in front of your king into the **centre**.
    fen: start
    lit: d4 e4 d5 e5
    goal: line
    moves: e2e4 e7e5
    hint: A double step takes the pawn to a lit square.
    praise: Now your queen and one bishop have a way out.
    mistakes:
      d2d4: That is a good start too, but here try the pawn in front of your king.
      e2e3: One step does not reach the centre, so take two.

  - id: the-plan
    say: Next, **bring out** knights and bishops, and castle. A queen that comes out early gets chased.
    fen: start
    show: e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 b1c3 g8f6 e1g1 e8g8

  - id: knight-out
    say: "**Bring out** a knight so that it attacks the black pawn in the centre."
    fen: start
    after: e2e4 e7e5
    goal: line
    moves: g1f3
    hint: Which square can a knight reach that is one jump from e5?
    praise: Your knight is out, and Black has to think about that pawn.
    mistakes:
      g1h3: On the edge a knight reaches few squares, so head for the centre.
      b1c3: That is a good square too, but from there the knight does not attack e5.

  - id: bishop-out-and-castle
    say: Bring your bishop to the lit square, and then **castle**.
    paper: no
    fen: start
    after: d2d4 d7d5 g1f3 g8f6 e2e3 e7e6
    lit: d3
    goal: line
    moves: f1d3 f8d6 e1g1
    hint: The bishop goes to d3, and then the king two squares towards the rook.
    praise: Your king is sheltered, and your rook can join in.

  - id: centre-as-black
    part: Watch for danger
    say: Now you are Black. Put a pawn on a **centre** square where White cannot capture it.
    paper: no
    fen: start
    after: d2d4
    dots: no
    goal: line
    moves: d7d5
    hint: The white pawn attacks c5 and e5.
    praise: Your queen defends that pawn, and your bishop has a way out.
    mistakes:
      e7e5: That is the centre, but the pawn on d4 attacks e5.

  - id: castle-as-black
    say: You are Black. In one move, take your king to **safety** and bring a rook into play.
    fen: start
    after: d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 e2e3
    dots: no
    goal: castle

  - id: what-is-threatened
    say: Before every move, ask what the other side **threatens**. Tap the black pawn that White could take for free.
    paper: no
    fen: start
    after: e2e4 e7e5 b1c3 f8c5 g1f3
    goal: mark
    squares: e5
    hint: What does the piece that has just moved attack?
    praise: The knight attacks e5, and nothing defends it yet.

  - id: meet-the-threat
    say: You are White again. What does Black threaten? **Defend** the pawn in danger with a knight.
    fen: start
    after: e2e4 e7e5 f1c4 g8f6
    dots: no
    goal: line
    moves: b1c3
    hint: The black knight attacks your pawn on e4.
    praise: You met the threat and brought out a piece with the same move.

  - id: scholars-mate
    part: Scholar's mate
    say: At the start, only the king defends f7. Queen and bishop can give **Scholar's mate** there.
    fen: start
    circles: f7
    show: e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7

  - id: give-the-mate
    say: This time your queen came out another way, and Black missed the threat. Give **checkmate**.
    paper: adapted
    fen: start
    after: e2e4 e7e5 f1c4 f8c5 d1f3 b8c6
    dots: no
    goal: mate
    hint: Which square do your queen and your bishop both attack?
    praise: This mate works only if Black does not notice the threat.
    mistakes:
      c4f7: That is the right square, but for the queen, with the bishop defending her.

  - id: stop-the-mate
    say: You are Black, and White threatens Scholar's mate. **Stop it** without losing anything.
    fen: start
    after: e2e4 e7e5 d1h5 b8c6 f1c4
    arrows: h5f7 c4f7
    goal: protect
    hint: Block the queen with a pawn, or give f7 another defender.
    praise: Once you see the threat, it is easy to stop.
    mistakes:
      g8f6: Your knight attacks the queen, but White mates first.

  - id: second-try
    say: You are Black. The queen tries again. **Block** her with a knight.
    paper: no
    fen: start
    after: e2e4 e7e5 d1h5 b8c6 f1c4 g7g6 h5f3
    piece: knight
    dots: no
    goal: line
    moves: g8f6
    hint: Put a knight between the queen and f7.
    praise: You bring out pieces, while White spends moves on the queen.

  - id: your-own-king
    say: Black can try Scholar's mate too. Tap every black piece that **attacks** your pawn on f2.
    paper: adapted
    fen: start
    after: e2e4 e7e5 b1c3 f8c5 f1c4 d8h4
    goal: mark
    attackers-of: f2
    praise: White's weak square is f2, just as Black's is f7.

  - id: look-first
    say: You are Black. What has White left undefended? **Win** as much material as you can.
    fen: start
    after: e2e4 e7e5 b1c3 g8f6 f1c4 f8c5 d1h5
    dots: no
    goal: win-material
    hint: White threatens mate on f7, but is the white queen safe?
    praise: A queen that comes out early is an easy target.
