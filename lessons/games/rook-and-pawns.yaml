title: Rook against pawns
language: en
picture: R p
lesson: rook
say: The rook wins by taking **every pawn**. The pawns walk ahead and capture diagonally, and win by crossing the board or taking the rook. A side that cannot move loses.
white: Rh1
black: a7 b7 c7 d7 e7
no-move: loses
