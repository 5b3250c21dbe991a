"""What a cell says: a heading, a name, a class, a title, or that a pupil has left."""

import re
from enum import Enum, auto
from functools import lru_cache

from tutor.records.pupils import tidy
from tutor.text import fold


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 2 else word


def _set(words: str) -> frozenset[str]:
    return frozenset(map(_singular, words.split()))


# In Portuguese, Spanish, English, Catalan, Galician and Basque, without accents.
_GIVEN = _set("nome nombre name prenome firstname forename nom izena")
_SURNAME = _set("apelido sobrenome apellido surname lastname cognom llinatge abizena abizenak ap ape apell apel")
_LAST = _set("last family ultimo familia")
_PUPIL = _set(
    """aluno aluna alumno alumna alumne alumnado alumnat estudante estudiante educando discente crianca nino nina
    participante jogador jugador pupil student learner child player ikaslea"""
)
_FULL = _set("completo complet full")
_GROUP = _set(
    "turma grupo grup clase classe classes class section unidad group seccion letra paralelo division sala aula taldea"
)
_YEAR = _set("ano curso curs nivel nivell serie grado escolaridade year grade maila")
_STATUS = _set("estado estat situacao situacion status observacoes observaciones observacao obs")
_LEAVING = _set("baja baixa saida")
_ADULT = _set(
    """encarregado encarregada ee pai mae responsavel filiacao padre madre pare mare tutor tutora tutores apoderado
    acudiente familiar parent guardian mother father professor professora profesor profesora docente teacher"""
)
_OTHER = _set(
    """n no num numero id nia nie dni nif processo matricula codigo idade edad edat age sexo genero data fecha date
    nascimento nacimiento email mail correo correio telefone telefono telemovel morada direccion nota escola escuela
    colegio centro school usuario utilizador user username"""
)
_LINKS = _set("a o e y i and de do da del la el of the")
_SECOND = _set("2 2o 2do 2n segundo segon materno second middle")
_FILLER = _LINKS | _SECOND | _set("1 1o 1er 1r first proprio primeiro primer paterno pila given atual actual")
_TITLES = _set(
    """total totais totales lista listado listagem pauta relacao relacion escola escuela colegio agrupamento ceip
    professor professora profesor profesora tutor tutora pagina ano fecha data punto ponto pontuacao puntuacion media
    promedio average point date assinatura firma observacoes observaciones"""
)
_GONE = re.compile(
    r"\b(traslad|anulad|transferid|desist|cancelad|inac?ti[vf]|retirad|abandon|evadid|remanejad|excluid|withdr|mudou)"
)
_GONE_AS_STATUS = re.compile(r"^(de-)?(baja|baixa|left|saiu|tr|am)\b")

_ADDRESS = r"[^\s<>()@;,]+@[^\s<>()@;,]+\.[^\s<>()@;,]+"
ADDRESS = re.compile(rf"[<(]?{_ADDRESS}[>)]?")
RECIPIENT = re.compile(rf"<{_ADDRESS}>[;,]?")
_NUMBERING = re.compile(r"^((\d+ ?[.)º°\u2013-]* )+|\d{1,3}[.)](?=[^\W\d])|[•*\u2013-] |(Para|To|Cc): )")
_FROM_A_DATE = re.compile(r"(?<=[^\W\d]) \d+[/-]\d+[/-]\d.*")
_NOT_A_NAME = re.compile(r"^[\d\s.,/-]*$|^[\W_]*$|^#|\w ?:( |$)|\d[/-]\d+[/-]\d|\b20\d\d\b")
_STAGE = r"ano|año|eso|pri|prim|primaria|ep|ei|inf|infantil|s[ée]rie|grado|curso|b[áa]sico|de|turma|grupo"
_CLASS = rf"\d{{1,2}}(?:\W*[ºªo°])?(?:\W*(?:{_STAGE}))*(?:\W*[a-z]|(?<=[ºª°a-z]))"
_A_CLASS = re.compile(_CLASS, re.IGNORECASE)
_ENDS_IN_A_CLASS = re.compile(rf"(.*[^\W\d]\.?)[ ,(\u2013-]+({_CLASS})\)?", re.IGNORECASE)
_CALLED = r"turma|grupo|grup|clase|class|curso|unidad"
_NAMES_A_CLASS = re.compile(
    rf"\b(?:{_CALLED}|alum?nos)\b(?:\W+(?:d[eoa]|del)\b)?\W*({_CLASS})(?!\w)"
    rf"|(?:^(?:{_CALLED}) (?!d[eoa]s? |del )|\b(?:{_CALLED}) ?: ?)(\w.*?)(?= [|\u2013-] | \S+:|$)",
    re.IGNORECASE,
)
_NAMES_A_YEAR = re.compile(r"\b(?:ano|curso|grado|s[ée]rie) ?: ?(\d{1,2}\b\.?[ºª°]?|\d[ºª])", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_][^\d@]+")


