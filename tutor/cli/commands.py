"""The commands and their options, as argparse is told of them."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

from tutor import __version__
from tutor.cli.paths import typed_path
from tutor.language.language import Language
from tutor.language.locales import match
from tutor.languages import LOCALES, SOURCE
from tutor.paper.sizes import PAPERS
from tutor.practice.standing import PIECES
from tutor.text import Text, msg

_FILE, _FOLDER, _NAME = msg("FILE"), msg("FOLDER"), msg("NAME")
_FORCE, _OWN_LESSONS = msg("replace the file if it exists"), msg("a folder of your own lessons, to add to the course")
_A_LANGUAGE: dict[str, Any] = {"choices": (*LOCALES, SOURCE), "type": lambda tag: match(tag) or tag}
_GENERAL = ("--lang", "--data-dir", "--lessons", "--learner", "--text", "--plain")
"""They may stand before the command or after it."""


class _Options(NamedTuple):
    """Adds options to a parser, with their help in one language."""

    parser: argparse.ArgumentParser
    language: Language
    group: "argparse._MutuallyExclusiveGroup | None" = None

    def option(self, name: str, purpose: Text, *, metavar: Text | str | None = None, **more: Any) -> None:
        if metavar is not None:
            more["metavar"] = metavar if isinstance(metavar, str) else self.language.plain(metavar)
        if name in _GENERAL and self.parser.prog != "tutor":
            more["default"] = argparse.SUPPRESS  # The command's own default would wipe what was given before it.
        (self.group or self.parser).add_argument(name, help=self.language.plain(purpose), **more)

    def flag(self, name: str, purpose: Text) -> None:
        self.option(name, purpose, action="store_true")

    def path(self, name: str, purpose: Text, *, metavar: Text = _FILE, **more: Any) -> None:
        self.option(name, purpose, metavar=metavar, type=typed_path, **more)

    def one_of(self, *, required: bool = False) -> "_Options":
        return self._replace(group=self.parser.add_mutually_exclusive_group(required=required))


def parsers(language: Language) -> dict[str, argparse.ArgumentParser]:
    """Each command's by its name, and under ``tutor`` the one that reads the whole line."""
    purpose = language.plain(msg("Learn the rules of chess, step by step."))
    tutor = _Options(argparse.ArgumentParser("tutor", description=purpose, allow_abbrev=False), language)
    _common(tutor)
    tutor.option("--lesson", msg("open this lesson, such as rook or castling"), metavar="ID")
    tutor.path("--lessons", _OWN_LESSONS, metavar=_FOLDER)
    _sitting(tutor)
    tutor.option("--version", msg("show the version and exit"), action="version", version=__version__)
    found, add_command = {"tutor": tutor.parser}, _commands_of(tutor, "command")
    for name, (add_options, about) in _COMMANDS.items():
        add_options(command := add_command(name, about))
        found[name] = command.parser
    return found


def _commands_of(parent: _Options, dest: str, *, required: bool = False) -> Callable[[str, Text], _Options]:
    """Gives the function that adds one."""
    say, prog = parent.language.plain, parent.parser.prog
    commands = parent.parser.add_subparsers(
        dest=dest, title=say(msg("commands")), metavar=say(msg("COMMAND")), prog=prog, required=required
    )

    def add(name: str, purpose: Text) -> _Options:
        parser = commands.add_parser(name, help=say(purpose), description=say(purpose), allow_abbrev=False)
        _common(command := _Options(parser, parent.language))
        return command

    return add


def _common(command: _Options) -> None:
    command.option("--lang", msg("the language for this run"), **_A_LANGUAGE)
    command.option("--data-dir", msg("the folder where progress is kept"), metavar=_FOLDER)


def _sitting(command: _Options) -> None:
    command.option("--learner", msg("start as this learner, without asking who is there"), metavar=_NAME)
    command.flag("--text", msg("use the terminal instead of a window"))
    command.flag("--plain", msg("use the terminal, in sentences that suit a screen reader"))


