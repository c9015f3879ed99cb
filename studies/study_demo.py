"""Rebuilds samples/study.jsonl, the pairs of `preedit study demo`, with a real engine.

The posts and their German references in samples/study-posts.jsonl are model-written.
"""

import argparse
from pathlib import Path

from preedit import Editor
from preedit.io.records.read import Input
from preedit.study.columns import write_rows
from preedit.study.pool import pool_from_posts
from preedit.translate import Translator

SAMPLES = Path(__file__).with_name("samples")
COLUMNS = ("source", "edited", "original", "preedited", "reference", "rules")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="google-t5/t5-base")
    translator = Translator(parser.parse_args().engine, target="de")
    posts = Input(SAMPLES / "study-posts.jsonl")
    pool = pool_from_posts(posts, Editor(profile="jachmann", disable="add-please"), translator)
    pool.translate(pool.pairs)
    rows = (
        [*(getattr(pair, name) for name in COLUMNS), translator.signature] for pair in pool.pairs
    )
    write_rows(SAMPLES / "study.jsonl", [*COLUMNS, "engine"], rows)


if __name__ == "__main__":
    main()
