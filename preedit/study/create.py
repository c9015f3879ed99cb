"""Makes a study from posts, or from a table of translations."""

import json
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

from preedit.evaluate.metrics import Metric
from preedit.io.records.posts import Paths, Reading
from preedit.pipeline import Pipeline
from preedit.study.assignment import Slot, balance_sides, by_rater, own_order, share_out
from preedit.study.labels import load_labels
from preedit.study.model import DEFAULT_ITEMS, MAX_RATINGS, Design, Pair, StudyError
from preedit.study.planning import StudyPlan
from preedit.study.pool import Pool, pool_from_posts, pool_from_table
from preedit.study.sampling import Sample, attention_checks, draw
from preedit.study.store import FILE_NAME, FORMAT, check_is_free, insert_rater, insert_settings

METRICS = ("chrf", "bleu", "ter")


def create_study(
    pipeline: Pipeline,
    folder: str | Path,
    design: Design | None = None,
    *,
    posts: Paths | None = None,
    table: str | Path | None = None,
    reading: Reading | None = None,
    columns: Mapping[str, str] = {},
    dry_run: bool = False,
    on_progress: Callable[[int], None] = lambda count: None,
) -> StudyPlan:
    """What `preedit study create` does, from `posts` or from a `table` of ready translations.

    A `dry_run` only counts what there is, and needs no engine.
    """
    paths = posts or table
    if not paths or (posts and table):
        raise StudyError("give either --posts or --table")
    design, sources = design or Design(), (reading or Reading()).inputs(paths)
    items = design.items or (DEFAULT_ITEMS if posts else None)
    design = replace(design, target=design.target or pipeline.target, items=items)
    load_labels(design.labels)  # a mistake here should not wait for the posts to be edited
    if not dry_run:
        check_is_free(Path(folder))
    if table:
        if sources[0].folder:
            raise StudyError(f"{table}: this is a folder; name one table")
        pool = pool_from_table(sources[0], columns, str(pipeline.engine or ""))
    else:
        pool = pool_from_posts(
            sources,
            pipeline.editor,
            None if dry_run else pipeline.translator,
            screen=design.screen,
            columns=columns,
            on_progress=on_progress,
        )
    sample = None if dry_run else store_study(Path(folder), pool, design, on_progress)
    return StudyPlan(pool, design, sample)


def store_study(
    folder: Path,
    pool: Pool,
    design: Design,
    on_progress: Callable[[int], None] = lambda pairs: None,
) -> Sample:
    """The seed decides everything but the links. Open the result with `Study(folder)`."""
    check_is_free(folder)
    design = replace(design, title=design.title or folder.resolve().name)
    labels = load_labels(design.labels)
    _check_size(pool, design)
    random = Random(design.seed)
    sample = draw(pool, design, random, on_progress)
    if len(sample.shown) * design.panel_size < len(design.raters):
        raise StudyError(
            f"{len(sample.shown)} items with {design.panel_size} ratings each leave some of the "
            f"{len(design.raters)} raters nothing to do"
        )
    _score(sample.shown, design.target)
    checks = attention_checks(sample, design.checks, random)
    folder.mkdir(parents=True, exist_ok=True)
    with FORMAT.create(folder / FILE_NAME) as database:
        insert_settings(database, pool.provenance, design=asdict(design), labels=labels)
        shown_ids = _insert_items(database, "shown", sample.shown)
        _insert_items(database, "identical", sample.identical)
        check_ids = _insert_items(database, "check", checks)
        strata = [pair.rules for pair in sample.shown]
        slots = share_out(strata, len(design.raters), design.panel_size, random)
        for slot in slots:
            slot.item = shown_ids[slot.item]
        check_slots = [Slot(item, n) for item in check_ids for n in range(len(design.raters))]
        balance_sides(slots, random)
        balance_sides(check_slots, random)
        own, own_checks = by_rater(slots), by_rater(check_slots)
        for number, name in enumerate(design.raters):
            order = own_order(own[number], own_checks[number], random)
            insert_rater(database, name, design, order, planned=(slot.item for slot in order))
    return sample


def _check_size(pool: Pool, design: Design) -> None:
    """Before anything is translated."""
    items = min(design.items or len(pool.pairs), len(pool.pairs))
    if items * design.panel_size + design.checks * len(design.raters) > MAX_RATINGS:
        raise StudyError(f"a study may have {MAX_RATINGS:,} ratings at most. Ask for fewer items.")
    if design.screen and any(len(pair.rules) != 1 for pair in pool.pairs):
        raise StudyError("to screen a table, each row needs exactly one rule in `rules`")
    if design.target is None and any(pair.reference for pair in pool.pairs):
        raise StudyError("name the --target language, which metrics need to score the references")


def _score(pairs: Sequence[Pair], target: str | None) -> None:
    """Scored once and stored, since TER would slow every report."""
    pairs = [pair for pair in pairs if pair.reference]
    if not pairs or not target:
        return
    references = [pair.reference for pair in pairs]
    for name in METRICS:
        metric = Metric(name, target)
        before = metric.sentence_scores([pair.original for pair in pairs], references)
        after = metric.sentence_scores([pair.preedited for pair in pairs], references)
        for pair, old, new in zip(pairs, before, after, strict=True):
            pair.gains.setdefault(
                name, round(new - old if metric.higher_is_better else old - new, 4)
            )


def _insert_items(database: sqlite3.Connection, kind: str, pairs: Sequence[Pair]) -> list[int]:
    query = (
        "INSERT INTO items VALUES (NULL, :kind, :post, :rules, :source, :edited, :original, "
        ":preedited, :reference, :gains) RETURNING id"
    )
    rows = (
        vars(pair) | {"kind": kind, "rules": " ".join(pair.rules), "gains": json.dumps(pair.gains)}
        for pair in pairs
    )
    return [database.execute(query, row).fetchone()[0] for row in rows]
