"""Decides which inputs go to which output, and refuses to overwrite an input."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from preedit.records.model import TEXT_FIELD, RecordError, format_of
from preedit.records.read import STANDARD_INPUT, Input


class Job(NamedTuple):
    inputs: Sequence[Input]
    output: Path | None  # None for standard output
    format: str


def plan_jobs(inputs: Sequence[Input], output: Path | None, *, in_place: bool = False) -> list[Job]:
    for source in inputs:
        _check_input(source)
    if in_place or (output and output.is_dir()):
        if any(source.path == STANDARD_INPUT for source in inputs):
            raise RecordError("standard input has no file name. Name the output file with -o.")
        jobs = [Job([s], output / s.path.name if output else s.path, s.format) for s in inputs]
        if len({job.output for job in jobs}) < len(jobs):
            raise RecordError(
                "two inputs have the same name, so one result would replace the other"
            )
    else:
        jobs = [Job(inputs, output, _output_format(inputs, output))]
    if not in_place:
        outputs = [job.output for job in jobs if job.output]
        check_outputs(
            outputs, [source.path for source in inputs], "To replace it, pass --in-place."
        )
    return jobs


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path], hint: str = "") -> None:
    """Before any work is done."""
    read = {_identity(path) for path in inputs if path.is_file()}
    for path in outputs:
        if path.is_file() and _identity(path) in read:
            raise RecordError(f"{path} is also an input. {hint or 'Choose another name.'}")
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "there is no such folder"
            raise RecordError(f"{path}: cannot write ({cause})")


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _check_input(source: Input) -> None:
    if source.path != STANDARD_INPUT and (not source.path.exists() or source.path.is_dir()):
        cause = "this is a folder; name its files" if source.path.exists() else "no such file"
        raise RecordError(f"{source.name}: {cause}")
    if source.format == "text" and tuple(source.fields) != (TEXT_FIELD,):
        raise RecordError(f"{source.name}: plain text has no fields. Name its --format.")
    if source.format != "text" and source.by_line:
        raise RecordError(f"{source.name}: --lines is for plain text, and this is {source.format}")
    if source.format == "xlsx" and source.path == STANDARD_INPUT:
        raise RecordError("a workbook cannot be read from standard input. Name the file.")


def _output_format(inputs: Sequence[Input], output: Path | None) -> str:
    formats = {source.format for source in inputs}
    keeps_suffix = output and all(s.path.suffix == output.suffix for s in inputs)
    named = format_of(output) if output and not keeps_suffix else None
    if len(formats) > 1 and named != "jsonl":
        raise RecordError("the inputs differ in format. Give -o a folder or a .jsonl file.")
    return named or ("csv" if formats == {"xlsx"} and not keeps_suffix else formats.pop())
