title: Pawn war
language: en
picture: P p
lesson: pawn
say: The first pawn to **cross the board** wins.
white: a2 b2 c2 d2 e2 f2 g2 h2
black: a7 b7 c7 d7 e7 f7 g7 h7
no-move: loses
