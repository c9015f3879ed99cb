import json
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

PAIRS = [
    ("The game starts at nine.", "Das Spiel beginnt um neun."),
    ("", "Nur auf Deutsch."),
    ("Only in English.", " \t"),
    ("The game  starts at nine. ", "Das Spiel beginnt um neun."),
    ("The game starts at nine.", "Anpfiff ist um neun."),
    ("Yes.", "Das ist eine ganz andere Zeile, die hier nicht hingehört."),
    ("No.", "Auf keinen Fall"),
]
KEPT = [PAIRS[0], PAIRS[4], PAIRS[6]]


def lines(pairs, side, end="\n"):
    return "".join(pair[side] + end for pair in pairs)


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture
def aligned(write):
    write("a.en", "\ufeff" + lines(PAIRS, 0, "\r\n"))
    write("a.de", lines(PAIRS, 1) + "\n\n")


@pytest.mark.parametrize(
    "arguments",
    ["a.en --ref a.de -o b", "a.en --target de -o b.en", "a --target de -o b"],
)
def test_pairs_are_dropped_and_counted_by_reason(preedit, aligned, arguments):
    run = preedit("corpus", "clean", *arguments.split(), "--rejected", "bad.jsonl")
    assert " ".join(run.err.split()) == (
        "Kept 3 of 7 pairs in b.en and b.de empty 2 duplicate 1 length ratio 1"
    )
    assert Path("b.en").read_bytes() == lines(KEPT, 0).encode()
    assert Path("b.de").read_bytes() == lines(KEPT, 1).encode()
    bad = records(Path("bad.jsonl").read_text(encoding="utf-8"))
    assert [it["reason"] for it in bad] == ["empty", "empty", "duplicate", "length ratio"]
    assert (bad[3]["text"], bad[3]["reference"]) == PAIRS[5]


@pytest.mark.parametrize("name", ["b.jsonl", "b.csv", "b.tsv", "b.xlsx"])
def test_each_format_reads_back_and_feeds_evaluate(preedit, aligned, name):
    preedit("corpus", "clean", "a.en", "--ref", "a.de", "-o", name)
    preedit("corpus", "clean", name, "-o", "c.jsonl")
    again = records(Path("c.jsonl").read_text(encoding="utf-8"))
    assert again == [{"text": text, "reference": reference} for text, reference in KEPT]
    options = "--ref reference --translation reference --target de --metric chrf"
    assert "100.00" in preedit("evaluate", name, *options.split()).out


def test_records_keep_their_other_fields_and_their_dialect(preedit, write):
    head = "\ufeffid;English;German\r\n"
    write("a.csv", f'{head}1;"one\ntwo";eins zwei\r\n;;\r\n2;;leer\r\n3;three;drei\r\n')
    options = "corpus", "clean", "a.csv", "--field", "english", "--ref", "german"
    assert preedit(*options).out == f'{head}1;"one\ntwo";eins zwei\r\n3;three;drei\r\n'
    preedit(*options, "--target", "de", "-o", "b")
    assert Path("b.en").read_text() == "one two\nthree\n"


def test_each_sheet_keeps_its_own_columns(preedit, write):
    book = Workbook()
    for sheet, rows in {
        "one": [["text", "reference"], ["cat", "Katze"]],
        "two": [["n", "reference", "text"], [1, "Katze", "cat"], [2, "Hund", "dog"]],
    }.items():
        sheet = book.create_sheet(sheet)
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")
    preedit("corpus", "clean", "a.xlsx", "-o", "b.xlsx")
    assert [*load_workbook("b.xlsx")["two"].values] == [
        ("n", "reference", "text"),
        (2, "Hund", "dog"),
    ]


def test_japanese_is_not_too_short(preedit):
    pair = {
        "text": "The update failed again after the restart.",
        "reference": "再起動後も更新に失敗した。",
    }
    run = preedit("corpus", "clean", "-", "--format", "jsonl", stdin=json.dumps(pair))
    assert records(run.out) == [pair]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.en --ref short.de -o b", "short.de has 1 segments, but a.en has 7"),
        ("a.en --ref a.de -o a", "a.en is also an input"),
        ("a.en -o b", "name the file of its translations with --ref"),
        ("a.en --target fr -o b", "a.fr: No such file"),
        ("a.en --ref short.txt -o b", "named by language"),
        ("- --ref a.de --field body -o b", "plain text has no fields"),
        ("mac.en --ref mac.en -o b.csv", "mac.en: its lines end in a bare CR"),
        ("bad.jsonl -o b.csv", "bad.jsonl:2: not valid JSON"),
        ("blank.en --ref blank.en -o b.csv", "no pairs are left"),
        ("a.en --ref a.de -o b.csv --rejected b.csv", "named for two outputs"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(preedit, aligned, write, arguments, message):
    write("short.de", "Das Spiel beginnt um neun.\n")
    write("mac.en", "one\rtwo\r")
    write("blank.en", "\n")
    write("bad.jsonl", '{"text": "a", "reference": "b"}\n{oops\n')
    before = {path: path.read_bytes() for path in Path().iterdir()}
    run = preedit("corpus", "clean", *arguments.split())
    assert run.status and message in run.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
