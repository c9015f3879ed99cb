"""Runs the docs' `sh` blocks, with stand-ins for models, remote engines and fixed addresses."""

import json
import os
import random
import re
import runpy
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest

from preedit.study.references.store import Collection
from preedit.translate.engines.local import LocalModel

ROOT = Path(__file__).parents[1]
MODEL, SHOUTER = "google-t5/t5-small", "command:tr a-z A-Z"
# Building, installing and the quickstart are what .ci/run does.
INSTALLERS = ("pip ", "python3 quickstart.py ")
POSTS = [f"thx, {word} is gonna work" for word in ("this", "that", "it", "mine", "one", "all")]


def commands_of(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    lines = "".join(blocks).replace("\\\n", "").splitlines()
    return [line for line in lines if not line.startswith(INSTALLERS)]


PAGES = [*filter(commands_of, [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))])]


class Terminal:
    def __init__(self, preedit, stack):
        self.preedit, self.stack = preedit, stack
        self.stand_ins = {MODEL: SHOUTER, "deepl": SHOUTER}

    def run(self, line):
        for shown, used in self.stand_ins.items():
            line = line.replace(shown, shlex.quote(used) if " " in used else used)
        words, piped = shlex.split(line, comments=True), ""
        if words[0] == "echo":
            words, piped = words[3:], words[1]
        program, *arguments = words
        if program == "curl":
            if not shutil.which("curl"):
                pytest.skip("needs curl")
            subprocess.run(["curl", "--fail", "--noproxy", "*", *arguments], check=True)
        elif arguments[0] in ("serve", "app") or arguments[:2] == ["study", "serve"]:
            self.stand_ins["http://127.0.0.1:8000"] = self.start(*arguments)
        else:
            has_engine = not {"--engine", "--translation"}.isdisjoint(arguments)
            if arguments[0] in ("translate", "evaluate") and not has_engine:
                arguments += ["--engine", SHOUTER]
            run = self.preedit(*arguments, stdin=piped)
            assert run.status == 0, f"{line}\n{run.err}"

    def start(self, *arguments):
        """A server's address, once it answers."""
        if arguments[0] == "serve":
            pytest.importorskip("fastapi", reason="needs the extra `serve`")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [sys.executable, "-m", "preedit", *arguments, "--port", str(port)]
        process = self.stack.enter_context(subprocess.Popen(command))
        self.stack.callback(process.terminate)
        address = f"http://127.0.0.1:{port}"
        while process.poll() is None:
            with suppress(httpx.ConnectError):
                httpx.get(address, trust_env=False, timeout=60)
                return address
            time.sleep(0.1)
        pytest.fail(f"the server ended with status {process.returncode}")


def with_a_tiny_model(terminal, write, monkeypatch):
    pytest.importorskip("torch", reason="needs the extra `adapt`")
    Path("tiny").mkdir()
    for part in runpy.run_path(ROOT / "tests/translate/test_local.py")["t5"](Path("tiny"))[:2]:
        part.save_pretrained("tiny")
    monkeypatch.setattr(LocalModel, "can_read", lambda self, character: True)
    # It learns only random words, so its own answers would be refused.
    monkeypatch.setattr(LocalModel, "verify", lambda self: None)
    monkeypatch.setattr(LocalModel, "translate", lambda self, texts: map(str.upper, texts))
    words, chance = ["cat", "dog", "runs", "sleeps", "Katze", "Hund", "chat"], random.Random(0)
    lines = [" ".join(chance.choices(words, k=6)) for _ in range(40)]
    for name in ("posts.en", "posts.de", "new.en"):
        write(name, "\n".join(lines))
    write("synthetic.jsonl", json.dumps({"text": "a dog runs", "reference": "ein Hund rennt"}))
    write("news.csv", "text,reference\nthe cat sleeps,die Katze ruht\n")
    terminal.stand_ins |= {MODEL: "tiny", "250,500": "2,4"}


def with_a_cluster(terminal, write, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="needs the extra `dask`")
    cluster = distributed.LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None)
    terminal.stack.enter_context(cluster)
    terminal.stand_ins["tcp://10.0.0.5:8786"] = cluster.scheduler_address
    write("posts.jsonl", json.dumps({"text": POSTS[0]}))
    write("my-rules.yaml", "- {id: x, about: x, phenomenon: x, swap: {a: b}, examples: {a: b}}")


def with_a_libretranslate_server(terminal, write, monkeypatch):
    address = terminal.start("serve", "--engine", SHOUTER, "--target", "de")
    terminal.stand_ins["http://127.0.0.1:5000"] = address


def with_collected_references(terminal, write, monkeypatch):
    terminal.run("preedit study collect refs --posts posts.csv --target de --translators Ann,Bo")
    collection, work = Collection("refs"), runpy.run_path(ROOT / "tests/study/test_references.py")
    work["work"](collection, "Ann", "translate")


def with_a_discourse_topic(terminal, write, monkeypatch):
    posts = [{"cooked": f"<p>{post}</p>"} for post in POSTS]
    write("topic.json", json.dumps({"post_stream": {"posts": posts}}))
    terminal.stand_ins["'command:apertium -u eng-spa'"] = SHOUTER


SETTINGS = {
    "README.md": [with_a_discourse_topic],
    "files.md": [with_a_cluster],
    "service.md": [with_a_libretranslate_server],
    "training.md": [with_collected_references, with_a_tiny_model],
}


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_succeeds(page, preedit, write, own_cache, monkeypatch):
    write("posts.csv", "\n".join(["text", *map(json.dumps, POSTS)]))
    for name in ("posts.en", "posts.de", "a.de", "b.de"):
        write(name, "\n".join(POSTS))
    write("glossary.csv", "en,de\n")
    with ExitStack() as stack:
        terminal = Terminal(preedit, stack)
        for prepare in SETTINGS.get(page.name, ()):
            prepare(terminal, write, monkeypatch)
        for line in commands_of(page):
            terminal.run(line)
