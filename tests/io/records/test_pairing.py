"""Rows pair by position."""

import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import PreeditError
from preedit.corpus.files import CorpusFile
from preedit.evaluate.corpus import Corpus


def save(path, *sheets):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        for texts in sheets:
            sheet = book.create_sheet()
            for text in ["text", *texts]:
                sheet.append([text or None])
        book.save(path)
    else:
        header = ["text"] * (path.suffix != ".txt")
        path.write_text("".join(f"{text}\n" for text in [*header, *sheets[0]]))
    return path


KINDS = st.sampled_from([".csv", ".tsv", ".xlsx", ".txt"])


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=6), KINDS, KINDS)
def test_an_empty_row_shifts_no_pair(tmp_path_factory, filled, first, second):
    folder = tmp_path_factory.mktemp("pairs")
    pairs = [(f"en {n}" * a, f"de {n}" * b) for n, (a, b) in enumerate([*filled, (True, True)])]
    source = save(folder / f"en{first}", [pair[0] for pair in pairs])
    reference = save(folder / f"de{second}", [pair[1] for pair in pairs])
    expected = [*filter(any, pairs)]
    entries = CorpusFile(source, str(reference)).entries()
    assert [*filter(any, (entry[:2] for entry in entries))] == expected
    corpus = Corpus.read(source, reference)
    assert [*filter(any, zip(corpus.sources, *corpus.references, strict=True))] == expected


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_cleaning_rejects_the_pairs_with_an_empty_row(preedit, write, kind):
    source = save(Path(f"en.{kind}"), ["one", "", "three", "four"])
    reference = save(Path(f"de.{kind}"), ["eins", "zwei", "", "vier"])
    run = preedit(
        "corpus", "clean", source, "--ref", reference, "-o", "a.jsonl", "--rejected", "b.csv"
    )
    assert "Kept 2 of 4" in run.err
    kept = [tuple(json.loads(line).values()) for line in Path("a.jsonl").read_text().splitlines()]
    assert kept == [("one", "eins"), ("four", "vier")]
    assert Path("b.csv").read_text() == "text,reference,reason\n,zwei,empty\nthree,,empty\n"


def test_what_one_sheet_lacks_does_not_shift_the_next(tmp_path):
    source = save(tmp_path / "en.xlsx", ["one", "two"], ["three"])
    reference = save(tmp_path / "de.xlsx", ["eins"], ["drei", "vier"])
    with pytest.raises(PreeditError, match=r"nothing goes with .*en.xlsx, sheet Sheet, row 3"):
        Corpus.read(source, reference)


def test_a_corpus_keeps_the_spelling_of_other_fields(preedit, write):
    line = '{"n":1.10, "text": "one", "reference": "eins"}\n'
    assert preedit("corpus", "clean", write("a.jsonl", line)).out == line
