units:
  - title: The board and the pieces
    lessons: board rook bishop queen knight pawn king setup
  - title: Attack and defence
    lessons: capture protection values
  - title: Check and mate
    lessons: check escape-check fork pin checkmate stalemate
  - title: Special moves
    lessons: castling promotion en-passant
  - title: More draws
    lessons: repetition fifty-moves dead-position
  - title: Playing a game
    lessons: queen-mate rook-mate notation first-game etiquette
