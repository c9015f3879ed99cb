"""Writes records back with new fields, in their own format or another."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from preedit.errors import PostError
from preedit.io.records.atomic import spool_for
from preedit.io.records.atomic import whole_file as whole_file
from preedit.io.records.delimited import lines_of
from preedit.io.records.jsonline import as_cells, to_json, with_members
from preedit.io.records.model import (
    DOCUMENT_FORMATS,
    ERROR_FIELD,
    TEXT_FIELD,
    Record,
    RecordError,
    TableLayout,
    format_to_write,
)
from preedit.io.records.sheets import Row, Sheet

_EDITED, _TRANSLATED = ("preedited", "edits"), "translated"


def _encode(text: str) -> bytes:
    # A lone surrogate is spelt as in JSON, since UTF-8 cannot hold it.
    return text.encode("utf-8", "backslashreplace")


class Writer:
    """`new_fields` are added to each record. The first one is the result as plain text.

    A record that has a `problem`, or that gets one here, is marked with it.
    """

    def __init__(self, file: IO[bytes], new_fields: Sequence[str]) -> None:
        self._file = file
        self._new_fields = new_fields
        self._adds_results = any(name.startswith((*_EDITED, _TRANSLATED)) for name in new_fields)
        self.replaces_translations = False

    def write(self, record: Record, new: dict[str, Any] | None) -> None:
        """With None, the record stays as it is."""
        raise NotImplementedError

    def fits(self, value: Any) -> bool:
        return True

    def finish(self) -> None:
        pass

    def _clash(self, names: Collection[str]) -> str:
        """An earlier run's fields are replaced, but a user's own field of that name is not."""
        edited = [name for name in self._new_fields if name.startswith(_EDITED)]
        ours = edited if all(name in names for name in edited) else []
        for name in self._new_fields:
            is_ours = name in ours or (self.replaces_translations and name.startswith(_TRANSLATED))
            if name in names and not is_ours:
                return f"the field '{name}' would be overwritten. Rename it."
        return ""

    def _clears_mark(self, names: Collection[str]) -> bool:
        """An earlier run's mark goes once all that it may speak of is made anew."""
        if not self._adds_results or ERROR_FIELD not in names:
            return False
        return all(name in self._new_fields for name in names if name.startswith(_TRANSLATED))


class _TextWriter(Writer):
    _is_mid_line = False

    def write(self, record: Record, new: dict[str, Any] | None) -> None:
        text = (new or {}).get(self._new_fields[0])
        line = record.before + (record.values[TEXT_FIELD] if text is None else text) + record.raw
        # Keeps the last line of one input apart from the first of the next.
        self._file.write(_encode("\n" * self._is_mid_line + line))
        self._is_mid_line = bool(line) and not line.endswith("\n")


class _DocumentWriter(Writer):
    """Puts each result in its post's place. A post that has none stays as it is spelt."""

    def write(self, record: Record, new: dict[str, Any] | None) -> None:
        text, spelling = (new or {}).get(self._new_fields[0]), record.spelling
        if record.respell and text is not None and self._is_new(record, text):
            try:
                spelling = record.respell(text)
            except PostError as error:
                record.problem = str(error)
        self._file.write(_encode(record.before + spelling))

    def _is_new(self, record: Record, text: str) -> bool:
        return text not in record.texts.values()


class _XliffWriter(_DocumentWriter):
    def _is_new(self, record: Record, text: str) -> bool:
        """A unit that is translated only in part gets no target, so it is still seen as open."""
        if self._new_fields[0] == _TRANSLATED:
            return not record.problem
        return super()._is_new(record, text)


class _JsonWriter(Writer):
    _is_first = True

    def write(self, record: Record, new: dict[str, Any] | None) -> None:
        if record.is_filler:
            return
        names = record.values.keys()
        if clash := self._clash(names):
            if self._is_first or not self._adds_results:
                raise RecordError(f"{record.place}: {clash}")
            record.problem, new = clash, None
        self._is_first = False
        members = {} if new is None else dict.fromkeys(self._new_fields) | new
        if record.problem:
            members[ERROR_FIELD] = f"{record.place}: {record.problem}"
        is_cleared = new is not None and not record.problem and self._clears_mark(names)
        dropped = [ERROR_FIELD] * is_cleared
        if record.json_line and names:
            line = with_members(record.json_line, names, members, dropped)
        else:
            kept = {name: value for name, value in record.values.items() if name not in dropped}
            line = to_json(kept | members | ({"raw": record.json_line} if record.json_line else {}))
        self._file.write(_encode(line + ("\r\n" if record.has_crlf else "\n")))


