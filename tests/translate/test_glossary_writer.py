import pytest
from openpyxl import Workbook

from preedit import PreeditError
from preedit.translate.glossary import read_glossary
from preedit.translate.glossary_writer import Term, add_terms

TERM = Term("en", "de", "no", "nö")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("g.csv", "", "\ufeffen,de\nno,nö\n"),
        ("g.csv", "en,de\na,b", "en,de\na,b\nno,nö\n"),
        (
            "g.csv",
            "\ufeffTerms\r\nNote;DE;EN\r\nx;;No\r\n",
            "\ufeffTerms\r\nNote;DE;EN\r\nx;nö;No\r\n",
        ),
        ("g.csv", "en,fr\na,b\n", "en,fr,de\na,b,\nno,,nö\n"),
        ("g.tsv", "term\tde\nno\tnein\n", "term\tde\nno\tnö\n"),
        ("g.yaml", "", '"de":\n  "no": "nö"\n'),
        (
            "g.yaml",
            "# ours\r\nde:\r\n   a: b # why\r\n",
            '# ours\r\nde:\r\n   "no": "nö"\r\n   a: b # why\r\n',
        ),
        ("g.yaml", "\ufeffde: {😀: b}", '\ufeffde: {"no": "nö", 😀: b}'),
        ("g.yaml", "de: {}", 'de: {"no": "nö"}'),
        ("g.yaml", "de:\n", 'de: {"no": "nö"}\n'),
        ("g.yaml", "de:\n  No: >\n    nein\n  a: b\n", 'de:\n  No: "nö"\n  a: b\n'),
        ("g.yaml", "fr: {a: b}\n", '"de":\n  "no": "nö"\nfr: {a: b}\n'),
    ],
)
def test_the_rest_of_the_file_stays(write, name, before, after):
    path = write(name, before)
    add_terms(path, [TERM], replaces=True)
    assert path.read_bytes().decode() == after
    assert read_glossary(path, "en", "de")["no"] == "nö"


def test_a_workbook_takes_a_term_that_looks_like_a_formula(tmp_path):
    book, path = Workbook(), tmp_path / "g.xlsx"
    for row in (["en", "de"], ["a", "b"]):
        book.active.append(row)
    book.save(path)
    add_terms(path, [Term("en", "de", "=)", "=D")])
    assert read_glossary(path, "en", "de") == {"a": "b", "=)": "=D"}


@pytest.mark.parametrize(
    ("name", "content", "term", "message"),
    [
        ("g.csv", "en,de\n", TERM._replace(translation="=1+1"), "as a formula"),
        ("g.csv", "a,b\n", TERM, "g.csv: a glossary needs a header"),
        ("g.csv", "en,de\nno,nein\n", TERM, "Pass --replace"),
        ("g.csv", "term,translation\na,b\n", TERM, "which language"),
        ("g.yaml", "a: b\n", TERM, "which language"),
        ("g.yaml", "de: [\n", TERM, "g.yaml:2"),
    ],
)
def test_a_fault_leaves_the_file_alone(write, name, content, term, message):
    path = write(name, content)
    with pytest.raises(PreeditError, match=message):
        add_terms(path, [Term("en", "de", "c", "d"), term])
    assert path.read_text() == content
