"""The letters of the pieces in each language."""

# In the order of python-chess's piece types: pawn, knight, bishop, rook, queen, king.
ENGLISH = "PNBRQK"
LETTERS = {"en": ENGLISH, "pt": "PCBTDR", "pt_BR": "PCBTDR", "es": "PCATDR"}


def localize(san: str, letters: str) -> str:
    """English algebraic notation in other letters."""
    return san.translate(str.maketrans(ENGLISH, letters))
