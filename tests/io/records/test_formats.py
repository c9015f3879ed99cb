import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit.io.records import read
from preedit.io.records.read import Input
from preedit.io.records.write import open_writer


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def test_jsonl_keeps_other_fields_byte_for_byte(shortforms, write):
    line = '{"n": 1.10, "big": 1e400, "text":"thx \\ud83d", "deep": {"a": [null]}}'
    out = shortforms("apply", write("a.jsonl", f"\ufeff{line}\r\n\n")).out
    assert out.startswith(line[:-1])
    assert json.loads(out)["preedited"] == "thanks \ud83d"


def test_several_fields_each_get_their_own_results(shortforms, write):
    path = write("a.jsonl", '{"title": "thx", "body": null}\n')
    (record,) = json_lines(shortforms("apply", path, "--field", "title", "--field", "body").out)
    assert (record["preedited_title"], record["preedited_body"]) == ("thanks", None)


def test_malformed_json_records_are_reported_and_kept(shortforms, write):
    lines = [
        '{"text": "thx"}',
        '{"text": ',
        "[1]",
        '{"id": 4}',
        '{"text": 5}',
        "[" * 9999,
        '{"text": "tho"}',
    ]
    run = shortforms("apply", write("a.jsonl", "\n".join(lines)), "-o", "out.jsonl")
    records = json_lines(Path("out.jsonl").read_text())
    assert run.status == 1
    assert all(f"a.jsonl:{number}: " in run.err for number in range(2, 7))
    assert [r["preedited"] for r in records] == ["thanks", *[None] * 5, "though"]
    assert (records[1]["raw"], records[3]["id"]) == ('{"text":', 4)


@pytest.mark.parametrize(
    ("name", "content"), [("a.jsonl", '{"id": 1, "body": "x"}'), ("a.csv", "id;body\n1;x\n")]
)
def test_a_missing_field_lists_those_present(shortforms, write, name, content):
    run = shortforms("apply", write(name, content), "-o", "out.jsonl")
    assert "no field 'text'. Fields present: id, body" in run.err
    assert run.status == 1
    assert not Path("out.jsonl").exists()


def test_a_users_own_field_is_not_overwritten_but_an_earlier_result_is(shortforms, write):
    assert (
        "'edits' would be overwritten"
        in shortforms("apply", write("a.csv", "text,edits\nx,3\n")).err
    )
    first = shortforms("apply", write("b.csv", "text\nthx\n")).out
    assert shortforms("apply", write("c.csv", first)).out == first


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n007,"thx, all\nof you"\n',
        '\ufeffid,text\r\n007,"thx, all\nof you"\r\n',
        'id;text\n007;"thx, all\nof you"\n',
        'sep=;\nid;text\n007;"thx, all\nof you"\n',
        'ID, Text \n007,"thx, all\nof you"',
        'Forum export, May\n\nid,text\n,\n007,"thx, all\nof you"\n\n',
    ],
)
def test_csv_as_people_save_it(shortforms, write, content):
    assert shortforms("apply", write("a.csv", content), "-o", "out.jsonl").status == 0
    (record,) = json_lines(Path("out.jsonl").read_text())
    assert list(record.values())[:3] == ["007", "thx, all\nof you", "thanks, all\nof you"]


def test_csv_is_written_in_the_dialect_it_came_in(shortforms, write):
    out = shortforms("apply", write("a.csv", "\ufeffTitle\r\nid;text\r\n1;ok\r\n")).out
    assert out == "\ufeffTitle\r\nid;text;preedited;edits\r\n1;ok;ok;[]\r\n"


def test_a_row_with_too_many_cells_is_reported_and_kept(shortforms, write):
    run = shortforms("apply", write("a.csv", 'id,text\n1,"a\nb"\n2,thx, all\n3,thx\n'))
    rows = list(csv.reader(io.StringIO(run.out)))
    assert run.status == 1
    assert "a.csv:4: the row has 3 cells" in run.err
    assert rows[0][-1] == "preedit_error"
    assert rows[2] == ["2", "thx", "", "", "the row has 3 cells, but the header has 2", " all"]
    assert rows[3][2] == "thanks"


