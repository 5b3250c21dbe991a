units:
  - title: The pieces
    lessons: rook bishop queen knight pawn king
  - title: The board and the battle
    lessons: board setup capture protection values
  - title: Check and mate
    lessons: check escape-check fork pin checkmate stalemate
  - title: Special moves
    lessons: castling promotion en-passant
  - title: More draws
    lessons: repetition fifty-moves dead-position
  - title: Playing a game
    lessons: queen-mate rook-mate notation first-game etiquette

# The exercises that the first release lacked. A lesson that was finished with that release does not need them.
added:
  rook: first-star
  board: where-they-cross
  bishop: along-the-rank
  knight: jumped-over
  pawn: two-from-rank-three queen-in-front who-can-walk
  king: take-the-rook
  setup: who-begins empty-board
  check: rook-to-the-rescue backing-away
  checkmate: is-it-over room-to-flee
  stalemate: is-it-over
  castling: either-side safe-king-moves check-is-over b1-attacked
  promotion: queen-still-there two-queens still-a-pawn
  en-passant: by-a-rook walk-on of-a-rook
  repetition: three-checks
  fifty-moves: lone-king
  dead-position: idle-bishop
  etiquette: two-illegal-moves second-illegal-move nobody-to-lose-to resigning-to-a-lone-king too-early
