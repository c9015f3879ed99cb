"""Precision and recall of `add-please` against gold imperatives in CoNLL-U treebanks."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from preedit import Editor

ALREADY_POLITE = re.compile(r"\b(please|pls|plz|let)\b", re.I)


class Gold(NamedTuple):
    text: str
    has_imperative: bool
    has_imperative_root: bool


def read_treebank(path: Path) -> Iterator[Gold]:
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        if text := re.search(r"^# text = (.*)", block, re.M):
            rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
            labels = [row[7] for row in rows if "Mood=Imp" in row[5]]
            yield Gold(text[1], bool(labels), "root" in labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the sentences it gets wrong")
    arguments = parser.parse_args()
    editor = Editor(target="ja")
    for path in arguments.treebanks:
        golds = [gold for gold in read_treebank(path) if not ALREADY_POLITE.search(gold.text)]
        results = editor.edit_many(gold.text for gold in golds)
        gained = {
            gold: result.text
            for gold, result in zip(golds, results, strict=True)
            if any("add-please" in edit.rules for edit in result.edits)
        }
        polite = [gold for gold in golds if gold in gained]
        commands = [gold for gold in golds if gold.has_imperative_root]
        wrong = [gold for gold in polite if not gold.has_imperative]
        missed = [gold for gold in commands if gold not in gained]
        for name, faults, total in (("precision", wrong, polite), ("recall", missed, commands)):
            right = len(total) - len(faults)
            print(f"{path.name} {name}: {right}/{len(total)} = {right / max(len(total), 1):.1%}")
            for gold in faults if arguments.errors else ():
                print("   ", gained.get(gold, gold.text)[:170])


if __name__ == "__main__":
    main()
