units:
  - title: The board and the pieces
    lessons: board rook bishop queen knight pawn king setup
  - title: Check and mate
    lessons: check checkmate stalemate
  - title: Special moves
    lessons: castling promotion en-passant
