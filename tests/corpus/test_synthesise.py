import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.usefixtures("own_cache"),
    pytest.mark.skipif(os.name == "nt", reason="the stand-in engines need a POSIX system"),
]
SHOUT = "--only", "chat-shortforms", "--target", "de", "--engine", "command:tr a-z A-Z"
# Kills its caller at the post 2100, as a power cut would.
ENGINE = """
import os, sys
lines = sys.stdin.read()
if "2100" in lines and os.environ.get("KILL"):
    os.kill(os.getppid(), 9)
sys.stdout.write(lines.upper())
"""


def test_typed_posts_are_paired_with_translations_of_edited_ones(preedit, write):
    write("posts.txt", "\ufeffthx for `make all`\n\nsee you tmrw\n")
    run = preedit("corpus", "synthesise", "posts.txt", *SHOUT, "-o", "made")
    assert "Kept 2 of 3 posts in made.en and made.de" in run.err
    assert Path("made.en").read_bytes() == b"thx for `make all`\nsee you tmrw\n"
    assert Path("made.de").read_bytes() == b"THANKS FOR `make all`\nSEE YOU TOMORROW\n"
    assert "100.00" in preedit("evaluate", "made.en", "--ref", "made.de", *SHOUT).out


def test_a_bad_record_is_reported_and_left_out(preedit, write):
    write("posts.jsonl", '{"id": 1, "text": "see you tmrw"}\n{"id": 2}\n')
    run = preedit("corpus", "synthesise", "posts.jsonl", *SHOUT, "--raw")
    assert json.loads(run.out) == {"id": 1, "text": "see you tmrw", "reference": "SEE YOU TMRW"}
    assert run.status == 1 and "posts.jsonl:2: there is no field 'text'" in run.err


def test_references_are_not_overwritten(preedit, write):
    write("posts.csv", "text,reference\nhello,hallo\n")
    run = preedit("corpus", "synthesise", "posts.csv", *SHOUT)
    assert run.out == "" and "'reference' would be overwritten" in run.err


def test_a_killed_run_leaves_no_file_and_its_work_is_not_done_again(preedit, write):
    posts = [f"this is post {n}" for n in range(2300)]
    write("posts.en", "\n".join(posts))
    write("engine.py", ENGINE)
    engine = f"command:{shlex.quote(sys.executable)} -S engine.py"
    command = "corpus", "synthesise", "posts.en", *SHOUT[:4], "--engine", engine, "-o", "made"
    before = {*Path().iterdir()}
    killed = subprocess.run(
        [sys.executable, "-m", "preedit", *command], env=os.environ | {"KILL": "1"}
    )
    assert killed.returncode == -9 and {*Path().iterdir()} == before
    assert ": 300 texts sent" in preedit(*command).err
    assert Path("made.de").read_text().splitlines() == [post.upper() for post in posts]
