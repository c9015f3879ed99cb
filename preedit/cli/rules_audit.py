"""`preedit rules audit`"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.options import PATH, editor_options, input_options, make_editor, markup_option
from preedit.cli.output import report, say
from preedit.cli.progress import progress
from preedit.cli.rules import rules
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.authoring.audit import Occurrence, RuleAudit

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
def audit(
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
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    **options: Any,
) -> None:
    """Show what each rule changes in POSTS, most frequent first, with contexts."""
    from preedit.authoring.audit import SAMPLE_COLUMNS, Audit, Post
    from preedit.io.records.read import Input
    from preedit.io.records.write import write_records

    if (
        output
        and output.exists()
        and any(file.exists() and output.samefile(file) for file in files)
    ):
        raise PreeditError(f"{output}: this is one of the inputs. Name another file.")
    editor = make_editor(**options)
    plain = dict.fromkeys(("rules", "only", "enable", "disable"), ())
    other_options: dict[str, Any] = {**options, **plain, "profile": against}
    other = make_editor(**other_options) if against else None
    for rule_id in rule_ids:
        _ = (other if other and rule_id in other.rulebook.rules else editor).rulebook[rule_id]
    found = Audit(contexts, sample, seed, only_words=words, only_rules=rule_ids)

    def posts(source: Input) -> Iterator[Post]:
        for record in source.records():
            if record.problem:
                found.failures.append(f"{record.place}: {record.problem}")
            yield from (Post(text, record.place) for text in record.texts.values())
            show_count(found.posts)

    with progress("posts") as show_count:
        for source in (Input(file, fields, lines, input_format, encoding) for file in files):
            found.add(posts(source), editor, other, markup=markup or source.markup, workers=workers)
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