def test_an_unclosed_quote_does_not_swallow_the_rows_after_it(shortforms, write):
    run = shortforms("apply", write("a.csv", 'id,text\n1,"thx\n2,thx\n'), "-o", "out.csv")
    assert "a.csv:2: broken quoting" in run.err
    assert not Path("out.csv").exists()


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"thx" he said', '"thx" he said'),
        ('"open, thx', '"open, thx'),
        ('"a ""b""\nc"', 'a "b"\nc'),
    ],
)
def test_tsv_may_be_quoted_or_not(shortforms, write, cell, text):
    shortforms("apply", write("a.tsv", f"id\ttext\n1\t{cell}\n2\tok\n"), "-o", "out.jsonl")
    assert [r["text"] for r in json_lines(Path("out.jsonl").read_text())] == [text, "ok"]


@pytest.mark.filterwarnings("ignore:.*no stored result")
def test_xlsx_keeps_types_formulas_and_other_sheets_and_text_stays_text(shortforms):
    book = openpyxl.Workbook()
    day = datetime.datetime(2024, 5, 1)
    for row in (["Export"], ["n", "Text", "day"], [1, "thx", day], ["=A3+1", "=1+1 thx"]):
        book.active.append(row)
    book.active["B4"].data_type = "s"
    book.create_sheet("notes").append(["keep me"])
    book.save("a.xlsx")
    assert shortforms("apply", "a.xlsx", "-o", "out.xlsx").status == 0
    result = openpyxl.load_workbook("out.xlsx")
    assert [cell.value for cell in result.active[3]][:4] == [1, "thx", day, "thanks"]
    assert [cell.data_type for cell in result.active[4]][:4] == ["f", "s", "n", "s"]
    assert result["notes"]["A1"].value == "keep me"


def test_a_broken_workbook_is_named(shortforms, write):
    assert "a.xlsx: not a readable" in shortforms("apply", write("a.xlsx", "text")).err


def rewritten(path, value):
    """The file, once each record has been given `value` in place."""
    with open_writer(path, Input(path).format, ["preedited", "edits"]) as writer:
        for record in Input(path).records():
            writer.write(record, {"preedited": value, "edits": []})
    return path.read_bytes().decode()


SPACE = st.sampled_from(["", " ", "\t "])
SPELLINGS = ["1.10", "1e400", "-0", "12345678901234567890", '"\\u00e9\\/},"', '{"edits" :[ 1.0 ]}']


@settings(max_examples=40)
@given(st.lists(st.tuples(SPACE, st.sampled_from(SPELLINGS), SPACE)), st.text(), SPACE)
def test_no_run_over_jsonl_respells_another_field(tmp_path_factory, members, value, end):
    own = "{" + "".join(f'{a}"n"{b}:{a}{spelt}{b},' for a, spelt, b in members) + f'"text":"a"{end}'
    path = tmp_path_factory.mktemp("jsonl") / "a.jsonl"
    path.write_bytes(f"{own}}}\r\n".encode())
    rewritten(path, "first")
    added = json.dumps({"preedited": value, "edits": []}, ensure_ascii=False)[1:]
    assert rewritten(path, value) == f"{own}, {added}\r\n"


CELLS = st.sampled_from(["007", '"007"', "", '""', '"a ""b""\r\nc"', 'x"y', " pad ", '"1,5;\t"'])


@settings(max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=4), st.sampled_from(",;\t|"))
def test_no_run_over_csv_respells_another_cell(tmp_path_factory, rows, delimiter):
    lines = [delimiter.join(row) for row in [('"id"', "note", "text"), *((*r, "a") for r in rows)]]
    path = tmp_path_factory.mktemp("csv") / "a.csv"
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
    rewritten(path, 'the "first"')
    added = [("preedited", "edits"), *[("b", "[]")] * len(rows)]
    expected = (delimiter.join([line, *new]) + "\n" for line, new in zip(lines, added, strict=True))
    assert rewritten(path, "b") == "".join(expected)


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_empty_rows_stay_as_they_are(write, name):
    assert rewritten(write(name, "\ntext\n\na\n \n"), "b").split("\n")[::2] == ["", "", " "]


def test_a_mark_goes_once_its_record_is_mended(shortforms, write):
    path = write("a.jsonl", '{"n": 1.10, "text": 5}\n')
    assert shortforms("apply", path, "--in-place").status == 1
    write("a.jsonl", path.read_text().replace('"text": 5', '"text": "ok"'))
    assert shortforms("apply", path).out == (
        '{"n": 1.10, "text": "ok", "preedited": "ok", "edits": []}\n'
    )


