"""Excel workbooks. Values and formulas are kept; formatting is not."""

import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from preedit.records.model import Record, RecordError, Table
from preedit.records.tables import (
    HEADER_WITHIN,
    Formula,
    Row,
    find_header,
    no_header,
    table_records,
)

MAX_CELL_LENGTH = 32_767  # Excel's limit, past which openpyxl cuts the text silently
MAX_UNPACKED_BYTES = 4_000_000_000


def read_workbook(path: Path, fields: Sequence[str]) -> Iterator[Record]:
    """Every sheet whose header has the fields gives records; the others give filler."""
    try:
        with path.open("rb") as file:
            if (
                sum(part.file_size for part in zipfile.ZipFile(file).infolist())
                > MAX_UNPACKED_BYTES
            ):
                raise RecordError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
            sheets = load_workbook(file, read_only=True).worksheets
            tops = [list(s.iter_rows(max_row=HEADER_WITHIN, values_only=True)) for s in sheets]
            if all(find_header(top, fields) is None for top in tops):
                raise no_header(str(path), [row for top in tops for row in top[:5]], fields)
            for sheet in sheets:
                yield from table_records(_rows(path, sheet), Table([], sheet.title), fields)
    except OSError as error:
        raise RecordError(f"{path}: {error.strerror or error}") from None
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise RecordError(f"{path}: not a readable .xlsx workbook ({error})") from None


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some writers state a wrong size, which would drop rows
    width = 0
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        values = [
            Formula(getattr(c.value, "text", c.value)) if c.data_type == "f" else c.value
            for c in cells
        ]
        width = max(width, len(values))  # empty cells at the end of a row are not stored
        yield f"{path}, sheet {sheet.title}, row {number}", values + [None] * (width - len(values))


class WorkbookRows:
    def __init__(self) -> None:
        self._book = Workbook(write_only=True)
        self._sheets: dict[str, Any] = {}

    def write(self, table: Table, cells: Sequence[Any], place: str) -> None:
        if table.name not in self._sheets:
            self._sheets[table.name] = self._book.create_sheet(table.name or "posts")
        sheet = self._sheets[table.name]
        sheet.append([text_cell(sheet, value, place) for value in cells])

    def save(self, file: IO[bytes]) -> None:
        self._book.save(file)

    def discard(self) -> None:
        for sheet in self._sheets.values():
            if not sheet.closed:
                sheet.close()


def text_cell(sheet: Any, value: Any, place: str) -> Any:
    if not isinstance(value, str) or isinstance(value, Formula):
        return value
    if len(value) > MAX_CELL_LENGTH or ILLEGAL_CHARACTERS_RE.search(value):
        raise RecordError(
            f"{place}: a worksheet cell cannot hold control characters or more than "
            f"{MAX_CELL_LENGTH:,} characters. Write to .csv or .jsonl instead."
        )
    cell = WriteOnlyCell(sheet, value)
    cell.data_type = "s"  # text that starts with = stays text
    return cell
