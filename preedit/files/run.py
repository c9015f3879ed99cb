"""One pass over files: their records go through a flow as one stream, each to its output."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from preedit.errors import PreeditError
from preedit.files.apply import RecordFlow, Row
from preedit.files.guard import as_private_as
from preedit.files.in_place import Done, as_it_is_now, forget_deleted_files
from preedit.files.summary import MOST_PROBLEMS_KEPT, Summary, Watcher
from preedit.io.records.jobs import Job, Mirror, Output, check_outputs, is_folder, plan_jobs
from preedit.io.records.model import Direction, InvalidPath, MissingField, Record, RecordError
from preedit.io.records.posts import FolderFaults, files_in
from preedit.io.records.read import Input
from preedit.io.records.write import Writer, open_writer, whole_file
from preedit.journal import Journal


@dataclass
class _End(Row):
    """Follows a file's rows through the flow, which reads ahead, so an error keeps its place."""

    record: Record = field(default_factory=lambda: Record("", is_filler=True))
    error: RecordError | None = None


class Run:
    """Making one checks the inputs and outputs. Nothing is written before `go`."""

    def __init__(
        self, inputs: Sequence[Input], output: Output | None, in_place: bool, watcher: Watcher
    ) -> None:
        self._in_place, self._watcher = in_place, watcher
        if output or in_place or not watcher.needs_no_output:
            self._jobs = plan_jobs(inputs, output, in_place=in_place)
        else:
            self._jobs = [Job([source], None, source.format) for source in inputs]
        self._mirror = Mirror(inputs, output.path) if output and is_folder(output, inputs) else None
        self._read = dict.fromkeys(source.path for source in inputs)
        self._copies = {
            file: self._mirror.place(file, folder)
            for folder in (self._mirror.folders if self._mirror else ())
            for file in files_in(folder)
            if self._mirror and file not in self._read
        }
        self._folders = {source.folder for source in inputs if source.folder}
        self._faults = FolderFaults(inputs)
        self._done: dict[Path, Done] = {}
        self._summary = Summary()

    @property
    def outputs(self) -> list[Path | None]:
        return [*(job.output for job in self._jobs), *self._copies.values()]

    @property
    def sources(self) -> list[Path]:
        return [*self._read, *self._copies]

    def go(self, flow: RecordFlow) -> Summary:
        flow.check_fields()
        if self._in_place and flow.translator:
            forget_deleted_files()
        jobs = [
            job._replace(inputs=[self._as_now(it, flow) for it in job.inputs]) for job in self._jobs
        ]
        versions = [*map(_versions, jobs)]
        with ExitStack() as stack:
            stack.enter_context(as_private_as([*self.sources, *self._folders]))
            if outputs := [str(job.output.resolve()) for job in jobs if job.output]:
                flow.journal = stack.enter_context(Journal("\n".join(outputs)))
            rows = self._rows([source for job in jobs for source in job.inputs], flow)
            for job, version in zip(jobs, versions, strict=True):
                self._write(job, rows, flow, version)
            next(rows, None)  # lets the workers end
            self._faults.check()
            for file, copy in self._copies.items():
                self._copy(file, copy)
        self._summary.resumed = flow.journal.resumed if flow.journal else 0
        return self._summary

    def _as_now(self, source: Input, flow: RecordFlow) -> Input:
        if flow.translator:
            is_one = flow.translator.source != "auto" and "," not in flow.translator.source
            direction = Direction(
                flow.translator.source if is_one else None, flow.translator.target
            )
            source = replace(source, direction=direction)
        return as_it_is_now(source) if self._in_place else source

    def _rows(self, sources: list[Input], flow: RecordFlow) -> Iterator[Row]:
        """Small files share batches, so an engine or a pool of workers is not started for each."""
        for markup, group in groupby(sources, lambda source: source.markup):
            yield from flow.process((row for it in group for row in self._of(it, flow)), markup)

    def _of(self, source: Input, flow: RecordFlow) -> Iterator[Row]:
        # Pre-editing leaves its own output as it is, and XLIFF notes what is translated itself.
        if self._in_place and flow.translator and source.format != "xliff":
            task = f"{flow.translator.source} to {flow.translator.target}"
            self._done[source.path] = Done(source.path, task)
        done = self._done.get(source.path)
        try:
            yield from (flow.row(record, done) for record in self._faults.records(source))
            yield _End()
        except RecordError as error:
            yield _End(error=error)

    def _write(self, job: Job, rows: Iterator[Row], flow: RecordFlow, version: object) -> None:
        unread = None
        try:
            with ExitStack() as stack:
                writer = self._open(job, flow, stack)
                for source in job.inputs:
                    unread = self._pass_on(source, rows, flow, writer)
                    if unread and len(job.inputs) == 1:
                        raise unread  # so that no part of it is written
                    if unread:
                        self._fail(source, unread, None)
                if _versions(job) != version:
                    name = job.inputs[0].name
                    raise PreeditError(f"{name} changed during the run. Repeat the command.")
                if done := self._done.pop(job.inputs[0].path, None):
                    done.save()
        except RecordError as error:
            if error is not unread or len(job.inputs) > 1:
                raise
            self._fail(job.inputs[0], error, job.output if self._mirror else None)

    def _open(self, job: Job, flow: RecordFlow, stack: ExitStack) -> Writer | None:
        if not job.output and self._watcher.needs_no_output:
            return None
        if job.output:
            _make_folder_for(job.output, stack)
        names = flow.new_field_names
        return stack.enter_context(
            open_writer(job.output, job.format, names, original=job.workbook)
        )

    def _pass_on(
        self, source: Input, rows: Iterator[Row], flow: RecordFlow, writer: Writer | None
    ) -> RecordError | None:
        """Gives the error at which the reading of this file stopped, if there was one."""
        while not isinstance(row := next(rows), _End):
            record, done = row.record, self._done.get(source.path)
            if writer and done:
                writer.replaces_translations = done.has_run
            if writer and done and record.problem and not (record.table or record.json_line):
                writer.write(record, None)  # its only copy, which the next run tries again
            elif writer:
                flow.write(row, writer)
            if done:
                flow.note(row, done)
            self._summary.add(row)
            self._watcher.row(row)
            if record.problem:
                self._report(f"{record.place}: {record.problem}")
        return row.error

    def _fail(self, source: Input, error: RecordError, copy: Path | None) -> None:
        if not source.folder or isinstance(error, InvalidPath):
            raise error
        if isinstance(error, MissingField):
            self._summary.passed_over.append(source.path)
            self._copies |= {source.path: copy} if copy else {}
        else:
            self._summary.failed_files += 1
            self._report(str(error))

    def _report(self, problem: str) -> None:
        if len(self._summary.problems) < MOST_PROBLEMS_KEPT:
            self._summary.problems.append(problem)
            self._watcher.problem(problem)

    def _copy(self, file: Path, copy: Path) -> None:
        try:
            with ExitStack() as stack:
                content = stack.enter_context(file.open("rb"))
                _make_folder_for(copy, stack)
                shutil.copyfileobj(content, stack.enter_context(whole_file(copy, as_is=True)))
            self._summary.copied += 1
        except OSError as error:
            self._summary.failed_files += 1
            self._report(f"{file}: {error.strerror}")


def check_runs(runs: Sequence[Run], settings: Iterable[Path], in_place: bool) -> None:
    """No run may write over what any of them reads or writes."""
    outputs = [output for run in runs for output in run.outputs]
    sources = [] if in_place else runs[0].sources
    check_outputs(outputs, [*sources, *settings], makes_folders=True)


def _make_folder_for(file: Path, stack: ExitStack) -> None:
    """If the file does not come about, the new folders go again."""
    for folder in reversed([it for it in file.parents if not it.is_dir()]):
        try:
            folder.mkdir()
        except OSError as error:
            raise RecordError(f"{folder}: cannot make this folder ({error.strerror})") from None
        stack.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _versions(job: Job) -> list[tuple[int, int]]:
    """Of an input that is to be replaced or copied, which someone may save meanwhile."""
    paths = (source.path for source in job.inputs if source.path in (job.output, job.workbook))
    return [(status.st_mtime_ns, status.st_size) for status in map(Path.stat, paths)]
