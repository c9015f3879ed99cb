"""`preedit rules audit`"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import PATH, editor_options, input_options, markup_option, with_pipeline
from preedit.cli.output import report, say
from preedit.cli.progress import progress
from preedit.cli.rules import rules
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.authoring.audit import Occurrence, RuleAudit
    from preedit.pipeline import Pipeline

_COUNT = click.IntRange(0)


@rules.command()
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="POSTS...")
@editor_options
@markup_option
@input_options
@click.option("--against", metavar="PROFILE", help="Show only what differs from this profile.")
@click.option("--rule", "rule_ids", multiple=True, metavar="ID", help="Show only this rule.")
@click.option("--words", is_flag=True, help="Leave out changes of case and punctuation.")
@click.option("--top", type=_COUNT, default=10, help="Distinct changes shown for each rule.")
@click.option("--contexts", type=_COUNT, default=2, help="Contexts shown for each change.")
@click.option("--sample", type=_COUNT, default=20, help="Edits of each rule drawn for labelling.")
@click.option("--seed", type=int, default=0, help="Another number draws another sample.")
@click.option("-o", "--output", type=PATH, help="Write the sample to a CSV, xlsx or JSONL file.")
@click.option("--json", "as_json", is_flag=True, help="Print all changes and samples as JSON.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Number of processes.")
@with_pipeline
def audit(
    pipeline: "Pipeline",
    files: tuple[Path, ...],
    against: str | None,
    rule_ids: tuple[str, ...],
    words: bool,
    top: int,
    contexts: int,
    sample: int,
    seed: int,
    output: Path | None,
    as_json: bool,
    workers: int,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
) -> None:
    """Show what each rule changes in POSTS, most frequent first, with contexts."""
    from preedit.authoring.audit import SAMPLE_COLUMNS, Audit
    from preedit.io.records.posts import Post, Reading, read_posts
    from preedit.io.records.write import write_records

    inputs = Reading(fields, lines, input_format, encoding).inputs(files)
    if (
        output
        and output.exists()
        and any(it.path.exists() and output.samefile(it.path) for it in inputs)
    ):
        raise PreeditError(f"{output}: this is one of the inputs. Name another file.")
    editor, other = pipeline.editor, None
    if against:
        other = replace(pipeline, profile=against, rules=(), only=(), enable=(), disable=()).editor
    for rule_id in rule_ids:
        _ = (other if other and rule_id in other.rulebook.rules else editor).rulebook[rule_id]
    found = Audit(contexts, sample, seed, only_words=words, only_rules=rule_ids)

    def posts() -> Iterator[Post]:
        for post in read_posts(inputs, found.failures.append):
            yield post
            show_count(found.posts)

    with progress("posts") as show_count:
        for markup, group in groupby(posts(), lambda post: pipeline.markup or post.markup):
            found.add(group, editor, other, markup=markup, workers=workers)
    if output:
        write_records(output, SAMPLE_COLUMNS, found.sample_rows())
    if as_json:
        say(json.dumps(found.to_dict(), indent=2, ensure_ascii=False))
    else:
        compared = f", against {against}" if against else ""
        say(
            f"Profile {editor.profile.name}{compared}: {found.posts:,} posts, {found.words:,} words"
        )
        for rule in found.rules:
            _show_rule(rule, top)
        if not found.rules:
            say("No edit differs." if against else "No edits.")
    for failure in found.failures:
        report(f"error: {failure}")
    if found.failures:
        sys.exit(1)


def _show_rule(rule: "RuleAudit", top: int) -> None:
    say(f"\n{rule.rule}: {rule.sample.count:,} {rule.side}, {len(rule.changes):,} distinct")
    for (old, new), change in rule.by_frequency()[:top]:
        say(f"{change.count:>7,}  {old!r} -> {new!r}")
        for occurrence in change.kept:
            say(f"           {_in_context(occurrence)}")
    if len(rule.changes) > top:
        say(f"         and {len(rule.changes) - top:,} more")


def _in_context(it: "Occurrence") -> str:
    edit = f"[-{it.old}-]" * bool(it.old) + f"{{+{it.new}+}}" * bool(it.new)
    return f"{' '.join((it.before + edit + it.after).split())}  ({it.place})"
