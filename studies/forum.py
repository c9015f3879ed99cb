"""Checks that pre-editing damages nothing in a folder of forum posts, and samples edits to read.

What must survive is found with other parsers than preedit's own.
"""

import argparse
import json
import random
import re
import sys
import zlib
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt

from preedit import Editor, Result, replay

ADDRESSES = re.compile(r"\w+://[^\s<>()\[\]]+|(?<!\w)@\w+|[\w.]+@\w+\.\w+")
BBCODE = re.compile(r"\[code\].*?\[/code\]|\[/?(?:\w+|\w+=[^\]]*)\]", re.S | re.I)
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Skeleton(HTMLParser):
    """Tags, attributes and the text of code elements."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts: list[object] = []
        self._code_depth = 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append((tag, attrs))
        self._code_depth += tag in ("code", "pre", "kbd")

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(tag)
        self._code_depth -= tag in ("code", "pre", "kbd")

    def handle_data(self, data: str) -> None:
        if self._code_depth > 0:
            self.parts.append(data)


def untouchable(text: str, field: str) -> object:
    html = MARKDOWN.render(text) if field == "markdown" else text
    return Skeleton(html).parts, ADDRESSES.findall(text), BBCODE.findall(text)


def read_posts(folder: Path, field: str) -> Iterator[dict[str, str]]:
    for path in sorted(folder.glob("*.jsonl")):
        with path.open(encoding="utf-8") as lines:
            yield from (post for post in map(json.loads, lines) if field in post)


def check(editor: Editor, folder: Path) -> int:
    faults = 0
    for field, markup in ((f, m) for f in ("markdown", "html") for m in (f, "auto")):
        posts = list(read_posts(folder, field))
        outcomes = editor.try_many((post[field] for post in posts), markup=markup)
        results, urls = [], []
        for post, outcome in zip(posts, outcomes, strict=True):
            if isinstance(outcome, Result):
                results.append(outcome)
                urls.append(post["url"])
            else:
                print(post["url"], outcome)
                faults += 1
        again = editor.edit_many((result.text for result in results), markup=markup)
        failed = [
            url
            for url, result, second in zip(urls, results, again, strict=True)
            if untouchable(result.original, field) != untouchable(result.text, field)
            or replay(result.original, result.edits) != result.text
            or second.edits
        ]
        edits = sum(len(result.edits) for result in results)
        print(f"{field} read as {markup}: {len(posts)} posts, {edits} edits, faults: {failed}")
        faults += len(failed)
    return faults


def sample(editor: Editor, folder: Path, size: int, seed: int, half: int) -> None:
    typed = [post["markdown"] for post in read_posts(folder, "markdown")]
    rendered = [post["html"] for post in read_posts(folder, "html") if "markdown" not in post]
    results: list[Result] = [
        *editor.edit_many(typed, markup="markdown"),
        *editor.edit_many(rendered, markup="html"),
    ]
    chosen = [r for r in results if zlib.crc32(r.original.encode()) % 2 == half]
    edits = [(edit, result.original) for result in chosen for edit in result.edits]
    drawn = random.Random(seed).sample(edits, min(size, len(edits)))
    for edit, text in sorted(drawn, key=lambda pair: pair[0].rules):
        before, after = text[max(edit.start - 70, 0) : edit.start], text[edit.end : edit.end + 60]
        print(f"{before}[-{edit.old}-]{{+{edit.new}+}}{after}".replace("\n", "⏎"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="JSONL files with url, html and markdown fields")
    parser.add_argument("--profile", default="ja")
    parser.add_argument("--sample", type=int, metavar="N", help="print N random edits instead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="0 was tuned on")
    arguments = parser.parse_args()
    editor = Editor(profile=arguments.profile)
    if arguments.sample:
        sample(editor, arguments.folder, arguments.sample, arguments.seed, arguments.half)
    elif check(editor, arguments.folder):
        sys.exit(1)


if __name__ == "__main__":
    main()
