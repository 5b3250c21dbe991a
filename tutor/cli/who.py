"""Choosing a learner from the command line, or in the terminal."""

from tutor.language.language import Language
from tutor.records.pupils import Pupil, pupils, tidy
from tutor.records.store import Store
from tutor.text import InputError, UsageError, fold, msg


def named(store: Store, name: str, language: Language) -> str:
    """The id of the pupil with that name, or of the only one whose name has those words."""
    labels = {language.plain(it.label): it for it in pupils(store)}
    wanted = fold(tidy(name))
    found: list[tuple[str, Pupil]] = [it for it in labels.items() if fold(it[0]) == wanted]
    found = found or [it for it in labels.items() if set(wanted.split("-")) <= set(fold(it[0]).split("-"))]
    if len(found) == 1:
        return found[0][1].id
    from difflib import get_close_matches  # Only a wrong name needs it.

    if close := [label for label, _ in found] or get_close_matches(name, labels):
        raise UsageError(msg("Who is “{name}”? Give one of these names: {names}.", name=name, names=", ".join(close)))
    raise UsageError(msg("Nobody here is called “{name}”. Add pupils with “tutor class add”.", name=name))


def ask_who(store: Store, language: Language) -> str | None:
    """The id of the pupil at the terminal; None if the input ends first."""
    numbered = {str(number): it for number, it in enumerate(pupils(store), 1)}
    for number, pupil in numbered.items():
        print(f"{number:>4}. {language.plain(pupil.label)}")
    while True:
        print(language.plain(msg("Who are you? Type your number or your name.")))
        try:
            if line := input("> ").strip():
                return numbered[line].id if line in numbered else named(store, line, language)
        except EOFError:
            return None
        except InputError as error:
            print(language.plain(error.text))
