"""Every goal of a lesson file, in one row: its class, its name in each language, and its options.

Spellings are rows for `keywords.Glossary`, and `options` reads and writes the values.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from tutor.course.goals.claiming import ClaimDraw
from tutor.course.goals.finish import Finish
from tutor.course.goals.forking import Fork
from tutor.course.goals.line import Line
from tutor.course.goals.marking import MarkAttackers, MarkMoves, MarkSquares
from tutor.course.goals.mate import LONGEST, Mate
from tutor.course.goals.place import Place
from tutor.course.goals.protecting import Protect
from tutor.course.goals.questions import Judge, Legal, Quiz
from tutor.course.goals.single import Check, Escape, Stalemate
from tutor.course.goals.solo import CaptureAll, Stars
from tutor.course.goals.special import Castle, EnPassant, Promote
from tutor.course.goals.telling import Captures, GameResult, RightWayRound
from tutor.course.goals.winning import WinMaterial
from tutor.course.goals.writing import Write
from tutor.course.lesson import Goal
from tutor.rules import checks


class Syntax(Enum):
    """How the value of an option is written."""

    SQUARE = auto()
    SQUARES = auto()
    MOVE = auto()  # legal or not
    MOVES = auto()  # a legal line, which may be empty
    LINE = auto()  # a legal line of one move or more
    PROMOTION = auto()
    STATES = auto()
    TRAY = auto()
    TEXTS = auto()
    ANSWER = auto()  # one of the texts


class GoalOption(NamedTuple):
    spellings: str
    field: str
    """The goal's field that holds it. The option may be left out if the field has a default."""
    syntax: Syntax | Mapping[str, object]
    """A mapping gives the value of each keyword."""
    picks: type[Goal] | None = None
    """The class that it asks for, where a goal takes just one of its options."""

    @property
    def key(self) -> str:
        return self.spellings.split()[0]


class GoalRow(NamedTuple):
    goal: type[Goal]
    spellings: str
    options: tuple[GoalOption, ...] = ()

    @property
    def has_moves(self) -> bool:
        """Whether its options mean nothing without the position."""
        return any(option.syntax in (Syntax.MOVE, Syntax.MOVES, Syntax.LINE) for option in self.options)


YES_OR_NO = {"yes": True, "no": False}

_STARS = GoalOption("stars | estrelas | | estrellas", "stars", Syntax.SQUARES)
_SAFE = GoalOption("safe | seguro | | seguro", "safe", YES_OR_NO)
_BY = GoalOption("by | modo por | | modo por", "by", {answer.value: answer for answer in checks.WayOut})
_IN = GoalOption("in | em | | en", "within", {str(moves): moves for moves in range(1, LONGEST + 1)})
_SIDE = GoalOption("side | lado | | lado", "short", {"short": True, "long": False})
_TO = GoalOption("to | para | | a", "to", Syntax.PROMOTION)
_MOVES = GoalOption("moves | jogadas | lances | jugadas", "moves", Syntax.MOVES)
_MARKED = (
    GoalOption("moves-of | jogadas-de | lances-de | jugadas-de", "origin", Syntax.SQUARE, MarkMoves),
    GoalOption("attackers-of | atacantes-de | | atacantes-de", "target", Syntax.SQUARE, MarkAttackers),
    GoalOption("squares | casas | | casillas", "squares", Syntax.SQUARES, MarkSquares),
)
_MOVE = GoalOption("move | jogada | lance | jugada", "move", Syntax.MOVE)
_PIECES = GoalOption("pieces | peças | | piezas", "pieces", Syntax.TRAY)
_OPTIONS = GoalOption("options | opções | | opciones", "options", Syntax.TEXTS)
_ANSWER = GoalOption("answer | resposta | | respuesta", "answer", Syntax.ANSWER)

_ROWS = (
    GoalRow(Stars, "stars | estrelas | | estrellas", (_STARS, _SAFE)),
    GoalRow(CaptureAll, "capture-all | capturar-tudo capturar-todas | | capturar-todo capturar-todas", (_SAFE,)),
    GoalRow(Check, "check | xeque | | jaque", (_SAFE,)),
    GoalRow(Escape, "escape | sair-do-xeque escapar | | salir-del-jaque escapar", (_BY,)),
    GoalRow(Mate, "mate checkmate | xeque-mate xequemate | | jaque-mate jaquemate", (_IN,)),
    GoalRow(Stalemate, "stalemate | afogado afogar | afogamento rei-afogado | ahogado ahogar rey-ahogado"),
    GoalRow(Castle, "castle | roque rocar | | enroque enrocar", (_SIDE,)),
    GoalRow(EnPassant, "en-passant | na-passagem captura-na-passagem | en-passant | al-paso captura-al-paso"),
    GoalRow(Promote, "promote | promover promoção | | promover promoción coronar coronación", (_TO,)),
    GoalRow(WinMaterial, "win-material | ganhar-material | | ganar-material"),
    GoalRow(Protect, "protect | proteger defender | | proteger defender"),
    GoalRow(Fork, "fork | ataque-duplo garfo forquilha | garfo | ataque-doble horquilla"),
    GoalRow(ClaimDraw, "claim | reclamar | reivindicar | reclamar", (_MOVES,)),
    GoalRow(Write, "write | escrever | | escribir"),
    GoalRow(Line, "line | sequência linha | | secuencia línea", (_MOVES._replace(syntax=Syntax.LINE),)),
    GoalRow(Finish, "finish | finalizar | | rematar"),
    GoalRow(MarkSquares, "mark | marcar | | marcar", _MARKED),
    GoalRow(Legal, "legal | permitida | permitido | permitida", (_MOVE,)),
    GoalRow(Judge, "verdict | veredicto | veredito | veredicto", (_OPTIONS._replace(syntax=Syntax.STATES),)),
    GoalRow(GameResult, "result | resultado | | resultado"),
    GoalRow(Captures, "captures | capturas | | capturas", (_MOVE,)),
    GoalRow(RightWayRound, "board | tabuleiro | | tablero"),
    GoalRow(Place, "place | colocar | | colocar", (_PIECES,)),
    GoalRow(Quiz, "choice | escolha pergunta | | elección pregunta", (_OPTIONS, _ANSWER)),
)
GOALS = {row.goal.name: row for row in _ROWS}
OPTIONS = {option.key: option.spellings for row in _ROWS for option in row.options}
