"""`preedit rules learn`"""

from pathlib import Path
from typing import Any

import click

from preedit.cli.options import PATH, editor_options, encoding_option, make_editor
from preedit.cli.output import report
from preedit.cli.rules import rules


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
def learn(
    files: tuple[Path, ...],
    corrected: tuple[str, ...],
    field: str,
    encoding: str,
    output: Path | None,
    overwrite: bool,
    **options: Any,
) -> None:
    """Write rules that make the corrections which people made, for you to review.

    FILES are record files with the fields `text` and `corrected`, MultiLexNorm files named *.norm,
    or one file of lines with --corrected.
    """
    from preedit.cli.guard import guard_outputs
    from preedit.errors import PreeditError
    from preedit.io.records.write import whole_file
    from preedit.learn import learner
    from preedit.learn.corrections import read_corrections
    from preedit.learn.swaps import Thresholds

    if options["language"] == "auto":
        raise click.UsageError("a rule file is for one language. Name it, such as --lang de")
    if len(files) > 1 and any(Path(name).exists() for name in corrected):
        raise click.UsageError("a --corrected file goes with one file of originals")
    output = None if output == Path("-") else output
    if output:
        guard_outputs([output], [*files, *map(Path, corrected)])
        if output.suffix not in (".yaml", ".yml"):
            raise PreeditError(f"{output}: a rule file's name ends in .yaml")
        if output.exists() and not overwrite:
            raise PreeditError(f"{output} exists. Choose another name, or pass --overwrite.")
    given = {name: options.pop(name) for name in ("support", "precision")}
    thresholds = Thresholds(**{name: value for name, value in given.items() if value})
    texts = [
        text
        for path in files
        for version in corrected or [None]
        for text in read_corrections(path, version, field, encoding)
    ]
    prefix = output.stem if output else "learned"
    learned = learner.learn(texts, make_editor(**options), thresholds, prefix)
    with whole_file(output) as file:
        file.write(learned.text.encode())
    guarded = sum(bool(rule.swap.where or rule.swap.unless) for rule in learned.rules)
    report(f"Texts: {len(texts):,}. Rules: {len(learned.rules):,}. With a context: {guarded:,}.")
    if learned.dropped:
        report(f"Left out, as the engine would refuse them or run in a cycle: {learned.dropped:,}")


rules.add_command(learn)
