title: Bishop against pawns
language: en
picture: B p
lesson: bishop
say: The bishop wins by taking **every pawn**. Pawns go one square ahead (or two, the first time) and capture diagonally. They win if one crosses the board or takes the bishop. A side that cannot move loses.
white: Bf1
black: c7 d7
no-move: loses
