"""The one way from paths and fields to posts, for every command."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from preedit.io.records.jsonline import to_json
from preedit.io.records.model import (
    TEXT_FIELD,
    InvalidPath,
    MissingField,
    Record,
    RecordError,
    is_path,
)
from preedit.io.records.read import STANDARD_INPUT, Input

Paths = str | Path | Iterable[str | Path]
_FILES_SURVEYED = 30


class Post(NamedTuple):
    text: str
    place: str  # file and line, for messages
    markup: str  # as the file's name implies, else "auto"
    field: str


@dataclass(frozen=True)
class Reading:
    """How posts are found in files: `--field`, `--lines`, `--format` and `--encoding`."""

    fields: str | Sequence[str] = TEXT_FIELD
    lines: bool = False
    format: str | None = None
    encoding: str = "utf-8"

    @property
    def field_names(self) -> tuple[str, ...]:
        fields = [self.fields] if isinstance(self.fields, str) else self.fields
        return tuple(dict.fromkeys(fields)) or (TEXT_FIELD,)

    def inputs(self, paths: Paths) -> list[Input]:
        """Each file that is named, and those in a named folder that may hold such posts."""
        found = []
        for path in as_paths(paths):
            if path != STANDARD_INPUT and path.is_dir():
                found += self._inside(path)
            else:
                found.append(self._input(path, None))
                found[-1].check()
        return found

    def _input(self, path: Path, folder: Path | None) -> Input:
        return Input(path, self.field_names, self.lines, self.format, self.encoding, folder)

    def _inside(self, folder: Path) -> list[Input]:
        found = [
            it for file in files_in(folder) if (it := self._input(file, folder)).may_hold_posts
        ]
        if not any(map(is_path, self.field_names)):
            documents = [source for source in found if source.format in ("json", "xml")]
            found = [source for source in found if source.format not in ("json", "xml")]
            # A README beside an export must not pass for all of its posts.
            if documents and (not found or self.field_names == (TEXT_FIELD,)):
                error = _best_advice(documents)
                if not found or (isinstance(error, MissingField) and error.weight):
                    raise error
        if not found:
            raise RecordError(
                f"{folder}: no file in this folder is of a format that goes with these options. "
                "Check --field, --lines and --format."
            )
        return found

    def posts(
        self, paths: Paths, on_problem: Callable[[str], None] | None = None
    ) -> Iterator[Post]:
        return read_posts(self.inputs(paths), on_problem)


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else [*map(Path, paths)]


def files_in(folder: Path) -> Iterator[Path]:
    """In the order of their names. Hidden files are no part of an export; a link may lead out."""
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError as error:
        raise RecordError(f"{folder}: {error.strerror}") from None
    for entry in (entry for entry in entries if not entry.name.startswith(".")):
        if entry.is_dir(follow_symlinks=False):
            yield from files_in(Path(entry.path))
        elif entry.is_file(follow_symlinks=False):
            yield Path(entry.path)
        elif entry.is_symlink():
            warnings.warn(f"{entry.path}: left out, since it is a link", stacklevel=1)


def with_contents(paths: Iterable[Path]) -> Iterator[Path]:
    """Each path, and the files in those that are folders."""
    for path in paths:
        yield path
        yield from files_in(path) if path != STANDARD_INPUT and path.is_dir() else ()


def _best_advice(documents: list[Input]) -> RecordError:
    """Each refuses to be read without a path. The largest are likeliest to show one."""
    errors = []
    for source in sorted(documents, key=lambda it: -it.path.stat().st_size)[:_FILES_SURVEYED]:
        try:
            next(source.records())
        except RecordError as error:
            errors.append(error)
    return max(errors, key=lambda it: it.weight if isinstance(it, MissingField) else -1)


class FolderFaults:
    """A file in a folder may lack the fields, as a dump's list of users does, or fail alone."""

    def __init__(self, inputs: Sequence[Input]) -> None:
        self._is_folder = any(source.folder for source in inputs)
        self._unseen = dict.fromkeys(field for source in inputs for field in source.fields)
        self._advice: MissingField | None = None
        self._has_records = False

    def records(self, source: Input) -> Iterator[Record]:
        try:
            for record in source.records():
                if self._unseen and not record.is_filler:
                    self._has_records = True
                    for field in [record.found_by] if source.is_document else source.fields:
                        self._unseen.pop(field, None)
                yield record
        except MissingField as error:
            if not self._advice or error.weight > self._advice.weight:
                self._advice = error
            raise

    def check(self) -> None:
        """Once all is read: each field must be in some file."""
        if self._is_folder and self._unseen and self._has_records:
            raise MissingField(f"no file has anything that matches '{next(iter(self._unseen))}'")
        if self._unseen and self._advice:
            raise self._advice


def read_records(
    inputs: Sequence[Input], on_problem: Callable[[str], None] | None = None
) -> Iterator[tuple[Input, Record]]:
    """Without fillers. `on_problem` hears of each malformed record, and of a folder's broken files.

    Without it, the first of these is an error.
    """
    faults, tell = FolderFaults(inputs), on_problem or _refuse
    for source in inputs:
        try:
            for record in faults.records(source):
                if record.problem:
                    tell(f"{record.place}: {record.problem}")
                if not record.is_filler:
                    yield source, record
        except RecordError as error:
            if not source.folder or isinstance(error, InvalidPath):
                raise
            if not isinstance(error, MissingField):
                tell(str(error))
    faults.check()


def _refuse(problem: str) -> None:
    raise RecordError(problem) from None


def read_posts(
    inputs: Sequence[Input], on_problem: Callable[[str], None] | None = None
) -> Iterator[Post]:
    markups = {source.path: source.markup for source in inputs}
    for source, record in read_records(inputs, on_problem):
        for field, text in record.texts.items():
            yield Post(text, record.place, markups[source.path], field)


def folder_records(folder: Input) -> Iterator[Record]:
    """As if from one JSONL file, since the tables in it may differ in their columns."""
    reading = Reading(
        folder.fields, folder.by_line, folder.forced_format, folder.encoding or "utf-8"
    )
    for _, record in read_records(reading.inputs(folder.path)):
        line = record.json_line or to_json(record.values)
        yield Record(record.place, record.values, record.texts, json_line=line)
