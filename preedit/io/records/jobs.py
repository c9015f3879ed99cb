"""Decides which inputs go to which output, and refuses to overwrite an input."""

import os
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from preedit.io.records.foreign import unreadable_suffix
from preedit.io.records.model import RecordError, format_of, format_to_write, suffix_of
from preedit.io.records.posts import with_contents
from preedit.io.records.read import STANDARD_INPUT, Input


class Output(NamedTuple):
    path: Path
    is_folder: bool = False  # even if it is not there yet, and whatever the inputs are
    makes_folders: bool = False  # those above it


class Job(NamedTuple):
    inputs: Sequence[Input]
    output: Path | None  # None for standard output
    format: str

    @property
    def workbook(self) -> Path | None:
        """The one that the output is to be a copy of, with new cells."""
        is_copy = [source.format for source in self.inputs] == [self.format] == ["xlsx"]
        return self.inputs[0].path if is_copy else None


def plan_jobs(
    inputs: Sequence[Input], output: Output | None, *, in_place: bool = False
) -> list[Job]:
    """The folders that the outputs of a mirrored tree need may not exist yet."""
    for source in inputs:
        source.check()
    paths = [source.path for source in inputs]
    hint = "To replace it, pass --in-place."
    if not in_place and not (output and is_folder(output, inputs)):
        path, _, makes_folders = output or (None, False, False)
        check_outputs([path], paths, hint, makes_folders=makes_folders)
        return [Job(inputs, path, _output_format(inputs, path))]
    if STANDARD_INPUT in paths:
        raise RecordError("standard input has no file name. Name the output file with -o.")
    if output:
        mirror = Mirror(inputs, output.path)
        paths = [mirror.place(source.path, source.folder) for source in inputs]
    if len({path.resolve() for path in paths}) < len(paths):
        raise RecordError(
            "a file is named twice, so it would be edited twice"
            if in_place
            else "two inputs have the same name, so one result would replace the other"
        )
    if not in_place:
        check_outputs(paths, [source.path for source in inputs], hint, makes_folders=True)
    return [Job([source], path, source.format) for source, path in zip(inputs, paths, strict=True)]


def is_folder(output: Output, inputs: Sequence[Input]) -> bool:
    """One that is there, or a new name for inputs that cannot become one file."""
    path = output.path
    if output.is_folder or path.exists():
        return output.is_folder or path.is_dir()
    if unreadable_suffix(suffix_of(path)) or format_of(path) or suffix_of(path) == ".txt":
        return False
    is_apart = len(inputs) > 1 and any(source.is_document for source in inputs)
    return is_apart or any(source.folder for source in inputs)


class Mirror:
    """Where in the output folder each file goes. One folder alone becomes that folder."""

    def __init__(self, inputs: Sequence[Input], output: Path) -> None:
        self._output = output
        self._is_alone = len({source.folder for source in inputs}) == 1
        self.folders = [*dict.fromkeys(source.folder for source in inputs if source.folder)]
        for folder in self.folders:
            if self._top(folder).resolve().is_relative_to(folder.resolve()):
                raise RecordError(
                    f"{output} lies within the input {folder}, so its files would be read as "
                    "posts. Name a folder outside it, or pass --in-place."
                )

    def _top(self, folder: Path) -> Path:
        return self._output if self._is_alone else self._output / folder.resolve().name

    def place(self, file: Path, folder: Path | None) -> Path:
        return self._top(folder) / file.relative_to(folder) if folder else self._output / file.name


def check_outputs(
    outputs: Sequence[Path | None],
    inputs: Iterable[Path],
    hint: str = "",
    *,
    makes_folders: bool = False,
) -> None:
    """Before any work is done. None is standard output, which a shell may have sent to a file."""
    files = with_contents(inputs)
    read = {_identity(sys.stdin if path == STANDARD_INPUT else path) for path in files} - {None}
    written = set()
    for path in outputs:
        if _identity(path or sys.stdout) in read:
            name = path or "standard output"
            raise RecordError(f"{name} is also an input. {hint or 'Choose another name.'}")
        if path is None:
            continue
        if path.is_dir() or not (makes_folders or path.parent.is_dir()):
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
    keeps_suffix = output and all(_is_named_alike(source, output) for source in inputs)
    named = format_to_write(output) if output and not keeps_suffix else None
    if not named and len(inputs) > 1 and any(source.is_document for source in inputs):
        raise RecordError("several documents cannot become one. Give -o a folder or a .jsonl file.")
    if len(formats) > 1 and named != "jsonl":
        raise RecordError("the inputs differ in format. Give -o a folder or a .jsonl file.")
    if formats == {"tmx"}:
        return named or ("tmx" if keeps_suffix else "jsonl")
    return named or ("csv" if formats == {"xlsx"} and not keeps_suffix else formats.pop())


def _is_named_alike(source: Input, output: Path) -> bool:
    if suffix_of(source.path) == suffix_of(output):
        return True
    is_document = source.is_document and not unreadable_suffix(suffix_of(output))
    return is_document and format_of(output) == source.stated_format
