title: Rook against pawns
language: en
picture: R p
lesson: rook
say: The rook wins by taking **every pawn**. Pawns go one square ahead (or two, the first time) and capture diagonally. They win if one crosses the board or takes the rook. A side that cannot move loses.
white: Rh1
black: a7 c7 e7 g7
no-move: loses