class Heading(Enum):
    GIVEN = auto()
    SURNAME = auto()
    FULL = auto()
    PUPIL = auto()  # A whole name, unless another column has it: then it is their number.
    SOME_NAME = auto()  # "Name" and words that are not known.
    GROUP = auto()
    YEAR = auto()
    STATUS = auto()
    LEAVING = auto()
    ADULT = auto()
    OTHER = auto()


NAMING = (Heading.GIVEN, Heading.SURNAME, Heading.FULL, Heading.PUPIL)


def _words(cell: str) -> list[str]:
    """Without the endings of "Alumno/a" and "Apellido(s)"."""
    text = re.sub(r"[/(](a|as|o|os|s|es)\b\)?", "", fold(cell))
    return list(map(_singular, re.findall(r"[^\W\dºª]+|\d+[a-z]*", text)))


@lru_cache(4096)
def heading(cell: str) -> Heading | None:
    every = _words(cell)
    words = set(every) - _FILLER
    if not words and every[-1:] in (["paterno"], ["materno"]):
        return Heading.SURNAME
    if not words or every[-1] in _LINKS:  # "Aluna De" and "Turma A" are no headings.
        return None
    has_number = any(map(str.isdigit, cell))
    if words <= _GIVEN | _SURNAME | _LAST | _PUPIL | _FULL:
        if words & _GIVEN:
            return Heading.FULL if words & (_SURNAME | _FULL) else Heading.SURNAME if words & _LAST else Heading.GIVEN
        if words & _SURNAME:
            return Heading.SURNAME
        return Heading.PUPIL if words & _PUPIL and not has_number else None
    if words - _PUPIL - _GIVEN <= _GROUP | _YEAR and not has_number:
        return Heading.GROUP if words & _GROUP else Heading.YEAR
    if words & _ADULT and (words & (_GIVEN | _SURNAME) or every[0] in _ADULT):
        return Heading.ADULT
    if words & _LEAVING and words <= _LEAVING | _OTHER:
        return Heading.LEAVING
    if every[0] in _STATUS:
        return Heading.STATUS
    if every[0] in _OTHER or words <= _OTHER | _GIVEN:
        return Heading.OTHER
    return Heading.SOME_NAME if every[0] in _GIVEN and ":" not in cell and not words & _OTHER else None


def comes_second(cell: str) -> bool:
    """Of the heading of one of two given names, or of two surnames."""
    return not _SECOND.isdisjoint(_words(cell))


def as_name(cell: str) -> str:
    """Without a number, an address or a date, and with the given name first."""
    text = _FROM_A_DATE.sub("", _NUMBERING.sub("", tidy(ADDRESS.sub("", cell) if "@" in cell else cell)))
    surname, comma, given = re.sub('^"(.*)"$', r"\1", text.strip(" ;,")).partition(",")
    return tidy(f"{given} {surname}" if comma and _WORDS.fullmatch(given.strip()) else surname + comma + given)


def is_name(cell: str) -> bool:
    name = as_name(cell)
    first = "".join(_words(name)[:1])
    is_title = first in _TITLES or (first in _GROUP - {"sala"}) or bool(_NAMES_A_CLASS.search(name))
    return not (is_title or _NOT_A_NAME.search(name) or is_class(cell) or is_class(name))


def is_wordy(cell: str) -> bool:
    """Stricter than `is_name`, to tell a column of names from one of codes."""
    return is_name(cell) and bool(_WORDS.fullmatch(parted(as_name(cell))[0]))


def is_class(cell: str) -> bool:
    return bool(_A_CLASS.fullmatch(cell))


def parted(name: str) -> tuple[str, str]:
    """ "Ana Sá (5A)" as a name and a class."""
    found = _ENDS_IN_A_CLASS.fullmatch(name)
    return (as_name(found[1]), found[2]) if found else (name, "")


def classes_in(title: tuple[str, ...]) -> list[str]:
    """Those that a row of titles announces, from left to right."""
    named = [cell if is_class(cell) else _announced(cell) for cell in title]
    found = list(filter(None, named))
    if len(found) > 1 and not any(it.endswith(":") for it in title) and not _NAMES_A_YEAR.search(" ".join(title)):
        return found
    whole = " ".join(filter(None, title))
    group = _announced(_NAMES_A_YEAR.sub("", whole).strip()) or "".join(found[:1])
    year = _NAMES_A_YEAR.search(whole)
    return [f"{year[1]} {group}" if year and len(group) == 1 else group] if group else []


def _announced(cell: str) -> str:
    found = _NAMES_A_CLASS.search(cell)
    return found[1] or found[2] if found else ""


def says_gone(cell: str, under: Heading | None) -> bool:
    """Elsewhere than under a status, "baja" may be a mark, and a longer cell is some other remark."""
    if under is Heading.LEAVING:
        return any(map(str.isalnum, cell)) and fold(cell) not in ("no", "nao", "n", "0")
    if under is Heading.STATUS:
        return bool(_GONE.search(fold(cell)) or _GONE_AS_STATUS.match(fold(cell)))
    return " " not in cell and bool(_GONE.match(fold(cell)))
