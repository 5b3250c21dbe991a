title: Kings and pawns
language: en
picture: K p
lesson: king
say: The first pawn to **cross the board** wins. Let your king help!
white: Ke1 a2 b2 c2 d2 e2 f2 g2 h2
black: Ke8 a7 b7 c7 d7 e7 f7 g7 h7
no-move: draws
