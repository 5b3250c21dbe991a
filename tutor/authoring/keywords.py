"""The keys and keywords of a lesson file in each language. The English one is the name that the code knows.

They are not in the catalogs, because a file has to go on loading whatever becomes of a translation.
Those of the goals and their options are in `goals`.
"""

from collections.abc import Collection, Iterable, Iterator

from tutor.authoring.goals import GOALS, OPTIONS
from tutor.text import fold

TONGUES = ("en", "pt", "pt_BR", "es")

# English | Portuguese | Brazilian Portuguese, where it differs | Spanish. The first of each is the one that is written.
_KEYS = """
title | título | | título
language | idioma língua | | idioma lengua
steps | passos | | pasos
recap | resumo | | resumen
picture | imagem | | imagen
diagram | diagrama | | diagrama
id | id | | id
part | parte | | parte
say | texto diz dizer | | texto di decir
white | brancas | | blancas
black | pretas negras | | negras
turn | vez | | turno
fen | fen | | fen
after | depois-de depois após | | después-de después tras
show | mostrar mostra | | mostrar muestra
arrows | setas | | flechas
circles | círculos | | círculos
crosses | cruzes | | cruces
lit | iluminadas | | iluminadas
piece | peça | | pieza
touched | tocada | | tocada
silent | sem-aviso | | sin-aviso
paper | papel | | papel
dots | pontos | | puntos
special-moves | jogadas-especiais | lances-especiais | jugadas-especiales
turned | rodado | girado | girado
clock | contador relógio | | contador reloj
display | legenda | | leyenda
balance | balança | | balanza
goal | objetivo objectivo meta | | objetivo meta
hint | dica | | pista
praise | elogio | | elogio
mistakes | erros | | errores
"""
_VALUES = """
white | brancas branco | | blancas blanco
black | pretas negras preto | | negras negro
yes true on | sim | | sí
no false off | não | | no
start | inicial início | | inicial inicio
king | rei | | rey
queen | dama rainha | | dama reina
rook | torre | | torre
bishop | bispo | | alfil
knight | cavalo | | caballo
pawn | peão | | peón
flee | fugir | | huir
block | interpor | bloquear | interponer
capture | capturar | | capturar
short | curto | pequeno | corto
long | largo | grande longo | largo
nothing | nada | | nada
draw | empate | | tablas empate
none | nenhuma | | ninguna
one | uma | | una
several | várias | | varias
insufficient-material | material-insuficiente | | material-insuficiente
dead-position | posição-morta | | posición-muerta
repetition | repetição | | repetición
fivefold-repetition | cinco-repetições | | cinco-repeticiones
fifty-moves | cinquenta-jogadas | cinquenta-lances | cincuenta-jugadas
seventy-five-moves | setenta-e-cinco-jogadas | setenta-e-cinco-lances | setenta-y-cinco-jugadas
notation | notação | | notación
adapted | adaptado adaptar | | adaptado adaptar
"""


class Glossary:
    """A name that it lacks is the same in every language, and a language that it lacks is written in English."""

    def __init__(self, *table: str) -> None:
        self.rows: dict[str, dict[str, list[str]]] = {}
        for row in filter(None, table):
            en, pt, brazilian, es = (cell.split() for cell in row.split("|"))
            self.rows[en[0]] = dict(zip(TONGUES, (en, pt, brazilian or pt, es), strict=True))
        self._names = {fold(word): name for name in self.rows for word in self.spellings([name], "en")}

    def name(self, word: str) -> str:
        """The English name of a word of any language, whatever its case, accents and joiners."""
        return self._names.get(fold(word), fold(word))

    def word(self, name: str, tongue: str) -> str:
        return self.rows.get(name, {}).get(tongue, [name])[0]

    def spellings(self, names: Collection[str], first: str) -> Iterator[str]:
        """Every way of writing the names, starting with those of one language."""
        for tongue in (first, *TONGUES):
            for name in names:
                yield from self.rows.get(name, {}).get(tongue, [name])


KEYS = Glossary(*_KEYS.splitlines(), *OPTIONS.values())
KEYWORDS = Glossary(*_VALUES.splitlines(), *(row.spellings for row in GOALS.values()))


def tongue_of(keys: Iterable[str], language: str | None) -> str:
    """The language that most of the keys are in. Between equals it is English, or else that of the lesson."""
    folded = set(map(fold, keys))

    def fit(tongue: str) -> tuple[int, bool, bool]:
        count = sum(fold(word) in folded for row in KEYS.rows.values() for word in row[tongue])
        return count, tongue == "en", tongue == language

    best = max(TONGUES, key=fit)
    return language if language and best[:2] == language[:2] else best
