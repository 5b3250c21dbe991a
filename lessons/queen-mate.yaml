title: Mate with the queen
language: en
picture: Q k hash
diagram: bring-the-king
recap:
  - "Two rooks mate with the ladder: one makes a wall, and the other checks on the next rank or file."
  - A queen first shrinks the lone king's box, staying a knight's move away from him.
  - At the edge, leave him two squares, so that there is no stalemate.
  - She cannot mate alone, so bring your king close and then give checkmate.
steps:
  - id: ladder
    part: First, the two rooks
    say: "Two rooks mate with the **ladder**: one makes a wall, and the other checks on the next rank."
    white: Kg1 Ra4 Rb1
    black: Kf5
    show: b1b5 f5f6 a4a6 f6e7 b5b7 e7e8 a6a8

  - id: ladder-sideways
    say: Now sideways. One rook makes the lit **wall**. Check with the other, and swap rooks until mate.
    paper: no
    white: Kb4 Re1 Rd2
    black: Kf6
    lit: e2 e3 e4 e5 e6 e7 e8
    goal: line
    moves: d2f2 f6g6 e1g1 g6h5 f2h2
    hint: Leave the wall rook where it is, and check with the other.
    praise: Two rooks need no help from their king.
    mistakes:
      e1f1: That rook was the wall, and now the king can return to the centre.
    arrows: d2f2

  - id: slide-away
    say: When the king comes near a rook, it slides **far away** along its rank. Then the ladder goes on.
    white: Ke1 Ra6 Rb7
    black: Kd8
    after: d8c8
    show: b7h7 c8b8 a6g6 b8c8 g6g8

  - id: save-the-wall
    say: Slide the attacked rook **far away**, without blocking the other one. Then give checkmate.
    white: Ke7 Rh2 Ra6
    black: Kf1
    after: f1g1
    dots: no
    goal: mate
    in: 2
    hint: Keep the wall on rank 2, but stay out of your other rook's way.
    mistakes:
      a6a1: The check can wait, so save the attacked rook first.
      h2a2: On a2, that rook blocks the other one's way to rank 1.

  - id: two-walls
    part: The queen's box
    say: A queen makes two walls at once. They shut the king in a **box**.
    white: Kg2 Qe1
    black: Kc6
    lit: a6 b6 c6 d6 a7 b7 c7 d7 a8 b8 c8 d8
    show: e1e5

  - id: the-box
    say: The queen stays a **knight's move** from the king and copies his steps. The box shrinks.
    white: Kb2 Qd1
    black: Ke6
    show: d1d4 e6f7 d4e5 f7g8 e5f6

  - id: copy-his-steps
    say: You are Black. The king went from d3 to c3. **Copy** each step with your queen.
    paper: no
    turn: black
    white: Kd3
    black: Kg7 Qf4
    after: d3c3
    goal: line
    moves: f4e4 c3b2 e4d3 b2a2 d3c3
    hint: Move your queen one square, in the same direction as the king went.
    praise: The box is down to two squares, so now the queen can wait.

  - id: two-squares
    part: Mate at the edge
    say: With the king on the edge, stop copying! Leave him **two squares**, or it may be stalemate.
    white: Kd4 Qe7
    black: Kh8
    lit: g8 h8

  - id: bring-the-king
    say: Now **your king** walks up. He defends the queen, and she gives mate.
    white: Kd4 Qe7
    black: Kh8
    show: d4e5 h8g8 e5f6 g8h8 e7g7

  - id: mate-from-afar
    say: Here your king guards every way off the edge. Give **checkmate** from far away, along the edge.
    white: Kf4 Qb2
    black: Kh4
    dots: no
    goal: mate
    hint: The king has only h3 and h5 left, so attack that whole file.

  - id: win-or-draw
    say: Your queen can go to any of the three circles. Which move **wins**?
    white: Kf3 Qg7
    black: Kh1
    circles: g3 g2 g1
    goal: choice
    options:
      - Queen to g3
      - Queen to g2
      - Queen to g1
    answer: 2
    praise: There she gives checkmate, with your king defending her.
    mistakes:
      1: With no move and no check, the king would be stalemated.
      3: Your king does not defend g1, so the black king would take her.

  - id: king-then-queen
    say: Your queen holds the lone king on the edge. Bring your **king**, and give checkmate.
    paper: adapted
    white: Kd5 Qa7
    black: Ke8
    goal: finish
    hint: Your king must defend the square in front of the black king.
    mistakes:
      a7e7: The queen can come this close only when your king defends her.

  - id: stop-copying
    say: You are Black. Give checkmate, and watch out for **stalemate** on the way.
    paper: adapted
    turn: black
    white: Ka7
    black: Kd4 Qb5
    after: a7a8
    goal: finish
    hint: Leave him both a8 and a7, and bring your king.
    mistakes:
      b5b6: Copying his step into the corner gives stalemate, so bring your king instead.

  - id: keep-him-on-the-edge
    part: From start to finish
    say: "**Shut the king in** on the edge with your queen. Then give checkmate."
    paper: adapted
    white: Kf3 Qh2
    black: Ka5
    dots: no
    goal: finish
    hint: Guard file **b** with your queen, from a square that the king cannot reach.

  - id: from-the-centre
    say: Shrink the box, leave two squares, bring your king and give **checkmate**. There is no hurry.
    paper: adapted
    white: Kg1 Qb1
    black: Kd5
    dots: no
    goal: finish
    hint: Use your queen to make the box as small as you safely can.

  - id: the-longest-way
    part: The long way
    say: You are Black, and both your pieces are far away. Take your time, and give **checkmate**.
    paper: adapted
    turn: black
    white: Kd3
    black: Kh8 Qg7
    dots: no
    goal: finish
    praise: With king and queen, you can now win from anywhere.
