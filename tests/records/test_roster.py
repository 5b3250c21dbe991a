"""Lists of pupils, as people paste them and as spreadsheets save them."""

import pytest

from tests.support import english
from tutor.records.roster import parse_roster, read_roster
from tutor.text import InputError

NAMES = ["Inês Gonçalves", "Íñigo Muñoz", "João Sá"]
SAME = {
    "lines": "Inês Gonçalves\nÍñigo Muñoz\nJoão Sá",
    "untidy lines": "\r\n  Ine\u0302s   Gonçalves\r\n\r\nÍñigo\xa0Muñoz\u200b\rJoão Sá \n",
    "numbered": "1. Inês Gonçalves\n2 - Íñigo Muñoz\n3)João Sá",
    "bullets": "• Inês Gonçalves\n- Íñigo Muñoz\n* João Sá",
    "one line": "Inês Gonçalves, Íñigo Muñoz, João Sá",
    "a title, no header": "Turma 5.º A\nInês Gonçalves\nÍñigo Muñoz\nJoão Sá\nTotal: 3",
    "surname first": "Gonçalves, Inês\nMuñoz, Íñigo\nSá, João",
    "surname first, headed": "Alumno/a\nGonçalves, Inês\nMuñoz, Íñigo\nSá, João",
    "surname first, quoted": 'Nº,Apellidos y nombre\n1,"Gonçalves, Inês"\n2,"Muñoz, Íñigo"\n3,"Sá, João"',
    "apart": "Nome;Apelido\nInês;Gonçalves\nÍñigo;Muñoz\nJoão;Sá",
    "apart, reversed": "APELLIDOS\tNOMBRE\nGonçalves\tInês\nMuñoz\tÍñigo\nSá\tJoão",
    "two surnames": "Apellido 1;Apellido 2;Nombre\nGonçalves;;Inês\nMuñoz;;Íñigo\n;Sá;João",
    "a nickname": "Nome,Sobrenome,Apelido\nInês,Gonçalves,Nê\nÍñigo,Muñoz,\nJoão,Sá,Jota",
    "apart, no header": "1;Inês;Gonçalves;F\n2;Íñigo;Muñoz;M\n3;João;Sá;M",
    "commas, no header": "Inês,Gonçalves\nÍñigo,Muñoz\nJoão,Sá",
    "other columns, no header": "7;Inês Gonçalves;Rui Gonçalves\n8;Íñigo Muñoz;Eva Peña\n9;João Sá;Ana Sá",
    "titles and gaps": "Escola do Rio;;\nAlunos;;\n;;\nN.º aluno;Nome do aluno;Nome do pai\n1;Inês Gonçalves;Rui\n;;\n"
    "2;Íñigo Muñoz;Luis\nN.º aluno;Nome do aluno;Nome do pai\n3;João Sá;Zé\nTotal;3;",
    "a separator line": "sep=;\nNome;Idade\nInês Gonçalves;9,5\nÍñigo Muñoz;9\nJoão Sá;10",
    "a stray quote": 'Nome\n"Inês Gonçalves\nÍñigo Muñoz\nJoão Sá',
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_names(form):
    assert [entry.name for entry in parse_roster(SAME[form]).entries] == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp850", "mac-roman"])
def test_every_encoding_gives_the_same_names(tmp_path, encoding):
    (path := tmp_path / "list.csv").write_bytes(SAME["apart"].encode(encoding))
    assert [entry.name for entry in read_roster(path).entries] == NAMES


@pytest.mark.parametrize("header", ["Nome;Turma\n", ""])
def test_a_column_gives_the_class(header):
    assert parse_roster(f"{header}Ana Sá;5.º A\nRui Sá;5.º B").entries == [("Ana Sá", "5.º A"), ("Rui Sá", "5.º B")]


@pytest.mark.parametrize("name", ["=1+1", "@Ana", "Aluno 1", "D'Ávila", "Ana-Rita", "李明", "Nomi", "A", "Ana 2"])
def test_an_odd_name_is_kept(name):
    assert [entry.name for entry in parse_roster(f"Rui Sá\n{name}\nEva Sá").entries] == ["Rui Sá", name, "Eva Sá"]


def test_what_is_left_out_is_told():
    assert "Total: 3" in [it.entry.name for it in parse_roster(SAME["a title, no header"]).listings if it.left_out]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot be opened"),
        (b"", "No names were found"),
        (b"Nome;Turma\n", "No names were found"),
        (b"1;2\n3;4\n", "No names were found"),
        (b"PK\x03\x04\x14\x00", "is damaged"),
        (b"%PDF-1.4\n", "is not a list of names"),
    ],
)
def test_what_is_no_roster_is_refused_by_name(tmp_path, data, cause):
    path = tmp_path / "list.csv"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(InputError) as refusal:
        read_roster(path)
    assert str(path) in english(refusal.value.text)
    assert cause in english(refusal.value.text)
