"""The letters of the pieces in each language."""

from tutor.languages import SOURCE, TABLE

# In the order of python-chess's piece types: pawn, knight, bishop, rook, queen, king.
LETTERS = {code: row.letters for code, row in TABLE.items()}
ENGLISH = LETTERS[SOURCE]


def localize(san: str, letters: str) -> str:
    """English algebraic notation in other letters."""
    return san.translate(str.maketrans(ENGLISH, letters))
