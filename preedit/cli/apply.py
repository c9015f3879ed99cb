"""`preedit apply`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.options import PATH, editor_options, input_options, make_editor, markup_option
from preedit.cli.output import columns, printable, report, word_diff
from preedit.cli.progress import progress

if TYPE_CHECKING:
    from preedit.apply import Results, Summary
    from preedit.records.jobs import Job
    from preedit.records.model import Record

_MOST_PROBLEMS_SHOWN = 100


@click.command()
@click.argument("files", nargs=-1, type=PATH)
@click.option("-o", "--output", type=PATH, help="A file or folder. Default: standard output.")
@click.option("--in-place", is_flag=True, help="Replace each input file with its result.")
@editor_options
@markup_option
@input_options
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Number of processes.")
@click.option("--diff", is_flag=True, help="Show a word diff with rule ids on standard output.")
def apply(
    files: tuple[Path, ...],
    output: Path | None,
    in_place: bool,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    workers: int,
    diff: bool,
    **options: Any,
) -> None:
    """Pre-edit the posts in FILES, or on standard input.

    A text file is one post. JSONL, CSV, TSV and xlsx files keep all their fields and gain
    `preedited` and `edits`.
    """
    from preedit.apply import Summary, edit_records
    from preedit.records.jobs import plan_jobs
    from preedit.records.read import STANDARD_INPUT, Input

    if in_place and output:
        raise click.UsageError("give either -o or --in-place")
    fields = tuple(dict.fromkeys(fields))
    inputs = [
        Input(path, fields, lines, input_format, encoding) for path in files or [STANDARD_INPUT]
    ]
    jobs = plan_jobs(inputs, None if output == STANDARD_INPUT else output, in_place=in_place)
    editor, summary = make_editor(**options), Summary()
    is_on_terminal = sys.stdout.isatty() and (diff or not jobs[0].output)
    with progress("posts", shares_terminal=is_on_terminal) as show_progress:
        for job in jobs:
            with _destination(job, fields, diff) as write:
                for source in job.inputs:
                    for record, results in edit_records(
                        editor, source, markup=markup, workers=workers
                    ):
                        write(record, results)
                        summary.add(record, results)
                        show_progress(summary.posts)
                        if record.problem and summary.failed <= _MOST_PROBLEMS_SHOWN:
                            report(f"error: {record.place}: {record.problem}")
    _report_summary(summary, editor.profile.name)
    if summary.failed:
        sys.exit(1)


@contextmanager
def _destination(
    job: "Job", fields: tuple[str, ...], diff: bool
) -> Iterator[Callable[["Record", "Results"], None]]:
    from preedit.apply import new_field_names, new_fields
    from preedit.records.write import open_writer

    def show(record: "Record", results: "Results") -> None:
        for result in results.values():
            if diff and result.edits:
                click.echo(
                    f"{click.style(printable(record.place), bold=True)}\n{word_diff(result)}\n"
                )

    if diff and not job.output:
        yield show
        return
    with open_writer(job.output, job.format, new_field_names(fields)) as writer:

        def write(record: "Record", results: "Results") -> None:
            writer.write(record, new_fields(results, fields))
            show(record, results)

        yield write


def _report_summary(summary: "Summary", profile: str) -> None:
    report(f"Profile {profile}: {summary.changed:,} of {summary.posts:,} posts changed")
    if counts := summary.edits_by_rule.most_common():
        report(columns(((rule, f"{count:7,}") for rule, count in counts), "  "))
    if summary.failed:
        report(f"Records passed on unedited because of errors: {summary.failed:,}")
