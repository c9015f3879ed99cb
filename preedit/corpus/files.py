"""A corpus on disk: a file of records, or plain text with one file for each language."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Protocol

from preedit.errors import PreeditError
from preedit.io.records.jobs import check_outputs
from preedit.io.records.model import TEXT_FIELD, Record, RecordError, format_to_write
from preedit.io.records.pairing import segments, side_by_side
from preedit.io.records.read import BOM, STANDARD_INPUT, Input
from preedit.io.records.write import open_writer, whole_file
from preedit.lang.codes import base_of, language_name

REFERENCE_FIELD = "reference"


class Entry(NamedTuple):
    text: str
    reference: str | None  # None in a corpus of one language
    record: Record


class Write(Protocol):
    def __call__(self, entry: Entry, **new: str) -> None: ...


def language_of(path: Path | None) -> str | None:
    """`de` for `posts.de`. Longer extensions are seldom meant as languages."""
    code = path.suffix[1:] if path else ""
    with suppress(PreeditError):
        return code if len(base_of(code)) == 2 and language_name(code) else None
    return None


def beside(path: Path, language: str, source_language: str) -> Path:
    """`posts.de` for `posts.en`, and for the prefix `posts`."""
    return path.with_name(f"{path.name.removesuffix(f'.{source_language}')}.{language}")


@dataclass(frozen=True)
class CorpusFile:
    """`ref` is a file that runs parallel to `path`, or a field of its records."""

    path: Path
    ref: str | None = None
    field: str = TEXT_FIELD
    encoding: str = "utf-8"
    forced_format: str | None = None

    @property
    def format(self) -> str:
        return Input(self.path, forced_format=self.forced_format).format

    def parallel(self, language: str, target: str | None) -> "CorpusFile":
        """Without `ref`, the references are the field `reference`, or NAME.de beside NAME.en."""
        if self.format != "text":
            return replace(self, ref=self.ref or REFERENCE_FIELD)
        if self.ref:
            return self
        if not target or self.path == STANDARD_INPUT:
            raise PreeditError(f"{self.path}: name the file of its translations with --ref")
        path = self.path if self.path.is_file() else beside(self.path, language, language)
        return replace(self, path=path, ref=str(beside(path, target, language)))

    @property
    def ref_path(self) -> Path | None:
        if self.ref is None:
            return None
        path = Path(self.ref)
        return path if self.format == "text" or path.is_file() or path.suffix else None

    @property
    def paths(self) -> list[Path]:
        return [self.path, self.ref_path] if self.ref_path else [self.path]

    @property
    def input(self) -> Input:
        if self.format == "text":
            if self.field != TEXT_FIELD and self.path == STANDARD_INPUT:
                raise RecordError("standard input: plain text has no fields. Name its --format.")
            return Input(self.path, [TEXT_FIELD], True, self.forced_format, self.encoding)
        fields = [self.field, self.ref] if self.ref and not self.ref_path else [self.field]
        return Input(self.path, fields, False, self.forced_format, self.encoding)

    def entries(self) -> Iterator[Entry]:
        if not self.ref_path:
            return self._own_entries()
        own, other = self.input, CorpusFile(self.ref_path, None, self.field, self.encoding).input
        return (
            _entry(source, own)._replace(reference=_entry(reference, other).text.rstrip())
            for source, reference in side_by_side(own, other)
        )

    def texts(self) -> Iterator[str]:
        """Those that are not blank. There must be one."""
        texts = (entry.text for entry in self._own_entries() if entry.text.strip())
        if (first := next(texts, None)) is None:
            raise RecordError(f"{self.path}: there are no posts")
        return chain([first], texts)

    def _own_entries(self) -> Iterator[Entry]:
        source = self.input
        return (_entry(record, source) for record in segments(source) if not record.is_blank)


def _entry(record: Record, source: Input) -> Entry:
    if record.problem:
        raise RecordError(f"{record.place}: {record.problem}")
    text, *others = (record.texts.get(name, "") for name in source.fields)
    if record.is_blank and record.table:  # its partner is not, so it is a record like any other
        cells = [None] * len(record.table.header)
        values = dict.fromkeys(filter(None, record.table.header))
        record = Record(record.place, values, raw=cells, table=record.table)
    return Entry(text.removeprefix(BOM), others[0] if others else None, record)


@dataclass(frozen=True)
class Destination:
    paths: Sequence[Path | None]  # one file, or one for each language; None is standard output
    format: str
    adds_reference: bool = False  # to records that do not hold it yet

    @classmethod
    def plan(
        cls, output: Path | None, source: CorpusFile, languages: tuple[str, str | None] | None
    ) -> "Destination":
        """`languages` are those of a parallel corpus. Refuses to overwrite an input."""
        adds_reference = bool(languages) and len(source.input.fields) == 1
        if output is None or output == STANDARD_INPUT:
            is_kept = source.format in ("csv", "tsv") or (source.format == "text" and not languages)
            return cls([None], source.format if is_kept else "jsonl", adds_reference)
        paths, output_format = [output], format_to_write(output) or "text"
        if output_format == "text" and languages:
            language, target = languages
            if not target or target == language:
                raise PreeditError(
                    f"{output}: the two files are named by language. Give --lang and --target, or "
                    "write to .jsonl, .csv, .tsv or .xlsx."
                )
            paths = [beside(output, code, language) for code in (language, target)]
        check_outputs(paths, source.paths)
        return cls(paths, output_format, adds_reference)

    def write_all(self, entries: Iterable[Entry]) -> int:
        """No file is begun before the first entry is there, and none is written for no entries."""
        entries, count = iter(entries), 0
        if first := next(entries, None):
            with self.open() as write:
                for entry in chain([first], entries):
                    write(entry)
                    count += 1
        return count

    def open(self, new_fields: Sequence[str] = ()) -> AbstractContextManager[Write]:
        """The files appear complete or not at all. Only records gain the `new_fields`."""
        return self._lines() if self.format == "text" else self._records(new_fields)

    @contextmanager
    def _lines(self) -> Iterator[Write]:
        with ExitStack() as stack:
            files = [stack.enter_context(whole_file(path)) for path in self.paths]

            def write(entry: Entry, **new: str) -> None:
                for file, text in zip(files, (entry.text, entry.reference), strict=False):
                    line = " ".join((text or "").splitlines()).rstrip()
                    file.write(line.encode(errors="replace") + b"\n")

            yield write

    @contextmanager
    def _records(self, new_fields: Sequence[str]) -> Iterator[Write]:
        names = [REFERENCE_FIELD] * self.adds_reference + list(new_fields)
        sheets: set[str] = set()
        with open_writer(self.paths[0], self.format, names) as writer:

            def write(entry: Entry, **new: str) -> None:
                record = entry.record
                if record.table and record.table.name not in sheets:
                    sheets.add(record.table.name)
                    header = Record(
                        record.place, table=record.table, is_filler=True, is_header=True
                    )
                    writer.write(header, {})
                if record.json_line:
                    record = replace(record, has_crlf=False)
                elif not record.table:
                    record = Record(record.place, {TEXT_FIELD: entry.text.rstrip()})
                added = {REFERENCE_FIELD: entry.reference} if self.adds_reference else {}
                writer.write(record, added | new)

            yield write
