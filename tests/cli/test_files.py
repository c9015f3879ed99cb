"""In a run over files, nothing is done twice, overwritten, exposed or passed off as done."""

import os
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from preedit import Editor
from preedit.io.records.model import RecordError
from preedit.io.records.read import Input
from preedit.io.records.write import whole_file, write_records
from preedit.markup.document import MAX_POST_LENGTH

pytestmark = pytest.mark.usefixtures("own_cache")
# Each pass shows, since it adds a word. A file beside it decides what it makes of "odd".
ENGINE = """
import os, sys
for line in sys.stdin:
    if "odd" in line and os.path.exists("crash"):
        sys.exit(1)
    if "odd" in line and os.path.exists("blank"):
        print()
    elif "odd" in line and os.path.exists("page"):
        print("<html><h1>502 Bad Gateway</h1></html>")
    else:
        print("De", line, end="")
"""
RECORDS = ["jsonl", "csv", "tsv", "xlsx"]


@pytest.fixture
def engine(write):
    write("mt.py", ENGINE)
    return "--target", "de", "--engine", f"command:{sys.executable} mt.py"


@pytest.fixture
def translate(preedit, engine):
    return lambda *rest: preedit("translate", "--raw", *engine, *rest)


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def save(name, *texts):
    write_records(Path(name), ["text"], ([text] for text in texts))
    return name


def column(name, field="translated"):
    if name.endswith(".txt"):
        return Path(name).read_text().splitlines()
    return [it.values.get(field) or "" for it in Input(Path(name)).records() if not it.is_filler]


