"""Runs the examples in the README and the docs."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(yaml|console|python)\n(.*?)^```", re.M | re.S)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


@pytest.mark.skipif(os.name == "nt", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_give_what_the_page_says(page, write, own_cache):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for language, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "yaml":
            write(body.split("\n")[0].removeprefix("# "), body)
        elif language == "python":
            exec(body, {})
        else:
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", body, re.M):
                run = subprocess.run(
                    command,
                    shell=True,
                    capture_output=True,
                    text=True,
                    env=os.environ | {"PATH": path},
                )
                assert run.returncode == 0, run.stderr
                pattern = re.escape(shown).replace(re.escape("...\n"), "(?s:.*)")
                assert re.fullmatch(pattern, run.stdout), run.stdout


def test_every_page_is_in_the_readme_and_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    texts = {page: page.read_text(encoding="utf-8") for page in pages}
    assert all(f"(docs/{page.name})" in texts[pages[0]] for page in pages[1:])
    for page, text in texts.items():
        for name, anchor in re.findall(r"\]\(([\w/-]+\.md|)(?:#([\w-]+))?\)", text):
            titles = re.findall(r"^#+ (.*)", texts[page.parent / name if name else page], re.M)
            anchors = [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles]
            assert not anchor or anchor in anchors, f"{page.name}: {name}#{anchor}"