class _TableWriter(Writer):
    def __init__(self, file: IO[bytes], new_fields: Sequence[str], spool: IO[bytes]) -> None:
        super().__init__(file, new_fields)
        self._spool = spool
        self._sheets: dict[str, Sheet] = {}
        self._own_table = TableLayout([])  # for records from a format without columns

    def _sheet_name(self, table: TableLayout) -> str:
        return ""

    def write(self, record: Record, new: dict[str, Any] | None) -> None:
        if record.is_filler and not record.table:
            return
        table = record.table or self._own_table
        if (name := self._sheet_name(table)) not in self._sheets:
            self._sheets[name] = Sheet(table, self._spool)
        sheet = self._sheets[name]
        spelling = record.spelling if table.delimiter == sheet.table.delimiter else ""
        if record.is_header:
            self._header(sheet, table, record, spelling)
        elif not record.is_filler:
            sheet.table.width = max(sheet.table.width, table.width)
            self._record(sheet, record, new, spelling)
        elif record.is_blank or not sheet.has_header:  # only the first table keeps its title
            sheet.add(Row(record.raw, {}, False, True, record.number, spelling))

    def _header(self, sheet: Sheet, table: TableLayout, record: Record, spelling: str) -> None:
        if clash := self._clash(table.header):
            raise RecordError(f"{record.place}: {clash}")
        if not sheet.has_header:
            sheet.add(Row(table.header, {}, True, False, record.number, spelling))
        elif sheet.table.header != table.header:
            raise RecordError(
                f"{record.place}: its columns differ from those before. Write to .jsonl."
            )

    def _record(
        self, sheet: Sheet, record: Record, new: dict[str, Any] | None, spelling: str
    ) -> None:
        named = {} if new is None else dict.fromkeys(self._new_fields) | new
        if not record.table:
            if clash := self._clash(record.values):
                if not sheet.has_header or not self._adds_results:
                    raise RecordError(f"{record.place}: {clash}")
                record.problem, named = clash, {}
            if not sheet.has_header:
                sheet.add(Row([], {}, is_header=True))
            named = _own_cells(record) | named
        if new is not None and self._clears_mark(record.values):
            named[ERROR_FIELD] = None
        cells = [self._cell(record, value) for value in record.raw] if record.table else []
        named = {name: self._cell(record, value) for name, value in named.items()}
        if record.problem:
            named[ERROR_FIELD] = record.problem[:2000]
        sheet.names |= dict.fromkeys(named)
        sheet.add(Row(cells, named, False, False, record.number, spelling))

    def _cell(self, record: Record, value: Any) -> Any:
        return _flat(value)

    def _settled(self) -> list[Sheet]:
        for sheet in self._sheets.values():
            sheet.settle([*self._new_fields, *[ERROR_FIELD] * (ERROR_FIELD in sheet.names)])
        return list(self._sheets.values())


def _own_cells(record: Record) -> dict[str, Any]:
    if not record.json_line:
        return record.values
    return as_cells(record.json_line, record.values) if record.values else {"raw": record.json_line}


def _flat(value: Any) -> Any:
    return to_json(value) if isinstance(value, list | dict) else value


class _CsvWriter(_TableWriter):
    is_tsv = False

    def finish(self) -> None:
        for sheet in self._settled():
            self._file.writelines(map(_encode, lines_of(sheet, is_tsv=self.is_tsv)))


class _TsvWriter(_CsvWriter):
    is_tsv = True


class _WorkbookWriter(_TableWriter):
    def __init__(
        self,
        file: IO[bytes],
        new_fields: Sequence[str],
        spool: IO[bytes],
        name: str,
        original: Path | IO[bytes] | None,
    ) -> None:
        from preedit.io.records.xlsx_patch import MAX_CELL_LENGTH, fits_cell

        super().__init__(file, new_fields, spool)
        self._name, self._original = name, original
        self._fits_cell, self._limit = fits_cell, MAX_CELL_LENGTH

    def _sheet_name(self, table: TableLayout) -> str:
        return table.name

    def fits(self, value: Any) -> bool:
        return not isinstance(text := _flat(value), str) or self._fits_cell(text)

    def _cell(self, record: Record, value: Any) -> Any:
        if self.fits(value := _flat(value)):
            return value
        cause = f"a worksheet cell holds {self._limit:,} characters at most"
        advice = "Write to .csv or .jsonl instead."
        if not self._adds_results:
            raise RecordError(f"{record.place}: {cause}. {advice}")
        record.problem = record.problem or f"{cause}, so a longer text is left out. {advice}"
        return None

    def finish(self) -> None:
        from preedit.io.records.xlsx_write import write_into, write_new

        if self._original:
            write_into(self._original, self._settled(), self._file, self._name)
        else:
            write_new(self._settled(), self._file, self._name)


@contextmanager
def open_writer(
    path: Path | None,
    output_format: str,
    new_fields: Sequence[str],
    *,
    original: Path | IO[bytes] | None = None,
    is_private: bool = False,
) -> Iterator[Writer]:
    """`original` is the workbook whose records all follow, in order. All else in it is kept."""
    if output_format == "tmx":
        raise RecordError("TMX is only read. Write its units to .jsonl, .csv, .tsv or .xlsx.")
    with ExitStack() as stack:
        file = stack.enter_context(whole_file(path, is_private=is_private))
        writer: Writer
        if output_format in DOCUMENT_FORMATS:
            writer = (_XliffWriter if output_format == "xliff" else _DocumentWriter)(
                file, new_fields
            )
        elif output_format in ("text", "jsonl"):
            writer = (_TextWriter if output_format == "text" else _JsonWriter)(file, new_fields)
        else:
            spool = stack.enter_context(spool_for(path))
            if output_format == "xlsx":
                writer = _WorkbookWriter(file, new_fields, spool, str(path), original)
            else:
                kind = _TsvWriter if output_format == "tsv" else _CsvWriter
                writer = kind(file, new_fields, spool)
        yield writer
        writer.finish()


def write_records(path: Path, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A new file, in the format of its extension. As text, it holds the first field only."""
    output_format = format_to_write(path) or "text"
    with open_writer(path, output_format, names[:1] if output_format == "text" else ()) as writer:
        for number, row in enumerate(rows, start=1):
            values = dict(zip(names, row, strict=True))
            is_text = output_format == "text"
            record = Record(f"{path}:{number}", values, raw="\n" if is_text else None)
            writer.write(record, values if is_text else {})
