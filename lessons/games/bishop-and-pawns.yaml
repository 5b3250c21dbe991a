title: Bishop against pawns
language: en
picture: B p
lesson: bishop
say: The bishop wins by taking **every pawn** before one crosses the board.
white: Bf1
black: c7 d7
no-move: loses