def _output(command: _Options) -> None:
    command.path("-o", msg("write this file instead of printing"), dest="output")
    command.flag("--force", _FORCE)


def _play(command: _Options) -> None:
    game = msg("a mini-game such as pawn-war, or free-board; by default, a full game")
    command.option("game", game, nargs="?", default="chess", metavar=msg("GAME"))
    command.option("--level", msg("play against the computer at this level"), choices=("1", "2", "3", "4"))
    command.flag("--two-players", msg("two people play at this computer"))
    command.option("--fen", msg("the position, as a FEN in quotes"))
    command.flag("--no-coach", msg("play without the coach"))
    _sitting(command)


def _why(command: _Options) -> None:
    command.option("fen", msg("the position, as a FEN in quotes"), nargs="?", metavar="FEN")
    command.option(
        "move", msg("the move, such as e2e4; without one, the position is explained"), nargs="?", metavar=msg("MOVE")
    )
    command.option("--after", msg("moves to play first, in quotes"), default="", metavar=msg("MOVES"))
    command.flag("--json", msg("answer in JSON; with no position, read one question per line"))


def _puzzles(command: _Options) -> None:
    topic = command.one_of(required=True)
    topic.option("--piece", msg("the piece to practise"), choices=PIECES)
    topic.option("--rule", msg("the lesson to practise, such as castling"), metavar="ID")
    topic.flag("--exam", msg("the exam, as asked of someone who makes no mistake"))
    command.option("--kind", msg("one goal, such as mate; by default, each in turn"), metavar=msg("GOAL"))
    command.option("--level", msg("how hard; by default, the easiest"), choices=("1", "2", "3", "4", "5"))
    command.option("--count", msg("how many puzzles; by default, 10"), metavar="N")
    command.option("--seed", msg("any word or number; the same one gives the same puzzles"), metavar="S")
    command.flag("--json", msg("print one JSON object per step"))
    _output(command)


def _worksheet(command: _Options) -> None:
    command.path("--lessons", _OWN_LESSONS, metavar=_FOLDER)
    what = command.one_of(required=True)
    what.option("--lesson", msg("the lesson to practise, such as castling"), metavar="ID")
    what.option("--piece", msg("the piece to practise"), choices=PIECES)
    plan = msg("the teacher's plan for that lesson; with “all”, for the whole year")
    what.option("--plan", plan, metavar="ID")
    what.flag("--rules", msg("the rules for a child to read, in large type"))
    what.flag("--family", msg("a report for each pupil's family"))
    certificate = msg("that unit's certificate, for the pupils who have earned it, or for the names after --pupils")
    what.option("--certificate", certificate, choices=tuple("123456"))
    what.flag("--summary", msg("the rules on two pages"))
    what.option("--diploma", msg("a diploma with this name"), metavar=_NAME)
    command.path("-o", msg("the PDF file to write"), dest="output", required=True)
    command.flag("--force", _FORCE)
    command.option("--count", msg("exercises on each sheet; by default, 6"), choices=("6", "12"))
    command.option("--level", msg("how hard the generated exercises are; by default, 2"), choices=tuple("12345"))
    command.option("--difficulty", msg("how hard the whole sheet is"), choices=("easy", "medium", "hard"))
    key = msg("put the answer key in this file, with every answer drawn")
    command.path("--key", key)
    command.option("--paper", msg("the size of the paper; by default, your region's"), choices=PAPERS, type=str.lower)
    command.option("--class", msg("only this class"), dest="group", metavar="5A")
    pupils = msg("a sheet for each of these names, each in quotes")
    command.option("--pupils", pupils, nargs="+", action="extend", metavar=_NAME)
    command.flag("--different", msg("different exercises for each pupil"))
    command.option("--seed", msg("a whole number; the same one gives the same sheets"), metavar="N")


