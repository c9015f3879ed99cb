"""Times the workbench in Chromium: `python studies/workbench_speed.py POSTS.jsonl 1000 100000`.

The posts are repeated up to each size, each copy with its own number so that none is recalled.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from browser import Server, chromium
from playwright.sync_api import Page, expect

_MILLISECONDS_OF_PATIENCE = 900_000


def _server_cpu() -> float:
    (server,) = (it for it in psutil.Process().children() if "preedit" in it.cmdline())
    return float(sum(server.cpu_times()[:2]))


@contextmanager
def _timed(step: str, cpu: float | None = None) -> Iterator[None]:
    start, cpu = time.perf_counter(), _server_cpu() if cpu is None else cpu
    yield
    print(f"  {step}: {time.perf_counter() - start:.1f} s, {_server_cpu() - cpu:.1f} s of CPU")


def _press(page: Page, key: str, answer: str) -> None:
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    with _timed(f"key {key}"):
        page.keyboard.press(key)
        expect(page.get_by_text(answer)).to_be_visible()


def measure(texts: list[str], size: int, folder: Path, page: Page) -> None:
    posts = (f"{text} {number}" for number, text in enumerate(islice(cycle(texts), size)))
    lines = (json.dumps({"text": post}) + "\n" for post in posts)
    (folder / "posts.jsonl").write_text("".join(lines), encoding="utf-8")
    print(f"{size:,} posts")
    with ExitStack() as stack:
        with _timed("start to the first change", cpu=0):
            server = stack.enter_context(Server("app", "posts.jsonl", folder=folder))
            page.goto(server.links["workbench"])
            expect(page.get_by_text("Looks right")).to_be_visible()
        _press(page, "a", "Saved: Accepted")
        with _timed("the rest of the posts"):
            expect(page.get_by_text("Editing the posts")).to_have_count(0)
        page.locator(".st-key-queue").get_by_text("→").last.click()
        expect(page.locator("h1")).to_contain_text("→")
        _press(page, "n", "Saved: Never")
        _press(page, "a", "Saved: Accepted")


if __name__ == "__main__":
    expect.set_options(timeout=_MILLISECONDS_OF_PATIENCE)
    with Path(sys.argv[1]).open(encoding="utf-8") as file:
        corpus = [json.loads(line)["text"] for line in file]
    with chromium() as browser:
        for count in sys.argv[2:]:
            with TemporaryDirectory() as scratch, browser.new_page() as tab:
                measure(corpus, int(count), Path(scratch), tab)
