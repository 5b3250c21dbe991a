"""The few words that are the page's own."""

from tutor.text import msg, nmsg, pmsg

WORDS = {
    "language": msg("Language"),
    "pupil": msg("Name"),
    "passed": pmsg("the exam", "Passed"),
    "failed": pmsg("the exam", "Not passed yet"),
    "done": pmsg("a step", "Done"),
    **{f"stars{count}": nmsg("One star", "{n} stars", count) for count in (1, 2, 3)},
    "task": pmsg("a landmark", "Task"),
    "answers": pmsg("a landmark", "Answers and comments"),
    "typeHere": msg("Type a move or a word"),
    "send": pmsg("what is typed", "Send"),
    "moves": pmsg("a landmark", "List of moves"),
    "tray": pmsg("a landmark", "Pieces to place"),
    "share": pmsg("a file, with another app", "Share"),
    "pasteHere": msg("Paste here what you have copied."),
    "copyByHand": msg("This browser does not let the tutor copy. Select the link, and copy it yourself."),
    "shareByHand": msg("This browser cannot share that kind of file. Send it from your downloads."),
    "unreadable": msg("That file could not be read. Choose it again."),
}
"""By their names in ``shell.words``."""

FIRST_SCREEN = {
    "motto": msg("The rules of chess, one step at a time."),
    "loading": msg("Setting up the pieces…"),
    "old": msg("This browser is too old for the tutor, or has JavaScript turned off. Update it, or use another."),
    "failed": msg("The tutor could not be loaded. Check your connection to the internet."),
    "stopped": msg("The tutor has stopped. What you had finished is not lost."),
    "retry": msg("Try again"),
}
"""These are needed while there is no Python, so the build writes them into the page in every language."""

UNSAVED = {
    "full": msg(
        "This device is out of space, so your progress is not being kept. You can go on, and save it in a file from "
        "Settings."
    ),
    "refused": msg(
        "This browser does not let the tutor keep your progress. You can go on, and save it in a file from Settings."
    ),
}
