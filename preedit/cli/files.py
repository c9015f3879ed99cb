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
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.editor import Editor
    from preedit.files.apply import RecordFlow, Row, Summary
    from preedit.files.in_place import Done
    from preedit.io.records.jobs import Job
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
    from preedit.cli.guard import guard_outputs, keep_as_private_as
    from preedit.files.apply import RecordFlow, Summary
    from preedit.io.records.jobs import plan_jobs
    from preedit.io.records.read import STANDARD_INPUT, Input

    if in_place and output:
        raise click.UsageError("give either -o or --in-place")
    if scheduler and workers > 1:
        raise click.UsageError("give either --workers or --scheduler")
    fields = tuple(dict.fromkeys(fields))
    paths = files or [STANDARD_INPUT]
    inputs = [Input(path, fields, lines, input_format, encoding) for path in paths]
    jobs = plan_jobs(inputs, None if output == STANDARD_INPUT else output, in_place=in_place)
    guard_outputs([job.output for job in jobs], [])
    keep_as_private_as(paths)
    pipeline, summary = RecordFlow(fields, *make_tools(options), markup, workers), Summary()
    _check_fields(pipeline)
    if in_place:
        jobs = _as_they_are_now(jobs, pipeline)
    is_on_terminal = sys.stdout.isatty() and (diff or not jobs[0].output)
    with ExitStack() as stack:
        if outputs := [str(job.output.resolve()) for job in jobs if job.output]:
            from preedit.journal import Journal

            pipeline.journal = stack.enter_context(Journal("\n".join(outputs)))
        if scheduler:
            from preedit.integrations.dask import dask_executor

            pipeline.executor, pipeline.workers = stack.enter_context(dask_executor(scheduler))
        show_progress = stack.enter_context(progress("posts", shares_terminal=is_on_terminal))
        for job in jobs:
            done = _done_before(job, pipeline) if in_place else None
            with _destination(job, pipeline, diff, done) as write:
                for row in (row for source in job.inputs for row in pipeline.rows(source, done)):
                    write(row)
                    summary.add(row)
                    show_progress(summary.posts)
                    if row.record.problem and summary.failed <= _MOST_PROBLEMS_SHOWN:
                        report(f"error: {row.record.place}: {row.record.problem}")
    _report_summary(summary, pipeline)
    if summary.failed:
        sys.exit(1)


def _check_fields(pipeline: "RecordFlow") -> None:
    written = {name.casefold() for name in pipeline.new_field_names}
    for name in pipeline.fields:
        if name.strip().casefold() in written:
            raise PreeditError(f"the field '{name}' would be both read and written. Rename it.")


def _as_they_are_now(jobs: "list[Job]", pipeline: "RecordFlow") -> "list[Job]":
    from preedit.files.in_place import as_it_is_now, forget_deleted_files

    if pipeline.translator:
        forget_deleted_files()
    return [job._replace(inputs=[*map(as_it_is_now, job.inputs)]) for job in jobs]


def _done_before(job: "Job", pipeline: "RecordFlow") -> "Done | None":
    """Pre-editing needs no such note, since it leaves its own output as it is."""
    from preedit.files.in_place import Done

    if not (translator := pipeline.translator):
        return None
    return Done(job.inputs[0].path, f"{translator.source} to {translator.target}")


@contextmanager
def _destination(
    job: "Job", pipeline: "RecordFlow", diff: bool, done: "Done | None"
) -> "Iterator[Callable[[Row], None]]":
    from preedit.io.records.write import open_writer

    with ExitStack() as stack:
        names, before = pipeline.new_field_names, _versions(job)
        opened = open_writer(job.output, job.format, names, original=job.workbook)
        writer = stack.enter_context(opened) if job.output or not diff else None
        if writer and done:
            writer.replaces_translations = done.has_run

        def write(row: "Row") -> None:
            if writer and done and job.format == "text" and row.record.problem:
                writer.write(row.record, None)  # its only copy, which the next run tries again
            elif writer:
                pipeline.write(row, writer)
            if done:
                pipeline.note(row, done)
            if diff:
                _show_diff(row)

        yield write
        if _versions(job) != before:
            raise PreeditError(f"{job.inputs[0].name} changed during the run. Repeat the command.")
        if done:
            done.save()


def _versions(job: "Job") -> list[tuple[int, int]]:
    """Of an input that is to be replaced or copied, which someone may save meanwhile."""
    paths = (source.path for source in job.inputs if source.path in (job.output, job.workbook))
    return [(status.st_mtime_ns, status.st_size) for status in map(Path.stat, paths)]


def _show_diff(row: "Row") -> None:
    for name in row.record.texts:
        result, translation = row.results.get(name), row.translations.get(name)
        if translation or (result and result.edits):
            click.echo(click.style(printable(row.record.place), bold=True))
            click.echo(word_diff(result) if result else printable(row.text(name).rstrip()))
            say(f"{translation.text.rstrip()}\n" if translation else "")


def _report_summary(summary: "Summary", pipeline: "RecordFlow") -> None:
    if pipeline.journal and pipeline.journal.resumed:
        report(f"Resumed: {pipeline.journal.resumed:,} posts were edited by an earlier run")
    if editor := pipeline.editor:
        changed = f"{summary.changed:,} of {summary.posts:,} posts changed"
        report(f"Profile {editor.profile.name}: {changed}")
    if counts := summary.edits_by_rule.most_common():
        report(columns(((rule, f"{count:7,}") for rule, count in counts), "  "))
    if translator := pipeline.translator:
        report(f"Engine {translator.signature}: {translator.sent:,} texts sent")
    if summary.done_before:
        report(f"Records left as an earlier run translated them: {summary.done_before:,}")
    if summary.failed:
        outcome = "not translated in full" if pipeline.translator else "not edited in full"
        report(f"Records {outcome} because of errors: {summary.failed:,}")
