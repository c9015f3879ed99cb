"""Writes sheets of rows into a new workbook, or into the one that they were read from."""

import datetime
import io
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.datetime import to_excel

from preedit.io.records.jsonline import Number
from preedit.io.records.model import RecordError
from preedit.io.records.sheets import Sheet
from preedit.io.records.xlsx import MAX_COLUMNS, MAX_ROWS, Package
from preedit.io.records.xlsx_patch import Cell, Changes, patch_workbook

_MOST_DIGITS = 15  # that a spreadsheet keeps of a number
_TIMES = datetime.datetime, datetime.date, datetime.time, datetime.timedelta
_TIME_FORMATS = "yyyy-mm-dd h:mm:ss", "yyyy-mm-dd", "h:mm:ss", "[h]:mm:ss"


def write_new(sheets: Sequence[Sheet], file: IO[bytes], name: str) -> None:
    book, empty = Workbook(), io.BytesIO()
    first = book.worksheets[0]
    first.title = (sheets[0].table.name if sheets else "") or "posts"
    for sheet in sheets[1:]:
        book.create_sheet(sheet.table.name or "posts")
    styles = {}
    for kind, code in zip(_TIMES, _TIME_FORMATS, strict=True):
        sample = WriteOnlyCell(first)
        sample.number_format = code
        styles[kind] = sample.style_id
    book.save(empty)

    def rows(sheet: Sheet) -> Iterator[tuple[int, dict[int, Cell]]]:
        for number, cells in enumerate(sheet.whole_rows(), start=1):
            yield number, {at: _cell(value, styles) for at, value in enumerate(cells)}

    parts = [table.part for table, _ in Package(empty, name).sheets()]
    changes = {
        part: Changes(rows(sheet), sheet.width, sheet.height)
        for part, sheet in zip(parts, sheets, strict=False)
    }
    _patch(empty, file, changes, name)


def write_into(
    original: Path | IO[bytes], sheets: Sequence[Sheet], file: IO[bytes], name: str
) -> None:
    def rows(sheet: Sheet) -> Iterator[tuple[int, dict[int, Cell]]]:
        last_name = len(sheet.table.header) - 1
        for row in sheet.rows():
            if row.is_header:
                added = sheet.added_columns.items()
                yield row.number, {at: Cell(text, styled_like=last_name) for text, at in added}
            elif changed := sheet.changes(row):
                yield row.number, {at: Cell(value) for at, value in changed.items()}

    changes = {it.table.part: Changes(rows(it), it.width, it.last_number) for it in sheets}
    _patch(original, file, changes, name)


def _patch(
    original: Path | IO[bytes], file: IO[bytes], changes: Mapping[str, Changes], name: str
) -> None:
    if any(it.width > MAX_COLUMNS or it.height > MAX_ROWS for it in changes.values()):
        raise RecordError(
            f"{name}: a worksheet holds {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns at most. "
            "Write to .csv or .jsonl instead."
        )
    patch_workbook(original, file, changes, name)


def _cell(value: Any, styles: Mapping[Any, int]) -> Cell:
    """A number that a spreadsheet would round or respell is written as text."""
    if isinstance(value, _TIMES):
        return Cell(to_excel(value), styles[type(value)])  # type: ignore[no-untyped-call]
    if isinstance(value, Number):
        number = int(value) if value.lstrip("-").isdigit() else float(value)
        digits = re.sub(r"\D", "", value).lstrip("0")
        is_exact = str(number) == value and len(digits) <= _MOST_DIGITS
        return Cell(number if is_exact else str(value))
    is_long = isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS
    if is_long or (isinstance(value, float) and not math.isfinite(value)):
        return Cell(str(value))
    return Cell(value)
