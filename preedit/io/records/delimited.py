"""Writes CSV and TSV. A cell that was read from such a file keeps its quotation marks."""

import re
from collections.abc import Iterator
from typing import Any

from preedit.io.records.model import BOM
from preedit.io.records.sheets import Row, Sheet
from preedit.io.records.tables import cell_text


def lines_of(sheet: Sheet, *, is_tsv: bool) -> Iterator[str]:
    table = sheet.table
    delimiter = "\t" if is_tsv else "," if table.is_tsv else table.delimiter
    needs_quotes = re.compile(f'["\r\n{delimiter}]').search

    def spelt(value: Any) -> str:
        text = cell_text(value)
        return _quoted(text) if needs_quotes(text) else text

    yield BOM * table.has_bom
    for row in sheet.rows():
        is_kept = row.spelling and delimiter == table.delimiter
        cells = [*(_as_read(row) if is_kept else map(spelt, row.cells))]
        if not row.is_filler:
            changes = {at: spelt(value) for at, value in sheet.changes(row).items()}
            cells = [cell or "" for cell in sheet.laid_out(cells, changes)]
        # A lone empty cell would be read as no row at all.
        line = '""' if cells == [""] and not row.is_filler else delimiter.join(cells)
        yield line + table.line_end


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _as_read(row: Row) -> Iterator[str]:
    position = 0
    for cell in row.cells:
        spelt = _quoted(cell) if row.spelling.startswith('"', position) else cell
        position += len(spelt) + 1
        yield spelt
