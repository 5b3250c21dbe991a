"""The commented lesson that a teacher starts from."""

import textwrap

from tutor.authoring.keywords import KEYS, KEYWORDS
from tutor.authoring.writer import scalar
from tutor.language.language import Language
from tutor.rules.letters import localize
from tutor.text import Text, msg

_WIDTH = 100
_OTHER_GOALS = "capture-all check escape castle en-passant promote protect fork win-material stalemate"


def starter_lesson(language: Language) -> str:
    def note(text: Text, indent: str = "  ") -> str:
        margin = f"{indent}# "
        lines = textwrap.wrap(language.plain(text), _WIDTH - len(margin), break_on_hyphens=False)
        return "\n" + "\n".join(margin + line for line in lines)

    def line(start: str, value: str = "") -> str:
        """``start`` is the indentation and the key."""
        margin, space, key = start.rpartition(" ")
        return f"{margin}{space}{KEYS.word(key, language.code)}: {value}".rstrip()

    def said(start: str, text: Text) -> str:
        return line(start, scalar(language.say(text)))

    def pieces(side: str, english: str) -> str:
        return line(f"    {side}", localize(english, language.letters))

    def word(name: str) -> str:
        return KEYWORDS.word(name, language.code)

    goals = ", ".join(map(word, _OTHER_GOALS.split()))
    about = msg(
        "This is a lesson file. Change it in any text editor, save it, and try it with “tutor check”. Lines that start "
        "with # are notes like this one. Indent with spaces, and put a text in quotes if it has a colon or a #."
    )
    letters = msg(
        "The language sets the piece letters: {k} king, {q} queen, {r} rook, {b} bishop, {n} knight. A square with no "
        "letter is a pawn.",
        **dict(zip("nbrqk", language.letters[1:], strict=True)),
    )
    lines = (
        note(about, "").lstrip(),
        said("title", msg("My first lesson")),
        note(letters, ""),
        line("language", language.code),
        line("steps"),
        note(msg("Each step starts with a hyphen. One with no goal only shows something.")),
        said("  - say", msg("The rook moves in **straight lines**. Watch.")),
        pieces("white", "Rb2"),
        line("    show", "b2b6 b6g6"),
        note(msg("With a goal, the step is an exercise. The tutor works out the answers and the hints by itself.")),
        said("  - say", msg("Collect both stars with the rook.")),
        pieces("white", "Rb2"),
        line("    goal", word("stars")),
        line("    stars", "b7 f7"),
        note(msg("You can add your own hint, your praise, and what to say about a wrong move.")),
        said("  - say", msg("Give **checkmate** with the rook.")),
        pieces("white", "Kg1 Rc1 g2 h2"),
        pieces("black", "Kg8 f7 g7 h7"),
        line("    goal", word("mate")),
        said("    hint", msg("The black king is shut in by his own pawns.")),
        said("    praise", msg("The king had nowhere to go.")),
        line("    mistakes"),
        said("      c1c7", msg("The rook needs to go one square further.")),
        note(msg("A question has a list of options and the right answer.")),
        said("  - say", msg("How many rooks does each player start with?")),
        line("    fen", word("start")),
        line("    goal", word("choice")),
        line("    options", "[1, 2, 4]"),
        line("    answer", "2"),
        note(msg("To add a step, copy one and change it. Other goals: {goals}.", goals=goals)),
    )
    return "\n".join(lines) + "\n"
