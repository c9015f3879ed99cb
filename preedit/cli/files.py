"""What `apply` and `translate` share: their options, and the run over the files."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.options import PATH, editor_options, input_options, markup_option, together
from preedit.cli.output import columns, printable, report, say, word_diff
from preedit.cli.progress import progress

if TYPE_CHECKING:
    from preedit.apply import Pipeline, Row, Summary
    from preedit.editor import Editor
    from preedit.records.jobs import Job
    from preedit.translate import Translator

_MOST_PROBLEMS_SHOWN = 100

file_options = together(
    click.argument("files", nargs=-1, type=PATH),
    click.option("-o", "--output", type=PATH, help="A file or folder. Default: standard output."),
    click.option("--in-place", is_flag=True, help="Replace each input file with its result."),
    editor_options,
    markup_option,
    input_options,
    click.option("--workers", type=click.IntRange(1, 256), default=1, help="Number of processes."),
    click.option("--scheduler", metavar="ADDRESS", help="Edit on this Dask cluster."),
    click.option("--diff", is_flag=True, help="Show a word diff with rule ids on standard output."),
)


def run_files(
    make_tools: "Callable[[dict[str, Any]], tuple[Editor | None, Translator | None]]",
    *,
    files: tuple[Path, ...],
    output: Path | None,
    in_place: bool,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    workers: int,
    scheduler: str | None,
    diff: bool,
    **options: Any,
) -> None:
    from preedit.apply import Pipeline, Summary
    from preedit.records.jobs import plan_jobs
    from preedit.records.read import STANDARD_INPUT, Input

    if in_place and output:
        raise click.UsageError("give either -o or --in-place")
    if scheduler and workers > 1:
        raise click.UsageError("give either --workers or --scheduler")
    fields = tuple(dict.fromkeys(fields))
    paths = files or [STANDARD_INPUT]
    inputs = [Input(path, fields, lines, input_format, encoding) for path in paths]
    jobs = plan_jobs(inputs, None if output == STANDARD_INPUT else output, in_place=in_place)
    pipeline, summary = Pipeline(fields, *make_tools(options), markup, workers), Summary()
    is_on_terminal = sys.stdout.isatty() and (diff or not jobs[0].output)
    with ExitStack() as stack:
        if outputs := [str(job.output.resolve()) for job in jobs if job.output]:
            from preedit.journal import Journal

            pipeline.journal = stack.enter_context(Journal("\n".join(outputs)))
        if scheduler:
            from preedit.cluster import dask_executor

            pipeline.executor, pipeline.workers = stack.enter_context(dask_executor(scheduler))
        show_progress = stack.enter_context(progress("posts", shares_terminal=is_on_terminal))
        for job in jobs:
            with _destination(job, pipeline, diff) as write:
                for row in (row for source in job.inputs for row in pipeline.rows(source)):
                    write(row)
                    summary.add(row)
                    show_progress(summary.posts)
                    if row.record.problem and summary.failed <= _MOST_PROBLEMS_SHOWN:
                        report(f"error: {row.record.place}: {row.record.problem}")
                    for text in (t for it in row.translations.values() for t in it.untranslated):
                        report(f"warning: {row.record.place}: left untranslated: {text!r}")
    _report_summary(summary, pipeline)
    if summary.failed:
        sys.exit(1)


@contextmanager
def _destination(job: "Job", pipeline: "Pipeline", diff: bool) -> "Iterator[Callable[[Row], None]]":
    from preedit.records.write import open_writer

    with ExitStack() as stack:
        opened = open_writer(job.output, job.format, pipeline.new_field_names)
        writer = stack.enter_context(opened) if job.output or not diff else None

        def write(row: "Row") -> None:
            if writer:
                writer.write(row.record, pipeline.new_fields(row))
            if diff:
                _show_diff(row)

        yield write


def _show_diff(row: "Row") -> None:
    for name in row.record.texts:
        result, translation = row.results.get(name), row.translations.get(name)
        if translation or (result and result.edits):
            click.echo(click.style(printable(row.record.place), bold=True))
            click.echo(word_diff(result) if result else printable(row.text(name).rstrip()))
            say(f"{translation.text.rstrip()}\n" if translation else "")


def _report_summary(summary: "Summary", pipeline: "Pipeline") -> None:
    if pipeline.journal and pipeline.journal.resumed:
        report(f"Resumed: {pipeline.journal.resumed:,} posts were edited by an earlier run")
    if editor := pipeline.editor:
        changed = f"{summary.changed:,} of {summary.posts:,} posts changed"
        report(f"Profile {editor.profile.name}: {changed}")
    if counts := summary.edits_by_rule.most_common():
        report(columns(((rule, f"{count:7,}") for rule, count in counts), "  "))
    if translator := pipeline.translator:
        report(f"Engine {translator.signature}: {translator.memory.sent:,} texts sent")
    if summary.failed:
        report(f"Records passed on unchanged because of errors: {summary.failed:,}")
