title: Queen against pawns
language: en
picture: Q p
lesson: queen
say: The queen wins by taking **every pawn** before one crosses the board.
white: Qd1
black: b7 c7 d7 e7 f7 g7
no-move: loses
