title: Knight against pawns
language: en
picture: N p
lesson: knight
say: The knight wins by taking **every pawn** before one crosses the board.
white: Ng1
black: d7 f7
no-move: loses
