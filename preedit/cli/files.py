"""What `apply` and `translate` share: their options, and the run over the files."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

import click

from preedit.cli.options import PATH, editor_options, input_options, markup_option, together
from preedit.cli.output import columns, printable, report, say, word_diff
from preedit.cli.progress import progress

if TYPE_CHECKING:
    from preedit.files.apply import Row
    from preedit.files.summary import Summary
    from preedit.pipeline import Pipeline

_MOST_FILES_NAMED = 5

file_options = together(
    click.argument("files", nargs=-1, type=PATH),
    click.option(
        "-o",
        "--output",
        type=click.Path(allow_dash=True),
        help="A file or folder. Default: standard output.",
    ),
    click.option("--in-place", is_flag=True, help="Replace each input file with its result."),
    editor_options,
    markup_option,
    input_options,
    click.option("--workers", type=click.IntRange(1, 256), default=1, help="Number of processes."),
    click.option("--scheduler", metavar="ADDRESS", help="Edit on this Dask cluster."),
    click.option("--diff", is_flag=True, help="Show a word diff with rule ids on standard output."),
)


class FileOptions(TypedDict):
    files: tuple[Path, ...]
    output: str | None
    in_place: bool
    lines: bool
    fields: tuple[str, ...]
    input_format: str | None
    encoding: str
    workers: int
    scheduler: str | None
    diff: bool


def run_files(
    process: "Callable[..., Summary]",
    pipeline: "Pipeline",
    *,
    files: tuple[Path, ...],
    output: str | None,
    in_place: bool,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    workers: int,
    scheduler: str | None,
    diff: bool,
) -> None:
    """`process` is `edit_files` or `translate_files`."""
    from preedit.files.summary import Watcher
    from preedit.io.records.posts import Reading
    from preedit.io.records.read import STANDARD_INPUT

    if in_place and output:
        raise click.UsageError("give either -o or --in-place")
    if scheduler and workers > 1:
        raise click.UsageError("give either --workers or --scheduler")
    is_printed = diff or (output in (None, "-") and not in_place)
    with ExitStack() as stack:
        executor, posts = None, 0
        if scheduler:
            from preedit.integrations.dask import dask_executor

            executor, workers = stack.enter_context(dask_executor(scheduler))
        shown = progress("posts", shares_terminal=sys.stdout.isatty() and is_printed)
        show_count = stack.enter_context(shown)

        def on_row(row: "Row") -> None:
            nonlocal posts
            show_count(posts := posts + len(row.results or row.translations))
            if diff:
                _show_diff(row)

        summary = process(
            pipeline,
            files or STANDARD_INPUT,
            output,
            Reading(fields, lines, input_format, encoding),
            in_place=in_place,
            workers=workers,
            executor=executor,
            watcher=Watcher(on_row, lambda problem: report(f"error: {problem}"), diff),
        )
    for target, part in (summary.targets or {"": summary}).items():
        if target:
            report(f"Target {target}")
        _report_summary(part)
    if not summary.is_success:
        sys.exit(1)


def _show_diff(row: "Row") -> None:
    for name in row.record.texts:
        result, translation = row.results.get(name), row.translations.get(name)
        if translation or (result and result.edits):
            click.echo(click.style(printable(row.record.place), bold=True))
            click.echo(word_diff(result) if result else printable(row.text(name).rstrip()))
            say(f"{translation.text.rstrip()}\n" if translation else "")


def _report_summary(summary: "Summary") -> None:
    if summary.resumed:
        report(f"Resumed: {summary.resumed:,} posts were edited by an earlier run")
    if summary.profile:
        report(f"Profile {summary.profile}: {summary.changed:,} of {summary.posts:,} posts changed")
    if counts := summary.edits_by_rule.most_common():
        report(columns(((rule, f"{count:7,}") for rule, count in counts), "  "))
    if summary.engine:
        report(f"Engine {summary.engine}: {summary.sent:,} texts sent")
    if files := summary.passed_over:
        names = [*map(str, files[:_MOST_FILES_NAMED]), *"…" * (len(files) > _MOST_FILES_NAMED)]
        report(f"Files without the field: {len(files):,} ({', '.join(names)})")
    outcome = "translated" if summary.engine else "edited"
    for label, count in {
        "Files copied as they are": summary.copied,
        "Units left because they are locked or translated": summary.locked,
        "Records left as an earlier run translated them": summary.done_before,
        f"Records not {outcome} in full because of errors": summary.failed,
        "Files left out because of errors": summary.failed_files,
    }.items():
        if count:
            report(f"{label}: {count:,}")
