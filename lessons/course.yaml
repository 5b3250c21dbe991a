units:
  - title: First steps
    lessons: board
  - title: The pieces
    lessons: rook bishop queen knight pawn king setup
  - title: Check and mate
    lessons: check checkmate stalemate
  - title: Special moves
    lessons: castling promotion en-passant
