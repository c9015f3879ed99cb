"""`preedit study create`"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled, with_reading
from preedit.cli.options import (
    PATH,
    editor_options,
    engine_options,
    input_options,
    markup_option,
    split_commas,
    together,
    with_pipeline,
)
from preedit.cli.output import say
from preedit.cli.progress import progress
from preedit.cli.study_options import column_option, new_study_options, people_option

if TYPE_CHECKING:
    from preedit import Design, Pipeline
    from preedit.io.records.posts import Reading

_COUNT = click.IntRange(1, 10**9)
_design_options = together(
    click.option("--title", help="Default: the folder's name."),
    click.option("--items", type=_COUNT, help="Pairs to judge. Default: 100, or a whole table."),
    people_option("--raters", "A number (default: 3), or names."),
    click.option("--ratings-per-item", type=_COUNT, help="Default: 3, or fewer raters' number."),
    click.option("--seed", type=click.IntRange(0), help="Default: 1."),
    click.option(
        "--by-rule", is_flag=True, help="Draw as many items for each rule as for the next."
    ),
    click.option("--screen", is_flag=True, help="Test each rule alone."),
    click.option("--fixed-size", is_flag=True, help="Never stop early, for a little more power."),
    click.option("--win-share", type=float, help="The effect to plan for. Default: 0.65."),
    click.option("--power", type=float, help="The power to plan for. Default: 0.8."),
    click.option("--checks", type=click.IntRange(0, 100), help="Attention checks for each rater."),
    click.option("--completion-code", metavar="CODE|auto", help="Shown after the last pair."),
    click.option(
        "--scales",
        multiple=True,
        metavar="NAME",
        callback=split_commas,
        help="Also ask for adequacy, fluency, or both.",
    ),
    click.option("--guidelines", metavar="TEXT", help="What judges are told."),
    click.option("--labels", metavar="en|ja|FILE", help="The words on the judges' page."),
    click.option("--names", nargs=2, metavar="OLD NEW", help="The two systems' names in reports."),
)


@click.command()
@new_study_options
@click.option("--posts", type=PATH, help="Posts to pre-edit and translate.")
@click.option("--table", type=PATH, help="Ready translations: source, original, preedited.")
@click.option("--dry-run", is_flag=True, help="Only count what there is. Needs no engine.")
@_design_options
@editor_options
@engine_options
@markup_option
@input_options
@column_option
@with_pipeline
@with_reading
@bundled("design", "study.model:Design")
def create(
    pipeline: "Pipeline",
    folder: Path,
    output: Path | None,
    design: "Design",
    posts: Path | None,
    table: Path | None,
    reading: "Reading",
    columns: dict[str, str],
    dry_run: bool,
) -> None:
    """Make a study in FOLDER from options, or from a YAML file whose keys are these options."""
    from preedit import create_study

    with progress("posts and pairs") as show_progress:
        plan = create_study(
            pipeline,
            output or folder,
            design,
            posts=posts,
            table=table,
            reading=reading,
            columns=columns,
            dry_run=dry_run,
            on_progress=show_progress,
        )
    say(str(plan))
    if not dry_run:
        say(f"\nNext: preedit study serve {shlex.quote(str(output or folder))}")
