"""Words per CPU second of `preedit apply`, beside stock spaCy parsing the same text.

Each contestant is a whole process, start-up included, on one thread.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from preedit.authoring.explain import readable
from preedit.lang.fetch import locate_pipeline
from preedit.markup.document import Document

SPACY = """
import json, sys, spacy
nlp = spacy.load(sys.argv[1], exclude=["ner"])
for _ in nlp.pipe(json.loads(line)["text"] for line in open(sys.argv[2], encoding="utf-8")): pass
"""


def forum_prose(folder: Path) -> list[str]:
    """Distinct posts without markup and code, so that spaCy has no more to read than preedit."""
    posts = (
        json.loads(line)["html"]
        for path in sorted(folder.glob("*.jsonl"))
        for line in path.read_text(encoding="utf-8").split("\n")
        if line
    )
    blocks = (Document(post, "html").blocks for post in posts)
    return list(dict.fromkeys("\n\n".join(readable(b.text) for b in post) for post in blocks))


def cpu_seconds(command: Sequence[str | Path]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    subprocess.run(command, check=True, capture_output=True, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="JSONL files with an html field")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    posts = forum_prose(arguments.folder)
    pipeline = locate_pipeline("en_core_web_sm")
    with tempfile.TemporaryDirectory() as folder:
        for texts in (posts, ["Remove the cable cuz it is gonna fail."]):
            path = Path(folder, "posts.jsonl")
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
            apply: list[str | Path] = [sys.executable, "-m", "preedit", "apply", path]
            commands: dict[str, list[str | Path]] = {
                "stock spaCy without NER": [sys.executable, "-c", SPACY, pipeline, path],
                "preedit apply --target ja": [*apply, "--target", "ja"],
                "preedit apply": apply,
            }
            runs = [[*map(cpu_seconds, commands.values())] for _ in range(arguments.runs)]
            words = sum(len(text.split()) for text in texts)
            print(f"{len(texts):,} posts, {words:,} words; median of {arguments.runs} runs")
            for name, times in zip(commands, zip(*runs, strict=True), strict=True):
                seconds = statistics.median(times)
                print(f"  {name:28}{seconds:7.2f} s{words / seconds:10,.0f} words/s")


if __name__ == "__main__":
    main()
