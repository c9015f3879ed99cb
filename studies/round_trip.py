"""Checks that translation returns real posts byte for byte, but for what the engine changes."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from preedit.translate import Translation, Translator

# A JSONL field, and the format that it is read as besides `auto`.
FIELDS = {"markdown": "markdown", "html": "html", "text": "markdown"}
# Each engine, and what it must leave equal. The second also fails the check on names, and so goes
# down the steps for a refused answer.
ENGINES: dict[str, Callable[[str], str]] = {"command:cat": str, "command:tr a-z A-Z": str.upper}


def collections(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    """The name, format and posts of each field of a JSONL file, and of each file of lines."""
    for path in sorted(folder.iterdir()):
        lines = path.read_bytes().decode().removesuffix("\n").split("\n")
        if path.suffix != ".jsonl":
            yield path.name, "plain", lines
            continue
        records = [json.loads(line) for line in lines]
        for field in FIELDS.keys() & records[0].keys():
            yield f"{path.name} {field}", FIELDS[field], [record[field] for record in records]


def check(engine: str, target: str, folders: list[Path]) -> int:
    translator, normal = Translator(engine, target=target, cache=False), ENGINES[engine]
    total = changed = faults = 0
    for name, own_markup, posts in (it for folder in folders for it in collections(folder)):
        total += len(posts)
        for markup in ("auto", own_markup):
            outcomes = translator.try_many(posts, markup=markup)
            for number, (post, outcome) in enumerate(zip(posts, outcomes, strict=True), start=1):
                is_whole = isinstance(outcome, Translation) and not outcome.untranslated
                text = outcome.text if isinstance(outcome, Translation) else ""
                changed += markup == "auto" and text != post
                if not is_whole or normal(text) != normal(post):
                    print(f"{name}, post {number}, read as {markup}: {outcome!r}")
                    faults += 1
    print(f"{engine} into {target}: {total} posts, {changed} changed, {faults} faults")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of JSONL files, or of lines")
    parser.add_argument("--target", default="ja", help="Japanese has its spacing changed most")
    arguments = parser.parse_args()
    if sum(check(engine, arguments.target, arguments.folders) for engine in ENGINES):
        sys.exit(1)


if __name__ == "__main__":
    main()