def _class(command: _Options) -> None:
    action = _commands_of(command, "action", required=True)
    add = action("add", msg("add the pupils of a list"))
    add.path("file", msg("a spreadsheet or a text file of names"))
    add.option("--class", msg("their class, if the list does not say"), dest="group", default="", metavar="5A")
    only = msg("only this class of the list; give it again for another")
    add.option("--only", only, action="append", default=[], metavar="5A")
    answer = add.one_of()
    same = msg("names that match pupils who are here are the same children, and move to the list's class")
    answer.flag("--same", same)
    answer.flag("--new", msg("such names are other children"))
    add.flag("--everyone", msg("also add those who had been deleted, or missed before"))
    report = action("report", msg("show who needs what"))
    report.flag("--csv", msg("print a table for a spreadsheet"))
    report.option("--class", msg("only this class"), dest="group", metavar="5A")
    report.flag("--by-surname", msg("list the pupils by surname"))
    report.path("--lessons", _OWN_LESSONS, metavar=_FOLDER)
    _output(report)
    export = action("export", msg("save the pupils and their results in a class file"))
    export.path("file", msg("a new file, or a class file to add to"))
    merge = action("merge", msg("take in the class files of other computers"))
    merge.path("files", msg("class files, in any order"), nargs="+")
    merge.flag("--rescue", msg("take what is sound in a damaged file, instead of refusing it"))
    sync = action("sync", msg("take in every class file in a folder, and write this computer's own there"))
    shared = msg("the class folder, on a USB stick or a network share")
    sync.path("folder", shared, metavar=_FOLDER)


def _say(command: _Options) -> None:
    command.option("words", msg("what to say, in quotes"), metavar=msg("TEXT"))
    wav = msg("save the speech in this WAV file instead of playing it")
    command.path("-o", wav, dest="output")


def _new(command: _Options) -> None:
    command.path("file", msg("the lesson file to write"))
    command.flag("--force", _FORCE)


def _import(command: _Options) -> None:
    command.path("file", msg("a PGN, FEN, EPD or CSV file"))
    into = msg("where to write the lessons; by default, the tutor's own folder of lessons")
    command.path("-o", into, dest="output", metavar=_FOLDER)
    command.flag("--force", _FORCE)
    command.option("--count", msg("how many to take; by default, 200 games or positions, or 50 puzzles"), metavar="N")
    letters = msg("the language of the piece letters in the moves; by default, it is detected")
    command.option("--letters", letters, **_A_LANGUAGE)
    shape = msg("what every game becomes; by default, an exercise if it has its own starting position")
    command.option("--as", shape, dest="shape", choices=("exercise", "demonstration"))
    themes = msg("only puzzles with one of these Lichess themes, such as mateIn1,fork")
    command.option("--theme", themes, action="append", default=[], metavar=msg("THEMES"))
    command.option("--rating", msg("only puzzles in this range of ratings, such as 600-1000"), metavar="N-N")
    command.option("--piece", msg("only puzzles that start with a move of this piece"), choices=PIECES)


def _check(command: _Options) -> None:
    paths = msg("lesson files or folders; by default, the built-in course")
    command.path("paths", paths, nargs="*", metavar=msg("PATH"))
    command.flag("--json", msg("print one JSON object per step"))


_COMMANDS = {
    "play": (_play, msg("play a game or a mini-game")),
    "why": (_why, msg("say whether a move is legal and why not, or what a position is")),
    "puzzles": (_puzzles, msg("print generated puzzles as a lesson file")),
    "worksheet": (_worksheet, msg("make a PDF: worksheets, lesson plans, the rules, family reports or diplomas")),
    "class": (_class, msg("add pupils, see their results, and carry them between computers")),
    "say": (_say, msg("speak as the tutor would, to try the voice")),
    "new": (_new, msg("write a starter lesson, to change into your own")),
    "import": (_import, msg("turn a PGN, a list of positions or Lichess puzzles into lessons")),
    "check": (_check, msg("prove that lessons are sound")),
}
