"""The one way from paths and fields to posts, for every command."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from preedit.io.records.model import TEXT_FIELD, MissingField, RecordError
from preedit.io.records.read import BOM, STANDARD_INPUT, Input

Paths = str | Path | Iterable[str | Path]


class Post(NamedTuple):
    text: str
    place: str  # file and line, for messages
    markup: str  # as the file's name implies, else "auto"
    field: str


@dataclass(frozen=True)
class Reading:
    """How posts are found in files: `--field`, `--lines`, `--format` and `--encoding`."""

    fields: Sequence[str] = (TEXT_FIELD,)
    lines: bool = False
    format: str | None = None
    encoding: str = "utf-8"

    def inputs(self, paths: Paths) -> list[Input]:
        """Each file that is named, and those in a named folder that may hold such posts."""
        found = []
        for path in as_paths(paths):
            if path == STANDARD_INPUT or not path.is_dir():
                found.append(self._input(path, None))
                found[-1].check()
                continue
            inside = [self._input(file, path) for file in files_in(path)]
            if not (inside := [source for source in inside if source.may_hold_posts]):
                raise RecordError(
                    f"{path}: no file in this folder is of a format that goes with these options. "
                    "Check --field, --lines and --format."
                )
            found += inside
        return found

    def _input(self, path: Path, folder: Path | None) -> Input:
        fields = [self.fields] if isinstance(self.fields, str) else self.fields
        names = tuple(dict.fromkeys(fields)) or (TEXT_FIELD,)
        return Input(path, names, self.lines, self.format, self.encoding, folder)

    def posts(
        self, paths: Paths, on_problem: Callable[[str], None] | None = None
    ) -> Iterator[Post]:
        return read_posts(self.inputs(paths), on_problem)


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else [*map(Path, paths)]


def files_in(folder: Path) -> Iterator[Path]:
    """In the order of their names. What is hidden, and links, are no part of an export."""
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


class PassedOver:
    """Files of a folder that lack the field, such as a dump's list of users. Not all may."""

    def __init__(self, inputs: Iterable[Input]) -> None:
        self.paths: list[Path] = []
        self._left = [source.folder for source in inputs]
        self._errors: list[MissingField] = []

    @contextmanager
    def if_without_posts(self, source: Input) -> Iterator[None]:
        try:
            yield
        except MissingField as error:
            if source.folder is None:
                raise
            self.paths.append(source.path)
            self._errors.append(error)
            self._left.remove(source.folder)
            if source.folder not in self._left:
                raise max(self._errors, key=lambda it: it.weight) from None


def read_posts(
    inputs: Sequence[Input], on_problem: Callable[[str], None] | None = None
) -> Iterator[Post]:
    """`on_problem` hears of each malformed record. Without it, the first one is an error."""
    passed_over = PassedOver(inputs)
    for source in inputs:
        markup = source.markup
        with passed_over.if_without_posts(source):
            for record in source.records():
                if record.problem and not on_problem:
                    raise RecordError(f"{record.place}: {record.problem}")
                if record.problem and on_problem:
                    on_problem(f"{record.place}: {record.problem}")
                for field, text in record.texts.items():
                    yield Post(text.removeprefix(BOM), record.place, markup, field)
