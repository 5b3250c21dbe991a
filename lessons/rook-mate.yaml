title: Mate with the rook
language: en
picture: R k hash
diagram: face-to-face
recap:
  - King and rook are enough to mate a lone king, at the edge of the board.
  - Shrink his box with the rook, defended by your king, or else bring your king closer.
  - At the edge, check when the kings face each other, after a waiting move with the rook if need be.
  - Stalemate, or losing the rook, makes it a draw.
steps:
  - id: face-to-face
    part: Kings face to face
    say: King and rook are enough. With the kings **face to face**, yours guards the way out, and the rook mates.
    white: Kd6 Rh3
    black: Kd8
    lit: c7 d7 e7
    show: h3h8

  - id: any-edge
    say: Any edge will do. Your king guards the lit squares, so give **checkmate** with your rook.
    paper: adapted
    white: Kc3 Rh7
    black: Kc1
    lit: b2 c2 d2
    goal: mate
    hint: Attack the king along the edge where he stands.

  - id: is-it-mate
    say: This time the lone king is yours. What is true after the rook's move?
    paper: adapted
    white: Kh4
    black: Kf4 Rb5
    after: b5h5
    goal: verdict
    options: check mate stalemate
    hint: Which piece defends the black rook?
    praise: The rook came too close, so you can take it and draw.
    mistakes:
      mate: Nothing defends the rook, so your king can take it.
      stalemate: In stalemate the king is not in check.

  - id: in-the-corner
    say: In a **corner**, the kings need not face each other. Give checkmate.
    white: Kg6 Rc3
    black: Kh8
    dots: no
    goal: mate
    hint: Your king guards g7 and h7, so which check also covers g8?
    mistakes:
      c3h3: Check along the edge where he still has a free square.

  - id: the-box
    part: The shrinking box
    say: Your rook shuts the king in a **box**. He may attack the rook, so your king stays close.
    white: Kd4 Re1
    black: Kg7
    lit: f6 g6 h6 f7 g7 h7 f8 g8 h8
    show: e1e5 g7f6

  - id: defend-the-rook
    say: The black king attacks your rook. **Defend** it with your king.
    white: Kb2 Rd4
    black: Kf6
    after: f6e5
    lit: e5 f5 g5 h5 e6 f6 g6 h6 e7 f7 g7 h7 e8 f8 g8 h8
    goal: line
    moves: b2c3
    hint: Your king must stand next to the rook.
    praise: The rook is safe, and the black king is still in his box.

  - id: shrink-or-step
    say: The rook cannot move in safely, so your king steps up. The lone king gives way, and the box **shrinks**.
    white: Kc3 Rd4
    black: Ke5
    show: c3d3 e5f5 d4e4

  - id: shrink-the-box
    say: You are Black. **Shrink** the box with one rook step, keeping the rook defended.
    turn: black
    white: Kc2
    black: Kd5 Rd4
    after: c2b2
    lit: a1 b1 c1 a2 b2 c2 a3 b3 c3
    dots: no
    goal: line
    moves: d4c4
    hint: Which rook step makes the box smaller and stays next to your king?
    praise: The box had nine squares, and now it has six.
    mistakes:
      d4d3: The box is smaller, but your king no longer defends the rook.

  - id: waiting-move
    part: The waiting move
    say: The rook makes a **waiting move**, just to use up your turn. Here the black king must then face yours.
    white: Kc6 Ra1
    black: Kb8
    show: a1a2 b8c8 a2a8

  - id: wait-then-mate
    say: You are Black. Make a **waiting move**, so that the king must face yours. Then give checkmate.
    turn: black
    white: Kd1
    black: Ke3 Rc6
    dots: no
    goal: mate
    in: 2
    hint: Move the rook along file **c**, out of the white king's reach.
    mistakes:
      c6d6: Check only when the kings face each other.

  - id: room-to-move
    say: The king is in the corner. Give checkmate, and watch out for **stalemate**.
    paper: adapted
    white: Kc6 Rb3
    black: Ka8
    goal: finish
    hint: Leave him a7, and move your king so that he guards b8 and b7.
    mistakes:
      b3b7: That is stalemate, because a box needs at least two squares.

  - id: a-small-box
    say: You are Black. Keep your rook safe, bring your king and give **checkmate**.
    paper: adapted
    turn: black
    white: Kg1
    black: Kd4 Re3
    dots: no
    goal: finish

  - id: drive-him-back
    part: Driving to the edge
    say: "With king and rook together, **drive** the lone king to the edge. Then give checkmate."
    paper: adapted
    white: Ke4 Rd5
    black: Kb6
    dots: no
    goal: finish

  - id: from-the-centre
    part: From start to finish
    say: Make a box, bring your king, shrink the box and give **checkmate**. There is no hurry.
    paper: adapted
    white: Kf2 Ra1
    black: Ke5
    dots: no
    goal: finish

  - id: the-longest-way
    part: The long way
    say: You are Black, and your pieces have a long way to go. Be patient, and give **checkmate**.
    paper: adapted
    turn: black
    white: Ke3
    black: Ka8 Rb7
    dots: no
    goal: finish
    praise: With king and rook, you can now win from anywhere.
