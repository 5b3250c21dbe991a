title: Rook against pawns
language: en
picture: R p
lesson: rook
say: The rook wins by taking **every pawn** before one crosses the board.
white: Rh1
black: a7 c7 e7 g7
no-move: loses
