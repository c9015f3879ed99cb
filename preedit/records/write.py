"""Writes records back with new fields, in their own format or another."""

import csv
import io
import json
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from preedit.records.model import Record, RecordError, Table, format_of
from preedit.records.read import BOM

ERROR_FIELD = "preedit_error"


@contextmanager
def whole_file(path: Path | None) -> Iterator[IO[bytes]]:
    """A file that appears complete or not at all; standard output for None."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    target = path.resolve()
    scratch = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.partial")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            with path.open("wb") as device:
                yield device
            return
        with scratch.open("xb") as file:
            if target.exists():
                shutil.copymode(target, scratch)
            yield file
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(target)
    except OSError as error:
        raise RecordError(f"{path}: cannot write ({error.strerror})") from None
    finally:
        if scratch.exists():
            scratch.unlink()


def _encode(text: str) -> bytes:
    # A lone surrogate can come only from JSON, where this is how it is spelt.
    return text.encode("utf-8", "backslashreplace")


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


class Writer:
    """`new_fields` are added to each record. The first one is the result as plain text."""

    def __init__(self, file: IO[bytes], new_fields: Sequence[str]) -> None:
        self._file = file
        self._new_fields = new_fields

    def write(self, record: Record, new: dict[str, Any]) -> None:
        raise NotImplementedError

    def close(self, *, is_complete: bool) -> None:
        pass

    def _check_names(self, names: Sequence[str], place: str) -> None:
        """An earlier run's fields are replaced, but a user's own field of that name is not."""
        ours = [name for name in self._new_fields if name.startswith(("preedited", "edits"))]
        is_earlier_run = all(name in names for name in ours)
        for name in self._new_fields:
            if name in names and not (is_earlier_run and name in ours):
                raise RecordError(f"{place}: the field '{name}' would be overwritten. Rename it.")


class _TextWriter(Writer):
    _is_mid_line = False

    def write(self, record: Record, new: dict[str, Any]) -> None:
        text = new.get(self._new_fields[0])
        line = (next(iter(record.texts.values())) if text is None else text) + record.raw
        # Keeps the last line of one input apart from the first of the next.
        self._file.write(_encode("\n" * self._is_mid_line + line))
        self._is_mid_line = bool(line) and not line.endswith("\n")


class _JsonWriter(Writer):
    def write(self, record: Record, new: dict[str, Any]) -> None:
        if record.is_filler:
            return
        self._check_names(list(record.values), record.place)
        new = dict.fromkeys(self._new_fields) | new
        if record.problem:
            new[ERROR_FIELD] = f"{record.place}: {record.problem}"
        is_json = isinstance(record.raw, str) and bool(record.raw.strip())
        if is_json and not record.values:
            new["raw"] = record.raw
        if is_json and record.values and not record.values.keys() & {*new, ERROR_FIELD}:
            # Appending to the line leaves the other fields byte for byte as they were.
            line = f"{record.raw[:-1]}, {_json(new)[1:]}"
        else:
            line = _json({k: v for k, v in record.values.items() if k != ERROR_FIELD} | new)
        self._file.write(_encode(line + "\n"))


class _TableWriter(Writer):
    def __init__(self, file: IO[bytes], new_fields: Sequence[str]) -> None:
        super().__init__(file, new_fields)
        self._headers: dict[str, list[str]] = {}  # by sheet
        self._own_table = Table([])

    def _row(self, table: Table, cells: Sequence[Any], place: str) -> None:
        raise NotImplementedError

    def _sheet(self, table: Table) -> str:
        return table.name

    def write(self, record: Record, new: dict[str, Any]) -> None:
        table = record.table or self._own_table
        if record.is_header:
            self._header(table, table.header, record.place)
        elif record.is_filler:
            is_above_later_header = not table.header and self._sheet(table) in self._headers
            if record.table and not (is_above_later_header and not table.name):
                self._row(table, record.raw, record.place)
        else:
            cells = list(record.raw) if record.table else self._cells_by_name(record)
            header = self._headers[self._sheet(table)]
            width = len(table.header)
            # Cells beyond the header go after the new columns, where they overwrite nothing.
            extra = cells[width:] if record.problem else []
            cells = cells[:width] + [None] * (len(header) - len(cells[:width])) + extra
            for name in self._new_fields:
                cells[header.index(name)] = _flat(new.get(name))
            self._row(table, cells, record.place)

    def _header(self, table: Table, names: list[str], place: str) -> None:
        self._check_names(names, place)
        header = names + [name for name in self._new_fields if name not in names]
        if self._sheet(table) not in self._headers:
            self._headers[self._sheet(table)] = header
            self._row(table, header, place)
        elif self._headers[self._sheet(table)] != header:
            raise RecordError(f"{place}: its columns differ from those before. Write to .jsonl.")

    def _cells_by_name(self, record: Record) -> list[Any]:
        """A record from a format with no columns of its own."""
        table = self._own_table
        if not record.values:
            raise RecordError(f"{record.place}: {record.problem}")
        if not table.header:
            table.header = list(record.values)
            self._header(table, table.header, record.place)
        for name in record.values.keys() - table.header:
            raise RecordError(f"{record.place}: the first record has no '{name}'. Write to .jsonl.")
        return [_flat(record.values.get(name)) for name in table.header]


def _flat(value: Any) -> Any:
    return _json(value) if isinstance(value, list | dict) else value


class _CsvWriter(_TableWriter):
    def __init__(self, file: IO[bytes], new_fields: Sequence[str], output_format: str) -> None:
        super().__init__(file, new_fields)
        self._is_tsv = output_format == "tsv"
        self._layout: Table | None = None

    def _sheet(self, table: Table) -> str:
        return ""

    def _row(self, table: Table, cells: Sequence[Any], place: str) -> None:
        line = io.StringIO()
        if self._layout is None:
            self._layout = table
            line.write(BOM * table.has_bom)
        delimiter = "\t" if self._is_tsv else self._layout.delimiter.replace("\t", ",")
        # With this terminator the writer quotes both kinds of line break.
        csv.writer(line, delimiter=delimiter, lineterminator="\r\n").writerow(cells)
        self._file.write(_encode(line.getvalue()[:-2] + self._layout.line_end))


class _WorkbookWriter(_TableWriter):
    def __init__(self, file: IO[bytes], new_fields: Sequence[str]) -> None:
        from preedit.records.xlsx import WorkbookRows

        super().__init__(file, new_fields)
        self._book = WorkbookRows()

    def _row(self, table: Table, cells: Sequence[Any], place: str) -> None:
        self._book.write(table, cells, place)

    def close(self, *, is_complete: bool) -> None:
        if is_complete:
            self._book.save(self._file)
        else:
            self._book.discard()


@contextmanager
def open_writer(
    path: Path | None, output_format: str, new_fields: Sequence[str]
) -> Iterator[Writer]:
    with whole_file(path) as file:
        writer: Writer
        if output_format in ("csv", "tsv"):
            writer = _CsvWriter(file, new_fields, output_format)
        else:
            kinds = {"text": _TextWriter, "jsonl": _JsonWriter, "xlsx": _WorkbookWriter}
            writer = kinds[output_format](file, new_fields)
        is_complete = False
        try:
            yield writer
            is_complete = True
        finally:
            writer.close(is_complete=is_complete)


def write_records(path: Path, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A new file, in the format of its extension. As text, it holds the first field only."""
    output_format = format_of(path) or "text"
    with open_writer(path, output_format, names[:1] if output_format == "text" else ()) as writer:
        for number, row in enumerate(rows, start=1):
            values = dict(zip(names, row, strict=True))
            is_text = output_format == "text"
            record = Record(f"{path}:{number}", values, raw="\n" if is_text else None)
            writer.write(record, values if is_text else {})
