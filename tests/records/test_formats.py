import csv
import datetime
import io
import json
from pathlib import Path

import openpyxl
import pytest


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
    assert (rows[2], rows[3][2]) == (["2", "thx", "", "", " all"], "thanks")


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


def test_text_too_long_for_a_worksheet_cell_is_not_cut(shortforms, write):
    run = shortforms("apply", write("a.txt", "word " * 7000), "-o", "out.xlsx")
    assert "32,767" in run.err
    assert not Path("out.xlsx").exists()


def test_a_broken_workbook_is_named(shortforms, write):
    assert "a.xlsx: not a readable" in shortforms("apply", write("a.xlsx", "text")).err
