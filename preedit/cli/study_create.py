"""`preedit study create`"""

import shlex
from dataclasses import fields as dataclass_fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.options import (
    PATH,
    editor_options,
    engine_options,
    input_options,
    make_editor,
    make_translator,
    markup_option,
    split_commas,
    together,
)
from preedit.cli.output import say
from preedit.cli.progress import progress
from preedit.cli.study_options import column_option, new_study_options
from preedit.report.terminal import as_text

if TYPE_CHECKING:
    from preedit.study.model import Design

_COUNT = click.IntRange(1, 10**9)
_design_options = together(
    click.option("--title", help="Default: the folder's name."),
    click.option("--items", type=_COUNT, help="Pairs to judge. Default: 100, or a whole table."),
    click.option(
        "--raters",
        multiple=True,
        default=["3"],
        metavar="N|NAMES",
        callback=split_commas,
        help="A number (default: 3), or names.",
    ),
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
def create(
    folder: Path,
    output: Path | None,
    posts: Path | None,
    table: Path | None,
    dry_run: bool,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    columns: dict[str, str],
    **options: Any,
) -> None:
    """Make a study in FOLDER from options, or from a YAML file whose keys are these options."""
    from preedit.io.records.read import Input
    from preedit.study.create import create_study
    from preedit.study.model import DEFAULT_ITEMS
    from preedit.study.planning import plan
    from preedit.study.pool import pool_from_posts, pool_from_table
    from preedit.study.store import check_is_free

    path, folder = posts or table, output or folder
    if not path or (posts and table):
        raise click.UsageError("give either --posts or --table")
    options["items"] = options["items"] or (DEFAULT_ITEMS if posts else None)
    design = _take_design(options)
    if not dry_run:
        check_is_free(folder)
    source = Input(path, fields, lines, input_format, encoding)
    if table:
        pool = pool_from_table(source, columns, options["engine"] or "")
    else:
        options |= {"markup": markup or "auto", "target": design.target}
        editor, translator = (make_editor(**options), None) if dry_run else make_translator(options)
        with progress("posts") as show_progress:
            pool = pool_from_posts(
                source,
                editor,
                translator,
                screen=design.screen,
                columns=columns,
                on_progress=show_progress,
            )
    sample = None
    if not dry_run:
        with progress("pairs") as show_progress:
            sample = create_study(folder, pool, design, show_progress)
    say(as_text([plan(pool, design, sample)]))
    if sample:
        say(f"\nNext: preedit study serve {shlex.quote(str(folder))}")


def _take_design(options: dict[str, Any]) -> "Design":
    from preedit.study.labels import load_labels
    from preedit.study.model import Design, rater_names

    given = {field.name: options.pop(field.name) for field in dataclass_fields(Design)}
    given["raters"] = rater_names(given["raters"])
    design = Design(**{name: value for name, value in given.items() if value is not None})
    load_labels(design.labels)  # a mistake here should not wait for the posts to be edited
    return design
