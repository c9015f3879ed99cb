"""Runs the examples in the README and the docs, and compares what they print."""

import io
import os
import re
import subprocess
import sys
import tomllib
from contextlib import redirect_stdout
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
TEXTS = {
    page: page.read_text(encoding="utf-8") for page in (README, *sorted(ROOT.glob("docs/*.md")))
}
EXAMPLE = re.compile(
    r"(?:`(?P<file>[\w./-]+)`:\n\n)?"
    r"^```(?P<language>yaml|csv|json|xml|console|python)\n(?P<body>.*?)^```\n"
    r"(?:\n```text\n(?P<printed>.*?)^```)?",
    re.M | re.S,
)
PAGES = [page for page, text in TEXTS.items() if EXAMPLE.search(text)]


def assert_shown(printed, shown, example):
    pattern = re.sub(r"(?m)^\\\.\\\.\\\.\\\n", "(?s:.*)", re.escape(shown))
    assert re.fullmatch(pattern, printed), f"{example}\nprints:\n{printed}\nand not:\n{shown}"


def run_console(body):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
        run = subprocess.run(
            command, shell=True, capture_output=True, text=True, env=os.environ | {"PATH": path}
        )
        assert run.returncode == 0, f"{command}\n{run.stderr}"
        assert_shown(run.stdout, shown, command)


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_give_what_the_page_says(page, write, own_cache):
    names = {}
    for file, language, body, shown in EXAMPLE.findall(TEXTS[page]):
        if language == "console":
            run_console(body)
        elif language == "python":
            with redirect_stdout(io.StringIO()) as printed:
                exec(body, names)
            assert_shown(printed.getvalue(), shown, body)
        elif body.startswith("# "):
            write(body.split("\n")[0].removeprefix("# "), body)
        elif file:
            write(file, body)


def test_every_page_is_in_the_readme():
    assert [page for page in TEXTS if f"(docs/{page.name})" not in TEXTS[README]] == [README]


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", re.sub(r"(?ms)^```.*?^```", "", TEXTS[page]), re.M)
    return [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles]


def test_every_link_leads_somewhere():
    broken = []
    for page, text in TEXTS.items():
        for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
            target = Path(os.path.normpath(page.parent / name)) if name else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_the_architecture_page_lists_the_layers_that_are_enforced():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    enforced = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    (table,) = re.findall(
        r"(?m)^\| Layer .*\n.*\n((?:\|.*\n)+)", TEXTS[ROOT / "docs/architecture.md"]
    )
    listed = []
    for number, places in re.findall(r"(?m)^\| (\d*) ?\| (.*?) \|", table):
        if number:
            listed.append(set())
        listed[-1].update(re.findall(r"`(\w+)", places))
    assert listed == [set(layer.split(" | ")) for layer in enforced]
