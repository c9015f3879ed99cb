"""`preedit rules learn`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled
from preedit.cli.options import PATH, editor_options, encoding_option, with_pipeline
from preedit.cli.output import report
from preedit.cli.rules import rules

if TYPE_CHECKING:
    from preedit import Pipeline, Thresholds


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option(
    "--corrected",
    multiple=True,
    metavar="FILE|FIELD",
    help="The corrected texts. Given several times, each is one person's version.",
)
@click.option("--field", default="text", metavar="NAME", help="The field with the originals.")
@encoding_option
@click.option("-o", "--output", type=PATH, help="The rule file. Default: standard output.")
@click.option("--overwrite", is_flag=True, help="Replace that file if it exists.")
@click.option(
    "--min-support",
    "support",
    type=click.IntRange(1),
    metavar="N",
    help="How often a change must have been made. Default: 1.",
)
@click.option(
    "--min-precision",
    "precision",
    type=click.FloatRange(0.5, 1),
    metavar="SHARE",
    help="In what share of its places. Default: 0.5.",
)
@editor_options
@with_pipeline
@bundled("thresholds", "learn.swaps:Thresholds")
def learn(
    pipeline: "Pipeline",
    thresholds: "Thresholds",
    files: tuple[Path, ...],
    corrected: tuple[str, ...],
    field: str,
    encoding: str,
    output: Path | None,
    overwrite: bool,
) -> None:
    """Write rules that make the corrections which people made, for you to review.

    FILES are record files with the fields `text` and `corrected`, MultiLexNorm files named *.norm,
    or one file of lines with --corrected.
    """
    from preedit import learn_rules

    output = None if output == Path("-") else output
    learned = learn_rules(
        pipeline,
        files,
        output,
        corrected=corrected,
        field=field,
        encoding=encoding,
        thresholds=thresholds,
        overwrite=overwrite,
    )
    if not output:
        click.echo(learned.text.encode(), nl=False)
    guarded = sum(bool(rule.swap.where or rule.swap.unless) for rule in learned.rules)
    report(f"Texts: {learned.texts:,}. Rules: {len(learned.rules):,}. With a context: {guarded:,}.")
    if learned.dropped:
        report(f"Left out, as the engine would refuse them or run in a cycle: {learned.dropped:,}")


rules.add_command(learn)
