title: Knight against pawns
language: en
picture: N p
lesson: knight
say: The knight wins by taking **every pawn**. Pawns go one square ahead (or two, the first time) and capture diagonally. They win if one crosses the board or takes the knight. A side that cannot move loses.
white: Ng1
black: d7 f7
no-move: loses
