title: Queen against pawns
language: en
picture: Q p
lesson: queen
say: The queen wins by taking **every pawn**. Pawns go one square ahead (or two, the first time) and capture diagonally. They win if one crosses the board or takes the queen. A side that cannot move loses.
white: Qd1
black: b7 c7 d7 e7 f7 g7
no-move: loses
