"""The ways of answering. Goals of one way take the same gesture, so whoever has met one of them can answer all."""

CLAIMING = ("claim",)
WAYS = (
    (
        *("stars", "capture-all", "win-material", "protect", "fork", "check", "escape", "mate", "finish"),
        *("stalemate", "en-passant", "promote", "line"),
    ),
    ("castle",),
    CLAIMING,
    ("mark",),
    ("place",),
    ("legal", "verdict", "result", "captures", "board", "choice"),
    ("write",),
)


def answered_like(goal: str) -> tuple[str, ...]:
    """The names of the goals that are answered in the same way, its own among them."""
    return next((way for way in WAYS if goal in way), (goal,))
