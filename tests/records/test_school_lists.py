"""Lists as schools' systems export them, and workbooks."""

import json
import random

import pytest

from tests.support import REPOSITORY, english
from tutor.records.roster import parse_roster, read_roster
from tutor.text import InputError

ROSTERS, WORKBOOKS = (REPOSITORY / "tests" / "data" / it for it in ("rosters", "workbooks"))
EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))
TWO = "Ana Sá|Rui Reis"
CLASSED = "Ana Sá:5A|Rui Reis:5B"
FORMS = {
    "Ana Sá\nAluna De\nRui Reis": "Ana Sá|Aluna De|Rui Reis",
    "Aluno A\nAluno B": "Aluno A|Aluno B",
    "Ana Sá\nRui Reis\nAlunas\nEva Luz": f"{TWO}|Eva Luz",
    "Apellidos;Nombre\nSá;Ana\nNiño;Leo\nSala;Eva\nAp;Rui": "Ana Sá|Leo Niño|Eva Sala|Rui Ap",
    "Sá;Ana\nNiño;Leo\nLuz;Eva": "Sá Ana|Niño Leo|Luz Eva",
    "Nombre;Rol\nAna Sá;Estudiante\nRui Reis;Estudiante": TWO,
    "Ana Sá;Aluna\nRui Reis;Aluno": TWO,
    "Nombre del tutor;Nombre del alumno/a;Grupo-clase\nEva Sá;Ana Sá;5A\nIvo Reis;Rui Reis;5B": CLASSED,
    "Nome da mãe,Nome do educando,Turma do aluno\nEva Sá,Ana Sá,5A\nIvo Reis,Rui Reis,5B": CLASSED,
    "Nome E.E.;Nome;Ano letivo;Turma\nEva Sá;Ana Sá;2026/27;5A\nIvo Reis;Rui Reis;2026/27;5B": CLASSED,
    "Aluno;;Encarregado de educação;\nN.º;Nome;N.º;Nome\n1;Ana Sá;1;Eva Sá\n2;Rui Reis;2;Ivo Reis": TWO,
    "Nombre de usuario;Nombre y apellidos\nasa;Ana Sá\nrreis;Rui Reis": TWO,
    "Nome do inscrito;Sala de aula\nAna Sá;5A\nRui Reis;5B": CLASSED,
    "Schüler;Klasse\nAna Sá;5A\nRui Reis;5B": CLASSED,
    "Inscrito;Idade\nAna Sá;9\nRui Reis;nove": TWO,
    "Aluno;Designação\n1201;Ana Sá\n1202;Rui Reis": TWO,
    "Cognoms i nom\tCurs\tGrup\nSá, Ana\t5è\tA\nReis, Rui\t6è\tA": "Ana Sá:5è A|Rui Reis:6è A",
    "Grado,Sección,Nombres\n5°,A,Ana Sá\n6°,A,Rui Reis": "Ana Sá:5° A|Rui Reis:6° A",
    "Nome;Ano;Turma\nAna Sá;1;1\nRui Reis;11;1": "Ana Sá:1 1|Rui Reis:11 1",
    "Nome;Ano\nAna Sá;2016\nRui Reis;2017": TWO,
    "Segundo apellido;Primer apellido;Segundo nombre;Primer nombre\nLuz;Sá;Eva;Ana": "Ana Eva Sá Luz",
    "A. Paterno;A. Materno;Nombre\nSá;Luz;Ana": "Ana Sá Luz",
    "Apellido1,Apellido2,Nombre\nSá,Luz,Ana": "Ana Sá Luz",
    "1º Apellido;2º Apellido;Nombre\nSá;Luz;Ana": "Ana Sá Luz",
    "Turma;Nome\n5A;Ana Sá\n;Eva Luz\n5B;Rui Reis\n;Ivo Sá": "Ana Sá:5A|Eva Luz:5A|Rui Reis:5B|Ivo Sá:5B",
    "Turma 5A\nN.º;Nome\n1;Ana Sá\n\nTurma: 5B\nN.º;Nome\n1;Rui Reis": CLASSED,
    "Ano: 5 Turma: A\nNome\nAna Sá\nAno: 6 Turma: A\nNome\nRui Reis": "Ana Sá:5 A|Rui Reis:6 A",
    "Escola EB 2,3 D. Dinis\n1.º Período\nNome\nAna Sá\nRui Reis": TWO,
    "4.º B\n1. Ana Sá\n2. Rui Reis": "Ana Sá:4.º B|Rui Reis:4.º B",
    "Turma A,Turma B,Turma C\nAna Sá,Rui Reis,Ivo Sá\n,Eva Luz,": "Ana Sá:A|Rui Reis:B|Eva Luz:B|Ivo Sá:C",
    "Clube de xadrez\nInscritos\nem setembro\n5A;5B;Notas\nAna Sá;Rui Reis;falta pagar": CLASSED,
    "5A;;5B;\nAna;Sá;Rui;Reis": CLASSED,
    "Ana Sá;5A;4A\nRui Reis;5B;4B": CLASSED,
    "3º A\t3º B\nAna\tRui\nEva\t": "Ana:3º A|Eva:3º A|Rui:3º B",
    "5A;;;5B;\nN.º;Nome;;N.º;Nome\n1;Ana Sá;;1;Rui Reis\n2;;;2;": CLASSED,
    "Nombre;Apellidos;Grupo;Nombre;Apellidos;Grupo\nAna;Sá;5A;Rui;Reis;5B": CLASSED,
    "N.º;Nome;Idade;N.º;Nome\n1;Ana Sá;9;2;Rui Reis": TWO,
    "1;Ana Sá;3;Eva Luz\n2;Rui Reis;;": f"{TWO}|Eva Luz",
    "Ana Sá (5A)\nRui Reis - 5B": CLASSED,
    "1 20456 Ana Sá 12/03/2016 F\n2 20457 Rui Reis 01/04/2016 M": TWO,
    'Para: "Sá, Ana" <a@example.invalid>, Rui Reis <r@example.invalid>, e@example.invalid': TWO,
    "Ana Sá <a@example.invalid>,\nRui Reis <r@example.invalid>": TWO,
    "Ana Sá; Rui Reis": TWO,
    "Nome;Situação\nAna Sá;Matriculada\nEva Luz;Transferida para outra escola\nRui Reis;\nIvo Sá;TR": TWO,
    "Nombre;Fecha de baja;Nota\nAna Sá;;Baja\nEva Luz;12/10/2026;Alta\nRui Reis;-;Baja": TWO,
    'Student,ID,Section\nPoints Possible,,\n"Sá, Ana",1,5A\n"Reis, Rui",2,5B': CLASSED,
    "Apelido,Nome,E-mail\nCotação,,\nSá,Ana,a@example.invalid\nReis,Rui,": TWO,
}


