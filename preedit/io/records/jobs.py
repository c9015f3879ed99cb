"""Decides which inputs go to which output, and refuses to overwrite an input."""

import os
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from preedit.io.records.model import RecordError, format_to_write
from preedit.io.records.read import STANDARD_INPUT, Input


class Job(NamedTuple):
    inputs: Sequence[Input]
    output: Path | None  # None for standard output
    format: str

    @property
    def workbook(self) -> Path | None:
        """The one that the output is to be a copy of, with new cells."""
        is_copy = [source.format for source in self.inputs] == [self.format] == ["xlsx"]
        return self.inputs[0].path if is_copy else None


def plan_jobs(inputs: Sequence[Input], output: Path | None, *, in_place: bool = False) -> list[Job]:
    for source in inputs:
        source.check()
    if in_place or (output and output.is_dir()):
        if any(source.path == STANDARD_INPUT for source in inputs):
            raise RecordError("standard input has no file name. Name the output file with -o.")
        jobs = [Job([s], output / s.path.name if output else s.path, s.format) for s in inputs]
        places = {job.output.resolve() for job in jobs if job.output}
        if len(places) < len(jobs):
            raise RecordError(
                "a file is named twice, so it would be edited twice"
                if in_place
                else "two inputs have the same name, so one result would replace the other"
            )
    else:
        jobs = [Job(inputs, output, _output_format(inputs, output))]
    if not in_place:
        outputs = [job.output for job in jobs]
        check_outputs(
            outputs, [source.path for source in inputs], "To replace it, pass --in-place."
        )
    return jobs


def check_outputs(outputs: Sequence[Path | None], inputs: Iterable[Path], hint: str = "") -> None:
    """Before any work is done. None is standard output, which a shell may have sent to a file."""
    read = {_identity(sys.stdin if path == STANDARD_INPUT else path) for path in inputs} - {None}
    written = set()
    for path in outputs:
        if _identity(path or sys.stdout) in read:
            name = path or "standard output"
            raise RecordError(f"{name} is also an input. {hint or 'Choose another name.'}")
        if path is None:
            continue
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else "there is no such folder"
            raise RecordError(f"{path}: cannot write ({cause})")
        if path.resolve() in written and (path.is_file() or not path.exists()):
            raise RecordError(f"{path} is named for two outputs. Give each its own name.")
        written.add(path.resolve())


def status_of(file: Path | IO[Any]) -> os.stat_result | None:
    """None for anything but an ordinary file."""
    with suppress(OSError, ValueError, AttributeError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        return status if stat.S_ISREG(status.st_mode) else None
    return None


def _identity(file: Path | IO[Any]) -> tuple[int, int] | None:
    status = status_of(file)
    return (status.st_dev, status.st_ino) if status else None


def _output_format(inputs: Sequence[Input], output: Path | None) -> str:
    formats = {source.format for source in inputs}
    keeps_suffix = output and all(s.path.suffix == output.suffix for s in inputs)
    named = format_to_write(output) if output and not keeps_suffix else None
    if len(formats) > 1 and named != "jsonl":
        raise RecordError("the inputs differ in format. Give -o a folder or a .jsonl file.")
    return named or ("csv" if formats == {"xlsx"} and not keeps_suffix else formats.pop())