def mode_of(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


@pytest.mark.parametrize("kind", ["txt", *RECORDS])
def test_a_stopped_run_in_place_is_finished_by_repeating_it(translate, kind):
    names = save(f"a.{kind}", "The cat."), save(f"b.{kind}", "An odd dog.")
    assert translate(names[0], "--in-place").status == 0
    Path("crash").touch()
    assert translate(*names, "--in-place").status == 1
    Path("crash").unlink()
    for done in (1, 2):
        run = translate(*names, "--in-place")
        assert [*map(column, names)] == [["De The cat."], ["De An odd dog."]]
        assert run.status == 0
        assert f"an earlier run translated them: {done}" in run.err


@pytest.mark.parametrize("kind", ["txt", *RECORDS])
def test_a_repeated_run_in_place_retries_only_what_failed(translate, kind):
    name = save(f"a.{kind}", "The cat.", "A dog. An odd one.")
    options = name, "--in-place", *["--lines"] * (kind == "txt")
    Path("blank").touch()
    assert translate(*options).status == 1
    Path("blank").unlink()
    assert translate(*options).status == 0
    assert column(name) == ["De The cat.", "De A dog. De An odd one."]
    assert kind == "txt" or column(name, "preedit_error") == ["", ""]


def test_a_repeat_follows_changed_posts_and_keeps_corrections(translate, write):
    path = write("a.csv", "text\nThe cat.\nA dog.\n")
    translate(path, "--in-place")
    changed = path.read_text().replace("De The cat.", "Die Katze.").replace("\nA dog", "\nA cow")
    write("a.csv", changed)
    translate(path, "--in-place")
    assert column("a.csv") == ["Die Katze.", "De A cow."]
    assert (
        "'translated' would be overwritten" in translate(path, "--in-place", "--target", "fr").err
    )


def test_a_restored_file_is_translated_again(translate):
    for _ in range(2):
        translate(save("a.txt", "The cat."), "--in-place")
        assert column("a.txt") == ["De The cat."]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_repeated_run_in_place_decodes_nothing_twice(shortforms, write, encoding):
    path = write("a.txt", "thx, café".encode(encoding))
    for _ in range(2):
        assert shortforms("apply", path, "--in-place", "--encoding", encoding).status == 0
        assert path.read_text() == "thanks, café"


def test_a_file_that_is_saved_during_the_run_is_not_replaced(preedit):
    engine = "command:sh -c 'echo More. | tee -a a.txt > /dev/null; cat'"
    run = preedit(
        "translate", save("a.txt", "thx"), "--in-place", "--target", "de", "--engine", engine
    )
    assert "changed during the run" in run.err
    assert column("a.txt") == ["thx", "More."]


def test_one_file_under_two_names_is_not_translated_twice(translate):
    Path("link.txt").symlink_to(save("a.txt", "The cat."))
    assert "named twice" in translate("a.txt", "link.txt", "--in-place").err


@pytest.mark.parametrize("fault", ["blank", "page"])
@pytest.mark.parametrize("kind", RECORDS)
@pytest.mark.parametrize("source", ["jsonl", "csv", "xlsx"])
def test_an_untranslated_post_is_marked_counted_and_no_success(translate, source, kind, fault):
    Path(fault).touch()
    name = save(f"a.{source}", "The cat.", "An odd dog.", "A cow. An odd one.")
    run = translate(name, "-o", f"out.{kind}")
    assert run.status == 1
    assert "not translated in full because of errors: 2" in run.err
    assert [*map(bool, column(f"out.{kind}", "preedit_error"))] == [False, True, True]
    assert column(f"out.{kind}")[0] == "De The cat."


def test_in_plain_text_an_untranslated_post_is_named_by_its_line(translate):
    Path("blank").touch()
    run = translate(save("a.txt", "The cat.", "An odd dog."), "--lines")
    assert (run.status, run.out) == (1, "De The cat.\nAn odd dog.\n")
    assert "error: a.txt:2: " in run.err


@pytest.mark.parametrize("fault", ["blank", "page"])
def test_it_is_no_success_in_a_corpus_or_an_evaluation_either(shortforms, preedit, engine, fault):
    Path(fault).touch()
    name = save("a.txt", "The cat, thx.", "An odd dog.")
    run = preedit("corpus", "synthesise", name, "--raw", *engine)
    assert (run.status, run.out.count("\n")) == (1, 1)
    run = shortforms("evaluate", name, "--ref", name, "--no-rules", *engine)
    assert (run.status, "2 segments" in run.out) == (1, True)
    assert "the segment 'An odd dog.'" in run.err
    run = shortforms("evaluate", save("b.txt", "An odd dog."), "--ref", "b.txt", *engine)
    assert (run.status, run.out) == (1, "")


@pytest.mark.parametrize(
    ("output", "options"),
    [
        ("g-de.csv", ["--glossary", "g-de.csv"]),
        ("g-de.csv", ["--glossary", "g-{target}.csv"]),
        ("terms.csv", ["--terms", "terms.csv"]),
        ("mt.py", []),
    ],
)
@pytest.mark.parametrize("command", [["translate"], ["corpus", "synthesise"]])
def test_nothing_that_is_read_can_be_the_output(preedit, engine, write, command, output, options):
    write("g-de.csv", "en,de\ncat,Katze\n"), write("terms.csv", "cat\n")
    if command[0] == "corpus" and output == "mt.py":
        Path("link.csv").symlink_to(output)
        output = "link.csv"
    before = Path(output).read_bytes()
    run = preedit(*command, save("a.csv", "The cat."), *engine, *options, "-o", output)
    assert (run.status, Path(output).read_bytes()) == (1, before)
    assert "is also an input" in run.err


@pytest.mark.parametrize("output", ["own/rules.yaml", "base.yaml", "mine.yaml"])
def test_nor_can_the_files_behind_a_profile(shortforms, write, output):
    write("own/rules.yaml", "[]"), write("base.yaml", "rules: [own]")
    options = "--profile", write("mine.yaml", "extends: base.yaml"), "--target", "de"
    run = shortforms("evaluate", save("a.txt", "thx"), *options, "--json", output)
    assert "is also an input" in run.err


def test_a_glossary_is_not_translated_in_place_with_the_posts(translate, write):
    path = write("g.csv", "en,de,text\ncat,Katze,a note\n")
    assert "is also an input" in translate(path, "--glossary", path, "--in-place").err


def test_two_outputs_cannot_share_a_name(shortforms):
    options = "--target", "de", "--json", "out", "--html", "out"
    assert "two outputs" in shortforms("evaluate", save("a.txt", "thx"), *options).err


def test_the_field_that_is_read_is_not_written(shortforms, write):
    path = write("a.csv", "text,preedited,edits\na,thx,[]\n")
    assert "both read and written" in shortforms("apply", path, "--field", "preedited").err


@pytest.mark.parametrize("redirection", ["-o a.txt < a.txt", "a.txt >> a.txt"])
def test_a_shells_redirection_counts_too(write, redirection):
    path = write("a.txt", "thx\n")
    command = f"{sys.executable} -m preedit apply {redirection}"
    assert b"also an input" in subprocess.run(command, shell=True, capture_output=True).stderr
    assert path.read_text() == "thx\n"


def test_an_unfinished_file_is_private_and_the_next_run_removes_it(shortforms, write, usual_umask):
    command = sys.executable, "-m", "preedit", "apply", "--only", "because", "-o", "out.txt"
    with subprocess.Popen(command, stdin=subprocess.PIPE) as run:
        while not (left := [*Path().glob(".*.partial")]):
            assert run.poll() is None
            time.sleep(0.01)
        run.send_signal(signal.SIGKILL)
    assert mode_of(left[0]) == 0o600
    assert shortforms("apply", "-o", "out.txt", stdin="thx").status == 0
    assert (left[0].exists(), mode_of("out.txt")) == (False, 0o644)


def test_a_file_that_is_being_written_is_not_taken_for_a_leftover(tmp_path):
    with whole_file(tmp_path / "a") as first:
        first.write(b"first")
        with pytest.raises(RecordError, match="another run"), whole_file(tmp_path / "a"):
            pass
    assert (tmp_path / "a").read_bytes() == b"first"


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o644])
def test_a_result_is_no_more_readable_than_its_posts(shortforms, preedit, usual_umask, mode):
    Path(name := save("a.csv", "thx, this is the post")).chmod(mode)
    shortforms("apply", name, "-o", "out.csv")
    preedit("corpus", "sample", name, "-o", "sample.csv")
    shortforms("evaluate", name, "--target", "de", "--export", "export.csv")
    shortforms("apply", name, "--in-place")
    assert {*map(mode_of, (name, "out.csv", "sample.csv", "export.csv"))} == {mode}


def test_what_comes_out_of_a_study_is_private(preedit, make_study, write, usual_umask):
    make_study()
    write("links.csv", "readable by all")
    preedit("study", "links", "study", "-o", "links.csv")
    preedit("study", "export", "study", "-o", "ratings.csv")
    preedit("study", "sheet", "study", "rater1")
    assert {*map(mode_of, ("links.csv", "ratings.csv", "rater1.xlsx"))} == {0o600}


@pytest.mark.parametrize("end", ["", "\r\n"])
def test_a_post_of_exactly_the_limit_is_edited_though_it_grows(shortforms, engine, end):
    post = f"thx\n\n```\n{'a' * (MAX_POST_LENGTH - 13)}\n```"
    assert len(post) == MAX_POST_LENGTH
    assert Editor(only="chat-shortforms").edit(post).text.startswith("thanks")
    assert shortforms("translate", *engine, stdin=post + end).out.startswith("De thanks")
    assert "longer than the limit" in shortforms("translate", *engine, stdin=f" {post}{end}").err
