"""A corpus on disk: a file of records, or plain text with one file for each language."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from preedit.errors import PreeditError
from preedit.io.parallel import column, column_beside, is_field, parallel_rows
from preedit.io.records.model import TEXT_FIELD, Record, RecordError, format_to_write
from preedit.io.records.read import STANDARD_INPUT, Input
from preedit.io.records.write import open_writer, whole_file
from preedit.lang.codes import base_of, language_name
from preedit.run.routing import Languages

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline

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
    """A corpus and how to read it. The fields are options of `preedit corpus`."""

    path: str | Path
    ref: str | Path | None = None  # a file that runs parallel to `path`, or a field of its records
    field: str = TEXT_FIELD
    encoding: str = "utf-8"
    format: str | None = None
    language: str | None = None  # None: by the extension, else English
    target: str | None = None  # None: by the extension of `ref`

    def __post_init__(self) -> None:
        for code in filter(None, (self.language, self.target)):
            language_name(code)

    @property
    def inputs(self) -> list[Input]:
        """A field with references is read with the sources, as standard input can be only once."""
        own = column(self.path, self.field, self.encoding, self.language, self.format)
        if own.format == "text" and self.field != TEXT_FIELD and own.path == STANDARD_INPUT:
            raise RecordError("standard input: plain text has no fields. Name its --format.")
        if not self.ref:
            return [own]
        if is_field(own, self.ref):
            return [replace(own, fields=[*own.fields, str(self.ref)])]
        return [own, column_beside(own, self.ref, self.field, self.target)]

    @property
    def paths(self) -> list[Path]:
        return [source.path for source in self.inputs]

    @property
    def languages(self) -> tuple[str, str | None]:
        own, *other = map(language_of, self.paths)
        return self.language or own or "en", self.target or next(iter(other), None)

    def paired(self) -> "CorpusFile":
        """Without `ref`, the references are the field `reference`, or NAME.de beside NAME.en."""
        own, language = self.inputs[0], self.languages[0]
        if self.ref:
            return self
        if own.format != "text":
            return replace(self, ref=(own.format == "tmx" and self.target) or REFERENCE_FIELD)
        if not self.target or own.path == STANDARD_INPUT:
            raise PreeditError(f"{self.path}: name the file of its translations with --ref")
        path = own.path if own.path.is_file() else beside(own.path, language, language)
        return replace(self, path=path, ref=beside(path, self.target, language))

    def for_pipeline(self, pipeline: "Pipeline") -> "CorpusFile":
        """In the pipeline's languages."""
        if not pipeline.target:
            raise PreeditError("name the language to translate into, such as --target de")
        language, *others = Languages(pipeline.language).codes
        if others:
            raise PreeditError("a parallel corpus has one source language. Name it with --lang.")
        return replace(self, language=language, target=pipeline.target)

    def entries(self) -> Iterator[Entry]:
        for record, (text, *others) in parallel_rows(*self.inputs):
            if record.is_blank and record.table:  # its partner is not, so it is like any other
                cells = [None] * len(record.table.header)
                values = dict.fromkeys(filter(None, record.table.header))
                record = Record(record.place, values, raw=cells, table=record.table)
            yield Entry(text, others[0].rstrip() if others else None, record)

    def texts(self) -> Iterator[str]:
        """Those that are not blank. There must be one."""
        texts = (entry.text for entry in self.entries() if entry.text.strip())
        if (first := next(texts, None)) is None:
            raise RecordError(f"{self.path}: there are no posts")
        return chain([first], texts)


Source = CorpusFile | str | Path


def corpus_file(source: Source) -> CorpusFile:
    return source if isinstance(source, CorpusFile) else CorpusFile(source)


@dataclass(frozen=True)
class Destination:
    paths: Sequence[Path | None]  # one file, or one for each language; None is standard output
    format: str
    adds_reference: bool = False  # to records that do not hold it yet

    @classmethod
    def plan(cls, output: str | Path | None, source: CorpusFile, *, pairs: bool) -> "Destination":
        own = source.inputs[0]
        adds_reference = pairs and (len(own.fields) == 1 or own.format == "tmx")
        path = Path(output or STANDARD_INPUT)
        if path == STANDARD_INPUT:
            is_kept = own.format in ("csv", "tsv") or (own.format == "text" and not pairs)
            return cls([None], own.format if is_kept else "jsonl", adds_reference)
        paths, output_format = [path], format_to_write(path) or "text"
        if output_format == "text" and pairs:
            language, target = source.languages
            if not target or target == language:
                raise PreeditError(
                    f"{output}: the two files are named by language. Give --lang and --target, or "
                    "write to .jsonl, .csv, .tsv or .xlsx."
                )
            paths = [beside(path, code, language) for code in (language, target)]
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
