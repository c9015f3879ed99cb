"""Folders are mirrored, for one target or several."""

import gzip
import stat
from pathlib import Path

import pytest

from preedit import Pipeline, PreeditError, Reading, edit_files, translate_files
from preedit.io.records.read import Input

FIELD = "--field", "$.posts[*]"
PICTURE = b"\x89PNG\0"


@pytest.fixture
def export(write):
    write("site/about.json", '{"name": "thx forum"}')
    write("site/README.md", "thx")
    write("site/logo.png", PICTURE)
    write("site/backup.tar.gz", PICTURE)
    write("site/.token", "secret")
    write("site/t/1.json", '{"posts": ["thx a lot"]}')
    write("site/t/2.json.gz", gzip.compress(b'{"posts": ["The cat."]}'))
    return "site"


def tree(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def posts(path):
    return [post.text for post in Reading(FIELD[1]).posts(path)]


def test_the_tree_is_mirrored_with_all_that_holds_no_posts(export):
    before = tree(export)
    summary = edit_files(Pipeline(only="chat-shortforms"), export, "out", Reading(FIELD[1]))
    assert (summary.posts, summary.changed, summary.copied, summary.is_success) == (2, 1, 4, True)
    assert summary.passed_over == [Path("site/about.json")]
    assert posts("out") == ["thanks a lot", "The cat."]
    after = tree("out")
    assert after.keys() == before.keys() - {".token"}
    assert all(after[name] == before[name] for name in after if not name.startswith("t/"))
    assert tree(export) == before


def test_two_folders_keep_their_names(shortforms, write):
    write("a/1.txt", "thx"), write("b/1.txt", "pls")
    assert shortforms("apply", "a", "b", "-o", "out").status == 0
    assert tree("out") == {"a/1.txt": b"thanks", "b/1.txt": b"please"}


def test_a_broken_file_fails_alone(shortforms, export, write):
    write("site/t/0.json", '{"posts": ["thx", ')
    run = shortforms("apply", export, *FIELD, "-o", "out")
    assert (run.status, posts("out")) == (1, ["thanks a lot", "The cat."])
    assert "0.json:1: not valid JSON" in run.err
    problems = []
    assert len([*Reading(FIELD[1]).posts(export, problems.append)]) == 3
    assert len(problems) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "out"], "--field '$.posts[*]'"),
        (["--field", "$.post", "-o", "out"], "nothing matches '$.post'"),
        ([*FIELD, "-o", "site/out"], "lies within the input"),
        ([*FIELD, "-o", "site"], "lies within the input"),
        ([*FIELD], "several documents cannot become one"),
        ([*FIELD, "-o", "out.json"], "Give -o a folder"),
    ],
)
def test_what_cannot_be_right_is_refused_with_nothing_written(shortforms, export, options, message):
    before = [*Path().rglob("*.*")]
    run = shortforms("apply", export, *options)
    assert (run.status, run.out, [*Path().rglob("*.json")]) == (
        1,
        "",
        [it for it in before if it.suffix == ".json"],
    )
    assert message in run.err


def test_a_second_field_that_no_file_has_is_no_success(shortforms, export):
    run = shortforms("apply", export, *FIELD, "--field", "$.titel", "-o", "out")
    assert run.status == 1
    assert "matches '$.titel'" in run.err


def test_a_private_folder_stays_private(shortforms, export):
    Path(export).chmod(0o700)
    shortforms("apply", export, *FIELD, "-o", "out")
    assert not stat.S_IMODE(Path("out").stat().st_mode) & 0o077


def test_a_repeat_in_place_translates_nothing_twice(translate, export, write):
    write("site/t/3.json", '{"posts": ["A dog. An odd one.", "A hen."]}')
    for _ in range(2):
        assert translate(export, *FIELD, "--in-place").status == 1
        assert posts(export) == ["De thx a lot", "De The cat.", "A dog. An odd one.", "De A hen."]


@pytest.mark.parametrize(
    ("output", "written"),
    [("out", "out/{}/1.json"), ("{target}/p.json", "{}/p.json"), ("p.{target}.json", "p.{}.json")],
)
def test_each_target_has_its_own_output(translate, export, output, written):
    assert translate("site/t/1.json", *FIELD, "-o", output, target="de, es").status == 0
    assert [posts(written.format(it)) for it in ("de", "es")] == [
        ["De thx a lot"],
        ["Es thx a lot"],
    ]


@pytest.mark.parametrize("glossary", ["terms.csv", "terms.{target}.csv"])
def test_each_target_has_its_own_profile_and_glossary(engine, write, glossary):
    write("in/a.txt", "Click on the widget.")
    write("terms.csv", "en,de,ja\nwidget,Dings,部品\n")
    write("terms.de.csv", "term,translation\nwidget,Dings\n")
    write("terms.ja.csv", "term,translation\nwidget,部品\n")
    pipeline = Pipeline(target="de,ja", engine=engine, glossary=glossary)
    summary = translate_files(pipeline, "in", "out")
    assert [part.profile for part in summary.targets.values()] == ["standard", "ja"]
    assert Path("out/de/a.txt").read_text() == "De Click on the Dings."
    assert Path("out/ja/a.txt").read_text() == "Ja Please click on the 部品."


@pytest.mark.parametrize(
    ("output", "glossary", "message"),
    [
        (None, "en,de,es", "its own output"),
        ("a.json", "en,de,es", "its own output"),
        ("out", "en,de,fr", "'es'"),
        ("out", "en,translation", "'de'"),
        ("a.{target}.txt", "en,de,es", "is also an input"),
    ],
)
def test_a_fault_of_any_target_stops_the_run_before_it_starts(
    engine, write, output, glossary, message
):
    pipeline = Pipeline(target="de,es", engine=engine, glossary=write("terms.csv", glossary))
    with pytest.raises(PreeditError, match=message):
        translate_files(pipeline, write("a.es.txt", "A cat."), output)
    assert not Path("out").exists()
    assert not Path("a.de.txt").exists()


def test_a_command_that_takes_one_file_reads_a_folder_as_one(write):
    write("in/a.csv", "id,text\n1,one\n")
    write("in/b.csv", "text,by\ntwo,Ann\n")
    write("in/users.csv", "name\nAnn\n")
    values = [record.values for record in Input(Path("in")).records()]
    assert values == [{"id": "1", "text": "one"}, {"text": "two", "by": "Ann"}]


def test_a_link_is_not_followed_out_of_an_export(export, write):
    Path("site/key.txt").symlink_to(write("private.txt", "secret"))
    with pytest.warns(UserWarning, match="key.txt: left out"):
        edit_files(Pipeline(only="chat-shortforms"), export, "out", Reading(FIELD[1]))
    assert "key.txt" not in tree("out")


def test_a_final_slash_makes_a_folder(shortforms, write):
    assert shortforms("apply", write("a.txt", "thx"), "-o", "out/").status == 0
    assert tree("out") == {"a.txt": b"thanks"}


def test_no_command_replaces_a_file_of_a_folder_that_it_reads(preedit, write):
    content = '{"text": "The first post is here."}\n{"text": "The second post is there."}\n'
    path = write("in/a.jsonl", content)
    run = preedit("corpus", "sample", "in", "--size", "1", "-o", path)
    assert (run.status, path.read_text()) == (1, content)
    assert "is also an input" in run.err
