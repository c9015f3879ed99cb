"""Reads CSV and TSV, with the spelling of each row."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, tee

from preedit.io.records.model import BOM, MAX_RECORD_LENGTH, Record, RecordError, TableLayout
from preedit.io.records.tables import HEADER_WITHIN, find_header, no_header, table_records

DELIMITERS = {"csv": ",;\t|", "tsv": "\t"}
_MOST_LINES_IN_CELL = 5000


def delimited_records(
    name: str, lines: Iterator[str], fields: Sequence[str], file_format: str
) -> Iterator[Record]:
    top = list(islice(lines, HEADER_WITHIN))
    if not "".join(top).strip(f"{BOM} \r\n"):
        raise RecordError(f"{name}: the file is empty; it needs a header row")
    table = TableLayout([], line_end="\r\n" if top[0].endswith("\r\n") else "\n")
    table.is_tsv = file_format == "tsv"
    table.has_bom, top[0] = top[0].startswith(BOM), top[0].removeprefix(BOM)
    csv.field_size_limit(MAX_RECORD_LENGTH)
    # The delimiter is the one under which the header names the fields.
    readings = {d: list(csv.reader(top, delimiter=d)) for d in DELIMITERS[file_format]}
    widths = {
        delimiter: len(rows[at])
        for delimiter, rows in readings.items()
        if (at := find_header(rows, fields)) is not None
    }
    if not widths:
        raise no_header(name, [*chain(*(rows[:5] for rows in readings.values()))], fields)
    table.delimiter = max(widths, key=widths.__getitem__)
    lines = chain(top, lines)
    if file_format == "tsv":
        rows = _tab_rows(name, lines, table, widths[table.delimiter])
    else:
        rows = _rows(name, lines, table)
    return table_records(rows, table, fields)


def _tab_rows(name: str, lines: Iterator[str], table: TableLayout, width: int) -> Iterator[Record]:
    """Spreadsheets quote cells as in CSV; most programs write a quotation mark as it is."""
    ahead: deque[str] = deque()
    number = 1
    while ahead or (ahead := deque(islice(lines, 1))):
        cells, used = ahead[0].rstrip("\r\n").split("\t"), 1
        spelling = ahead[0]
        if any(cell.startswith('"') for cell in cells):
            spelling = ""  # a bare quotation mark in front is written as in CSV
            ahead.extend(islice(lines, _MOST_LINES_IN_CELL - len(ahead)))
            reader = csv.reader(ahead, delimiter="\t", strict=True)
            with suppress(csv.Error):
                quoted = next(reader)
                swallowed = len(cells) == width and any("\t" in cell for cell in quoted)
                if len(quoted) == width and not swallowed:
                    cells, used = quoted, reader.line_num
                    spelling = "".join(islice(ahead, used))
        yield Record(f"{name}:{number}", raw=cells, table=table, spelling=spelling)
        number += used
        for _ in range(used):
            ahead.popleft()


def _rows(name: str, lines: Iterable[str], table: TableLayout) -> Iterator[Record]:
    lines, copies = tee(lines)
    reader = csv.reader(lines, delimiter=table.delimiter, strict=True)
    start = 1
    try:
        for cells in reader:
            spelling = "".join(islice(copies, reader.line_num + 1 - start))
            yield Record(f"{name}:{start}", raw=cells, table=table, spelling=spelling)
            start = reader.line_num + 1
    except csv.Error as error:
        raise RecordError(
            f"{name}:{start}: broken quoting ({error}). A cell that starts with a "
            "quotation mark must end with one, and those inside it must be doubled."
        ) from None