def shown(roster):
    return "|".join(":".join(filter(None, it)) for it in roster.entries)


def left_out(roster):
    return {it.entry.name: english(it.left_out) for it in roster.listings if it.left_out}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_list_gives_its_pupils_and_classes(name):
    assert sorted(map(list, read_roster(ROSTERS / name).entries)) == sorted(EXPECTED[name]["pupils"])


@pytest.mark.parametrize("text", FORMS)
def test_lists_of_the_same_kinds_do_too(text):
    assert shown(parse_roster(text)) == FORMS[text]


def test_no_line_with_words_is_dropped_in_silence():
    roster = parse_roster("Clube de xadrez\nNome;Estado\nAna Sá;\nEva Luz;Baja\nTotal: 2;")
    assert [(name, why.split(", because ")[1]) for name, why in left_out(roster).items()] == [
        ("Clube de xadrez", "it comes before the list"),
        ("Eva Luz", "the list says that they have left"),
        ("Total: 2", "it does not look like a name"),
    ]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Ana Sá;Eva Sá\nRui Reis;Ivo Reis", "they are a guess"),
        ("Turma 5A\nAna Sá", "from a title or a sheet's name: 5A"),
        ("Nome;Turma\nAna Sá;\nRui Reis;5A", "no class for: Ana Sá"),
        ("Ana Sá\nRui Reis\nANA SA", "different pupils: Ana Sá"),
        ("Ana Sá\nJoÃ£o Reis\nTom\ufffd Luz", "JoÃ£o Reis (2) · Tom\ufffd Luz (3)"),
    ],
)
def test_a_guess_is_named(text, doubt):
    (told,) = parse_roster(text).doubts()
    assert doubt in english(told)


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_a_workbook_gives_the_pupils_of_all_its_sheets_whatever_it_is_called(tmp_path, suffix):
    (path := tmp_path / "list.csv").write_bytes((WORKBOOKS / f"escola{suffix}").read_bytes())
    roster = read_roster(path)
    assert shown(roster) == "Inês Gonçalves:5 A|Íñigo Muñoz:6 1|João Sá:4.º B|Олена Коваль:4.º B"
    assert "sheet does not look like a list" in left_out(roster)["Trazer os tabuleiros"]
    assert suffix != ".xlsx" or "hidden" in left_out(roster)["Rui Velho"]


@pytest.mark.parametrize(
    "text",
    [
        "<html><table><tr><th colspan=2>N.º<th>Nome<tr><td>1<td><td><b>Ana</b>&nbsp;S&aacute;</table>Fim",
        '<?xml version="1.0"?><Row><Cell>N.º</Cell><Cell/><Cell><Data>Nome</Data></Cell></Row>'
        '<Row><Cell ss:Index="3"><Data>Ana Sá</Data></Cell></Row>',
        "N.º\tNome\n1\tAna Sá",
    ],
)
def test_what_a_schools_system_calls_an_xls_is_read(tmp_path, text):
    (path := tmp_path / "list.xls").write_text(text, "cp1252")
    assert shown(read_roster(path)) == "Ana Sá"


def test_a_workbook_with_a_password_is_refused_as_such():
    with pytest.raises(InputError) as refusal:
        read_roster(WORKBOOKS / "password.xlsx")
    assert "password.xlsx has a password" in english(refusal.value.text)


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_a_damaged_workbook_is_read_or_refused_by_name(tmp_path, suffix):
    whole, chance, path, refusals = (WORKBOOKS / f"escola{suffix}").read_bytes(), random.Random(1), tmp_path / "x", []
    for _ in range(20):
        at = chance.randrange(8, len(whole))
        for data in (whole[:at], whole[:at] + b"\xff\x7f" + whole[at + 2 :]):
            path.write_bytes(data)
            try:
                read_roster(path)
            except InputError as error:
                refusals.append(english(error.text))
    assert len(refusals) > 10
    assert all(it.startswith(str(path)) for it in refusals)
