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
    say: "Before the queen, two rooks. They drive a lone king to the edge with the **ladder**: one makes a wall, and the other checks on the next rank."
    white: Kg1 Ra4 Rb1
    black: Kf5
    show: b1b5 f5f6 a4a6 f6e7 b5b7 e7e8 a6a8

  - id: ladder-sideways
    say: The ladder works sideways too. One rook is the wall on file **e**, so check on file **f** with the other, and take turns until mate.
    paper: no
    white: Kb4 Re1 Rd2
    black: Kf6
    lit: e2 e3 e4 e5 e6 e7 e8
    goal: line
    moves: d2f2 f6g6 e1g1 g6h5 f2h2
    hint: Leave the rook on e1 where it is. Give check with the rook on d2.
    praise: Two rooks need no help from their king.
    mistakes:
      e1f1: That rook was the wall. Without it, the king can go back to the centre.

  - id: slide-away
    say: If the king attacks a rook, slide it **far away** along its rank. Take the other one across too, and finish the ladder.
    white: Ke1 Ra6 Rb7
    black: Kd8
    after: d8c8
    show: b7h7 c8b8 a6g6 b8c8 g6g8

  - id: save-the-wall
    say: You are Black, and the king attacks a rook. Slide it **far away** without blocking the other one, and give checkmate on your second move.
    turn: black
    white: Kf8
    black: Ke2 Rh7 Ra3
    after: f8g8
    dots: no
    goal: mate
    in: 2
    hint: Keep the wall on rank 7, but stay out of your other rook's way.
    mistakes:
      a3a8: Save the attacked rook first. The check can wait.
      h7a7: On a7, that rook blocks the other one's way to rank 8.

  - id: two-walls
    say: A queen makes two walls at once, along her rank and her file. They shut the king in a **box**, the lit squares.
    white: Kg2 Qe1
    black: Kc6
    lit: a6 b6 c6 d6 a7 b7 c7 d7 a8 b8 c8 d8
    show: e1e5

  - id: the-box
    say: The queen stands a **knight's move** away from the king and copies his steps. The box shrinks, with no need for checks.
    white: Kb2 Qd1
    black: Ke6
    show: d1d4 e6f7 d4e5 f7g8 e5f6

  - id: copy-his-steps
    say: You are Black, and the king has stepped from d3 to c3. **Copy** each of his steps with your queen, to stay a knight's move away.
    paper: no
    turn: black
    white: Kd3
    black: Kg7 Qf4
    after: d3c3
    goal: line
    moves: f4e4 c3b2 e4d3 b2a2 d3c3
    hint: Move your queen one square, in the same direction as the king went.
    praise: The box is down to two squares, a2 and b1. Now the queen can wait.

  - id: bring-the-king
    say: "At the edge, stop: leave him **two squares**, or it may be stalemate. Bring your king, and mate with the queen defended."
    white: Kd4 Qe7
    black: Kh8
    lit: g8 h8
    show: d4e5 h8g8 e5f6 g8h8 e7g7

  - id: mate-from-afar
    say: Here your king guards every way off the edge. Give **checkmate** from far away, along the edge.
    white: Kf4 Qb2
    black: Kh4
    dots: no
    goal: mate
    hint: The king has only h3 and h5 left. Attack that whole file.

  - id: king-then-queen
    say: Your queen holds the king on the edge. Now he will defend as well as he can, so bring your **king** and give checkmate.
    paper: adapted
    white: Kd5 Qa7
    black: Ke8
    goal: finish
    hint: Your king must defend the square in front of the black king.
    mistakes:
      a7e7: Bring your king first. Then the queen can come this close.

  - id: stop-copying
    say: You are Black, and the king has stepped into the corner. Give checkmate, and watch out for **stalemate** on the way.
    paper: adapted
    turn: black
    white: Ka7
    black: Kd4 Qb5
    after: a7a8
    goal: finish
    hint: The king has just two squares, a8 and a7. Leave him both, and bring your king.
    mistakes:
      b5b6: Once the king is in the corner, stop copying his steps.

  - id: keep-him-on-the-edge
    say: The king is on the edge, but he is about to leave it. **Shut him in** with your queen, then finish the game.
    paper: adapted
    white: Kf3 Qh2
    black: Ka5
    dots: no
    goal: finish
    hint: Guard file **b** with your queen, from a square that the king cannot reach.

  - id: from-the-centre
    say: "Now do it all: shrink the box, leave two squares, bring your king and give **checkmate**. A few extra moves do no harm."
    paper: adapted
    white: Kg1 Qb1
    black: Kd5
    dots: no
    goal: finish
    hint: Start with your queen. Make the black king's box as small as you safely can.

  - id: the-longest-way
    say: You are Black, and both your pieces are far away. Take your time, and give **checkmate**.
    paper: adapted
    turn: black
    white: Kd3
    black: Kh8 Qg7
    dots: no
    goal: finish
    praise: With king and queen, you can now win from anywhere.

  - id: win-or-draw
    say: Your queen can go down to any of the three circles. Two of those moves only draw, so which one **wins**?
    white: Kf3 Qg7
    black: Kh1
    circles: g3 g2 g1
    goal: choice
    options:
      - Queen to g3
      - Queen to g2
      - Queen to g1
    answer: 2
    praise: There she gives check, and your king defends her. That is checkmate.
    mistakes:
      1: The king would have no move and would not be in check. That is stalemate.
      3: Your king does not defend g1, so the black king would take her.
