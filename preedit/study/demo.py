"""A ready study that needs no model."""

import json
from importlib.resources import files
from pathlib import Path
from random import Random

from preedit.io.records.read import Input
from preedit.study.create import store_study
from preedit.study.model import Design, Vote
from preedit.study.pool import pool_from_table
from preedit.study.store import Study

_SIMULATED = ("simulated1", "simulated2")


def create_demo(folder: Path, *, simulate: bool = False) -> Study:
    """With `simulate`, two of the three raters have already voted, at random."""
    samples = Path(str(files("preedit.samples"))) / "study.jsonl"
    with samples.open(encoding="utf-8") as lines:
        engine = json.loads(next(lines))["engine"]
    design = Design(
        title="Demo: forum posts into German" + " (simulated ratings)" * simulate,
        target="de",
        raters=("you", *_SIMULATED) if simulate else Design().raters,
    )
    pool = pool_from_table(Input(samples), engine=engine)
    pool.provenance["note"] = "The posts and references are model-written." + simulate * (
        f" The votes of {' and '.join(_SIMULATED)} are simulated, at random."
    )
    store_study(folder, pool, design)
    study, random = Study(folder), Random(design.seed)
    for rater in map(study.rater_named, _SIMULATED if simulate else ()):
        with study.transaction(writes=True) as database:
            for position in range(study.progress(rater).total):
                answer = random.choice(["first", "equal", "second"])
                study.record(database, rater, Vote(position, answer))
    return study
