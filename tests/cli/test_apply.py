import json
from pathlib import Path

import pytest

from preedit import Edit, replay


def test_standard_input_is_one_post_and_the_summary_goes_to_standard_error(shortforms):
    run = shortforms("apply", "--target", "ja", stdin="You don't\r\nhave to, thx.\r\n")
    assert (run.status, run.out) == (0, "You don't\r\nhave to, thanks.\r\n")
    assert "Profile ja" in run.err
    assert "chat-shortforms" in run.err


def test_with_lines_the_line_count_never_changes(shortforms):
    text = "thx\n\nlol\r\n```\nok\u2028thx\rb\nthx"
    run = shortforms("apply", "--lines", "--target", "ja", stdin=text)
    assert run.out == text.replace("thx", "thanks")


def test_the_extension_decides_the_markup(shortforms, write):
    assert shortforms("apply", write("a.html", "    thx")).out == "    thanks"
    assert shortforms("apply", write("a.md", "    thx")).out == "    thx"
    assert shortforms("apply", "a.md", "--markup", "plain").out == "    thanks"


def test_edits_count_code_points_and_replay(shortforms):
    post = "😂 thx <b>tho</b>"
    record = json.loads(
        shortforms("apply", "--format", "jsonl", stdin=json.dumps({"text": post})).out
    )
    assert record["edits"][0] == {
        "start": 2,
        "end": 5,
        "old": "thx",
        "new": "thanks",
        "rules": ["chat-shortforms"],
    }
    assert replay(post, [Edit(**edit) for edit in record["edits"]]) == record["preedited"]


def test_the_diff_names_rules_and_cannot_drive_the_terminal(shortforms):
    run = shortforms("apply", "--diff", stdin="thx \x1b[2J")
    assert "[-thx-]{+thanks+}<chat-shortforms> \\x1b[2J" in run.out


def test_workers_give_the_same_output(preedit, write):
    path = write("a.txt", "".join(f"Click on item {n}, thx.\n" for n in range(2100)))
    options = ("apply", path, "--lines", "--target", "ja")
    assert preedit(*options, "--workers", 2).out == preedit(*options).out


def test_an_input_is_replaced_only_on_request(shortforms, write):
    path = write("a.txt", "thx")
    Path("link.txt").symlink_to(path)
    for output in ("a.txt", "link.txt", "."):
        run = shortforms("apply", path, "-o", output)
        assert (run.status, path.read_text()) == (1, "thx")
        assert "--in-place" in run.err
    assert shortforms("apply", path, "--in-place").status == 0
    assert path.read_text() == "thanks"


def test_several_inputs_go_to_one_file_or_to_a_folder(shortforms, write):
    inputs = write("a.txt", "thx"), write("b.txt", "tho\n")
    assert shortforms("apply", *inputs).out == "thanks\nthough\n"
    Path("out").mkdir()
    shortforms("apply", *inputs, "-o", "out")
    assert Path("out/b.txt").read_text() == "though\n"


def test_a_failed_run_leaves_the_old_output_and_no_scratch_file(shortforms, write):
    source, output = write("a.txt", b"thx\n" * 1500 + b"caf\xe9\n"), write("out.txt", "old")
    run = shortforms("apply", source, "--lines", "-o", output)
    assert "a.txt:1501" in run.err
    assert (run.status, output.read_text()) == (1, "old")
    assert sorted(Path().iterdir()) == [Path("a.txt"), Path("out.txt")]
    run = shortforms("apply", source, "--encoding", "cp1252")
    assert run.out.endswith("thanks\ncafé\n")


def test_a_post_past_a_limit_is_reported_and_passed_on(shortforms):
    run = shortforms("apply", "--lines", stdin="thx\n" + ">" * 50 + "thx\nthx\n")
    assert (run.status, run.out) == (1, "thanks\n" + ">" * 50 + "thx\nthanks\n")
    assert "standard input:2: quotes and lists are nested" in run.err


def test_terms_come_from_options_and_a_file(shortforms, write):
    terms = write("terms.txt", "\ufeffthx\r\n\r\n")
    assert shortforms("apply", "--terms", terms, "--protect", "tho", stdin="thx tho pls").out == (
        "thx tho please"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.txt"], "gone.txt: no such file"),
        (["--only", "becuase"], "Did you mean 'because'"),
        (["--profile", "jp"], "no profile"),
        (["--rules", "gone.yaml"], "gone.yaml: No such file"),
        (["--terms", "gone.txt"], "gone.txt: No such file"),
        (["-o", "gone/out.txt"], "gone/out.txt: cannot write"),
        (["--field", "body"], "plain text has no fields"),
    ],
)
def test_bad_options_get_one_clear_line(shortforms, arguments, message):
    run = shortforms("apply", *arguments)
    assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
    assert message in run.err


def test_the_demo_shows_changes(preedit):
    assert "{+Please remove+}<add-please>" in preedit("demo").out
