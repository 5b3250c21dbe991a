"""The command line, with its help and its errors in the user's language."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tutor import __version__
from tutor.cli.paths import expanded, only_match, typed_path
from tutor.language.language import Language
from tutor.language.locales import match
from tutor.languages import LOCALES, SOURCE
from tutor.paper.sizes import PAPERS
from tutor.text import Text, msg

# The messages of argparse itself that these commands can bring up.
_ARGPARSE = (
    msg("usage: "),
    msg("options"),
    msg("positional arguments"),
    msg("show this help message and exit"),
    msg("%(prog)s: error: %(message)s\n"),
    msg("argument %(argument_name)s: %(message)s"),
    msg("unrecognized arguments: %s"),
    msg("expected one argument"),
    msg("expected at least one argument"),
    msg("ignored explicit argument %r"),
    msg("invalid choice: %(value)r (choose from %(choices)s)"),
    msg("the following arguments are required: %s"),
    msg("one of the arguments %s is required"),
    msg("not allowed with argument %s"),
)


def parse(argv: list[str], language: Language) -> argparse.Namespace:
    """Exits with status 2 on wrong usage."""
    with _argparse_in(language):
        parser, why = _parsers(language)
        arguments = parser.parse_args(argv)
        if arguments.command == "why" and arguments.fen is None and not arguments.json:
            why.error(language.plain(msg("give a position in quotes, with or without a move, or only --json")))
    for name in {"paths", "files"} & vars(arguments).keys():
        setattr(arguments, name, expanded(getattr(arguments, name)))
    if arguments.command == "import" or getattr(arguments, "action", None) == "add":
        arguments.file = only_match(arguments.file)
    return arguments


@contextmanager
def _argparse_in(language: Language) -> Iterator[None]:
    """argparse has no other way in for a catalog than the name that it binds gettext to."""
    known = {text.id: language.template(text) for text in _ARGPARSE}
    original = vars(argparse)["_"]
    vars(argparse)["_"] = lambda message: known.get(message, message)
    try:
        yield
    finally:
        vars(argparse)["_"] = original


def _parsers(language: Language) -> tuple[argparse.ArgumentParser, argparse.ArgumentParser]:
    say = language.plain

    general: set[str] = set()

    def option(parser: argparse.ArgumentParser, name: str, purpose: Text, **more: Any) -> None:
        if parser.prog == "tutor":
            general.add(name)
        elif name in general:  # The command's own default would wipe what was given before the command.
            more["default"] = argparse.SUPPRESS
        parser.add_argument(name, help=say(purpose), **more)

    def common(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
        languages = (*LOCALES, SOURCE)
        option(
            parser, "--lang", msg("the language for this run"), choices=languages, type=lambda tag: match(tag) or tag
        )
        option(parser, "--data-dir", msg("the folder where progress is kept"), metavar=say(msg("FOLDER")))
        return parser

    def output(parser: argparse.ArgumentParser) -> None:
        into = msg("write this file instead of printing")
        option(parser, "-o", into, dest="output", type=typed_path, metavar=say(msg("FILE")))
        option(parser, "--force", msg("replace the file if it exists"), action="store_true")

    def command(name: str, purpose: Text) -> argparse.ArgumentParser:
        return common(commands.add_parser(name, help=say(purpose), description=say(purpose), allow_abbrev=False))

    parser = common(
        argparse.ArgumentParser(
            "tutor", description=say(msg("Learn the rules of chess, step by step.")), allow_abbrev=False
        )
    )
    option(parser, "--lesson", msg("open this lesson, such as rook or castling"), metavar="ID")
    own = msg("a folder of your own lessons, to add to the course")
    option(parser, "--lessons", own, type=typed_path, metavar=say(msg("FOLDER")))
    learner = msg("start as this learner, without asking who is there")
    option(parser, "--learner", learner, metavar=say(msg("NAME")))
    option(parser, "--text", msg("use the terminal instead of a window"), action="store_true")
    plain = msg("use the terminal, in sentences that suit a screen reader")
    option(parser, "--plain", plain, action="store_true")
    option(parser, "--version", msg("show the version and exit"), action="version", version=__version__)
    commands = parser.add_subparsers(
        dest="command", title=say(msg("commands")), metavar=say(msg("COMMAND")), prog="tutor"
    )

    play = command("play", msg("play a game or a mini-game"))
    game = msg("a mini-game such as pawn-war, or free-board; by default, a full game")
    option(play, "game", game, nargs="?", default="chess", metavar=say(msg("GAME")))
    option(play, "--level", msg("play against the computer at this level"), choices=("1", "2", "3", "4"))
    option(play, "--two-players", msg("two people play at this computer"), action="store_true")
    option(play, "--fen", msg("the position, as a FEN in quotes"))
    option(play, "--no-coach", msg("play without the coach"), action="store_true")
    option(play, "--learner", learner, metavar=say(msg("NAME")))
    option(play, "--text", msg("use the terminal instead of a window"), action="store_true")
    option(play, "--plain", plain, action="store_true")

    why = command("why", msg("say whether a move is legal and why not, or what a position is"))
    option(why, "fen", msg("the position, as a FEN in quotes"), nargs="?", metavar="FEN")
    option(
        why,
        "move",
        msg("the move, such as e2e4; without one, the position is explained"),
        nargs="?",
        metavar=say(msg("MOVE")),
    )
    option(why, "--after", msg("moves to play first, in quotes"), default="", metavar=say(msg("MOVES")))
    option(why, "--json", msg("answer in JSON; with no position, read one question per line"), action="store_true")

    puzzles = command("puzzles", msg("print generated puzzles as a lesson file"))
    topic = puzzles.add_mutually_exclusive_group(required=True)
    pieces = ("rook", "bishop", "queen", "knight", "pawn", "king")
    topic.add_argument("--piece", help=say(msg("the piece to practise")), choices=pieces)
    topic.add_argument("--rule", help=say(msg("the lesson to practise, such as castling")), metavar="ID")
    topic.add_argument(
        "--exam", help=say(msg("the exam, as asked of someone who makes no mistake")), action="store_true"
    )
    option(puzzles, "--kind", msg("one goal, such as mate; by default, each in turn"), metavar=say(msg("GOAL")))
    option(puzzles, "--level", msg("how hard; by default, the easiest"), choices=("1", "2", "3", "4", "5"))
    option(puzzles, "--count", msg("how many puzzles; by default, 10"), metavar="N")
    option(puzzles, "--seed", msg("any word or number; the same one gives the same puzzles"), metavar="S")
    option(puzzles, "--json", msg("print one JSON object per step"), action="store_true")
    output(puzzles)

    paper = command("worksheet", msg("make a PDF: worksheets, lesson plans, the rules, family reports or diplomas"))
    option(paper, "--lessons", own, type=typed_path, metavar=say(msg("FOLDER")))
    what = paper.add_mutually_exclusive_group(required=True)
    what.add_argument("--lesson", help=say(msg("the lesson to practise, such as castling")), metavar="ID")
    what.add_argument("--piece", help=say(msg("the piece to practise")), choices=pieces)
    plan = msg("the teacher's plan for that lesson; with “all”, for the whole year")
    what.add_argument("--plan", help=say(plan), metavar="ID")
    what.add_argument("--rules", help=say(msg("the rules for a child to read, in large type")), action="store_true")
    what.add_argument("--family", help=say(msg("a report for each pupil's family")), action="store_true")
    certificate = msg("that unit's certificate, for the pupils who have earned it, or for the names after --pupils")
    what.add_argument("--certificate", help=say(certificate), choices=tuple("123456"))
    what.add_argument("--summary", help=say(msg("the rules on two pages")), action="store_true")
    what.add_argument("--diploma", help=say(msg("a diploma with this name")), metavar=say(msg("NAME")))
    option(
        paper,
        "-o",
        msg("the PDF file to write"),
        dest="output",
        type=typed_path,
        required=True,
        metavar=say(msg("FILE")),
    )
    option(paper, "--force", msg("replace the file if it exists"), action="store_true")
    option(paper, "--count", msg("exercises on each sheet; by default, 6"), choices=("6", "12"))
    option(paper, "--level", msg("how hard the generated exercises are; by default, 2"), choices=tuple("12345"))
    option(paper, "--difficulty", msg("how hard the whole sheet is"), choices=("easy", "medium", "hard"))
    key = msg("put the answer key in this file, with every answer drawn")
    option(paper, "--key", key, type=typed_path, metavar=say(msg("FILE")))
    option(paper, "--paper", msg("the size of the paper; by default, your region's"), choices=PAPERS, type=str.lower)
    option(paper, "--class", msg("only this class"), dest="group", metavar="5A")
    pupils = msg("a sheet for each of these names, each in quotes")
    option(paper, "--pupils", pupils, nargs="+", action="extend", metavar=say(msg("NAME")))
    option(paper, "--different", msg("different exercises for each pupil"), action="store_true")
    option(paper, "--seed", msg("a whole number; the same one gives the same sheets"), metavar="N")

    actions = command("class", msg("add pupils, see their results, and carry them between computers")).add_subparsers(
        dest="action", title=say(msg("commands")), metavar=say(msg("COMMAND")), prog="tutor class", required=True
    )

    def action(name: str, purpose: Text) -> argparse.ArgumentParser:
        return common(actions.add_parser(name, help=say(purpose), description=say(purpose), allow_abbrev=False))

    file: dict[str, Any] = {"type": typed_path, "metavar": say(msg("FILE"))}
    add = action("add", msg("add the pupils of a list"))
    option(add, "file", msg("a spreadsheet or a text file of names"), **file)
    option(add, "--class", msg("their class, if the list does not say"), dest="group", default="", metavar="5A")
    only = msg("only this class of the list; give it again for another")
    option(add, "--only", only, action="append", default=[], metavar="5A")
    answer = add.add_mutually_exclusive_group()
    same = msg("names that match pupils who are here are the same children, and move to the list's class")
    answer.add_argument("--same", help=say(same), action="store_true")
    answer.add_argument("--new", help=say(msg("such names are other children")), action="store_true")
    option(add, "--everyone", msg("also add those who had been deleted, or missed before"), action="store_true")
    report = action("report", msg("show who needs what"))
    option(report, "--csv", msg("print a table for a spreadsheet"), action="store_true")
    option(report, "--class", msg("only this class"), dest="group", metavar="5A")
    option(report, "--by-surname", msg("list the pupils by surname"), action="store_true")
    option(report, "--lessons", own, type=typed_path, metavar=say(msg("FOLDER")))
    output(report)
    export = action("export", msg("save the pupils and their results in a class file"))
    option(export, "file", msg("a new file, or a class file to add to"), **file)
    merge = action("merge", msg("take in the class files of other computers"))
    option(merge, "files", msg("class files, in any order"), nargs="+", **file)
    option(merge, "--rescue", msg("take what is sound in a damaged file, instead of refusing it"), action="store_true")
    sync = action("sync", msg("take in every class file in a folder, and write this computer's own there"))
    shared = msg("the class folder, on a USB stick or a network share")
    option(sync, "folder", shared, type=typed_path, metavar=say(msg("FOLDER")))

    speak = command("say", msg("speak as the tutor would, to try the voice"))
    option(speak, "words", msg("what to say, in quotes"), metavar=say(msg("TEXT")))
    wav = msg("save the speech in this WAV file instead of playing it")
    option(speak, "-o", wav, dest="output", type=typed_path, metavar=say(msg("FILE")))

    new = command("new", msg("write a starter lesson, to change into your own"))
    option(new, "file", msg("the lesson file to write"), type=typed_path, metavar=say(msg("FILE")))
    option(new, "--force", msg("replace the file if it exists"), action="store_true")

    take = command("import", msg("turn a PGN, a list of positions or Lichess puzzles into lessons"))
    option(take, "file", msg("a PGN, FEN, EPD or CSV file"), type=typed_path, metavar=say(msg("FILE")))
    into = msg("where to write the lessons; by default, the tutor's own folder of lessons")
    option(take, "-o", into, dest="output", type=typed_path, metavar=say(msg("FOLDER")))
    option(take, "--force", msg("replace the file if it exists"), action="store_true")
    option(take, "--count", msg("how many to take; by default, 200 games or positions, or 50 puzzles"), metavar="N")
    letters = msg("the language of the piece letters in the moves; by default, it is detected")
    option(take, "--letters", letters, choices=(*LOCALES, SOURCE), type=lambda tag: match(tag) or tag)
    shape = msg("what every game becomes; by default, an exercise if it has its own starting position")
    option(take, "--as", shape, dest="shape", choices=("exercise", "demonstration"))
    themes = msg("only puzzles with one of these Lichess themes, such as mateIn1,fork")
    option(take, "--theme", themes, action="append", default=[], metavar=say(msg("THEMES")))
    option(take, "--rating", msg("only puzzles in this range of ratings, such as 600-1000"), metavar="N-N")
    option(take, "--piece", msg("only puzzles that start with a move of this piece"), choices=pieces)

    check = command("check", msg("prove that lessons are sound"))
    paths = msg("lesson files or folders; by default, the built-in course")
    option(check, "paths", paths, nargs="*", type=typed_path, metavar=say(msg("PATH")))
    option(check, "--json", msg("print one JSON object per step"), action="store_true")
    return parser, why
