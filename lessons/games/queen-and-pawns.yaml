title: Queen against pawns
language: en
picture: Q p
lesson: queen
say: The queen wins by taking **every pawn**. The pawns walk ahead and capture diagonally, and win by crossing the board or taking the queen. A side that cannot move loses.
white: Qd1
black: a7 b7 c7 d7 e7 f7 g7 h7
no-move: loses