def test_odd_records_do_not_stop_jsonl_from_becoming_a_table(shortforms, write):
    lines = '{"text": \n{"id": 1.10, "text": "thx"}\n{"text": "é\\u0000", "tags": [1.0]}\n'
    assert shortforms("apply", write("a.jsonl", lines), "-o", "out.csv").status == 1
    broken, first, second = csv.DictReader(io.StringIO(Path("out.csv").read_text()))
    assert (broken["raw"], broken["preedit_error"][:14]) == ('{"text":', "not valid JSON")
    assert (first["id"], first["preedited"], second["tags"]) == ("1.10", "thanks", "[1.0]")


def test_one_record_with_a_field_of_our_name_fails_alone(shortforms, write):
    run = shortforms("apply", write("a.jsonl", '{"text": "thx"}\n{"text": "a", "edits": 3}\n'))
    first, second = json_lines(run.out)
    assert (run.status, first["preedited"], second["edits"]) == (1, "thanks", 3)


def test_a_zero_byte_in_one_post_is_no_wrong_encoding(shortforms):
    assert shortforms("apply", "--lines", stdin="thx\ncafé \0\n").out == "thanks\ncafé \0\n"


RSS = '<?xml version="1.0"?>\n<!-- <a> -->\n<rss version="2.0"><title>thx</title></rss>\n'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        *((f"a{it}", "thx", f"{it} files are not") for it in (".po", ".odt", ".sdlxliff")),
        ("feed", RSS, "--format xml"),
        ("a.txt", '\ufeff<xliff version="1.2">\n</xliff>', "--format xliff"),
        ("a.txt", '<?xml version="1.0"?><posts><row Body="thx"/></posts>', "--format xml"),
        ("a.txt", '# de\nmsgid "thx"\nmsgstr ""\n', "a gettext catalogue"),
        ("a.txt", "1\n00:00:01,000 --> 00:00:02,000\nthx\n", "subtitles"),
        ("a.txt", "{\\rtf1 thx}", "an RTF document"),
        ("a.csv", b"PK\x03\x04\xff", "name it .xlsx"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old or encrypted Office file"),
        ("a.txt", '{"id": 1, "text": "thx"}\n', "--format jsonl"),
        ("a.txt", "id\tText\r\n1\tthx\r\n", "--format tsv"),
        ("topic", '{"id": 1, "posts": [\n' + '{"raw": "thx"},\n' * 50 + "1]}", "--format json."),
        ("topic", '[{"raw": "thx"}]', "--format json."),
        ("a.dat", '"id","text"\n1,thx\n', "--format csv"),
    ],
)
def test_a_format_that_we_cannot_read_is_refused_by_name(shortforms, write, name, content, message):
    run = shortforms("apply", write(name, content))
    assert (run.status, run.out) == (1, "")
    assert f"{name}: " in run.err
    assert message in run.err


@pytest.mark.parametrize(
    "post",
    [
        f"thx, my feed is\n{RSS}",
        '<?xml version="1.0"?>\n<!DOCTYPE html>\n<html><p>thx</p></html>',
        "text, thx\nand, more",
        '{"error": 1}\n\nthx',
        "1\n\nthx",
    ],
)
def test_a_post_that_only_looks_like_one_is_edited(shortforms, post):
    assert "thanks" in shortforms("apply", stdin=post).out


def test_any_file_can_be_declared_a_post(shortforms, write):
    assert shortforms("apply", write("a.rss", RSS), "--format", "text").status == 0


@pytest.mark.parametrize("header", ["id\ttext", "id\tbody", "Text"])
def test_excels_unicode_text_is_not_taken_for_prose(shortforms, write, header):
    path = write("a.txt", f"{header}\r\nu\tthx\r\n".encode("utf-16"))
    run = shortforms("apply", path, "--encoding", "utf-16")
    assert (run.status, run.out) == (1, "")
    assert "--format tsv" in run.err


def test_only_a_file_that_it_reaches_is_told_to_name_its_encoding(preedit, write):
    latin = write("a.csv", "en,de,text\nsize,Größe,a\n".encode("cp1252"))
    assert "--encoding" in preedit("apply", latin).err
    run = preedit("translate", "--engine", "command:cat", "--target", "de", "--glossary", latin)
    assert "a.csv:2: not utf-8 text. Save the file as UTF-8.\n" in run.err


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
@pytest.mark.parametrize("options", [[], ["--lines"]])
def test_a_record_of_exactly_the_limit_is_read(shortforms, monkeypatch, end, options):
    monkeypatch.setattr(read, "MAX_RECORD_LENGTH", 10)
    assert shortforms("apply", *options, stdin=f"thx, to me{end}").status == 0
    assert "limit of 10" in shortforms("apply", *options, stdin=f"thx, to you{end}").err
