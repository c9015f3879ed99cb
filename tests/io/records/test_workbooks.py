"""A workbook keeps all that we did not edit, and gives away nothing but its posts."""

import csv
import datetime
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName

from preedit import Edit, replay
from preedit.io.records.read import Input
from preedit.io.records.write import write_records

POSTS_PART = "xl/worksheets/sheet2.xml"


def parts_of(path):
    with ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def change_part(path, part, change):
    parts = parts_of(path)
    with ZipFile(path, "w") as package:
        for name, content in parts.items():
            package.writestr(name, change(content.decode()) if name == part else content)


def book_of(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def values_of(path):
    return [list(row) for row in openpyxl.load_workbook(path).worksheets[0].values]


@pytest.fixture
def forum(write):
    """With one of each thing that people put into a workbook."""
    book = book_of(
        "forum.xlsx",
        Summary=[["Posts", 2], ["Text", 41]],
        Posts=[
            ["Export"],
            ["id", "text", "double"],
            [7, "thx", "=A3*2"],
            [],
            [8, "tho", None, "see"],
        ],
        Salaries=[["name", "text"], ["Ann", "thx, secret"]],
        Empty=[],
    )
    posts, chart = book["Posts"], BarChart()
    posts["B2"].font = Font(bold=True)
    posts["A3"].hyperlink, posts["B3"].comment = "https://example.org/7", Comment("Check", "Bo")
    posts["A3"].number_format, posts.column_dimensions["B"].width = "000", 60
    book["Salaries"].sheet_state = "hidden"
    book.defined_names["ids"] = DefinedName("ids", attr_text="Posts!$A$3:$A$5")
    chart.add_data(Reference(posts, 1, 3, 1, 5))
    book.create_chartsheet("Chart").add_chart(chart)
    book.save("forum.xlsx")
    change_part("forum.xlsx", POSTS_PART, lambda xml: re.sub("<v ?/>|<v></v>", "<v>14</v>", xml))
    return Path("forum.xlsx")


pytestmark = pytest.mark.filterwarnings("ignore:.*the sheet 'Summary' is left")


@pytest.mark.parametrize("options", [["--in-place"], ["-o", "out.xlsx"]])
def test_every_part_and_cell_stays_byte_for_byte(shortforms, forum, options):
    before = parts_of(forum)
    assert shortforms("apply", forum, *options).status == 0
    after = parts_of(result := Path(options[1]) if options[1:] else forum)
    new_cells = rb'<c r="[EF]\d"[^>]*inlineStr.*?</c>'
    assert len(re.findall(new_cells, after[POSTS_PART])) == 6
    after[POSTS_PART] = re.sub(new_cells, b"", after[POSTS_PART]).replace(b"A1:F5", b"A1:D5")
    before[POSTS_PART] = re.sub(rb'(<dimension[^>]*") />', rb"\1/>", before[POSTS_PART])
    assert after == before
    posts = openpyxl.load_workbook(result)["Posts"]
    assert [cell.value for cell in posts["E"]] == [None, "preedited", "thanks", None, "though"]
    once = parts_of(result)
    shortforms("apply", result, "--in-place")
    assert parts_of(result) == once


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.jsonl"])
def test_an_export_has_the_posts_with_their_values_and_nothing_else(shortforms, forum, name):
    assert shortforms("apply", forum, "-o", name).status == 0
    assert not re.search("secret|Posts|41|=A3", Path(name).read_text())
    first, second = (it.values for it in Input(Path(name)).records() if not it.is_filler)
    assert [str(first[key]) for key in ("id", "double", "preedited")] == ["007", "14", "thanks"]
    assert "see" in second.values()


def test_hidden_sheets_reach_no_corpus_and_no_joined_workbook(shortforms, preedit, forum):
    shutil.copy(forum, "other.xlsx")
    shortforms("apply", forum, "other.xlsx", "-o", "both.xlsx")
    preedit("corpus", "sample", forum, "--lang", "any", "--min-length", 0, "-o", "sample.xlsx")
    for name in ("both.xlsx", "sample.xlsx"):
        assert openpyxl.load_workbook(name).sheetnames == ["Posts"]
        assert b"secret" not in b"".join(parts_of(name).values())
    assert [row[1] for row in values_of("both.xlsx")].count("thx") == 2


def test_posts_that_are_only_in_a_hidden_sheet_are_pointed_out(shortforms, write):
    book = book_of("a.xlsx", Notes=[["hello"]], Old=[["text"], ["thx"]])
    book["Old"].sheet_state = "veryHidden"
    book.save("a.xlsx")
    assert "hidden sheet 'Old'" in shortforms("apply", "a.xlsx").err


def test_a_post_may_be_a_formulas_result_but_not_a_missing_one(shortforms, write):
    book_of("a.xlsx", A=[["text"], ["=B2"], ["=B3"], ["#N/A"]])
    stored = '<c r="A2" t="str"><f>B2</f><v>thx</v></c>'
    change_part(
        "a.xlsx", "xl/worksheets/sheet1.xml", lambda x: re.sub('<c r="A2".*?</c>', stored, x)
    )
    with pytest.warns(UserWarning, match="read as empty"):
        assert shortforms("apply", "a.xlsx", "--in-place").status == 1
    _, result, unsaved, error = values_of("a.xlsx")
    assert (result[:2], error[3]) == (["=B2", "thanks"], "the cell holds the error #N/A")
    assert "without a stored result" in unsaved[3]


@pytest.mark.filterwarnings("ignore:.*no stored result")
def test_a_formula_is_never_overwritten(shortforms, write):
    book_of("a.xlsx", A=[["text", "preedited", "edits"], ["thx", "=A2"]])
    before = Path("a.xlsx").read_bytes()
    assert "the formula in B2" in shortforms("apply", "a.xlsx", "--in-place").err
    assert Path("a.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    "respell",
    [
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: re.sub(r' r="\w+"', "", xml),
        lambda xml: re.sub("<(row|c |/row|sheetData|/sheetData)", r"\n  <\1", xml),
        lambda xml: re.sub("<dimension[^>]*>", '<dimension ref="A1"></dimension>', xml),
        lambda xml: xml.replace("</row>", '<c r="Z1"/></row>', 1).replace(
            "<row", '<row spans="1:2"'
        ),
        lambda xml: xml.replace("</sheetData>", '<row r="1048576"/></sheetData>'),
    ],
)
def test_sheets_as_other_programs_spell_them(shortforms, write, respell):
    book_of("a.xlsx", A=[["id", "text"], [1, "thx"], [2, "ok"]])
    change_part("a.xlsx", "xl/worksheets/sheet1.xml", respell)
    assert shortforms("apply", "a.xlsx", "--in-place").status == 0
    rows = openpyxl.load_workbook("a.xlsx", read_only=True).active.iter_rows(1, 3, values_only=True)
    assert [row[:3] for row in rows] == [
        ("id", "text", "preedited"),
        (1, "thx", "thanks"),
        (2, "ok", "ok"),
    ]


def test_ids_and_numbers_stay_exact(shortforms, write):
    numbers = ["1234567890123456789", "1.10", "0.12345678901234567", "1e400", "7", "-2.5"]
    path = write("a.jsonl", "".join(f'{{"id": {it}, "text": "a"}}\n' for it in numbers))
    shortforms("apply", path, "-o", "out.xlsx")
    assert [row[0] for row in values_of("out.xlsx")[1:]] == [*numbers[:4], 7, -2.5]


ODD = ["half \ud83d", "\uffff", "\x1b[31mred\x00", "_x0041_x0042_", "=1+1", " a\r\nb ", "<&>😀"]


@settings(max_examples=25)
@given(st.lists(st.text(min_size=1) | st.sampled_from(ODD), min_size=1))
@example(ODD)
def test_any_text_comes_back_from_a_cell(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("cells") / "a.xlsx"
    day = datetime.datetime(2024, 5, 1, 12, 30)
    write_records(path, ["text", "day"], [(text, day) for text in texts])
    rows = [tuple(it.values.values()) for it in Input(path).records() if not it.is_filler]
    assert rows == [(text, day) for text in texts]


def test_edits_too_many_for_a_cell_are_merged_and_still_replay(shortforms, write):
    post = "So " + "thx " * 560 + "all"
    assert shortforms("apply", write("a.txt", post), "-o", "out.xlsx").status == 0
    _, edited, edits = values_of("out.xlsx")[1]
    assert replay(post, [Edit(**it) for it in json.loads(edits)]) == edited
    assert edited == post.replace("thx", "thanks")


def test_a_post_too_long_for_a_cell_fails_alone_and_is_not_cut(shortforms, write):
    path = write("a.txt", "😀" * 17_000 + "\nthx\n")
    run = shortforms("apply", path, "--lines", "-o", "out.xlsx")
    _, long, short = values_of("out.xlsx")
    assert (run.status, long[:2], short[1]) == (1, [None, None], "thanks")
    assert "32,767" in long[3]
    assert "a.txt:1: " in run.err


@pytest.mark.parametrize("rows", [3, 300])  # it fills up at the end, or on the way
def test_a_full_disk_gets_one_line_and_leaves_nothing(write, rows):
    pytest.importorskip("resource", reason="needs a limit on the size of files")
    script = f"""
import pathlib, resource
from preedit.io.records.write import RecordError, write_records
resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
try:
    write_records(pathlib.Path("a.xlsx"), ["text"], ([str(n**99)] for n in range({rows})))
except RecordError as error:
    print(error)
"""
    run = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("a.xlsx: cannot write (File too large)\n", "")
    assert not [*Path().iterdir()]


def test_a_glossary_keeps_its_workbook(write, forum):
    from preedit.translate.glossary_writer import Term, add_terms

    book = openpyxl.load_workbook(forum)
    book["Empty"].append(["en", "de"])
    book.save(forum)
    before = parts_of(forum)
    add_terms(forum, [Term("en", "de", "nice", "nett"), Term("en", "fr", "bug", "bogue")])
    changed = [name for name, part in parts_of(forum).items() if part != before[name]]
    assert changed == ["xl/worksheets/sheet4.xml"]
    assert [*openpyxl.load_workbook(forum)["Empty"].values] == [
        ("en", "de", "fr"),
        ("nice", "nett", None),
        ("bug", None, "bogue"),
    ]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_reads_what_we_write_and_we_read_what_it_saves(
    shortforms, write, forum, tmp_path
):
    def convert(kind, *names):
        profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
        command = "soffice", profile, "--headless", "--convert-to", kind, "--outdir", "seen", *names
        subprocess.run(command, check=True, capture_output=True, timeout=300)

    def seen(name):
        return [*csv.reader(io.StringIO(Path("seen", name).read_bytes().decode(), newline=""))]

    posts = ["thx \x1b[0m", "=1+1", "_x0041_", "日本語 😀", "a\nb", "half \ud83d", "\uffff"]
    lines = (json.dumps({"id": 1234567890123456789, "text": post}) + "\n" for post in posts)
    shortforms("apply", write("a.jsonl", "".join(lines)), "-o", "new.xlsx")
    convert("xlsx", forum)
    shortforms("apply", "seen/forum.xlsx", "-o", "saved.xlsx")
    shortforms("apply", forum, "--in-place")
    each_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true,false,false,-1"
    convert(each_sheet, forum, "saved.xlsx", "new.xlsx")

    for book in ("forum", "saved"):
        assert [row[:5] for row in seen(f"{book}-Posts.csv")[1:]] == [
            ["id", "text", "double", "", "preedited"],
            ["007", "thx", "14", "", "thanks"],
            [""] * 5,
            ["8", "tho", "", "see", "though"],
        ]
        assert seen(f"{book}-Salaries.csv") == [["name", "text"], ["Ann", "thx, secret"]]
    rows = seen("new-posts.csv")[1:]
    assert [row[0] for row in rows] == ["1234567890123456789"] * len(posts)
    assert [row[1] for row in rows[:5]] == posts[:5]
