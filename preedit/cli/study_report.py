"""`preedit study report` and `preedit study export`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import PATH, encoding_option, split_commas
from preedit.cli.output import report, say
from preedit.cli.study_options import (
    COLLECTING,
    COMPARING,
    column_option,
    mapping_option,
    refuse_options,
    study_argument,
)

if TYPE_CHECKING:
    from preedit.report.base import Report


@click.command("report")
@click.argument("source", type=PATH, metavar="STUDY|RATINGS.csv")
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
@click.option("--html", type=PATH, help="Also write a self-contained report with charts.")
@click.option("--latex", type=PATH, help="Also write the tables and methods as LaTeX.")
@click.option(
    "--without-rule",
    multiple=True,
    metavar="ID",
    callback=split_commas,
    help="Leave this rule's items out of the filtered column. May repeat.",
)
@click.option("--exclude-rater", multiple=True, metavar="NAME", help="Ignore them. May repeat.")
@click.option("--save-profile", type=PATH, help="Write a profile without the rules that harm.")
@click.option("--only-helpful", is_flag=True, help="Keep just the rules that help in that profile.")
@click.option(
    "--profile", metavar="NAME|FILE", help="For a table or file: the profile to start from."
)
@column_option
@mapping_option(
    "--choice", "choices", "CHOICE=WORD", "The file's own word for a choice. May repeat."
)
@encoding_option
def report_command(
    source: Path,
    as_json: bool,
    html: Path | None,
    latex: Path | None,
    without_rule: list[str],
    exclude_rater: tuple[str, ...],
    save_profile: Path | None,
    only_helpful: bool,
    profile: str | None,
    columns: dict[str, str],
    choices: dict[str, str],
    encoding: str,
) -> None:
    """Analyse a study, finished or not, or a file with the columns item, rater and choice."""
    from preedit import open_study, read_ratings, report_collection, report_study
    from preedit.cli.guard import guard_outputs
    from preedit.study.references.store import Collection

    if (only_helpful or profile) and not save_profile:
        raise click.UsageError("--only-helpful and --profile go with --save-profile")
    read = open_study(source).path if source.is_dir() else source
    guard_outputs(filter(None, (html, latex, save_profile)), [read])
    if Collection.is_at(source):
        refuse_options(["as_json", "html"], COLLECTING)
        _present(report_collection(source), as_json, html)
        return
    ratings = read_ratings(source, columns, choices, encoding)
    found = report_study(ratings, without_rules=without_rule, exclude_raters=exclude_rater)
    if save_profile:
        dropped = found.save_profile(save_profile, profile, only_helpful=only_helpful)
        report(f"Saved {save_profile}. Rules switched off: {', '.join(dropped) or 'none'}")
    if latex:
        found.save(latex, "tex")
    _present(found, as_json, html)


def _present(found: "Report", as_json: bool, html: Path | None) -> None:
    if html:
        found.save(html, "html")
    say(found.to_json().rstrip() if as_json else str(found))


@click.command()
@study_argument
@click.option(
    "-o",
    "--output",
    type=PATH,
    help="CSV, TSV, xlsx or JSONL. Default: CSV, printed. For references, also a folder.",
)
@click.option("--test", type=click.IntRange(0), metavar="N", help="Default: a third, up to 2,000.")
@click.option("--valid", type=click.IntRange(0), metavar="N", help="Default: the same.")
def export(folder: Path, output: Path | None, test: int | None, valid: int | None) -> None:
    """Write every rating or translation in detail, or references as train, valid and test."""
    from preedit.io.records.model import format_to_write
    from preedit.study.kinds import open_study
    from preedit.study.references.export import export_corpus, export_log
    from preedit.study.store import Study

    opened = open_study(folder)
    output = None if output == Path("-") else output
    if output and not isinstance(opened, Study) and not format_to_write(output):
        sizes = export_corpus(opened, output, test, valid)
        say(f"Written to {output}: {', '.join(f'{part} {n:,}' for part, n in sizes.items())}")
        return
    if isinstance(opened, Study):
        from preedit.study.ratings import export_ratings, study_ratings

        refuse_options(["output"], COMPARING)
        export_ratings(study_ratings(opened), output)
    else:
        refuse_options(["output"], "a table. Name a folder for the corpus with -o.")
        export_log(opened, output)
