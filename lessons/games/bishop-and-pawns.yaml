title: Bishop against pawns
language: en
picture: B p
lesson: bishop
say: The bishop wins by taking **every pawn**. The pawns walk ahead and capture diagonally, and win by crossing the board or taking the bishop. A side that cannot move loses.
white: Bf1
black: a7 b7 c7
no-move: loses
