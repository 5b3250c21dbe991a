title: Knight against pawns
language: en
picture: N p
lesson: knight
say: The knight wins by taking **every pawn**. The pawns walk ahead and capture diagonally, and win by crossing the board or taking the knight. A side that cannot move loses.
white: Ng1
black: c7 d7 e7
no-move: loses
